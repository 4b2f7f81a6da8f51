# Words that say nothing about a question's subject.
stop_words: >-
  a about above after again all also am an and any anything are aren as at be because been
  before being below between both but by can could couldn d did didn do does doesn doing don
  down during each ever few for from further get got had has hasn have haven having he her here
  hers herself hey hi him himself his how i if in into is isn it its itself just kind last let ll m many
  me might more most much must my myself next no nor not now of off ok okay on once only or other our ours
  out over own please re really s same shall she should so some something such t tell than that the
  their theirs them themselves then there these they this those through to too under until up
  us ve very was wasn we were weren what when where which while who whom whose why will with would
  wouldn yes you your yours yourself

# Patterns are regular expressions over lower-case text without accents.
# {month}, {weekday} and {number} stand for the names below.
dates:
  months: [january|jan, february|feb, march|mar, april|apr, may, june|jun, july|jul, august|aug,
    september|sept|sep, october|oct, november|nov, december|dec]
  weekdays: [monday, tuesday, wednesday, thursday, friday, saturday, sunday]
  numbers: [one|an|a, two|a couple of, three|a few, four, five, six, seven, eight, nine, ten]
  # The first pattern that fits wins.
  calendar:
    - '\b(?P<day>\d\d?)(?:st|nd|rd|th)?(?: of)? {month}\b(?:,? ?(?P<year>\d{4}))?'
    - '\b{month}\.? (?:the )?(?P<day>\d\d?)(?:st|nd|rd|th)?\b(?:,? ?(?P<year>\d{4}))?'
    - '\b{month}(?:,| of)? (?P<year>\d{4})\b'
    - '\b(?:in|during|last|this|of|early|late|mid)[ -]{month}\b'
    - '\b(?:in|during|of) (?P<year>(?:19|20)\d\d)\b'
  # Each is: pattern, unit, how many back. A {number} in the pattern overrides the last.
  relative:
    - ['\bday before yesterday\b', day, 2]
    - ['\b(?:yesterday|last night)\b', day, 1]
    - ['\b(?:today|tonight|this (?:morning|afternoon|evening))\b', day, 0]
    - ['\b{number} days? ago\b', day, 1]
    - ['\b{number} weeks? ago\b', week, 1]
    - ['\b{number} months? ago\b', month, 1]
    - ['\b{number} years? ago\b', year, 1]
    - ['\b{weekday} (?:of )?last week\b', weekday_in_week, 1]
    - ['\b(?:last|on|this past) {weekday}\b', weekday, 1]
    - ['\b(?:last|at the|over the) weekend\b', weekend, 1]
    - ['\blast week\b', week, 1]
    - ['\bthis week\b', week, 0]
    - ['\blast month\b', month, 1]
    - ['\bthis month\b', month, 0]
    - ['\blast year\b', year, 1]
    - ['\bthis year\b', year, 0]

# A question that asks for a time, and the words of a memory that gives one.
asks_when: '\bwhen\b|\bhow long\b|\b(?:what|which) (?:day|date|month|year|time)\b'
time_words: >-
  yesterday today tonight tomorrow ago last next recently since week weekend month year
  monday tuesday wednesday thursday friday saturday sunday

# A question that looks one thing up: a time, a place, a person, an amount, or yes or no.
looks_up: >-
  (?:^|, |\b(?:know|remember|tell me) )(?:when|where|who|whose|how (?:long|much|many|often)|(?:what|which)(?:'s the| is the)? (?:day|date|time))\b.{0,60}$|^(?:is|are|was|were|did|has|will)\b.{0,50}$

# A question about a period as a whole.
asks_recap: '\bwhat (?:did|have|were) (?:we|i|you) (?:talk|say|said|speak|discuss|do|tell|told|ask)|\bwhat happened\b'

# People speak of themselves in the first person, so a speaker's name is searched as that.
# After a name, these mean that something is that person's.
possessive_endings: ["'s", "’s"]
first_person: {plain: I, possessive: my}

# Sentences with nothing in common. How alike a model finds them is its level of chance.
unrelated:
  - The bus to the airport leaves every twenty minutes.
  - I burned the rice again.
  - Could you lend me a pencil?
  - My sister is learning the violin.
  - We lost the match on penalties.
  - The invoice was paid twice by mistake.
  - How deep is the lake?
  - I have had a sore knee for days.
  - Tulips should be planted in autumn.
  - That film was far too long.
  - Please close the gate behind you.
  - The laptop needs a new battery.
  - Our cat hides when visitors come.
  - Who won the election?
  - I prefer wool socks.
  - They got married on a beach.
  - It looks as if it might snow.
  - The exam covers three chapters of algebra.
  - Thanks, that was very kind of you!
  - The roof has started to leak.
  - I am nervous about the interview.
  - Which planet has the most moons?
  - Grandpa collects old stamps.
  - The baby finally slept through the night.
