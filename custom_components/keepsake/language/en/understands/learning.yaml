# A turn that takes its subject from the one before.
follow_up: '^(and|but|(what|how)\s+about)\b|\b(it|its|he|she|him|her|his|they|them|their|that|there)\b|\bhow\s+do\s+you\s+know\b'
# "I like drinking tea" says no more than "I like tea".
activities: [drinking, eating, playing, watching]
# Besides the stop words, these don't tell one statement from another.
light_words: >-
  like love enjoy prefer adore fond fan big huge favourite favorite dislike hate stand never always
  usually longer anymore actually quite user resident speaker want would degree thanks thank great cool nice lot
favourite: [favourite, favorite]
# Regular expressions, in verbose syntax.
patterns:
  one_off: |
    \b(tonight|today|tomorrow|this\s+(time|once|morning|afternoon|evening|weekend)|for\s+now|right\s+now|just\s+(once|now)
    |feel\s+like|in\s+the\s+mood|want\b.{0,40}\bnow|at\s+the\s+moment|for\s+(a\s+(bit|while|change)|an\s+hour|the\s+next|once))\b
  lasting: '\b(always|never|usually|every|whenever|generally|from\s+(now|today|tonight|tomorrow)\s+on|found\s+out|allergic|in\s+general|as\s+a\s+rule)\b'
  order: '^(please\s+)?(make|set|put|turn|write|show|give|play)\b'
  # An order that is meant to last.
  standing: '^\W*(please\s+)?(always|never|from\s+now\s+on)\b'
  # Its group is something that is told in the course of a question or an order.
  aside: |
    \b(?:(?<!\bit\s)(?<!\bthat\s)because|since|given\s+that|did\s+(?:you\s+know|i\s+(?:tell\s+you|mention))(?:\s+that)?)
    \s+((?:i|my|we|our)\b[^?!,]*)
  # It starts as a question does, and is none.
  not_asked: '^(what\s+(i|we)\s.*\b(is|are)|(will|may)\s+(is|was|has))\b[^?]*$'
  stating: '\b(i|we)\s+(really\s+)?(like|love|prefer|hate|enjoy|dislike|sleep)\b'
  supposing: '\b(what\s+if|imagine|(?<!i\s)suppose|wish\s+(i|we)|pretend|hypothetically|if\s+i\s+(were|was|had)|just\s+kidding)\b'
  # A rewording that leaves one of these out says something else.
  qualifier: '\b(used\s+to|wife|husband|partner|(grand)?(mother|father|son|daughter)|mum|mom|dad|sister|brother|kid|aunt|uncle|(boy|girl)?friend|neighbou?r|boss|dog|cat)s?\b'
  personal: '\b(i|me|my|mine|myself)\b'
  negation: '\b(not|no|never|cannot|dislikes?|hates?|avoids?)\b|n''t\b'
  # A question, though speech gives it no question mark.
  asking: |
    ^\W*((and|so|but|hey|ok|okay|oh|please)\W+)*
    ((who|what|when|where|why|how|which|whose)('?s|'d)?\b(?!\s+(i|we|a|my|she|he|they)\b)
    |(is|are|was|were|do|does|did|can|could|should|shall|will|would|has|have|isn't|aren't)\s+(i|we|you|it|he|she|they|there|the|my|our|this|that|any\w*)\b
    |(is|are|does|did)\b|tell\s+me\b)
  long_question: '(\S+\s+){14}'
  # A whole clause that says nothing.
  courtesy: |
    ^\W*((yes|yeah|yep|yup|no|nope|nah|ok|okay|sure|fine|right|alright|all\s+right|good|great|cool|nice|perfect|lovely|thanks|thank\s+you|cheers|a\s+lot|(so|very)\s+much|please|hello|hi|hey
    |bye|goodbye|(good\s*)?(morning|night|evening)|hm+|um+|oh|ah|well|so|and|sorry|never\s*mind|don't\s+mention\s+it|got\s+it|i\s+see|go\s+ahead|do\s+it|maybe|not\s+now|that's\s+(all|it|right|fine)|keepsake)\b\W*)*$
  imperative: '^\W*((ok|okay|hey|now|just|and)\W+)*(make|set|put|turn|switch|change|move|write|show|give|play|open|close|lock|unlock|start|stop|add|remove|find|remind|send|call|cancel|dim|tell|suggest|plan|order|book|help|list)\b(?!\s+(is|are)\b)'
