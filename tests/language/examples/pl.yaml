# Model-written sentences, mostly as speech-to-text writes them. en.yaml explains the keys.
memory:
  remember:
    - [zapamiętaj że zapasowy klucz jest pod doniczką, doniczką]
    - ["Proszę, nie zapomnij, że nasz weterynarz to doktor Okafor.", Okafor]
    - [zanotuj ze papier wrzucamy do niebieskiego kosza, niebieskiego]
  thing: [zapamiętaj że namiot jest w szopie, szopie]
  asking: [gdzie jest namiot, co pamiętasz o namiocie, czy wiesz gdzie trzymamy namiot]
  unknown: gdzie jest drabina
  moved: [przeniosłem namiot na strych, strych]
  forget: [zapomnij o namiocie, usuń wszystko co wiesz o namiocie]
answers:
  agree: [tak, tak poproszę, "Jasne, zrób to!"]
  refuse: [nie, nie dziękuję, lepiej nie]
  neither: [tak ale później, nie wiem, czy pada deszcz]
privacy:
  private:
    - [zapamiętaj prywatnie że pierścionek jest w szufladzie, szufladzie]
    - [zapamiętaj że wyjazd do wenecji jest w maju ale nie mów samowi, wenecji]
    - [zapamiętaj że chodzę do terapeuty z powodu lęków, terapeuty]
    - [zapamiętaj że prezent dla sama jest w szafie, szafie]
  unrecorded:
    - ["poza protokołem, rzucam pracę", rzucam]
    - [nie zapisuj tego ale oblałem egzamin, egzamin]
  take_back: zapomnij co przed chwilą powiedziałem
secrets:
  told:
    - [hasło do wifi to Slonecznik42, Slonecznik42]
    - [nasze haslo do routera to zielony smok, zielony smok]
    - [kod do alarmu to cztery osiem dwa jeden, cztery osiem dwa jeden]
    - [mój pin to 7734, "7734"]
  harmless: [zapomniałem hasła, jakie jest hasło do wifi, kod błędu to 4021, hasło jest na routerze]
  keep: [zapamiętaj że kod do kłódki rowerowej to 4821, "4821"]
  ask: jaki jest kod do kłódki od roweru
vital:
  vital: [Babcia jest uczulona na orzeszki, mam cukrzycę typu pierwszego, Sam bierze insulinę, jesteśmy weganami, Mama jeździ na wózku]
  ordinary: [namiot jest w szopie, Sam lubi orzeszki, śmieci wystawiamy we wtorek]
model:
  said: moja ciocia mieszka nad morzem
  bluffs:
    saved: ["Zapisałem to.", "Jasne, zapamiętam to."]
    forgotten: ["Usunęłam to wspomnienie."]
    reminded: ["Przypomnę ci o szóstej."]
    operated: ["Wyłączyłem ogrzewanie."]
  honest: ["Brzmi wspaniale.", "Nie zapisałem tego.", "Czy mam to zapamiętać?"]
learning:
  faithful:
    - [naprawdę uwielbiam zieloną herbatę, Alex uwielbia zieloną herbatę]
    - [moja siostra mieszka w Lizbonie, Siostra Alexa mieszka w Lizbonie]
  twisted:
    - [nie mam alergii na orzechy, Alex ma alergię na orzechy]
    - [moja siostra uwielbia jazz, Alex uwielbia jazz]
    - ["czy lubię zieloną herbatę?", Alex lubi zieloną herbatę]
    - [ustaw dziś wieczorem dwadzieścia pięć stopni, Alex lubi 25 stopni]
reminders:
  timed:
    - [przypomnij mi jutro o 9 rano żeby zadzwonić do dentysty, dentysty, 03-05 09:00]
    - [przypomnij mi za dwadzieścia minut wyjąć chleb, chleb, 03-04 12:20]
    - [przypomnij mi o czynszu w piątek o wpół do szóstej wieczorem, o czynszu, 03-06 17:30]
    - [ustaw przypomnienie na dwudziestego marca w południe żeby kupić bilety, bilety, 03-20 12:00]
  repeating: [przypominaj mi w każdy wtorek o ósmej wieczorem żeby wystawić śmieci, śmieci, 03-10 20:00]
  arriving: [przypomnij mi żeby podlać kwiaty jak wrócę do domu, kwiaty]
  for_sam: [przypomnij samowi jutro o 8 rano żeby nakarmił kota, kota]
  asked: [przypomnij mi żeby kupić znaczki, jutro o dziesiątej rano]
  list: jakie mam przypomnienia
  cancel: usuń przypomnienie o dentyście
  unrelated: [to mi przypomina lato, jaka będzie pogoda jutro o piątej, włącz światło]
house:
  names: {door: Drzwi wejściowe, dishwasher: Zmywarka, light: Światło w przedpokoju}
  last: [kiedy ostatnio działała zmywarka, kiedy ostatnio otwarto drzwi wejściowe]
  how_often: ile razy wczoraj otwierały się drzwi wejściowe
  how_long: jak długo wczoraj pracowała zmywarka
  why: dlaczego włączyło się światło w przedpokoju
  home: o której sam wrócił do domu
  while_out: co się działo kiedy mnie nie było
  mute: przestań mi mówić o zmywarce
  briefing: podaj mi podsumowanie dnia
  teach: kiedy powiem pora spać wyłącz światło w przedpokoju
  phrase: pora spać
  wrong: nie to źle
devices:
  freezer: [Temperatura zamrażarki, Zamrażalnik]
  fridge: [Lodówka w kuchni]
  rain: [Czujnik deszczu]
  leak: [Czujnik zalania pod zlewem]
  outside_door: [Drzwi wejściowe, Drzwi tarasowe]
  guarded: [Napęd bramy garażowej]
