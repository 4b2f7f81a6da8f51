# A chore that the speaker reports as done. Regular expressions, in verbose syntax.
verbs: |
  \b(changed|replaced|renewed|swapped|cleaned|cleared|washed|rinsed|scrubbed|wiped|dusted|polished|hoovered|vacuumed|mopped|swept
  |emptied|filled|refilled|topped\sup|drained|flushed|bled|descaled|defrosted|unblocked|unclogged|disinfected|aired|flipped|rotated
  |watered|fed|fertili[sz]ed|mowed|mown|cut|trimmed|pruned|weeded|raked|repotted|planted|sowed|sprayed|treated
  |serviced|oiled|greased|sharpened|tightened|pumped\sup|inflated|recharged|charged|tested|checked|inspected|calibrated|backed\sup
  |fixed|repaired|mended|painted|sealed|installed|fitted|walked|bathed|groomed|brushed|wormed|dewormed|ironed|tidied
  |(took|taken|put)(?=\s(out\s)?the\s(bins?|trash|rubbish|garbage|recycling))|(did|done)(?=\sthe\s(laundry|washing|dishes|ironing|shopping)))\b
# All that stands before and after the verb, once the time is taken out.
before: "^(i|we)(['’]ve|\\shave)?(\\s(just|already|finally|also))*\\s$"
after: '^\s(?!(it|them|that|this|him|her|you|up|in|out|off)$)(?!(to|into|for|with|from|in|on|at|home|around)\b)\w'
other_talk: |
  [?,;:.]|\b(and|but|so|because|if|when|or|to|not|didn't|right|please)\b
  |\b(mind|plans?|subject|myself|ourselves|hair|teeth|face|hands?|fingers?|clothes|jobs?|e?mails?|messages?|time|weather|news)$
  |\b(temperature|thermostat|volume|channel|brightness|colou?r|mode|settings?|password|code|name|number|address)$
edges: '^((hey|ok|okay|so|oh|fyi|by\sthe\sway)\W+)+|[\s.!]+$'
