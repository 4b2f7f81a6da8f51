left: "De acuerdo, lo dejo como está."
