# A word with accents is listed without them too, as it is often typed.
passwords: [hasło, haslo, hasła, hasla, hasłem, haslem, hasłu, haslu, haśle, hasle, haseł, hasel, hasełko, haselko, fraza odzyskiwania,
  frazę odzyskiwania, fraze odzyskiwania, fraza seed, klucz sieci, klucz sieciowy, klucz zabezpieczeń, klucz zabezpieczen, klucz wpa, klucz wpa2,
  klucz api, klucz dostępu, klucz dostepu, klucz prywatny, klucz szyfrowania, klucz odzyskiwania, klucz licencyjny, klucz do wifi, klucz wifi,
  token dostępu, token dostepu, token api, token bota, tajne słowo, tajne slowo, odpowiedź na pytanie pomocnicze, odpowiedz na pytanie pomocnicze,
  pytanie pomocnicze, pytanie bezpieczeństwa, pytanie bezpieczenstwa, pytanie kontrolne]
pins: [pin, pinu, pinem, pinie, piny, kod pin, numer pin, puk, cvv, cvc, kod blik, blik, blika, kod dostępu, kod dostepu, kod zabezpieczający,
  kod zabezpieczajacy, kod bezpieczeństwa, kod bezpieczenstwa, kod jednorazowy, szyfr, szyfru, szyfrem, szyfrze, szyfry]
codes: [kod, kodu, kodem, kodzie, kody, kodów, kodow, kombinacja, kombinację, kombinacje, kombinacji, kombinacją, kombinacja, token,
  wchodzi się na, wchodzi sie na]
locks: [zamek, zamka, zamku, zamkiem, zamki, kłódka, klodka, kłódki, klodki, kłódkę, klodke, kłódką, klodka, kłódce, klodce, sejf, sejfu, sejfie,
  sejfem, skrytka, skrytki, skrytkę, skrytke, skrytce, skrzynka na klucze, skrzynki na klucze, skrzynkę na klucze, skrzynke na klucze, zapięcie,
  zapiecie, zapięcia, zapiecia, zapięciu, zapieciu, klawiatura, klawiatury, klawiaturze, szyfrator, szyfratora, szyfratorze,
  domofon, domofonu, domofonie, bankomat, bankomatu, bankomacie, kasetka, kasetki, blokada, blokady, centrala alarmowa, system alarmowy,
  systemu alarmowego, immobilizer, immobilizera]
doors: [alarm, alarmu, alarmie, drzwi, drzwiach, brama, bramy, bramę, brame, bramie, bramki, bramka, furtka, furtki, furtkę, furtke, furtce, garaż,
  garaz, garażu, garazu, szopa, szopy, szafka, szafki, szafkę, szafke, szlaban, szlabanu, walizka, walizki, walizkę, walizke, klatka, klatki, klatkę,
  klatke, wejście, wejscie, wejścia, wejscia, wejściu, wejsciu, piwnica, piwnicy,
  śmietnik, smietnik, śmietnika, smietnika, rowerowni, rowerownia, wiata, wiaty, komórki lokatorskiej, komorki lokatorskiej]
clocks: [alarm]
networks: [wifi, wlan, hotspot, hotspotu, hotspota, sieci, sieć, siec, internetu, router, routera, rutera]
guest_networks: [wifi dla gości, wifi dla gosci, sieć dla gości, siec dla gosci, sieci dla gości, sieci dla gosci, sieć gościnna, siec goscinna,
  sieci gościnnej, sieci goscinnej]
passes: [klucz]
users: [użytkownik, uzytkownik, użytkownika, uzytkownika, login, konto]
logins: [login, loginy, dane logowania, dane do logowania, dane dostępowe, dane dostepowe]
cards: [karta, karty, kartę, karte, kartą, karta, karcie, visa, mastercard, kredytowa, kredytowej, debetowa, debetowej, płatnicza, platnicza,
  płatniczej, platniczej]
guarded: [dostępu, dostepu, wejściowy, wejsciowy, wejściowa, wejsciowa, wejściowe, wejsciowe, wejściowego, wejsciowego, wejściowej, wejsciowej,
  wejściową, wejsciowa, wejściowym, wejsciowym, wejściowych, wejsciowych, budynku, bloku, osiedle, osiedla, odblokowania, rozbrojenia, rozbrajający,
  rozbrajajacy, alarmowy, alarmowego, weryfikacyjny, autoryzacyjny, logowania, sim, karty sim, karty, domu, mieszkania, biura,
  siłowni, silowni, basenu, telefonu, komórki, komorki, tabletu, laptopa, komputera, poczty głosowej, poczty glosowej, banku, rodzicielski,
  rodzicielskiej, zapasowy, tajny, roweru, skrzynki, windy]
keys: [numer, numery, nr, cyfry, sekwencja]

banks: [bank, banku, bankiem, bankowy, bankowa, bankowe, bankowego, bankowej, bankową, bankowa, bankowym, bankowych, bankowości, bankowosci,
  bankomat, bankomatu, bankomacie, cvv, cvc, blik, blika, kod blik, karta płatnicza, karta platnicza, karta płatniczej, karta platniczej,
  karta kredytowa, karta kredytowej, karta debetowej, karty płatnicza, karty platnicza, karty płatniczej, karty platniczej, karty kredytowa,
  karty kredytowej, karty debetowej, mbank, mbanku, pko, ipko, pekao, ing, santander, santandera, millennium,
  alior, aliora, paribas, revolut, revoluta, paypal, paypala, maklerski, maklerskiego, oszczędnościowe, oszczednosciowe, oszczędnościowego,
  oszczednosciowego, krypto, fraza seed]
other_meanings: [karta biblioteczna, karta bibliotecznej, karta sd, karta pamięci, karta pamieci, karta miejska, karta miejskiej, karta graficzna,
  karty biblioteczna, karty bibliotecznej, karty sd, karty pamięci, karty pamieci, karty miejska, karty miejskiej, karty graficzna, power bank,
  power banku, menedżer haseł, menedzer hasel, menedżera haseł, menedzera hasel, hasło krzyżówki, haslo krzyzowki, hasło w krzyżówce,
  haslo w krzyzowce, hasło reklamowe, haslo reklamowe, hasło wyborcze, haslo wyborcze, hasło przewodnie, haslo przewodnie, hasło w encyklopedii,
  haslo w encyklopedii,
  podpowiedź do hasła, podpowiedz do hasla, reset hasła, reset hasla, numer drzwi, numer bramy, numer szafki, numer klatki, zamek błyskawiczny,
  zamek blyskawiczny]

public: [błędu, bledu, błędów, bledow, błąd, blad, usterki, odpowiedzi, pocztowy, pocztowego, kierunkowy, kraju, rabatowy, rabatowego, promocyjny,
  promocyjnego, zniżkowy, znizkowy, kuponu, koloru, kolor, farby, lakieru, produktu, towaru, modelu, kreskowy, kreskowego,
  źródłowy, zrodlowy, przesyłki, przesylki, śledzenia, sledzenia, rezerwacji, części, czesci, seryjny, zamówienia, zamowienia, faktury, katalogowy,
  tuszu, tonera, baterii, żarówki, zarowki, filtra, worków, workow, rozmiar, cena, kosztuje, kosztował, kosztowal, kosztowała, kosztowala,
  kosztowało, kosztowalo,
  waga, szerokość, szerokosc, wysokość, wysokosc, temperatura, numer telefonu, lotu, lotniska, pociągu, pociagu, autobusu, kursu, wersja, wersji,
  polisy, licznika, biletu, opon, nazwa, nazywa się, nazywa sie, kanał, kanal, prędkość, predkosc, rok, roku, gwarancja, gwarancji, klienta, pkd]
numbered: [pokój, pokoj, pokoju, adres, ulica, ulicy, rejestracja, rejestracyjny, przebieg, licznik, czynsz, budżet, budzet, rata, linia, zestaw]
units: [milimetry, milimetrów, milimetrow, centymetry, centymetrów, centymetrow, metry, metrów, metrow, kilometry, kilometrów, kilometrow, kilogramy,
  kilogramów, kilogramow, gramy, gramów, gramow, zł, zl, złote, zlote, złotych, zlotych, pln, euro, dolarów, dolarow, waty, watów, watow, stopni,
  stopnie, procent, sekund, sekundy, minut, minuty, godzin, godziny, dni,
  tygodni, tygodnie, miesiące, miesiace, miesięcy, miesiecy, lat, razy, znaki, znaków, znakow, liter, cyfr, słów, slow, sztuk, sztuki]

being: [jest ustawiona na, jest ustawiony na, jest ustawione na, ustawiona jest na,
  ustawiony jest na, ustawione jest na, to, jest, są, sa, brzmi, był, byl, była, byla, było, bylo, będzie, bedzie, to jest, to będzie,
  to bedzie, wynosi, zostaje, pozostaje, czyli, mamy, mam]
past: [był, byl, była, byla, było, bylo]
having: []
towards: [na, jako]
changing: [zmień, zmien, zmienić, zmienic, zmienił, zmienil, zmieniła, zmienila, zmieniło, zmienilo, zmienili, zmieniły, zmienily, zmieniłem,
  zmienilem, zmieniłam, zmienilam, zmieniliśmy, zmienilismy, zmieniam, zmieniony, zmienione, zmieniono, ustaw, ustawił, ustawil, ustawiła, ustawila,
  ustawiłem, ustawilem, ustawiłam, ustawilam, ustawili, ustawiliśmy, ustawilismy, ustawiony, ustawione, ustawiono, zresetował, zresetowal,
  zresetowała, zresetowala, zresetowałem, zresetowalem, zresetowałam, zresetowalam, zresetowali, zresetowaliśmy, zresetowalismy, zapisz, zapamiętaj,
  zapamietaj, zanotuj, zapamiętaj że, zapamietaj ze, zapisz że, zapisz ze, pamiętaj, pamietaj]
fillers: [gwiazdka, krzyżyk, krzyzyk, kratka, hasz, kluczyk, teraz, od dziś, od dzis, obecnie, aktualnie, nadal, wciąż, wciaz, po prostu, właśnie,
  wlasnie, yyy, eee, się, sie, został, zostal, zostało, zostalo, też, tez, taki, takie, następujący, nastepujacy, następujące, nastepujace]
naming: [jako]
belonging: [do, od, dla, na, w, we, z, ze, przy, u, tutaj, tam, mojego, mojej, naszego, naszej, babci, mamy, taty, dziadka, administratora, admina,
  gości, gosci, dziś, dzis]
it: [ono, "on", który, ktory, które, ktore]
joining: [i, a, ale, bo, ponieważ, poniewaz, więc, wiec, kiedy, gdy, jeśli, jesli, jeżeli, jezeli, albo, lub, oraz, potem, chociaż, chociaz]
pairing: [i, albo]
unlocking: [otwiera się, otwiera sie, rozbraja się, rozbraja sie, odblokowuje się, odblokowuje sie,
  odblokowuję, odblokowujemy, otwieram, rozbrajam, uzbrajam, uzbrajamy, wchodzę, wchodze, wchodzimy, wchodzisz, logujemy, wyłącza się, wylacza sie,
  rozbrój, rozbroj, rozbroić, rozbroic, rozbraja, rozbrajasz, rozbroisz, rozbrajamy, uzbrój, uzbroj, uzbroić, uzbroic, uzbraja, odblokuj,
  odblokować, odblokowac, odblokowuje, odblokujesz, otwórz, otworz, otworzyć, otworzyc, otwiera, otwierasz, otworzysz, otwieramy, wejść, wejsc,
  wejdziesz, wchodzi się, wchodzi sie, wyłącza, wylacza, zaloguj, zalogować, zalogowac, zalogujesz, loguje, loguję, loguje, logujesz]
signing_in: [zaloguj, zalogować, zalogowac, zalogujesz, loguje, loguję, loguje, logujesz]
means: [przez, używając, uzywajac, za pomocą, za pomoca, kodem, hasłem, haslem, pinem]
entering: [wpisz, wpisać, wpisac, wpisujesz, wpisuje się, wpisuje sie, wbij, wbić, wbic, wstukaj, wstukać, wstukac, wklep, wklepać, wklepac,
  wprowadź, wprowadz, wprowadzić, wprowadzic, wciśnij, wcisnij, naciśnij, nacisnij, wpisując, wpisujac]
keeping: [zapamiętaj, zapamietaj, zapamiętaj że, zapamietaj ze, pamiętaj, pamietaj, zapisz, zapisz że, zapisz ze, zanotuj, nie zapomnij, że,
  zapomnij, proszę, prosze, sobie]

asking: [jaki, jakie, jaka, czy, gdzie, dlaczego, czemu, jak, kto, co]
indefinite: [jakieś, jakies, jakiś, jakis, każde, kazde, każdy, kazdy, dobre, silne, bezpieczne]
determiners: [ten, ta, te, tego, mój, moj, moja, moje, nasz, nasza, nasze, twój, twoj, twoja, twoje, jego, jej, ich]
pronouns: [ja, my, ty, "on", ona, ono, oni, mnie, mi, nam, go]
# "Na" also leads to a new value, so its uses for a place are listed whole.
placing: [jest na, są na, sa na, był na, byl na, było na, bylo na, mam na, mamy na, na, w, we, pod, za, przy, obok, koło, kolo, nad, u, z, ze,
  wewnątrz, wewnatrz]
openers: [nie, nigdy, zbyt, za, bardzo, tak, naprawdę, naprawde, dość, dosc, dosyć, dosyc, raczej, zawsze, chyba, pewnie, tylko, już, juz, jeszcze,
  coś, cos, gdzieś, gdzies, nic, trochę, troche, strasznie, zdecydowanie, zwykle, często, czesto, podobno, znowu, wczoraj, jutro,
  zapisany, zapisana, zapisane, napisany, napisana, napisane, wydrukowany, wydrukowana, wydrukowane, naklejony, naklejona, naklejone, przyklejony,
  przyklejona, przyklejone, schowany, schowana, schowane, ukryty, ukryta, ukryte, podany, podana, podane, przechowywany, przechowywana,
  przechowywane, potrzebny, potrzebna, potrzebne, wymagany, wymagana, wymagane, takie samo, taki sam, to samo, samo, sam, inne, inny, bardziej,
  mniej, bez, co najmniej, trzeba, można, mozna, zmienić, zmienic, wpisać, wpisac, problem]
remarks: [zły, zly, złe, zle, zła, zla, błędny, bledny, błędne, bledne, błędna, bledna, nieprawidłowy, nieprawidlowy, nieprawidłowe, nieprawidlowe,
  nieprawidłowa, nieprawidlowa, prawidłowy, prawidlowy, prawidłowe, prawidlowe, prawidłowa, prawidlowa, poprawny, poprawne, poprawna, niepoprawny,
  niepoprawne, niepoprawna, ważny, wazny, ważne, wazne, ważna, wazna, nieważny, niewazny, nieważne, niewazne, nieważna, niewazna, słaby, slaby,
  słabe, slabe, słaba, slaba, silny, silne, silna, mocny, mocne, mocna, tajny, tajne, tajna, prywatny, prywatne, prywatna, bezpieczny, bezpieczne,
  bezpieczna, pusty, puste, pusta, nieznany, nieznane, nieznana, nowy, nowe, nowa, stary, stare, stara, łatwy, latwy, łatwe, latwe, łatwa, latwa,
  trudny, trudne, trudna, prosty, proste, prosta, skomplikowany, skomplikowane, skomplikowana, dobry, dobre, dobra, wolny, wolne, wolna, otwarty,
  otwarte, otwarta, zepsuty, zepsute, zepsuta, gotowy, gotowe, gotowa, oczywisty, oczywiste, oczywista, tymczasowy, tymczasowe, tymczasowa, losowy,
  losowe, losowa, beznadziejny, beznadziejne, beznadziejna, niestabilny, niestabilne, niestabilna, dostępny, dostepny, dostępne, dostepne, dostępna,
  dostepna, niedostępny, niedostepny, niedostępne, niedostepne, niedostępna, niedostepna, wyłączony, wylaczony, wyłączone, wylaczone, wyłączona,
  wylaczona, włączony, wlaczony, włączone, wlaczone, włączona, wlaczona, darmowy, darmowe, darmowa,
  długi, dlugi, długa, dluga, długie, dlugie, krótki, krotki, krótka, krotka, krótkie, krotkie, szybki, szybka, szybkie, głupi, glupi, głupie,
  glupie, ok, okej, super, lepsze, gorsze, dłuższe, dluzsze, krótsze, krotsze, wygasło, wygaslo, wyciekło, wycieklo, działa, dziala, moje, twoje,
  nasze, tajemnica, tajemnicą, tajemnica, sekret]
endings: [ane, one, ęte, ete, any, ony, alne, ące, ace]
descriptions: [imię, imie, imieniem, nazwa, nazwą, nazwa, nazwisko, urodziny, urodzin, urodzenia, data, datą, data, rocznica, ślubu, slubu, numer,
  numerem, domyślne, domyslne, koszmar, porażka, porazka, problem, kłopot, klopot, zagadka, żart, zart, adres, słowo, slowo, słowa, slowa, litery,
  znaki, naklejka, inicjały, inicjaly, psa, kota, od tyłu, od tylu]
closers: []
trailers: [małymi literami, malymi literami, wielkimi literami, dużymi literami, duzymi literami, z małej, z malej, z dużej, z duzej, z wielkiej,
  wszystko razem, pisane razem, bez spacji, bez polskich znaków, bez polskich znakow, proszę, prosze, dzięki, dzieki, dziękuję, dziekuje, zapamiętaj,
  zapamietaj, zapamiętaj to, zapamietaj to, zapisz, zapisz to,
  nie zapomnij, nie mów, nie mow, jakby co, w razie czego, od teraz, na razie, teraz, dzisiaj, wczoraj, ok, okej, dobrze, chyba]

digits: {
  zero: "0",
  jeden: "1", dwa: "2", trzy: "3", cztery: "4", pięć: "5", piec: "5", sześć: "6", szesc: "6", siedem: "7", osiem: "8", dziewięć: "9", dziewiec: "9",
  dziesięć: "10", dziesiec: "10",
  jedynka: "1", dwójka: "2", dwojka: "2", trójka: "3", trojka: "3", czwórka: "4", czworka: "4", piątka: "5", piatka: "5", szóstka: "6", szostka: "6",
  siódemka: "7", siodemka: "7", ósemka: "8", osemka: "8", dziewiątka: "9", dziewiatka: "9",
  jedenaście: "11", jedenascie: "11", dwanaście: "12", dwanascie: "12", trzynaście: "13", trzynascie: "13", czternaście: "14", czternascie: "14",
  piętnaście: "15", pietnascie: "15", szesnaście: "16", szesnascie: "16", siedemnaście: "17", siedemnascie: "17", osiemnaście: "18",
  osiemnascie: "18",
  dziewiętnaście: "19", dziewietnascie: "19", dwadzieścia: "20", dwadziescia: "20", trzydzieści: "30", trzydziesci: "30", czterdzieści: "40",
  czterdziesci: "40", pięćdziesiąt: "50", piecdziesiat: "50", sześćdziesiąt: "60", szescdziesiat: "60", siedemdziesiąt: "70", siedemdziesiat: "70",
  osiemdziesiąt: "80", osiemdziesiat: "80", dziewięćdziesiąt: "90", dziewiecdziesiat: "90", sto: "100", dwieście: "200", dwiescie: "200",
  trzysta: "300", czterysta: "400", pięćset: "500", piecset: "500", sześćset: "600", szescset: "600",
  siedemset: "700", osiemset: "800", dziewięćset: "900", dziewiecset: "900", tysiąc: "1000", tysiac: "1000", tysiące: "000", tysiace: "000",
  tysięcy: "000", tysiecy: "000", dwa zera: "00", trzy zera: "000", cztery zera: "0000"}
repeats: {
  podwójne: 2, podwojne: 2, podwójna: 2, podwojna: 2, potrójne: 3, potrojne: 3, potrójna: 3, potrojna: 3}
