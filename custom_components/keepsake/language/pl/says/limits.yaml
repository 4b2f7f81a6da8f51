unchanged: "Teraz nic nie zostało zapisane ani usunięte."
not_a_yes: "Nie uznaję tego za „tak”. Możesz poprosić ponownie albo zrobić to w panelu Keepsake."
secret: "To wygląda na hasło lub kod, więc tego nie zapisuję ani nie przekazuję dalej."
title: "Keepsake ma ograniczenia w jednym z twoich języków"
notice: |-
  Keepsake zna tylko kilka słów w języku „{language}”: tak i nie, hasła oraz „nie zapisuj tego”. Twój model nadal w nim rozmawia, ale własne wiadomości Keepsake są po angielsku.

  Dla bezpieczeństwa Keepsake zapisuje twoje własne słowa, traktuje je jako prywatne, dopóki ich nie udostępnisz, i nie zastępuje żadnego wspomnienia bez pytania. Zapamiętywanie, zapominanie i przypomnienia w tym języku wymagają modelu. Każde wspomnienie możesz zobaczyć i zmienić w panelu Keepsake.
