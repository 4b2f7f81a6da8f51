numbers:
  language: pl
  cardinal: [spellout-cardinal-masculine, spellout-cardinal-feminine, spellout-cardinal-masculine-genitive]
  # CLDR has no Polish ordinals, so the rules below spell them.
  ordinal: [spellout-cardinal-masculine]
  year: [spellout-cardinal-masculine]
variants: [łl]
date_orders: [day_first]
# Poles also say the hours up to 24, so "jutro o szóstej" is as often the morning.
either_half: [5, 6, 7, 8]
# "W nocy" is also how 2 am is said, so the day may be the one that ends or the one that begins.
either_night: true

rules:
  alone: "{needs=start}{needs=end}"
  about: "(około|ok[.]|koło|jakieś|mniej więcej|równo|dokładnie|punktualnie|tak|gdzieś)"
  h: "(godzin(ie|ę|a|y)|godz[.]|g.)"
  at: "([<about>] (o|około|koło|ok.) [<h>]|<h>)"
  sharp: "(równo|punktualnie|zero zero|mniej więcej)"
  # The stems of ordinals. An hour is feminine, and a day masculine.
  hour_stem:
    - "pierwsz{hour=1}|drug[i]{hour=2}|trzeci{hour=3}|czwart{hour=4}|piąt{hour=5}|szóst{hour=6}|siódm{hour=7}|ósm{hour=8}|dziewiąt{hour=9}|dziesiąt{hour=10}"
    - "jedenast{hour=11}|dwunast{hour=12}|trzynast{hour=13}|czternast{hour=14}|piętnast{hour=15}|szesnast{hour=16}|siedemnast{hour=17}|osiemnast{hour=18}"
    - "dziewiętnast{hour=19}|dwudziest{hour=20}|dwudziest(ej|a) (pierwsz{hour=21}|drug[i]{hour=22}|trzeci{hour=23}|czwart{hour=24})"
  hour_word: "<hour_stem>(ej|a)"
  hour: "(<hour_word>|{1..24:hour}[-(ej|tej|mej|ta)])"
  minute: "({10..59:minute}|zero {1..9:minute}|{padded:minute}|pięć{minute=5})"
  digital:
    - "{padded:hour}:{digits2:minute}[:{digits2:second}]{clock=literal}"
    - "{0..99:hour}:{digits2:minute}[:{digits2:second}]{clock=written}"
  dotted: "({padded:hour}.{digits2:minute}{clock=literal}|{0..24:hour}.{digits2:minute}{clock=written})"
  # "Wpół do szóstej" is half an hour before six.
  half: "[{1..14:to} przed|za {1..14:to}] (wpół|w pół|pół) do <hour>{minute=-30}"
  past: "(kwadrans{minute=15}|{1..29:minute} [minut[y]]) po (<hour>|północy{hour=24})"
  to_hour: "(za (kwadrans{to=15}|{1..29:to} [minut[y]]) (<hour_stem>a|{1..24:hour}{needs=end})|(kwadrans{to=15}|{1..29:to} [minut[y]]) przed <hour>)"
  in_part:
    - "([wcześnie|z samego|z] ran(o|a)|rankiem|o poranku|przed południem){part=morning}|nad ranem{part=dawn}"
    - "(po południu|popołudniu|(późnym|wczesnym) popołudniem|popołudniem){part=afternoon}"
    - "([późnym|wczesnym] wieczorem|(pod|na) wieczór){part=evening}|(w nocy|nocą){part=night}|w porze (obiadu|obiadowej|lunchu){part=midday}"
  weekday:
    - "(poniedział(ek|ku)|pon.){weekday=0}|(wtor(ek|ku)|wt.){weekday=1}|(środ(a|ę|y|zie)|śr.){weekday=2}|(czwart(ek|ku)|czw.){weekday=3}"
    - "(piąt(ek|ku)|pt.){weekday=4}|(sobot(a|ę|y)|sob.){weekday=5}|(niedziel(a|ę|i)|niedz.){weekday=6}"
  # Without its accent "w niedziele" may be one Sunday, so it repeats only beside another day.
  weekdays: "(poniedziałki{weekday=0}|wtorki{weekday=1}|środy{weekday=2}|czwartki{weekday=3}|piątki{weekday=4}|soboty{weekday=5})"
  listed: "[i|oraz] [w|we|co] (<weekday>|<weekdays>)"
  more_days: "[ <listed>][ <listed>][ <listed>][ <listed>][ <listed>]"
  workdays: "{weekday=0}{weekday=1}{weekday=2}{weekday=3}{weekday=4}"
  workday: "(dzień|dnia) (robocz(y|ego)|powszedni[ego])<workdays>"
  in: "(w|we)"
  month:
    - "(stycz(eń|nia|niu)|sty){month=1}|(lut(y|ego|ym)|lut){month=2}|mar(zec|ca|cu){month=3}|(kwie(cień|tnia|tniu)|kwi){month=4}|maj[a|u]{month=5}|(czerw(iec|ca|cu)|cze){month=6}"
    - "(lip(iec|ca|cu)|lip){month=7}|sierp(ień|nia|niu){month=8}|(wrze(sień|śnia|śniu)|wrz){month=9}|(październik[a|u]|paź){month=10}|(listopad[a|zie]|lis){month=11}|(grud(zień|nia|niu)|gru){month=12}"
  day_stem:
    - "pierwsz{day=1}|drug{day=2}|trzec{day=3}|czwart{day=4}|piąt{day=5}|szóst{day=6}|siódm{day=7}|ósm{day=8}|dziewiąt{day=9}|dziesiąt{day=10}|jedenast{day=11}"
    - "dwunast{day=12}|trzynast{day=13}|czternast{day=14}|piętnast{day=15}|szesnast{day=16}|siedemnast{day=17}|osiemnast{day=18}|dziewiętnast{day=19}|dwudziest{day=20}"
    - "dwudziest(ego|y) (pierwsz{day=21}|drug{day=22}|trzec{day=23}|czwart{day=24}|piąt{day=25}|szóst{day=26}|siódm{day=27}|ósm{day=28}|dziewiąt{day=29})"
    - "trzydziest{day=30}|trzydziest(ego|y) pierwsz{day=31}"
  nth_day: "(<day_stem>[i]ego|{1..31:day}[-](go|ego|tego))"
  day: "(<nth_day>|<day_stem>(y|i)|{1..31:day}[.])"
  year_word: "dwa tysiące (dwudziest(ego|ym) (piąt{year=2025}|szóst{year=2026}|siódm{year=2027}|ósm{year=2028}|dziewiąt{year=2029})|trzydziest{year=2030})(ego|ym)"
  year: "({1900..2199:year}|{year:year}|<year_word>) [roku|r[.]]"
  short_year: "({digits4:year}|{digits2:year})"
  slash: "(/|-|.)"
  this: "(ten|tę|tą|tym|tego|tej|najbliższ(y|ą|ym|ego|ej))"
  next: "(przyszł|następn|kolejn)(y|ą|ym|ego|ej)"
  last: "((zeszł|ubiegł|minion)(y|ą|ym|ego|ej)|(poprzedni|ostatni)[ą|m|ego|ej])"
  each: "każd(y|ą|e|ego|ej|ym)"
  every: "(co|[w] <each>)"
  nth: "(pierwsz(y|ą|ego){nth=1}|drug(i|ą|iego){nth=2}|trzeci[ą|ego]{nth=3}|czwart(y|ą|ego){nth=4}|ostatni[ą|ego]{nth=-1})"
  of_month: "(miesiąca|<month> [<year>]|tego miesiąca{months=0}|<next> miesiąca{months=1}|każdego miesiąca{every=months})"
  holiday:
    - "(boże narodzenie|pierwszy dzień świąt){month=12}{day=25}|wigili(ę|a|i){month=12}{day=24}|drugi dzień świąt{month=12}{day=26}"
    - "sylwest(ra|er){month=12}{day=31}|nowy rok{month=1}{day=1}|trzech króli{month=1}{day=6}|walentynki{month=2}{day=14}|mikołajki{month=12}{day=6}"
    - "dzień (babci{month=1}{day=21}|dziadka{month=1}{day=22}|kobiet{month=3}{day=8}|(matki|mamy){month=5}{day=26}|dziecka{month=6}{day=1}|(ojca|taty){month=6}{day=23})"
    - "wszystkich świętych{month=11}{day=1}|wielkanoc{easter=0}|(lany poniedziałek|poniedziałek wielkanocny){easter=1}|wielki piątek{easter=-2}|wielką sobotę{easter=-1}"
    - "tłusty czwartek{easter=-52}|boże ciało{easter=60}"
    - "wielki czwartek{easter=-3}|(środ(a|ę) popielcow(a|ą)|popielec){easter=-46}|niedziel(a|ę) palmow(a|ą){easter=-7}|niedziel(a|ę) wielkanocn(a|ą){easter=0}|zielone świątki{easter=49}"
  unit:
    - "(sekund[a|ę|y]|sek){unit=seconds}|(minut[a|ę|y]|minutk(ę|i)|minutek|min){unit=minutes}|(godzin[a|ę|y]|godzink(ę|i)|godz|h){unit=hours}"
    - "kwadrans[e|a|ów]{times=15}{unit=minutes}|(dzień|dni[a]|dob(a|ę|y)){unit=days}|(tydzień|tygodni[e|a|u]){unit=weeks}"
    - "(miesiąc[e|a|u]|miesięcy){unit=months}|kwartał[y|u]{times=3}{unit=months}|(rok[u]|lat[a]){unit=years}"
  amount: "({0..9999:amount}|{decimal:amount}|jedną{amount=1}|pół{amount=0.5}|półtor(a|ej){amount=1.5})"
  one_length: "<amount> [i pół{amount=0.5}] <unit>"
  # One of a unit goes without its number: "za godzinę".
  length: "(<one_length>|<unit> [i pół{more=0.5}])[ [i] <one_length>][ [i] <one_length>]"
  other: "(drug(i|ą|ie){interval=2}|trzeci[ą|e]{interval=3}|czwart(y|ą|e){interval=4})"
  number: "({0..9999:n}|tysiąc)"
  i_mean: "(to znaczy|znaczy|a raczej|albo lepiej|a właściwie|poprawka)"

pieces:
  - "(<at>|{needs=start}|{needs=end}) <digital> [<sharp>]"
  - "<at> <dotted> [<sharp>]"
  - "<at> (<hour_word>|{13..24:hour}) [<minute>] [<sharp>]"
  - "[o] <h> (<hour>|zero{hour=0}) [<minute>] [<sharp>]"
  - "<at> {padded:hour} [<minute>]{clock=literal}{needs=end}"
  - "<at> (<hour>|0{hour=0}) [<minute>] [<sharp>]{needs=end}"
  - "[<at>] (<hour> [<minute>]|<dotted>) <in_part>"
  - "[<about>] <hour> [<minute>] [<sharp>]<alone>"
  - "(<hour_word>|<at> <hour>) [<minute>]{needs=previous}"
  - "{13..24:hour}{needs=previous}"
  - "[<at>] (<half>|<past>|<to_hour>)"
  - "([<about>] w [samo] południe|(około|koło) południa|południe<alone>){hour=12}{meridiem=pm}"
  - "[<at>] dwunast(ej|a) w południe{hour=12}{meridiem=pm}"
  - "((o|około|koło) północy|północ<alone>){hour=24}"
  - "<in_part>"
  - "wieczór{part=evening}{needs=start}"
  - "(tej nocy{part=night}|tego (wieczoru|wieczora){part=evening}|tego (ranka|poranka){part=morning}|tego popołudnia{part=afternoon}){days=0}"
  - "(zeszłej|ostatniej|minionej|ubiegłej|poprzedniej) nocy{days=-1}{part=night}"
  - "o (tej samej|tej) (porze|godzinie){clock=now}({needs=next}|{needs=previous})"
  - "[jeszcze] (dziś|dzisiaj){days=0}"
  - "jutr(o|a){days=1}"
  - "(dzisiejsze{days=0}|jutrzejsze{days=1})<alone>"
  - "(pojutrz(e|a)|po jutrze){days=2}"
  - "wczoraj{days=-1}"
  - "(przedwczoraj|przed wczoraj){days=-2}"
  - "<in> <weekdays><more_days>{every=weeks}"
  - "[<in>] <weekday><more_days>"
  - "[<in>] (<this>{which=this}|<next>{which=next}|<last>{which=last}) <weekday>"
  - "[w] (<this>{weeks=0}|<next>{weeks=1}|<last>{weeks=-1}) (tygodni(u|a)|tydzień)"
  - "(w [<this>]|<this>|[w] <next>{weeks=1}|[w] <last>{weeks=-1}|{needs=start}) weekend[u]{weekend=1}"
  - "[w] (<this>{months=0}|<next>{months=1}|<last>{months=-1}) miesiąc[u|a]"
  - "[w] (<this>{years=0}|<next>{years=1}|<last>{years=-1}) roku"
  - "[dnia|w dniu] <day> <month> [<year>]"
  - "[dnia|w dniu] {digits4:year}<slash>{1..12:month}<slash>{1..31:day}"
  - "[dnia|w dniu] {1..31:day}<slash>{1..12:month}<slash>(<year>|{digits2:year})"
  - "[dnia|w dniu] {1..31:day}(/{1..12:month}|.{digits2:month}){needs=end}"
  - "<nth_day>{needs=end}"
  - "(<day> [dnia|dzień]|[w] ostatni[ego] (dzień|dnia){day=-1}) <of_month>"
  - "(na koniec{day=-1}|z końcem{day=-1}|na początku{day=1}|w połowie{day=15}) <of_month>"
  - "(na koniec|z końcem) roku{month=12}{day=31}"
  - "[<in>|<every>{every=months}] <nth> (<weekday>|<workday>) <of_month>"
  - "<every> (<day> [dzień|dnia]|ostatni[ego] (dzień|dnia){day=-1}) miesiąca{every=months}"
  - "każdego <nth_day>{every=months}{needs=end}"
  - "każdego <day> <month>{every=years}"
  - "(<in>|w ciągu) <month> [<year>]{needs=end}"
  - "w [roku] <year>{needs=end}"
  - "(<in>|{needs=start}) <holiday>"
  - "(za|w ciągu) [<about>|kolejne|następne] <length> [od teraz]{role=offset}"
  - "po <amount> (minutach{unit=minutes}|godzinach{unit=hours}|dniach{unit=days}){role=offset}"
  - "za godzinę [i] {10..59:amount}{unit=minutes}{amount=1}{unit=hours}{role=offset}{needs=end}"
  - "[<about>] <length> temu{role=offset}{sign=-1}"
  - "[na] <length> (przed{sign=-1}|po){role=shift}{needs=next}"
  - "(co|raz (na|w)|<each>) <length>{role=every}"
  - "co <other> (godzinę{every=hours}|dzień{every=days}|tydzień{every=weeks}|miesiąc{every=months}|rok{every=years}|wieczór{every=days}{part=evening}|<weekday><more_days>{every=weeks})"
  - "((codziennie|codzień|raz dziennie){every=days}|cotygodniowo{every=weeks}|comiesięcznie{every=months}|kwartalnie{every=months}{interval=3}|(corocznie|rokrocznie){every=years})"
  - "(<every> ((rano|ranek|ranka|poranek){part=morning}|popołudni(e|a){part=afternoon}|(wieczór|wieczoru|wieczora){part=evening}|noc[y]{part=night})|wieczorami{part=evening}|rankami{part=morning}){every=days}"
  - "(<every> <weekday>|<in> [wszystkie] <weekdays>|<in> wszystkie <weekday>|<in> niedziele{weekday=6} i [<in>] <weekdays>)<more_days>{every=weeks}"
  - "(<every> <workday>|(w dni (robocze|powszednie)|od poniedziałku do piątku)<workdays>){every=weeks}"
  - "(<every> weekend[u]|w weekendy){weekday=5}{weekday=6}{every=weeks}"
  - "przez [najbliższ(y|e|ą|ych)|następn(y|e|ą|ych)|kolejn(y|e|ą|ych)|cał(y|ą)] <length>{role=lasting}{needs=repeat}"
  - "(począwszy|zaczynając|poczynając) od{starting=1}{needs=next}"
  - "od{starting=1}{needs=next}{needs=repeat}"
  - "od teraz{starting=1}{needs=repeat}"
  - "[aż] do{ending=1}{needs=next}{needs=repeat}"
  - "do końca (tygodnia{weeks=0}|miesiąca{months=0}|roku{years=0}){ending=1}{needs=repeat}"
  - "(oprócz|prócz|z wyjątkiem|poza|bez|ale nie <in>) ((<weekday>|<weekdays>|poniedziałków{weekday=0}|wtorków{weekday=1}|śród{weekday=2}|czwartków{weekday=3}|piątków{weekday=4}|sobót{weekday=5}|niedziel[ami]{weekday=6})<more_days>[ i niedziel{weekday=6}]|weekend(u|ów|y|ami|em){weekday=5}{weekday=6}){skipping=1}"
  - "(i|oraz) [znowu|potem]{also=1}{needs=previous}{needs=next}{needs=repeat}"
  # A bare "nie" may as well rule the second time out.
  - "[a|oj] ([nie] (czekaj|przepraszam|sorry|jednak|wróć) [nie|jednak] [<i_mean>]|[nie] <i_mean>){correcting=1}{needs=previous}{needs=next}"
  - "[<about>|jeszcze|kolejne] <length>{role=offset}<alone>"
  # "O" is "about" as well as "at", so these only look like times.
  - "o <hour_stem>ej (dawce|tabletce|racie|części|połowie|zmianie|lekcji|klasie|wizycie|rocznicy|pomocy|turze|porcji|paczce|fakturze|szczepionce|sprawie|rzeczy|komunii|stronie|parze){ignore=1}"
  - "o {1..99:n} (rzeczach|sprawach|tabletkach|kroplach|jajkach|paczkach|fakturach|biletach|urodzinach|rocznicy|złotych|zł|stopni[e]|procent){ignore=1}"
  - "(dobry wieczór|czarny piątek|(za|co) dzień dobry|dzień dobry){ignore=1}"
joiners: ["(na|o|w|we|i|-)"]
followers:
  - "(żeby|żebym|żebyśmy|żebyś|aby|abym|by|że|o|i|a|bo|jeśli|gdy|kiedy|proszę|dzięki|nie|mam|mamy|muszę|trzeba|jest|będzie|się|w|we|na|do|z|u|po|to|przypomnij)"
  - "[za|wy|po|od|ode|przy|prze|na|s|z|u|w|do|pod|roz|o](dzwonić|kupić|robić|łączyć|brać|nieść|rzucić|lać|karmić|płacić|słać|pisać|prawdzić|stawić|mknąć|tworzyć|jechać|jść|jąć|ziąć|żyć|wiesić|prowadzić|mówić|dać|wieźć|gotować|sprzątać|myć|prać|ładować|stać|pić|jeść|mienić|gasić|pakować|pytać|kręcić|łożyć|mrozić|mierzyć|ćwiczyć|czytać|budzić|rezerwować)"
  - "(iść|wziąć|wstać)"
unread_before:
  - "({0..59:n}|{1000..9999:n}) [<slash>|:|albo|lub|czy|i|do]"
  - "(przed|po|do|od|między|pomiędzy|oprócz|poza|nie|albo|lub|czy|<next>|<last>|<each>|wpół|pół|kwadrans|(koniec|końca|początek|początku|połowie|przeddzień))"
unread_after:
  - "[<slash>|:|albo|lub|czy|do] {2..9999:n}"
  - "(<unit>|temu|wcześniej|oprócz|albo|lub|i pół|utc|gmt|czasu|do <hour_word>|stycznia|lutego|marca|kwietnia|czerwca|lipca|sierpnia|września|października|listopada|grudnia)"
unread_anywhere:
  - "(<length>|(kilka|parę) <unit>) (wcześniej|przed|później|po)"
  - "(za|co) ((kilka|parę|kilkanaście) [<unit>]|chwilę|chwilkę|moment|jakiś czas)"
  - "(przed|po|przy|podczas) (śniadani(em|u|a)|obiad(em|u)|obiedzie|kolacj(ą|i)|snem|spaniem|pracą|pracy|szkołą|szkole|lekcjach|zmroku|zmrokiem)"
  - "o (świcie|zmierzchu|zmroku|(wschodzie|zachodzie) słońca|tej samej porze)"
  - "(między|pomiędzy) <hour>[:<number>] a <hour>"
  - "(na|przed|po|do|od) [<h>] <hour_word>"
  - "<number> razy (dziennie|(w|na) <unit>)"
  - "((pod|na) koniec|na początku|w połowie|do końca) (dnia|tygodnia)|pod koniec (miesiąca|roku)"
  - "({0..99:n}:{digits2:n}|od czasu do czasu|w przeddzień|w [moje] urodziny|w święta|w wakacje|w ferie|w majówkę|wiosną|latem|jesienią|zimą|po weekendzie|po świętach)"
  - "<weekday> (przed|po (wielkanocy|wigilii|sylwestrze|bożym|nowym roku|świętach|majówce|feriach|wakacjach|urlopie|urodzinach|ślubie))"
  - "<in> (święto|dniu|dzień (nauczyciela|chłopaka|niepodległości|zakochanych|wypłaty)|czarny piątek|ostatki|andrzejki|zaduszki)"
morning_words: ["(obudź|obudzić|budź|wstać|wstawać|pobudk(a|ę|ce))"]
answer_fillers:
  - "(yyy|hmm|no|ok|okej|tak|nie|dobra|dobrze|proszę|poproszę|dzięki|dziękuję|może [być]|niech będzie|jednak|to|wtedy|lepiej|powiedzmy|chodziło [mi] o|przypomnij [mi]|na|najlepiej)"
choices:
  - "[to|ten|ta|tę] ((pierwsz(e|y)|pierwsza opcja|wcześniej|wcześniejsz(e|y|a)){choice=0}|(drugi[e]|druga opcja|później|późniejsz(e|y|a)){choice=1}|ostatni[e|a]{choice=-1}) [proszę]"
  - "(ta|tę) (pierwsza{choice=0}|druga{choice=1})"
