sentences:
  share_last:
    - "[<please>] udostępnij (to|to wspomnienie|tę informację) (wszystkim [domownikom]|domownikom|[całej] rodzinie|pozostałym) [w domu] [<thanks>]"
    - "[<please>] podziel się tym (ze wszystkimi|z domownikami|z [całą] rodziną) [w domu] [<thanks>]"
  share:
    - "[<please>] udostępnij (wszystkim [domownikom]|domownikom|[całej] rodzinie|pozostałym) [w domu] [[moje] wspomnienie o|informację o|[to] co (mówiłem|mówiłam) o|[to] że] {text} [<thanks>]"
    - "[<please>] udostępnij [[moje] wspomnienie o|informację o|[to] co (mówiłem|mówiłam) o|[to] że] {text} (wszystkim [domownikom]|domownikom|[całej] rodzinie|pozostałym) [w domu] [<thanks>]"
patterns:
  "off": |
    \bpoza\s+(protokołem|zapisem|nagraniem)\b|\b(włącz|przejdź\s+w|przejdźmy\s+w)\s+tryb\s+incognito\b|\bprzestań\s+(zapisywać|zapamiętywać|notować)\b|\boff[\s-]+the[\s-]+record\b|\bbez\s+(zapisywania|nagrywania|zapamiętywania)\b|\bnie\s+(jest\s+)?do\s+(protokołu|zapisu|zapisywania|zapisania|zapamiętania|notowania)\b
    |\bnie\s+(zapisuj|zapamiętuj|notuj)(cie)?\b(?!\s+(mnie|nas|się|go|jej|ich)\b)
    |\bnie\s+(nagrywaj|rejestruj|zachowuj|przechowuj|pamiętaj)(\W*$|[,.:]|\s+(tego|tej\s+rozmowy|nic|niczego)\b(?!\s+(w|na)\s))|\btego\s+nie\s+(nagrywaj|zachowuj|pamiętaj)\b
    |\bnie\s+(chcę,?\s+żebyś|musisz|wolno\s+ci|trzeba)\s+(to\s+|tego\s+)?(zapisywa|zapamiętywa|zapisa|zapamięta|nagrywa)(ć|ł|ła)\b
    |\b(proszę(\s+tego)?|możesz(\s+tego)?|tego)\s+nie\s+(zapisywać|zapamiętywać|nagrywać|notować)\b|\bnie\s+zapisywać\b
    |\bnie\s+rób\s+(z\s+tego\s+|sobie\s+|o\s+tym\s+|żadn\w+\s+)*notat(ki|ek)\b|\bnie\s+(musisz|trzeba)\s+(tego|o\s+tym)\s+(pamiętać|notować)\b|\btego\s+nie\s+musisz\s+(pamiętać|zapisywać|zapamiętywać|notować)\b
  only_off: |
    ^\W*((ok|okej|dobra|proszę|hej|a|teraz|to|jest|będzie|tego|nic|niczego|już|od|na\s+razie|przez\s+chwilę|słuchaj|porozmawiajmy|pogadajmy|rozmawiamy|mówię|przejdźmy|możemy|pogadać|porozmawiać)\W+)*<off>
    (\W+(teraz|proszę|ok|dobrze|tego|nic|niczego|tej|naszej|rozmowy|co|ci|zaraz|powiem|już|na\s+razie|przez\s+chwilę))*\W*$
  back: |
    ^\W*((ok|okej|dobra|proszę|już|teraz|to)\W+)*((wracamy|wróćmy|wróć|wracam|z\s+powrotem)\s+do\s+(protokołu|zapisywania|zapisu|nagrywania)
    |możesz\s+(już\s+)?(znowu|znów|już)\s+(zapisywać|nagrywać|zapamiętywać)|(już|znowu|znów)\s+możesz\s+(zapisywać|nagrywać)
    |(znowu|znów)\s+zapisuj|zapisuj\s+(znowu|znów|dalej)|wznów\s+zapisywanie|koniec\s+(rozmowy\s+)?poza\s+protokołem|(koniec|wyłącz)\s+trybu?\s+(prywatn\w+|incognito)|możesz\s+(zapisywać|notować)(\s+(dalej|znowu|znów))?)(\W+(teraz|już|proszę))*\W*$
  filler: |
    oj|ojej|ups|och|aha|czekaj|poczekaj|zaczekaj|chwila|właściwie|w\s+sumie|jednak|proszę|sorry|przepraszam|y+|e+|hm+|ok|okej|dobra|hej|a|i|ale|no|nie
    |więc|tylko|dzięki|dziękuję|keepsake|nieważne|wiesz\s+co|lepiej|albo|dobrze|cofam\s+to
  last_words: (tego|to|tamto|tamtego)\s+ostatnie(go)?|(tej\s+|tę\s+)?ostatni(ej|ą|e|ego)\s+(wiadomoś(ci|ć)|zdani(e|a)|rzeczy?)|(to|tego|o\s+tym),?\s+co\s+((ci|właśnie|przed\s+chwilą|teraz)\s+)*(powiedzia|mówi|napisa)(łem|łam)
  # "Nie zapisuj tego" points back as well as ahead, so alone it takes back what was last said.
  take_back: |
    ^\W*(<filler>\W+){0,6}
    ((to|tamto|<last_words>),?\s+(było|miało\s+być)\s+<off>|<last_words>,?\s+(jest\s+)?<off>
      |nie\s+(zapisuj|zapamiętuj|notuj|zachowuj)\s+(jednak\s+)?(tego|tamtego|<last_words>)|(tego|tamtego)\s+(jednak\s+)?nie\s+(zapisuj|zapamiętuj|notuj)
      |cofam\s+(to,?\s+)?co\s+(powiedzia|mówi)(łem|łam)|(wykreśl|wymaż)\s+(to|<last_words>)(\s+z\s+protokołu)?
      |(zapomnij|usuń|skasuj|wymaż|cofnij),?\s+(<last_words>|co\s+((ci|właśnie|teraz|przed\s+chwilą)\s+)*(powiedzia|mówi|napisa)(łem|łam)|że\s+(ci\s+)?to\s+(powiedzia|mówi)(łem|łam)))
    (\W+<filler>){0,4}\W*$
  keep: |
    (?<!\bnie\s)\b(zapamiętaj|pamiętaj|zapisz(?!\s+(mnie|nas|się))|zanotuj|odnotuj|zachowaj|miej\s+(to\s+)?na\s+uwadze|zrób\s+notatkę|(powiedz|przekaż|daj\s+znać)\s+wszystkim)\b
    |\b(możesz|mógłbyś|mogłabyś|proszę)\s+((to|sobie)\s+)*(zapamiętać|zapisać|zanotować|pamiętać)\b|\bżebyś\s+((to|sobie)\s+)*(zapamięta|zapisa|zanotowa|pamięta)ła?\b
    |\bnie\s+zapomnij\b|\b(dodaj|ustaw|wyznacz)\b.{0,60}\bcel(e|ów|u)?\b|^\W*nowy\s+cel\b|\b(nasz|rodzinny|wspólny)\s+(nowy\s+)?cel\b
