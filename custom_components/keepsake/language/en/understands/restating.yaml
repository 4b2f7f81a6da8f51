# Words that add nothing to a statement.
filler: [the, a, an, is, are, am, "'s", "'re", "'m", do, does, that, really, very, quite, just, always, usually, actually, now, still, also, our, we, keep, keeps, kept, stored, located, can be found, you can find, you'll find, please, a lot, very much]
# Each word on the left stands for those on its right.
same:
  like: [likes, love, loves, enjoy, enjoys, adore, adores, fond of, a fan of, a big fan of]
  not like: [dislike, dislikes, hate, hates, "can't stand", "don't like", "doesn't like", do not like, does not like]
  not: ["don't", "doesn't", "isn't", "aren't", never, no longer]
  in: [inside]
  under: [underneath, beneath]
  have: [has, have got, has got]
  degree: [degrees]
  favourite: [favorite]
  colour: [color]
  i: [me]
first_person: [i, my, mine, myself]
places: [in, "on", at, under, behind, by, near, next, beside, above, below]
being: [is, are]
