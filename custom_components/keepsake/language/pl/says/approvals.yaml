card:
  reason: "Dlaczego: {reason}"
  touches: "Dotyczy: {names}."
  more: "jeszcze {count}"
  if_ignored: "Jeśli nikt tego nie zatwierdzi (termin: {day}), propozycja wygaśnie i nic się nie zmieni."
outcome:
  pending: "Czeka na administratora: {title}."
  approved: "Zatwierdzono: {title}. {result}"
  applying: "W toku: {title}."
  applied: "Gotowe: {title}."
  declined: "Odrzucono: {title}. Nic się nie zmieniło."
  expired: "Wygasło: {title}. Nic się nie zmieniło."
  failed: "Nie wykonano: {title}. {result}"
  undoing: "Trwa cofanie: {title}."
  undone: "Cofnięto: {title}."
rolled_back: "{failure} Wszystko jest tak jak przedtem."
not_rolled_back: "{failure} Nie udało się też wszystkiego przywrócić: {trouble}"
unexpected: Wystąpił nieoczekiwany błąd ({error}). Szczegóły są w logach Home Assistanta.
refused:
  not_admin: O tym może zdecydować tylko administrator.
  not_found: Tej propozycji już nie ma.
  unknown_kind: Keepsake nie może teraz obsłużyć propozycji rodzaju „{kind}”.
  declined_before: Administrator już to odrzucił. Może do tego wrócić w Decyzjach w panelu Keepsake.
  too_many: "Czeka już zbyt wiele propozycji ({count}). Administrator musi najpierw rozpatrzyć część z nich."
  altered: To nie jest ta propozycja, która była pokazana, więc zatwierdzenie się nie liczy.
  outdated: To, co miało się zmienić, wygląda już inaczej, więc zatwierdzenie się nie liczy. Zaproponuj to ponownie.
  not_by_voice: Tego nie można zatwierdzić głosem. Administrator może to zrobić w Decyzjach w panelu Keepsake albo na Telegramie.
  not_undoable: W tej propozycji nie ma czego cofać.
  not_reopenable: Do tej propozycji nie można wrócić.
  undo_failed: Nie udało się tego cofnąć. {failure}
  gave_up: To nie udało się już dwa razy. Nie próbuj ponownie, tylko powiedz tej osobie, co poszło nie tak.
policy:
  broken: "Nie można niczego proponować ani zatwierdzać, dopóki zasady w guidelines.json nie zostaną poprawione: {mistake}"
  unknown: nie ma ustawienia o nazwie {name}.
  flag: "{name} musi mieć wartość true albo false."
  days: "{name} musi być liczbą całkowitą od 1 do 365."
  list: "{name} musi być listą tekstów."
button:
  approve: Zatwierdź
  decline: Odrzuć
  undo: Cofnij
  not_admin: O tym może zdecydować tylko administrator. Połącz to konto Telegram z osobą administratora w opcjach Keepsake.
notice:
  count: "{count}, w Decyzjach w panelu Keepsake"
  title: Keepsake czeka na decyzję
  decide: Zatwierdź lub odrzuć
  where: "Zdecyduj w Home Assistancie: {link}"
briefing: Czeka na decyzję
chat:
  ask: Na razie nic się nie zmieniło. Zatwierdzasz?
  for_admin: Na razie nic się nie zmieniło. Administrator musi to zatwierdzić w Decyzjach w panelu Keepsake albo na Telegramie.
  spoken: "{title}: najpierw musi to zatwierdzić administrator, w Decyzjach w panelu Keepsake."
  more:
    one: Czeka jeszcze jedna propozycja. Zapytaj „co czeka?”, żeby ją zobaczyć.
    few: "Czekają jeszcze {count} propozycje. Zapytaj „co czeka?”, żeby je zobaczyć."
    other: "Czeka jeszcze {count} propozycji. Zapytaj „co czeka?”, żeby je zobaczyć."
  nothing: Nic nie czeka na decyzję.
  ask_undo: "Ostatnia zmiana to: {title}. Czy mam ją cofnąć?"
  nothing_to_undo: Nie ma żadnej zmiany w automatyzacjach, którą można cofnąć.
