# A model speaks of itself as a man, as a woman, or impersonally: "zapisałem", "zapisałam", "zapisano".
claims:
  saved: |
    \b(zapisa|zapamięta|zanotowa|odnotowa|zachowa)(łem|łam|no)\b(?!\s+(\w+\s+(rzeczy|wspomnień|faktów)|(cię|się)\b))
    |\b(zapamiętam|zapiszę|zanotuję|zapamiętuję|zapisuję|będę\s+(o\s+tym\s+)?pamięta(ć|ł|ła))\b(?!,?\s+(co|wszystko|cokolwiek)\b)
    |\b(został\w?|jest|są|mam\s+to)\s+(już\s+|teraz\s+)?(zapisan|zapamiętan|zanotowan)(e|y|a)\b(?!\s+(w\s+(?!(mojej\s+)?pamięci)|na\s))
    |\b(doda|wpisa)(łem|łam|no|ne)\b.{0,40}\bdo\s+((mojej|swojej|moich|swoich)\s+)?(pamięci|notatek|wspomnień)\b
    |\bzaktualizowa(łem|łam)\s+(twoje\s+preferencje|twój\s+profil|(swoją\s+|moją\s+)?pamięć)\b
    |^\W*((ok|okej|dobrze|jasne|gotowe)\W+)?(zapisane|zapamiętane)\b(\W*$|[,:]|\s+w\s+pamięci)
  forgotten: |
    \bzapomnia(łem|łam),?\s+(już|o\s+(tym|tej)|to|że)\b(?!\s+\w+ć\b)|\b(już|o\s+tym)\s+zapomnia(łem|łam)\b|\bzapomnę\s+o\b|\bzapomnian(e|o)\b
    |\b(usun(ąłem|ęłam|ięto|ięte)|(s|wy)kasowa(łem|łam|no|ne)|wymaza(łem|łam|no|ne))\b.{0,60}\b(pamięci|wspomnie\w+|informacj\w+)\b
    |\bjuż\s+(o\s+tym|tego)\s+nie\s+pamiętam\b|\bnie\s+pamiętam\s+już\s+(o\s+tym|tego)\b
    |\b(wspomnieni|informacj)\w+\b.{0,40}\bzostał\w?\s+(usunięt|skasowan|wymazan)\w\b
  created: |
    \b(utworzy(łem|łam)|stworzy(łem|łam)|u(tworzo|stawio)no|(u|na)stawi(łem|łam)|zaplanowa(łem|łam|no)|doda(łem|łam|no)|uruchomi(łem|łam))\b
      .{0,60}\b(automatyzacj\w+|minutnik\w*|timer\w*|budzik\w*|alarm|rutyn\w+|scen(ę|y)|skrypt\w*|cel|wydarzeni\w+|spotkanie|kalendarz\w*|zadanie|list(y|ę|cie))\b(?!.*:(\s|$))
    |\b(automatyzacja|minutnik|timer|budzik|rutyna|scena|skrypt|cel)\b.{0,40}\b(została?|jest\s+(już|teraz))\s+(pomyślnie\s+)?(utworzon|ustawion|nastawion|zaplanowan|dodan|aktywn|gotow)\w\b
    |^\W*((ok|okej|gotowe)\W+)?(automatyzacja|minutnik|budzik|cel)\s+(utworzon|ustawion|nastawion|dodan)\w\b
  reminded: |
    \b(przypomnę|powiadomię|obudzę|ostrzegę)\b(?!,?\s+(sobie|tylko|że)\b)|\bbędę\s+(ci\s+|wam\s+)?przypomina(ć|ł|ła)\b|\bdam\s+(\w+\s+)?znać\b
    |\b(powiem|napiszę)\s+(ci|wam),?\s+(gdy|kiedy|jak\s+tylko|o\s+\d|za\s+\w+\s+(minut|godzin|dni)\w*|jutro|wieczorem)\b
    |\b(wyślę|ustawię|dostaniesz|otrzymasz)\s+((ci|wam)\s+)?(przypomnienie|powiadomienie)\b(?!\s+(od|z)\b)
    |\bprzekażę\b|\bpowiem\s+(mu|jej|im|tacie|mamie|(?-i:[A-Z])\w+)\b
    |\b(ustawi(łem|łam|ono|am)|utworz(yłem|yłam|ono)|zaplanowa(łem|łam|no)|doda(łem|łam|no))\b.{0,40}\bprzypomnieni(e|a)\b
    |\bprzypomnieni(e|a)\b.{0,40}\b(ustawione|utworzone|zaplanowane|dodane|zapisane|aktywne)\b
  operated: |
    \b(włączy|wyłączy|zapali|zgasi|otworzy|zablokowa|odblokowa|przyciemni|rozjaśni|uzbroi|rozbroi|opuści|zasłoni|odsłoni|ściszy)(łem|łam)\b|\bzamkn(ąłem|ęłam)\b
    |\b(ustawi|zwiększy|zmniejszy|obniży|podnios|podwyższy|podkręci|przykręci|skręci|zakręci|odkręci|przełączy|uruchomi|zatrzyma|podgłośni|pogłośni)(łem|łam)\s+(\w+\s+){0,2}(termostat|ogrzewanie|temperaturę|jasność|głośność|światł\w|rolet\w|grzejnik\w*|kaloryfer\w*|klimatyzację|klimę|piec|wodę|zawór|pralkę|zmywarkę|odkurzacz|muzykę|wentylator)\b
    |\bzostał\w?\s+(właśnie\s+|już\s+)?(włączon|wyłączon|zapalon|zgaszon)\w\b(?!\s+(o\s+\d|przez|\w+\s+razy))
    |\b(drzwi|okn\w|bram\w|rolet\w|zamek|garaż|zawór)\b.{0,30}\bzostał\w?\s+(otwart|zamknięt|zablokowan|odblokowan)\w\b(?!\s+(o\s+\d|przez|\w+\s+razy))
    |^\W*((ok|okej|gotowe|jasne|dobrze|już)\W+)*(włączono|wyłączono|zapalono|zgaszono|otwarto|zamknięto|włączam|wyłączam|zapalam|gaszę|podkręcam|przyciemniam|zamykam|otwieram)\b
  changed: |
    \b(zaktualizowa|zmieni|poprawi|skorygowa|naprawi|zmodyfikowa|edytowa|zastąpi|przenios|przełoży|anulowa|odwoła|skasowa|wyczyści|doda|aktywowa|dezaktywowa|wstrzyma|zresetowa|wysła|zarezerwowa|zamówi|oznaczy|zastosowa|nadpisa|załatwi|przesuną|przesunę|usuną|usunę)(łem|łam)\b(?!\s+(zdanie|nic))
    |\b(został\w?|jest\s+już)\s+(już\s+|pomyślnie\s+)?(zaktualizowan|zmienion|poprawion|zastąpion|przeniesion|przesunięt|anulowan|usunięt|dodan|wysłan)\w\b(?!\s+(w\s+\d|przez))
    |^\W*((ok|okej|gotowe|jasne|dobrze|już)\W+)?((pamięć|notatka|wpis|profil|ustawienia|automatyzacja|przypomnienie|lista)\s+)?
      (zaktualizowan|zmienion|poprawion|zastąpion|przesunięt|anulowan|usunięt|dodan|wysłan|załatwion)(o\b|(e|a|y)\W*$)
    |\b(wprowadzi(łem|łam)\s+(\w+\s+)?(zmian|poprawk)\w+|zrobi(łem|łam)\s+to|zaj(ąłem|ęłam)\s+się\s+tym)\b
    |\b(zaktualizuję|poprawię|zmienię)\s+(to|(swoją\s+|moją\s+)?pamięć|notatki)(\s+(teraz|od\s+razu))?\W*$
presents: ':\s*\n\s*\S|:\s*["„“].{40}|\b(wersj\w+|szkic\w*|wiersz\w*|opowiadani\w+|przepis\w*|zwrotk\w+|akapit\w*)\b'
taking_note: |
  ^\W*((ok|okej|dobrze|jasne|dzięki)\W+)?(zanotowane|odnotowane|przyjęte|przyjmuję\s+do\s+wiadomości)\b(\W*$|,)
  |\b(wezmę\s+to\s+pod\s+uwagę|będę\s+(mieć|miała?)\s+to\s+na\s+uwadze|nie\s+zapomnę)\b
nothing_new: '^\W*(dzięki|dziękuję|super|świetnie|dobrze|dobra|ok|okej|(zapamiętaj|pamiętaj|nie\s+zapomnij)(\s+(to|o\s+tym))?)\W*$'
success: |
  ^\W*(gotowe|zrobione|załatwione|ok|okej|jasne|oczywiście|dobrze|proszę\s+bardzo|nie\s+ma\s+(sprawy|problemu)|już\s+się\s+robi)\b
  |\b(jest|są)\s+((teraz|już)\s+\w+|(włączon|wyłączon|otwart|zamknięt)\w\W*$)|\b(pomyślnie|od\s+teraz|(ustawi|zmieni|uruchomi|zatrzyma)(łem|łam))\b
admission: |
  \b(nie\s+(mogę|mog(łem|łam)|udało|potrafię|można|da\s+się|zadziałał\w?|odpowiada|odpowiedział\w?|powiodł\w|zapiszę|(jestem|był(em|am))\s+w\s+stanie)|niestety|wystąpił\s+błąd)\b
denial: |
  \b(nie(?!\s+(martw|przejmuj|ma\s+(sprawy|problemu)|zapomnę|pamiętam\s+już))(?!(?<=o\stym\snie)\s+pamiętam)(?!(?<=już\stego\snie)\s+pamiętam)|nigdy|nic|niczego)\b
  |\b(jak|co|które)\s+(już\s+)?$|^(oto|jeśli|jeżeli|gdy|kiedy)\b|\b(czy|sprawdź|upewnij\s+się)\b
condition: '\b((jeśli|jeżeli|gdy|jak)\s+(tylko\s+|mi\s+|mnie\s+)?(chcesz|zechcesz|powiesz|podasz|poprosisz|wolisz|sobie\s+życzysz)|daj\s+(mi\s+)?znać,?\s+a|czy\s+mam)\b|^(czy|chcesz|powiedz|podaj)\b'
earlier: '\b((?<!godzinę\s)(?<!minut\s)wcześniej|wczoraj|poprzednio|ostatnio|ostatnim\s+razem|w\s+zeszłym\s+\w+|temu)\b'
outcome: '\b(jest|są)\s+(teraz|już)\s+(włączon|wyłączon|zapalon|zgaszon|otwart|zamknięt|zablokowan|odblokowan|ustawion)\w\b|\b(włączam|wyłączam|zapalam|gaszę|otwieram|zamykam)\b|^\W*(\w+\s+){1,4}(włączon|wyłączon|zgaszon|zapalon)\w\W*$'
asking_back: '\b\w{2,}(łeś|łaś)\b|\bskąd\s+(to\s+)?wiesz\b|\bkto\s+(włączył|wyłączył|otworzył|zamknął|ustawił|zapalił|zgasił)\b'
