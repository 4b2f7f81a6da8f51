sentences:
  share_last:
    - "[<please>] share (that|this|it|that memory|this memory) with (everyone|everybody|the (household|family|others)) [at home] [<thanks>]"
  share:
    - "[<please>] share [(the|my) memory (about|of|that)|what i (said|told you) about|that] {text} with (everyone|everybody|the (household|family|others)) [at home] [<thanks>]"
# Regular expressions, in verbose syntax. <name> stands for the pattern of that name.
patterns:
  "off": |
    \boff[\s-]+the[\s-]+record\b|\b(don't|do\s+not)\s+(record|log|store|save|remember)\s+(this|any\s+of\s+this)\b
  only_off: |
    ^\W*((ok|okay|please|hey|let's|can\s+we|go|talk|this\s+is|we're|now)\W+)*<off>(\W+(now|please|ok|okay))*\W*$
  back: '^\W*((ok|okay|please|let''s|go|we''re|we\s+are)\W+)*(back\s+)?on\s+the\s+record(\W+(now|again|please))*\W*$'
  # Words that may stand around a request and add nothing to it.
  filler: |
    oh|oops|whoops|wait|actually|please|no|sorry|um+|uh+|er+|hm+|ok|okay|hey|and|but|so|just|though|thanks|thank\s+you|keepsake|btw|by\s+the\s+way
    |(hang|hold)\s+on|never\s?mind|(scratch|scrap|forget|cancel)\s+that|on\s+second\s+thoughts?|(can|could|would|will)\s+you|after\s+all|all\s+right|alright
  last_words: (that|the)\s+last\s+(bit|part|thing|one|message|sentence)(\s+i\s+said)?|what\s+i('ve)?\s+(just\s+)?(said|told\s+you)
  take_back: |
    ^\W*(<filler>\W+){0,6}
    ((that|<last_words>)(\s+was|\s+is|'?s|\s+should\s+(be|have\s+been))(\s+(meant|supposed)\s+to\s+be)?(\s+(all|strictly))?\s+<off>
      |(keep|take|leave)\s+(that|<last_words>)\s+<off>|strike\s+(that|<last_words>)\s+from\s+the\s+record
      |(don'?t|do\s+not)\s+(record|log|store|save|remember)\s+(that|<last_words>)
      |(forget|erase|delete)\s+(what\s+i('ve)?\s+just\s+(said|told\s+you)|(that\s+)?i\s+(ever\s+)?(said|told\s+you)\s+that))
    (\W+<filler>){0,4}\W*$
  # A request, and not just its words: "I went to the store" asks for nothing.
  keep: |
    (^\W*|[.,;:!?—]\s*|\b(please|pls|(can|could|would|will)\s+you|(want|need|like)\s+you\s+to|let's)\s+
      |\b(and|so|but)\s+(?=\w+\s+(it|this|that)\b|don't))
    ((ok|okay|hey|oh|and|so|also|just|now|kindly|keepsake)\s+)*
    (remember(?!\s+(when|how|what|where|why|who|whether|if)\b)|memori[sz]e|save|store|note|make\s+a\s+note
    |keep\s+(it|this|that|in\s+mind)|(write|jot)\b.{0,30}\bdown|(don't|do\s+not)\s+forget
    |(add|set)\b.{0,60}\bgoals?|tell\s+(everyone|the\s+others)|let\s+(everyone|the\s+others)\s+know)\b
    |^\W*new\s+goal\b|\b(our|family|household)\s+(new\s+)?goal\b
