# The first name that matches wins.
sentences:
  list:
    - "[<please>] (list|show) [me] [the|my|your|our|all] (mutes|muted (alerts|things|devices))"
    - "(what|which alerts) (have|did) (i|we|you) (mute|muted|snooze|snoozed|silence|silenced)"
    - "(what's|what is|what are|which alerts are) (muted|snoozed|my mutes)"
    - "what (aren't you|are you not) telling (me|us) about"
  that:
    - "[<please>] stop (telling|alerting|notifying|warning) (me|us) [about] (that|this|it) [<thanks>]"
  unmute:
    - "[<please>] (tell|alert|notify|warn) (me|us) about {text} again [<thanks>]"
    - "[<please>] (start|resume) (telling|alerting|notifying|warning) (me|us) about {text} [again] [<thanks>]"
    - "[<please>] unmute [[the] (alerts|notifications) (about|for|from)] {text} [alerts|notifications] [<thanks>]"
    - "[<please>] (clear|undo|remove) all [the|my] mutes"
  snooze:
    - "[<please>] (stop (telling|alerting|notifying|warning)|(don't|do not) (tell|alert|notify|warn)) (me|us) about {text} (today|for today|for a day|until tomorrow) [<thanks>]"
    - "[<please>] snooze ([the] (alerts|notifications) (about|for|from) {text}|{text} (alert|alerts|notifications)) [for a day]"
  mute:
    - "[<please>] (stop|quit) (telling|alerting|notifying|warning|nagging|bugging) (me|us) about {text} [<thanks>]"
    - "[<please>] (don't|do not|never) (tell|alert|notify|warn) (me|us) about {text} [again|anymore|any more] [<thanks>]"
    - "[<please>] i (don't|do not) want to hear about {text} [again|anymore|any more]"
    - "[<please>] (mute|silence|no more) ([the] (alerts|notifications) (about|for|from) {text}|{text} (alert|alerts|notifications)) [<thanks>]"
# Words that don't help to tell one device from another.
fillers: [the, a, an, my, our, any, all, sensor, contact, status, state, being]
everything: [everything, all, all alerts]
topics:
  update: [updates, software updates, firmware updates]
  low_battery: [batteries, low batteries]
  error: [errors]
  unusual_hour: [unusual activity, unusual hours]
