private: "Un messaggio privato non è arrivato a {target}."
interrupted: "Home Assistant si è fermato mentre inviava un messaggio a {target}, che quindi potrebbe non essere arrivato."
