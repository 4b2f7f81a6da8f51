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
    - "[<please>] remember [that] {text} [and|but] [please] keep (it|this|that) (private|between us|to yourself|[a] secret) [<thanks>]"
    - "[<please>] remember [that] {text} [and|but] [please] (don't|do not) tell (anyone|anybody|the others) [else] [<thanks>]"
    - "[<please>] remember [that] {text} (privately|(it's|that's|it is|this is) private|just between us|(just|only) for me)"
  remember:
    - "[<please>] [actually|no|correction] (remember|note|make a note|keep in mind|bear in mind|don't forget|do not forget) that {text}"
  remember_bare:
    - "[<please>] [actually|no|correction] remember {text}"
  forget:
    - "[<please>] forget [that|about|the fact that|(what|everything) (i said|i told you|you know|you remember) about] {text} [<thanks>]"
    - "[<please>] (delete|erase|remove) (the|your|my) memory (about|of|that) {text}"
# Regular expressions, in verbose syntax: write a space as \s.
patterns:
  request: '^(hey\W+)?(can|could|would|will)\s+you\b'
  not_a_fact: |
    ^(to|when|how|what|where|why|who|whether|if|me|us|not\s+to|about)\b
    |^(one\s+)?time\b(?!\s+(zone|is|of))|^(day|night|summer|year|trip)\s+(when|we|i|you|in|at)\b
    |^\w+\s+(we|you|i)\s+(watched|saw|had|went|heard|played|met|made|took|said|told|liked|loved|used)\b
  long_enough: '\S+\s+\S+'
  # "Remember that song" points at something; it states nothing without a verb.
  pointing: '\bthat\s+(?!(the|a|an|i|we|my|our|you|he|she|they|it|there)\b)\S+(\s+\S+)?\s*$'
  verb: |
    \b(is|are|am|was|were|has|have|likes?|loves?|hates?|prefers?|needs?|lives?|works?|goes|go|takes?|keeps?
    |comes?|starts?|ends?|eats?|drinks?|snores?|bites?|leaks?|sticks?|can't|cannot|doesn't|don't|isn't)\b
    |\b(i'm|it's|he's|she's|we're|they're)\b
  preference: '\b(likes?|loves?|hates?|dislikes?|prefers?|enjoys?|favou?rite)\b'
  correction: '\b(actually|correction|instead|now|no\s+longer|any\s?more|moved)\b'
  lead_in: '^actually,? |^(this|the following): |,? (please|thanks|thank you)$'
  not_a_topic: |
    ^(about\s+)?(it|that|this|them|those|these|him|her|me|about|everything|all|please|thanks
    |i\s+(said|asked|mentioned)(\s+(it|that|anything))?|what\s+i\s+(just\s+)?(said|asked))
    (\s+(then|all|now|for\s+now|please|thanks))?$
    |^(about\s+)?(it|that|this)\s*[,.;!]|^(about\s+)?it\s+(and|just|i|then|turn|never|let)|^to\s
created:
  household: "I'll remember {text}. Everyone at home can ask me about it."
  private: "I'll remember {text}. It's private, just for you."
reinforced:
  household: "I already know {text}, and everyone at home can ask me about it."
  private: "I already know {text}. It's private, just for you."
replaced:
  household: "I'll remember {text} instead of {old}. Everyone at home can ask me about it."
  private: "I'll remember {text} instead of {old}. It's private, just for you."
replace_question: "Does it replace {old}?"
replaced_after_all: "Done, I've replaced the old one."
kept_both: "All right, I'll keep both."
private_unknown: "I don't know who is speaking here, so I can't keep that private, and I haven't stored it. Tell me from your own phone or chat."
private_in_group: "Others can read this chat, so I haven't stored that. Tell me in a private one."
recalled: "I remember {memories}."
said_by: "{text} (from {name})"
nothing: "I don't remember anything about {topic}."
nothing_on_you: "I don't remember anything about you yet."
unknown_speaker: "I don't know who is speaking here."
forget_question: "I have {text}. Shall I forget it for good?"
forgotten: "It's forgotten."
