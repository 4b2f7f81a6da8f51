private: "Un message privé n'est pas parvenu à {target}."
interrupted: "Home Assistant s'est arrêté pendant l'envoi d'un message à {target}. Il n'est donc peut-être pas arrivé."
