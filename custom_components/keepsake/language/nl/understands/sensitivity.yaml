self: "ik"
lists:
  kin: |
    mama?|moeder|papa?|vader|ouders|vrouw|man|partner|zoon(tje|s)?|dochter(tje|s)?|kind(eren)?|kids|baby|jongens|meiden|broer(tje|s)?|zus(je|sen)?|oma|opa|groot\w+|schoon(moeder|vader|ouders|zus)
    |klein(kind|zoon|dochter)\w*|tante|oom|nonkel|neef(je)?|nicht(je)?|vriend\w*|buur\w+|buren|baas|gezin|familie|hond|kat|poes|konijn|paard
  others: |
    iemand(\s+anders)?|iedereen|anderen|de\s+rest(\s+van\s+\w+\s+\w+)?|(de|het|mijn|onze)\s+\w+|(?!(me|mij|ons|ik|het|dat|dit|de|mijn|een|je|niet|wat|hoe)\b)\w+
  it: het|dit|dat|'?t
  soft: (maar|nog|even|alsjeblieft|alstublieft|aub|vooral|zeker|liever|echt|ook|wel|absoluut|voorlopig|graag)\s+
  negation: niet|nooit|niemand|niets|niks|geen|zonder
  telling: |
    (door|verder\s?)?vertel\w*|zeg|zeggen|gezegd|zei|noem\w*|deel|delen|gedeeld|verklap\w*|onthul\w*|verra(ad|den)|doorgeven|rondbazuin\w*|bespre\w+|roddel\w*|we(et|ten)|wist
    |(er)?achter\s?kom\w*|hoort|horen|ontdek\w*|vermoed\w*|merk(t|en)|doorheb\w*|doorheeft|op\s+de\s+hoogte|uitlek\w*|praat|praten|idee|woord|openbaar|bekend|aangaa[nt]
  hidden: |
    (een\s+|ons\s+|mijn\s+)?(klein\s+|groot\s+|kleine\s+)?geheim(pje)?|prive|vertrouwelijk|persoonlijk|stil|verborgen|onder\s+de\s+pet|binnenskamers|voor\s+(je|jezelf|u|uzelf|jou|onszelf)|<between_us>
  between_us: |
    ((even|alleen|strikt)\s+)?((tussen|onder)\s+ons(\s+(twee(tjes|en)?|gezegd(\s+en\s+gezwegen)?))?|tussen\s+(jou|u)\s+en\s+mij|tussen\s+mij\s+en\s+jou)
  glue: |
    en|maar|dus|oh?|oke?|alsjeblieft|alstublieft|aub|graag|ook|even|eigenlijk|wacht|he|hey|eh+m*|nou|nee|ja|nog|nu|hoor|bedankt|dank\s*je(\s*wel)?|natuurlijk|sorry|trouwens|voorlopig|wil\s+je|kun\s+je|want|erover|hierover|daarover
  health: |
    gezondheid\w*|medisch\w*|medicijn\w*|medicatie|medicament\w*|\w*pil(len|letjes?)?|\w*tabletten|dosis|dosering|\d+\s?(mg|mcg)|voorgeschreven|voorschrift|diagnos\w+|gediagnos\w+|sympto\w+|\w*ziekte|\w*stoornis|\w*syndroom|\w*aandoening
    |ziek|misselijk|duizelig|\w*pijn\w*|last\s+van|\w*klachten|blessure|geblesseerd|\w*ontsteking|\w*infectie|uitslag\w*|knobbel\w*|tumor|\w*kanker|chemo\w*|bestraling|biop\w+|scan|mri|echo|rontgen\w*|mammogra\w+|uitstrijkje
    |\w*operatie|geopereerd|chirurg|ziekenhuis\w*|kliniek|dokter\w*|\w*arts|(huis|tand)arts\w+|verple\w+|verloskundige|vroedvrouw|specialist|fysio\w*|kinesi\w+|\w*therap\w+|psych\w+|ggz|\w{2,}oloog
    |\w+chirurg|internist|dietist\w*|logopedi\w+|osteopaat|chiropractor|orthope\w+|mondhygienist\w*|poli(kliniek)?|spoed(dienst|eisende)?|ggd|ziektewet|ziekenkas|mutualiteit|afgekeurd|arbeidsongeschikt|chlamydia|drugs|blow\w*
    |bloed\w*|cholesterol|zwanger\w*|in\s+verwachting|miskraam|abortus|ivf|\w*vruchtba\w+|ongesteld|menstru\w+|de\s+overgang|menopauze|anticonceptie|spiraaltje
    |\w*allergi\w+|\w*intoleran\w+|astma\w*|\w*diabe\w+|epilep\w+|coeliakie|migraine|slapeloos\w*|eczeem|artrose|reuma|hiv|soa|herpes|corona|covid|griep|beroerte|hernia|maagzweer|aambeien
    |\w*depress\w+|angst\w*|paniek\w*|adhd|add|autis\w+|ocd|ptss|pds|bipolair|dysle\w+|dementie|anorexia|boulimia|suicid\w+|zelfmoord\w*|burn-?out|overspannen|handicap|beperking
    |\w*versla(afd|ving)|alcoholist|afkick\w*|terugval|rook|roken|vape\w*|insuline|inhalator|puffer|epi-?pen|antibiotic\w+|injectie\w*|vaccin\w*|hormo\w+|(ge)?hoorapparaat|pacemaker|bloedverdunners?
    |weeg|\w*gewicht|afgevallen|dieet|bmi|hart|hart(aanval|falen|ritme\w*|proble\w+)|nier(en|stenen)?|lever|long(en)?|schildklier|prostaat|darm\w*|blaas|knie|heup|pols|schouder|maag|incontinen\w+
    |\w{3,}(itis|ectomie|oscopie|opathie|algie|apneu|statine|pril|olol|azol|cilline|oxetine|traline|[aeo]pam|formine|tensie)
  money: |
    \w*geld|salaris\w*|loon\w*|inkomen|verdien\w*|betaal\w*|betalen|bonus|opslag|\w*schuld(en|ig)?|\w*lening(en)?|rood\s+(sta|staan)|sta\s+(\w+\s+)?rood|hypotheek\w*|\w*achterstand|krediet\w*|bank(rekening|saldo)|saldo|deurwaarder|incasso\w*
    |spaar\w*|gespaard|pensioen\w*|beleg(d|gen|ging\w*)|aandelen|crypto\w*|bitcoin|erfenis|geerfd|belasting\w*|uitkering|toeslag\w*|blut|failliet|rekening(en)?|huur|uitgegeven|financ\w+|boete
    |bijstand|ww|uwv|ocmw|schuld(hulp|saner)\w*|bewind\w*|alimentatie|roodstand|leefloon|opgezegd|gok\w*|vergokt|loterij|euro|\d+k|ontsla\w+|sollicit\w+|gesolliciteerd|(nieuwe|mijn|andere)\s+baan
  intimate: \w*scheiding|scheiden|affaire|vreemd\s?(ge)?ga\w*|\w*aanzoek|ten\s+huwelijk|verlov\w+|date|daten|verliefd|homo\w*|lesbisch|biseksueel|trans(gender)?|advocaat|gearresteerd|opgepakt|gelogen|bedrogen|uit\s?maken|minna(ar|res)|tinder|strafblad|taakstraf|rechtszaak|uit\s+de\s+kast\s+(ge)?kom\w+|uit\s+elkaar
  occasion: verjaardag|kerst(mis)?|sinterklaas|pakjesavond|trouwdag|jubileum|valentijn\w*|moederdag|vaderdag|bruiloft|communie|diploma\w*|suikerfeest
  activity: |
    de|het|een|mijn|onze|je|dit|dat|die|geen|wat|nog|al|net|ook|altijd|meestal|graag|liever|vandaag|morgen|gisteren|om|op|in|elke|iedere|twee|drie|vier|vijf|\d+|zin|trek|honger|dorst|tijd|vrij|vakantie|dienst|\w*dienst
    |lunch|ontbijt|koffie|thee|melk|suiker|werk|school|yoga|pilates|piano|gitaar|voetbal\w*|tennis|hockey|zwem\w+|koor|\w*les(sen)?|vergadering|training|bezoek|gasten|kinderen|\w+dags?|\w*sleutels?|\w*maat|bus|trein
  giftable: |
    ketting|ring|oorbellen|armband|hanger|sieraad|sieraden|horloge|parfum|luchtje|bloemen|rozen|bonbons|pralines|\w*bon|kaartjes|tickets|sjaal|handtas|spelcomputer|lego|koptelefoon
  belonging: |
    \w*(auto|fiets|scooter|telefoon|laptop|tablet|computer|camera|sleutel|kluisje|bureau|kantoor|pas|vergunning|rijbewijs|kaart|abonnement|tuin|schuur|huisdier|hamster
    |jas|tas|mok|paraplu|lader|vergadering|les|dienst|wedstrijd|repetitie|vlucht|trein|reis|pakket|pakketje|vrije\s+dag|koffie|thee|voorkeur|hekel)
  irregular: gebroken|verloren|gewonnen|gestolen|gelogen|vergeten|verteld|verkocht|ontmoet|ontslagen|gezoend|gekust|kwijtgeraakt|verprutst|verknald
  chore: |
    verplaatst|verlegd|vervangen|verwisseld|verschoond|gerepareerd|schoongemaakt|gepoetst|gewassen|water\s?gegeven|geleegd|(bij)?gevuld|geparkeerd|opgeborgen|(neer)?gelegd|\w*gezet|\w*gehangen|geinstalleerd|geverfd|geplant|gesnoeid
    |gemaaid|opgeladen|ontkalkt|ontdooid|uitgelaten|gevoerd|gekookt|gebakken|(in|uit)gepakt|teruggebracht|opgehaald|opgeruimd|ontlucht|gebruikt|verlengd|verzet|gestofzuigd|gedweild|geboren|gewend|gecontroleerd|getest|gestopt\s+in
  # A participle that is no chore.
  deed: |
    (?=[a-z]{0,6}ge|ver|ont)(?<!water\s)(?!(<chore>|uitgeleend|gerecht|getrouwd|gezond|gezicht|gedicht|geluid|gebied|gezinnen|genoten)\b)
    ((aan|af|op|uit|in|weg|om|door|over|kapot|vreemd)?ge[a-z]{2,}(t|d|en|aan)|<irregular>)\b
patterns:
  harmless: |
    \bprive[\s-]?(weg|terrein|school|parkeer\w+|strand|tuin|les(sen)?|leraar|netwerk)\b|\bprivacy[\s-]?(folie|scherm|glas)\b|\bgeheime?\s+(ingredient|recept|van)\b
    |\b(ik|we)\s+we(et|ten)\s+(het\s+)?niet\b|\bweet\s+ik\s+niet\b|\bcadeau(papier|lint|winkel)\b|\bwas\s+een\s+(\w+\s+)?(cadeau|kado)(tje)?\s+van\b|\bvergeet\s+niet\b|\bniet\s+vergeten\b
    |\bgeen\s+verrassing(en)?\b|\bvan\s+verrassingen\b|\bverstoppertje\b|\b(hond|kat|poes|hamster|konijn|schildpad)\s+(\w+\s+){0,2}verstopt\b|\b(afvoer|wc|toilet|gootsteen|filter|putje|neus)\s+(\w+\s+){0,3}verstopt\b
    |\b(tussen|onder)\s+ons\s+(huis|bed|dak|balkon|appartement|terras|raam|bureau|aanrecht|tuinhuis)\b|\btussen\s+ons\s+(\w+\s+)?en\s+(de|het)\b|\b(buren|buur(man|vrouw)|mensen|appartement|flat|verdieping)\s+onder\s+ons\b
    |^(zet|doe|speel|dim)\s+(de|het|alle|wat)\s+(\w+\s+){1,3}(alleen|enkel)\s+voor\s+mij(\s+(aan|uit|af|op|zachter|harder))?\W*$|\b(woont|wonen)\s+onder\s+ons\b|\bonder\s+ons\s+(woont|wonen)\b|\brekening\s+mee\b|\bstil\s+in\b|\b(me|mij)\s+niet\s+(te\s+)?vertellen\b
  aside: |
    \b(houd?|houden|maak|markeer|behandel|bewaar|sla|laat)\s+(we\s+|je\s+)?<it>\s+<soft>{0,3}((als|strikt|helemaal)\s+)?<hidden>(\s+(op|blijven|houden))?(\s+voor\s+<others>)?\b
    |\b((kun|kan|wil)\s+je\s+)?(<it>\s+)?<soft>{0,3}(geheim|prive|stil|voor\s+(je|jezelf|u)|onder\s+de\s+pet|<between_us>)\s?(te\s+)?houden\b|\b(houd?\s+je\s+mond|mondje\s+dicht|zwijg\s+(erover|hierover|daarover))\b
    |\b(zeg|vertel|verklap|meld|noem|deel)\s+((<it>|hier|er|daar)\s+)?<soft>{0,3}((niet|nooit)\s+(door(\s+aan\s+<others>)?|verder|(tegen|aan|met)\s+<others>(\s+(of|en)\s+<others>)?)|((tegen|aan|met)\s+)?niemand(\s+(iets|wat))?(\s+(over|van))?
      |(niets|niks|geen\s+woord)(\s+(over|van))?(\s+(tegen|aan)\s+<others>)?)\b
    |\b(zeg|vertel|verklap)\s+(<it>\s+)?((tegen|aan)\s+)?<others>\s+(<it>\s+)?<soft>{0,2}(niet|niets|niks)\b|\b(vertel|verklap|deel)\s+<it>\s+<soft>{0,2}niet\b
    |\b((<it>\s+(mag|moet)\s+je|je\s+(mag|moet)\s+<it>)\s+)?<soft>{0,2}((niet|niets|niks|nooit)\s+((tegen|aan|met)\s+<others>\s+(te\s+)?(zeggen|vertellen|verklappen|delen)|(door\s?vertellen|verder\s?vertellen|verklappen|vertellen|(zeggen|delen)(?=\s+(tegen|aan|met)\b))(\s+(tegen|aan|met)\s+<others>)?)
      |((tegen|aan|met)\s+)?niemand\s+(iets\s+|wat\s+)?(te\s+)?(zeggen|(door)?vertellen|delen))\b
    |\blaat\s+(<it>\s+)?(<others>\s+(<it>\s+)?(niet|niets|niks)|niemand(\s+<it>)?)\s+(weten|merken|horen|zien)\b
    |\b<it>\s+(is|blijft|moet)\s+<soft>{0,2}((strikt|heel|erg)\s+)?((?!stil|verborgen|voor\s+j)<hidden>|een\s+verrassing(?!\s+voor)|(alleen|enkel)\s+voor\s+mij)(\s+blijven)?\b
    |(?<!\bis\s)(?<!\bzijn\s)\b(<between_us>|(alleen|enkel)\s+voor\s+mij|in\s+(vertrouwen|het\s+geheim)|vertrouwelijk)\b
    |\b(geen\s+woord\s+(hierover|erover|tegen\s+<others>)|tegen\s+niemand|ons\s+(kleine\s+)?geheim(pje)?|s{2,}t+)\b
  unaware: |
    \bniemand(\s+anders)?\s+((mag|moet|hoeft)\s+((<it>|er|hier|daar|iets|van)\s+){0,3}(te\s+)?(weten|horen|(er)?achter\s?(te\s+)?komen)|weet\s+(<it>|ervan|hiervan))\b
    |\b((mijn|de)\s+)?\w+\s+(mag|mogen|moet|moeten|hoeft|hoeven)\s+((<it>|er|hier|daar|nog|\w+)\s+){0,3}(niet|niets|niks|nooit)\s+(van\s+)?(te\s+)?(weten|horen|merken|(er)?achter\s?(te\s+)?komen)\b
    |\b(<it>\s+)?(mag|hoeft|moet)\s+niemand\s+(anders\s+)?(te\s+)?(weten|horen)\b|\b(niet|niemand(\s+<it>)?)\s+(mag|mogen|hoeft\s+te)\s+weten\b
    |\b((mijn|de)\s+)?\w+\s+we(et|ten)\s+(<it>|er|hier|daar|ervan|hiervan)\s+(nog\s+)?(niet|niets|niks)(\s+van)?\b|\b((mijn|de)\s+)?\w+\s+we(et|ten)\s+(nog\s+)?(van\s+(niets|niks)|nergens\s+van)\b
    |\bik\s+(wil|heb\s+liever)\s+niet\s+dat\s+(\w+\s+){1,4}(weet|weten|hoort|horen|(er)?achter\s?kom(t|en))\b|\bgaat\s+(niemand\s+(iets|wat)|\w+\s+(niets|niks))\s+aan\b
  secrecy: |
    \b(geheim\w*|stiekem\w*|\w*verrassing\w*|verrassen|surprise\w*|prive\w*|privacy|vertrouwelijk\w*|in\s+vertrouwen|discre(et|tie)|schaam\w*|genant|\w*(cadeau|kado|geschenk)\w*
      |bsn|burgerservicenummer|sofinummer|rijksregisternummer|(paspoort|rijbewijs)nummer|nummer\s+van\s+(mijn|m'n)\s+(paspoort|rijbewijs|id\w*)|lootje|verstop\w*|verberg\w*|verborgen|verzwijg\w*|zwijg\w*|spoilers?|incognito|onder\s+de\s+(pet|radar)|achter\s+\S+\s+rug|binnenskamers|voor\s+(jezelf|mezelf|onszelf)|jij\s+en\s+ik
      |(alleen|enkel)\s+(jij|ik|wij)|mijn\s+zaak|ik\s+vertrouw\s+(je|jou)|als\s+(\w+\s+){1,3}(ernaar\s+)?vraagt|doe\s+alsof|blijft\s+hier|(is|nogal|best|erg)\s+(persoonlijk|gevoelig)(?!\s+voor)|<between_us>)\b
    |\b<negation>\s+([\w']+\s+){0,6}?<telling>\b|\b(vertel|zeg|verklap|weet|weten)\s+([\w']+\s+){0,5}?<negation>\b
    |\bniet\s+(bedoeld\s+)?voor\s+(de\s+(anderen|rest|familie)|het\s+gezin|iedereen|anderen|\S+\s+(ogen|oren))\b
    |\bvoor\s+(\S+\s+){1,3}<occasion>\b|\bvoor\s+<occasion>\b.{0,60}\b(gekocht|besteld|geboekt)\b|\b(gekocht|besteld|geboekt|koop|krijgt)\b.{0,60}\b(voor|met)\s+<occasion>\b
    |[🤫🤐🔒]
  instruction: |
    (^|[,.;:(–—]\s*|\b(maar|en|dus)\s+)(houd?|markeer|behandel)\s+(dit|dat|het\s+(maar|even|voor|bij))\b|\blaat\s+\w+\s+(er|hier)\s?buiten\b
  own_news: |
    \b(ik\s+(heb|ben|had)|(heb|ben)\s+ik)\s+(\S+\s+){0,12}?<deed>
    |\bik\s+(\S+\s+){0,12}?(<deed>\s+(heb|ben)\b|(heb|ben)\s+<deed>)
    |\bik\b.{0,40}\b(van\s+plan|overweeg|denk\s+erover|voel\s+me|spijt|verliefd|bang|eenzaam|ongelukkig|in\s+de\s+problemen|ga\s+(stoppen|weg|verhuizen)|wil\s+(weg|stoppen))\b
    |\bik\s+heb\s+een(?!(\s+[\w-]+){0,3}\s+(<belonging>|<kin>)\b)\b|\bik\s+een(?!(\s+[\w-]+){0,3}\s+(<belonging>|<kin>)\b)(\s+[\w-]+){1,4}\s+heb\b
  gift: \b<giftable>\s+(\w+\s+){0,2}voor\s+(?!(de|het|een|dit|dat|volgende|\w+dag|vanavond|morgen)\b)[a-z]|\bvoor\s+(?!(de|het|een|\w+dag|morgen)\b)(\w+\s+){1,3}<giftable>\s+(\w+\s+)?(gekocht|besteld)\b
  first_person: \b(ik|me|mij|mijn|m'?n|mezelf|mijzelf)\b
  someone_else: |
    \b(mijn|m'n|ik'?s)\s+(\w+\s+)?<kin>\b|\bik\s+(denk|hoorde|geloof)\b|\bik\s+wil\s+(graag\s+)?dat\s+je\b|\b(voor|vertel|herinner|toon|geef)\s+(me|mij)\b
  own_matter: \b(<health>|<money>|<intimate>)\b|[£$€]\s?\d
  own_state: |
    \bik\s+(heb|heeft|had|neem|neemt|gebruik|gebruikt)\s+(?!<activity>\b|_)[a-z]|\bik\s+(?!<activity>\b|_)\w+\s+(heb|heeft|neem|gebruik)\W*$
    |\bik\b.{0,50}\b(slikt?|lijdt?|spuit)\b|\b(slik|lijd)\s+ik\b|\bik\s+(zit|ben)\s+aan\s+de\s+(?!(telefoon|beurt|koffie|thee)\b)
    |\bmijn\s+(rug|nek|borst|been|voet|arm|oog|ogen|gehoor|huid|tand|tanden|kies|afspraak|uitslag|rekening|saldo)\b
    |\bik\b.{0,60}\bvoor\s+(_|hem\b|haar\b|<kin>\b|(?-i:[A-Z])).{0,50}\b(gekocht|besteld|geboekt)\b|\bik\b.{0,60}\b(gekocht|besteld|geboekt)\s+(heb\s+)?voor\s+(_|hem\b|haar\b|<kin>\b|(?-i:[A-Z]))
    |\b(we|wij)\b.{0,40}\b(schulden|schuldig)\b
  pointing_back: ^(\W*\w+\b){0,8}?\W*\b(dat|dit|hier(over|van)|daar(over|van)|erover|wat\s+ik|het\s+(is|blijft|niet|maar))\b|^\W*(\w+\W+){0,5}\w*$
  last_aside: |
    (^\W{0,6}|[\s,.;:!(–—-]{1,6})(<glue>\b[\s,]*){0,4}(<aside>|<unaware>)([\s,]+<glue>\b){0,4}\W*$|\s?[,.;(]\s?(prive|geheim|vertrouwelijk)\)?$
  first_aside: |
    ^\W*(<glue>\b[\s,]*){0,4}<aside>([\s,]+<glue>\b){0,3}(\W+(dat\s+)?(?=(ik|we|wij|mijn|onze|de|het)\b)|\s*[,.;:–—]\s*(dat\s+)?|(?<=maar)\s+|\s+dat\s+)
  inner_aside: \s?[,(–—]\s?(<glue>\s+){0,2}<aside>\s*[,)–—]\s*
