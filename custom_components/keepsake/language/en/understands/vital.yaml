# How a vital fact is recognised. A false alarm costs a few tokens and a miss can hurt,
# so these lists are generous. Every language's lists are tried on every fact.
# Entries are set apart by commas. Case, accents, hyphens, apostrophes and a plural "s"
# are ignored. Where entries overlap, the longest counts.

# One of these is enough.
kinds:
  allergy: >-
    epipen, jext, auto injector, adrenaline, epinephrine, hay fever, hives, sensitive to, sensitivity,
    sensitivities, reacts to, react to, reacted to, reacts badly, reaction, swells up, swell up, swelled up,
    throat, airway, swelling, swollen, puffs up, puffy, welts, blotchy, lips swell, face swells, rash, rashes, comes out in, breaks out in,
    disagrees with, doesn't agree with, don't agree with, can't tolerate, cannot tolerate, doesn't tolerate,
    can't digest, lactose, gluten, coeliac, celiac, favism, g6pd, fodmap, histamine, sulphite, sulfite, msg
  condition: >-
    condition, disease, disorder, syndrome, chronic, illness, deficiency, deficient, suffers from, suffer from,
    prone to, recovering from, in recovery, remission, surgery, had an operation, transplant, dialysis, chemo,
    cancer, tumour, tumor, lymphoma, melanoma, myeloma, type 1, type one, type 2, type two, blood sugar, low sugar,
    glucose, hypo, blood pressure, high bp, low bp, bp, cholesterol, blood clot, dvt, blood type, blood group,
    heart attack, heart failure, heart problem, heart trouble, heart murmur, heart valve, bad heart, weak heart,
    angina, afib, fibrillation, palpitation, pacemaker, defibrillator, stent, bypass, stroke, aneurysm,
    seizure, has fits, convulsion, migraine, vertigo, dizzy, faints, fainting, blackouts, concussion, copd, emphysema,
    apnoea, apnea, cpap, oxygen, wheezy, wheezes, croup, eczema, gout, lupus, crohn's, ibs, ibd, reflux, gerd, heartburn,
    ulcer, hernia, gallstone, gallbladder, kidney, liver, pancreas, spleen, thyroid, hashimoto's, prostate, stoma, catheter,
    anaemic, anemic, sickle cell, pcos, hiv, tb, long covid, chronic fatigue, multiple sclerosis, has ms, parkinson's,
    alzheimer's, dementia, memory loss, palsy, dystrophy, spina bifida, sciatica, slipped disc, herniated, bad back,
    back pain, bad knee, bad hip, brittle bones, glaucoma, cataract, macular, tinnitus, raynaud's, shingles, adhd, ocd,
    ptsd, bipolar, depression, anxiety, panic attack, self harm, sober, sobriety, alcoholic, addiction, addict,
    sleepwalks, sleepwalking, motion sickness, travel sick, car sick, seasick, chokes, choking, dnr, pku, medical alert
  medicine: >-
    medicine, medication, meds, pill, tablets, capsule, dose, dosage, mg, mcg, milligram, microgram, iu, injection,
    injects, jab, inhaler, puffer, nebuliser, nebulizer, eye drops, ear drops, suppository, supplement, blood thinner,
    thinners, beta blocker, statin, steroid, antibiotic, antihistamine, antidepressant, painkiller, opioid, nsaid,
    maoi, ssri, diuretic, sedative, hrt, birth control, insulin, warfarin, coumadin, heparin, eliquis, xarelto, plavix,
    aspirin, ibuprofen, advil, nurofen, naproxen, paracetamol, acetaminophen, tylenol, codeine, morphine, tramadol,
    fentanyl, methadone, lithium, digoxin, amiodarone, nitroglycerin, levodopa, synthroid, eltroxin, thyronorm, ventolin,
    symbicort, seretide, montelukast, methotrexate, tamoxifen, allopurinol, colchicine, keppra, valproate, epilim,
    lamotrigine, carbamazepine, phenytoin, topiramate, pregabalin, ritalin, adderall, concerta, vyvanse, elvanse,
    methylphenidate, prozac, zoloft, lexapro, xanax, valium, zolpidem, zopiclone, melatonin, donepezil, memantine,
    ozempic, wegovy, mounjaro, lipitor, lasix, humira, accutane, isotretinoin, sulfa, sulpha, penicillin, folic acid
  diet: >-
    diet, dietary, vegan, veggie, veg, plant based, meat free, dairy free, nut free, egg free, wheat free, soy free,
    sugar free, alcohol free, halal, haram, kosher, kashrut, jain, sattvic, ital, muslim, jewish, hindu, sikh, buddhist,
    adventist, mormon, ramadan, for lent, during lent, passover, navratri, ekadashi, sabbath, shabbat, fasts, fasting,
    keto, paleo, low carb, low salt, low sodium, low fat, low potassium, low fibre, low fiber, teetotal, teetotaller,
    doesn't eat, don't eat, does not eat, do not eat, can't eat, cannot eat, can not eat, won't eat, never eat, never eats,
    mustn't eat, must not eat, shouldn't eat, only eats, only eat, eats no, eat no, stopped eating, no longer eats,
    doesn't drink, don't drink, does not drink, do not drink, can't drink, cannot drink, never drink, never drinks,
    stopped drinking, quit drinking, can't have, cannot have, can not have, mustn't have, must not have, can't take,
    cannot take, mustn't take, must not take, not allowed to eat, not allowed to have, soft food, pureed, thickened,
    tube fed, feeding tube, toxic to, poisonous to
  pregnancy: >-
    expecting, trimester, baby is due, baby's due, baby due, weeks along, months along, weeks gone, months gone,
    having a baby, having twins, trying for a baby, ivf, midwife, antenatal, prenatal, postnatal, postpartum,
    morning sickness, nursing, c section, caesarean, cesarean, premature
  access: >-
    wheelchair, walker, walking frame, walking stick, zimmer, rollator, crutch, crutches, cane, mobility, stairlift,
    hoist, ramp, step free, accessible, blue badge, handicap, handicapped, bedridden, housebound, amputee, limp, limps,
    hip replacement, knee replacement, new hip, new knee, fall risk, had a fall, unsteady, frail, deaf, hard of hearing,
    hearing aid, hearing loss, cochlear, lip reads, lipreads, sign language, bsl, asl, auslan, subtitles, captions,
    is blind, am blind, I'm blind, he's blind, she's blind, going blind, legally blind, registered blind, blind in,
    colour blind, color blind, partially sighted, low vision, eyesight, impaired, impairment, braille, large print,
    screen reader, guide dog, service dog, assistance dog, nonverbal, stammer, stutter, sensory, meltdown,
    asperger's, on the spectrum, special needs, flashing lights, strobe, carer, caregiver

# A word that starts or ends like this is enough too.
beginnings: >-
  allerg, alerg, anaphyla, intoleran, asthma, diabet, prediabet, epilep, arthrit, autis, dysl, dyspr, dysph, diagnos, prescri,
  pregnan, breastfe, vegetarian, pescatarian, pescetarian, disab, immuno, autoimmun, cardi, hyperten, hypoten, hypergly, hypogly,
  hyperthy, hypothy, anticoag, haemo, hemo, osteo, neuro, schizo, anorexi, bulimi, insomni, incontinen, paraly, parapleg,
  quadripleg, prosthe, arrhythm, narcolep, photosensit, contracept, menopaus, perimenopaus, chemother, radiother
endings: >-
  itis, osis, iasis, aemia, emia, algia, opathy, ectomy, ostomy, phobia, phobic, plegia, cillin, mycin, micin, cycline, floxacin,
  azole, statin, pril, sartan, olol, dipine, thiazide, semide, actone, xaban, gatran, grel, parin, formin, gliptin, gliflozin,
  glutide, lazide, izide, oxetine, traline, lopram, faxine, tyline, azepam, zolam, apine, idone, triptan, pentin, racetam, isone,
  olone, asone, sonide, terol, tamol, tropium, tadine, tidine, rizine, profen, fenac, coxib, codone, thyroxine, dronate, ulosin,
  steride, umab, imab, tinib, ovir, avir, setron, caine

# A word of the first list together with a word of the second.
pairs:
  - - >-
      no, not, never, can't, cannot, mustn't, shouldn't, doesn't, don't, won't, avoid, avoiding, without, off, gave up,
      given up, quit, cut out, cutting out, cut down, away from, clear of, forbidden, banned, limit, watch, sick, ill,
      vomit, throws up, throw up, itchy, itch, swell, swollen, cramps, bloated, stomach, tummy, hospital, kill, dangerous, doctor
    - >-
      nut, peanut, cashew, almond, walnut, pecan, hazelnut, pistachio, sesame, shellfish, seafood, prawn, shrimp, crab, fish,
      egg, milk, dairy, cheese, wheat, soy, soya, meat, pork, bacon, ham, beef, gelatin, gelatine, onion, garlic, sugar, sweets,
      carbs, salt, sodium, alcohol, booze, wine, beer, the drink, caffeine, grapefruit, kiwi, strawberry, strawberries, honey,
      mustard, celery, spicy, latex, pollen, sting, stung, bee, wasp, perfume
  - - >-
      can't, cannot, can not, unable, struggle, trouble, difficulty, hard for, barely, hardly, needs help, need help, mustn't,
      must not, shouldn't, not allowed, not supposed, no longer, doesn't, no, bad, poor, weak, losing, lost
    - >-
      walk, walking, stairs, steps, climb, stand for, standing, lift, lifting, bend, kneel, grip, hear, hearing, see, sight, vision,
      read, speak, swallow, swallowing, chew, chewing, breathe, breathing, swim, balance, left alone, be alone, hip, knee, ankle,
      shoulder, chest, lungs, heart
  - - take, taking, is on, am on, I'm on, he's on, she's on, gets, needs, given
    - >-
      a day, daily, nightly, every morning, every night, every evening, each morning, each night, at night, at bedtime,
      before bed, with food, with meals, with breakfast, before breakfast, after breakfast, with dinner, after dinner,
      empty stomach, hours apart, units, puff, drops, tablet, ml, patch, for his, for her, for my

# Ordinary uses of the words above.
harmless: >-
  takes the, take the, dishwasher tablets, washing tablets, chlorine tablets, coffee capsule, laundry capsule, diet coke, diet pepsi,
  veg box, veg patch, veggie patch, veg peeler, kidney beans, two stroke, four stroke, good condition, mint condition, candy cane,
  time capsule, bamboo cane, sugar cane, cane chair, dog walker, baby walker, cardigan, cardio, april, academia, bohemia, nostalgia, osmosis, hills hoist

# How somebody likes a `drink` is a `taste`, and doesn't count, unless there is a `need`.
# Regular expressions, in verbose syntax, for text without accents or apostrophes.
serving:
  drink: '\b(coffee|tea|espresso|latte|cappuccino|americano|cocoa|cuppa|lemonade|juice)s?\b'
  taste: '\b(sugars?(\sfree)?|milk|honey)\b|\btak(es?|ing)(?=\s(\w+\s){0,2}(coffee|tea|espresso|latte|cappuccino|americano|cocoa)\b)'
  need: '\b(cant|cannot|can\snot|must|mustnt|shouldnt|should|allowed|avoids?|forbidden|banned|doctors?|gp|nurse|sick|ill|stomach|tummy|cramps|bloated|vomits?|itchy?|swells?|hospital|dangerous|blood|because|baby)\b'
