# Regular expressions, in verbose syntax. `times.yaml` reads what the first two find.
patterns:
  # Its meaning depends on the day on which it is said.
  relative: |
    \b((the\s)?day\s(after\stomorrow|before\syesterday)|(tomorrow|yesterday)(\s(morning|afternoon|evening|night))?|today|tonight|last\snight
    |this\s(morning|afternoon|evening)|(this\scoming|this|next|(?<!the\s)(?<!every\s)last)\s((mon|tues|wednes|thurs|fri|satur|sun)day|weekend|week|month)(?!\sof)
    |in\s(a|\d+|two|three|four|five|six|ten)\s(days?|weeks?|fortnight)|(a|\d+|two|three|four|five|six|ten)\s(days?|weeks?)\sago)\b
  # One particular day only in an event: "the bins go out on Monday" holds every week.
  named: |
    \b(?!.*\b20\d\d\b)(on\s)?(((mon|tues|wednes|thurs|fri|satur|sun)day\s)?
    ((the\s)?\d\d?(st|nd|rd|th)?\s(of\s)?(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\s\d\d?(st|nd|rd|th)?)
    |(mon|tues|wednes|thurs|fri|satur|sun)day)\b
  event: |
    (\b(is|are|am)|'s|'re|'m)\s(coming|arriving|visiting|flying|leaving|being\s\w+ed|popping|dropping)\b|\bwill\b|'ll\b
    |\b(appointment|flight|party|interview|wedding|funeral|concert|exam|operation|booked)\b
  timed: '\bat\s(\d|(half|noon|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve)\b)|\b(comes|arrives|visits)\b'
  routine: '\b(every|each|always|usually|weekly|(mon|tues|wednes|thurs|fri|satur|sun)days)\b(?!.*\b(tomorrow|today|next)\b)(?<!\bfrom\s)'
  yearly: '\b(birthday|anniversary|born|turns)\b'
  # It goes on holding after its day.
  lasting: '\b(from|since|as\sof|starting|starts?|begins?|every|each|always|now|moves?|moving|expires?|renews?|due|runs\sout|allergic|diagnosed)\b'
  past: '\b(yesterday|ago|last|was|were|had|did|went|came|(?<!ve\s)(?<!has\s)(?<![''’]s\s)got|put|took|lent|left|bought|gave|found|paid|began|(?<!is\s)(?<!are\s)(?<!be\s)(?<!being\s)[a-z]{2,}[a-df-z]ed)\b(?!.*\b(tomorrow|next)\b)'
  # What comes before takes the place of "on".
  led: '\b(until|till|by|from|for|since|before|after|of|to|on|starting)\s$'
