left: "Dobrze, zostawiam bez zmian."
