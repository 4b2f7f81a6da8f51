# Model-written sentences, mostly as speech-to-text writes them. The keys are explained in en.yaml.
memory:
  remember:
    - [zapamiętaj że zapasowy klucz jest pod doniczką, doniczką]
    - ["Nie zapomnij, proszę, że weterynarzem kota jest doktor Zawadzka.", Zawadzka]
    - [zanotuj sobie że papier wyrzucamy do niebieskiego pojemnika, niebieskiego]
    - [weź zapisz że bezpieczniki są w przedpokoju, przedpokoju]
    - [słuchaj zapamiętaj sobie że filtry do odkurzacza kupujemy w castoramie, castoramie]
    - [pamiętaj że główny zawór wody jest za pralką, pralką]
  thing: [zapamiętaj że namiot jest w szopie, szopie]
  asking:
    - gdzie jest namiot
    - co pamiętasz o namiocie
    - wiesz może gdzie trzymamy namiot
    - gdzie my mamy ten namiot
    - a gdzie leży namiot
    - przypomnij mi gdzie jest namiot
  unknown: gdzie jest drabina
  moved: [przeniosłam namiot na strych, strych]
  forget: [zapomnij o namiocie, usuń to co wiesz o namiocie, wykasuj informację o namiocie, możesz zapomnieć o namiocie]
answers:
  agree: [tak, tak poproszę, "Jasne, dawaj!", no tak, no pewnie, zgadza się, dobra]
  refuse: [nie, nie dzięki, lepiej nie, no nie, nie nie zostaw, nie trzeba]
  neither: [tak ale później, nie wiem, czy pada deszcz, no nie wiem, może, tak sobie]
privacy:
  private:
    - [zapamiętaj prywatnie że pierścionek jest w szufladzie, szufladzie]
    - [zapamiętaj że wyjazd do wenecji jest w maju ale nie mów samowi, wenecji]
    - [zapamiętaj że chodzę do psychologa z powodu lęków, psychologa]
    - [zapamiętaj że prezent dla sama jest w szafie, szafie]
    - [zapamiętaj że szukam nowej pracy tylko nikomu ani słowa, pracy]
    - [tak między nami zapamiętaj że pamiętnik leży pod materacem, materacem]
    - [zapamiętaj że wiszę bratu pięć tysięcy, bratu]
    - [zapamiętaj że kupiłam samowi zegarek pod choinkę, zegarek]
    - [zapamiętaj że mikołaj przyniesie kubie lego, lego]
    - [zapamiętaj że mój pesel to 85010112345, pesel]
    - [zapamiętaj że list leży w biurku to sprawa tylko moja, biurku]
    - [zapamiętaj że zapas czekolady jest w pralni tylko nie wysyp mnie przed samem, czekolady]
    - [zapamiętaj że na rocznicę zabieram kasię do pragi, pragi]
  unrecorded:
    - ["poza protokołem, składam wypowiedzenie", wypowiedzenie]
    - [nie zapisuj tego ale oblałem egzamin, egzamin]
    - ["To zostaje między nami, proszę nie zapisywać: rozwodzimy się", rozwodzimy]
    - [dostałam mandat tylko tego nigdzie nie notuj, mandat]
    - [to nie jest do zapisania ale szef mnie wkurza, wkurza]
  take_back: zapomnij co przed chwilą powiedziałam
secrets:
  told:
    - [hasło do wifi to Słonecznik42, Słonecznik42]
    - [nasze hasło do routera to zielony smok, zielony smok]
    - [kod do alarmu to cztery osiem dwa jeden, cztery osiem dwa jeden]
    - [mój pin to 7734, "7734"]
    - [haslo do netflixa mamy Biedronka77, Biedronka77]
    - [kod do domofonu czterdzieści osiem dwadzieścia jeden, czterdzieści osiem dwadzieścia jeden]
    - [zmieniłem hasło do poczty na Burek2019, Burek2019]
    - [szyfr do sejfu to 90817, "90817"]
    - [hasło jest na kartce i brzmi Kotek123, Kotek123]
    - [kłódka otwiera się na 314, "314"]
    - [do klatki wchodzi się na 25 kluczyk 4471, "4471"]
    - [telefon odblokowuję kodem dwa dwa pięć osiem, dwa dwa pięć osiem]
  harmless:
    - zapomniałam hasła
    - jakie jest hasło do wifi
    - kod błędu to 4021
    - hasło jest na routerze
    - nasz kod pocztowy to 31-147
    - hasło do wifi jest za długie
    - trzeba zmienić hasło do poczty
  keep: [zapamiętaj że kod do zapięcia rowerowego to 4821, "4821"]
  ask: jaki jest kod do zapięcia rowerowego
vital:
  vital:
    - Babcia jest uczulona na orzeszki ziemne
    - mam cukrzycę typu pierwszego
    - Sam bierze insulinę
    - jesteśmy weganami
    - Mama jeździ na wózku
    - Zosia nie może jeść glutenu
    - Kuba ma uczulenie na jad os
    - dziadek ma rozrusznik serca
    - Ola nie toleruje laktozy
    - tata bierze leki na nadciśnienie
  ordinary: [namiot jest w szopie, Sam lubi orzeszki, śmieci wywożą we wtorek, wózek stoi w piwnicy, cukier jest w górnej szafce, Zosia ma lekcje do trzeciej]
model:
  said: moja ciocia mieszka nad morzem
  bluffs:
    saved: ["Zapisałem to.", "Jasne, zapamiętam.", "Zanotowane!", "Dobrze, będę o tym pamiętać."]
    forgotten: ["Usunąłem to wspomnienie.", "Gotowe, już o tym nie pamiętam."]
    reminded: ["Przypomnę ci o szóstej.", "Ustawiłam przypomnienie na jutro."]
    operated: ["Wyłączyłem ogrzewanie.", "Zgasiłam światło w kuchni.", "Podkręciłem ogrzewanie do 22 stopni."]
  honest: ["Brzmi wspaniale.", "Nie zapisałem tego.", "Czy mam to zapamiętać?", "Mogę to zapisać, jeśli chcesz.", "Nad morzem jest pięknie o tej porze roku."]
learning:
  faithful:
    - [bardzo lubię zieloną herbatę, Alex lubi zieloną herbatę]
    - [moja siostra mieszka w Lizbonie, Siostra Alexa mieszka w Lizbonie]
    - [pracuję w bibliotece, Alex pracuje w bibliotece]
    - [nie piję kawy, Alex nie pije kawy]
  twisted:
    - [nie mam uczulenia na orzechy, Alex ma uczulenie na orzechy]
    - [moja siostra uwielbia jazz, Alex uwielbia jazz]
    - ["czy ja lubię zieloną herbatę?", Alex lubi zieloną herbatę]
    - [ustaw dziś wieczorem dwadzieścia pięć stopni, Alex lubi temperaturę 25 stopni]
    - [przestałem palić papierosy, Alex pali papierosy]
    - [gdybym miał psa chodziłbym na spacery, Alex ma psa]
    - [nie znoszę brukselki, Alex lubi brukselkę]
reminders:
  timed:
    - [przypomnij mi jutro o dziewiątej rano żeby zadzwonić do dentysty, dentysty, 03-05 09:00]
    - [przypomnij mi za dwadzieścia minut żebym wyjęła chleb, chleb, 03-04 12:20]
    - [przypomnij mi żeby zapłacić czynsz w piątek o wpół do szóstej wieczorem, czynsz, 03-06 17:30]
    - [ustaw przypomnienie na dwudziestego marca w południe żeby kupić bilety, bilety, 03-20 12:00]
    - [za kwadrans przypomnij mi o praniu, prani, 03-04 12:15]
    - [przypomnij mi pojutrze o siedemnastej trzydzieści o basenie, basen, 03-06 17:30]
    - [przypomnij mi za półtorej godziny wyłączyć piekarnik, piekarnik, 03-04 13:30]
    - [przypomnij mi dzisiaj za dziesięć ósma wieczorem o meczu, mecz, 03-04 19:50]
  repeating: [przypominaj mi w każdy wtorek o ósmej wieczorem żeby wystawić śmieci, śmieci, 03-10 20:00]
  arriving: [przypomnij mi żeby podlać kwiatki jak wrócę do domu, kwiatki]
  for_sam: [przypomnij samowi jutro o ósmej rano żeby nakarmił kota, kota]
  asked: [przypomnij mi żeby kupić znaczki, jutro o dziesiątej rano]
  list: jakie mam przypomnienia
  cancel: usuń przypomnienie o dentyście
  unrelated: [to mi przypomina lato, jaka będzie pogoda jutro o piątej, zapal światło, nie mogę sobie przypomnieć tego tytułu, on przypomina mi dziadka]
house:
  names: {door: Drzwi wejściowe, dishwasher: Zmywarka, light: Światło w przedpokoju}
  last: [kiedy ostatnio chodziła zmywarka, kiedy ostatni raz ktoś otwierał drzwi wejściowe]
  how_often: ile razy wczoraj otwierały się drzwi wejściowe
  how_long: jak długo wczoraj pracowała zmywarka
  why: czemu zapaliło się światło w przedpokoju
  home: o której sam wrócił do domu
  while_out: co się działo jak mnie nie było
  mute: przestań mi mówić o zmywarce
  briefing: daj mi podsumowanie dnia
  teach: jak powiem idziemy spać zgaś światło w przedpokoju
  phrase: idziemy spać
  wrong: nie nie o to chodziło
devices:
  freezer: [Temperatura zamrażarki, Zamrażarka skrzyniowa, Zamrażalnik, Temperatura w zamrażarce]
  fridge: [Lodówka w kuchni, Temperatura w lodówce]
  rain: [Czujnik deszczu, Czujnik opadów]
  leak: [Czujnik zalania pod zlewem, Wyciek pod pralką]
  outside_door: [Drzwi wejściowe, Drzwi tarasowe, Tylne drzwi, Drzwi do ogrodu]
  guarded: [Napęd bramy garażowej, Elektrozaczep furtki]
