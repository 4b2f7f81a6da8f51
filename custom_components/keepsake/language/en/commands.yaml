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

# A pause after one of these is kept.
negations: no|not|dont|never|nope

# Named parts of the cues, used as <name>.
lists:
  device: >-
    (?:light|lighting|lamp|bulb|brightness|colou?r|fan|heating|heat|heater|thermostat|temperature|temp|
    radiator|ac|a / c|aircon|air con\w*|humidifier|dehumidifier|purifier|humidity|blind|curtain|shade|shutter|
    awning|window|door|gate|garage|lock|valve|sprinkler|switch|switches|plug|socket|outlet|charger|tv|telly|television|
    radio|speaker|stereo|volume|sound|audio|music|media|player|playback|song|track|playlist|timer|alarm|vacuum|hoover|
    cleaner|cleaning|robot|\w*roomba|mower|mowing|coffee|kettle|oven|dishwasher|washer|dryer|boiler|scene|script|mode|
    power|device|screen|wemo|hue|led|shuffle)s?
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
    soften|slow|speed|transition|max|maximi[sz]e|minimi[sz]e|modify|swap|fade|engage|operate|connect|disconnect|charge|boil|preheat
  drink: coffees?|espresso|latte|cappuccino|americano|mocha|macchiato|tea|cup of \w+|brew
  duration: (?:second|minute|hour|sec|min)s?
  # A name or a stray word or two before the verb: "Jarvis, now dim the lights".
  lead: >-
    ^(?:(?!(?:i|we|you|he|she|they|it|to|ill|id|im|ive|the|a|my|your|that|this|not|never|dont|cant|lets)\b)\w+ ){0,2}(?:(?:can|could|would|will) you )?
  wish: i (?:want|need|would like|d like|wanna)|id (?:like|love)|(?:can|could|may) (?:i|we) (?:have|get)|we need|time (?:for|to)|its time (?:for|to)|lets
  someone: i|im|ive|id|ill|we|weve|he|she|hes|shes|they|theyre|you|youre|youve|youll

# Regular expressions, tried on the message in lower case without accents,
# apostrophes, punctuation or courtesy.
cues:
  question:
    - '^(?:what|whats|which|who|whos|whose|whom|where|wheres|why|how|hows|whether)\b'
    - '^(?:is|isnt|are|arent|was|wasnt|were|werent|am|does|doesnt|did|didnt|has|hasnt|should|shall)\b'
    - '^(?:do|dont|have|havent|had|when \w+) (?:i|you|we|they)\b'
    - '^(?:whens|when (?:is|are|was|were|do|does|did|will|can)|will|would)\b'
    - '^(?:can|could|may) (?!(?:i|we) (?:have|get|turn|switch|dim)\b)'
    - '^(?:tell|show) (?:me|us)\b|^(?:check|see|find out) (?:if|whether|on|that|the)\b|^i wonder\b|^let me know\b'
    - '\b(?:status|time left|or not)\b'
  # With one of these, a question mark is only a tone of voice.
  imperative:
    - '^(?:turn|make|brighten|activate|deactivate|put|increase|decrease)\b'
    - '^(?:set|dim|switch|open|close|start|stop|pause|mute|lower|raise|change)(?: on| off)? (?:the|my|all)\b'
    - '^(?:can|could|may) (?:i|we) (?:have|get|turn|switch|dim)\b'
  task:
    - '<lead>(?:write|draft|compose|summari[sz]e|translate|analy[sz]e|compare|research|investigate|diagnose|troubleshoot|debug|calculate|plan|design|organi[sz]e|automate|figure out|work out|find out why|look into)\b (?:a|an|the|my|our|me|this|that|these|how|why|what|which|some|\d)'
    - '^help (?:me|us) (?:to )?\w+ \w+|^walk me through\b'
    - '<lead>(?:create|make|build|add|set up|write|change|edit|fix|update|delete|remove|disable)\b.*\b(?:automations?|routine|schedule|plan|report|itinerary|budget)\b'
    - '^(?:whenever|every (?:time|day|night|morning|evening|week\w*)|each (?:time|day|night|morning))\b.*\b(?:turn|switch|set|notify|tell|send|open|close) (?:on|off|the|me)\b'
  # Telling, not asking for anything. Never learned as a command.
  story:
    - '\b(?:as a (?:kid|child|boy|girl|teen\w*|student)|used to|back (?:then|when|in the day)|growing up|ago|yesterday|last (?:night|week|month|year|summer|winter|time)|remember when|the other day|once upon)\b'
    - '\b(?:i|we|he|she|they|mum|mom|dad|someone) (?:(?:always|never|often|usually|just|once|already|also) )?(?:\w{2,}[^e ]ed|was|were|had|did|went|got|said|told|saw|left|made|took|thought|forgot|felt|bought)\b'
    - '\b(?:i|we|he|she|they) (?:would )?(?:always|never|often|usually|sometimes|normally|rarely|prefer|love|hate|dislike|enjoy|believe|miss)\b'
    - '^(?:imagine|suppose|what if|i wish|my \w+ (?:always|never|said|says|likes|loves|hates))\b'
  sociable:
    - '\b(?:how are you|how have you|hows your|how was your|do you (?:think|like|love|feel|believe|ever|remember)|have you ever|your favou?rite|guess what|should i|on your mind|(?:a|another) (?:joke|story))\b'
  long:
    - '^(?:\S+ ){26}'
  command:
    - '<lead>(?:turn|switch|shut|power|flip)(?: \S+){0,7} (?:on|off|up|down)\b'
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
    - '^(?:\S+ ){0,2}<room> (?:to )?<level>(?: %| percent| degrees)?$'
    - '^(?:\w+ )?(?:<wish>)\b(?: \S+){0,5} (?:<drink>|lights?|lighting|lamps?|brightness|volume|vacuum\w*|\w*roomba|heating|fan|socket|plug|speakers?)\b'
    - '^(?:start|stop|change|switch|set|run|turn|adjust|cancel|return)(?: (?!<someone>\b)\S+){1,4}$'
    - '^(?:<wish>) (?:to )?(?:<verb>|bright|see)\b(?: \S+){0,5} (?:<colour>|<comparative>|colou?r|on|off|room)\b'
    - '^(?:need|want|some|one|a|more) (?:\S+ ){0,3}<drink>$'
    - '^(?:its|it is|<device> (?:is|are)|(?:the|this|your) (?:\w+ ){1,2}(?:is|are))? ?(?:(?:way|much|a bit|a little|very|getting) )?(?:too (?:dark|bright|dim|loud|quiet)|dark|dirty)(?: in)?(?: here)?$'
    - '^(?:<comparative>|quiet|silence|silent|shush|hush|next|previous|lights?|<drink>)$'
    - '^(?:stop|dont|do not|no) (?:play|talk|speak|sound|noise)\w*\b'
  talk:
    - '^(?=.*\b(?:<someone>|my|our|its|thats)\b)(?:\S+ ){4}'
    - '^(?:\S+ ){9}'
    - '^i(?:m| am| feel) (?:so |really |feeling |a bit )?(?:sad|happy|lonely|bored|worried|stressed|excited|upset|down)\b'
  # Leans on an earlier turn.
  follow_up:
    - '^(?:and|also|but|then|now the|no|nope|yes|yeah|yep|sure|actually|not|instead|or|plus|same|i meant?|do it|do that|go ahead|go on|undo)\b'
    - '\b(?:the other|another|(?:that|this|the \w+|which) ones?|them|those|these|again|instead|as well|the same|the rest|both|too$|that$|there$|(?:it|that) back|like before)\b'
    - '\b(?:turn|switch|shut|put|set|dim|open|close|change|stop|start|pause|mute|cancel|lower|raise|brighten) (?:it|that)\b'
    - '^make (?:it|that) (?:<colour>|\d)'
  # The right thing to do depends on a state, the time or a memory.
  conditional:
    - '\b(?:if|unless|when|whenever|while|until|till|after|before|depending|whichever|whatever|toggle|flip|usual|favou?rite|preferred|random\w*|surprise|match)\b'
    - '\b(?:tomorrow|later|oclock|(?:that|which) (?:is|are)|thats|time of day|the way i like|how i like)\b'
    - '\b(?:in|for) (?:\S+ ){1,3}<duration>\b|\d (?:am|pm)\b|\d:\d'
  negated:
    - '\b(?:dont|do not|never|not|no need)\b'
  relative:
    - '\b(?:<comparative>|up|down|more|less|bit|little|too|increase|decrease|raise|reduce|lessen|boost|bump|brighten|darken|dim|soften|double|halve|by|notch|add|extra|plus|minus)\b'
    - '(?:^| )[-+]'
  # Names the end value, so that "up" or "dim" is not relative after all.
  absolute:
    - '\b(?:to|at) (?:the )?(?:-?\d|max|min|full|half|highest|lowest|zero|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w+teen|\w+ty\b)|\ball the way\b'
  here:
    - '\b(?:here|this (?:room|floor|area|light|lamp))\b'
  personal:
    - '\b(?:my|mine|myself)\b'
  sensitive:
    - '\b(?:(?:un)?locks?|(?:dis)?arm|alarm|garage door|gate|valves?)\b'
  wrong:
    - '^(?:(?:oh |no |nope |, )+)?(?:(?:that|this|it)(?:s| is| was) )?(?:all |just )?(?:wrong|incorrect)\b'
    - '\b(?:not|isnt|wasnt) (?:right|correct|what i (?:\w+ )?(?:meant|wanted|asked|said|want)|the (?:right|correct) \w+|that one)\b'
    - '\b(?:the wrong \w+|i didnt (?:ask|mean|want|say)|i did not (?:ask|mean|want|say)|i meant)\b'
    - '^(?:no ?,? ?)+(?:$|not\b|the other\b|i said\b)|^(?:no , )?(?:undo|revert)\b|^(?:put|change) (?:it|that) back\b'
