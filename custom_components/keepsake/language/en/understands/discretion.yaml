sentences:
  share_last:
    - "[<please>] share (that|this|it|that memory|this memory) with (everyone|everybody|the (household|family|others)) [at home] [<thanks>]"
  share:
    - "[<please>] share [(the|my) memory (about|of|that)|what i (said|told you) about|that] {text} with (everyone|everybody|the (household|family|others)) [at home] [<thanks>]"
# Regular expressions, in verbose syntax. <name> stands for the pattern of that name.
patterns:
  # An order not to. With a subject before it, it is a statement: "I don't write this down".
  do_not: |
    (?<!\bi\s)(?<!\bwe\s)(?<!\bthey\s)(?<!\bif\syou\s)(?<!\bwhy\s)\b(don'?t|do\s+not|never)(\s+(ever|bother\s+to))?|<need_not>
  need_not: |
    (?<!\bme\s)\bno\s+need\s+(for\s+you\s+)?to|\byou\s+(don'?t|do\s+not)\s+(need|have)\s+to|\b(rather|prefer)\s+you\s+didn'?t|\b(don'?t|do\s+not)\s+want\s+you\s+to
  this: (any\s+of\s+)?(this|that|it)
  # What shows that "this" was the whole object, and not the start of "that photo".
  over: (?=\s*($|[,.;:!—]|(but|please|though|anywhere|ok|okay|i|i'?m|i'?ve|we|my)\b))
  "off": |
    \boff[\s-]+the[\s-]+record\b|<do_not>\s+(record|log|store|save|remember)\s+(this|any\s+of\s+this)\b
    |<do_not>\s+((write|note|jot|take)\s+(<this>|anything)\s+down|(keep|make|take)\s+(an?|any)\s+(note|record|log)s?(\s+(of|about|on)\s+<this>|<over>)
      |(put|keep|add|save|store)\s+<this>\s+(in|into|to|on)\s+(your\s+(memory|notes|records?|logs?)|memory|record|file))\b
    |(<need_not>|\bbut\s+(please\s+)?<do_not>)\s+(record|log|store|save|remember|note|memori[sz]e)\s+<this><over>
    |^\W*(please\s+)?<do_not>\s+(record|log|store|save|remember|note|memori[sz]e)\s+<this>\W+(but|anywhere)\b
    |\b(this|that)('?s\s+not|\s+is\s+not|\s+isn'?t)\s+(for\s+(saving|storing|recording|remembering|the\s+record|your\s+(memory|notes|records))|to\s+be\s+(saved|stored|recorded|remembered|logged|written\s+down))<over>
    |\b(keep|leave)\s+(this|that|it)\s+out\s+of\s+your\s+(memory|notes|records?|logs?)\b|\bkeep\s+no\s+(note|record|log)\s+of\s+<this>\b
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
