sentences:
  stop:
    - "[<please>] (stop|quit) (bringing (that|this|it) up|mentioning (that|this|it)|reminding me (of|about) (that|this|it)) [<thanks>]"
    - "[<please>] (don't|do not|never) (bring (that|this|it) up|mention (that|this)) [again|anymore|any more] [<thanks>]"
    # By itself, "don't mention it" answers thanks.
    - "[<please>] (don't|do not|never) mention it (again|anymore|any more) [<thanks>]"
# Regular expressions, in verbose syntax, over lower-case text.
busy: |
  \b(i'm|im|i\s+am|we're|we\s+are)\s+((so|really|very|too|quite|a\s+bit|kind\s+of)\s+)?(busy|in\s+a\s+(hurry|rush|meeting|call)|on\s+a\s+call|driving|working)\b
  |\b(do\s+not|don't)\s+(disturb|bother|interrupt)\b|\bnot\s+now\b|\bleave\s+me\s+alone\b|\b(be\s+quiet|busy\s+(right\s+)?now)\b
happy: 'happy|happiness|joy(ful)?|glad|proud|pride|excited|excitement|delighted|delight|grateful|gratitude|thrilled|relieved|relief|elated|cheerful'
naming: |
  \b(the|my|our)\s+((new|old|big|little|first|next|last)\s+)?(?P<thing>[a-z]{4,20})\b
dull: >-
  time weather forecast temperature light lights lamp date news house home room living kitchen bedroom bathroom hall front back
  door window windows morning afternoon evening night week weekend month year same best most other others thing things rest
  moment answer name goals memories heating music volume timer alarm shopping list only whole right wrong capital difference
  meaning first last next favourite favorite
