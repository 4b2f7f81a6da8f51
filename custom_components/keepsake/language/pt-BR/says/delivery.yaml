private: "Uma mensagem privada não chegou a {target}."
interrupted: "O Home Assistant parou enquanto uma mensagem seguia para {target}, então ela pode não ter chegado."
