stopped: "All right, I won't bring that up again."
nothing_to_stop: "I haven't brought anything up lately. To erase a memory, say “forget …”."
# $text is the subject, and $days a number of days.
templates:
  goal:
    - "By the way, “$text” has been quiet for $days days. I'd be glad to hear how it's going."
    - "I was thinking of the goal “$text”. Tell me if there's any news."
  experience:
    - "That reminds me of something from before: “$text”."
  moment:
    - "I still like to think of when you told me “$text”."
  topic:
    - "By the way, the $text has come up on $days different days lately. I'm here if you'd like to talk it through."
