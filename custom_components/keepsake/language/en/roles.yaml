# Words in an entity's name that tell what its device class can't. Every language's lists apply at once.
freezer: [freezer, deep freeze]
fridge: [fridge, refrigerator]
# A temperature that is not the food's.
casing: [plug, socket, outlet, device temperature, ambient, compressor, setpoint, target]
window: [window, skylight]
furniture: [cabinet, cupboard, drawer, closet, wardrobe, box, mailbox, letterbox, container, shower, microwave, oven,
  dishwasher, washer, washing machine, dryer, pantry, flap]
outside: [front, front door, back door, rear door, side door, main door, house door, entrance, entry, entryway, foyer, porch,
  patio, terrace, balcony, garden, yard, backyard, deck, garage, gate, shed, outside, exterior, external, outer, street]
inside: [bedroom, bathroom, toilet, wc, ensuite, nursery, office, study, living room, lounge, inside, interior, inner]
# Moisture that is no leak.
wet: [rain, raining, soil, plant, lawn, irrigation, weather, bowl]
leak: [leak, flood]
