private: "Eine private Nachricht an {target} ist nicht angekommen."
interrupted: "Home Assistant wurde beendet, während eine Nachricht an {target} unterwegs war. Vielleicht ist sie nicht angekommen."
