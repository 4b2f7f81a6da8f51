spaced: true
bare_letters: "ąa ćc ęe łl ńn óo śs źz żz"
expansions:
  please: "(proszę [cię]|hej|ok|okej|dobra|no|a|i|aha|aha i|jeszcze|słuchaj|weź|keepsake) [proszę|jeszcze|i|to]"
  thanks: "(proszę|dzięki|dziękuję|dobrze|dla mnie)"
  can: "([czy] (możesz|mógłbyś|mogłabyś|może pan|może pani)|proszę)"
signs:
  words: >-
    nie się jest jestem że żeby czy mój moja moje mojej mojego mnie nasz nasze naszej jak gdzie kiedy tylko bardzo dziś dzisiaj jutro
    wczoraj proszę oraz przez jego jej już będzie lubi lubię bierze biorę może mogę między nami nikomu dla też są
    to pin kod w z ze na od po za przy pod bez lub albo więc bo kto który która które jaki jaka jakie ile tego tej tym tych swój mi nam nas ich być był była było
    mamy masz mają muszę musi trzeba chcę chce teraz zawsze nigdy wszystko wszystkich nic coś jeszcze tutaj tak brzmi domu jeden dwa trzy cztery pięć sześć
    siedem osiem dziewięć nowe nowy naszego słowa mów powiedz przypomnij pamiętaj zapisz ustaw włącz wyłącz
  stems: >-
    hasło hasła hasłem haśle szyfr kodu kodem kłódk sejf domofon tajemnic poufn prywatn niespodziank zapamięt zapisuj zapisyw nagrywaj
    uczul alergi chorob choruj cukrzyc ciąży leków lekarstw padaczk nietoleranc karty protokoł bramy furtk drzwi garażu alarmu zamka roweru wózku wegan wegetarian
