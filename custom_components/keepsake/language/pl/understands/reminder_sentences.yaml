keywords: [przypom, pamięta, zapomn, powiedz, powiadom, znać, przekaż, wiadomoś, ostrzeż, napisz, poinformuj, drzemk, odłóż, zrobi, gotowe, załatwion, wykonan, anuluj, odwołaj, przesuń, przełóż, przenieś, zmień, nieważne, cofnij, jednak nie, nie trzeba,
  szturchnij, pingnij, zaczep, cynk, sygnał]
possessive: ""

rules:
  polite: "(proszę [cię]|hej|cześć|ok|okej|dobra|no|a|i|aha|yyy|też|jeszcze|tylko|teraz|słuchaj|weź|nabu|jarvis|alexa|keepsake|[czy] (możesz|mógłbyś|mogłabyś)|bądź tak (miły|miła|dobry|dobra) i)"
  all: "(wszystkim [domownikom]|nam wszystkim|domownikom|[całej] rodzinie|wszystkich){everyone=1}"
  my: "(mojemu|mojej|naszemu|naszej|mojego|moją)"
  other: "((mu|jej|im){pronoun=1}|<all>|[<my>] {name:person})"
  whom: "(mi|mnie|nam{everyone=1}|<other>)"
  remind: "(przypomnij[cie]|przypominaj|przypomnisz|przypomnieć|przypominać|przypomni)"
  make: "(ustaw|dodaj|utwórz|stwórz|zrób|zaplanuj|nastaw|zapisz|wpisz|daj|wyślij|(ustawi|doda|utworzy|zrobi|zaplanowa|nastawi)ć)"
  want: "(chcę|chciał[a]bym|potrzebuję|poproszę [o]|proszę o)"
  a_reminder: "[nowe|kolejne|jedno|cykliczne] (przypomnieni(e|a)|przypominajk(ę|a))"
  when: "((kiedy|gdy|jak) [tylko|już|następnym razem]{opener=1})"
  somebody: "([mój|moja] {name:who}|on|ona)"
  i_arrive: "(wrócę|wrócimy|przyjdę|przyjdziemy|przyjadę|przyjedziemy|dojadę|dotrę|wejdę|dojdę|będę wracać){speaker=1}"
  arrives: "(wróci|przyjdzie|przyjedzie|dojedzie|dotrze|wejdzie|wrócą)"
  i_leave: "(wyjdę|wyjdziemy|wyjadę|będę (wychodzi(ć|ł|ła)|wyjeżdża(ć|ł|ła))|będziemy wychodzić){speaker=1}{leaving=1}"
  leaves: "(wyjdzie|wyjedzie|będzie (wychodzi(ć|ł|ła)|wyjeżdża(ć|ł|ła))){leaving=1}"
  home: "(domu|mieszkania|mieszkaniu)"
  back_from: "(z|ze) (pracy|szkoły|sklepu|zakupów|treningu|biura|siłowni|spaceru)"
  be: "(będzie|będą|zostanie|zostaną|jest|są)"
  state:
    - "([się] (skończ|zakończ)(y|ą) [się] [prać|pranie|zmywać|zmywanie|suszyć|suszenie|pracę|program|cykl|sprzątać|sprzątanie]|<be> gotow(y|a|e)|się zatrzyma|przestanie (działać|pracować)){state=finished}"
    - "(się naładuje|naładuje się|<be> naładowan(y|a|e)|skończy się ładować){state=charged}"
    - "(się (włącz(y|ą)|zapali)|(włącz(y|ą)|zapali) się|<be> włączon(y|a|e)){state=on}"
    - "(się wyłącz(y|ą)|wyłącz(y|ą) się|zgaśnie|<be> wyłączon(y|a|e)){state=off}"
    - "(się otworz(y|ą)|otworz(y|ą) się|<be> otwart(y|a|e)){state=open}|(się zamkn(ie|ą)|zamkn(ie|ą) się|<be> zamknięt(y|a|e)){state=closed}"
    - "(się zablokuje|<be> (zablokowan(y|a|e)|zamknięt(y|a|e) na klucz)){state=locked}|(się odblokuje|<be> odblokowan(y|a|e)){state=unlocked}"
    - "(ruszy|wystartuje|się uruchomi|uruchomi się|zacznie [prać|zmywać|pracę|pracować|sprzątać]){state=started}"
  topic: "[(o|na|z|w sprawie|dotyczące|żeby|żebym|aby|że) ]{words:which}"
  one: "[moje|nasze|(to|tego|[moje|to] ostatnie[go]){latest=1}] [{words:which}] przypomnieni(e|a) [<topic>]"
  many: "(wszystkie [moje|nasze] [{words:which}]|[moje|nasze] [nadchodzące|aktywne|zaplanowane|najbliższe]) przypomnienia [<topic>]{all=1}"
  some: "(<many>|<one>)"
  it: "(to|je){implied=1}"
  saved: "(ustawione|ustawionych|zapisane|zaplanowane|aktywne)"
  reminders: "przypomnie(nie|nia|ń)"
  move: "(przesuń|przełóż|przenieś|zmień|przestaw)"
  # What someone else is to do stands in the past tense, which makes no sense without its "żeby".
  would_do: "([nie] [się] ([za|wy|po|od|ode|przy|prze|na|s|z|u|w|do|pod|roz|o](dzwoni|kupi|robi|łączy|bra|niós|nios|rzuci|la|karmi|płaci|sła|pisa|prawdzi|stawi|mkną|mknę|tworzy|jecha|szed|sz|ją|ję|zią|zię|wiesi|prowadzi|mówi|da|gotowa|sprząta|my|pra|ładowa|sta|pi|jad|mieni|gasi|pakowa|róci|czeka|pomnia|pamięta|by))(ł|ła|li|ły))"

phrases:
  # With `aimed`, that word may follow the subject and lead to the reminder's own time: "o praniu na jutro".
  cues:
    - "przypomnij (mi i [<my>] {name:person}|[<my>] {name:person} i (mi|mnie)){several=1}"
    - "(<remind> [proszę] <whom>|(mi|nam{everyone=1}) (przypomnieć|przypominać|przypomnisz|przypomnij)|żebyś (mi przypomniał[a]|przypomniał[a] mi))"
    - "(możesz|mógłbyś|mogłabyś|proszę) <other> (przypomnieć|przypominać)"
    - "(możesz|mógłbyś|mogłabyś) (mi|nam{everyone=1}) {name:inner} (przypomnieć|przypominać)"
    - "(przypomnij|przypominaj)"
    - "(<make> [mi|nam{everyone=1}]|mi <make>|<want> [<make>]) <a_reminder> [dla (mnie|<other>)] [na]{sure=1}{aimed=na}"
    - "(dodaj|wpisz) {words:inner} do [moich] przypomnień [na]{sure=1}"
    - "[nowe] przypomnienie [dla (mnie|<other>)] [na]"
    - "(muszę|musimy|trzeba) pamiętać{kind=note}"
    - "(pamiętaj|nie zapomnij) [żeby] (mi przypomnieć|przypomnieć mi)"
    - "pamiętaj{kind=tell}"
    - "nie (daj|pozwól) (mi|nam) zapomnieć"
    - "(dopilnuj|przypilnuj) żebym (nie zapomniał[a]|pamiętał[a])"
    - "((powiedz|napisz|powiedzieć) (mi|nam{everyone=1})|(powiadom|poinformuj|ostrzeż|zawiadom|powiadomić) (mnie|nas{everyone=1})|(daj|dać|dasz) [mi|nam{everyone=1}] znać|(mi|nam{everyone=1}) dać znać|wyślij mi (powiadomienie|wiadomość)){kind=tell}"
    - "((szturchnij|pingnij|zaczep) mnie|(daj|puść) mi (cynk|sygnał)){kind=timed}"
    - "((powiedz|przekaż|powiedzieć|przekazać) <other>|(daj|dać) (znać <other>|<other> znać)|(powiadom|poinformuj) <other>){kind=message}"
    - "([zostaw|nagraj|przekaż|zapisz] wiadomość dla <other>|(zostaw|przekaż) (<other> wiadomość|wiadomość <other>)){kind=message}"
  asides: ["(<polite>|znowu|później|potem|koniecznie)"]
  closings: ["(proszę|dzięki|dziękuję|dobrze|ok|okej)"]
  lead_ins:
    - "(<polite>|to|więc|czy|<want>|musisz|(pamiętaj|nie zapomnij) [żeby]|na|może)"
    - "<make> [mi] (alarm|budzik)"
  # A `kept` one stays in the text, since the words after it are in its case: "o praniu".
  connectors:
    - "([o tym] (żeby|aby|by)|[o tym] że (muszę|trzeba|musimy)){connector=to}"
    - "[o tym] ((żeby|aby)(m|śmy|ś)|(żeby|aby|by) <would_do>){connector=to}{kept=1}"
    - "([o tym] (że|iż)|o treści){connector=that}"
    - "(o|w sprawie){connector=about}{kept=1}"
  questions:
    - "[jeszcze raz|o tym] (co|czego|gdzie|kto|kogo|komu|czyj[a|e]|któr(y|a|e|ego)|dlaczego|czemu|jak|jak(i|a|ie|ą|iego)|kiedy|czy|ile|o której|o czym|skąd)"
    - "[o] [mój|moje|moim|moich|nasz|nasze] (hasło|haśle|kod|pin|numer|adres|imię|nazwę|nazwisko|plany|planach|plan dnia|przepis|tytuł)"
    - "(mój|moja|moje|nasz|nasze|ten|tę|sobie){untimed=1}"
  not_texts: ["(jest|było|nie (działa|zadziałało|przyszło|zadzwoniło|było)|przyszło|głośniej|ciszej|sobie)"]
  question_words: []
  conditions: ["(kiedy|gdy|jak|jeśli|jeżeli|następnym razem|zanim)"]
  standing_orders: ["(za każdym razem|ilekroć|zawsze (gdy|kiedy|jak))"]
  manners: ["(mnie|mi|nas|moje imię|zawsze|nigdy|od teraz|na przyszłość|odpowiadać|odpowiedzi|mówić|celsjusza|list(y|ę|cie)|że)"]
  belonging: ["(na|z|ze|od|sprzed|dotyczące)"]
  belonging_after: []
  not_messages:
    - "[jakiś|jakąś|kolejny] (żart|kawał|dowcip|bajkę|historię|zagadkę|pogodę|godzinę|coś)"
    - "(co|kto|jak|jaka|jaki|jakie|dlaczego|kiedy|gdzie|czy|ile|która)"
  pronouns: ["(o tym|to|wtedy|o (nim|niej))"]
  not_statements:
    - "(dlaczego|czemu|co|jak|kto|kiedy|nie|nigdy|przestań|minutnik|dzięki|dziękuję|zapomniał(em|am|eś|aś)|był[a|o]|miał(eś|aś))"
    - "(anuluj|usuń|skasuj|czy|włącz|wyłącz|zapal|zgaś|puść|ustaw|dodaj|zadzwoń|wyślij|pokaż){first=1}"
  triggers:
    - "<when> [ja] (<i_arrive> [z powrotem] [<back_from>] do|(będę|będziemy){speaker=1} [już|z powrotem] w) <home>"
    - "<when> ([<somebody>] <arrives> [<back_from>] do <home>|<arrives> <somebody> do <home>|<arrives> do <home> <somebody>|<somebody> będzie [już] w <home>)"
    - "<when> ((wrócę|wrócimy|przyjdę|przyjadę){speaker=1}|[<somebody>] <arrives>|<arrives> <somebody>) [<back_from>]{open_ended=1}"
    - "<when> (<i_arrive>|<somebody> <arrives>) (do|na) {name:place}{surely_place=1}"
    - "<when> ((będę|będziemy){speaker=1}|<somebody> będzie) (w|we|na|u) {name:place}"
    - "<when> (<i_leave>|<somebody> <leaves>) (z <home>|{open_ended=1})"
    - "<when> (<i_leave>|<somebody> <leaves>) (z|ze|od) {name:place}{surely_place=1}"
    - "<when> (skończę{speaker=1}|<somebody> skończy) pracę{place=praca}{leaving=1}"
    - "po (powrocie [do <home>]{open_ended=1}|(przyjściu|przyjeździe) do <home>){speaker=1}"
    - "po (przyjściu|przyjeździe|dotarciu) do {name:place}{speaker=1}"
    - "(przy|po) wyjściu (z <home>|(z|ze) {name:place}){speaker=1}{leaving=1}"
    - "(<when>|jeśli|jeżeli) [mój|moja|moje] ({name:device} <state>|<state> {name:device})"
    - "(<when>|jeśli) ktoś otworzy {name:device}{state=open}"
  after_trigger: ["(żeby|żebym|żebyśmy|aby|by|że|o|to|proszę|i|dziś|dzisiaj|jutro|wieczorem|mam|muszę|[za|wy|po|od|ode|przy|na|s|z|u|w|pod|roz|o](dzwonić|kupić|robić|łączyć|brać|nieść|rzucić|lać|karmić|płacić|słać|pisać|prawdzić|stawić|mknąć|jąć|ziąć|wiesić|prowadzić|ładować))"]
  openers: ["(<when>|jeśli|jeżeli)"]
  closers: []
  managing:
    - "[czy] [(są|mam|jest) [dla mnie]] (jakieś|jakaś) [nowe|nowa] wiadomoś(ci|ć) [dla mnie]{do=messages}"
    - "([przeczytaj|odczytaj|odtwórz|sprawdź|pokaż] [mi] (moje [nowe] wiadomości|wiadomości dla mnie)|[czy] mam [nowe] wiadomości|jakie mam wiadomości|[czy] są [dla mnie] wiadomości dla mnie){do=messages}"
    - "[czy] ktoś (zostawił [mi|dla mnie]|mi zostawił) [jakąś] wiadomość{do=messages}"
    - "(pokaż|wyświetl|wymień|przeczytaj|odczytaj|sprawdź|podaj|wypisz|powiedz|pokazać|chcę (zobaczyć|usłyszeć)|jakie są|(na kiedy|kiedy|o której|na którą) (jest|mam)) [mi] (<some>|listę [moich] przypomnień) [<saved>]{do=list}"
    - "[powiedz [mi]] (jakie|ile) [mam|mamy|są|jest] [<saved>] [{words:which}] <reminders> [mam|mamy|są] [<saved>] [<topic>]{do=list}"
    - "[czy] ((mam|mamy|są|jest) [{words:which}] [jakieś]|ustawił(em|am|eś|aś) [jakieś]|jakieś) [<saved>] <reminders> [<saved>] [<topic>]{do=list}"
    - "([wszystkie] [moje] przypomnienia [na {words:which}]|lista [moich] przypomnień|o czym (masz|miał(eś|aś)) mi przypomnieć){do=list}"
    - "(anuluj|usuń|skasuj|wykasuj|odwołaj|wyczyść|wyłącz|wyrzuć|anulować|usunąć|skasować|[już] nie (potrzebuję|chcę) [już]) [mi] <some>{do=cancel}"
    - "([już] nie (przypominaj|musisz [mi] [już] przypominać)|przestań [mi] przypominać) [mi] [już] [więcej|jednak] (o|żeby|żebym) {words:which}{do=cancel}"
    - "[nie|a|albo] [czekaj|jednak] ((anuluj|cofnij|odwołaj) <it>|(nieważne|jednak nie [trzeba|przypominaj]|już nie trzeba){implied=1}){do=cancel}"
    - "(oznacz (<some>|<it>) jako (zrobione|wykonane|gotowe|załatwione|ukończone)|(odhacz|zakończ) <one>|<one> [jest] (zrobione|wykonane|załatwione)){do=done}"
    - "[to] [już] (zrobione|gotowe|załatwione|wykonane|[to] zrobił(em|am) [to]) [już]{implied=1}{do=done}"
    - "(odłóż (<some>|<it>|{implied=1})|drzemka{implied=1}) [[na|o|do] {words:to}]{do=snooze}"
    - "przypomnij [mi] [o tym] ((ponownie|jeszcze raz|znowu) [{words:to}]|później){implied=1}{do=snooze}"
    - "przypomnij [mi] [o tym] {words:to} (ponownie|jeszcze raz){implied=1}{do=snooze}"
    - "<move> <one> [na {words:to}]{do=move}"
    - "[nie] [czekaj|jednak] (<move> <it>|(przesuń|przełóż){implied=1}) [jednak] na {words:to}{do=move}"
    - "(przesuń|przełóż|opóźnij) (<one>|<it>) o {words:by} [później|do przodu]{do=move}"
    - "((przesuń|przełóż) (<one>|<it>) [o|na] {words:by} wcześniej|przyspiesz (<one>|<it>) o {words:by}){sign=-1}{do=move}"
  choice_edges: ["(moje|nasze|jakieś|wszystkie|na|z|ze|żeby|żebym|że|mi|proszę|ustawione|najbliższe|następne|mam)"]
  not_choices: ["(i (ustaw|dodaj|utwórz|przypomnij|wyślij)|potem|ustawić|dodać|utworzyć)"]
  before_name: ["(<polite>|to [jest|ja]|tu|jestem|mówi|dla|chodzi o)"]
  places_in_list: ["[to] (pierwsz(e|y){place=1}|drugi[e]{place=2}|trzeci[e]{place=3}|czwart(e|y){place=4}|piąt(e|y){place=5}|ostatni[e]{place=-1}) [przypomnienie]"]
  # The verb's ending stands for "I", so the chore is told by its verb.
  chores: ["[ja|my] [(właśnie|już|przed chwilą){recent=1}] {words:what}"]
  chore_lead_ins: ["(<polite>|(zapamiętaj|zapisz|zanotuj) [że])"]
  chore_fillers:
    - "(<polite>|dzięki|więc|znowu|(przypominaj|przypomnij) [mi|nam] [o tym]|(trzeba|muszę|należy) to (robić|powtarzać)|robi się to|robię to|powtarzaj [to])"
  not_chores:
    - "(nie|nigdy|będ(ę|zie|ziemy)|muszę|musimy|trzeba|chcę|mam|jest|są|był(a|o|em|am|)|powin(ienem|nam)|mogę|może|jeśli|gdyby|czy|co|jak|kiedy|gdzie|kto|jaka|jaki|ile|przypomnij|zapomniał(em|am)|miał(em|am))"
  timed_statements:
    - "(jest|są|będ(ę|zie|ą|ziemy)|był[a|o]|ma[m|my]|zaczyna[my]|kończ(y|ę)|wróc(ę|i|imy)|wraca[m|my]|przyj(dę|dzie|adę|edzie)|przyjeżdża[m]|wychodz(ę|i)|nie mogę)"
  send_now: ["(nie|[nie] [wyślij [to]|przekaż [to]|powiedz [mu|jej|im]] (teraz|od razu|natychmiast)|[nie] to część wiadomości) [proszę|dzięki]"]
  send_later: ["((tak|jasne|pewnie|dobrze|ok|okej) [poczekaj|zaczekaj|wtedy]|[wyślij|przekaż] (wtedy|później)|poczekaj|zaczekaj) [proszę|dzięki]"]
  never_mind:
    - "[nie|a|albo|jednak|to] (nieważne|nie ważne|zapomnij [o tym]|anuluj [to]|daj spokój|nie [trzeba|dzięki|dziękuję]|stop|[już] nic|zostaw [to]|rezygnuję|odpuść)"
