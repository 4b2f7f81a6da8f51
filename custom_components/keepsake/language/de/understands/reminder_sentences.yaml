keywords: [erinner, errinner, reminder, vergiss, vergess, denk, sag, bescheid, benachrichtig, informier, warn, meld, richte, ausrichten, teil, wissen, nachricht, notiz, schlummer, snooze, später, nochmal, noch mal, erledigt, fertig, gemacht, abbrech, brich, lösch, streich, verschieb, verleg, schieb, änder, aender, mach, lieber, egal, rückgängig, doch nicht,
  stups, ping, pieps, schubs, wink]
possessive: ""

rules:
  softly: "(bitte|mal|doch|auch|noch|kurz|einfach|unbedingt|dann|vielleicht|eben)"
  polite: "(bitte|hey|hallo|hi|ok|okay|ach [ja]|äh[m]|und|also|übrigens|du|nabu|jarvis|alexa|keepsake|sei so (gut|nett|lieb) und)"
  can_you: "((kannst|könntest|würdest|magst|wirst|willst) du|(können|könnten|würden) sie|du (sollst|musst|kannst|könntest|solltest)|(sollst|musst) du)"
  my: "(mein[e|en|em|er]|unser[e|en|em|er]|de(n|m|r)|die)"
  whom: "(mich|(ihn|sie){pronoun=1}|(uns [alle|beide]|alle|die [ganze] familie){everyone=1}|[<my>] {name:person})"
  other: "((ihm|ihr|ihnen){pronoun=1}|(allen|der [ganzen] familie){everyone=1}|[<my>] {name:person})"
  remind: "(erinner[e]|erinnre|errinner[e]|erinnern sie|erinnerst du)"
  make: "((erstell|setz|stell|mach|leg|richt|füg|schreib|speicher|trag|plan|schick|send|programmier|notier)[e|en sie]|gib)"
  made: "(erstellen|[ein]stellen|setzen|machen|anlegen|einrichten|hinzufügen|speichern|eintragen|planen|schicken|senden|programmieren|festlegen|haben|bekommen)"
  prefix: "(ein|an|hinzu|fest)"
  want: "(ich (brauch[e]|bräuchte|möchte|will|hätte gern[e]|würde gern[e]))"
  a_reminder: "[eine[n]|ne|die|meine|noch eine] [neue[n]|kurze|tägliche|wiederkehrende] (erinnerung|benachrichtigung|reminder)"
  when: "((wenn|sobald|sowie|nachdem|[das] nächste[s] mal wenn){opener=1})"
  subject: "(ich{speaker=1}|wir|er|sie|[<my>] {name:who}) [das nächste mal|nächstes mal|wieder|gleich|nachher|später]"
  be: "(bin|ist|sind)"
  come: "(komm(e|t|en)|komm)"
  arrive: "(<be>|[an]<come>|[an]gekommen <be>|eintreffe[n]|eintrifft)"
  go: "([los|weg|raus](geh(e|t|en)|fahre[n]|fährt)|aufbreche[n]|aufbricht|weg <be>)"
  leave: "(verlasse[n]|verlässt|verlassen (habe|hat|haben))"
  at_home: "(zu hause|zuhause|daheim|im haus|in der wohnung)"
  home: "((das|die|meine|unser[e]) (haus|wohnung))"
  at_place: "((bei|in|an|auf|zu) [der|die|das|dem|den|meiner|meinem]|beim|im|ins|am|zur|zum|nach) {name:place}"
  state:
    - "((fertig|durch[gelaufen]|beendet|zu ende) (ist|sind|wird)|fertig (gewaschen|getrocknet|gespült) hat|stoppt|aufhört|endet){state=finished}"
    - "[voll[ständig]|fertig] [auf]geladen (ist|sind|hat){state=charged}"
    - "((an|(ein|an)geschaltet) (ist|sind|wird|werden)|angeht|angehen){state=on}"
    - "((aus|(aus|ab)geschaltet) (ist|sind|wird|werden)|ausgeht|ausgehen){state=off}"
    - "((offen|auf|geöffnet|aufgemacht) (ist|sind|wird|steht)|aufgeht|öffnet){state=open}"
    - "((zu|geschlossen|zugemacht) (ist|sind|wird)|zugeht|schließt){state=closed}"
    - "(abgeschlossen|verriegelt|(ab|zu)gesperrt) (ist|wird){state=locked}|(aufgeschlossen|entriegelt|aufgesperrt) (ist|wird){state=unlocked}"
    - "(startet|losgeht|anfängt|anspringt|läuft|gestartet (ist|wird)){state=started}"
  topic: "[(an|ans|für|fürs|zu|zum|zur|von|vom|wegen|mit|über|dass|namens) ]{words:which}"
  one: "[die|meine|unsere|eine|der|meiner|den|(diese|[die|meine] (letzte|vorige|neueste)){latest=1}] [{words:which} |{stem:which}](erinnerung|reminder) [von (eben|gerade|vorhin){latest=1}] [<topic>]"
  many: "[alle[n]|sämtliche] [die|meine[n|r]|unsere[n]] [(anstehende|aktuelle|aktive|offene|nächste|kommende|geplante|gespeicherte)[n]] [{words:which}] erinnerungen [<topic>]{all=1}"
  some: "(<one>|<many>|jede erinnerung{all=1})"
  it: "(es|das|sie|die){implied=1}"
  saved: "([ein]gestellt|gesetzt|erstellt|gespeichert|geplant|eingerichtet|angelegt|eingetragen|offen|aktiv|fällig|an)"
  reminders: "[{words:which}] erinnerung[en]"
  delete: "((lösch|entfern|streich|stornier|stopp|deaktivier|beend|cancel|annullier|verwerf)[e|en sie]|vergiss|verwirf)"
  deleted: "(löschen|entfernen|streichen|stornieren|stoppen|deaktivieren|beenden|abbrechen|ausschalten|abschalten|abstellen|absagen|aufheben|verwerfen|vergessen|rausnehmen|canceln)"
  shift: "((verschieb|verleg|schieb|änder|setz|stell|leg)[e|en sie])"
  shifted: "(verschieben|verlegen|ändern|umstellen|schieben)"
  second_thought: "[ach|oh|äh] [nein|nee] [warte|moment|sorry] [doch]"

phrases:
  # A cue with `bracket` closes with its verb or its prefix, and counts before the shorter cue that it starts with.
  cues:
    - "<remind> (mich und [<my>] {name:person}|[<my>] {name:person} und mich){several=1}"
    - "<remind> [bitte] <whom>"
    - "<can_you> [bitte] <whom> [<softly>] [daran|dran] erinnern"
    - "<can_you> [bitte] <whom> {words:inner} erinnern"
    - "(bitte [mich]|mich [bitte]) [daran|dran] erinnern"
    - "(bitte|mich) {words:inner} erinnern{kind=timed}"
    - "{words:inner} erinnern{kind=timed}{last=1}"
    - "<want> [gern[e]] [daran|dran] erinnert werden"
    - "(<want>|ich muss) [gern[e]] {words:inner} erinnert werden"
    - "<want> dass du <whom> {words:inner} erinnerst"
    - "(vergiss nicht|denk[e] (daran|dran)) <whom> {words:inner} zu erinnern{bracket=1}"
    - "(<make> [mir|uns] [<softly>] [<softly>]|<want>) <a_reminder> [für <whom>] [<made>]{sure=1}"
    - "(<can_you> [mir|uns] [<softly>]|kann ich) <a_reminder> [für <whom>] <made>{sure=1}"
    - "(<can_you> [mir|uns] [<softly>]|<want>|kann ich) <a_reminder> [für <whom>] {words:inner} <made>{sure=1}{bracket=1}"
    - "(stell|leg|richt|füg|trag)[e|en sie] [mir|uns] [<softly>] [<softly>] <a_reminder> [für <whom>] (<prefix>{last=1}|hinzu){words:inner}{sure=1}{bracket=1}"
    - "(stell|leg|richt|füg|trag)[e|en sie] [mir|uns] [<softly>] [<softly>] <a_reminder> [für <whom>] {words:inner} (<prefix>{last=1}|hinzu){sure=1}{bracket=1}"
    - "(<make> [mir|uns]|<can_you> [mir|uns]|<want>) {words:inner} eine[n] [neue] (erinnerung|reminder) [<made>|<prefix>{last=1}]{sure=1}{bracket=1}"
    - "(füg[e]|setz[e]|schreib[e]) {words:inner} (zu|in|auf) (meine[n]|die|den) erinnerung(en|sliste) [hinzu]{sure=1}"
    - "[eine] [neue] (erinnerung|reminder) [für <whom>] [<made>]"
    - "[eine] [neue] erinnerung [für <whom>] {words:inner} (erstellen|[ein]stellen|setzen|einrichten|anlegen|hinzufügen){last=1}{bracket=1}"
    - "(denk[e] [bitte] (daran|dran)|vergiss [bitte] nicht|nicht vergessen|(ich darf|wir dürfen) nicht vergessen|(ich muss|wir müssen) (daran|dran) denken){kind=note}"
    - "lass (mich|uns) [bitte|bloß|ja] nicht vergessen"
    - "lass (mich|uns) {words:inner} nicht vergessen"
    - "(sorg[e] dafür|pass auf) dass (ich|wir) (nicht vergesse[n]|(daran|dran) denke[n])"
    - "((benachrichtig|informier|warn)[e|en sie] (mich|uns{everyone=1})|(sag[e]|gib|sagen sie|geben sie) (mir|uns{everyone=1}) [<softly>] [bescheid]|(sag[e]|gib) [<softly>] bescheid|meld[e] dich|lass [es] (mich|uns{everyone=1}) wissen){kind=tell}"
    - "((stups|ping|pieps)[e] mich [<softly>] [an]|gib mir [<softly>] einen (stups|schubs|wink)){kind=timed}"
    - "(stups|ping|pieps)[e] mich {words:inner} an{kind=timed}{bracket=1}{last=1}"
    - "(sag[e]|gib) (mir|uns{everyone=1}) {words:inner} bescheid{kind=tell}{bracket=1}"
    - "<can_you> (mir|mich|uns{everyone=1}) [<softly>] (bescheid (sagen|geben)|benachrichtigen|informieren){kind=tell}"
    - "<can_you> (mir|mich|uns{everyone=1}) {words:inner} (bescheid (sagen|geben)|benachrichtigen){kind=tell}"
    - "((sag[e]|sagen sie) [bitte] <other> [<softly>] [bescheid]|gib <other> [<softly>] bescheid|richte [bitte] <other> [<softly>] aus|teil[e] <other> [<softly>] mit|lass <other> wissen){kind=message}"
    - "(richte <other> {words:inner} aus|(sag[e]|gib) <other> {words:inner} bescheid){kind=message}{bracket=1}"
    - "<can_you> [bitte] <other> [<softly>] (sagen|ausrichten|bescheid (sagen|geben)|mitteilen){kind=message}"
    - "<can_you> [bitte] <other> {words:inner} (sagen|ausrichten|bescheid (sagen|geben)){kind=message}"
    - "(hinterlass[e] [bitte] (eine (nachricht|notiz) für (<other>|alle{everyone=1})|<other> eine (nachricht|notiz))|[eine] nachricht (für|an) (<other>|alle{everyone=1})){kind=message}"
  asides: ["(bitte|hey|hallo|ok|okay|ach [ja]|äh[m]|und|also|übrigens|nabu|jarvis|alexa|keepsake|mal|doch|auch|unbedingt|dann|nochmal|noch mal|noch einmal|wieder|später)"]
  closings: ["(bitte|danke [schön|dir]|dankeschön|vielen dank|merci|ok|okay)"]
  lead_ins:
    - "(<polite>|<softly>|so|jetzt|<can_you> [mir]|ich glaube|für)"
  connectors:
    - "([daran|dran|an] dass{connector=that}|(daran|dran|um){connector=to}|(an|ans|[an] wegen|bezüglich|für|fürs|über|zum thema|namens|mit dem (text|titel|namen)){connector=about})"
  questions:
    - "[daran|dran|nochmal] (was|wo|wer|wem|wessen|welche[r|s|n]|warum|wieso|wie|wann|ob|wohin)"
    - "[an] (mein[e|en]|unser[e|en]|das|den|die) [{name:thing}] ([wlan]passwort|namen|nummer|adresse|code|pläne|termine|wecker|timer)"
    - "(ist|sind|war|an (dich|ihn|jemanden|früher|damals|meine kindheit)){untimed=1}"
  not_texts:
    - "(ist|war|wurde|hat|kam|funktioniert|lauter|leiser|nicht [mehr]|nie|löschen|dich|sich)"
    - "((ich|wir|er|sie|man|du) (kann[st]|können|konnte[n]|will|werde[n]|muss|möchte) (mich|uns|sich|dich)|(kann[st]|können|konnte[st]) (du dich|ich mich|sie sich|man sich|mich|sich)|woran|wer|wie|warum)"
  question_words: []
  conditions: ["(wenn|sobald|falls|sowie|nachdem|bevor|[das|beim] nächste[s|n] mal)"]
  # A day inside the clause of an arrival can't be lifted out, so that is left to the model too.
  standing_orders:
    - "(immer wenn|jedes[ ]mal|wann immer)"
    - "(wenn|sobald) (ich|wir) (heute|morgen|übermorgen|am) {name:where} (<arrive>|<go>|<leave>)"
  manners: ["(mich|uns|mir|meinen namen|immer|nie|ab jetzt|in zukunft|antwort[e|en]|sprechen|celsius|fahrenheit|[einkaufs]liste|dass)"]
  belonging: ["(von|vom|seit|bezüglich|(tisch|karten|tickets|termin|essen|kuchen|geschenk|hausaufgaben) für)"]
  belonging_after: []
  not_messages:
    - "(einen|eine|das|die) [{name:kind}] (witz|geschichte|rätsel|wetter|uhrzeit|nachrichten)"
    - "(was|wer|wie|warum|wann|wo|ob)"
  pronouns: ["(daran|dran|dann|das|es)"]
  not_statements:
    - "(warum|wieso|was|wie|wer|wann|nicht|nie|keine|timer|danke|vergessen|war|waren|hatte|hattest|hast|wäre|würde)"
    - "((lösch|entfern|schalt|spiel|stell|ruf|schick|mach|zeig|verschieb|änder)[e]|ist|sind|gibt|habe|hab|welche){first=1}"
  triggers:
    - "<when> <subject> [von der (arbeit|schule)|vom (einkaufen|sport|training)] ((<at_home> <arrive>)|(nach hause|nachhause|heim)(<come>|gekommen <be>))"
    - "<when> <subject> [von der (arbeit|schule)] (zurück(<come>| <be>)|[wieder] (da|hier) <be>|ankomm(e|t|en)|reinkomm(e|t|en))"
    - "<when> <subject> (<at_place> <arrive>|(das|die|den) {name:place} (erreich(e|t|en)|betrete[n]|betritt))"
    - "<when> <subject> (<home> <leave>|(aus dem haus|aus der wohnung|von (zu hause|zuhause|daheim)) <go>|<go>){leaving=1}"
    - "<when> <subject> ([das|die|den|mein[e]] {name:place} <leave>|((von|aus) [der|dem]|vom) {name:place} (<go>|<come>)){leaving=1}"
    - "<when> <subject> feierabend (mache[n]|macht|habe[n]|hat){place=Arbeit}{leaving=1}"
    - "(beim (nachhausekommen|heimkommen|nach hause kommen)|bei (meiner|der) (ankunft|rückkehr) [zu hause|zuhause])"
    - "beim (verlassen (des hauses|der wohnung)|rausgehen|losgehen|losfahren){leaving=1}"
    - "(<when>|falls) [sich] [der|die|das|mein[e]|unser[e]] {name:device} [sich] <state>"
  after_trigger: ["({words:anything})"]
  openers: ["(<when>|falls)"]
  closers: []
  managing:
    - "[gibt es|gibt's|gibts|hab[e] ich|sind] [irgendwelche|eine] [neue] nachricht[en] für mich [da]{do=messages}"
    - "(gibt es|gibt's|gibts|hab[e] ich) [irgendwelche|eine] [neue] nachricht[en]{do=messages}"
    - "([(lies|spiel[e]|zeig[e]|gib|sag[e]) [mir] [<softly>]|was sind] meine [neuen] nachrichten [vor|ab|an|vorlesen]|welche nachrichten habe ich){do=messages}"
    - "hat [mir] [irgend]jemand [mir] (eine nachricht|eine notiz|etwas|was) [für mich] (hinterlassen|ausrichten lassen){do=messages}"
    - "((zeig|nenn|sag|list|öffn|prüf|überprüf|check|zähl|ruf|such|find)[e|en sie]|lies|les[e]|lesen sie|gib) [mir|uns] [<softly>] [<softly>] [(eine|die) liste [mit|von|der]] <some> [an|auf|vor]{do=list}"
    - "[<can_you> [mir] [<softly>]|<want>|kann ich|lass mich] <some> ([an]zeigen|auflisten|vorlesen|nennen|sagen|[an]sehen|hören|öffnen|aufrufen|prüfen|überprüfen|durchgehen){do=list}"
    - "((was|wie|welche[s]) (sind|ist|waren|lauten|lautet)|was steht (in|auf)|wann (ist|sind|kommt)|für wann ist) <some> [<saved>]{do=list}"
    - "[sag mir|zeig mir] (welche|was für|wie viele|wieviele) <reminders> [hab[e] ich|haben wir|hast du|gibt es|gibt's|sind|ist|stehen|steht] [noch|alles|gerade] [<topic>] [<saved>] [habe]{do=list}"
    - "was (hab[e] ich|haben wir|gibt es) [{words:which}] (für|an) erinnerungen [<saved>]{do=list}"
    - "(hab[e] ich|haben wir|hast du|gibt es|gibt's|gibts|sind|ist|stehen) [noch] [irgendwelche|eine|schon eine] <reminders> [<topic>] [<saved>]{do=list}"
    - "([alle] [meine] erinnerungen [für {words:which}]|[zeig[e] [mir]] [meine|die] erinnerungsliste [an|anzeigen]){do=list}"
    - "(woran|an was) (sollst|wolltest|wirst|musst|solltest) du mich [{words:which}] erinnern{do=list}"
    - "<delete> [mir] [<softly>] [<softly>] <some> [wieder]{do=cancel}"
    - "((brich|brech[e]) [<softly>] <some> ab|(schalt|stell|mach)[e] [<softly>] <some> (aus|ab|weg)|nimm [<softly>] <some> (raus|weg|zurück)|sag[e] <some> ab|heb[e] <some> auf){do=cancel}"
    - "[<can_you> [<softly>]|<want>] <some> [(kannst|darfst) du] [bitte] [wieder] <deleted>{do=cancel}"
    - "(ich (brauch[e]|will|möchte) <some> nicht [mehr]|<some> (brauch[e] ich nicht mehr|kann weg)){do=cancel}"
    - "(<remind> mich [bitte] [doch] nicht [mehr] (an|ans|daran|dran) {words:which}|du (brauchst|musst) mich nicht [mehr] (an|ans) {words:which} [zu] erinnern|hör auf mich (an|ans) {words:which} zu erinnern){do=cancel}"
    - "<second_thought> ((lösch|streich|stornier)[e] <it> [wieder]|brich <it> ab|mach <it> rückgängig|(abbrechen|doch nicht){implied=1}){do=cancel}"
    - "((markier|setz)[e] (<some>|<it>) (als|auf) (erledigt|fertig)|(<some>|<it>) (als erledigt markieren|abhaken)|hak[e] (<some>|<it>) ab|<one> (ist|hab[e] ich) [schon] erledigt){do=done}"
    - "([das ist|ist|[das] hab[e] ich|ich hab[e] (es|das)|hab's|habs] [schon|bereits] erledigt|([das] hab[e] ich|ich hab[e] (es|das)) [schon|bereits] gemacht|schon gemacht|[bin|ich bin] fertig){implied=1}{do=done}"
    - "(schlummer[n|e]|snooze[n]) (<some>|<it>|{implied=1}) [[für|bis|um] {words:to}]{do=snooze}"
    - "([für] {words:to} schlummern|<remind> mich [bitte] (später [nochmal|noch mal|noch einmal|wieder]|[{words:to}] (nochmal|noch mal|noch einmal|wieder|erneut)|(nochmal|noch mal|noch einmal|erneut) {words:to}) [daran|dran]){implied=1}{do=snooze}"
    - "((verschieb|verleg|änder)[e|en sie] [<softly>] <one>|<shift> [<softly>] <one> (auf|zu) {words:to} [um]){do=move}"
    - "[<can_you> [<softly>]] <one> [auf {words:to}] <shifted>{do=move}"
    - "<second_thought> ((verschieb|verleg|änder)[e] <it> [lieber] auf {words:to}|mach [<it>] [doch] lieber {words:to}{implied=1}|mach {words:to} (daraus|draus){implied=1}){do=move}"
    - "(<shift> [<softly>] (<one>|<it>) (um {words:by} [nach hinten]|{words:by} (nach hinten|später))|[<can_you>] <one> um {words:by} [nach hinten] <shifted>){do=move}"
    - "((<shift>|zieh[e]) [<softly>] (<one>|<it>) [um] {words:by} (nach vorn[e]|früher|vor)|[<can_you>] <one> [um] {words:by} (vorverlegen|vorziehen)){sign=-1}{do=move}"
  choice_edges: ["(der|die|das|den|dem|mein[e|en|er]|unser[e]|ein[e|en]|alle|für|fürs|an|ans|zu|zum|zur|von|vom|wegen|mit|dass|mir|bitte|mal|noch|schon|wieder|nächste[n]|daran|<saved>)"]
  not_choices: ["(und (erstell|setz|stell|erinner|mach|schick)[e]|dann|(erstell|setz|schick)[e] eine|mir eine|wie man|wie ich)"]
  before_name: ["(<polite>|das ist|es ist|hier (ist|spricht)|ich bin['s|s]|(er|sie) (ist|heißt)|für|ich meine|der|die|den)"]
  places_in_list: ["[die|der|das|den] ({ordinal:place}|letzte[n]{place=-1}) [erinnerung]"]
  chores: ["(ich hab[e]|wir haben|hab[e] [ich]|haben wir) [gerade [eben]|eben|soeben] {words:what}{recent=1}"]
  chore_lead_ins: ["(<polite>|merk[e] dir|notier[e] [dir])"]
  chore_fillers:
    - "(<polite>|danke|wieder|(daran|dran)|<remind> (mich|uns) [bitte] [wieder] [daran|dran]|(das|es) (muss|sollte|soll) [man|ich] [gemacht werden|machen|passieren]|gemacht werden|(das|es) ist [fällig]|[ich|wir] (mache[n]) (das|es)|das mache ich|wiederhol[e] (das|es)|wiederholen)"
  not_chores:
    - "(nicht|nie|kein[e|en]|werde[n]|will|wollte[n]|möchte|vor|vergessen|versucht|könnte|würde|wenn|ob|termin|hunger|durst|zeit|lust|frei|urlaub|geburtstag|eine frage)"
  timed_statements:
    - "(ist|sind|bin|war|wird|werde[n]|hat|hab[e]|haben|gibt|beginnt|fängt|endet|öffnet|schließt|komm(e|t|en)|fährt|fahre[n]|landet|geh(e|t)|kann|verschoben)"
  send_now: ["(nein|nee|nö|[nein] [schick [es|sie]|sag es (ihm|ihr)] (jetzt [gleich]|sofort|gleich)|[nein] [das] gehört zur nachricht) [bitte|danke]"]
  send_later: ["((ja|jep|genau|klar|ok|okay|richtig) [warte|dann]|[schick (es|sie)] [erst] (dann|später)|warte[n]) [bitte|danke]"]
  never_mind:
    - "[ach|ah] [nein|nee] ([ist] egal|vergiss (es|das)|abbrechen|abbruch|lass (es|das|mal|gut) [sein|bleiben]|schon gut|doch nicht|lieber nicht|nein [danke]|stop[p]|nichts|hat sich erledigt)"
