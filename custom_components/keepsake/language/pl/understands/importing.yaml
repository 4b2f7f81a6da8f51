names:
  text: [tekst, treść, notatka, notatki, wspomnienie, wspomnienia, fakt, fakty, wpis, informacja, informacje, opis, szczegóły, wiadomość, komentarz,
    uwagi, uwaga, przypomnienie, co zapamiętać]
  subject: [tytuł, temat, rzecz, przedmiot, co]
  person: [osoba, osoby, właściciel, właścicielka, użytkownik, domownik, mieszkaniec, kto, czyje, należy do, tylko dla]
  maybe_person: [imię, nazwa, dla, dla kogo, od, autor, autorka, dodane przez]
  shared: [wspólne, udostępnione, publiczne]
  audience: [widoczność, widoczne dla, zakres, dostęp, kto widzi, kto to widzi]
  secret: [sekret, tajne]
  bank: [rodzaj, typ, kategoria]
  tags: [tagi, etykiety, etykieta]
  when: [kiedy, data, utworzono, dodano, data dodania]
  expires: [wygasa, ważne do, data ważności, aktualne do]
lists: [wspomnienia, notatki, fakty, wpisy, dane]
private: [prywatny, prywatna, prywatne, prywatnie, prywatność, osobisty, osobista, osobiste, poufny, poufna, poufne, wrażliwe, tajny, tajna, tajne,
  sekret, sekrety, tajemnica, ukryte, tylko ja, tylko dla mnie,
  nie udostępniaj, nie udostępniać]
"yes": [tak, prawda]
"no": [nie, fałsz, brak]
household: [dom, domownicy, wszyscy, wszystkich, wszystkie, rodzina, wspólne, publiczne, oboje, każdy]
me: [ja, mnie, moje]
only: [tylko, tylko dla, wyłącznie, wyłącznie dla]
banks:
  facts: [fakt, fakty]
  preferences: [preferencja, preferencje, upodobanie]
  goals: [cel, cele]
