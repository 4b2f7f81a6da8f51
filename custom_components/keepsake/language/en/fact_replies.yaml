answer: "I remember {facts}."
unknown: "I don't know that. If you tell me to remember it, I will."
guests: "Guest mode is on, so I'm not reading out memories here."
earlier: "Before, it was {text}, from {since} until {until}."
earlier_that_day: "Before, it was {text}, until {until}."
changed:
  household: "Shall I remember that for everyone at home, instead of {old}?"
  private: "Shall I remember that instead of {old}?"
shared_instead: "Done. Everyone at home can ask me about it, and it replaces {old}."
told: "You told me {text}, and only you can ask me about it."
who: "Who is speaking?"
labelled: "Thank you. I've noted that {name} said it."
sentences:
  name:
    - "[oh|hi|sorry] (it's|its|it is|this is|i'm|im|i am|my name is|my name's|you're talking to) [me] {name} [here|speaking]"
    - "{name} (here|speaking)"
