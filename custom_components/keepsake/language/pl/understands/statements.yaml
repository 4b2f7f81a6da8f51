roles:
  definite: ten, ta, te, tę, te, tego, tej, tym, nasz, nasza, nasze, naszego, naszej, naszą, nasza, naszym, jego, jej, ich
  indefinite: jakiś, jakis, jakaś, jakas, jakieś, jakies, jeden z, jedna z, kilka, część, czesc, trochę, troche, niektóre, niektore
  self: ja, mnie, mi
  own: mój, moj, moja, moje, mojego, mojej, moją, moja, moi, moim
  filler: się, sie, sobie, naprawdę, naprawde, bardzo, dość, dosc, zawsze, zwykle, zazwyczaj, nadal, wciąż, wciaz, proszę, prosze, my, dziś, dzis,
    dzisiaj, co, każdy, kazdy, każdą, kazda, każdego, kazdego, z powrotem, został, zostal, została, zostala, zostało, zostalo, zostały, zostaly
  change: teraz, obecnie, aktualnie, jednak, właściwie, wlasciwie, od teraz, od dziś, od dzis, już, juz
  ended: już nie, juz nie, przestał, przestal, przestała, przestala, przestałem, przestalem, przestałam, przestalam, przestali, przestaliśmy,
    przestalismy, rzucił, rzucil, rzuciła, rzucila, rzuciłem, rzucilem, rzuciłam, rzucilam, rzucili, rzuciliśmy, rzucilismy
  adding: też, tez, także, takze, również, rowniez, kolejny, kolejna, kolejne, drugi, druga, drugie, dodatkowy, dodatkowa, dodatkowe, czasem, czasami
  negation: nie, nigdy
  past: był, byl, była, byla, było, bylo, były, byly, byli, kiedyś, kiedys
  being: jest, są, sa, to, jestem, jesteśmy, jestesmy, leży, lezy, leżą, leza, stoi, stoją, stoja, wisi, wiszą, wisza, znajduje, znajdują, znajduja,
    schowany, schowana, schowane, zaparkowany, zaparkowana, zaparkowane, nazywa, wabi, ma na imię, ma na imie, wynosi, wypada, ustawiony, ustawiona,
    ustawione
  keeping: trzyma, trzymam, trzymamy, przechowuję, przechowuje, przechowuje, przechowujemy, chowam, chowamy
  having: ma, mam, mamy, mają
  relocating: przeprowadził, przeprowadzil, przeprowadziła, przeprowadzila, przeprowadziłem, przeprowadzilem, przeprowadziłam, przeprowadzilam,
    przeprowadzili, przeprowadziliśmy, przeprowadzilismy, przeniósł, przeniosl, przeniosła, przeniosla, przeniosłem, przenioslem, przeniosłam,
    przenioslam, przenieśli, przeniesli, przenieśliśmy, przenieslismy, przeniesiony, przeniesiona, przeniesione
  moving: położył, polozyl, położyła, polozyla, położyłem, polozylem, położyłam, polozylam, położyli, polozyli, położyliśmy, polozylismy, włożył,
    wlozyl, włożyła, wlozyla, włożyłem, wlozylem, włożyłam, wlozylam, włożyli, wlozyli, włożyliśmy, wlozylismy, odłożył, odlozyl, odłożyła, odlozyla,
    odłożyłem, odlozylem, odłożyłam, odlozylam, odłożyli, odlozyli, odłożyliśmy, odlozylismy, schował, schowal, schowała, schowala, schowałem,
    schowalem, schowałam, schowalam, schowali, schowaliśmy, schowalismy, zostawił, zostawil, zostawiła, zostawila, zostawiłem, zostawilem,
    zostawiłam, zostawilam, zostawili, zostawiliśmy, zostawilismy, powiesił, powiesil, powiesiła, powiesila, powiesiłem, powiesilem, powiesiłam,
    powiesilam, powiesili, powiesiliśmy, powiesilismy, postawił, postawil, postawiła, postawila, postawiłem, postawilem, postawiłam, postawilam,
    postawili, postawiliśmy, postawilismy, przestawił, przestawil, przestawiła, przestawila, przestawiłem, przestawilem, przestawiłam, przestawilam,
    przestawili, przestawiliśmy, przestawilismy, przełożył, przelozyl, przełożyła, przelozyla, przełożyłem, przelozylem, przełożyłam, przelozylam,
    przełożyli, przelozyli, przełożyliśmy, przelozylismy, zabrał, zabral, zabrała, zabrala, zabrałem, zabralem, zabrałam, zabralam, zabrali,
    zabraliśmy, zabralismy, pożyczył, pozyczyl, pożyczyła, pozyczyla, pożyczyłem, pozyczylem, pożyczyłam, pozyczylam, pożyczyli, pozyczyli,
    pożyczyliśmy, pozyczylismy, oddał, oddal, oddała, oddala, oddałem, oddalem, oddałam, oddalam, oddali, oddaliśmy, oddalismy, zaparkował,
    zaparkowal, zaparkowała, zaparkowala, zaparkowałem, zaparkowalem, zaparkowałam, zaparkowalam, zaparkowali, zaparkowaliśmy, zaparkowalismy
  changing: zmienił, zmienil, zmieniła, zmienila, zmieniło, zmienilo, zmienili, zmieniły, zmienily, zmieniłem, zmienilem, zmieniłam, zmienilam,
    zmieniliśmy, zmienilismy, przedłużył, przedluzyl, przedłużyła, przedluzyla, przedłużyłem, przedluzylem, przedłużyłam, przedluzylam, przedłużyli,
    przedluzyli, przedłużyliśmy, przedluzylismy, przełożony, przelozony, przełożona, przelozona, przełożone, przelozone, przełożono, przelozono,
    przesunięty, przesuniety, przesunięta, przesunieta, przesunięte, przesuniete, przesunięto, przesunieto, zmieniony, zmieniona, zmienione,
    zmieniono, przedłużony, przedluzony, przedłużona, przedluzona, przedłużone, przedluzone, przedłużono, przedluzono, wzrósł, wzrosl, wzrosła,
    wzrosla, wzrosło, wzroslo, spadł, spadl, spadła, spadla, spadło, spadlo, podrożał, podrozal, podrożała, podrozala, podrożało, podrozalo
  living: mieszka, mieszkam, mieszkamy, mieszkają, mieszkaja
  exclusive: pracuje w, pracuje jako, pracuje dla, pracuję w, pracuje w, pracuję jako, pracuje jako, pracuję dla, pracuje dla, jeździ, jezdzi,
    jeżdżę, jezdze, śpi w, spi w, śpię w, spie w
  liking: lubi, lubię, lubie, lubie, lubią, lubia, lubimy, kocha, kocham, uwielbia, uwielbiam, uwielbiamy, woli, wolę, wole, przepada za, przepadam za
  disliking: nienawidzi, nienawidzę, nienawidze, nie znosi, nie znoszę, nie znosze, nie cierpi, nie cierpię, nie cierpie
  verb: >-
    chodzi, chodzę, chodze, chodzą, chodza, przychodzi, przychodzą, przychodza, przyjeżdża, przyjezdza, przyjeżdżają, przyjezdzaja, zaczyna,
    zaczynam, zaczynają, zaczynaja, kończy, konczy, kończę, koncze, kończą, koncza, otwiera, otwierają, otwieraja, zamyka, zamykają, zamykaja,
    bierze, biorę, biore, chce, chcę, chce, potrzebuje, potrzebuję, potrzebuje, kosztuje, kosztują, kosztuja, je, jem, pije, piję, pije,
    nosi, noszę, nosze, waży, wazy, ważę, waze, wychodzi, wychodzę, wychodze, wraca, wracam, dostaje, pracuje, pracuję, pracuje, gra, gram, płaci,
    placi, płacę, place, płacimy, placimy, wygasa, odnawia, wywożą, wywoza, odbierają, odbieraja, wystawiamy, odwiedza, wstaje, wstaję, wstaje,
    używa, uzywa, używam, uzywam, używamy, uzywamy
  place: w, we, pod, za, obok, koło, kolo, nad, wewnątrz, wewnatrz, u
  link: na, przy, do, o, dla
  origin: z, ze, spod
  joining: i, a, ale, albo, lub, bo, ponieważ, poniewaz, kiedy, gdy, jeśli, jesli, chyba że, chyba ze, oprócz, oprocz, który, ktory, która, ktora,
    które, ktore, więc, wiec, podczas, dopóki, dopoki, zanim
  weekday: poniedziałek, poniedzialek, poniedziałki, poniedzialki, wtorek, wtorki, środa, sroda, środę, srode, środy, srody, czwartek, czwartki,
    piątek, piatek, piątki, piatki, sobota, sobotę, sobote, soboty, niedziela, niedzielę, niedziele, weekend, weekendy, jutro
  month: >-
    stycznia, styczniu, lutego, lutym, marca, marcu, kwietnia, kwietniu, maja, maju, czerwca, czerwcu, lipca, lipcu, sierpnia, sierpniu, września,
    wrzesnia, wrześniu, wrzesniu, października, pazdziernika, październiku, pazdzierniku, listopada, listopadzie, grudnia, grudniu, latem, zimą,
    zima, wiosną, wiosna, jesienią, jesienia
  clock: >-
    rano, południe, poludnie, południu, poludniu, wieczorem, nocy, północy, polnocy, godzinie, pierwszej, czwartej, piątej, piatej, szóstej, szostej,
    siódmej, siodmej, ósmej, osmej, dziewiątej, dziewiatej, dziesiątej, dziesiatej, jedenastej, dwunastej, trzynastej, czternastej, piętnastej,
    pietnastej, szesnastej, siedemnastej, osiemnastej, dziewiętnastej, dziewietnastej, dwudziestej
  number: jeden, dwa, dwie, trzy, cztery, pięć, piec, sześć, szesc, siedem, osiem, dziewięć, dziewiec, dziesięć, dziesiec, jedenaście, jedenascie,
    dwanaście, dwanascie, piętnaście, pietnascie, dwadzieścia, dwadziescia, trzydzieści, trzydziesci, czterdzieści, czterdziesci, pięćdziesiąt,
    piecdziesiat, sto
  # In the cases that follow "w", "na", "pod", "za" and "do".
  spot: >-
    szopie, szopy, strych, strychu, poddaszu, garażu, garazu, garażem, garazem, piwnicy, kuchni, przedpokoju, korytarzu, ganku, sypialni, łazience,
    lazience, łazienki, lazienki, gabinecie, biurze, salonie, salonu, pokoju, ogrodzie, ogrodu, spiżarni, spizarni, pralni, kotłowni, kotlowni,
    schowku, schowka, pawlaczu, garderobie, schodami, górze, gorze, dole, balkon, balkonie, tarasie, warsztacie, altanie, szufladzie, szuflady,
    szafie, szafce, szafy, szafki, szafą, szafa, półce, polce, półkę, polke, regale, komodzie, komody, kredensie, biurku, biurkiem, biurka, stole,
    stoliku, blacie,
    łóżku, lozku, łóżkiem, lozkiem, kanapie, kanapą, kanapa, zlewem, umywalką, umywalka, lodówce, lodowce, lodówką, lodowka, lodówki, lodowki,
    zamrażarce, zamrazarce, pudełku, pudelku, pudełka, pudelka, kartonie, puszce, słoiku, sloiku, torbie, torby, torebce, koszyku, misce, doniczce,
    doniczką, doniczka, donicą, donica, sejfie, sejfu, teczce, segregatorze,
    wycieraczką, wycieraczka, haczyku, wieszaku, drzwiach, drzwiami, parapecie, samochodzie, samochodu, aucie, bagażniku, bagazniku, bagażnika,
    bagaznika, podjeździe, podjezdzie, parkingu, ulicy, walizce, plecaku, plecaka, skrzynce, skrzyni, kieszeni, portfelu, ścianie, scianie, sąsiada,
    sasiada, sąsiadki, sasiadki, sąsiadów, sasiadow
  person: mama, matka, tata, ojciec, żona, zona, mąż, maz, partner, partnerka, syn, córka, corka, dzieci, dziecko, brat, siostra, babcia, dziadek,
    ciocia, wujek, kolega, koleżanka, kolezanka, on, ona, oni
  attribute: imię, imie, nazwa, numer, adres, email, ulubiony, ulubiona, ulubione, rozmiar, kolor, dostawca
  title: dr, doktor, pan, pani
  new: nowy, nowa, nowe, nowego, nowej, nową, nowa, nowym, nowych
object_marker: ""
verb_ending: "(?<=a)m$|(?<=...)[ęeiy]$"
# A verb with this ending has "I" for its subject.
own_verb: "(ę|[ae]m|lubie|wole|biore|nosze|chodze)( |$)"
