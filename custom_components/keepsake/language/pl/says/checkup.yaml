files:
  well: "Wszystkie pliki pamięci można odczytać i zapisać."
  broken: "{problems}"
  remedy: "W Ustawienia → Naprawy znajdziesz każdy plik i wiersz oraz wskazówkę, co zrobić."
disk:
  well: "Wolne miejsce: {free} MB."
  low: "Zostało tylko {free} MB wolnego miejsca."
  remedy: "Zwolnij miejsce: Ustawienia → System → Pamięć masowa."
assist:
  well: "Asystent głosowy rozmawia z Keepsake."
  unused: "Żaden asystent głosowy nie rozmawia z Keepsake."
  remedy: "W Ustawienia → Asystenci głosowi wybierz Keepsake jako agenta konwersacji."
agent:
  well: "Agent {name} jest dostępny."
  away: "Agenta {name} nie ma albo jest niedostępny."
  remedy: "Sprawdź integrację tego agenta albo skonfiguruj Keepsake ponownie z innym."
model:
  well: "Dzisiejsze wywołania w tle: {count}."
  none: "Żaden model nie pracuje w tle, więc podsumowania powstają z szablonu."
  failing: "Ostatnim razem model nie dał użytecznej odpowiedzi."
  remedy: "Sprawdź, czy model działa, albo skonfiguruj Keepsake ponownie z encją zadań AI."
delivery:
  well: "Żadna wiadomość nie czeka."
  away: "Brakujące lub niedostępne: {names}."
  waiting: "Wiadomości czekające na wysłanie: {count}."
  remedy: "Sprawdź bota Telegram lub integrację powiadomień albo zmień, dokąd trafiają wiadomości."
  test: "To wiadomość testowa od Keepsake. Tutaj będą trafiać podsumowania i alerty."
