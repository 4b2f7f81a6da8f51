self: "ja"
lists:
  kin: |
    mam(a|y|ie|ę|usi\w*)|mat(k\w+|ce)|tat\w+|tacie|ojc\w+|ojciec|rodzic\w+|żon\w+|mąż|męż\w+|partner\w*|syn\w*|cór\w+|dzieck\w+|dzieci\w*|brat\w*|siostr\w+|babci\w*|dziad\w+|wnu\w+
    |cio[ct]\w+|wuj\w+|kuzyn\w*|teś[cć]\w*|przyjaci\w+|koleg\w+|koleżan\w+|sąsiad\w*|szef\w*|rodzin\w+|pies|psa|kot\w{0,2}|królik\w*
  others: (nikomu|nikim|nikogo)(\s+(innemu|innym|więcej))?(\s+w\s+domu)?|(moj|nasz)\w+\s+\w+|(?!(mi|nam|mnie|tak|że|o|do|hop|głośno|nic|tego|ale|i|po|już|więcej)\b)\w+
  telling: |
    m[oó]w\w*|powie\w*|powiedz\w*|wspom\w+|zdradz\w+|zdradź|wygad\w+|rozpowiad\w+|powtarz\w+|ujawni\w+|udostępni\w+|przekaz\w+|pokaz\w+|rozgłasz\w+|wypapl\w+|(wy|w)syp\w*\s+(mnie|się)|wyda\w*\s+mnie|(pod)?kabl\w+\s+na|wkop\w*\s+mnie|wygaduj|chlapn\w+|piśnij|skarż\w*
    |wie|wiedz\w+|dowie\w*|dowiedz\w+|usłysz\w+|domyśl\w+|podejrzew\w+|odkry\w+|zobacz\w+|wyda\w*\s+się|pojęcia|sprawa|słowa|słówka
  hidden: |
    (nasz\w*\s+|m[oó]j\w*\s+)?(mał\w+\s+|wielk\w+\s+)?(tajemnic\w+|sekret\w*)|prywatn\w+|poufn\w+|tajn[eay]|osobist\w+|<between_us>
  between_us: ((tylko|tak|wyłącznie)\s+)?(po)?między\s+(nami(\s+mówiąc)?|mną\s+a\s+tobą|tobą\s+a\s+mną)
  glue: |
    i|a|ale|więc|no|ok|okej|proszę|tylko|też|jednak|aha|hej|y+|bo|na\s+razie|jeszcze|dobrze|dobra|dzięki|oczywiście|pamiętaj|błagam|przypadkiem|o\s+tym|tego
  health: |
    zdrow\w+|medyc\w+|lek(i|u|ów|ach|ami|iem)?|lekar\w+|leczeni\w+|leczę|tablet(k\w+|ek|ce)|pigułk\w+|dawk\w+|\d+\s?(mg|mcg)|recept\w*|z?diagnoz\w+|objaw\w*|chor\w+|zaburze\w+|zesp[oó]ł\w*
    |b[oó]l\w{0,3}|kontuzj\w+|uraz\w*|infekcj\w+|zapaleni\w+|wysypk\w+|guz\w{0,3}|rak(a|iem)?|nowotw\w+|chemi[aięo]\w*|biopsj\w+|rezonans\w*|tomografi\w+|usg|rentgen\w*|mammografi\w+|cytologi\w+
    |operacj\w+|zabieg\w*|szpital\w*|klini[kc]\w+|przychodni\w*|doktor\w*|położn\w+|dentyst\w+|stomatolog\w*|\w*terap\w+|psych\w+|badani\w+|wynik\w*|l4|zwolnieni\w+
    |krwi|krew|cholesterol\w*|ciśnieni\w+|nadciśnieni\w+|ciąż\w+|trymestr\w*|poroni\w+|aborcj\w+|in\s+vitro|\w*płodn\w+|okres|miesiączk\w+|menopauz\w+|antykoncep\w+|spodziewam\s+się
    |alergi\w+|uczul\w+|nietoleranc\w+|astm\w+|cukrzyc\w+|padaczk\w+|epilep\w+|celiaki\w+|migren\w*|bezsenno\w+|egzem\w+|łuszczyc\w+|hiv|covid\w*|gryp\w+|udar\w*|zawał\w*|przepuklin\w+|wrzod\w+|hemoroid\w+|hashimoto|borelioz\w+
    |\w*depres\w+|lęk\w*|nerwic\w+|panik\w+|adhd|autyz\w+|ptsd|dwubiegun\w+|dysleksj\w+|demencj\w+|anoreksj\w+|bulimi\w+|samobój\w+|samookalecz\w+|wypaleni\w+|niepełnospraw\w+
    |uzależni\w+|alkoholi\w+|odwyk\w*|trzeźw\w+|aa|palę|paleni\w+|insulin\w+|inhalator\w*|antybiotyk\w*|zastrzyk\w*|szczepi\w+|hormon\w+|aparat\w*\s+słuchow\w+|rozrusznik\w*
    |ważę|wag[aięą]|nadwag\w+|diet\w+|diecie|s?chudn\w+|serc\w+|ner(k\w+|ek)|wątrob\w+|płuc\w*|tarczyc\w+|prostat\w+|jelit\w*|pęcherz\w*|kolan\w+|biodr\w+|kręgosłup\w*|żołąd\w+
    |\w{3,}(olog\w{0,3}|skopi\w|ektomi\w|patia|patię|statyn\w|pril\w?|olol\w?|azol\w?|cylin\w|ksetyn\w|tralin\w|[ae]pam\w?|formin\w)
  money: |
    pieni[ąę]dz\w+|kas[ayę]|gotówk\w+|pensj\w+|wypłat\w+|wynagrodzeni\w+|dochod\w+|zar[ao]b\w+|premi[aięą]|podwyżk\w+|win(ien|na|ny)|wiszę|dług(i|u|ów|ach)?|zadłuż\w+|pożyczk\w+|debet\w*|kredyt\w*|hipote\w+|rat[ayę]|chwilówk\w+|komorni\w+|bank\w*
    |oszczędnoś\w+|z?a?oszczędz\w+|emerytur\w+|za?inwest\w+|inwest\w+|akcj[ei]|krypto\w*|bitcoin\w*|spad(ek|ku)|podat\w+|stać\s+mnie|spłukan\w+|rachunk\w+|czynsz\w*|wyda(ł[ae]m|ję)|finans\w+|koncie|aliment\w+
    |hazard\w*|lotto|zł|złot(e|ych)|euro|dolar\w+|tysi[ąę]c\w*|zwolni\w+|wypowiedzeni\w+|rozmow\w+\s+(o\s+pracę|kwalifikacyjn\w+)|(now\w+|zmieni\w+|szukam|rzuc\w+|strac\w+)\s+prac\w
  intimate: pesel\w*|(numer\w*|nr)\s+(\w+\s+)?(dowodu|paszportu|konta|prawa\s+jazdy)|wyrok\w*|kochan(ek|ka|kę|ki)|rozw[oó]d\w*|rozwie\w+|romans\w*|zdradz\w+|oświadcz\w+|zaręcz\w+|randk\w+|zakocha\w+|gej\w*|lesbij\w+|biseksual\w+|trans|prawni\w+|adwokat\w*|areszt\w+|s?kłama\w+|okłama\w+|rozsta\w+|zerwa\w+|mandat\w*
  occasion: urodziny|imieniny|święta|gwiazdkę|mikołaj(a|ki)|rocznicę|walentynki|dzień\s+(matki|mamy|ojca|taty|dziecka|babci|dziadka|kobiet)|ślub|komunię|osiemnastkę
  activity: |
    w|na|do|z|o|od|już|dziś|dzisiaj|jutro|teraz|zawsze|to|ten|tę|jed\w+|dw\w+|trzy|cztery|pięć|\d+|prysznic|kąpiel|udział|urlop|wolne|kawę|herbatę|mleko|cukier|auto|samochód|rower|klucz\w*|psa|dzieci|lekcje|parasol|autobus|taksówkę
  giftable: naszyjnik\w*|pierścion\w+|kolczyki|bransoletk\w+|wisior\w+|biżuteri\w+|zegar(ek|ka)|perfumy|kwiaty|róże|czekoladki|voucher|bon|bilety|szalik|torebk\w+|konsol\w+|lego|słuchawki
  belonging: |
    w|we|na|do|o|od|z|co|dziś|dzisiaj|jutro|pojutrze|\d+|dw\w+|trzy|cztery|nadzieję|ochotę|zwyczaj|rozmiar|numer|urodziny|imieniny|wolne|urlop|dyżur|samoch[oó]d\w*|auto|rower\w*|hulajnog\w+|telefon\w*|laptop\w*|tablet|komputer\w*|klucz\w*|szafk\w+
    |biurk\w+|karnet\w*|kart[ęy]|abonament\w*|bilet\w*|ogr[oó]d\w*|działk\w+|chomik\w*|kurtk\w+|kub(ek|ki)|parasol\w*|ładowark\w+|spotkani\w+|zajęcia|lekcj\w+|trening\w*|basen|jogę|angielski|mecz|próbę|fryzjera|lot|pociąg|paczk\w+|lat
  past: \w+[aiyeęą]ł[ae]m|\w*(szedłem|szłam|niosłem|niosłam|lazł[ae]m|jadł[ae]m|kradł[ae]m|padł[ae]m|mogł[ae]m)
  chore: |
    (przeni[oe]s|schowa|przestawi|przełoży|położy|odłoży|włoży|postawi|powiesi|zostawi|zmieni|wymieni|naprawi|wyczyści|umy|wypra|podla|opróżni|napełni|uzupełni|dola|zaparkowa|zamontowa|zainstalowa|pomalowa|posadzi|przyci[ąę]|skosi
      |zamkn[ąę]|włączy|wyłączy|naładowa|zresetowa|odkamieni|rozmrozi|wyprowadzi|nakarmi|ugotowa|upiek|spakowa|odda|odebra|wynios|wystawi|posprząta|odkurzy|odpowietrzy|ustawi|odnowi|urodzi|pożyczy(?=ł[ae]m\s+(\w+\s+)?(drabin|wiertar|książ|rower|kosiar|namiot)))ł[ae]m\b
    |(kanał|materiał|oddział|michał|rafał|pawł|hotel|fotel|portfel|model|cel|tunel|panel|stoł|mail|email|styl)em\b
patterns:
  harmless: |
    \bprywatn\w+\s+(drog|szko[lł]|parking|plaż|przedszkol|lekcj|sie[cć]|żłob)\w*|\b(drog|szko[lł]|parking|plaż|przedszkol|teren)\w*\s+(jest\s+)?prywatn\w+
    |\b(sekretn\w+\s+(składnik|przepis)\w*|sekret\s+(dobr|udan)\w+|sekretar\w+)|\bnie\s+(wiem|wiemy|mówi\w*\s+po|mów\s+(mi|nam|tak|do\s+mnie))\b|\bnie\s+zapom(nij|inaj)\b
    |\b(papier\w*|torebk\w+|wstążk\w+)\s+(do|na)\s+(pakowania\s+)?prezent\w+|\b(to\s+)?był\w?\s+prezent\w*\s+od\b|\bpower\s?bank\w*|\btrener\w*\s+osobist\w+|\bdow[oó]d\w*\s+osobist\w+
    |\b(lubi\w*|uwielbia\w*|nienawidz\w+)\s+niespodzian\w+|\bjajk\w+\s+niespodziank\w+|\bw\s+chowanego\b|\b(pies|kot|chomik|królik|żółw)\s+(\w+\s+){0,2}chowa\b
  aside: |
    \b(zachowaj|zatrzymaj|zostaw|trzymaj|zapisz|oznacz|potraktuj|zachować)\s+(to\s+)?((tylko\s+)?dla\s+siebie|(w|jako)\s+<hidden>|<between_us>)(\s+przed\s+<others>)?\b
    |\b(ukryj|ukrywaj)\s+to\s+przed\s+<others>\b
    |\b(nikomu|nic|niczego)\s+((o\s+tym|tego|nic|nikomu)\s+)*nie\s+(mów|mówić|wspominaj|zdradzaj|powtarzaj|pokazuj|udostępniaj|wygadaj)(\s+(o\s+tym|tego))?\b
    |\bnie\s+(mów|mówcie|mówić|wspominaj|zdradzaj|zdradź|powtarzaj|przekazuj|udostępniaj|wygadaj(\s+się)?|rozpowiadaj)
      ((\s+(o\s+tym|tego|nic))*\s+((przy|przed)\s+)?<others>(\s+(ani|i)\s+\w+)?(\s+(o\s+tym|tego))?|(\s+(o\s+tym|tego|nic))+)\b
    |\bnie\s+(wygadaj\s+się|rozpowiadaj)\b
    |\b(niech\s+)?to\s+((ma|musi|powinno)\s+)?((jest|być|zostaje|zostanie|zostać|pozostanie|pozostać|będzie|było)\s+)?((ściśle|bardzo|sprawa)\s+)?(<hidden>|niespodzianka(?!\s+(dla|na))|tylko\s+dla\s+mnie)\b
    |\b(ma|musi)\s+(to\s+)?(być|zostać|pozostać)\s+(tajemnic\w|niespodziank\w|<between_us>)
    |\b(<between_us>|tylko\s+dla\s+mnie|prywatnie|poufnie|w\s+(tajemnicy|sekrecie|zaufaniu)|po\s+cichu|tylko\s+do\s+(mojej|twojej)\s+wiadomości)\b
    |\b((nikomu\s+)?ani\s+(słowa|słówka|mru\s?mru)(\s+(nikomu|o\s+tym))*|buzia\s+na\s+kłódkę|cicho\s+sza|cii+)\b
  unaware: |
    \b(niech\s+|żeby\s+)?nikt\s+((inny|więcej|się|o\s+tym|tego|jeszcze)\s+)*nie\s+((może|powinien|ma|musi)\s+)?((się|o\s+tym|tego)\s+)*(wie|wiedzieć|wiedział|dowie|dowiedzieć|dowiedział)(\s+(się|o\s+tym))*\b
    |\b((m[oó]j\w*)\s+)?\w+\s+((o\s+tym|jeszcze|nic)\s+)*nie\s+((może|mogą|powin\w+|ma|mają)\s+((się|o\s+tym|tego|nic)\s+)*(wiedzieć|dowiedzieć)(\s+(się|o\s+tym))*|(wie|wiedzą)\s+(o\s+tym|jeszcze))\b
    |\b\w+\s+((o\s+tym|jeszcze|nic)\s+)+nie\s+(wie|wiedzą)\b
    |\b(nie\s+chcę|wol(ę|ał\w+)),?\s+(żeby|aby|by)\s+(\w+\s+){1,5}(wiedzia|wiedzie|dowiedzia|dowiedzie)\w+(\s+(się|o\s+tym))*
    |\bniech\s+\w+\s+((się|o\s+tym)\s+)*nie\s+(wie|dowie)\b
  secrecy: |
    \b(sekre[tc]\w*|tajemnic\w*|potajemn\w+|tajn\w+|niespodzian\w+|prywatn\w+|poufn\w+|dyskre\w+|wstyd\w*|krępuj\w+|prezen(t|ty|tu|tem|tów|cie|tach|cik\w*)|upomin(ek|k\w+)
      |ukry\w+|s?chowa\w*\s+(\w+\s+){0,3}(przed|<giftable>|pieniądze|gotówkę|słodycze|alkohol|papierosy)|kryjówk\w+|po\s+kryjomu|ukradkiem|za\s+(\w+\s+)?plecami|język\s+za\s+zębami|dla\s+siebie|tylko\s+(ty|ja|my|tobie)|(moja|osobista)\s+sprawa|sprawa\s+((tylko|wyłącznie)\s+)?(moja|osobista)|ufam\s+ci
      |(jeśli|jak|gdyby)\s+(\w+\s+){1,2}(za|s)?pyta\w*|udawaj|(zanim|dopóki)\s+(\w+\s+){1,3}(dowie|powiem|ogłosimy)|<between_us>|pod\s+choinkę)\b
    |\b(nie|nikt|nikomu|bez)\s+(\w+\s+){0,4}?<telling>\b|\bnie\s+dla\s+(wszystkich|innych|dzieci|rodziny|\w+\s+(oczu|uszu))\b
    |\b(kupi|zamówi|zarezerwowa|kupuj|szykuj|planuj|organizuj|dostanie|zabieram|zabiorę)\w*\b.{0,60}\bna\s+(\w+\s+)?<occasion>\b|\bna\s+(\w+\s+)?<occasion>\s+(\w+\s+){0,2}(kupi|zamówi|zarezerwowa|kupuj|szykuj|planuj|dostanie|zabieram|zabiorę|dam\b)
    |\bdla\s+(\w+\s+){1,2}na\s+(\w+\s+)?<occasion>\b
    |\b(mikołaj|gwiazdor|gwiazdka|aniołek|dzieciątko|zajączek)\s+(\w+\s+)?(przyniesie|ma\s+przynieść)\b|\b(od|na)\s+(świętego\s+)?(mikołaja|gwiazdora|zajączka)\b
    |[🤫🤐🔒]
  instruction: |
    \b(zachowaj|zatrzymaj|oznacz|potraktuj|ukryj|zastrzeż)\s+to\b
    |(^|[,.;:(–—]\s*|\b(ale|i|tylko|proszę)\s+)nie\s+
      (?!(dotykaj|używaj|otwieraj|zamykaj|włączaj|wyłączaj|odłączaj|dawaj|ruszaj|parkuj|zostawiaj|podlewaj|kupuj|wyrzucaj|wrzucaj|naciskaj|siadaj|mieszaj|wkładaj|przejmuj)\b)\w+(aj|uj|ów)\b
  own_news: |
    \b(?!<chore>)<past>\b|\b(zamierzam|planuję|rozważam|żałuję|czuję|boję\s+się|martwię\s+się|odchodzę|rzucam|szukam|spotykam\s+się|myślę\s+o|zastanawiam\s+się|chcę\s+(odejść|rzucić|powiedzieć|zostać|się))\b
    |\bjestem\s+(\w+\s+)?(zakochan|samotn|nieszczęśliw|załaman|w\s+tarapatach)\w*
    |(?<!\bnie\s)\bmam\s+(?!(\w+\s+){0,2}(<belonging>|<kin>)\b)\w
  gift: \b<giftable>\s+(\w+\s+){0,2}dla\s+\w|\b(kupi|zamówi|kupuj)\w+\s+\w+(owi|ie|i|y|ce)\s+(\w+\s+)?<giftable>\b
  # A verb's ending stands for "I". Without its accent that of the present is also "he" or "she", so those verbs are listed.
  first_person: |
    \b(ja|mnie|mi|mną|mój|moj\w+|moi\w*|jestem|mam|będę|biorę|muszę|mogę|chodzę|idę|leczę|cierpię|ważę|palę|wiszę|płacę|noszę|robię|czuję|zarabiam|spłacam|zażywam|zaczynam|czekam|szukam|rzucam|odkładam|oszczędzam|spodziewam|rozwodzę|oświadczam|oświadczę|rozstaję|zdradzam|<past>)\b
    |^\W*((ale|że|nie|od\s+\w+)\s+)*(choruję|przyjmuję|dostaję|stosuję|potrzebuję|inwestuję|wydaję)\b
  someone_else: |
    \b(mój|moj\w+|moi\w*)\s+(\w+\s+)?<kin>\b|\b(myślę|słyszał[ae]m|chcę,?\s+żebyś)\b|\b(powiedz|przypomnij|pokaż|daj|podaj)\s+mi\b|\bdla\s+mnie\b
  own_matter: \b(<health>|<money>|<intimate>)\b|[£$€]\s?\d
  own_state: |
    \b(biorę|zażywam|ja\s+(bierze|zażywa|przyjmuje)|(zacz[ąę]|przesta)ł[ae]m\s+brać|odstawił[ae]m)\s+(?!<activity>\b|_)[a-z]
    |\b(cierpię|choruję|leczę\s+się|ja\s+(cierpi|choruje))\s+na\b|\bbol[ią]\s+mnie\b|\bmnie\s+bol[ią]\b|\bm[oó]j\w*\s+(plecy|wzrok|słuch|skóra|ząb|zęby|wizyta|wyniki|konto|saldo)\b
    |\b(kupi|zamówi|zarezerwowa)ł[ae]m\s+(\w+owi|<kin>|mu|jej|(?-i:[A-Z])\w+)\b|\b(kupi|zamówi|zarezerwowa)ł[ae]m\b.{0,50}\bdla\s+\w|\b(jesteśmy\s+winni|mamy\s+dług\w?)\b
  pointing_back: ^(\W*\w+\b){0,8}?\W*\b(to|tego|tym|tamto)\b|^\W*(\w+\W+){0,4}\w*$
  last_aside: |
    (^\W{0,6}|[\s,.;:!(–—-]{1,6})(<glue>\b[\s,]*){0,4}(<aside>|<unaware>)([\s,]+<glue>\b){0,4}\W*$|\s?[,.;(]\s?(prywatne|tajemnica|sekret|poufne)\)?$
  first_aside: |
    ^\W*(<glue>\b[\s,]*){0,4}<aside>([\s,]+<glue>\b){0,3}(\s*[,.;:–—]\s*(że\s+)?|(?<=ale)\s+|\s+że\s+|\s+(?=(ja|mam|jestem|mój|moj\w+|<past>)\b))
  inner_aside: \s?[,(–—]\s?(<glue>\s+){0,2}<aside>\s*[,)–—]\s*
