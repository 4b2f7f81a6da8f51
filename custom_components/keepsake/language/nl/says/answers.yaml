left: "Goed, ik laat het zoals het is."
