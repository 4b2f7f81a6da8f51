done: "Gotowe."
looked: "To zostało sprawdzone, ale asystent nie miał nic do powiedzenia."
unsure: "Asystent przerwał w trakcie pracy, więc nie wiem, czy to się udało."
nothing_done: "Asystent nie zdołał użyć swoich narzędzi, więc nic nie zostało zrobione."
partly_done: "Asystent zrobił tylko część, a z resztą sobie nie poradził."
failed: "Nie udało się: {reason}."
failed_for: "Nie udało się ({target}): {reason}."
reasons:
  argument: "ta prośba nie pasuje do niczego, co umiem zrobić lub do czego mam dostęp"
  permission: "nie wolno mi tego robić"
  environment: "urządzenie lub usługa zgłosiły błąd"
  network: "urządzenie lub usługa nie odpowiedziały"
  result: "wyszło inaczej, niż miało"
corrections:
  saved: "Dla jasności: to nie zostało zapisane. Powiedz „zapamiętaj, że …”, a to zrobię."
  forgotten: "Dla jasności: nic nie zostało zapomniane. Powiedz „zapomnij o …”, a to zrobię."
  created: "Dla jasności: nic nie zostało utworzone ani ustawione."
  operated: "Dla jasności: nic w domu nie zostało zmienione."
  reminded: "Dla jasności: przypomnienie nie zostało ustawione. Powiedz „przypomnij mi jutro o 9, żeby …”, a to zrobię."
  changed: "Dla jasności: nic nie zostało zmienione."
log:
  tool: "Narzędzie {tool} zawiodło: {failure}"
  agent: "Agent {agent} nie odpowiedział: {failure}"
  failures:
    argument: zły argument
    permission: brak uprawnień
    environment: błąd po jego stronie
    network: problem z siecią
    result: nieprzydatny wynik
