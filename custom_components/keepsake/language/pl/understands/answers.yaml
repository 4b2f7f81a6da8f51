sentences:
  agree:
    - "[no|ależ] (tak|jasne|pewnie|oczywiście|dobrze|dobra|zgoda|ok|okej|okay|owszem|potwierdzam|zatwierdzam|zatwierdź|zgadza się|zgadzam się|w porządku|poproszę|śmiało|dokładnie|chętnie|jak najbardziej|naturalnie|spoko|no ba|jasna sprawa|oczywiście że tak|koniecznie) [tak|że tak|jasne|oczywiście] [proszę|poproszę] [zrób to|zrób tak|śmiało|dawaj|działaj|może być|niech będzie|(zapomnij|zastąp|usuń|skasuj|zatwierdź|zapisz|zapamiętaj|udostępnij|zmień|cofnij) [to|o tym|go|je]] [proszę|dzięki|dziękuję]"
    - "[proszę] (zrób to|zrób tak|dawaj|niech będzie|może być|czemu nie|bardzo proszę|proszę bardzo) [proszę]"
  refuse:
    - "[a|no|albo] [jednak|raczej|lepiej|oj|oczywiście że|jasne że] nie [nie] [trzeba|chcę|teraz|rób tego|zapisuj|usuwaj|zapominaj|zmieniaj|udostępniaj|zostaw [to|tak|oba|obie]|zachowaj (oba|obie|to)] [dzięki|dziękuję]"
    - "[jednak] (anuluj|stop|odrzuć|odrzucam|nieważne|daj spokój|w żadnym (razie|wypadku)|absolutnie nie|nie ma mowy|zostaw [to|tak|oba|obie|jak jest|tak jak jest]|zachowaj (oba|obie)|niech zostanie)"
