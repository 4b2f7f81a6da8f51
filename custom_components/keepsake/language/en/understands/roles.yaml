# Words in an entity's name that tell what its device class can't. Every language's lists apply at once.
freezer: [freezer, deep freeze, deepfreeze]
fridge: [fridge, refrigerator]
# A temperature that is not the food's.
casing: [plug, socket, outlet, device temperature, ambient, compressor, setpoint, target, dew point,
  dewpoint, feels like, cpu, processor, battery, coolant, evaporator, refrigerant, wine, car]
window: [window, skylight]
furniture: [cabinet, cupboard, drawer, closet, wardrobe, box, mailbox, letterbox, container, shower, microwave, oven,
  dishwasher, washer, washing machine, dryer, pantry, flap]
outside: [front, front door, back door, rear door, side door, main door, house door, entrance, entry, entryway, foyer, porch,
  patio, terrace, balcony, garden, yard, backyard, deck, garage, gate, shed, outside, exterior, external, outer, street]
inside: [bedroom, bathroom, toilet, wc, ensuite, nursery, office, study, living room, lounge, inside, interior, inner]
# Moisture that is no leak.
wet: [rain, raining, soil, plant, lawn, irrigation, weather, bowl, rainy, pouring, rainfall, precipitation, umbrella, dew, leaf,
  sprinkler]
leak: [leak, flood]
# An outside door that is opened without coming into the home.
detached: [gate, shed, garage, porch, barn, coop]
pet_door: [flap, cat door, dog door, doggy door, pet door]
# Where cold and movement are nothing to report.
outdoors: [outside, outdoor, exterior, external, garden, yard, backyard, patio, porch, terrace, balcony, deck, driveway, drive,
  doorbell, street, weather, forecast, pool, pond, soil, greenhouse, shed, gate]
# Where water pipes run.
pipes: [pipe, pipework, plumbing, water main, water meter, water tank, water heater, stopcock, boiler, basement, cellar,
  crawl space, loft, attic, garage, utility, laundry, sink, well house, pump house]
rooms: [kitchen, hall, hallway, landing, room, indoor, upstairs, downstairs, thermostat]
