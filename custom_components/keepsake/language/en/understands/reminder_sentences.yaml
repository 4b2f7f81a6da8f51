# What people say about reminders. language/phrases.py has the template syntax.

# A sentence with none of these in it is not looked at any further.
keywords: [remind, remember to, forget, tell, know, notif, alert, ping, warn, nudge, message, note for, snooze, done, did it, did that, cancel, move, make it, make that, change, push, never mind, nevermind, scrap, scratch, undo,
  buzz, poke, prod, prompt, shout, heads up]
possessive: "'s"

rules:
  polite: "(please|kindly|hey|hi|ok|okay|oh|um|uh|and|also|just|now|actually|nabu|jarvis|alexa|keepsake|(can|could|would|will) you|(can|could) i (have|get)|i (want|need|would like) you to|i'd like you to|do me a favo[u]r and)"
  whom: "(me|(him|her|them){pronoun=1}|us{everyone=1}|(everyone|everybody|us all|the family){everyone=1}|[my|our] {name:person})"
  other: "((him|her|them){pronoun=1}|(everyone|everybody|the family){everyone=1}|[my|our] {name:person})"
  make: "(set [up]|setup|add|create|make|schedule|put [in]|send|give|leave|program|save|enter)"
  want: "(i (need|want|would like)|i'd like)"
  a_reminder: "[a|an|another|the|my|one] [new|quick|repeating|recurring] (reminder[s]|notification)"
  when: "((when|once|as soon as|after|the moment|the minute|[the] next time){opener=1})"
  subject: "(i{speaker=1}|we|he|she|they|[my] {name:who})"
  be: "( am|'m| is|'s| are|'re)"
  # A bare past tense asks about history: "tell me when Sam left".
  have: "( have|'ve| has|'s)"
  arrive: "( get[s]| arrive[s]| come[s]| return[s]| reach[es]| walk[s]|<have> (got|gotten|arrived|come|returned|reached))"
  leave: "( leave[s]| exit[s]| depart[s]| (get|gets|head|heads|go|goes) out [of]|<have> left|<be> leaving){leaving=1}"
  home: "(home|[the|my|our] (house|flat|apartment))"
  place: "[the|my|his|her|their] {name:place}"
  is: "(is|'s|are|has|have|has been|gets|get)"
  state:
    - "(<is> (done|finished|complete[d]|ready|stopped|ended)|finish[es]|stop[s]|ends|completes) [running|washing|drying|its cycle]{state=finished}"
    - "(<is> [fully] charged|(<is> (done|finished)|finishes) charging){state=charged}"
    - "(<is> (on|(turned|switched) on)|(turn|switch|come|go)[s|es] on){state=on}"
    - "(<is> (off|(turned|switched) off)|(turn|switch|go|shut)[s|es] off){state=off}"
    - "(<is> open[ed]|open[s]){state=open}|(<is> (closed|shut)|close[s]|shuts){state=closed}"
    - "(<is> locked|locks){state=locked}|(<is> unlocked|unlocks){state=unlocked}"
    - "(<is> started|start[s]){state=started}"
  topic: "[(to|about|for|of|on|at|that|called|regarding|from) ]{words:which}"
  one: "[the|my|our|a|(that|this|[the|my] (last|latest|previous|most recent)){latest=1}] [{words:which}] reminder [i [just{latest=1}] (set|made)] [<topic>]"
  many: "[all [of]|every|any] [the|my|our] [upcoming|current|pending|active|open|next] [{words:which}] reminders [<topic>]{all=1}"
  some: "(<one>|<many>|every reminder{all=1})"
  it: "(it|that|that one|this){implied=1}"
  saved: "(set [up]|made|saved|scheduled|planned|coming up|waiting|pending|left|due)"
  reminders: "[{words:which}] reminder[s]"

phrases:
  # What asks for a reminder. The kind `timed` needs a time and a text, `tell` also a
  # "to" (or only a trigger), and a `message` is passed on. {words:inner} is a text
  # that the cue stands around, and with `last` nothing may follow that cue. One for
  # `several` people is left to the model, which sets one for each.
  cues:
    - "remind (me and [my] {name:person}|[my] {name:person} and (me|i)){several=1}"
    - "(remind <whom>|remind to{kind=timed})"
    - "(<make> [me|us]|<want> [to <make>]|(can|could) i (have|get)|need) <a_reminder> [for <whom>] [for]{sure=1}"
    - "(<make> [me]|<want>) (a|an) {name:inner} reminder [for]{sure=1}"
    - "(add|put) {words:inner} (to|in|on) (my|the) reminder[s] [list] [for]{sure=1}"
    - "[a] [new] reminder [for <whom>] [for]"
    - "(<want> (to be reminded|reminding)|i (must|should) be reminded)"
    - "(remember to|(i|we) (must|need to|have to|should) remember to){kind=note}"
    - "(don't|dont|do not) let (me|us) forget"
    - "make sure (i|we) (remember|(don't|do not) forget)"
    - "(tell|notify|alert|warn|message) (me|us{everyone=1}){kind=tell}"
    - "((ping|nudge|buzz|poke|prod|prompt) (me|us{everyone=1})|give (me|us{everyone=1}) a (shout|nudge|ping|buzz|poke|prod|heads up)){kind=timed}"
    - "let (me|us{everyone=1}) know{kind=tell}"
    - "(tell <other>|let <other> know){kind=message}"
    - "((leave|take|record|pass on|give) a (message|note) (for|to) <other>|(leave|give) <other> a (message|note)|message for <other>){kind=message}"
  # Politeness, wherever it stands.
  asides: ["(<polite>|again|later [on])"]
  closings: ["(please|thanks|thank you|for me|will you|would you|ok|okay)"]
  # What may come before the cue, besides a time and a trigger.
  lead_ins:
    - "(<polite>|so|(remember|be sure|make sure|(don't|do not) forget) to|make sure you|you (should|must|need to|have to|can)|can|could|i think|to|for)"
    - "(<make>|<want>) (an|a|my) (alarm|alert)"
  connectors:
    - "(([to|for] to|that (i|we) (need|have|ought) to|(i|we) (need|have) to|not to forget to|so [that] (i|we) can){connector=to}|(that|saying|that says){connector=that}|(about|of|for|regarding|called){connector=about})"
  # At the start of the text, these make it a question to answer now, unless the cue is
  # `sure`. An `untimed` one does so only in a sentence with no time.
  questions:
    - "[of|about|again] (what['s]|where['s]|who['s]|whose|which|why|how|when['s]|whether|if)"
    - "[of|about] (my|our|your|the) [{name:thing}] (password|name|number|address|code|plans|schedule|appointments|events|agenda|alarms|timers)"
    - "(my|the|our|your|is|are|was|do|does|did|of (you|him|her|someone|something)){untimed=1}"
  # A text never starts with these: "the reminder for Friday is wrong".
  not_texts: ["(is|isn't|was|wasn't|were|has|hasn't|didn't|doesn't|never (came|went)|louder|quieter|(volume|sound|tone) (to|up|down))"]
  # Anywhere in the text, these do. For languages whose questions don't start with them.
  question_words: []
  # With no time and no trigger that is understood, these are left to the model.
  conditions: ["(when|whenever|once|as soon as|if|next time)"]
  # These ask for an automation.
  standing_orders: ["(whenever|(every|each|any) time)"]
  # After a cue of the kind `note`, these tell the assistant how to behave, or point at
  # something that only the conversation explains.
  manners: ["(me|us|my name|always|never|from now on|in [the] future|answer[s]|repl(y|ies)|respond|speak|celsius|fahrenheit|metric|(in|on|to) (there|it|that)|list)"]
  # Before or after a time, these tie it to the text: "book a table for Friday".
  belonging: ["(for|from|since|about|regarding)"]
  belonging_after: []
  not_messages:
    - "(a|another|some|the) [{name:kind}] (joke[s]|story|riddle|weather|time|news)"
    - "(what|who|how|why|when|where|if|whether)"
  # After a statement: "the dentist is at five, remind me of it".
  pronouns: ["(it|that|this|then)"]
  # Anywhere in that statement, or with `first` at its start, these show it to be none.
  not_statements:
    - "(did[n't]|why|what|how|who|when|don't|dont|not|never|stop|timer|thanks|thank|no need|forgot|failed|was|were|had|would)"
    - "(cancel|delete|remove|is|are|do|does|have|will|turn|switch|play|set|add|call|send){first=1}"
  # `open_ended` ones count only before a clause's end or one of `after_trigger`. A name
  # that the home doesn't have counts only with an `opener`, and `surely_place` puts it
  # before a shorter reading.
  triggers:
    - "<when> <subject>(<arrive>|<be>) [back] [at|to|in] <home> [again|from (work|school|the (shop[s]|store|gym|office))]"
    - "<when> <subject>((<arrive>|<be>) (back [from (work|school)]|in [the door]|here)| (arrive|return)[s]){open_ended=1}"
    - "<when> <subject>(<arrive> [back] (to|at|in|into)|<be> [back] (at|in)| reach[es]) <place>"
    - "<when> <subject>(<arrive> [back|in] to|<leave>) (the|my) {name:place}{surely_place=1}"
    - "(<when>|as) <subject><leave> (<home>|[from] <place>|{open_ended=1})"
    - "<when> <subject> (finish[es]|get[s] off) work{place=work}{leaving=1}"
    - "if [the|my|our] {name:device} (opens{state=open}|closes{state=closed}|unlocks{state=unlocked}|stops{state=finished}|starts{state=started}|(turns|comes) on{state=on}|turns off{state=off})"
    - "(on|upon|when) (arriving|getting|my return|arrival) [at] home"
    - "(on my way out|(on|when) leaving (<home>|<place>)){leaving=1}"
    - "<when> [the|my|our] {name:device} <state>"
  after_trigger: ["(to|that|about|please|so|and|i|we|the|today|tonight|tomorrow|this|on|later|not)"]
  # Around a trigger that is its own text: "(when) the dishwasher is done".
  openers: ["(<when>|if)"]
  closers: []
  managing:
    - "[(are there|do i have|have i got|did i get|i have|got|is there)] (any|a) [new] message[s] [waiting] [for me]{do=messages}"
    - "((read|play|check|get|give|tell|show) [me] [out]|what are) my [new] messages{do=messages}"
    - "(did|has) (anyone|anybody|someone) (leave|left) [me] (a|any) (message|note)[s]{do=messages}"
    - "((do i have|are there) messages|my messages|what messages (do i have|are there)){do=messages}"
    - "((show|list|read|display|check|view|open|see|tell|pull up|bring up|go (through|over)|let me (see|hear)|(i want|i'd like) to (see|hear|know)|can i (see|hear)) [me|out|me about] [a list of|the list of]|what (are|is|were)|what's [on|in]|(when|what time) (is|are)|when's) <some> [<saved>]{do=list}"
    - "(give|get) me [a list of] <many>{do=list}"
    - "[tell me|show me] (what|which|how many) <reminders> [(do|did|have) (i|we) [have|got]|(i|we) have|are [there]|is [there]] [<saved>] [<topic>]{do=list}"
    - "(do (i|we) have|have (i|we) [got|set]|(are|is) there|did i (set|make|add)|any) [any|a] <reminders> [<saved>] [<topic>]{do=list}"
    - "([my|all [my]] reminders [for {words:which}]|[show [me]] [my] reminder[s] list){do=list}"
    - "(is {words:which} (in|on) my reminder[s]|what (did i ask you|are you going|are you supposed) to remind me [of|about|to do]){do=list}"
    - "(cancel|delete|remove|clear|erase|drop|scrap|forget [about]|dismiss|stop|turn off|disable|get rid of|i (don't|no longer) (need|want)) <some> [anymore|any more]{do=cancel}"
    - "((don't|do not|no need to|you don't (need|have) to) remind|stop reminding) me (to|about|of) {words:which} [anymore|any more]{do=cancel}"
    - "[no] [wait|sorry] [actually] ((cancel|scrap|scratch|undo) <it>|never[ ]mind{implied=1}){do=cancel}"
    - "(mark|set) (<some>|<it>) [as] (done|complete[d]|finished){do=done}"
    - "((complete|finish|(tick|check|cross) off|(i've|i have) done|i'm done with) <one>|<one> is (done|complete[d]|finished)){do=done}"
    - "([it's|that's|it is|all|i'm] done|[i|i've|i have] [already] (did|done) (it|that) [already]){implied=1}{do=done}"
    - "snooze (<some>|<it>|{implied=1}) [[for|until|till|to|by] {words:to}]{do=snooze}"
    - "remind me (again [{words:to}]|later|[about] (it|that) again {words:to}){implied=1}{do=snooze}"
    - "(move|change|reschedule|shift|push [back]|postpone|switch|update|edit) <one> [(to|until|till|for) {words:to}]{do=move}"
    - "[no] [wait|sorry] [actually] ((move|change|push) <it> to|make <it>) {words:to} [instead]{do=move}"
    - "(move|push [back]|postpone|delay|put [back]) (<one>|<it>) ([back] [by|for] {words:by}|{words:by} later){do=move}"
    - "(move|bring) (<one>|<it>) ((forward|up|earlier) [by] {words:by}|{words:by} earlier){sign=-1}{do=move}"
  # Around the words that pick a reminder.
  choice_edges: ["(the|my|our|a|an|any|all|for|about|to|of|that|me|please|set|next|upcoming)"]
  # These show that the sentence is about more than picking a reminder.
  not_choices: ["(and (set|add|create|remind|send)|then|(set|add|create|send) a|me a|how to)"]
  # Before a name that answers "who is it for?".
  before_name: ["(<polite>|it's|it is|that's|that is|this is|i'm|i am|he's|she's|(he|she) is|for|i mean)"]
  places_in_list: ["[the] ({ordinal:place}|last{place=-1}) [one|reminder]"]
  # Something that was done. With no day said, it has to be `recent`.
  chores: ["(i|we)[<have>{recent=1}] [just{recent=1}] {words:what}"]
  chore_lead_ins: ["(<polite>|(remember|note) [that])"]
  # What may stand between that and how often it is to be done.
  chore_fillers:
    - "(<polite>|thanks|so|again|remind (me|us) [again] [to do (it|that)|(of|about) (it|that)]|(it|that) (needs doing|(needs|has) to be done|should be done|is due)|[i|we] [(need|have) to|should] do (it|that)|make (it|that)|repeat [it|that]|it's|that's)"
  not_chores:
    - "(not|never|will|shall|(did|have|do|wo|ca|could)n't|(i|we)('ll|'m|'re|'d| am| are| was| were)|(need|have|want|going|forgot|meant|tried) to|should|must|might|can|could|would|if|remind)"
  # In a message, these make a statement, whose time is its own: "dinner is at six".
  timed_statements:
    - "(is|are|am|was|were|will|won't|has|have|(i|we|he|she|they|it)('ll|'m|'re|'s|'ve)|(start|begin|end|finish|open|close|arrive|leave|come|land)s|moved|can't)"
  # The answers to whether a message waits for the time that was said.
  send_now: ["(no|nope|[no] [just] [send it|tell (him|her|them)] ([right] now|right away|straight away|at once)|[no] [it's|it is] part of the message) [please|thanks]"]
  send_later: ["((yes|yeah|yep|sure|ok|okay|correct) [wait|then]|[send it|deliver it] (then|later)|wait) [please|thanks]"]
  never_mind:
    - "[no|oh|actually] (never[ ]mind|forget (it|about it|that)|cancel [it|that]|don't bother|no [thanks]|stop|nothing|leave it)"
