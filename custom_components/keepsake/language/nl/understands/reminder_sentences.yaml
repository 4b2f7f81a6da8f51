keywords: [herinner, remind, denk, onthoud, vergeet, vergeten, zeg, vertel, weten, meld, waarschuw, seintje, bericht, boodschap, geef, doorgeven, snooze, sluimer, klaar, gedaan, gebeurd, annuleer, verzet, verplaats, verschuif, vervroeg, verander, maak, stel, laat maar, schrap, ongedaan, attendeer, doe,
  ping, por, gil]
possessive: ""

rules:
  please: "(alsjeblieft|alstublieft|aub|a.u.b.|svp|graag)"
  can_you: "((kun|kan|wil|zou) (je|jij)|(kunt|kan|wilt|zou) u|(kunt|wilt) (ge|gij)|(kunde|wilde) gij)"
  polite: "(<please>|he|hey|hoi|hallo|ok|oke|oh|eh|ehm|uh|en|ook|even|effe|eventjes|eens|nu|misschien|nabu|jarvis|alexa|keepsake|<can_you>|ik wil [graag] dat je)"
  me: "(me|mij)"
  my: "(mijn|m'n|mn|onze|ons)"
  the: "(de|het|'t|<my>)"
  everyone: "(iedereen|ons allemaal|het [hele] gezin|de [hele] familie){everyone=1}"
  other: "((hem|haar|hen|ze){pronoun=1}|<everyone>|[<my>] {name:person})"
  whom: "(<me>|ons{everyone=1}|<other>)"
  soft: "[<please>|misschien] [ook|nog] [even|eens]"
  make: "(zet|stel|maak|voeg|plan|creeer|stuur|geef|programmeer|noteer|plaats)"
  # What closes the sentence after a modal verb, or is left of a separable one.
  to_make: "([willen|kunnen] zetten|[willen|kunnen] instellen|maken|aanmaken|toevoegen|plannen|inplannen|sturen|geven|krijgen|hebben)"
  want: "(ik wil [graag]|ik zou graag|ik had graag|ik heb|(mag|kan) ik)"
  a_reminder: "[een|'n|nog een] [nieuwe|korte|terugkerende|herhalende|dagelijkse] (herinnering[en]|reminder|melding|notificatie|seintje)"
  to_remind: "[willen|kunnen] ([te] herinneren|helpen (herinneren|onthouden|denken)|(laten|doen) denken|attenderen)"
  when: "((als|wanneer|zodra|van zodra|nadat|zo gauw|op het moment dat|[de] volgende keer (dat|als)){opener=1})"
  subject: "(ik{speaker=1}|we|wij|hij|zij|ze|[mijn] {name:who})"
  again: "[straks|zo|vandaag] [weer] [terug]"
  be: "(ben|is|zijn)"
  arrive: "([aan|binnen|terug|toe]kom[t|en]|arrive(er|ert|ren)|<be> [[aan]gekomen|gearriveerd]|[aan]gekomen <be>)"
  leave: "(vertrek[t|ken]|weg(ga|gaat|gaan|rij|rijd|rijdt|rijden)|verla(at|ten)|<be> vertrokken|vertrokken <be>|weg <be>){leaving=1}"
  place: "[<the>|zijn|haar] {name:place}"
  is: "(is|zijn|wordt|worden|staat|staan)"
  go: "(gaat|gaan)"
  state:
    - "((klaar|gereed|afgelopen|gestopt|uitgedraaid|gedaan) (<is>|heeft) [met (wassen|drogen|draaien)]|<is> (afgelopen|gestopt|uitgedraaid)|stopt|eindigt){state=finished}"
    - "([helemaal|volledig] ((opgeladen|vol) <is>|<is> opgeladen)|klaar is met [op]laden){state=charged}"
    - "(aan(<go>|<is>|springt|slaat)|(aangezet|ingeschakeld) <is>|<is> (aangezet|ingeschakeld)){state=on}"
    - "(uit(<go>|<is>|valt)|(uitgezet|uitgeschakeld) <is>|<is> (uitgezet|uitgeschakeld)){state=off}"
    - "(open(<go>|<is>|t)|geopend <is>|<is> geopend){state=open}|((dicht|toe)(<go>|<is>)|sluit|gesloten <is>|<is> gesloten){state=closed}"
    - "(op slot (<go>|<is>|zit)|vergrendeld <is>|<is> vergrendeld){state=locked}|(van het slot (<go>|<is>)|ontgrendeld <is>|<is> ontgrendeld){state=unlocked}"
    - "(start|begint|gestart <is>|<is> (gestart|begonnen)){state=started}"
  topic: "[(om|over|voor|van|aan|op|dat|met) ]{words:which}"
  reminder: "(herinnering|reminder)"
  one: "[<the>|een|(die|deze|[de|mijn] (laatste|vorige)){latest=1}] [{words:which} |{stem:which}]<reminder> [die ik [net{latest=1}] (heb (gezet|gemaakt|ingesteld)|(gezet|gemaakt|ingesteld) heb)] [<topic>]"
  many: "[al|alle] [<the>] [komende|huidige|openstaande|actieve|geplande|volgende] [{words:which}] (herinneringen|reminders) [<topic>]{all=1}"
  some: "(<one>|<many>|(elke|iedere) <reminder>{all=1})"
  it: "(het|dat|die|deze|dit|hem){implied=1}"
  saved: "([in]gesteld|gezet|gemaakt|opgeslagen|[in]gepland|staan|openstaan|open)"
  reminders: "[{words:which}] (herinnering[en]|reminder[s])"
  done: "(gedaan|klaar|voltooid|afgerond|afgehandeld|gebeurd)"
  rethink: "[nee] [wacht|sorry] [eigenlijk]"

phrases:
  cues:
    - "herinner (<me> en [mijn] {name:person}|[mijn] {name:person} en <me>){several=1}"
    - "((herinner[t]|attendeer|remind) [je|jij|u] <whom>|herinner (eraan|aan)|herinner om{kind=timed}|onthoud <me> (eraan|aan|om))"
    - "help <whom> <soft> [eraan] [te] (herinneren|onthouden|denken)"
    - "<whom> <soft> [er] [aan] <to_remind>"
    - "(laat|doe) <whom> <soft> (eraan|er aan) denken"
    - "<whom> {words:inner} <to_remind>"
    - "help <whom> {words:inner} [te] (herinneren|onthouden|denken)"
    - "(laat|doe) <whom> {words:inner} denken"
    - "(<make>|<want>|<can_you>) [[voor] <me>|ons] <soft> <a_reminder> [voor <whom>] [in|aan|toe|nodig|<to_make>] [voor]{sure=1}"
    - "(<want>|<can_you>) [<me>] <soft> <a_reminder> [voor] {words:inner} <to_make>{sure=1}{last=1}{bracket=1}"
    - "(stel <soft> <a_reminder> [voor] {words:inner} in|voeg <soft> <a_reminder> [voor] {words:inner} toe|maak <soft> <a_reminder> [voor] {words:inner} aan){sure=1}{last=1}{bracket=1}"
    - "<a_reminder> <to_make> [voor]{sure=1}"
    - "<a_reminder> [voor] {words:inner} (instellen|aanmaken|toevoegen|inplannen){sure=1}{last=1}{bracket=1}"
    - "(<want>|<can_you>) [<me>] <soft> <a_reminder> voor {words:inner} (<to_make>|nodig){sure=1}{bracket=1}"
    - "<make> <soft> (een|'n) {name:inner} <reminder> [in|aan|toe] [voor]{sure=1}"
    - "(voeg|zet) {words:inner} ([toe] aan|in|op|bij) (mijn|de) herinnering(en|slijst|enlijst) [toe] [voor]{sure=1}"
    - "(zet|noteer) (in|bij) mijn herinneringen{sure=1}"
    - "[een] [nieuwe] <reminder> [voor <whom>] [in|toe] [voor]"
    - "ik (wil|moet) [graag] [eraan] (herinnerd worden|worden herinnerd)"
    - "ik (wil|moet) [graag] {words:inner} (herinnerd worden|worden herinnerd)"
    - "(onthoud om|vergeet niet om|denk eraan om|(ik moet|we moeten) (eraan denken|niet vergeten)|ik mag niet vergeten){kind=note}"
    - "denk er {words:inner} aan om{kind=note}"
    - "laat (<me>|ons) niet vergeten"
    - "laat (<me>|ons) {words:inner} niet vergeten"
    - "(ik wil [graag]|zorg [ervoor]) dat je <whom> {words:inner} herinnert"
    - "(ik wil [graag]|zorg [ervoor]) dat je <whom> [er] [aan] herinnert"
    - "zorg [ervoor] dat (ik|we) (niet verge(et|ten)|eraan denk[en])"
    - "((waarschuw|verwittig|zeg|vertel|meld) [het] (<me>|ons{everyone=1})|(stuur|geef) <me> een (bericht[je]|seintje)){kind=tell}"
    - "((ping|por) <me>|geef <me> een (por[retje]|gil[letje])){kind=timed}"
    - "(laat [het] (<me>|ons{everyone=1}) [het] [even] weten|<me> [even] (laten weten|waarschuwen|verwittigen)){kind=tell}"
    - "((stuur|geef) <me> {words:inner} een (bericht[je]|seintje)|<me> [{words:inner}] een (bericht[je]|seintje) (geven|sturen)){kind=tell}"
    - "laat [het] (<me>|ons{everyone=1}) {words:inner} weten{kind=tell}"
    - "((zeg|vertel) [even] [tegen|aan] <other>|laat [aan] <other> [even] weten|[tegen|aan] <other> [even] (zeggen|vertellen|laten weten|doorgeven)|geef [door] aan <other> [door]){kind=message}"
    - "laat <other> {words:inner} weten{kind=message}"
    - "(laat een (bericht[je]|boodschap) (achter voor <other>|voor <other> achter)|[een] (bericht[je]|boodschap) (achterlaten voor <other>|voor <other> [achterlaten])){kind=message}"
  # "Eraan" is often split around the time: "herinner me er morgen aan".
  asides: ["(<please>|he|hey|hoi|ok|oke|oh|eh|ehm|uh|en|ook|even|effe|eventjes|eens|dan|nabu|jarvis|keepsake|<can_you>|er|eraan|erop|daaraan|nog (eens|een keer|even)|weer|later|straks)"]
  closings: ["(<please>|bedankt|dank je [wel]|dankjewel|dank u [wel]|voor (me|mij)|wil je|ok|oke)"]
  lead_ins:
    - "(<polite>|dus|dan|vergeet niet [om]|zorg dat je|je (moet|mag|kunt|kan)|moet je|voor|om|er|<me>|<make>|ik wil [graag])"
    - "<make> een (wekker|alarm) [in]"
  connectors:
    - "([aan|op|in|toe] om{connector=to}|[aan|op|in|toe] (dat|met de tekst){connector=that}|(aan|over|voor|van|genaamd|met als titel){connector=about})"
  questions:
    - "[aan|eraan|over] (wat|waar|wie|welk[e]|waarom|hoe|hoeveel|wanneer|of)"
    - "[aan|over] (<the>|je) [{name:thing}] [wifi](wachtwoord|naam|nummer|telefoonnummer|adres|code|pincode|plannen|planning|afspraken|agenda|wekkers|timers)"
    - "(is|zijn|was|aan (jou|hem|haar|iemand|iets)){untimed=1}"
  not_texts: ["(is|was niet|waren|heeft|klopt|kwam|werkt|ging|niet meer|niet (aan|om|te)|nooit meer|harder|zachter|(volume|geluid) (op|naar|omhoog|omlaag))"]
  question_words: []
  conditions: ["(als|wanneer|zodra|indien|volgende keer)"]
  standing_orders: ["((elke|iedere) keer (als|dat|wanneer)|(telkens|altijd|steeds) (als|wanneer))"]
  manners: ["(me|mij|ons|mijn naam|altijd|nooit|voortaan|vanaf nu|in het vervolg|antwoord[en]|spreken|praten|celsius|fahrenheit|daarin|daarop|erin|erop|lijst|boodschappenlijst[je])"]
  belonging: ["(voor|van|sinds|over)"]
  belonging_after: []
  not_messages:
    - "(een|nog een|de|het) [{name:kind}] (mop[je]|grap[je]|verhaal[tje]|raadsel|weer|tijd|nieuws)"
    - "(wat|wie|hoe|waarom|wanneer|waar|of)"
  pronouns: ["(eraan|daaraan|aan|het|dat|dan)"]
  not_statements:
    - "(waarom|wat|hoe|wie|wanneer|niet|nooit|geen|stop|timer|bedankt|dank|vergat|vergeten|was|waren|had|zou|herinner)"
    - "(annuleer|verwijder|wis|schrap|verzet|verplaats|is|zijn|heb|heeft|staat|doe|zet|speel|stel|voeg|bel|stuur|kun|kan|wil|toon|welke){first=1}"
  triggers:
    - "<when> <subject> <again> (thuis|naar huis|in huis)<arrive> [van (het werk|mijn werk|school|de winkel|kantoor)]"
    - "<when> <subject> <again> <be> thuisgekomen"
    - "<when> <subject> <again> ((terug|binnen|hier|er)<arrive>|aankom[t|en]|arrive(er|ert|ren)) [van (het werk|school)]{open_ended=1}"
    - "<when> <subject> <again> ((op|in|bij|aan|naar) <place> <arrive>|<arrive> (op|in|bij) <place>|<place> bereik[t|en])"
    - "<when> <subject> <again> ((op|in|bij) <the> {name:place} <arrive>|[van|uit|bij] <the> {name:place} <leave>|<leave> (van|uit|bij) <the> {name:place}){surely_place=1}"
    - "<when> <subject> <again> (([van|uit] [het|mijn|ons] huis|[van] thuis) <leave>|<leave> van (huis|thuis)|(van huis|de deur uit|naar buiten)(ga|gaat|gaan){leaving=1}|<leave>{open_ended=1})"
    - "<when> <subject> <again> ([van|uit|bij|op] <place> <leave>|<leave> (van|uit|bij|op) <place>)"
    - "<when> <subject> klaar <be> met (werken|[mijn|het] werk){place=werk}{leaving=1}"
    - "bij (thuiskomst|het thuiskomen|mijn thuiskomst)"
    - "bij (vertrek|het weggaan|het verlaten van (het huis|<place>)){leaving=1}"
    - "<when> [<the>] {name:device} <state>"
  after_trigger: ["(om|dat|aan|eraan|er|over|<please>|zodat|en|ik|we|de|het|een|mijn|dan|vandaag|vanavond|vanmiddag|morgen|op|straks|even|niet|<can_you>)"]
  openers: ["<when>"]
  closers: []
  managing:
    - "[zijn er|is er|heb ik] [nog] [een] [nieuw[e]] (bericht[en|je|jes]) [voor <me>] [binnengekomen|gekregen]{do=messages}"
    - "((lees|speel|check|controleer|geef|toon|laat) [<me>]|wat zijn) mijn [nieuwe] bericht(en|jes) [voor|af|zien|horen]{do=messages}"
    - "heeft [er] iemand [voor <me>] een (bericht[je]|boodschap) [voor <me>] achtergelaten{do=messages}"
    - "(mijn berichten|welke berichten (heb ik|zijn er)){do=messages}"
    - "(toon|noem|lees|bekijk|check|controleer|open|vertel|som|wat (zijn|is|waren|was)|wat staat er (in|op|bij)|(wanneer|hoe laat) (is|zijn|staat|komt)) [<me>] [eens|even] [(een|de) (lijst|overzicht) (van|met)] <some> [voor|op|<saved>]{do=list}"
    # "Geef me een herinnering" asks for a new one.
    - "geef [<me>] [eens|even] [(een|de) (lijst|overzicht) (van|met)] (<many>|<the> [volgende] <reminder> [<topic>]){do=list}"
    - "laat [<me>] [eens|even] <some> (zien|horen){do=list}"
    - "[ik wil [graag]|(mag|kan) ik|<me>] <some> ([laten] (zien|horen)|tonen|weergeven|opsommen|voorlezen|opnoemen|bekijken|weten){do=list}"
    - "[vertel <me>|laat [<me>] zien] (welke|wat voor|hoeveel) <reminders> [(heb ik|hebben we|ik heb|(zijn|staan|is|staat) [er]) [nog|allemaal]] [<saved>] [<topic>] [<saved>]{do=list}"
    - "[<me>] (vertellen|zeggen|laten zien|weten) (wat|welke) <some> (zijn|is|ik heb){do=list}"
    - "(heb ik|hebben we|(zijn|is|staan|staat) er|wat (heb ik|staat er) [nog] (voor|aan)) [nog|al] [een] <reminders> [<saved>] [<topic>] [<saved>]{do=list}"
    - "([[al] mijn|alle] herinneringen [voor {words:which}]|[toon] [mijn] herinnering(s|en)lijst|(lijst|overzicht) (van|met) [mijn] herinneringen){do=list}"
    - "((staat|zit|is) {words:which} (in|bij|tussen) mijn herinnering[en]|(waaraan|waar|aan wat) (moet|ga|zou) je <me> [nog] [aan] herinneren){do=list}"
    - "(annuleer|verwijder|wis|schrap|vergeet|stop [met]|cancel|delete|weg met) <some> [maar]{do=cancel}"
    - "((haal|gooi|doe) <some> [maar] weg|(zet|schakel) <some> (uit|af|stop)|ik (heb|hoef|wil) <some> niet meer [nodig]){do=cancel}"
    - "[ik wil|je mag] <some> (verwijderen|annuleren|wissen|schrappen|weghalen|uitzetten|stoppen|(mag|kan) weg|hoeft niet meer){do=cancel}"
    - "(herinner <me> [er] niet [meer|langer] (aan [om|dat]|om) {words:which}|je hoeft <me> [er] niet [meer] ([aan] te herinneren (aan|om|dat) {words:which}|aan {words:which} te herinneren)|stop met <me> [te] herinneren (aan|om) {words:which}){do=cancel}"
    - "<rethink> ((annuleer|schrap) <it> [maar]|maak <it> ongedaan|laat [toch] maar [zitten]{implied=1}){do=cancel}"
    - "(markeer|zet) (<some>|<it>) [als|op] <done>{do=done}"
    - "(vink (<one>|<it>) af|rond <one> af|voltooi <one>|<one> (is <done>|afvinken)|ik heb <one> <done>){do=done}"
    - "([het is|dat is|is|ik ben] [al] <done>|(ik heb (het|dat)|[dat] heb ik) [al|net] gedaan){implied=1}{do=done}"
    - "(snooze|sluimer|snoozen|sluimeren) (<some>|<it>|{implied=1}) [[voor|tot|met] {words:to}]{do=snooze}"
    - "herinner <me> [er|daar] ((opnieuw|nog eens|nog een keer|weer) [aan] [{words:to}]|(later|straks) [nog eens|nog een keer|opnieuw|weer] [aan]|{words:to} (opnieuw|nog eens|nog een keer|nogmaals|weer) [aan|eraan]){implied=1}{do=snooze}"
    - "(verzet|verplaats|verschuif|verander|wijzig) <one> [(naar|tot|in) {words:to}]{do=move}"
    - "(zet <one> (naar|op) {words:to}|<one> ((verzetten|verplaatsen|verschuiven) naar {words:to}|naar {words:to} (verzetten|verplaatsen|verschuiven))){do=move}"
    - "stel (<one>|<it>) (uit (tot|naar) {words:to}|tot {words:to} uit){do=move}"
    - "<rethink> ((verzet|verplaats|verander) <it> [maar] (naar|in) {words:to}|maak (er|daar) [maar] {words:to} van{implied=1}){do=move}"
    - "(stel (<one>|<it>) [uit] [met]|(verzet|verplaats|verschuif) (<one>|<it>) [naar|met]) {words:by}{do=move}"
    - "zet (<one>|<it>) ({words:by} later|{words:by} (eerder|vroeger){sign=-1}){do=move}"
    - "vervroeg (<one>|<it>) [met] {words:by}{sign=-1}{do=move}"
  choice_edges: ["(<the>|alle|al|voor|aan|dat|me|mij|<please>|ingesteld|staan|volgende|komende|nog|van|maar)"]
  not_choices: ["(en (zet|stel|maak|voeg|herinner|stuur)|daarna|(zet|stel|maak|stuur) een|(me|mij) een|hoe ik)"]
  before_name: ["(<polite>|het is|dat is|dit is|ik ben|(hij|zij|ze) is|met|voor|ik bedoel)"]
  places_in_list: ["[de] ({ordinal:place}|laatste{place=-1}) [herinnering]"]
  chores: ["(ik heb|we hebben|wij hebben|heb ik|hebben we){recent=1} [net|zojuist|zonet] {words:what}"]
  chore_lead_ins: ["(<polite>|(onthoud|noteer) [dat])"]
  chore_fillers:
    - "(<polite>|bedankt|dus|weer|opnieuw|herinner (<me>|ons) [er|daar|eraan|daaraan]|aan|eraan|(het|dat|dit) moet|moet (ik|dat|het)|(ik moet|we moeten) (het|dat)|doen|gebeuren|herhaal [het|dat]|dat is)"
  not_chores:
    - "(niet|nooit|geen|zal|zullen|ga|gaan|moet[en]|wil[len]|vergeten|geprobeerd|kan|kunnen|zou[den]|als|herinner|nodig|zin|afspraak|les|training|vergadering)"
  timed_statements:
    - "(is|zijn|ben|was|waren|zal|zullen|heeft|heb|hebben|begint|eindigt|opent|sluit|komt|kom|komen|vertrekt|vertrek|landt|verplaatst|verzet|kan|ga|gaan|eten we|we eten)"
  send_now: ["(nee|neen|[nee] [stuur het|zeg het|doe] [maar] ([nu] (meteen|direct|gelijk|onmiddellijk)|nu) [maar]|[nee] [dat|het] hoort bij het bericht) [<please>|bedankt|hoor]"]
  send_later: ["((ja|jazeker|jawel|zeker|ok|oke|klopt|prima) [wacht [maar]|dan]|[stuur het] (dan|later) [pas]|wacht [maar]) [<please>|bedankt|hoor]"]
  never_mind:
    - "[nee|oh|ach] (laat [toch] maar [zitten]|vergeet (het|dat) [maar]|annuleer [het|dat]|annuleren|hoeft niet [meer]|toch [maar] niet|nee [bedankt|dank je]|stop|niets|niks)"
