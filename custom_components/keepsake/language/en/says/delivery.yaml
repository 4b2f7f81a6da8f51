private: "A private message has not reached {target}."
interrupted: "Home Assistant stopped while a message was on its way to {target}, so it may not have arrived."
