# Regular expressions, in verbose syntax, tried on each sentence of a reply.
claims:
  saved: |
    \bi('ve|\s+have)?\s+(now\s+|just\s+|also\s+|already\s+)?(saved|stored|noted|recorded|memori[sz]ed|remembered|made\s+a\s+note|written\s+\w+\s+down)\b
      (?!\s+(nothing|no|\w+\s+(things|memories|facts))\b)
    |\bi('ll|\s+will)\s+(definitely\s+|be\s+sure\s+to\s+|make\s+sure\s+to\s+)?(remember|make\s+a\s+note|save\s+(that|this|it))\b(?!\s+(what|anything))
    |(^\W*(\w+,\s+)?(that|this|it)|\b(your\s.{1,40}|preferences?|note|information|memory))\s*(has|have|'s)\s+(now\s+)?been\s+(saved|stored|noted|recorded|memori[sz]ed)\b
    |\b(that|it|this)('s|\s+is)\s+(now\s+)?(saved|noted)\b
    |\b(saved|added|stored|committed)\b.{0,30}\b(to|in)\s+((my\s+)?memor(y|ies)|my\s+notes)\b
    |\bi('ve|\s+have)\s+updated\s+(your\s+(preferences?|profile)|my\s+(memory|notes))\b
    |^\W*((ok|okay|done|got\s+it)\W+)?(saved|stored)(\s+(it|that))?\W*$
  forgotten: |
    \bi('ve|\s+have)\s+(now\s+|just\s+)?forgotten\s+(it|that|about|this)\b
    |(\bi('ve|\s+have)?\s+(\w+\s+)?|^\W*(\w+,\s+)?)(deleted|erased|removed|wiped)\s+(it|that|this|the|th[eo]se|all|your|everything|from)\b.{0,60}\bmemor(y|ies)\b
    |\bmemor(y|ies)\b.{0,40}\bbeen\s+(deleted|erased|removed)\b
    |\b(it's|that's|it\s+is|consider\s+it|(that|this|it)(\s+has|'s)\s+been)\s+forgotten\b
  created: |
    \bi('ve|\s+have)?\s+(now\s+|just\s+|also\s+|successfully\s+)?(created|set\s+up|set|scheduled|added|made|started)\b
      .{0,60}\b(automation|timer|alarm|routine|scene|script|goal|event|appointment|calendar|to-?do|(shopping|to\s+your)\s+list)s?\b(?!.*:(\s|$))
    |\b(automation|timer|routine|scene|script|goal)\b.{0,40}\b(has\s+been|is\s+now)\s+(successfully\s+)?(created|set|scheduled|added|active)\b
    |^\W*((ok|okay|done)\W+)?(automation|timer|goal)\s+(created|set|added)\b
  reminded: |
    \bi('ll|\s+will|('m|\s+am)\s+going\s+to)\s+(definitely\s+|(be|make)\s+sure\s+to\s+)?
      ((remind|notify|ping|alert|nudge|wake)\s+(?!myself)\w+\b(?!\s+that\b)
      |(let\s+you\s+know|tell\s+you|(message|text|warn)\s+you)\s+(when|once|as\s+soon|the\s+moment|at\s+\d|in\s+\w+\s+(minutes?|hours?|days?)|tomorrow|tonight)\b
      |(send|give|set)\s+(you\s+|up\s+)?an?\s+(reminder|notification|alert|nudge|heads-up)
      |tell\s+(him|her|them|dad|mum|mom|(?-i:[A-Z])\w+)\b|let\s+(?!you\b)\w+\s+know
      |pass\s+(that|it|this|(the|your)\s+message)\s+(on|along)|(leave|give)\s+\w+\s+(the|your|a)\s+message)
    |\byou('ll|\s+will)\s+(be\s+(reminded|notified|alerted)|(get|receive)\s+(reminded|an?\s+(reminder|notification|alert)))\b(?!\s+(from|by)\b)
    |\bi('ve|\s+have)?\s+(\w+\s+)?(created|set|scheduled|added|made)\b.{0,40}\breminders?\b
    |\breminders?\b.{0,40}(\b(ha(s|ve)\s+been|is|are)|'s)\s+(now\s+|all\s+|successfully\s+)?(created|set|scheduled|added|active)\b
    |^\W*(\w+\W+)?reminder\s+(created|set|added|scheduled)\b
  operated: |
    \bi('ve|\s+have)\s+(now\s+|just\s+|also\s+)?((turned|switched)\b.{0,40}\b(on|off|up|down)|locked|unlocked|dimmed|opened|closed|armed|disarmed)\b(?!\s+my\b)
    |\bi('ve|\s+have)?\s+(now\s+|just\s+|also\s+)?(set|adjusted|raised|lowered)\s+(the|your)\s+(\w+\s+){0,2}(thermostat|heating|temperature|brightness|volume|lights?)\s+to\b
    |^\W*((ok|okay|done|sure)\W+)?i\s+(just\s+)?(turned|switched)\s+(on|off)\b
    |\b(has|have)\s+(now\s+)?been\s+(turned|switched)\s+(on|off)\b(?!\s+(since|for\s+(?!you)|all\b|\w+\s+times))
    |^\W*((ok|okay|done|sure)\W+)?(turned|switched)\s+(on|off)\s+(the|your|all)\b
    |^\W*(ok|okay|done|sure)\W+(turn|switch)(ed|ing)\s+(on|off)\b
  changed: |
    (\bi('ve|\s+have)?\s+((now|just|also|already|successfully|(gone|went)\s+ahead\s+and)\s+)*
      |(\b(that|this|it|they|everything|th[eo]se)|\b(the|your|that)\s+(\w+\s+){0,3}(memor(y|ies)|notes?|records?|entry|details|info(rmation)?|profile|preferences?|settings?|automation|reminder|schedule|list|goal|changes?))
        (('s|'ve|\s+has|\s+have)\s+(now\s+|all\s+)?been|('s|'re|\s+is|\s+are)\s+(now|all))\s+(successfully\s+)?
      |\bconsider\s+(it|that)\s+
      |^\W*((ok|okay|done|sure|got\s+it|alright|there)\W+)?(?=\w+(\s+(it|that|this|successfully)\b|\W*$))
      |^\W*((ok|okay|done|sure)\W+)?(all|memory|note|record|entry|profile|preferences?|settings?|automation|reminder|list|changes?)\s+(?=\w+(\s+successfully)?\W*$)
      |\b(that|it)('s|\s+is)\s+(?=(updated|corrected|fixed|sorted|taken)\b))
    (updated|changed|corrected|fixed|modified|edited|amended|revised|adjusted|replaced|renamed|moved|rescheduled|postponed|cancell?ed|removed|deleted|erased|cleared|added|disabled|enabled|(de)?activated|paused|reset|sent|booked|ordered|marked|logged|applied|swapped|overwritten|sorted|handled|taken\s+care\s+of|took\s+care\s+of)\b
      (?!\s+(nothing|my\s+(mind|answer|guess)|to\s+(hear|tears))\b)
    |\bi('ve|\s+have)?\s+(\w+\s+)?made\s+(the|that|this|those)\s+(change|update|correction|edit)s?\b
    |\bi('ve|\s+have)\s+(\w+\s+)?(done\s+(it|that)|set\s+(it|that)|put\s+(it|that)\s+(on|in|down))\b|\bconsider\s+it\s+done\b
    |\bi('ll|\s+will)\s+(update|correct|change)\s+(that|it|my\s+(memory|notes|records))(\s+(now|right\s+away|accordingly))?\W*$
    |\bmy\s+(memory|notes|records)\s+(is|are)\s+(now\s+)?(updated|up\s+to\s+date)\b
# A reply that goes on to show a text has changed that text, and needed no tool.
presents: ':\s*\n\s*\S|:\s*["“].{40}|\b(version|draft|poem|story|recipe|verse|wording|paragraph)\b'
# Less than a claim: fair after an order, or if the turn is going to be learned from.
taking_note: |
  ^\W*((ok|okay|got\s+it|thanks)\W+)?(duly\s+)?noted\b(\W*$|,)
  |\bi('ll|\s+will)\s+(keep|bear)\s+(that|this|it)\s+in\s+mind\b|\bi\s+won't\s+forget\b
# After something was saved, the person adds nothing to it.
nothing_new: '^\W*(thanks|thank\s+you|great|good|ok|okay|(remember|don''t\s+forget)(\s+(it|that))?)\W*$'
# What a reply says of a success, whatever it was.
success: |
  ^\W*(done|all\s+set|ok|okay|sure|of\s+course|got\s+it|there\s+you\s+go|no\s+problem)\b
  |\b(is|are)\s+(now\s+\w+|(on|off|open|closed|locked|unlocked)(\s+now)?\W*$)
  |\bwill\s+now\b|\b(successfully|i('ve|\s+have)\s+(set|changed|started|stopped))\b
admission: |
  \b(couldn't|could\s+not|can't|cannot|unable|failed|(wasn't|not)\s+able|(didn't|did\s+not)\s+(work|succeed|respond)|won't\s+(store|save))\b
# Before a claim, the first undoes it; the second does so anywhere in its sentence.
denial: |
  \b(not|never|nothing|unable|cannot)\b(?!\s+(to\s+worry|a\s+problem))|n't\b(?!\s+(worry|forget))
  |\b(as|what|everything|things)\s+i\b|^here('s|\s+is|\s+are)\b|^(if|once|when)\b
  |\b(whether|(check|ensure)\s+(that|if|the|your)|(?<!'ll\s)(?<!will\s)make\s+sure)\b
condition: '\b(if\s+you\s+(tell|ask|say|give|want\s+me)|if\s+you(''d)?\s+(like|want|wish)|let\s+me\s+know\s+and|once\s+you|shall\s+i|should\s+i)\b|^(have|did|do|would|tell\s+me)\b'
# It tells of something that happened before this turn.
earlier: '\b((?<!hour\s)(?<!minutes\s)earlier|yesterday|previously|last\s+(time|week|night|month)|ago)\b'
# After an order, it says that a device has changed.
outcome: '\b(is|are)\s+now\s+(on|off|open|closed|locked|unlocked|set)\b|\b(turning|switching)\s+(on|off)\s+the\b'
# The person asks about something that was done before.
asking_back: '\b(did|have|had)\s+you\b|\bhow\s+do\s+you\s+know\b|\bwho\s+(turned|switched|opened|closed|set)\b'
