# An invented home, model-written and model-labelled, for measuring the cut-off.
# Each fact has the requests that need it, if there are any.
facts:
  The plumber came last Tuesday and fixed the bathroom tap: [when was the plumber here]
  The bins go out on Thursday night: [which day is rubbish collection, when do the bins go out]
  Recycling is collected every other Monday: []
  The tent is in the garage rafters: [where is the tent, we're going camping what do we need to dig out]
  The jump leads are under the boot floor of the Skoda: [the car won't start, where are the jump leads]
  The spare key is with Mrs Adeyemi at number 14: [I'm locked out, who has our spare key]
  Maya is allergic to peanuts: [can Maya have a satay skewer, what allergies do the kids have]
  Tom takes metformin with breakfast: [what medication is Tom on]
  The stopcock is behind the washing machine: [how do I shut off the water, a pipe has burst]
  The fuse box is in the cupboard under the stairs: [the power has tripped]
  Our vet is Dr Halloran at Riverside Animal Clinic: [what's the name of our vet, the dog needs a check-up]
  Biscuit gets his worming tablet on the first of the month: [when is the worming due]
  Biscuit is scared of fireworks: [it's bonfire night tonight anything to prepare]
  The passports are in the blue folder in the study: [where did we put the passports, what documents do we need for the flight]
  Priya likes the bedroom at 17 degrees: [set the heating upstairs, what temperature does Priya like]
  Tom prefers the lamps to the ceiling light in the evening: [make the lighting cosy]
  Maya has swimming on Wednesdays at five: [when is Maya's swimming lesson]
  Leo has piano on Saturday mornings: [what does Leo have on at the weekend]
  Leo's teacher is Mr Whitfield: [who teaches Leo]
  The boiler was serviced in October: [when was the boiler last serviced]
  The boiler pressure should be between 1 and 1.5 bar: [what should the boiler gauge read]
  The car insurance renews on 3 April: [when does the insurance run out]
  The Skoda takes diesel: [what fuel do I put in the car]
  The tyres need 33 psi: [how much air goes in the tyres]
  Grandma's birthday is on 9 June: [when is grandma's birthday]
  Our wedding anniversary is 21 August: [when did we get married]
  Priya is vegetarian: [can Priya eat the chicken pie, what shall we cook]
  Leo hates mushrooms: [which pizza toppings should I order for Leo]
  Tom drinks decaf after noon: [make Tom a coffee]
  The Christmas decorations are in the loft: [where's the tinsel]
  The hallway is painted in Dulux Natural Calico: [what colour are the hall walls]
  The printer takes 305XL cartridges: [we're out of ink]
  The window cleaner comes every six weeks and costs 18 pounds: [how much do we pay the window cleaner]
  The cleaner comes on Friday mornings: []
  The first aid kit is above the fridge: [I've cut my finger, where are the plasters]
  The torch is in the drawer by the back door: [where's the flashlight]
  The lawnmower needs a new blade: [I'm going to cut the grass]
  The orchids get water once a week: [do the plants need watering]
  Maya wears size 3 shoes: [I'm buying Maya some trainers]
  Leo's best friend is Oscar: [who should we invite to Leo's party]
  Our dentist is on Mill Lane: [I have toothache]
  Tom works from home on Mondays and Fridays: [is Tom in the office on Friday]
  Priya's train leaves at 7.42: [what time is Priya's train]
  The babysitter is Chloe and she charges 9 pounds an hour: [who can look after the kids on Saturday]
  The mortgage fix ends in 2028: [when do we need to remortgage]
  The gas meter is outside by the side gate: [I need to send a meter reading]
  The sleeping bags are in the ottoman: []
  The drill is on loan to Uncle Raj: [who borrowed the drill]
  The smoke alarm batteries were changed last month: [the smoke detector is beeping]
  We bought the sofa two years ago: [how old is the couch]
  The library books are due next Wednesday: [when do the books have to go back]
  The chimney was swept last year: []
  Tom ran a half marathon last spring: []
  Priya started a new job last week: []
  The gutters were cleared recently: []
  The electrician is coming next Monday: [when is the sparky due]
  School finishes at a quarter past three: [what time is pickup]
  Maya's PE kit goes in on Tuesdays: []
  The freezer in the garage has the batch cooking: []
  The good scissors live in the sewing box: []
  Grandad is hard of hearing in his left ear: []
  Priya's sister lives in Leeds: []
  Tom supports Norwich City: []
  The neighbours' cat is called Pickle: []
  The back gate sticks in wet weather: []
  The loft ladder has a loose rung: []
  The router is behind the television: [the internet is down]
  We get a veg box every Tuesday: []
  Leo sleeps with a toy rabbit called Flop: []
  Maya wants a telescope for her birthday: [present ideas for Maya]
  Priya doesn't like horror films: [pick a movie for tonight]
  Tom listens to jazz while he cooks: [put some music on for Tom]
  We went to Brittany last summer: [where did we go on holiday]
  The picnic blanket is in the car: []
  The bike pump hangs in the shed: [my bicycle has a flat]
  The mattress should be turned every three months: []
  The oven runs about ten degrees hot: [I'm baking a cake]
  The vacuum bags are type GN: []
  The water softener needs salt every month: []
  Priya does yoga on Sunday evenings: []
  Parcels can be left in the porch box: [where should the courier put it]
  The birth certificates are in the safe: []
  Tom's reading glasses are usually on the piano: []
  The apple tree is pruned in February: []
  Leo is learning to ride a bike: []
  The guest towels are in the airing cupboard: []
  Council tax is paid by direct debit: []
  Maya has a wobbly tooth: []
  The pond pump is switched off over winter: []
  Our usual takeaway is the Golden Lotus: []
# Requests that none of the facts helps with.
unrelated:
  - When did the dishwasher last run?
  - When did the tumble dryer last finish?
  - When was the front door last opened?
  - When did the motion sensor last trigger?
  - When does the sun set today?
  - When is the next full moon?
  - When did the Second World War end?
  - When was Home Assistant last updated?
  - How long has the fan been on?
  - How long does it take to boil an egg?
  - What time is it in Tokyo?
  - What day is it today?
  - What happened in the news last week?
  - Is the bathroom window open?
  - Is the garage door closed?
  - Is anyone in the kitchen?
  - What's the humidity in the cellar?
  - How much electricity did we use yesterday?
  - How much charge does my phone have?
  - Will it rain tomorrow?
  - Set a timer for ten minutes
  - Cancel the timer
  - Close the blinds
  - Turn the volume down
  - Pause the film
  - Add milk to the shopping list
  - Tell me a joke
  - What is the capital of Peru?
  - What's twelve times fourteen?
  - Convert five miles to kilometres
  - How do you spell necessary?
  - Who wrote Middlemarch?
  - Who is the prime minister?
  - Where is the Eiffel Tower?
  - Where is my umbrella?
  - Where are the tennis rackets?
  - Where do we keep the stamps?
  - Who is our accountant?
  - What is my blood type?
  - When is my haircut?
  - Good morning
  - Thanks, that's all
  - "Yes"
  - Never mind
  - What can you do?
  - Why is the sky blue?
  - Translate good night into French
  - What's the price of gold?
  - Give me a random number
  - Start a new stopwatch
