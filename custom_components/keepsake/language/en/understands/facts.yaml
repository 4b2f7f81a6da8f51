# The words by which facts and questions are compared, with commas between them.
# A word may have several roles. What is in no list is taken for a noun.

# Whether a phrase starts with what it names, as in "chave do carro".
head_first: false
# What to take off a noun. With none, nouns are stemmed as verbs are.
plural: ""
# A last letter, and the one that is typed for it.
same_endings: ""
# How an unlisted verb may end, and one that stands for "I" as well.
verb_form: "(s|ed|ing)$"
own_verb: "(?!)"
# How one may end that closes a question: "where is it plugged in".
participle: "ed$"
roles:
  # Words that say nothing about a subject.
  grammar: >-
    we, us, you, 've, 'd, can, could, will, 'll, must, of, for, from, about, as, up, out, off, down, over, back, away, again, around, round, there, here, then, just, really,
    very, quite, only, always, usually, normally, generally, still, ever, all, any, every, each, other, both, please, hey, hi, ok, okay, oh, um, so, well, sorry, keepsake, exactly,
    currently, right now, at the moment, tell, remind, know, remember, recall, idea, have to, has to, need to, supposed to, meant to, should, got to, on earth, the heck, the hell, kind of, sort of,
    type of, brand of, make of, one, ones, thanks, been, wed, weve, i've, ive, than, via, per, most
  article: the, our, his, her, their, your, this, that, these, those
  indefinite: a, an, some, there's, there is, there are
  pronoun: it, its, he, she, they, them, him, theyre
  of: "'s"
  self: i, me, myself, im, ive, i've
  own: my, mine
  clause: its, it's, they're, and, but, or, because, since, so, if, unless, while, until, till, except
  negation: haven't, hasn't, wasn't, havent, hasnt, didnt, not, no, never, don't, doesn't, didn't, isn't, aren't, can't, cannot, won't, mustn't, dont, doesnt, cant, wont, isnt
  being: it's, they're, is, are, am, was, were, be, 's, 're, 'm, its, im, theyre, called, named, due, due for, up for, whats, wheres, whos, whens
  past: was, were
  does: do, does, did
  having: has, have, had, got, has got, have got
  # Verbs that say no more than that a thing is somewhere.
  keeping: end up, ended up, got to, keep, kept, put, store, find, found, leave, left, go, goes, went, gone, belong, stash, stow, locate, move, stay, stick, stuck, hide, hid, hidden, pop, place
  placing: live, hang, hung, sit, park
  holding: lend, lent, borrow, loan
  # Verbs that a question and its answer need not share.
  weak: deliver, supply, provide, handle, sort, deal with, take, took, need, get, use, come, came, see, saw, wear, buy, bought, order, run, happen, pick up, collect, pay, paid, give, gave, bring, brought, start, begin, hold, fit, set, require, attend, practise
  # Where a thing came from is not where it is.
  buying: buy, bought, order, ordered
  verb: >-
    like, love, enjoy, adore, prefer, hate, dislike, eat, ate, drink, drank, work, teach, taught, play, drive, drove, sleep, cook, bake, clean, wash, fix, mend, repair, service, mow, cut, paint, repaint,
    renew, expire, end, finish, run out, open, close, shut, arrive, visit, call, ring, feed, fed, walk, support, root for, barrack for, cheer for, follow, study, learn, read, watch, listen, want,
    cost, charge, weigh, measure, insure, babysit, look after, own, make, made, build, built, break, broke, sell, sold, carry, ride, swim, sing, wake, marry, born, send, sent, install,
    manage, speak, say, said, think, lose, lost, go to bed, goes to bed, react, avoid, change, replace, check, empty, owe
  liking: like, likes, love, loves, enjoy, enjoys, hate, hates
  # What follows is a place.
  place: in, inside, into, under, underneath, beneath, behind, next to, beside, above, below, near, on top of, at, outside, between, opposite, in front of, against, across from, among
  # What follows may be a place.
  near: "through, on, onto, by, with, to"
  spot: >-
    shed, loft, attic, garage, carport, cellar, basement, kitchen, hall, hallway, porch, bedroom, bathroom, study, office, nursery, lounge, room, living room, garden, yard, pantry, larder, utility,
    laundry, mudroom, conservatory, landing, stairs, upstairs, downstairs, balcony, greenhouse, workshop, drawer, cupboard, cabinet, closet, wardrobe, shelf, bookshelf, bookcase, nightstand, dresser,
    sideboard, desk, table, counter, bench, bed, sofa, couch, sink, fridge, freezer, box, tin, jar, bag, basket, bowl, pot, safe, folder, file, mat, hook, rack, door, windowsill, car, van, boot, trunk,
    glovebox, driveway, street, road, lane, avenue, suitcase, backpack, toolbox, chest, locker, pocket, wall, floor, deck, patio, barn, crate, tub, bin, nail, peg
  day: >-
    monday, tuesday, wednesday, thursday, friday, saturday, sunday, weekday, weekend, tomorrow, today, yesterday, tonight, january, february, march, april, may, june, july, august, september,
    october, november, december, every day, daily, christmas day, christmas eve
  period: day, week, month, year, fortnight, weekly, monthly, yearly, annually, fortnightly, summer, winter, spring, autumn, term
  daypart: morning, afternoon, evening, night, lunchtime
  clock: noon, midday, midnight, o'clock, half past, quarter past, quarter to
  # Before or after a number, these make it a time.
  clock_lead: at, until, till, by, half, after, before, past
  clock_unit: am, pm, o'clock
  day_lead: ""
  day_unit: st, nd, rd, th
  number: >-
    zero, one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, thirteen, fourteen, fifteen, sixteen, seventeen, eighteen, nineteen, twenty, thirty, forty, fifty, sixty,
    seventy, eighty, ninety, hundred, thousand, half, once, twice, dozen
  ordinal: first, second, third, fourth, fifth, sixth, seventh, eighth, ninth, tenth, eleventh, twelfth, thirteenth, fourteenth, fifteenth, sixteenth, seventeenth, eighteenth, nineteenth, twentieth, thirtieth, last, next
  unit: psi, degree, cup, scoop, mg, ml, gram, kg, kilo, pound, dollar, euro, rupee, quid, litre, liter, gallon, inch, cm, mm, centimetre, centimeter, metre, foot, feet, mile, watt, volt, percent
  size: small, medium, large, xl, xs, xxl, king, queen, double, twin, single, petite, tall
  # These only say what sort of thing or event the word before them is.
  generic: >-
    size, name, number, time, date, pickup, collection, practice, training, rehearsal, lesson, lessons, class, classes, session, club, appointment, deadline, provider, supplier, company, plan, policy,
    copy, brand, kind, type, stuff, thing, things, order, bill, payment, person, man, woman, guy, lady, bloke, fella, place, spot
  # A question may have these although the fact doesn't.
  optional: house, home, family, household, old, usual, regular, main, current, new, next, local, nearest, closest
  # These are never what a phrase names.
  modifier: next door, good, great, nice, lovely, bad, awful, expensive, cheap, late, early, busy, ill, sick, rude, friendly, useless, brilliant, slow, fine, broken, dirty, new, old, big, wide, long, high, tall
  kin: >-
    mum, mom, mother, mam, dad, father, parent, wife, husband, partner, son, daughter, kid, children, baby, brother, sister, gran, granny, grandma, grandmother, nana, nan, grandpa, grandad, grandfather,
    grandson, granddaughter, aunt, auntie, uncle, cousin, niece, nephew, girlfriend, boyfriend
  # A home mostly has one of each.
  job: >-
    dentist, doctor, gp, vet, pediatrician, paediatrician, plumber, electrician, mechanic, cleaner, gardener, babysitter, nanny, childminder, teacher, tutor, coach, instructor, landlord, landlady, manager,
    agent, accountant, lawyer, solicitor, barber, hairdresser, physio, optician, pharmacist, pharmacy, boss, supervisor, pastor, priest, neighbour, neighbor, builder, handyman, therapist, carer, cardiologist, maid, driver
  naming: name, called, named, renamed
  # A question for one of these is answered by any name.
  business: bank, shop, store, supermarket, pharmacy, chemist, hospital, clinic, surgery, network, firm, agency, gym
  single: favourite, favorite, best, name, called, address, colour, color, broadband, internet, electricity, insurance, bank, school, job, plan, provider, supplier, order
  # Something is different from before.
  now: now, nowadays, these days, from now on, this term, this year, lately, currently, actually, new, down to, up to
  changed: >-
    moved, changed, switched, swapped, replaced, rescheduled, postponed, pushed, extended, renewed, renamed, repainted, redone, upgraded, downgraded, increased, reduced, raised, lowered, doubled, halved, upped,
    gone up, went up, gone down, went down, took over, taken over, taking over, instead, returned, relocated, shifted, transferred, brought forward, outgrown, grown into, traded, gone over, went over, started, has started
  fetched: back, brought, gave, given, picked, took, taken, got back, found, fetched, collected
  ended: >-
    no longer, any more, anymore, stopped, quit, given up, gave up, dropped, cancelled, canceled, retired, has left, sold, got rid of, threw out, thrown out, closed, finished, ended, died, gone off, come off, came off
  # The answer is one of these, so a fact need not have the word: "what dose", "which city".
  category: >-
    food, meal, dish, dinner, snack, fruit, vegetable, drink, medicine, medication, meds, dose, dosage, strength, team, sport, football, instrument, subject, language, city, town, country, area, school, colour, color, shade, model, flavour, flavor, breed, temperature, setting, pressure, job, living, price, cost
  # After a number, it gives a day of the month or a label.
  numbered: ""
  # What follows is a name.
  title: dr, doctor, mr, mrs, ms, miss
  # After a word of change, what follows is the new value.
  becomes: to, for
  # It has ended for good, and not for one day.
  over: no longer, any more, anymore, quit, given up, gave up, stopped
  # What was lent has come back.
  returned: back, returned
  # These end something only beside a negation.
  with_negation: any more, anymore
  # A person has one home.
  living: live, lives
  relocated: moved, relocated
  adding: also, too, as well, another, extra, additional, sometimes
  # It is only planned, wished or supposed.
  unreal: will, 'll, would, 'd, could, should, shall, might, maybe, perhaps, if, wish, want to, wants to, going to, gonna, plan to, planning, thinking, imagine, suppose, pretend, let's, lets, need to, please, dreamt, nearly, almost
  hedge: think, thought, reckon, guess, believe, probably, apparently, said, says, heard, hope
  passing: today, tonight, yesterday, last night, for now, for the week, for the weekend, this week, this weekend, this morning, this time, for a bit, for a while, at the moment, right now, temporarily
  # Of several times that a thing was done, the newest is meant.
  latest: last, last time, most recently
  earlier: before, previously, used to, use to, originally, formerly, before that
  # A question word, and the kind of answer that it or a noun asks for.
  asks: >-
    where, wheres, whereabouts, who, whos, whom, whose, when, whens, what, whats, which, how much, how many, how often, how big, how wide, how long, how tall, how high, how does, how do, what make, what time, what day, what days, which day, which days,
    what night, which night, what nights, which nights, what evening, which evening, what date, what month, which month, what size, which size
  wants_place: where, wheres, whereabouts
  wants_person: who, whos, whom, whose
  wants_time: when, whens, how often
  wants_day: what day, what days, which day, which days, what night, which night, what nights, which nights, what evening, which evening, what date, what month, which month, date
  wants_clock: what time
  wants_number: ""
  wants_amount: how much, how many, how long, number
  # "Number 12" is no answer to these.
  quantity: how much, how many, how long
  wants_size: what size, which size, how big, how wide, how tall, how high, size, dimensions, measurements
  wants_phone: phone number, mobile number, telephone number, cell number
  wants_name: name, called, named, company, provider, supplier
  wants_thing: what make, how does, how do, what, whats, which
  # A question made of these, and of the names of devices and rooms, is Home Assistant's.
  timer: timer, timers
  house: >-
    time, date, day, today, tomorrow, tonight, weather, forecast, like, outside, inside, temperature, humidity, timer, timers, left, remaining, light, lights, lamp, lamps, switch, switches, fan, fans, door, doors, window, windows,
    lock, locks, locked, unlocked, blind, blinds, curtain, curtains, cover, covers, shade, shades, sensor, sensors, device, devices, thermostat, heating, battery, batteries, level, state, status, brightness,
    volume, playing, song, open, closed, running, turned, switched, set, home, house, warm, hot, cold, motion, power, position, speed, list, shopping, low, value, current, people, everyone, minutes
# The words of a line mean the same.
same:
  - like, love, enjoy, adore, prefer, favourite, favorite, fave, fond, mad about
  - hate, dislike, can't stand
  - end, expire, run out, finish, expiry
  - renew, renewal, expire, run out
  - lend, lent, borrow, loan
  - mow, cut
  - close, shut
  - start, begin
  - afraid, scared, frightened, terrified
  - lawn, grass
  - plow, plough
  - fix, mend, repair, service
  - support, root for, barrack for, cheer for, follow
  - teach, taught, teacher
  - clean, cleaner
  - babysit, babysitter, sitter, childminder, nanny
  - birthday, born, bday, date of birth
  - anniversary, wedding anniversary, marry
  - bedtime, go to bed, goes to bed
  - paint, repaint
  - eat, ate, feed, fed
  - drink, drank
  - drive, drove
  - sell, sold
  - call, ring, phone
  - cost, price, charge, fee
  - allergy, allergic
  - age, years old, aged
  - insure, insurance, insurer
  - internet, broadband, wifi, wi fi, isp, fibre, fiber
  - electricity, power, energy, electric, hydro
  - mobile, cell, cellphone, phone
  - trash, rubbish, garbage, refuse, bin, waste
  - tv, television, telly
  - remote, remote control, clicker, zapper
  - fridge, refrigerator
  - sofa, couch, settee
  - torch, flashlight
  - tyre, tire
  - colour, color
  - grey, gray
  - neighbour, neighbor, next door
  - car, vehicle
  - bike, bicycle
  - loft, attic
  - cellar, basement
  - living room, lounge, sitting room, front room
  - toilet, loo
  - garden, yard, backyard
  - wardrobe, closet
  - vacuum, hoover, vacuum cleaner
  - pram, pushchair, stroller, buggy
  - nappy, diaper
  - plaster, bandaid, band aid
  - glasses, spectacles, specs, eyeglasses
  - trousers, pants
  - jumper, sweater
  - trainers, sneakers
  - suitcase, luggage
  - cable, lead, cord
  - spare, backup
  - fuse box, fusebox, breaker panel, breaker box, consumer unit, switchboard, circuit breaker, electrical panel, fuse board
  - stopcock, stop tap, water shutoff, water shut off, water valve, shutoff valve, water main
  - jump lead, jumper cable, booster cable
  - air conditioning, air conditioner, aircon, ac, hvac
  - boiler, furnace
  - washing machine, washer
  - christmas, xmas
  - photo, picture, photograph
  - medicine, medication, meds, pill, tablet
  - doctor, dr, gp, physician
  - vet, veterinarian, animal clinic, animal hospital
  - pediatrician, paediatrician
  - physio, physiotherapist
  - hairdresser, barber, stylist, hair stylist
  - landlord, landlady, owner
  - electrician, sparky
  - football, footy, soccer
  - film, movie
  - takeaway, takeout, take out
  - registration, rego, tags
  - cheque book, checkbook, chequebook
  - groceries, food shop, supermarket
  - uni, university, college
  - mum, mom, mother, mam, mummy, mommy
  - dad, father, daddy
  - gran, granny, grandma, grandmother, nana, nan
  - grandpa, grandad, granddad, grandfather
  - aunt, auntie
  - kid, child, children
  - friend, mate
  - flat, apartment
  - petrol, fuel, gasoline
  - trivia, quiz
  - document, paper, paperwork
  - look after, mind, care for, take care of, babysit
  - spanner, wrench
  - duvet, quilt, comforter, doona
  - rucksack, backpack
  - cooker, stove, hob
  - tap, faucet
  - mower, lawnmower, lawn mower
  - gift, present
  - bbq, barbecue, barbie
  - lawyer, attorney, solicitor
  - wellies, wellingtons, rain boots, gumboots
  - toolbox, tool box, toolkit, tool kit
  - stepladder, step ladder
  - hose, hosepipe
  - umbrella, brolly
  - cooler, esky, cool box
  - pharmacy, chemist, drugstore, pharmacist
  - boss, supervisor
  - maid, housekeeper, cleaner, cleaning lady, house help
  - gardener, landscaper
  - coach, trainer, instructor
  - manual, instructions, handbook
  - warranty, guarantee
  - licence, license
  - jewellery, jewelry
  - church, mass
  - deliver, delivery
  - swim, swimming
  - wear, wore
  - buy, bought
  - take, took
  - come, came, arrive
# What stands on the right is a kind of, or a sure sign of, what stands on the left.
includes:
  - colour = red, orange, yellow, green, blue, purple, pink, brown, black, white, grey, gray, teal, navy, cream, beige, lavender, silver, gold, turquoise, paint, repaint
  - food = eat, kibble, pouch, biscuits
  - pressure = psi, kpa
  - cost = $, £, €, pound, dollar, euro, rupee, quid
  - oil = synthetic
  - fuel = diesel, unleaded
  - car = mot, nct, rego, truck, van, suv
  - house = front door, back door
  - shoe = sneakers, trainers
  - coffee = latte, cappuccino, espresso, americano, flat white, long black, mocha, macchiato, cortado
  - tea = earl grey, chai, rooibos, chamomile
  - team = support, root for, barrack for, cheer for
  - doctor = pediatrician, paediatrician
  - allergy = anaphylaxis, hives, swell up, epipen
  - tax = accountant
  - hair = hairdresser, barber
  - pet = dog, cat, rabbit, hamster, goldfish
  - dog = puppy
  - cat = kitten
  - fish = goldfish
  - instrument = piano, violin, guitar, cello, flute, drums, trumpet, clarinet, oboe
  - sport = football, soccer, tennis, netball, rugby, hockey, cricket, basketball, volleyball, baseball, golf
  - wine = merlot, malbec, rioja, shiraz, chardonnay, sauvignon, pinot, prosecco
  - beer = lager, ale, stout, ipa
  - flower = rose, tulip, lily, peony, sunflower, daffodil, orchid
  - breed = labrador, retriever, spaniel, terrier, poodle, collie, beagle, shepherd
  - language = french, spanish, german, italian, mandarin, hindi, portuguese, japanese
  - school = elementary, primary, academy, kindergarten
  - address = street, road, lane, avenue
