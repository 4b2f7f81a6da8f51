follow_up: '^(a|i|ale|co\s+z)\b|\b(on|ona|ono|oni|one|go|jego|jej|ją|je|mu|ich|im|nim|niej|niego|nich|tam|tego|tym)\b|\bskąd\s+(to\s+)?wiesz\b'
activities: [pić, jeść, grać, oglądać, słuchać]
light_words: >-
  lubię lubi lubimy kocham kocha uwielbiam uwielbia wolę woli przepadam przepada fan fanką ulubiony ulubiona ulubione nienawidzę nienawidzi znoszę znosi
  cierpię nigdy zawsze zwykle zazwyczaj już właściwie naprawdę dość użytkownik użytkowniczka domownik chcę chce stopni stopnie dzięki dziękuję super fajnie bardzo
favourite: [ulubiony, ulubiona, ulubione, ulubionego, ulubionej, ulubioną, ulubionym, ulubionych]
patterns:
  one_off: |
    \b(dziś|dzisiaj|jutro|tym\s+razem|ten\s+jeden\s+raz|tylko\s+(raz|teraz)|w\s+ten\s+weekend|tej\s+nocy|na\s+razie|w\s+tej\s+chwili|akurat|wyjątkowo
    |mam\s+ochotę|chcę\b.{0,40}\bteraz|teraz\s+chcę|na\s+(chwilę|moment|godzinę)|dla\s+odmiany|przez\s+(chwilę|godzinę|najbliższ\w+))\b
  lasting: '\b(zawsze|nigdy|zwykle|zazwyczaj|codziennie|każd\w+|ilekroć|generalnie|ogólnie|na\s+ogół|z\s+reguły|od\s+(teraz|dziś|dzisiaj|jutra)|okazało\s+się|uczul\w+|alergi\w+)\b'
  order: '^(proszę,?\s+)?(zrób|ustaw|włącz|wyłącz|napisz|pokaż|daj|podaj|puść|zagraj|odtwórz)\b'
  standing: '^\W*(proszę,?\s+)?(zawsze|nigdy|od\s+(teraz|dziś|dzisiaj)|na\s+przyszłość)\b'
  aside: |
    \b(?:bo|ponieważ|gdyż|skoro|(?:czy\s+)?(?:wiesz|wiedział(?:eś|aś)|(?:mówi|wspomina)(?:łem|łam)(?:\s+ci)?),?\s+że)
    \s+((?:nie\s+)?(?:ja|my|mój|moj\w+|nasz\w*|\w+(?:am|em|ę|my))\b[^?!,]*)
  not_asked: '^(co\s+(tydzień|dzień|rano|wieczór|roku?|miesiąc|drug\w+|dwa|do|poniedziałek|wtorek|środę|czwartek|piątek|sobotę|niedzielę)|jak\s+(zwykle|zawsze|dla\s+mnie)|(kiedy|jak|gdy)\b[^?]*,\s*to)\b[^?]*$'
  stating: '\b(lubię|lubimy|kocham|uwielbiam|uwielbiamy|wolę|wolimy|nienawidzę|nie\s+(znoszę|cierpię)|śpię|śpimy)\b'
  supposing: '\b(gdyby\w*|a\s+(co\s+)?jeśli|wyobraź\s+sobie|załóżmy|przypuśćmy|udawaj(my)?|hipotetycznie|teoretycznie|żartuję|żartowa(łem|łam)|chcia(łbym|łabym)\s+(być|mieć))\b'
  qualifier: '\b(kiedyś|dawniej|chyba|podobno|prawdopodobnie|być\s+może|wydaje|podejrzewam|żon(a|y|ie|ę|ą)|mąż|męż\w+|partner\w*|matk\w+|ojc\w+|ojciec|syn\w{0,3}|cór\w+|mam(a|ie|ę)|tat(a|y|ę)|tacie|siostr\w+|brat\w{0,3}|dzieck\w+|dzieci|babci\w?|dziad\w+|cioci\w?|wuj\w+|przyjaci\w+|koleg\w+|koleżan\w+|chłopak\w*|dziewczyn\w+|sąsiad\w*|szef\w*|pies|psa|kot\w{0,2})\b'
  personal: '\b(ja|mnie|mi|mną|mój|moj\w+|moi\w*|jestem|mam|jem|\w+ę|\w{3,}am|\w{2,}łem|lubie|wole)\b'
  negation: '\b(nie|nigdy|żadn\w+|bez|brak|nienawidz\w+|unika\w*|(przesta|rzuci|odstawi|zrezygnowa|wyleczy)(ł|l)\w*|wyr[oó]s(ł|l)\w*|nie\w{3,}(on|an|ąc)[yaei]|nie(prawda|aktualn\w+|czynn\w+)|zakaz\w*)\b'
  asking: |
    ^\W*((a|i|ale|no|hej|ok|okej|proszę|to)\W+)*((o|w|z|ze|na|do|od|u|za|po|dla)\s+)?
    (czy|kto|kogo|komu|kim|co|czego|czemu|czym|kiedy|gdzie|dokąd|skąd|dlaczego|jak|jak(i|a|ie|ą|iej|im|ich|iego)|któr\w+|czyj\w*|ile|ilu|powiedz\s+mi|wiesz|pamiętasz|możesz)\b
  long_question: '(\S+\s+){12}'
  courtesy: |
    ^\W*((tak|no|nie|ok|okej|jasne|pewnie|dobrze|dobra|w\s+porządku|super|świetnie|fajnie|spoko|idealnie|dzięki|dziękuję|bardzo|wielkie|proszę|poproszę|cześć|hej|witaj|dzień\s+dobry|dobry\s+wieczór
    |dobranoc|pa|do\s+widzenia|na\s+razie|hm+|y+|aha|och|oj|a|i|więc|przepraszam|nieważne|ma\s+za\s+co|rozumiem|zrób\s+to|może|teraz|to\s+wszystko|zgadza\s+się|keepsake)\b\W*)*$
  imperative: '^\W*((ok|okej|hej|teraz|a|i|no|weź|proszę)\W+)*(zrób|ustaw|nastaw|włącz|wyłącz|zapal|zgaś|zmień|przesuń|napisz|pokaż|daj|podaj|puść|zagraj|odtwórz|otwórz|zamknij|uruchom|zatrzymaj|dodaj|usuń|znajdź|przypomnij|wyślij|zadzwoń|anuluj|przyciemnij|ścisz|powiedz|opowiedz|zaproponuj|zaplanuj|zamów|zarezerwuj|pomóż|wymień|nie\s+\w+(aj|uj|ij|yj)(?!,?\s+(mi|nam|że)\b))\b'
