left: "Gut, ich habe es so gelassen."
