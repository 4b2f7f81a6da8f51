# The words by which a statement is taken apart, with commas between them.
# A word or phrase has one role. What is in no list is a word of the subject or the value.
roles:
  definite: the, our, 's, his, her, their, that, this
  indefinite: a, an, some, there, one of, half, most, a few
  # The speaker, as a subject and as an owner.
  self: i, me, myself
  own: my
  filler: >-
    do, does, really, very, quite, just, always, usually, still, please, been, being, back, 've, will, 'll, we, got, currently, today, every, each, all, right now
  # Says that something has changed, though not what.
  change: now, actually, instead, these days, nowadays, from now on, any more, anymore
  ended: no longer, stopped, quit, given up, gave up
  adding: also, too, as well, another, second, extra, additional, sometimes
  negation: haven't, hasn't, didn't, wasn't, won't, havent, hasnt, didnt, not, never, no, don't, doesn't, isn't, aren't, dont, doesnt
  past: was, were, used to
  being: is, are, am, 'm, 're, be, kept, stored, located, parked, hangs, sits, belongs, belong, can be found, called, named, set to, is set to, due
  keeping: keep, keeps, store, stores
  having: has, have
  # People do this too, when they move house.
  relocating: moved, relocated
  moving: put, took, taken, brought, stuck, popped, shifted, transferred, left, hung, placed, returned, lent, gave
  changing: changed, extended, swapped, switched, rescheduled, postponed, pushed, brought forward, renamed, gone up, went up, gone down, went down, increased, reduced, raised, lowered
  living: lives, live, living
  # One answer at a time.
  exclusive: works at, work at, works for, work for, works as, work as, drives, drive, sleeps in, sleep in
  liking: like, likes, love, loves, enjoy, enjoys, adore, adores, fond of, a fan of, a big fan of, prefer, prefers
  disliking: dislike, dislikes, hate, hates, can't stand
  verb: >-
    go, goes, come, comes, start, starts, end, ends, finish, finishes, open, opens, close, closes, take, takes, want, wants, need, needs, cost, costs, eat, eats,
    drink, drinks, wear, wears, weigh, weighs, leave, leaves, arrive, arrives, get, gets, run, runs, work, works, play, plays, pay, pays, expire, expires, renews,
    collected, visit, visits, wake, wakes, use, uses
  place: in, inside, into, under, underneath, beneath, behind, next to, beside, above, below, near, on top of
  # These lead to a place, and to much else.
  link: "on, onto, at, by, with, to, for"
  origin: from, out of
  joining: and, but, or, because, when, if, unless, except, while, which, so, during, until, after, before
  weekday: >-
    monday, tuesday, wednesday, thursday, friday, saturday, sunday, mondays, tuesdays, wednesdays, thursdays, fridays, saturdays, sundays, weekdays, weekends, tomorrow
  month: january, february, march, april, may, june, july, august, september, october, november, december, summer, winter, spring, autumn
  clock: pm, o'clock, noon, midnight, morning, mornings, afternoon, evening, evenings, night, st, nd, rd, th
  number: one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, fifteen, twenty, thirty
  spot: >-
    shed, loft, attic, garage, cellar, basement, kitchen, hall, hallway, porch, bedroom, bathroom, study, office, nursery, lounge, room, garden, yard, pantry, larder,
    utility, conservatory, landing, stairs, upstairs, downstairs, balcony, greenhouse, workshop, drawer, cupboard, cabinet, closet, wardrobe, shelf, bookshelf, bookcase, nightstand, bedside, utility room, spare room, playroom, cloakroom, outhouse, barn,
    dresser, sideboard, desk, table, counter, bench, bed, sofa, sink, fridge, freezer, box, tin, jar, bag, basket, bowl, pot, flowerpot, safe, folder, mat, doormat, hook,
    rack, door, windowsill, mantelpiece, car, van, boot, trunk, glovebox, drive, driveway, street, suitcase, backpack, toolbox, chest, locker, pocket, wall, neighbours, neighbors
  person: >-
    mum, mom, mother, dad, father, wife, husband, partner, son, daughter, kids, children, baby, brother, sister, gran, grandma, grandpa, aunt, uncle, friend, he, she, they, it
  # A thing has just one of each.
  attribute: name, number, address, email, favourite, favorite, size, colour, color, provider, supplier
  title: dr, doctor, mr, mrs, ms, miss
  new: new
# Says that the thing that was moved comes before the verb.
object_marker: ""
# Taken off a verb, so that "I sing" and "Sam sings" have one verb.
verb_ending: "(?<=[a-z]{2}[^s])s$"
