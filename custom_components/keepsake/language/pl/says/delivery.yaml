private: "Prywatna wiadomość nie dotarła do odbiorcy {target}."
interrupted: "Home Assistant zatrzymał się w trakcie wysyłania wiadomości do odbiorcy {target}, więc mogła nie dotrzeć."
