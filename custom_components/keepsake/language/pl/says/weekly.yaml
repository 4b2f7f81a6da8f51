fields:
  tone: Ton
  behavior_rules: Zasady zachowania
  name: Imię
  mission: Misja
  values: Wartości
  habits: Nawyki
  detected_patterns: Wzorce
  pending_items: Otwarte sprawy
  automation_suggestions: Sugestie
  response_style: Styl odpowiedzi
  preferred_temperature: Ulubiona temperatura
  interests: Zainteresowania
  observed_patterns: Wzorce
of_profile: "{field} ({name})"
changes:
  added: "{field}: dodano „{after}”"
  removed: "{field}: usunięto „{before}”"
  altered: "{field}: „{before}” zmieniono na „{after}”"
  fading: "Nawyk zanika: {after}"
  resumed: "Nawyk wrócił: {after}"
  drifted: "Nawyk się przesunął: {after}"
  faded: "Wyblakło, bo nic go nie przywołało: „{before}”"
  returned: "Znów w użyciu: „{after}”"
  merged: "Scalono z duplikatem: „{before}”"
  merged_into: "Scalono: „{before}” znaczyło to samo co „{after}”, które zostaje"
  restored: "Znów osobne wspomnienie: „{after}”"
  noted: "Dodano do doświadczeń: „{after}”"
  withdrawn: "Wycofano z doświadczeń: „{before}”"
causes:
  first: Pliki sprzed pierwszego przeglądu tygodnia
  by_hand: Zmiana ręczna
  weekly_compile: Przegląd tygodnia
  approval: Decyzja o osobowości
  rollback: "Powrót do wersji {restored}"
  undo: "Cofnięto wersję {undid}"
summary:
  one: 1 zmiana
  few: "{count} zmiany"
  other: "{count} zmian"
record: "Wersja {version}: {cause} ({summary})"
reasons:
  no_answer: Model nie dał użytecznej odpowiedzi dla tej części tygodnia.
  unread: Tydzień był za długi, więc najstarszych wpisów nie przeczytano.
  shape: Ta zmiana ma niepoprawną postać.
  out_of_reach: To może zmienić tylko człowiek.
  ownership: To przeniosłoby coś między domownikiem a kimś innym.
  size: Tekst jest za długi albo w jednej odpowiedzi jest za dużo zmian.
  secret: Tekst zawiera hasło, kod lub token.
  evidence: Powołuje się na zbyt mało wpisów z tego tygodnia.
  unsupported: Przywołane wpisy tego nie mówią.
  already_there: To już jest w pliku.
  not_there: Nie ma niczego takiego do usunięcia.
  edited_by_hand: Człowiek to napisał, zmienił lub usunął i jego wersja zostaje.
  broken_file: Najpierw trzeba poprawić plik. Zobacz Ustawienia, Naprawy.
  too_many: Ten plik wyczerpał limit zmian na ten tydzień.
experience: "Ciągle się nie udaje: {problem}"
suggestion: "Zautomatyzuj to: {habit}"
why: "Nawyk: {habit} ({evidence})"
persona:
  why: Na podstawie tego, co domownicy mówili w tym tygodniu.
  invalid: Takiej zmiany osobowości nie można wprowadzić.
  unwritable: Nie można zmienić soul.json, dopóki nie zostanie poprawiony. Zobacz Ustawienia, Naprawy.
  behavior_rules:
    title: Nowa zasada zachowania
    summary: "Asystent będzie przestrzegać tej zasady w każdej rozmowie: „{text}”"
    undo: Cofnij tę decyzję albo usuń zasadę z soul.json.
  tone:
    title: Nowy ton
    summary: "Ton, który opisano dla asystenta, zostanie zastąpiony takim: „{text}”"
    undo: Cofnij tę decyzję albo zmień ton w soul.json.
contradiction:
  question: "Dwa moje wspomnienia sobie przeczą.\nStarsze: „{older}”\nNowsze: „{newer}”\nKtóre jest prawdziwe? Możesz też kazać mi zapomnieć błędne."
  buttons: {older: Starsze, newer: Nowsze, both: Oba}
  chosen: "Dzięki. Będę się trzymać tego: „{text}”"
  kept: Dobrze, zachowam oba.
  not_yours: Odpowiedzieć może tylko osoba, do której należą te wspomnienia.
  gone: Jedno z nich zmieniło się od czasu mojego pytania, więc zostawiam je bez zmian.
report:
  title: Twój tydzień z Keepsake
  learned: "Nowa wiedza:"
  changed: "Zmiany:"
  suggested: "Sugestie, które czekają na decyzję:"
  failures: "Ciągle się nie udawało:"
  failure: "{problem} ({times} razy)"
  more: "i jeszcze {count}"
  undo: "To wersja {version}. Panel Keepsake pokazuje każdą zmianę i pozwala ją cofnąć."
  faded:
    one: Jedno wspomnienie wyblakło, bo nic go nie przywołało.
    few: "{count} wspomnienia wyblakły, bo nic ich nie przywołało."
    other: "{count} wspomnień wyblakło, bo nic ich nie przywołało."
  returned:
    one: Jedno wyblakłe wspomnienie wróciło.
    few: "{count} wyblakłe wspomnienia wróciły."
    other: "{count} wyblakłych wspomnień wróciło."
  merged:
    one: Scalono jeden duplikat.
    few: "Scalono {count} duplikaty."
    other: "Scalono {count} duplikatów."
