private: "Een privébericht heeft {target} niet bereikt."
interrupted: "Home Assistant stopte terwijl er een bericht onderweg was naar {target}, dus misschien is het niet aangekomen."
