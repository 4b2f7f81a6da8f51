# A model's claim that nothing is wrong. A regular expression, in verbose syntax.
all_clear: |
  \b(all|everything)(\selse)?(\s(at\shome|in\sthe\shouse|systems|devices))?(['’]s|\s(is|are|was|were|seems?|looks?|went|appears?|remains?|has\sbeen))?
  (\s(to\sbe|running|working|going))*\s(well|fine|good|ok|okay|clear|calm|quiet|normal(ly)?|smooth(ly)?|in\s(good\s)?order|under\scontrol|as\sit\sshould)\b
  |\bnothing\s(else\s)?((is|was)\s)?(wrong|amiss|unusual|waiting|pending|urgent|(needs|requires|that\sneeds)\b|to\s(report|worry|do|flag)|of\s(note|concern))
  |\bno\s(\w+\s)?(problems?|issues?|concerns?|worries|alerts?|faults?|action\s(is\s)?(needed|required))\b
  |\b(house|home)\s(is|was|looks)\s(fine|in\s(good\s)?(order|shape)|running\ssmoothly)
# `now` is the morning's before noon, and the evening's after.
sentences:
  morning:
    - "[<please>] [(give|tell|read|show) [me|us]|(can|could|may) (i|we) (have|get|hear)|i'd like|i want|what[']s|what is] [my|our|the|a|today's|this] morning['s] (briefing|brief|summary|update|report) [<thanks>]"
    - "[<please>] (what does|how does) (my day|today) look [like] [<thanks>]"
  evening:
    - "[<please>] [(give|tell|read|show) [me|us]|(can|could|may) (i|we) (have|get|hear)|i'd like|i want|what[']s|what is] [my|our|the|an|today's|this] (evening['s]|tonight's) (briefing|brief|summary|update|report) [<thanks>]"
    - "[<please>] (what does|how does) tomorrow look [like] [<thanks>]"
  now:
    - "[<please>] [(give|tell|read|show) [me|us]|(can|could|may) (i|we) (have|get|hear)|let's (have|hear)|i'd like|i want|what[']s [in]|what is [in]] [my|our|the|a|today's] ([daily] briefing|daily (brief|summary|update)) [now|today|for today] [<thanks>]"
    - "[<please>] brief (me|us) [<thanks>]"
