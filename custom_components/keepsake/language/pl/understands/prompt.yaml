# A verb's ending says who is meant, so the commonest such verbs are listed.
first_person: >-
  ja, mnie, mną, mna, mi, mój, moj, moja, moje, mojego, mojej, moją, moja, mojemu, moi, moim, moich, jestem, mam, lubię, lubie, wolę, wole,
  uwielbiam, kocham, nienawidzę, nienawidze, znoszę, znosze, cierpię, cierpie, jem, jadam, piję, pije, biorę, biore, pracuję, pracuje,
  mieszkam, chodzę, chodze, jeżdżę, jezdze, śpię, spie, wstaję, wstaje, noszę, nosze, gram, biegam, ćwiczę, cwicze, uczę, ucze, studiuję, studiuje,
  muszę, musze, mogę, moge, chcę, chce, potrzebuję, potrzebuje, używam, uzywam, trzymam, parkuję, parkuje, będę, bede, boję, boje, słucham, slucham,
  oglądam, ogladam, czytam, kibicuję, kibicuje, kończę, koncze, zaczynam, wracam, nazywam, choruję, choruje, palę, pale, słodzę, slodze, byłem,
  bylem, byłam, bylam, miałem, mialem, miałam, mialam, kupiłem, kupilem, kupiłam, kupilam, zostawiłem, zostawilem, zostawiłam, zostawilam, położyłem,
  polozylem, położyłam, polozylam,
  schowałem, schowalem, schowałam, schowalam, pożyczyłem, pozyczylem, pożyczyłam, pozyczylam, zaparkowałem, zaparkowalem, zaparkowałam, zaparkowalam,
  urodziłem, urodzilem, urodziłam, urodzilam, wymieniłem, wymienilem, wymieniłam, wymienilam
relative_time: >-
  dziś, dzis, dzisiaj, jutro, jutra, pojutrze, wczoraj, przedwczoraj, temu, w tym tygodniu, w tym miesiącu, w tym miesiacu, w tym roku,
  w przyszłym tygodniu, w przyszlym tygodniu, w przyszłym miesiącu, w przyszlym miesiacu, w przyszłym roku, w przyszlym roku, w zeszłym tygodniu,
  w zeszlym tygodniu, w zeszłym miesiącu, w zeszlym miesiacu, w zeszłym roku, w zeszlym roku, w ubiegłym tygodniu, w ubieglym tygodniu,
  w ubiegłym miesiącu, w ubieglym miesiacu, w ubiegłym roku, w ubieglym roku, w ten weekend, tej nocy,
  za tydzień, za tydzien, za miesiąc, za miesiac, za rok, lat, lata, miesięcy, miesiecy, tygodni, obecnie, aktualnie, na razie, w tej chwili,
  ostatnio, niedawno, wkrótce, wkrotce, niedługo, niedlugo
