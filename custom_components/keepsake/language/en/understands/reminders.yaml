# Words that tell no reminder from another.
small_words: [the, a, an, my, our, your, to, of, for, about, "on", in, at, and, one, it, that, this, again, reminder]
# A sentence with none of these in it doesn't say how often.
repeat_words: [every, each, once a, daily, weekly, fortnightly, monthly, quarterly, yearly, annually]
home_words: [home, house]
# Each list has the words for one relative.
kin:
  - [dad, daddy, father, papa, pa]
  - [mum, mom, mummy, mommy, mother, mama, mam, ma]
  - [grandpa, grandad, granddad, grandfather]
  - [grandma, granny, gran, nana, nan, grandmother]
  - [wife]
  - [husband, hubby]
  - [partner]
  - [girlfriend]
  - [boyfriend]
  - [son]
  - [daughter]
  - [brother]
  - [sister]
# A remembered fact that says who that is. An `own` one counts only for who stated it.
kin_facts:
  anyones: ["{kin} is {name}", "{name} is {kin}", "{name} is the {kin}", "{name} is our {kin}", "our {kin} is {name}", "{kin}'s name is {name}", "{kin} is called {name}", "{kin} means {name}", "we call {name} {kin}", "the kids call {name} {kin}"]
  own: ["{name} is my {kin}", "my {kin} is {name}", "my {kin} is called {name}", "my {kin}'s name is {name}", "I call {name} {kin}"]
# What appliances report. Integrations do so in English, whatever the home's language.
states:
  finished: [finished, finish, done, complete, completed, end, ended, program_ended, cycle_complete, clean, "off", power_off, idle, stop, stopped, standby, ready, inactive]
  started: [run, running, in_use, washing, drying, cleaning, active, "on"]
  charged: [full, charged, complete]
  "on": ["on"]
  "off": ["off", power_off]
  open: [open]
  closed: [closed]
  locked: [locked]
  unlocked: [unlocked]
# What a helper or a template in this language may report besides.
own_states: {finished: [], started: [], charged: [], "on": [], "off": [], open: [], closed: [], locked: [], unlocked: []}
