# How times are said. language/phrases.py has the template syntax, and
# language/times/parts.py has the slots. Case, accents, hyphens and commas don't matter.

# The CLDR rule sets that spell numbers. List one for each gender or case in use.
numbers:
  language: en
  cardinal: [spellout-cardinal, spellout-cardinal-verbose]
  ordinal: [spellout-ordinal]
  year: [spellout-numbering-year, spellout-cardinal, spellout-cardinal-verbose]
# Pairs of characters: a variant, and the form that the templates use.
variants: []
# How "5/3" is read. With both orders the home's country decides, or else the speaker.
date_orders: [day_first, month_first]
month_first_in: [US, PH, PR, GU, CA]
parts_of_day:
  dawn: {start: 0, end: 6, usual: 5, earliest: 0, latest: 7}
  morning: {start: 5, end: 12, usual: 9, earliest: 0, latest: 12}
  midday: {start: 11, end: 14, usual: 12, earliest: 10, latest: 15}
  afternoon: {start: 12, end: 18, usual: 15, earliest: 12, latest: 20}
  evening: {start: 17, end: 24, usual: 19, earliest: 15, latest: 25}
  night: {start: 18, end: 30, usual: 20, earliest: 17, latest: 29}

rules:
  # Words that are a time only in some places say what they need: `start` (a clause's
  # start or another piece before them), `end` (a clause's end, a follower or another
  # piece after them), a `previous` or `next` piece, or a `repeat` in the sentence.
  # What needs only an `end` and lacks it makes Keepsake ask. So does what has to be the
  # sentence's `only` time and is not: "ten minutes later" may count from the other one.
  alone: "{needs=start}{needs=end}"
  about: "(about|around|round about|approximately|roughly|exactly|precisely|like|say)"
  at: "(at [<about>]|@|by|no later than|around|round about)"
  # "The 5:30 train" is not when to act.
  placed: "(<at>|{needs=start}|{needs=end})"
  sharp: "(sharp|exactly|on the dot|[-]ish|or so)"
  half_day: "(a[.]m[.]{meridiem=am}|p[.]m[.]{meridiem=pm})"
  oclock: "(o[']clock)"
  hour: "({1..12:hour}|noon{hour=12}{meridiem=pm}|midday{hour=12}{meridiem=pm}|midnight{hour=24})"
  minute: "({10..59:minute}|(oh|o|zero) {1..9:minute}|{padded:minute})"
  digital:
    - "{padded:hour}:{digits2:minute}[:{digits2:second}]{clock=literal}"
    - "{0..99:hour}:{digits2:minute}[:{digits2:second}]"
  loose:
    - "{padded:hour}[.{digits2:minute}]{clock=literal}"
    - "{0..24:hour}[.{digits2:minute}| <minute>]"
  past:
    - "(half{minute=30}|[a] quarter{minute=15}|{1..35:minute} [minute[s]|min[s]]) (past|after) <hour>"
    - "([a] quarter{to=15}|{1..29:to} (minute[s]|min[s])) (to|till|til|before|of) <hour>"
  to_hour: "((five|5){to=5}|(ten|10){to=10}|(twenty|20){to=20}|(twenty five|25){to=25}) (to|till|til) <hour>"
  part: "(morning{part=morning}|afternoon{part=afternoon}|evening{part=evening}|(night|nite){part=night}|lunch[time]{part=midday})"
  parts: "(mornings{part=morning}|afternoons{part=afternoon}|evenings{part=evening}|nights{part=night})"
  weekday: "(monday{weekday=0}|tuesday{weekday=1}|wednesday{weekday=2}|thursday{weekday=3}|friday{weekday=4}|saturday{weekday=5}|sunday{weekday=6}|<short_day>)"
  short_day: "(mon{weekday=0}|tue[s]{weekday=1}|wed[s]{weekday=2}|thu[r][s]{weekday=3}|fri{weekday=4})[.]"
  any_weekday: "(<weekday>|sat[.]{weekday=5}|sun[.]{weekday=6})"
  listed: "[and|&|/] [on|every] <any_weekday>[s]"
  more_days: "[ <listed>][ <listed>][ <listed>][ <listed>][ <listed>]"
  workdays: "{weekday=0}{weekday=1}{weekday=2}{weekday=3}{weekday=4}"
  workday: "(week|work|working|business)day<workdays>"
  month: "(jan[uary]{month=1}|feb[ruary]{month=2}|mar[ch]{month=3}|apr[il]{month=4}|may{month=5}|jun[e]{month=6}|jul[y]{month=7}|aug[ust]{month=8}|sep[t][ember]{month=9}|oct[ober]{month=10}|nov[ember]{month=11}|dec[ember]{month=12})"
  nth_day: "({ordinal:day}|{1..31:day}(st|nd|rd|th))"
  day: "(<nth_day>|{1..31:day})"
  year: "({1900..2199:year}|{year:year}|'{digits2:year})"
  short_year: "({digits4:year}|{digits2:year})"
  slash: "(/|-|.)"
  # A date is the coming one anyway.
  on_date: "([on|by] [this|[this|the] coming|next])"
  nth: "((first|1st){nth=1}|(second|2nd){nth=2}|(third|3rd){nth=3}|(fourth|4th){nth=4}|(last|final){nth=-1})"
  of_month: "(of|in) ([the] month|<month> [<year>]|this month{months=0}|next month{months=1}|(every|each) month{every=months})"
  # Days and seasons whose date is not worked out.
  feast: "(thanksgiving|(mother|father)[']s day|mothering sunday|(black friday|cyber monday)|lent|advent|whit(sun| sunday| monday)|pentecost|passover|hanukkah|eid|diwali|half term|[the] bank holiday)"
  holiday:
    - "(christmas|xmas) [day]{month=12}{day=25}"
    - "(christmas|xmas) eve{month=12}{day=24}"
    - "boxing day{month=12}{day=26}"
    - "new year[']s eve{month=12}{day=31}"
    - "new year[[']s [day]]{month=1}{day=1}"
    - "(st[.]|saint) patrick[[']s] [day]{month=3}{day=17}"
    - "(easter [sunday|day]{easter=0}|easter monday{easter=1})"
    - "april fool[']s['] [day]{month=4}{day=1}"
    - "(may|[international] workers[']) day{month=5}{day=1}"
    - "(bonfire night|guy fawkes (night|day)){month=11}{day=5}"
    - "[international] women[']s day{month=3}{day=8}"
    - "halloween{month=10}{day=31}"
    - "valentine[']s [day]{month=2}{day=14}"
    - "((shrove tuesday|pancake (day|tuesday)){easter=-47}|ash wednesday{easter=-46}|palm sunday{easter=-7}|maundy thursday{easter=-3}|good friday{easter=-2}|holy saturday{easter=-1})"
  unit:
    - "(second|sec)[s]{unit=seconds}|(minute|min)[s]{unit=minutes}|(hour|hr)[s]{unit=hours}"
    - "day[s]{unit=days}|(week|wk)[s]{unit=weeks}|fortnight[s]{times=2}{unit=weeks}"
    - "month[s]{unit=months}|(year|yr)[s]{unit=years}"
  amount: "({0..9999:amount}|{decimal:amount}|a[n]{amount=1}|a couple [of]{amount=2})"
  one_length:
    - "<amount> [and a half{amount=0.5}] [more] <unit> [and a half{more=0.5}|and a quarter{more=0.25}]"
    - "{1..99:amount}h{unit=hours}{1..59:amount}{unit=minutes}"
    - "({1..999:amount}|{decimal:amount})(h{unit=hours}|m{unit=minutes})"
    - "([a] half [a[n]]{amount=0.5}|[a] quarter [of] [an]{amount=0.25}|three quarters of an{amount=0.75}) <unit>"
  length: "<one_length>[ [and] <one_length>][ [and] <one_length>]"
  every: "(every [single]|each)"
  other: "((other|second|2nd|alternate){interval=2}|(third|3rd){interval=3}|(fourth|4th){interval=4})"
  number: "({0..9999:n}|{ordinal:n}|{1..31:n}(st|nd|rd|th)|hundred|thousand)"
  i_mean: "(i mean[t]|make (it|that)|or rather|scratch that)"
  tomorrow: "(tomorrow|tomorow|tommorow|tommorrow|tmrw|tmr)"

# A time is made of any of these, in any order.
pieces:
  - "<placed> <digital> [<half_day>|a{meridiem=am}{needs=end}|p{meridiem=pm}|h|hrs|hours|<oclock>] [<sharp>]"
  - "<placed> [about] (<loose>|{digits3:hhmm}|{digits4:hhmm}) (<half_day>|<oclock> [<half_day>]) [<sharp>]"
  - "[<at>] (<past>|<to_hour>) (<half_day>|<oclock>)"
  - "[<at>] <past>"
  - "(<on_date> [<any_weekday>] (<month> [the] <day>|[the] <day> [of] <month>)|today{days=0}|<tomorrow>{days=1}|[on] <weekday>) for (<digital>|<loose>) <half_day>"
  - "(<at>|{needs=start}) (<to_hour>|half {1..12:hour}{minute=30}){needs=end}"
  - "<at> (<loose> [a{meridiem=am}|p{meridiem=pm}]|{0..24:hour} <minute> minutes) [<sharp>]{needs=end}"
  - "<at> {digits4:hhmm} [hours|hrs]{clock=literal}{needs=end}"
  - "<placed> {0..24:hour}h{digits2:minute}{clock=written}"
  - "at {13..24:hour} (h|hrs|hours)"
  - "<at> [oh|zero] {1..23:hour} hundred [hours]{clock=literal}{needs=end}"
  - "[<at>] <loose> (in the <part>|at night{part=night}|this <part>{days=0}|tonight{days=0}{part=night})"
  - "[about] {0..24:hour} [<minute>] [<sharp>]<alone>"
  - "{1..12:hour} (fifteen{minute=15}|thirty{minute=30}|forty five{minute=45}){needs=start}"
  - "[<at>] [12|twelve] [<oclock>] ((noon|mid[ ]day){hour=12}{meridiem=pm}|mid[ ]night{hour=24})[<sharp>]"
  - "[in the] <half_day><alone>"
  - "(in|during) the [early|late] <part>"
  - "mid (morning{hour=10}{meridiem=am}{minute=30}|afternoon{hour=3}{meridiem=pm})"
  - "[early|late] (at|by|around) (night{part=night}|lunch[time]{part=midday})"
  - "[early|late] <part>({needs=previous}|<alone>)"
  - "first thing [in the morning]{part=morning}"
  - "[early|earlier|late|later] this <part>{days=0}"
  - "(this{days=0}|<tomorrow>{days=1}) eve{part=evening}"
  - "[at] ([the] same|this) time{clock=now}({needs=next}|{needs=previous}|next (week{unit=weeks}|month{unit=months}|year{unit=years}){role=offset})"
  - "[late|later] (tonight|tonite){days=0}{part=night}"
  - "(last night|overnight<alone>){days=-1}{part=night}"
  - "[by|later|earlier] today{days=0}"
  - "[by] <tomorrow>{days=1}"
  - "(early{part=morning}|late{part=evening}) <tomorrow>{days=1}"
  - "yesterday{days=-1}"
  - "[on] [the] day (after <tomorrow>{days=2}|before yesterday{days=-2})"
  - "[on|by] <weekday><more_days>"
  - "(on|{needs=start}) <any_weekday>{needs=end}"
  - "<any_weekday>{needs=start}{needs=next}"
  - "[on|by] [the] (this [coming]{which=this}|(coming|upcoming){which=this}|(next|following){which=next}|(last|previous|[this] past){which=last}) <any_weekday>"
  - "[on] <weekday> (next{which=next}{needs=end}|week{which=this}{role=shift}{unit=weeks})"
  - "[in|during|sometime|some time] (this week{weeks=0}|[the] (next|following|coming) week{weeks=1}|[the] (last|previous) week{weeks=-1}|the week after next{weeks=2})"
  - "[on|at|over] ((this|the) weekend|next weekend{weeks=1}|last weekend{weeks=-1}){weekend=1}"
  - "(this month{months=0}|[the] (next|following) month{months=1}|last month{months=-1})"
  - "(this year{years=0}|next year{years=1}|last year{years=-1})"
  - "<on_date> [<any_weekday>] <month>[.] [the] <day> [[of] <year>]"
  - "<on_date> [<any_weekday>] [the] <day> [[day] of] <month>[.] [[of|in] <year>]"
  - "[on|by] [<any_weekday>] (<month><slash><day>|<day><slash><month>|<month><slash>{1900..2199:year}<slash><day>)[<slash><short_year>]"
  - "[on|by] {1900..2199:year} [<slash>] (<month> [<slash>|the] <day>|[the] <day> [<slash>|of] <month>)"
  - "[on|by] {digits4:year}<slash>({1..12:month}|<month>)<slash>{1..31:day}[t{needs=next}]"
  - "<on_date> [<any_weekday>] {1..31:pair}(/{1..31:pair}[/<short_year>]|-{1..31:pair}-<short_year>|.{1..31:pair}.<short_year>)({needs=end})"
  - "(on|by) [the] <nth_day>{needs=end}"
  - "[the] <nth_day><alone>"
  - "[on] <any_weekday> ([the] <nth_day>|[the] {1..31:day}){needs=end}"
  - "[on|by] [the] (<day> [day]|last day{day=-1}) <of_month>"
  - "<every> last day of the month{day=-1}{every=months}"
  - "[at|by] [the] (end{day=-1}|(start|beginning){day=1}) <of_month>"
  - "[at|by] [the] end of (the|this|next{years=1}) year{month=12}{day=31}"
  - "[in] [the] (middle <of_month>|mid <month>){day=15}"
  - "[on] [the] <nth> (<any_weekday>|<workday>) <of_month>"
  - "<every> <nth> (<any_weekday>|<workday>) (of|in) (the|a|each|every) month{every=months}"
  - "in <month> [<year>]{needs=end}"
  - "in <year>{needs=end}"
  - "(on|at|by|next|this|{needs=start}) <holiday> [<year>]{needs=end}"
  - "(in|within|after) [<about>|another|the next] <length>['][s] [time|from now]{role=offset}"
  - "[<about>] <length> (from now|later{needs=only}|hence){role=offset}"
  - "in [an|one|1] hour [and] {10..59:amount}{unit=minutes}{amount=1}{unit=hours}{role=offset}{needs=end}"
  - "[<about>] <length> ago{role=offset}{sign=-1}"
  - "[in] <length> (from|after|before{sign=-1}|prior to{sign=-1}){role=shift}{needs=next}"
  - "[on] the day (after|before{sign=-1}){unit=days}{role=shift}{needs=next}"
  - "a (week|fortnight{times=2}){unit=weeks} [on]{role=shift}{needs=next}"
  - "(<every>|once (a[n]|per|every)) (<length>|<unit>|half hour{amount=30}{unit=minutes}|quarter{amount=3}{unit=months}){role=every}"
  - "(<every> <other>|[on] alternate{interval=2}) (hour{every=hours}|day[s]{every=days}|week[s]{every=weeks}|month[s]{every=months}|year[s]{every=years}|<part>{every=days}|<any_weekday>[s]<more_days>{every=weeks})"
  - "(hourly{every=hours}|daily{every=days}|nightly{every=days}{part=night}|weekly{every=weeks}|(fortnightly|biweekly){every=weeks}{interval=2}|monthly{every=months}|quarterly{every=months}{interval=3}|(yearly|annually){every=years})({needs=end}|{needs=start})"
  - "(<every> <part>|(in the|on|{needs=start}) <parts>){every=days}"
  - "(<every> <any_weekday>[s]|[on] <weekday>s)<more_days>{every=weeks}"
  - "[on] <weekday> <parts>{every=weeks}"
  - "(<every> <workday>|[on] <workday>(s| <parts>)|[every|from|on] mon[day] (to|through|thru|till|-) fri[day]<workdays>){every=weeks}"
  - "(<every> weekend|[on|at] [the] weekends){weekday=5}{weekday=6}{every=weeks}"
  - "<every> (<month> [the] <day>|<day> [of] <month>){every=years}"
  - "<every> <nth_day> (of the month|{needs=end}){every=months}"
  - "for [the next] <length>{role=lasting}{needs=repeat}"
  - "(starting|beginning|as of) [from|on]{starting=1}{needs=next}"
  - "from{starting=1}{needs=next}{needs=repeat}"
  - "(from now on|starting now){starting=1}{needs=repeat}"
  - "(until|till|til|up (to|until)|through|ending [on]){ending=1}{needs=next}{needs=repeat}"
  - "(except|but not|(but|not){needs=end}|apart from|other than|excluding) [on|for|at] (<any_weekday>[s]<more_days>|[the] weekend[s]{weekday=5}{weekday=6}){skipping=1}"
  - "and [again]{also=1}{needs=previous}{needs=next}{needs=repeat}"
  - "[oh|um|uh|er] ((no|wait|sorry|actually) [no|wait|sorry|actually] [<i_mean>]|<i_mean>){correcting=1}{needs=previous}{needs=next}"
  - "[about|another] <length>{role=offset}<alone>"
  # These only look like times.
  - "(good (morning|afternoon|evening|night)|black friday|cyber monday|sunday (roast|school|paper)|saturday night live){ignore=1}"
  - "[on] the <nth_day> (floor|shelf|page|line|time|one|door|coat|dose|load|half){ignore=1}"
  - "(my|the|his|her|our|their|a) (daily|weekly|monthly|yearly){ignore=1}"
  - "on (my|the|his|her|our|their|a) day (planner|plan|bag|job|bed){ignore=1}"
# What may stand between two pieces.
joiners: ["(at|on|of|in|the|and|@|-)"]
# What may come after a bare "at five".
followers:
  - "(to|that|about|and|for|with|so|if|when|because|please|thanks|not|i|i'm|i'll|we|it|there|then|instead|again|from|in|at|on|of|the|is|was|will)"
  - "(remind|tell|can|could|would|call|take|go|pick|get|put|check|feed|turn|buy|make|do|send|pay|start)"
# Time-like words that make Keepsake ask, if no piece has read them.
unread_before:
  - "({0..59:n}|{1000..9999:n}|{ordinal:n}|{1..31:n}(st|nd|rd|th)) [<slash>|:|or|to|and|till|until]"
  - "(before|after|until|till|til|since|between|except [on|for]|not|but|next|last|past|following|previous|every|each|other|half|quarter|or|<unit> (of|from)|(end|start|beginning|middle|eve|rest) of [the]|mid|through)"
  - "(january|february|april|june|july|august|september|october|november|december)"
unread_after:
  - "[<slash>|:|or|at|till|until] <number>"
  - "(<unit>|ago|later|earlier|before|after next|until|till|except|or|through|<half_day>|<oclock>|and a half|utc|gmt|(e|c|m|p)(s|d)t|cet|eastern|pacific|central|(his|her|their|<number>) time)"
  - "(january|february|march|april|june|july|august|september|october|november|december)"
unread_anywhere:
  - "(<length>|[a] few <unit>|the (day|night|week|evening|morning)) (before[hand]|after[wards]|early|earlier|prior|ahead|in advance)"
  - "(in|every) [a] ((few|several) [<unit>]|bit|while|little while|moment)"
  - "(before|after|at|during|around) (breakfast|dinner[time]|supper|tea[ ]time|bed[time]|sun(rise|set|down|up)|dawn|dusk|dark)"
  - "between <number>[:<number>] [<half_day>] and <number>"
  - "(before|after) (lunch|work|school)"
  - "(twice|thrice|<number> times) [a|an|per|each|every] (<unit>|daily|weekly)"
  - "(end|start|beginning|middle) of [the|this|next] (day|week|year)"
  - "(<oclock>|{0..99:n}:{digits2:n}|{0..9999:n} p[.]m|every (so often|now and then|<number>)|eod|same time)"
  - "(on|at|next|this|every) (easter|thanksgiving|(mother|father)[']s day|my birthday|pay[ ]day|spring|summer|autumn|fall|winter)"
  - "(next|last|every|this) (january|february|march|april|may|june|july|august|september|october|november|december)"
  - "(today|tonight|<tomorrow>|<weekday>)'s"
  # A day that is placed by something else: "the Friday after the wedding".
  - "<weekday> (after|following|preceding|prior to|of (<holiday>|<feast>))"
  - "(on|at|next|this) (<holiday>|<feast>)"
  - "on {name:feast} (day|eve)"
# With one of these, "at six" is in the morning.
morning_words: ["(wake|get up|waking)"]
# What an answer may hold besides its time.
answer_fillers:
  - "(um|uh|er|oh|ok|okay|yes|yeah|no|well|please|thanks|thank you|maybe|actually|just|then|instead|i mean[t]|i said|make (it|that)|let's (say|do)|how about|(is|would be) (fine|good)|remind me|for|the)"
choices:
  - "[the] ((first|former|earlier|sooner){choice=0}|(second|later){choice=1}|(last|latter){choice=-1}) [one] [please]"
  - "this one{choice=0}"
