sentences:
  agree:
    - "(yes|yeah|yep|yup|sure|of course|absolutely|all right|alright|ok|okay|correct|confirm|confirmed|approve|approved) [please|do it|do|go ahead|thanks|thank you|[please] (forget|replace|delete|approve|store|save|remember|share|change) it]"
    - "[please] (do it|go ahead|please do)"
  refuse:
    - "(no|nope|nah) [thanks|thank you|don't|do not|keep it|keep both|leave it]"
    - "(don't|do not|cancel|stop|decline|keep it|keep both|leave it|never mind|better not|[i'd] rather not|not now|please don't)"
