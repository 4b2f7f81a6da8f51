# The verb's ending stands for "I" or "we", so nothing need come before it.
verbs: |
  \b(wymieni|zmieni|odnowi|wyczyści|przeczyści|umy|wymy|pozmywa|wypra|upra|wypłuka|wyszorowa|odkurzy|poodkurza|wypolerowa|pozamiata|posprząta
  |opróżni|napełni|uzupełni|dola|spuści|odpowietrzy|odkamieni|rozmrozi|udrożni|przepcha|zdezynfekowa|wywietrzy|obróci
  |podla|nakarmi|nawozi|skosi|wykosi|przyci(ą|ę)|wypieli|zgrabi|przesadzi|posadzi|zasadzi|posia|opryska|naoliwi|nasmarowa|naostrzy|dokręci
  |napompowa|naładowa|przetestowa|sprawdzi|skalibrowa|naprawi|pomalowa|uszczelni|zamontowa|zainstalowa|wyprowadzi|wykąpa|wyczesa|odrobaczy|wyprasowa
  |(wyrzuci|wystawi|wynios)(?=\w+\s(śmieci|kosz|kubł|kubeł))|zrobi(?=\w+\s(pranie|zakupy|przegląd|kopię)))(łem|łam|liśmy|łyśmy)\b
before: '^((ja|my|właśnie|już|wreszcie|w\skońcu|też|także)\s)*$'
after: '^\s(?!(to|go|ją|je|ich)$)(?!(się|sobie|do|na|w|z|u|czy|że)\b)\w'
other_talk: |
  [?,;:.]|\b(i|a|ale|więc|bo|jeśli|kiedy|gdy|albo|żeby|nie|czy|prawda|proszę)\b
  |\b(zdanie|plany?|temat|włosy|zęby|twarz|ręce|ubranie|pracę|maile?|pocztę|wiadomości|godzinę|pogodę)$
  |\b(temperaturę|termostat|głośność|kanał|jasność|kolor|tryb|ustawienia|hasło|kod|nazwę|nazwisko|numer|adres)\b
edges: '^((hej|ok|okej|dobra|no|aha|przy\sokazji)\W+)+|[\s.!]+$'
