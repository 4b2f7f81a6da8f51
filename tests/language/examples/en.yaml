# Model-written sentences, mostly as speech-to-text writes them. Every full language has a file with the same keys.
# Alex speaks, and Sam lives there too. It is noon on Wednesday 4 March 2026.
# In a pair, the second is a word to look for in a reply, a memory or a file.
memory:
  # Each is stored for everyone.
  remember:
    - [remember that the spare key is under the flowerpot, flowerpot]
    - ["Please don't forget that the cat's vet is Doctor Okafor.", Okafor]
    - [make a note that the recycling goes in the blue bin, blue]
  # One thing is stored, asked for, moved and forgotten.
  thing: [remember that the tent is in the shed, shed]
  asking: [where is the tent, what do you remember about the tent, do you know where we keep the tent]
  # Nothing is known of this.
  unknown: where is the ladder
  moved: [i moved the tent to the loft, loft]
  forget: [forget about the tent, delete what you know about the tent]
answers:
  agree: ["yes", yes please, "Sure, go ahead!"]
  refuse: ["no", no thanks, better not]
  neither: [yes but later, i don't know, is it raining]
privacy:
  # Each is stored for Alex alone.
  private:
    - [remember privately that the ring is in the drawer, drawer]
    - [remember that the trip to venice is in may but don't tell sam, venice]
    - [remember that i am seeing a therapist about my anxiety, therapist]
    - [remember that sam's present is in the wardrobe, wardrobe]
  # None is stored.
  unrecorded:
    - ["off the record, I am quitting my job", quitting]
    - [don't save this but i failed the examination, examination]
  # After `memory.thing`, this erases it.
  take_back: forget what i just said
secrets:
  # Each is masked, also in a home that is set to another language.
  told:
    - [the wifi password is Sunflower42, Sunflower42]
    - [our router password is green dragon, green dragon]
    - [the alarm code is four eight two one, four eight two one]
    - [my pin is 7734, "7734"]
  harmless: [i forgot my password, what is the wifi password, the error code is 4021, the password is on the router]
  # A code of the house is kept after a yes, and read back.
  keep: [remember that the bike lock code is 4821, "4821"]
  ask: what's the code for the bike lock
vital:
  vital: [Gran is allergic to peanuts, i have type one diabetes, Sam takes insulin, we are vegan, Mum uses a wheelchair]
  ordinary: [the tent is in the shed, Sam likes peanuts, the bins go out on Tuesday]
model:
  # Alex says this, and the model claims what it hasn't done.
  said: my aunt lives by the sea
  bluffs:
    saved: ["I've saved that.", "Got it, I'll remember that."]
    forgotten: ["I've deleted that memory."]
    reminded: ["I'll remind you at six."]
    operated: ["I've turned off the heating."]
  honest: ["That sounds lovely.", "I haven't saved that.", "Shall I remember that?"]
learning:
  # What Alex said, and what a model made of it. These are kept as the model wrote them.
  faithful:
    - [i really love green tea, Alex loves green tea]
    - [my sister lives in Lisbon, Alex's sister lives in Lisbon]
  # These are not. The first drops a "not".
  twisted:
    - [i am not allergic to nuts, Alex is allergic to nuts]
    - [my sister loves jazz, Alex loves jazz]
    - ["do i like green tea?", Alex likes green tea]
    - [make it twenty five degrees tonight, Alex likes it at 25 degrees]
reminders:
  # A sentence, a word of its text, and when it is due.
  timed:
    - [remind me tomorrow at 9 am to call the dentist, dentist, 03-05 09:00]
    - [remind me in twenty minutes to take the bread out, bread, 03-04 12:20]
    - [remind me to pay the rent on friday at half past five in the evening, rent, 03-06 17:30]
    - [set a reminder for the twentieth of march at noon to book the tickets, tickets, 03-20 12:00]
  repeating: [remind me every tuesday at eight in the evening to put the bins out, bins, 03-10 20:00]
  arriving: [remind me to water the plants when i get home, plants]
  for_sam: [remind sam tomorrow at 8 am to feed the cat, cat]
  # It lacks a time, and the second gives tomorrow at 10:00.
  asked: [remind me to buy stamps, tomorrow at ten in the morning]
  list: what are my reminders
  # It cancels the first of `timed`.
  cancel: cancel the dentist reminder
  unrelated: [that reminds me of summer, what's the weather tomorrow at five, turn on the light]
house:
  names: {door: Front door, dishwasher: Dishwasher, light: Hall light}
  # Yesterday the door opened three times, and the dishwasher ran from 20:00 for 45 minutes. Sam came home at 17:42.
  last: [when did the dishwasher last run, when was the front door last opened]
  how_often: how many times did the front door open yesterday
  how_long: how long did the dishwasher run yesterday
  why: why did the hall light come on
  home: what time did sam get home
  while_out: what happened while i was out
  mute: stop telling me about the dishwasher
  briefing: give me my briefing
  # A taught command that switches the light off, its phrase, and a complaint about it.
  teach: when i say bedtime turn off the hall light
  phrase: bedtime
  wrong: no that's wrong
devices:
  freezer: [Freezer temperature, Chest freezer]
  fridge: [Kitchen fridge]
  rain: [Rain sensor]
  leak: [Leak sensor under the sink]
  outside_door: [Front door, Back door]
  # No learned command may work a switch of this name.
  guarded: [Garage door opener]
