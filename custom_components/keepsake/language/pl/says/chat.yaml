help: "Pisz do mnie tak, jak się do mnie mówi. Spróbuj: „Zapamiętaj, że zapasowy klucz jest w szopie”."
commands:
  briefing: dzisiejszy dzień do tej pory
  status: co słychać w domu i u mnie
  memories: najnowsze wspomnienia albo te na podany temat
  goals: otwarte cele
  help: ta lista
known: "Znam cię: jesteś {name}. To, co tu mówisz, jest prywatne."
unknown: "Nie wiem jeszcze, kim jesteś. To, co tu mówisz, jest prywatne dla tego konta Telegram i stanie się twoje po jego połączeniu. Administrator może je połączyć w Home Assistancie: Ustawienia → Naprawy."
in_group: "To grupa, więc korzystam tylko z tego, co mogą wiedzieć wszyscy domownicy."
problem: "Coś w domu wymaga uwagi. Więcej znajdziesz w /briefing."
no_problem: "Nie wiem o żadnym problemie w domu."
agent: "Odpowiada {agent}."
agent_away: "Agent {agent} jest niedostępny, ale nadal mogę zapamiętywać, przywoływać i zapominać."
memories: {one: "1 wspomnienie", few: "{count} wspomnienia", other: "{count} wspomnień"}
goals: {one: "1 otwarty cel", few: "{count} otwarte cele", other: "{count} otwartych celów"}
paused: "Mam pauzę, więc niczego nie zaczynam z własnej inicjatywy."
repairs:
  one: "1 sprawa czeka w Ustawienia → Naprawy."
  few: "{count} sprawy czekają w Ustawienia → Naprawy."
  other: "{count} spraw czeka w Ustawienia → Naprawy."
latest: "Najnowsze wspomnienia:"
found: "Pamiętam:"
no_memories: "Jeszcze niczego nie pamiętam."
no_goals: "Nie ma otwartych celów."
due: "termin: {date}"
private: prywatne
inferred: mój domysł
too_many: "Wciąż zajmuję się twoimi wcześniejszymi wiadomościami, więc tę pomijam. Wyślij ją ponownie za chwilę."
failed: "Coś poszło nie tak i nie udało się odpowiedzieć. Spróbuj ponownie."
interrupted: "Home Assistant zatrzymał się przed odpowiedzią na twoją ostatnią wiadomość. Jeśli była w niej prośba, sprawdź, czy została wykonana, a jeśli nie, wyślij ją ponownie."
unknown_command: "Nie znam tego polecenia. Moje znajdziesz w /help."
unreadable: "Umiem tylko czytać tekst i podpisy oraz słuchać wiadomości głosowych."
voice:
  no_engine: "Nie mogę jeszcze słuchać wiadomości głosowych. Administrator może wybrać usługę zamiany mowy na tekst: Ustawienia → Asystenci głosowi."
  too_long: "Ta wiadomość głosowa jest dla mnie za długa. Zmieść się w {minutes} min."
  unclear: "Nie rozumiem tej wiadomości głosowej. Spróbuj ponownie albo napisz."
late:
  question: "Ta wiadomość ({when}) dotarła do mnie dopiero teraz: „{text}”\n\nCzy to nadal aktualne?"
  go: "Tak, zrób to"
  drop: "Nie"
  going_ahead: "Już się robi."
  dropped: "Dobrze, zostawiam to."
  expired: "To już nie czeka. Wyślij ponownie, jeśli nadal tego chcesz."
  not_yours: "Odpowiedzieć może tylko osoba, która to wysłała."
