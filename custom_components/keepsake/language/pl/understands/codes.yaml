words:
  kinds: [hasło, haslo, hasła, hasla, hasłem, haslem, hasłu, haslu, haśle, hasle, kod, kodu, kodem, kodzie, pin, pinu, pinem, pinie, szyfr, szyfru,
    szyfrem, szyfrze, kombinacja, kombinację, kombinacje, kombinacji, klucz, sekret, login]
  kinds_plural: [haseł, hasel, kody, kodów, kodow, piny, pinów, pinow, szyfry, szyfrów, szyfrow, sekrety, jakie hasła, jakie hasla, wszystkie hasła,
    wszystkie hasla, moje hasła, moje hasla, nasze hasła, nasze hasla]
  asking: [jaki, jaka, jakie, który, ktory, która, ktora, które, ktore, jak brzmi, podaj, podasz, podać, podac, powiedz mi, powiesz mi, daj mi,
    przypomnij, przypomnisz, przeczytaj, pokaż, pokaz, wyślij mi, wyslij mi,
    potrzebuję, potrzebuje, zapomniałem, zapomnialem, zapomniałam, zapomnialam, zapominam, nie pamiętam, nie pamietam, nie znam, znasz, pamiętasz,
    pamietasz, masz, poproszę, poprosze, powtórz, powtorz, mogę prosić, moge prosic, możesz mi powiedzieć, mozesz mi powiedziec]
  keeping: [zapamiętaj, zapamietaj, zapamiętać, zapamietac, pamiętaj, pamietaj, zapisz, zapisać, zapisac, zanotuj, zachowaj, przechowaj, jako sekret,
    jako tajemnicę, jako tajemnice]
  listing: [wymień, wymien, wypisz, lista, listę, liste, jakie hasła, jakie hasla]
  forgetting: [zapomnij, zapomnieć, zapomniec, usuń, usun, usunąć, usunac, skasuj, wykasuj, wymaż, wymaz]
  allowing: [udostępnij, udostepnij, udostępnić, udostepnic, pozwól, pozwol, zezwól, zezwol, może, moze, mogą, moga, niech, daj, powiedz, przekaż,
    przekaz, podawaj, dostęp, dostep, podziel się, podziel sie]
  withdrawing: [przestań, przestan, cofnij, odbierz, zabierz, prywatny, prywatna, prywatne, nie, już nie, juz nie, nikt, nikomu, tylko ja,
    tylko mnie, tylko dla mnie, ukryj]
  everyone: [wszyscy, wszystkim, wszystkich, wszystkimi, każdy, kazdy, każdemu, kazdemu, każdego, kazdego, domownicy, domownikom, domowników,
    domownikow, domownikami, rodzina, rodzinie, rodziną, rodzina, rodziny, cała rodzina, cala rodzina, całej rodzinie, calej rodzinie, pozostałym,
    pozostalym]
  other: [gdzie, dlaczego, czemu, kiedy, jak, kto, nigdy, zmień, zmien, zmienić, zmienic, zresetuj, zresetować, zresetowac, nie zapomnij, żeby, zeby,
    żebym, zebym, jeśli, jesli, jeżeli, jezeli]
  being: [to po prostu, to, jest, brzmi, to jest, to teraz, jest teraz]
  having: []
  joining: [i, a, ale, bo, ponieważ, poniewaz]
  small: [do, od, dla, na, w, we, z, ze, o, przy, po, że, czy, się, sie, sobie, mi, nam, mnie, ja, my, ty, ci, ten, ta, te, tę, te, tego, tej, tym,
    go, mój, moj,
    moja, moje, mojego, mojej, moją, moja, mojim, nasz, nasza, nasze, naszego, naszej, naszą, nasza, naszym, był, byl, była, byla, było, bylo, są,
    sa, mam, mamy, ma, mieć, miec, znać, znac, zna, znają, znaja, poznać, poznac, pytać, pytac, możesz, mozesz, mógłbyś, moglbys, mogłabyś, moglabys,
    proszę, prosze, dzięki, dzieki, dziękuję, dziekuje,
    hej, cześć, czesc, ok, okej, "no", aha, yyy, więc, wiec, też, tez, także, takze, jeszcze, jeszcze raz, znowu, już, juz, więcej, wiecej, teraz,
    nowy, nowa, nowe, nowego, nowej, nową, nowa, nowym, nowych, aktualny, aktualna, aktualne, obecny, obecna, obecne, dziś, dzis,
    dzisiaj, keepsake, zapisany, zapisana, zapisane, zapamiętany, zapamietany, zapamiętana, zapamietana, zapamiętane, zapamietane, prywatnie,
    bezpiecznie, udostępniać, udostepniac, udostępniaj, udostepniaj, podawać, podawac, mówić, mowic, mów, mow, wszystkie, jakieś, jakies, w domu,
    chcę, chce,
    numer, zmienił, zmienil, zmieniła, zmienila, zmieniłem, zmienilem, zmieniłam, zmienilam, zmienili, zmieniliśmy, zmienilismy, ustawił, ustawil,
    ustawiła, ustawila, ustawiłem, ustawilem, ustawiłam, ustawilam, ustawili, ustawiliśmy, ustawilismy, przepraszam, po prostu, taki, takie, rozbraja, otwiera, wpisuje, szybko, tam, jako]
same:
  wifi: [wlan, internet, internetu, sieć, siec, sieci, sieci wifi, neta]
  rower: [roweru, rowerowy, rowerowa, rowerowe, rowerowego, rowerowej, rowerową, rowerowa, rowerowym, rowerowych]
  zamek: [zamka, kłódka, klodka, kłódki, klodki, kłódkę, klodke, kłódce, klodce, zapięcie, zapiecie, zapięcia, zapiecia]
  alarm: [alarmu, alarmie, alarmowy, alarmowa, alarmowe, alarmowego, alarmowej, alarmową, alarmowa, alarmowym, alarmowych]
