head_first: true
plural: ""
same_endings: ""
verb_form: "(ł|ła|ły|li|łem|łam|uje|ują|uję)$"
own_verb: "(ę|lubie|wole|biore|nosze|chodze|[ae]m)$"
participle: "(an|on|ęt)[yae]$"
roles:
  # Alone, "mamy" is read as "mum's". As "we have" it is listed with the word before it.
  grammar: >-
    się, sobie, my, nam, nas, ty, ci, cię, czy, że, by, można, mogę, możesz, może być, trzeba, muszę, musi, musimy, powinien, powinna, powinienem, powinnam, o, dla, tam, tu, tutaj, wtedy, tylko,
    naprawdę, bardzo, dość, zawsze, zwykle, zazwyczaj, normalnie, nadal, wciąż, jeszcze, już, znowu, wszystkie, wszystko, każdy, każda, każde,
    każdego, każdej, każdą, każdym, każdych, oba, obie, proszę, hej, cześć, ok, okej, no, aha, więc,
    przepraszam, keepsake, dokładnie, w ogóle, właściwie, powiedz, powiesz, powiedzieć, przypomnij, wiesz, pamiętasz, do diabła, do licha, dzięki, niż, około
  article: ten, ta, te, tę, tego, tej, tym, tych, nasz, nasza, nasze, naszego, naszej, naszą, naszym, naszych, nasi, jego, jej, ich, swój, swoje,
    swoją, swojego, swojej
  indefinite: jakiś, jakaś, jakieś
  pronoun: on, ona, ono, oni, one, go, ją, mu, im
  of: do, od
  self: ja, mnie, mi, mną
  own: mój, moja, moje, mojego, mojej, moją, mojemu, moi, moim, moich
  clause: i, a, ale, albo, lub, bo, ponieważ, jeśli, jeżeli, chyba że, gdy, dopóki, oprócz, żeby
  negation: nie, nigdy, żadny, żadna, żadne, żadnego, żadnej, żadną, żadnym, żadnych
  being: jest, są, jestem, jesteśmy, to, to jest, był, była, było, były, byli, być, będzie, będą, wynosi, wypada, wypadają, przypada, nazywa,
    nazywają, nazywam, wabi, ma na imię, mam na imię, na imię
  past: był, była, było, były, byli
  does: ""
  having: ma, mam, masz, mają, mieć, miał, miała, miałem, miałam, my mamy, posiada
  keeping: >-
    trzymać, trzyma, trzymam, trzymamy, przechowujemy, położył, położyła, położyłem, położyłam, położyli, położyliśmy, odłożył, odłożyła, odłożyłem,
    odłożyłam, odłożyli, odłożyliśmy, włożył, włożyła, włożyłem, włożyłam, włożyli, włożyliśmy, schował, schowała, schowałem, schowałam, schowali,
    schowaliśmy, zostawił, zostawiła, zostawiłem, zostawiłam, zostawili, zostawiliśmy, chowamy, znajdę, znaleźć, znajduje, znajdują, podział,
    podziała, podziało, podziały,
    schowany, schowana, schowane, ukryty, ukryta, ukryte, dałem, dałam, wrzucił, wrzuciła, wrzuciłem, wrzuciłam, wrzucili, wrzuciliśmy, postawił,
    postawiła, postawiłem, postawiłam, postawili, postawiliśmy, powiesił, powiesiła, powiesiłem, powiesiłam, powiesili, powiesiliśmy, przełożył,
    przełożyła, przełożyłem, przełożyłam, przełożyli, przełożyliśmy, przeniósł, przeniosła, przeniosłem, przeniosłam, przenieśliśmy, trafił, trafiła,
    trafiły, leży, leżą, wisi, wiszą, stoi, stoją
  placing: mieszka, mieszkam, mieszkamy, mieszkają, siedzi, parkuję, zaparkował, zaparkowała, zaparkowałem,
    zaparkowałam, zaparkowali, zaparkowaliśmy, zaparkowany, zaparkowana, zaparkowane
  holding: pożyczył, pożyczyła, pożyczyłem, pożyczyłam, pożyczyli, pożyczyliśmy, pożyczony, pożyczona, pożyczone, wypożyczył, wypożyczyła,
    wypożyczyłem, wypożyczyłam, wypożyczyli, wypożyczyliśmy
  weak: >-
    brać, bierze, biorę, biorą, wziął, wzięła, wziąłem, wzięłam, przyjmuje, zażywa, potrzebuje, dostaje, dostał, dostała, dostałem, dostałam,
    dostali, dostaliśmy, używa, używam, używamy, przychodzi, przychodzą, przyjdzie, przyjdą, przyjedzie, przyjadą, przyjeżdża, przyjeżdżają, chodzi, chodzę, chodzą,
    nosi, noszę, kupił, kupiła, kupiłem, kupiłam, kupili, kupiliśmy, kupuje, kupujemy, zamawia, zamawiam, zamawiamy, zamówił, zamówiła, zamówiłem,
    zamówiłam, zamówili, zamówiliśmy, odbywa, odbiera, odbierają, wywożą, zabierają, wystawia, wystawiamy, wystawić, płaci, płacimy, płacę, daje,
    przynosi, zaczyna, zaczynam, zaczynają, pasuje, dostarcza, zajmuje, robi
  buying: kupił, kupiła, kupiłem, kupiłam, kupili, kupiliśmy, kupuje, kupujemy, zamawia, zamawiam, zamawiamy, zamówił, zamówiła, zamówiłem,
    zamówiłam, zamówili, zamówiliśmy
  verb: >-
    lubi, lubię, lubią, lubimy, kocha, kocham, uwielbia, uwielbiam, woli, wolę, nienawidzi, nienawidzę, je, jem, jedzą, jada, jeść, pije, piję, pić,
    pracuje, uczy, gra, gram, jeździ, jeżdżę, prowadzi, śpi, śpię, gotuje, sprząta, myje, pierze,
    naprawia, naprawił, naprawiła, naprawiłem, naprawiłam, naprawili, naprawiliśmy, serwisuje, kosi, strzyże, pomalował, pomalowała, pomalowałem,
    pomalowałam, pomalowali, pomalowaliśmy, odnawia, wygasa, kończy, mija, otwiera, zamyka, odwiedza, dzwoni, karmi, wyprowadza, kibicuje, studiuje,
    czyta, ogląda, słucha, chce,
    kosztuje, waży, mierzy, ubezpiecza, opiekuje, pilnuje, zbudował, zbudowała, zbudowałem, zbudowałam, zbudowali, zbudowaliśmy, zepsuł, zepsuła,
    zepsułem, zepsułam, zepsuli, zepsuliśmy, sprzedał, sprzedała, sprzedałem, sprzedałam, sprzedali, sprzedaliśmy, pływa, śpiewa, wstaje, urodził,
    urodziła, urodziłem, urodziłam, urodzili, urodziliśmy, wysłał, wysłała, wysłałem, wysłałam, wysłali, wysłaliśmy, zamontował, zamontowała,
    zamontowałem, zamontowałam, zamontowali, zamontowaliśmy, mówi, zgubił, zgubiła, zgubiłem, zgubiłam, zgubili, zgubiliśmy, unika, zmienił,
    zmieniła, zmieniłem, zmieniłam, zmienili, zmieniliśmy, wymienił, wymieniła, wymieniłem, wymieniłam, wymienili, wymieniliśmy, sprawdził,
    sprawdziła, sprawdziłem, sprawdziłam, sprawdzili, sprawdziliśmy, podlał, podlała, podlałem, podlałam, podlali, podlaliśmy, wyczyścił, wyczyściła,
    wyczyściłem, wyczyściłam, wyczyścili, wyczyściliśmy, wraca, wróci,
    wymieniał, wymieniała, wymieniałem, wymieniałam, wymienialiśmy, zmieniałem, zmieniałam, zmienialiśmy, podlewałem, podlewałam, podlewaliśmy,
    czyściłem, czyściłam, czyściliśmy, sprawdzałem, sprawdzałam, sprawdzaliśmy
  liking: lubi, lubię, lubią, lubimy, kocha, kocham, uwielbia, uwielbiam, nienawidzi, nienawidzę
  place: w, we, wewnątrz, pod, za, obok, koło, przy, nad, między, naprzeciwko, przed, u, w środku, na dnie
  near: na, z, ze, przez, po
  spot: >-
    szopa, strych, poddasze, garaż, piwnica, kuchnia, przedpokój, korytarz, ganek, sypialnia, łazienka, gabinet, biuro, salon, pokój, ogród, podwórko, spiżarnia, pralnia, kotłownia, komórka lokatorska,
    schowek, pawlacz, garderoba, schody, góra, dole, balkon, taras, szklarnia, warsztat, altana, szuflada, szafka, szafa, półka, regał, komoda, kredens, biurko, stół, stolik, blat, ławka, łóżko, kanapa, sofa,
    zlew, umywalka, lodówka, zamrażarka, pudełko, karton, puszka, słoik, torba, torebka, kosz, koszyk, miska, doniczka, sejf, teczka, segregator, wycieraczka, haczyk, wieszak, drzwi, parapet, samochód, auto,
    bagażnik, podjazd, parking, ulica, walizka, plecak, skrzynka, skrzynia, kieszeń, portfel, ściana, podłoga, piętro, gwóźdź, działka, apteczka
  day: >-
    poniedziałek, wtorek, środa, czwartek, piątek, sobota, niedziela, weekend, jutro, dziś, dzisiaj, wczoraj, pojutrze, styczeń, stycznia, luty, marzec, marca, kwiecień, kwietnia, maj, maja, czerwiec,
    lipiec, sierpień, wrzesień, września, październik, listopad, grudzień, grudnia, codziennie, wigilia
  period: dzień, tydzień, miesiąc, rok, kwartał, co tydzień, co miesiąc, co roku, co dwa tygodnie, miesięcznie, rocznie, latem, zimą, wiosną, jesienią, semestr
  daypart: rano, popołudnie, po południu, wieczór, wieczorem, noc
  clock: w południe, o północy, wpół do, o pierwszej, o drugiej, o trzeciej, o czwartej, o piątej, o szóstej, o siódmej, o ósmej, o dziewiątej,
    o dziesiątej, o jedenastej, o dwunastej, o trzynastej, o czternastej, o piętnastej, o szesnastej, o siedemnastej, o osiemnastej,
    o dziewiętnastej, o dwudziestej
  clock_lead: o, około, godzinie, godz, o godzinie
  clock_unit: ""
  day_lead: dnia
  day_unit: go
  number: >-
    zero, jeden, jedna, jedną, dwa, dwie, trzy, cztery, pięć, sześć, siedem, osiem, dziewięć, dziesięć, jedenaście, dwanaście, trzynaście, czternaście, piętnaście, szesnaście, siedemnaście, osiemnaście,
    dziewiętnaście, dwadzieścia, trzydzieści, czterdzieści, pięćdziesiąt, sześćdziesiąt, siedemdziesiąt, osiemdziesiąt, dziewięćdziesiąt, sto, dwieście, trzysta, czterysta, pięćset, sześćset, siedemset, osiemset, dziewięćset, tysiąc, tysiące, tysięcy, pół, półtora
  ordinal: >-
    pierwszego, czwartego, piątego, szóstego, siódmego, ósmego, dziewiątego, dziesiątego, jedenastego, dwunastego, trzynastego, czternastego,
    piętnastego, szesnastego, siedemnastego, osiemnastego, dziewiętnastego, dwudziestego, trzydziestego, drugiego, trzeciego
  unit: bar, atmosfera, stopień, stopni, szklanka, łyżka, miarka, mg, ml, gramów, kg, kilo, zł, złoty, złotych, euro, dolar, litr, cal, cm, mm, centymetr, metr, km, wat, procent, lat, lata
  size: xl, xs, xxl, podwójny, podwójna, podwójne, pojedynczy, pojedyncza, pojedyncze
  generic: >-
    rozmiar, rozmiaru, imię, nazwa, nazwę, numer, numeru, numer telefonu, godzina, data, termin, wywóz, odbiór, trening, treningi, próba, lekcja,
    lekcje, lekcję, zajęcia, wizyta, wizytę, dostawca, dostawcą, dostawcę, firma, firmą, firmę, polisa, polisę, kopia, kopię, marka, marki, rodzaj,
    typ, rzecz, rzeczy, rachunek, opłata, pan, pani, miejsce
  optional: dom, domu, domowy, domowa, domowe, domowego, domowej, domową, domowym, domowych, rodzinny, rodzinna, rodzinne, rodzinnego, rodzinnej,
    rodzinną, rodzinnym, rodzinnych, stary, stara, stare, starego, starej, starą, starym, starych, zwykły, zwykła, zwykłe, zwykłego, zwykłej, zwykłą,
    zwykłym, zwykłych, główny, główna, główne, głównego, głównej, główną, głównym, głównych, obecny, obecna, obecne, obecnego, obecnej, obecną,
    obecnym, obecnych, aktualny, aktualna, aktualne, aktualnego, aktualnej, aktualną, aktualnym, aktualnych, nowy, nowa, nowe, nowego, nowej, nową,
    nowym, nowych, następny, następna, następne, następnego, następnej, następną, następnym, następnych, najbliższy, najbliższa, najbliższe,
    najbliższego, najbliższej, najbliższą, najbliższym, najbliższych
  # An adjective stands before its noun, so the common ones are listed.
  modifier: >-
    zapasowy, zapasowa, zapasowe, zapasowego, zapasowej, zapasową, zapasowym, zapasowych, dodatkowy, dodatkowa, dodatkowe, dodatkowego, dodatkowej,
    dodatkową, dodatkowym, dodatkowych, ulubiony, ulubiona, ulubione, ulubionego, ulubionej, ulubioną, ulubionym, ulubionych, nowy, nowa, nowe,
    nowego, nowej, nową, nowym, nowych, stary, stara, stare, starego, starej, starą, starym, starych, duży, duża, duże, dużego, dużej, dużą, dużym,
    dużych, mały, mała, małe, małego, małej, małą, małym, małych, dobry, dobra, dobre, dobrego, dobrej, dobrą, dobrym, dobrych, główny, główna,
    główne, głównego, głównej, główną, głównym, głównych, zimowy, zimowa, zimowe, zimowego, zimowej, zimową, zimowym, zimowych, świąteczny,
    świąteczna, świąteczne, świątecznego, świątecznej, świąteczną, świątecznym, świątecznych, czerwony, czerwona, czerwone, czerwonego, czerwonej,
    czerwoną, czerwonym, czerwonych, zielony, zielona, zielone, zielonego, zielonej, zieloną, zielonym, zielonych, czarny, czarna, czarne, czarnego,
    czarnej, czarną, czarnym, czarnych, biały, biała, białe, białego, białej, białą, białym, białych, żółty, żółta, żółte, żółtego, żółtej, żółtą,
    żółtym, żółtych, szary, szara, szare, szarego, szarej, szarą, szarym, szarych, górny, górna, górne, górnego, górnej, górną, górnym, górnych,
    dolny, dolna, dolne, dolnego, dolnej, dolną, dolnym, dolnych, lewy, lewa, lewe, lewego, lewej, lewą, lewym, lewych, prawy, prawa, prawe, prawego,
    prawej, prawą, prawym, prawych, służbowy, służbowa, służbowe, służbowego, służbowej, służbową, służbowym, służbowych, domowy, domowa, domowe,
    domowego, domowej, domową, domowym, domowych, niebieski, niebieska, niebieskie, niebieskiego, niebieskiej, niebieską, niebieskim, niebieskich,
    drogi, droga, drogie, letni, letnia, letnie,
    tani, tania, tanie, chory, chora, chore, zepsuty, zepsuta, zepsute, brudny, brudna, brudne, miły, miła, świetny, świetna, świetne, zajęty,
    zajęta, zajęte
  kin: >-
    mama, mamy, matka, tata, ojciec, rodzice, żona, mąż, partner, partnerka, syn, córka, dziecko, brat, siostra, babcia, dziadek, wnuk, wnuczka, ciocia, wujek, kuzyn, kuzynka, teściowa, teść, dziewczyna, chłopak
  job: >-
    dentysta, dentystka, stomatolog, lekarz, lekarka, weterynarz, pediatra, hydraulik, elektryk, mechanik, sprzątaczka, ogrodnik, niania, opiekunka, nauczyciel, nauczycielka, wychowawca, wychowawczyni,
    korepetytor, trener, instruktor, właściciel, zarządca, księgowa, prawnik, fryzjer, fryzjerka, fizjoterapeuta, okulista, apteka, szef, szefowa, ksiądz, sąsiad, sąsiadka, kominiarz, terapeuta, kardiolog
  naming: imię, nazwa, nazywa, nazywają, nazywam, wabi, ma na imię, mam na imię, na imię
  business: bank, banku, sklep, sklepie, apteka, apteki, aptece, szpital, szpitalu, przychodni, przychodnia, klinika, sieć, sieci, siłowni, siłownia
  single: ulubiony, ulubiona, ulubione, ulubionego, ulubionej, ulubioną, ulubionym, ulubionych, najlepszy, najlepsza, najlepsze, imię, nazwa, adres,
    kolor, internet, prąd, ubezpieczenie, bank, szkoła, praca, dostawca, operator
  now: teraz, obecnie, aktualnie, od teraz, od dziś, od dzisiaj, w tym roku, jednak, nowy, nowa, nowe, nowego, nowej, nową, nowym, nowych
  changed: >-
    zmienił, zmieniła, zmieniło, zmienili, zmieniły, zmieniłem, zmieniłam, zmieniliśmy, wymienił, wymieniła, wymieniłem, wymieniłam, wymienili,
    wymieniliśmy, przeniósł, przeniosła, przeniosłem, przeniosłam, przenieśli, przenieśliśmy, przeprowadził, przeprowadziła, przeprowadziłem,
    przeprowadziłam, przeprowadzili, przeprowadziliśmy, przełożył, przełożyła, przełożyłem, przełożyłam, przełożyli, przełożyliśmy, przestawił,
    przestawiła, przestawiłem, przestawiłam, przestawili, przestawiliśmy, przedłużył, przedłużyła, przedłużyłem, przedłużyłam, przedłużyli,
    przedłużyliśmy, przemalował, przemalowała, przemalowałem, przemalowałam, przemalowali, przemalowaliśmy, przeniesiony, przeniesiona, przeniesione,
    przeniesiono, przełożony, przełożona, przełożone, przełożono, przesunięty, przesunięta, przesunięte, przesunięto, zmieniony, zmieniona,
    zmienione, zmieniono, przedłużony, przedłużona, przedłużone, przedłużono,
    wzrósł, wzrosła, wzrosło, spadł, spadła, spadło, podrożał, podrożała, podrożało, zamiast, oddał, oddała, oddałem, oddałam, oddali, oddaliśmy,
    przeszedł, przeszła, przeszliśmy, zaczął, zaczęła
  fetched: z powrotem, przyniósł, przyniosła, przyniosłem, przyniosłam, odebrał, odebrała, odebrałem, odebrałam, odebrali, odebraliśmy, zabrał,
    zabrała, zabrałem, zabrałam, zabrali, zabraliśmy, znalazł, znalazła, znalazłem, znalazłam, odzyskał, odzyskała, odzyskałem, odzyskałam,
    odzyskali, odzyskaliśmy
  ended: już nie, przestał, przestała, przestałem, przestałam, przestali, przestaliśmy, rzucił, rzuciła, rzuciłem, rzuciłam, rzucili, rzuciliśmy,
    zrezygnował, zrezygnowała, zrezygnowałem, zrezygnowałam, zrezygnowali, zrezygnowaliśmy, odwołany, odwołana, odwołane, anulował, anulowała,
    anulowałem, anulowałam, anulowali, anulowaliśmy, sprzedał, sprzedała, sprzedałem, sprzedałam, sprzedali, sprzedaliśmy, wyrzucił, wyrzuciła,
    wyrzuciłem, wyrzuciłam, wyrzucili, wyrzuciliśmy, odszedł, odszła, zmarł, zmarła, odstawił, odstawiła, odstawiłem, odstawiłam, odstawili,
    odstawiliśmy
  category: >-
    jedzenie, danie, potrawa, obiad, owoc, warzywo, napój, lek, leki, lekarstwo, dawka, dawkę, drużyna, drużynie, sport, instrument, instrumentcie,
    przedmiot, język, miasto, miasta, mieście, kraj, kraju, szkoła, szkoły, kolor, koloru, model, smak, rasa, rasy, temperatura, temperaturę,
    ciśnienie, zawód, cena, koszt
  numbered: ""
  title: dr, doktor, pan, pani, państwo
  becomes: na, do
  # What follows it is one of many: "alergia na orzechy", "chodzi na basen".
  aim: na
  over: już nie, przestał, przestała, przestałem, przestałam, przestali, przestaliśmy, rzucił, rzuciła, rzuciłem, rzuciłam, rzucili, rzuciliśmy,
    zrezygnował, zrezygnowała, zrezygnowałem, zrezygnowałam, zrezygnowali, zrezygnowaliśmy, odstawił, odstawiła, odstawiłem, odstawiłam, odstawili,
    odstawiliśmy
  returned: z powrotem, oddał, oddała, oddałem, oddałam, oddali, oddaliśmy, zwrócił, zwróciła, zwróciłem, zwróciłam, zwrócili, zwróciliśmy
  with_negation: więcej
  living: mieszka, mieszkam, mieszkamy, mieszkają
  relocated: przeprowadził, przeprowadziła, przeprowadziłem, przeprowadziłam, przeprowadzili, przeprowadziliśmy, wyprowadził, wyprowadziła,
    wyprowadzili
  adding: też, także, również, kolejny, kolejna, kolejne, dodatkowo, czasem, czasami
  unreal: będzie, będę, będą, może, gdyby, gdybym, jeśli, chcę, chce, chcemy, chciałbym, chciałabym, chciałby, chciałaby, zamierza, zamierzam,
    zamierzamy, planuje, planuję, planujemy, wyobraź, załóżmy, trzeba, proszę, prawie
  hedge: chyba, myślę, sądzę, wydaje, podobno, prawdopodobnie, pewnie, mówił, mówiła, słyszałem, słyszałam, mam nadzieję
  passing: dziś, dzisiaj, wczoraj, na razie, na weekend, w tym tygodniu, w ten weekend, tym razem, na chwilę, chwilowo, tymczasowo, w tej chwili
  latest: ostatnio, ostatni raz, po raz ostatni
  earlier: wcześniej, przedtem, poprzednio, kiedyś, dawniej, pierwotnie
  asks: >-
    gdzie, gdzie mamy, dokąd, kto, kogo, komu, kim, czyj, czyja, czyje, kiedy, kiedy mamy, do kiedy, od kiedy, co, czego, czym, jak, jaki, jaka,
    jakie, jakiego, jakiej, jaką, jakim, jakich, jaki mamy, jaką mamy, jakie mamy, jakiego mamy, który, która, które, którą, którym, ile, ile mamy,
    ilu, po ile, jak często, co ile, jak długo, jak duży, jak duża, jak duże,
    o której, o której godzinie, o której mamy, na którą, do której, od której, którego, którego dnia, w jaki dzień, w który dzień, w jakie dni,
    w które dni, w jakim miesiącu, w którym miesiącu, jaki rozmiar
  wants_place: gdzie, gdzie mamy, dokąd
  wants_person: kto, kogo, komu, kim, czyj, czyja, czyje
  wants_time: kiedy, kiedy mamy, do kiedy, od kiedy, jak często, co ile
  wants_day: którego, którego dnia, w jaki dzień, w który dzień, w jakie dni, w które dni, w jakim miesiącu, w którym miesiącu, data
  wants_clock: o której, o której godzinie, o której mamy, na którą, do której, od której
  wants_number: ""
  wants_amount: ile, ile mamy, ilu, po ile, jak długo, numer
  quantity: ile, ile mamy, ilu, po ile, jak długo
  wants_size: jaki rozmiar, jak duży, jak duża, jak duże, rozmiar, wymiary
  wants_phone: numer telefonu, numer komórki, telefon do
  wants_name: imię, nazwa, nazywa, nazywają, wabi, ma na imię, na imię, firma, dostawca
  wants_thing: co, czego, czym, jak, jaki, jaka, jakie, jakiego, jakiej, jaką, jakim, jakich, jaki mamy, jaką mamy, jakie mamy, jakiego mamy, który,
    która, które, którą, którym
  timer: minutnik, minutnika, minutniku, minutniki, timer
  house: >-
    godzina, czas, czasu, data, dzień, dziś, dzisiaj, jutro, pogoda, pogodę, prognoza, zewnątrz, dworze, temperatura, temperaturę, stopni,
    wilgotność, minutnik, minutnika, minutniku, minutniki, timer, zostało, światło, światła, świateł, lamp, lampa, lampy, przełącznik, przełączniki,
    wentylator, wentylatory,
    drzwi, okno, okna, okien, zamek, zamki, rolet, roleta, rolety, zasłony, czujnik, czujniki, czujnika, urządzenie, urządzenia, termostat,
    termostatcie, ogrzewanie, bateria, baterie, baterii, poziom, stan, status, jasność, głośność, gra, leci, piosenka,
    otwarty, otwarta, otwarte, otwartych, zamknięty, zamknięta, zamknięte, zamkniętych, włączony, włączona, włączone, włączonych, wyłączony,
    wyłączona, wyłączone, wyłączonych, zapalony, zapalona, zapalone, zapalonych, ustawiony, ustawiona, ustawione, ustawionych, dom, domu, ciepło,
    zimno, ruch, moc, pozycja, prędkość, lista, liście, zakupów, wartość, wszyscy, minut
same:
  - lubi, lubię, kocha, uwielbia, woli, ulubiony, przepada
  - nienawidzi, nie znosi, nie cierpi
  - kończy, wygasa, mija, upływa, ważny, ważność
  - odnawia, odnowić, odnowienie, przedłużyć, wygasa
  - pożyczył, pożyczony, wypożyczył
  - zaczyna, rozpoczyna, początek
  - trawnik, trawa
  - naprawia, naprawa, serwisuje, serwis
  - uczy, nauczyciel, nauczycielka
  - sprząta, sprzątaczka, sprzątanie
  - niania, opiekunka
  - urodziny, urodził, data urodzenia
  - rocznica, rocznica ślubu
  - je, jem, jedzą, jada, jeść, karmi
  - pije, piję, pić
  - jeździ, jeżdżę, prowadzi
  - bierze, biorę, biorą, brać, przyjmuje, zażywa
  - nosi, noszę
  - chodzi, chodzę
  - kosztuje, koszt, cena, opłata, płacimy
  - alergia, uczulenie, uczulony, alergik
  - ubezpiecza, ubezpieczenie, ubezpieczyciel, ubezpieczony, polisa
  - internet, wifi, wi fi, światłowód
  - prąd, energia, elektryczność
  - komórka, telefon, smartfon
  - śmieci, odpady, śmieciarka
  - telewizor, tv
  - kanapa, sofa, wersalka
  - klucz, kluczyk
  - opona, koło zapasowe
  - sąsiad, sąsiadka
  - samochód, auto
  - strych, poddasze
  - salon, duży pokój, pokój dzienny
  - toaleta, ubikacja, wc
  - ogród, ogródek
  - pielucha, pieluszka, pampers
  - walizka, bagaż
  - kabel, przewód
  - zapasowy, dodatkowy, awaryjny
  - bezpieczniki, korki, rozdzielnica, skrzynka z bezpiecznikami
  - klimatyzacja, klimatyzator, klima
  - piec, kocioł
  - zdjęcie, fotografia
  - lek, leki, lekarstwo, tabletka
  - lekarz, lekarka, doktor, dr, internista
  - dentysta, dentystka, stomatolog
  - fryzjer, fryzjerka, barber
  - fizjoterapeuta, rehabilitant
  - wychowawca, wychowawczyni
  - piłka nożna, futbol
  - mama, matka, mamusia
  - tata, ojciec, tatuś
  - wujek, wuj
  - ciocia, ciotka
  - pies, piesek
  - kot, kotek, kotka
  - przyjaciel, kolega, kumpel
  - paliwo, benzyna
  - dokumenty, papiery
  - prezent, upominek
  - prawnik, adwokat
  - szef, szefowa, kierownik
  - trener, trenerka, instruktor
  - basen, pływanie, pływa
  - ozdoby, dekoracje, bombki
  - przychodzi, przyjdzie, przyjdą, przyjeżdża, przyjedzie, przyjadą
  - wraca, wróci
  - wymienił, wymieniał, wymieniany, wymieniony, zmienił, zmieniał
  - podlał, podlewał
  - wyczyścił, czyścił
  - sprawdził, sprawdzał
includes:
  - kolor = czerwony, pomarańczowy, żółty, zielony, niebieski, fioletowy, różowy, brązowy, czarny, biały, szary, granatowy, beżowy, srebrny, złoty, turkusowy
  - jedzenie = je, karma
  - ciśnienie = bar, atmosfera
  - koszt = zł, złotych, euro, €
  - paliwo = diesel, lpg
  - buty = trampki, adidasy, kozaki
  - kawa = latte, cappuccino, espresso, americano, flat white
  - herbata = earl grey, rooibos, rumianek
  - drużyna = kibicuje
  - lekarz = pediatra
  - alergia = anafilaksja, pokrzywka
  - zwierzę = pies, kot, królik, chomik
  - instrument = pianino, fortepian, skrzypce, gitara, wiolonczela, flet, perkusja, trąbka
  - sport = piłka nożna, tenis, siatkówka, koszykówka, hokej, judo, karate
  - wino = merlot, malbec, riesling, chardonnay, prosecco
  - kwiaty = róża, tulipan, lilia, piwonia, słonecznik, storczyk
  - rasa = labrador, retriever, spaniel, terier, pudel, owczarek, jamnik, kundel
  - język = angielski, niemiecki, francuski, hiszpański, włoski
  - szkoła = podstawówka, liceum, technikum
  - adres = ulica, ul, aleja, osiedle
