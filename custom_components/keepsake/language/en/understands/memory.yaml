# The first name that matches wins.
sentences:
  recall_self:
    - "[<please>] [tell me] what [do] you (remember|know) about me"
  recall:
    - "[<please>] [tell me] what [do] you (remember|recall) (about|of) {text}"
    - "[<please>] do you remember anything about {text}"
    - "[<please>] what (did i tell|have i told) you about {text}"
  private:
    - "[<please>] remember [this] (privately|in private|just for me|only for me|as private|as a private (note|memory)) [that] {text}"
    - "[<please>] (privately|in private|[just] between us|[just] between you and me|just for me) remember [that] {text}"
    - "[<please>] keep (this|it) (private|between us|to yourself) [and|but] [remember] [that] {text}"
  remember:
    - "[<please>] [keepsake|so|i need you to] [please] [actually|no|correction] (remember|note|make a note|keep in mind|bear in mind|don't forget|do not forget) that {text}"
  remember_bare:
    - "[<please>] [actually|no|correction] remember {text}"
  forget:
    - "[<please>] forget [that|[all|everything] about|the fact that|(what|everything) (i said|i told you|you know|you remember) about] {text} [<thanks>]"
    - "[<please>] (delete|erase|remove) ((the|your|my) (memory|memories|note) (about|of|that)|(what|everything|all) (i said|i told you|you know|you remember) about) {text} [<thanks>]"
# Regular expressions, in verbose syntax: write a space as \s.
patterns:
  # A question mark that doesn't make it a question.
  request: '^(hey\W+)?(can|could|would|will)\s+you\b|,\s*(ok|okay|will\s+you)\?'
  # In the whole sentence, where no "that" comes first.
  reminder: '^(?:(?!\bthat\b).)*?\b(remember|privately|private|for\s+me|us|yourself)\W+(to|when|how|what|where|why|who|whether|if|about)\b'
  not_a_fact: |
    ^(how|where|why|who|which|whose|whether|me|us|not\s+to|for\s+(later|next\s+time|the\s+future)$)\b
    |^(one\s+)?time\b(?!\s+(zone|is|of))|^(day|night|summer|year|trip)\s+(when|we|i|you|in|at)\b
    |^(the\s+)?(time|song|guy|man|woman|lady|movie|film|show|book|story|joke|thing|place|restaurant)\s+(who|where|when|that|we|you|i)\b
    |^(song|guy|man|woman|lady|movie|film|show|book|story|joke|thing|place|restaurant)\s+(with|in|at|on|about|from|by)\b
    |^(?!today|yesterday|tonight|when|what|if)\w+\s+(we|you|i)\s+(watched|saw|had|went|heard|played|met|made|took|said|told|liked|loved|used)\b
  # Something else is asked for in the same breath, so the agent has the turn.
  second_request: '(\band|[.,;])\s+((then|please|also|just)\s+)*((turn|switch)\s+(on|off)|play\s+(some|the|my)|remind\s+me|tell\s+me|set\s+an?\s+(timer|alarm))\b'
  # Where a request begins, if something else comes first.
  opening: '\b(remember|note|make\s+a\s+note|(keep|bear)\s+in\s+mind|(don''?t|do\s+not|never)(\s+ever)?\s+forget)\b'
  referring_back: '\b(that|this|it|what\s+i|(said|told\s+you|mentioned))\b'
  long_enough: '\S+\s+\S+'
  # "Remember that song" points at something; it states nothing without a verb.
  pointing: '\bthat\s+(?!(the|a|an|i|we|my|our|you|he|she|they|it|there)\b)\S+(\s+\S+)?\s*$'
  verb: |
    \b(is|are|am|was|were|has|have|likes?|loves?|hates?|prefers?|needs?|lives?|works?|goes|go|takes?|keeps?
    |renews|expires|opens|closes|costs|arrives|finishes|belongs|wears|uses|went|bought|moved|got
    |comes?|starts?|ends?|eats?|drinks?|snores?|bites?|leaks?|sticks?|can't|cannot|doesn't|don't|isn't)\b
    |\b(i'm|it's|he's|she's|we're|they're)\b
  # It has room for a subject and a verb, and is neither a question nor only a thing's name.
  clause: |
    ^(?!(what|when|which|whose|if|to|about|do|does|did|is|are|can|could|would|should|that|this|these|those)\b)
    (?!(the|my|our|your|a|an)\s\S+\s(to|of|in|at|from|with|for)\s(the\s)?\S+$)
    ((the|my|our|your|a|an)\s)?+(\S+\s+\S+\s+\S|\S+\s+\S+(s|ed)$)
  preference: '\b(likes?|loves?|hates?|dislikes?|prefers?|enjoys?|favou?rite)\b'
  # Said of the whole statement. Its own words of change are in statements.yaml.
  correction: '^\W*(\w+\W+){0,2}(actually|correction|no)\W+(remember|note|make|keep|bear)\b|\b(remember|that)\W+actually\b'
  lead_in: '^actually,?\s|^that\s(?=(i|we|my|our|the)\b)|^(this|the\sfollowing):\s|,?\s(please|thanks|thank\syou)$|,\s*(ok|okay|will\syou)$'
  # In the whole sentence.
  not_forgetting: '\bforget\s*[,.;!]|\bforget\s+(about\s+)?(it\b|(that|this)\s*([,.;!]|(one|last)\b)|to\s)'
  not_a_topic: |
    ^(all\s+)?(about\s+)?(it|that|this|them|those|these|him|her|me|about|everything(\s+you\s+(know|remember))?|all|please|thanks
    |i\s+((ever|even)\s+)?(said|asked|mentioned)(\s+(it|that|anything))?(\s+about\s+(it|that))?|what\s+i\s+(just\s+)?(said|asked)
    |(this|our|the)\s+(conversation|chat)|((the|my|your)\s+)?(last|previous)\s+(thing|one|command|request|question|message|instruction)s?)
    (\s+(then|all|now|for\s+now|please|thanks))?$
