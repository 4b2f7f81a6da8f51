# What a speaker's name is read as.
self: "I"
# Regular expressions, in verbose syntax: write a space as \s. Accents are ignored.
# <name> stands for a list or another pattern.
lists:
  kin: |
    mum|mummy|mom|mother|dad|daddy|father|parents?|wife|husband|partner|sons?|daughters?|kids?|child|children|baby|boys?|girls?
    |brothers?|sisters?|gran|granny|nan|grand\w+|aunt\w*|uncle|cousin|niece|nephew|\w*friends?|neighbou?rs?|boss|family|dog|cat|puppy|rabbit|horse
  others: |
    any\s?(one|body)(\s+else)?|every\s?(one|body)(\s+else)?|a\s+soul|(the\s+)?rest\s+of\s+the\s+\w+|(the|my|our)\s+\w+|(?!(me|us|i|it|that|this|the|my|a|to)\b)\w+
  dont: do\s?n'?t(\s+you)?(\s+(ever|dare|go))?|do\s+not|never|you\s+(mustn'?t|must\s+not|can'?t)|no\s+need\s+to|(promise|try|best|better)\s+not(\s+to)?
  negation: |
    \w+n't|(do|does|did|must|should|ca|wo|is|are|need|would|has|have)nt|not|never|cannot|no\s?one|no-one|nobody|none|without|nothing|neither|avoid|no
  telling: |
    tell\w*|told|mention\w*|say|saying|shar(e|ed|ing)|reveal\w*|repeat\w*|disclos\w+|divulg\w+|blab\w*|spoil\w*|spill\w*|breathe|discuss\w*
    |broadcast\w*|announc\w+|advertis\w+|gossip\w*|snitch\w*|know\w*|f(i|ou)nd\w*\s+out|hear|hears|hearing|learns?|discover\w*|suspect\w*|aware|notice
    |let\w*\s+(\w+\s+)?(on|slip)|(bring\w*|pass\w*|giv\w+|spread\w*|read)\s+(it|this|that)\s+(up|on|away|around|out)|gets?\s+(out|back\s+to|wind)
    |getting\s+(out|around|back)|rat|grass|dob|(see|find|show)\s+(it|this|that)|talk\w*\s+(about|to)|speak\w*\s+(of|about)|idea|clue|business|word|peep|public|common\s+knowledge
  hidden: |
    (a\s+|top\s+|our\s+|my\s+)?(little\s+|big\s+)?secret|private|confidential|personal|quiet|hidden|hush([\s-]hush)?|classified|sensitive
    |under\s+(wraps|your\s+hat)|on\s+the\s+(down[\s-]?low|dl|qt|quiet)|to\s+(your|our|my)sel(f|ves)|<between_us>
  between_us: |
    ((just|strictly|only)\s+)?between\s+(us(\s+two)?|ourselves|(you|u)\s+and\s+(me|i)|me\s+and\s+you|the\s+two\s+of\s+us)
  glue: |
    and|but|so|oh|ok|okay|please|pls|though|tho|also|just|actually|wait|hey|um+|uh+|er+|well|no|yet|now|thanks|thank\s+you|obviously|sorry
    |by\s+the\s+way|btw|for\s+now|alright|all\s+right|yeah|(will|would|can|could)\s+you|let'?s|whatever\s+you\s+do|because|cos|as|about\s+(it|this|that)
  health: |
    health|medical\w*|medic(ine|ation)s?|meds|pills?|tablets|dos(e|es|age)|\d+\s?(mg|mcg)|prescri\w+|diagnos\w+|symptoms?|disease|disorder|syndrome|condition
    |ill|illness|sick|unwell|pain\w*|\w*aches?|hurts?|sore|injur\w+|infect\w+|rash|lump|tumou?r|cancer\w*|chemo\w*|biopsy|scan|mri|x-?ray|ultrasound|mammogram|smear
    |surgery|surgeon|operation|hospital|clinic|doctor'?s?|dr|gp|nurse|midwife|dentist|consultant|specialist|physio\w*|\w*therap\w+|counsell?\w+|psych\w+|check-?up
    |blood|cholesterol|test\s+results?|tested|pregnan\w+|expecting|trimester|miscarr\w+|abortion|ivf|\w*fertil(e|ity)|period|\w*menopaus\w+|contracept\w+|birth\s+control
    |allerg\w+|intoleran\w+|asthma\w*|\w*diabet\w+|epilep\w+|seizures?|co?eliac|migraines?|insomnia|eczema|arthrit\w+|hiv|std|sti|herpes|covid|flu|stroke|hernia|ulcer
    |\w*depress\w+|anxi\w+|panic|adhd|autis\w+|ocd|ptsd|ibs|bipolar|dyslex\w+|dementia|anorexi\w+|bulimi\w+|suicid\w+|self[\s-]harm\w*|mental\w*|burn-?out|disab\w+
    |addict\w*|alcoholic|sober|rehab|relaps\w+|aa|smok(ing|er)|vap(e|ing)|insulin|inhaler|epi-?pen|antibiotics?|inject\w+|vaccin\w+|hormones?|hrt|hearing\s+aids?|pacemaker
    |weigh|weighs|weight|overweight|diet|bmi|heart|kidneys?|liver|lungs?|thyroid|prostate|bowel|bladder|knee|hip|spine|ankle|wrist|shoulder|stomach|incontinen\w+
    |\w{3,}(itis|osis|a?emia|ectomy|oscopy|ologist|opathy|algia|pnoea|pnea|statin|pril|olol|azole|cillin|oxetine|traline|[aeo]pam|formin|tension)s?
  money: |
    money|cash|salary|wages?|income|earn\w*|pay\w*|paid|bonus|a\s+raise|owe[sd]?|owing|lent(?!\s+(the|our|my)\b)|debts?|loans?|borrow\w+|overdra\w+|mortgage|arrears|credit|bank\w*
    |savings?|saved|pension|invest\w+|shares|stocks|crypto\w*|bitcoin|inherit\w+|tax(es)?|afford|skint|(am|'m)\s+broke|bills?|rent|spen[dt]|financ\w+|isa|401k|fined?
    |gambl\w+|bets?|betting|lottery|pounds|quid|dollars|bucks|euros?|grand|\d+k|redundan\w+|laid\s+off|fired|sacked|resign\w*|quit\w*|interview|job\s+offer|(new|my|another)\s+job
  intimate: divorc\w+|affair|propos(e|ing|al)|engagement|dating|crush|gay|lesbian|bisexual|trans|lawyer|solicitor|arrested|lied|cheat\w+|break(ing)?\s+up|ssn|(social\s+security|national\s+insurance|ni|nhs|passport|tax|id|licen[cs]e)\s+(number|no)|number\s+(of|on)\s+my\s+(passport|id|(driving\s+|driver'?s\s+)?licen[cs]e)
  occasion: birthday|christmas|xmas|anniversary|valentine'?s?|(mother|father)'?s\s+day|wedding|graduation|hanukkah|eid|diwali
  activity: |
    to|been|the|an?|my|our|your|this|that|it|some|no|one|two|three|four|five|\d+|\w+ed|got|put|left|lunch|dinner|breakfast|tea|coffee|milk|sugar|work|school
    |yoga|pilates|piano|guitar|football|tennis|swimming|choir|band|book|gym|class\w*|lessons?|meetings?|training|practice|holiday|leave|nights|days|call|duty
    |earlies|lates|shift|bins?|kids|guests|friends|\w+days?|keys?|size|dance|spanish|french|bus|train
  giftable: |
    necklace|ring|earrings|bracelet|pendant|jewell?ery|watch|perfume|aftershave|flowers|roses|chocolates|voucher|gift\s?card|tickets|scarf|handbag|console|lego|headphones
  belonging: |
    car|van|bike|bicycle|scooter|phone|laptop|tablet|computer|camera|key|locker|desk|office|pass|permit|licen[cs]e|card|subscription|membership|ticket|garden|allotment|shed|pet|hamster|parrot
    |coat|jacket|bag|mug|umbrella|charger|meeting|class|lesson|call|shift|match|game|rehearsal|haircut|flight|train|trip|delivery|parcel|day\s+off|nap|shower|bath|coffee|tea|lie[\s-]in|sweet\s+tooth|preference
  irregular: |
    broke|broken|lost|won|took|taken|ate|eaten|drank|slept|told|sold|stole|stolen|met|saw|seen|found|forgot|forgotten|did|done|went|gone|got\s+(into|caught|a\s+ticket)
    |fell|felt|hit|threw|thrown|wrote|written|sent|made|spoke|read|kissed|chose|chosen
  chore: |
    (mov|chang|replac|fix|repair|servic|clean|wash|water|empti|empty|fill|refill|top|park|stor|plac|install|fitt|paint|repaint|plant|prun|mow|lock|unlock|switch|turn|charg|reset|descal
      |defrost|walk|feed|cook|bak|pack|unpack|label|return|collect|recycl|sort|tidi|oil|bleed|us|call|work|com|driv|do(?=ing\s+the)|renew|reschedul|prefer|lik|lov|hat|swap|putt|keep|runn)(p?ed|l?ed|p?ing)\b
    |(picked|picking|dropped|dropping|took|taken|taking)\s+(up|off|the)\b|(did|done|made)\s+the\b|going\s+to\s+(the|work|bed)\b|(ordered|booked|getting|buying)\s+(the|more|new)\b
patterns:
  # Ordinary uses of the words below. They are blanked before anything else is looked for.
  harmless: |
    \bprivate\s+(road|drive\w*|lane|school|parking|beach|garden|tutor|lessons?|hire|network)\b|\b(road|drive\w*|lane|beach|car\s+park)\s+(\w+\s+){0,3}is\s+private\b|\bprivacy\s+(film|screen|glass|fence|hedge)\b
    |\bsecret\s+(ingredient|garden|recipe|to|of)\b|\b(tell|telling)\s+(lies|(the\s+)?time|me|jokes)\b|\b(i|we)\s+(do\s?n'?t|do\s+not|never)\s+know\b
    |\bgift\s?(wrap\w*|bags?|tags?|shop)\b|\b(was|were)\s+a\s+(\w+\s+)?(gift|present)\s+from\b|\b(at|is|are|be)\s+present\b|\bbank\s+holidays?\b|\bpower\s+bank\b
    |\bkeep\s+(it|this|that)\s+(in\s+mind|from\s+\w+ing\b|closed|shut|open|locked|dry|cold|cool|warm|clean|charged|plugged|topped|upright|(in|on|at|above|below)\s+(\d|the\s+(?!down|dl|qt|quiet|family|vault)))
    |\b(do\s?n'?t|do\s+not|never)\s+forget\b|\bpersonal\s+trainer\b|\bno\s+surprises?\b|\b(hates?|likes?|loves?)\s+surprises\b|\bhide\s+and\s+seek\b
    |\b(dog|cat|tortoise|hamster|rabbit)\s+(\w+\s+){0,2}hid(es?|ing)\b
  # Said to the assistant, and no part of what is to be remembered.
  aside: |
    \b(keep|keeping|make|mark|treat|store|save|file|leave)\s+(it|this|that|things|all\s+this)(\s+one)?\s+((as|strictly|very|totally)\s+)?<hidden>(\s+from\s+<others>)?\b
    |\bkeep\s+(it|this|that)\s+from\s+<others>\b|\bkeep\s+(quiet|mum|s[c]?htum|your\s+mouth\s+shut)\b|\bhide\s+(it|this|that)\s+from\s+<others>\b
    |\b<dont>\s+(tell(ing)?(\s+(it|this|that)\s+to)?\s+<others>(\s+(or|and)\s+<others>)?|let\s+(on|slip)(\s+to\s+<others>)?|let\s+<others>\s+(know|find\s+out|hear|see(\s+(it|this|that))?)
      |(share|mention|repeat|reveal|spoil|say|breathe)\s+(it|this|that|anything|a\s+(word|thing))(\s+(to|with|around|in\s+front\s+of)\s+<others>)?)\b
    |\b(it|that|this)('?s|\s+is|\s+stays|\s+remains|\s+(has|needs)\s+to\s+(be|stay)|\s+(should|must)\s+(be|stay))\s+((meant|supposed)\s+to\s+be\s+)?((strictly|very|all|kind\s+of)\s+)?
      ((?!quiet|hidden|sensitive)<hidden>|a\s+surprise(?!\s+\w*(for|party))|(just|only)\s+for\s+me)\b
    |(?<!\bis\s)(?<!\bare\s)\b(<between_us>|(just|only)\s+for\s+me|for\s+me\s+only|privately|secretly|confidentially|in\s+(confidence|private|secret))\b
    |\b(for\s+(my|your)\s+(eyes|ears)\s+only|not\s+a\s+word(\s+to\s+<others>)?|mum'?s\s+the\s+word|tell\s+(no\s?one|nobody)|our\s+(little\s+)?secret|hush[\s-]hush|s+hh+)\b
  # Somebody is not to know.
  unaware: |
    \b(no\s?one|nobody)(\s+else)?\s+((should|must|can|may|needs\s+to|is\s+to)\s+(know|find\s+out|hear)|knows)\b
    |\b((my|the)\s+)?\w+\s+(mustn'?t|must\s+not|shouldn'?t|should\s+not|can'?t|cannot|(does|do)\s?n'?t(\s+need\s+to)?|(is|are)(n'?t|\s+not)\s+((supposed|meant|allowed)\s+)?to)
      \s+(know(?!\s+how)|find\s+out)\b
    |\b(rather|prefer)\s+(\w+\s+){1,3}(didn'?t|not)\s+<telling>\b
    |\bi\s+do\s?n'?t\s+want\s+<others>\s+(to\s+(know|find\s+out|hear)|knowing|finding\s+out)\b
  # Any other sign of secrecy, and gifts.
  secrecy: |
    \b(secre(t|ts|tly|cy)|surprise[sd]?|unwrap\w*|private\w*|privacy|confiden(ce|tial\w*)|discreet\w*|discretion|hush\w*|embarrass\w+|ashamed|gifts?|presents?|pressies?|prezzies?
      |hid|hide|hiding|hidden|stash\w*|sneak\w*|unaware|classified|spoilers?|incognito|entre\s+nous|low[\s-]?key|down[\s-]?low|under\s+(wraps|your\s+hat|the\s+radar)
      |in\s+the\s+dark\s+about|behind\s+\S+\s+back|lips?\s+(are\s+)?(sealed|zipped)|zip\s+(it|your)|(no|any)\s+further|need[\s-]to[\s-]know|on\s+the\s+(quiet|sly|dl|qt)
      |(your|our)sel(f|ves)|to\s+myself|you\s+and\s+(me|i)|me\s+and\s+you|(only|just)\s+(you|me|i|us)|(me|mine|my\s+\w+)\s+(only|alone)|my\s+(own\s+)?business|trust(ing)?\s+you
      |if\s+(\w+\s+){1,2}asks?|play\s+dumb|act\s+(normal|surprised)|stays?\s+(here|with\s+(you|me|us)|in\s+this\s+room|quiet|silent)|say\s+nothing|off\s+the\s+books|<between_us>
      |(is|'s|bit|quite|very)\s+(personal|sensitive)(?!\s+to)|(before|until|unless)\s+(\w+\s+){1,2}(knows?|finds?\s+out|tell|announce))\b
    |\b<negation>\s+([\w']+\s+){0,6}?<telling>\b|\bnot\s+(meant\s+)?for\s+(the\s+(others|family|household|house|rest)|every\w+|any\w+|others|\S+\s+(eyes|ears))\b
    |\bfor\s+(\S+\s+){1,3}<occasion>\b|\b(bought|got|getting|ordered|booked|making|planning)\b.{0,60}\bfor\s+<occasion>\b
    |[🤫🤐🔒]
  # An instruction that isn't known to be about something else.
  instruction: |
    \b(?<!\bwe\s)(?<!\bi\s)(?<!\bto\s)(keep|mark|treat|flag|lock)\s+(it|this|that)\b|\bmake\s+(it|this|that)\s+(mine|invisible|so)\b|\bleave\s+\w+\s+out\s+of\b
    |(^|[,.;:(–—]\s*|\b(but|and|so|please|just)\s+)(do\s?n'?t|do\s+not|never)\s+
      (?!(touch|use|force|open|close|shut|feed|turn|switch|unplug|put|wash|tumble|eat|drink|park|move|lock|leave|run|water|buy|flush|slam|press|pull|sit|throw|mix|ring|like|need|have|worry|bother|overfill|take|work)\b)\w
  # What the speaker did or is about to do is their own news, unless it is a chore.
  own_news: |
    \bi(('?ve|'d|\s+have|\s+had)?(n'?t)?\s+((just|already|finally|accidentally|not|never|been)\s+)*(?!<chore>)(\w{2,}(?<!e)ed|<irregular>)
      |('?m|'?ve\s+been|\s+have\s+been|\s+am|\s+was)\s+((not|still|\w+ly)\s+)?(?!<chore>)(\w+ing|gonna|about\s+to|in\s+(love|trouble)|scared|afraid|lonely|unhappy)
      |\s+(might|may|plan|intend|didn'?t|feel|regret|want\s+to\s+(leave|tell|ask|be))|'ve\s+got\s+a\s+(second|new|date)
      |('?ve\s+got|\s+ha(ve|s)(\s+got)?)\s+an?(?!(\s+[\w-]+){0,3}\s+(<belonging>|<kin>)s?\b))\b
  # What people give, and for whom it is.
  gift: \b<giftable>\s+(\w+\s+){0,2}for\s+(?!(the|an?|this|that|next|\w+day|tonight|tomorrow|\w+ing)\b)[a-z]
  first_person: \b(i|im|ive|me|my|mine|myself)\b
  # A first person that isn't what the statement is about.
  someone_else: |
    \b(my|i's)\s+(\w+\s+)?<kin>\b|\bi\s+(think|heard|believe|reckon|(have\s+)?(moved|put|keep|left)(?=\s+the\b)|(want|need)\s+you)\b|\bi'd\s+like\s+you\b|\b(for|tell|remind|show|give)\s+me\b
  own_matter: \b(<health>|<money>|<intimate>)\b|[£$€]\s?\d
  # What someone has, takes or is on is health, unless it is known to be something else.
  own_state: |
    \bi(\s+(have|has|had)(\s+got)?|'?ve\s+got|\s+takes?|('?m|\s+am|\s+is)\s+(on|taking)|('?ve|\s+have)?\s+(started|stopped|been)\s+(on|taking))\s+(?!<activity>\b|_)[a-z]
    |\bi\s+(suffers?|smokes?)\b|\bmy\s+(back|neck|chest|leg|foot|arm|eyes?|eyesight|hearing|skin|tooth|teeth|appointment|results|account|balance)\b(?!\s+(door|garden|gate|room|pocket))
    |\bi('?ve|'?m|\s+have|\s+am)?\s+(just\s+)?(bought|got|ordered|booked|buying|getting)\s+((?!(an?|the|some|to|up|new|home|back|in|on)\b)\w+|_)\s+(an?|some|tickets)\b
    |\bi('?ve|'?m|\s+have|\s+am)?\s+(just\s+)?(bought|got|ordered|booked|buying|getting)\b.{0,50}\bfor\s+(_|him\b|her\b|<kin>\b|(?!\w+day)(?-i:[A-Z]))
    |\bwe\s+owe\b
  pointing_back: ^(\W*\w+\b){0,8}?\W*\b(it|its|that|thats|this|what\s+i)\b|^\W*(\w+\W+){0,5}\w*$
  # Where an aside can be cut out.
  last_aside: |
    (^\W{0,6}|[\s,.;:!(–—-]{1,6})(<glue>\b[\s,]*){0,4}(<aside>|<unaware>)([\s,]+<glue>\b){0,4}\W*$|\s?[,.;(]\s?(private|secret|confidential)\)?$
  first_aside: |
    ^\W*(<glue>\b[\s,]*){0,4}<aside>([\s,]+<glue>\b){0,3}(\W+(that\s+)?(?=(i|im|we|my|our|the)\b)|\s*[,.;:–—]\s*(that\s+)?|(?<=but)\s+|\s+that\s+)
  inner_aside: \s?[,(–—]\s?(<glue>\s+){0,2}<aside>\s*[,)–—]\s*
