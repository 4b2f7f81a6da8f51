left: "Va bene, lascio tutto com'è."
