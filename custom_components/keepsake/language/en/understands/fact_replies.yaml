sentences:
  name:
    - "[oh|hi|sorry] (it's|its|it is|this is|i'm|im|i am|my name is|my name's|you're talking to) [me] {name} [here|speaking]"
    - "{name} (here|speaking)"
