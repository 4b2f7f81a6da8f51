ask:
  time: "Kiedy mam przypomnieć?"
  text: "O czym mam przypomnieć?"
  message: "Co mam przekazać?"
  delay: "Czy mam poczekać i przekazać to {time}? Jeśli nie, wyślę całą wiadomość teraz. Tak czy nie?"
