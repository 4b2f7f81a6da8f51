left: "Tudo bem, deixei como estava."
