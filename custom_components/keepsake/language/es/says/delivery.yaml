private: "Un mensaje privado no ha llegado a {target}."
interrupted: "Home Assistant se detuvo mientras se enviaba un mensaje a {target}, así que quizá no haya llegado."
