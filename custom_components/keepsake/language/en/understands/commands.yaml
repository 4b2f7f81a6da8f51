# Learned commands. Choices are separated by "|".

# Words that change nothing about a command.
courtesy:
  before: hey|hi|hello|ok|okay|alright|um|uh|just|kindly|keepsake|assistant|excuse me|go ahead and
  # These make a request of what looks like a question.
  request: >-
    can you|could you|would you|will you|can u|could u|could you possibly|would you mind|
    would you be so kind as to|be so kind as to|do me a favour and|do me a favor and|
    i want you to|i need you to|i'd like you to|i would like you to
  anywhere: please|pls|plz
  after: thanks|thank you|thanks a lot|thank you very much|thank you so much|many thanks|thx|cheers|for me
  tag: will you|would you|could you|can you|if you don't mind|if you would|if you could
  particle: ""

# A pattern for letters that none of the other languages uses.
script: ""

# A pause after one of these is kept.
negations: no|not|dont|never|nope

# These don't count towards the likeness of two wordings.
small_words: a|an|the|for|to|of|in|it|its|is|lets|have|some|now

# Regular expressions for "when I say bedtime, then turn off the lights and the TV".
teaching:
  opening: '(?:(?:ok|okay|hey|please|from now on|in future)[, ]+)*(?:when|whenever|if|every time) (?:i|we|someone|anyone) says?\b'
  closing: '\s+(?:then|please|i want you to|you should)$'
  link: '^(?:(?:then|please|i want you to|you should|i mean|it means|that means)\s+)+'
  joint: '\s*[,;]\s+(?:and\s+)?(?:then\s+)?|\s+(?:and then|and|then)\s+'

# Named parts of the cues, used as <name>.
lists:
  device: >-
    (?:light|lighting|lamp|bulb|brightness|colou?r|fan|heating|heat|heater|thermostat|temperature|temp|
    radiator|ac|a / c|aircon|air con\w*|humidifier|dehumidifier|purifier|humidity|blind|curtain|shade|shutter|
    awning|window|door|gate|garage|lock|valve|sprinkler|switch|switches|plug|socket|outlet|charger|tv|telly|television|
    radio|speaker|stereo|volume|sound|audio|music|media|player|playback|song|track|playlist|timer|alarm|vacuum|hoover|
    cleaner|cleaning|robot|\w*roomba|mower|mowing|coffee|kettle|oven|dishwasher|washer|dryer|boiler|scene|script|mode|
    power|device|screen|wemo|hue|led|shuffle)s?
  # Devices that seldom come up in a short message unless something is wanted of them.
  appliance: >-
    (?:lights|lighting|lamps?|bulbs?|brightness|sockets?|plugs?|outlets?|vacuum\w*|hoover\w*|\w*roomba|irobot|cleaner|thermostat|
    heating|heater|blinds|curtains|volume|coffees?|espresso|latte|cappuccino|(?:the|some|more|less|no|need|this|my|a) light)
  opinion: >-
    (?<!would )(?<!id )(?:like|love)|likes|loves|favou?rite|hates?|enjoys?|thanks?|great|lovely|beautiful|pretty|best|worst|
    new|old|broken|was|were|he|she|they|his|her|because|think|allergic|avoid|drinks?|cant|never|always|only
  room: >-
    (?:kitchen|bedroom|bathroom|room|lounge|hall|hallway|office|study|porch|garden|patio|basement|attic|
    floor|house|home|apartment|flat|upstairs|downstairs|lawn|carpet|rug)s?
  colour: >-
    red|green|blue|yellow|orange|purple|pink|white|violet|cyan|magenta|amber|warm|cool|daylight|candle ?light
  level: >-
    on|off|up|down|out|max|maximum|min|minimum|full|half|high|low|highest|lowest|dim|dimmed|bright|open|closed|
    <comparative>|<colour>|\d[\d.]*
  comparative: >-
    brighter|dimmer|darker|lighter|warmer|cooler|colder|hotter|louder|quieter|softer|higher|lower|faster|slower
  # Verbs that are hardly ever anything but an order to a machine.
  order: >-
    dim|brighten|darken|mute|unmute|unpause|activate|deactivate|enable|disable|toggle|unlock|disarm|brew|
    vacuum|hoover|mop|mow|broadcast|announce|increase|decrease|shutoff|shutdown|unplug|illuminate
  # Verbs that are an order when they have a device for an object.
  verb: >-
    <order>|turn|switch|set|put|make|change|adjust|alter|open|close|shut|lock|arm|start|stop|begin|run|pause|resume|
    continue|play|replay|repeat|skip|cancel|raise|lower|reduce|lessen|boost|bump|crank|drop|cut|kill|add|remove|take|
    subtract|extend|power|fire|light|bring|get|give|send|return|dock|clean|sweep|tidy|heat|warm|cool|silence|prepare|
    launch|initiate|initiali[sz]e|reset|restart|flip|shift|move|go|roll|draw|wake|have|let|use|create|delete|clear|end|
    soften|slow|speed|transition|max|maximi[sz]e|minimi[sz]e|modify|swap|fade|engage|operate|connect|disconnect|charge|boil|preheat|select|choose|pick|cease|halt|cook|
    kick|spin|extinguish|ignite|lighten|tone|dial|amplify|restore|trigger|deploy|terminate|suspend|wash|scrub|grind|serve|paint
  drink: coffees?|espresso|latte|cappuccino|americano|mocha|macchiato|tea|cup of \w+|brew
  # What a device is to become: "I want the floor swept".
  done: >-
    (?:turned|switched|shut|powered) (?:on|off|up|down)|dimmed|brightened|darkened|lit|lowered|raised|increased|decreased|reduced|
    changed|adjusted|started|stopped|opened|closed|activated|deactivated|enabled|disabled|cleaned|vacuumed|hoovered|swept|mopped|brewed
  dirt: dust|dirt|mess|crumbs|litter|debris|spill|dirty|dusty|messy|filthy
  duration: (?:second|minute|hour|sec|min)s?
  # A name or a stray word or two before the verb: "Jarvis, now dim the lights".
  lead: >-
    ^(?:(?!(?:i|we|you|he|she|they|it|to|ill|id|im|ive|the|a|my|your|that|this|not|never|dont|cant|lets)\b)\w+ ){0,2}(?:(?:can|could|would|will) you )?
  wish: i (?:want|need|would like|d like|wanna)|id (?:like|love)|(?:can|could|may) (?:i|we) (?:have|get)|we (?:need|want|would like)|i (?:could use|could do with|require|fancy)|time (?:for|to)|its time (?:for|to)|lets
  someone: i|im|ive|id|ill|we|weve|he|she|hes|shes|they|theyre|you|youre|youve|youll

# Regular expressions, tried on the message in lower case without accents,
# apostrophes, punctuation or courtesy.
cues:
  question:
    - '^(?:what|whats|which|who|whos|whose|whom|where|wheres|why(?! dont you)|how(?! about)|hows|whether)\b'
    - '^(?:is(?! it possible to)|isnt|are|arent|was|wasnt|were|werent|am|does|doesnt|did|didnt|has|hasnt|should|shall)\b'
    - '^(?:do|dont|have|havent|had|when \w+) (?:i|you|we|they)\b(?! mind)'
    - '^(?:whens|when (?:is|are|was|were|do|does|did|will|can)|will|would)\b'
    - '^(?:can|could|may) (?!(?:i|we) (?:have|get|turn|switch|dim)\b|.*\b(?:<device>|<room>) be\b)'
    - '^(?:tell|show) (?:me|us)\b(?! <colour>)|^(?:check|see|find out) (?:if|whether|on|that|the)\b|^i wonder\b|^let me know\b'
    - '\b(?:status|time left|or not)\b'
  # With one of these, a question mark is only a tone of voice.
  imperative:
    - '^(?:turn|make|brighten|activate|deactivate|put|increase|decrease)\b'
    - '^(?:set|dim|switch|open|close|start|stop|pause|mute|lower|raise|change)(?: on| off)? (?:the|my|all)\b'
    - '^(?:can|could|may) (?:i|we) (?:have|get|turn|switch|dim)\b'
  verb_first:
    - '^(?:<order>|turn|switch|set|put|make|change|open|close|shut|lock|start|stop|run|pause|resume|play|lower|raise)\b'
  # Teaches a command, and so starts no chat.
  lesson:
    - '^(?:from now on |in future )?(?:when|whenever|if|every time) \w+ says? .* <verb> \w+'
  task:
    - '<lead>(?:write|draft|compose|summari[sz]e|translate|analy[sz]e|compare|research|investigate|diagnose|troubleshoot|debug|calculate|plan|design|organi[sz]e|automate|figure out|work out|find out why|look into)\b (?:a|an|the|my|our|me|this|that|these|how|why|what|which|some|\d)'
    - '^help (?:me|us) (?:to )?\w+ \w+|^walk me through\b'
    - '<lead>(?:create|make|build|add|set up|write|change|edit|fix|update|delete|remove|disable)\b.*\b(?:automations?|routine|schedule|plan|report|itinerary|budget)\b'
    - '^(?:whenever|every (?:time|day|night|morning|evening|week\w*)|each (?:time|day|night|morning))\b.*\b(?:turn|switch|set|notify|tell|send|open|close) (?:on|off|the|me)\b'
  # Telling, not asking for anything. Never learned as a command.
  story:
    - '\b(?:as a (?:kid|child|boy|girl|teen\w*|student)|used to|back (?:then|when|in the day)|growing up|ago|yesterday|last (?:night|week|month|year|summer|winter|time)|remember when|the other day|once upon)\b'
    - '\b(?:i|we|he|she|they|mum|mom|dad|someone) (?:(?:always|never|often|usually|just|once|already|also) )?(?:\w{2,}[^e ]ed|was|were|had|did|went|got|said|told|saw|left|made|took|thought|forgot|felt|bought)\b'
    - '\b(?:i|we|he|she|they) (?:would )?(?:always|never|often|usually|sometimes|normally|rarely|prefer|(?<!would )love|hate|dislike|enjoy|believe|miss)\b'
    - '\b(?:always|never|often|usually) \w+ed\b'
    - '^(?:imagine|suppose|what if|i wish|my \w+ (?:always|never|said|says|likes|loves|hates))\b'
  sociable:
    - '\b(?:how are you|how have you|hows your|how was your|do you (?:think|like|love|feel|believe|ever|remember)|have you ever|your favou?rite|guess what|should i|on your mind|(?:a|another) (?:joke|story))\b'
  long:
    - '^(?:\S+ ){26}'
  command:
    - '<lead>(?:turn|switch|shut|power|flip|bring it)(?: \S+){0,7} (?:on|off|up|down)\b'
    - '^<order>\b'
    - '^(?:\w+ )?<order> (?:the|my|all)\b'
    - '<lead><verb>(?: (?!(?:<someone>|about)\b)\S+){0,7} <device>\b'
    - '<lead>(?:set|turn|change|make|put|adjust|lower|raise|reduce|switch)(?: (?!<someone>\b)\S+){1,7} (?:<colour>|<comparative>|cos[yi]\w*|cozy|(?:to|at|by) <level>)\b'
    - '<lead>(?:open|close|lock|shut|pause|resume|skip|replay|clean|sweep|light up|lower|raise|reduce|warm up|cool down)(?: the| my| all| this)?(?: \S+){0,2}(?: (?:in|on) the \S+(?: \S+)?)?$'
    - '<lead>(?:make|brew|get|bring|prepare|start|pour|fix|give)(?: \S+){0,6} <drink>\b'
    - '<lead>(?:clean|sweep|tidy|heat|warm|cool|light|vacuum)(?: \S+){0,4} <room>\b'
    - '^(?:play|go back|(?:next|previous) (?:song|track|item|episode))\b'
    - '<lead>(?:add|put|remove|take|delete|check|cross|tick|complete)\b.* list$'
    - '<lead>(?:speak|talk|be|stay|keep) (?:\S+ ){0,2}(?:up|<comparative>|quiet|silent|loud|loudly|softly|quietly)\b'
  # Likely an order, unless a chat is under way.
  hint:
    - '^(?!.*\b(?:<someone>|is|are|was|were|its|thats|your|should|like|love|nice|great|good|cool|sounds)\b)(?=.*\b<device>\b)(?=.*\b(?:<level>|<verb>|more|less|no|next|previous|<duration>)\b)(?:\S+ ?){1,12}$(?<!\bis)'
    - '^(?:show|give|make|go) (?:\w+ )?<colour>$'
    - '^(?:\S+ ){0,2}<room> (?:to )?<level>(?: %| percent| degrees)?$'
    - '^(?:\w+ )?(?:<wish>)\b(?: \S+){0,5} (?:<drink>|lights?|lighting|lamps?|brightness|volume|vacuum\w*|\w*roomba|heating|fan|socket|plug|speakers?)\b'
    - '^(?!.*\b(?:<opinion>)\b)(?!(?:\S+ ){16}).*\b<appliance>\b'
    - '^(?!.*\b(?:<opinion>)\b)(?:(?:<wish>|you can|why dont you|is it possible to) (?:to )?|.*\b(?:and|so) )?<verb>\b.*\b(?:<appliance>|<room> <comparative>)\b'
    - '^(?:<wish>|needs?|(?:the|my|this) <room> needs)\b.*\b(?:clean|cleaned|cleaning|swept|<comparative>)\b'
    - '^(?:(?:the|my|this) )?<room> (?:is|are) (?:\w+ ){0,2}(?:dark|bright|dirty|dusty)$|^i (?:cant|cannot) see$'
    - '^(?!.*\bover$)(?:start|stop|change|switch|set|run|turn|adjust|cancel|return)(?: (?!<someone>\b)\S+){1,4}$'
    - '^(?:<wish>) (?:to )?(?:<verb>|bright|see)\b(?: \S+){0,5} (?:<colour>|<comparative>|colou?r|on|off|room)\b'
    - '^(?:(?:make|go|get|keep|<wish>|can the) (?:\w+ ){0,5})?(?:(?:less|more) )?(?:bright|dark|dim|<comparative>|<colour>(?<!cool)(?<!warm))(?: in)?(?: here| now| <room>)?$'
    - '^(?:clean|sweep|suck|get rid of|do the|pick up|remove|tidy)\b.*\b(?:dust|dirt|mess|crumbs|cleaning)\b|\b(?:dirty|dusty|messy)\b.*\bclean\b'
    - '^(?!(?:\S+ ){14})(?:its|it is|im|i am|i cant|i cannot)\b(?!.*\b(?:to|and|i) (?:turn|dim)).* (?:turn (?:\w+ ){0,2}(?:on|off|up|down)|(?:dim|brighten) (?:it|the))\b'
    - '^(?:i think )?(?:<wish>|i would love|i could use|make me|get me)\b(?: \w+){0,3} (?:<drink>|caffeine|drink)$|^(?:\w+ ){1,4}<drink> would be \w+'
    - '^(?:need|want|some|one|a|more) (?:\S+ ){0,3}<drink>$'
    - '^(?:its|it is|<device> (?:is|are)|(?:the|this|your) (?:\w+ ){1,2}(?:is|are))? ?(?:(?:way|much|a bit|a little|very|getting) )?(?:too (?:dark|bright|dim|loud|quiet)|dark|dirty)(?:(?: in)? here\b|$)'
    - '^(?:<comparative>|quiet|silence|silent|shush|hush|next|previous|lights?|<drink>)$'
    - '^(?:stop|dont|do not|no) (?:play|talk|speak|sound|noise)\w*\b'
    - '^(?!.*\b(?:<opinion>)\b)(?!(?:\S+ ){16}).*\b(?:<device>|<room>) (?:\w+ )?(?:should|must|needs?|has to|have to|ought to)(?: to)?(?: be| get)? (?:<done>|<comparative>|on|off|cleaning|vacuuming|sweeping)\b'
    - '^(?:\w+ )?(?:<wish>|get|have|keep|(?:can|could) the) (?:\S+ ){0,5}(?:<device>|<room>) (?:\S+ ){0,4}(?:<done>)\b'
    - '^(?:\w+ )?(?:<wish>) (?:\S+ ){0,6}(?:<room>|it|here) (?:\S+ ){0,4}(?:colou?r|<colour>|<comparative>|dark|dim|bright)$'
    - '^(?:make sure|ensure|see to it|see that|keep|leave)\b(?: \S+){0,6} (?:<appliance>|<drink>)\b.*\b(?:ready|on|off|running|<comparative>|<done>)\b'
    - '^(?:(?:how|what) about|why not|i feel like|im in the mood for|im craving|im ready for|i (?:really|badly|do) (?:need|want))(?: \S+){0,4} (?:<drink>|<appliance>|light)$'
    - '^(?:\w+ )?(?:<wish>|set|create|give|make)\b(?: \S+){0,4} (?:ambi[ae]nce|atmosphere|mood lighting|darkness|the mood)$'
    - '^(?:its )?time (?:to|for) (?:sleep|bed|go to (?:bed|sleep))$'
    - '^(?!(?:\S+ ){16})(?=.*\b(?:<dirt>|<room>)\b)(?!.*\b(?:<someone>)\b).*\b(?:suck(?:ed)? up|(?:clean|sweep|mop) (?:it|this|that|up)|needs? (?:a )?(?:clean|sweep)\w*)\b'
    - '^(?:its |it is |there is |theres )?(?:too much|not enough|(?:too|so|very|really|pretty|quite|kind of) (?:dark|bright|dim))(?: light\w*)?(?: in (?:here|(?:the|this|my) (?:\w+ )?<room>))?$'
    - '^i (?:cant|cannot|can not|can barely|can hardly) see(?: anything| a thing)?(?: in)?(?: here)?$'
    - '^(?:more|less|no more|no|enough|some|brighter|dimmer|softer) (?:light|brightness|colou?r)s?\b(?: \S+){0,4}$'
    - '^(?!.*\b(?:<someone>)\b)(?:\S+ ){0,3}(?:wemo|hue|robot|cleaning|power)(?: \S+)? (?:on|off|start|stop|time|now)$'
  talk:
    - '^(?=.*\b(?:<someone>|my|our|its|thats)\b)(?:\S+ ){4}'
    - '^(?:\S+ ){9}'
    - '^i(?:m| am| feel) (?:so |really |feeling |a bit )?(?:sad|happy|lonely|bored|worried|stressed|excited|upset|down)\b'
  # Leans on an earlier turn.
  follow_up:
    - '^(?:and|also|but|then|(?:how|what) about|now the|no|nope|yes|yeah|yep|sure|actually|not|instead|or|plus|same|i meant?|do it|do that|go ahead|go on|undo)\b'
    - '\b(?:the other|another|(?:that|this|the \w+|which) ones?|them|those|these|again|instead|as well|the same|the rest|both|too$|that$|there$|(?:it|that) back|like before)\b'
    - '\b(?:turn|switch|shut|put|set|dim|open|close|change|stop|start|pause|mute|cancel|lower|raise|brighten) (?:it|that)\b'
    - '^make (?:it|that) (?:<colour>|\d)'
  # The right thing to do depends on a state, the time or a memory.
  conditional:
    - '\b(?:if|unless|when|whenever|while|until|till|after|before|depending|whichever|whatever|toggle|flip|usual|favou?rite|preferred|random\w*|surprise|match)\b'
    - '\b(?:tomorrow|later|oclock|(?:that|which) (?:is|are)|thats|time of day|the way i like|how i like)\b'
    - '\b(?:in|for) (?:\S+ ){1,3}<duration>\b|\d (?:am|pm)\b|\d:\d'
  pleasantry:
    - '^(?:thanks|thank you|cheers|hi|hey|hello|ok|okay|please|great|fine|nice)$'
  negated:
    - '\b(?:dont|do not|never|not|no need)\b'
  relative:
    - '\b(?:<comparative>|more|less|bit|little|slightly|too|cold|hot|freezing|chilly|increase|decrease|raise|reduce|lessen|boost|bump|brighten|darken|dim|soften|double|halve|by|notch|add|extra|plus|minus)\b'
    - '\b(?:turn|bring|crank|bump|put|move|go|pump|take|<device>)\b.*\b(?:up|down)\b|^(?:up|down)\b'
    - '(?:^| )[-+](?! ?\d)|^[-+]|\+'
  # Names the end value, so that "up" or "dim" is not relative after all.
  absolute:
    - '\b(?:to|at) (?:the )?(?:-?\d|max|min|full|half|highest|lowest|zero|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w+teen|\w+ty\b)|\ball the way\b'
  # Two wordings that differ in one of these don't mean the same, however alike.
  contrast:
    - '\b(?:on|off|up|down|open|close|start|stop|pause|resume|mute|unmute|enable|disable|activate|deactivate|over|end)\b'
    - '\b(?:increase|decrease|raise|dim|brighten|next|previous|max\w*|min\w*|all|morning|afternoon|evening|<comparative>|<colour>)\b'
    - '\b(?:zero|one|two|three|four|five|six|seven|eight|nine|ten|\w+teen|(?:twen|thir|for|fif|six|seven|eigh|nine)ty|half)\b|\S*\d\S*'
  here:
    - '\b(?:here|this (?:room|floor|area|light|lamp))\b'
  personal:
    - '\b(?:my|mine|myself)\b'
  sensitive:
    - '\b(?:(?:un)?locks?|(?:dis)?arm|alarm|garage door|gate|valves?)\b'
  # A correction that also says what to do instead.
  amends:
    - '\b(?:i meant?|i said|the other|instead|undo|revert|back|<device>|<room>)\b'
  bare_no:
    - '^(?:no(?:pe)? ?,? ?)+$'
  wrong:
    - '^(?:(?:oh |no |nope |, )+)?(?:(?:that|this|it)(?:s| is| was) )?(?:all |just )?(?:wrong|incorrect)\b'
    - '\b(?:not|isnt|wasnt) (?:right|correct|what i (?:\w+ )?(?:meant|wanted|asked|said|want)|the (?:right|correct) \w+|that one)\b'
    - '\b(?:the wrong \w+|i didnt (?:ask|mean|want|say)|i did not (?:ask|mean|want|say)|i meant)\b'
    - '^(?:no ?,? ?)+(?:$|not\b|the other\b|i said\b)|^(?:no , )?(?:undo|revert)\b|^(?:put|change) (?:it|that) back\b'
