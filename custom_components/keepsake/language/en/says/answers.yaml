left: "All right, I've left it as it is."
