# How the memories that bear on an alert are told. Every language's lists apply at once.
# A memory fits a topic if it has one of its `names`, or one of its `things` with one of its `cues`.
# One with an `unless` word has to have one of the `things` as well.
water:
  names: [stopcock, stop cock, stop tap, stoptap, stop valve, shutoff, shut off valve, cutoff valve, cut off valve, main valve,
    mains valve, master valve, main tap, mains tap, isolation valve, isolating valve, isolator valve, curb stop, toby valve,
    water main, water mains, mains water, main water]
  things: [water, leak, flood, pipe]
  cues: ["off", shut, shutoff, cutoff, stop, cut, valve, lever, handle, wheel, isolate, isolator, close, supply, burst, kill]
  unless: [gas, oil, fuel, propane, electricity, power, electric]
plumber:
  names: [plumber]
gas:
  things: [gas, propane]
  cues: ["off", shut, shutoff, cutoff, stop, cut, valve, lever, handle, tap, isolate, close, emergency, engineer]
fire:
  names: [extinguisher, fire blanket, escape ladder, fire escape]
  things: [fire]
  cues: [meet, escape, exit, assembly]
cold:
  names: [fuse box, fusebox, breaker box, breaker panel, consumer unit]
  things: [freezer, fridge, refrigerator]
  cues: [fuse, breaker, trip, reset, repair, warranty, guarantee, engineer, socket, plug, seal, fail, warm, insulin, medicine]
neighbour:
  things: [neighbour, neighbor, next door]
  cues: [call, phone, number, ring, check, emergency, eye]
visitor:
  names: [cleaner, cleaning lady, cleaning service, housekeeper, maid, gardener, dog walker, sitter, babysitter, nanny, carer,
    caregiver, home help, lets herself in, lets himself in, comes round, comes over, drops by, pops in]
  unless: [vacuum, robot, oven, drain]
# From Monday.
weekdays: [[monday, weekday], [tuesday, weekday], [wednesday, weekday], [thursday, weekday], [friday, weekday],
  [saturday, weekend], [sunday, weekend]]
