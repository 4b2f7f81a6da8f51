sentences:
  waiting:
    - "(what's|what is|whats|is [there] anything|anything) (waiting|pending) [for (me|[my|a|an] (approval|decision))]"
    - "[<please>] (show|list) [me] [the|my] [open|pending|waiting] (proposals|decisions)"
    - "(what|anything) (needs|to) (approval|approving|approve|my approval)"
    - "[are there] any [open|pending|waiting] proposals [waiting]"
  undo:
    - "[<please>] undo (that|the|the last|my last) (automation [change]|approval) [<thanks>]"
