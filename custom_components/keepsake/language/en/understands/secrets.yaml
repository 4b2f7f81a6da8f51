# How people give a secret away. Every language is listened for at once, each with its own lists; a list may be left out.
# Case, spaces and hyphens don't count, so "key safe" covers "keysafe". The longest phrase wins, so "sim card" is no "card".

# --- Cues, from strong to weak ---
# Anything may follow one of these, plain words too.
passwords: [password, passwords, passphrase, passwd, pw, pwd, pword, wpa key, wpa2 key, wep key, network key, security key,
  api key, access key, secret key, private key, encryption key, recovery key, license key, licence key, access token,
  api token, bot token, client secret, seed phrase, recovery phrase, memorable word, memorable information,
  memorable answer, security answer, secret answer, secret word, safe word, security word, security question, secret question, recovery question]
# What these are for may stand before them: "Netflix password sunflower".
named_before: [password, passphrase, pw]
# Only something with digits in it is a secret after these.
pins: [pin, pins, passcode, passkey, keycode, cvv, cvv2, cvc, otp, puk, security number, secret number, security digits,
  digits on the back, number on the back, numbers on the back]
# These depend on what they are the code of.
codes: [code, codes, combination, combo, token]
# Things that lock. "The key safe is 1930" names no code.
locks: [lock, locks, padlock, padlocks, key safe, safe, lockbox, key box, key lock, keypad, bike lock, bike chain, cable lock,
  d lock, u lock, deadbolt, smart lock, strongbox, cash box, cash tin, cash machine, cashpoint, atm, parcel box, parcel locker, burglar alarm, house alarm,
  intruder alarm, security alarm, alarm panel, alarm system, security system, door entry, entry system, entry phone,
  lock screen, screen lock, garage opener, garage door opener, immobiliser, immobilizer]
# These may have a size or a number too, so the value needs four digits.
doors: [alarm, door, doors, gate, gates, garage, shed, locker, barrier, intercom, suitcase, luggage, briefcase, cabinet,
  bunker, bike store, bin store, bike shed, storage unit, vault, entrance]
# Those of the doors that may be set to a time.
clocks: [alarm]
networks: [wifi, wlan, wireless, hotspot]
# Plain words may follow these, as they do a password.
guest_networks: [guest wifi, guests wifi, "guest's wifi", guest network, guest wifi network, visitor wifi, visitors wifi, wifi for guests]
# After a network, these mean its password.
passes: [key, pass]
# "User sam, pass abc123".
users: [admin, user, username, login, account]
logins: [login, logins, logon, sign-in, credentials, login details]
cards: [card, cards, visa, mastercard, amex, american express, maestro, debit, credit card]
# A code of one of these is a secret.
guarded: [security, access, entry, building, unlock, disarm, arm, verification, login, sim, sim card, key card, card, house,
  flat, apartment, office, gym, pool, phone, tablet, ipad, iphone, laptop, voicemail, bank, banking, parental, recovery,
  backup, one-time, 2fa, authenticator, master, secret, get in, get into, bike, mailbox, lift, elevator, panel]
# "The keypad number is …".
keys: [number, numbers, "no", digits, entry, sequence]
# Those of the cues that a name may follow with no word between, as in the French "le mot de passe Zalando est …".
labelled: []

# --- What is never kept, beside cards ---
banks: [bank, banks, banking, atm, cash machine, cashpoint, credit union, building society, savings, checking account,
  current account, brokerage, cvv, cvv2, cvc, paypal, venmo, cash app, revolut, monzo, starling, barclays, barclaycard, hsbc,
  lloyds, natwest, santander, halifax, nationwide, tsb, rbs, first direct, chase, wells fargo, citi, citibank, capital one,
  schwab, fidelity, vanguard, commbank, westpac, anz, rbc, scotiabank, n26, coinbase, binance, crypto, bitcoin,
  seed phrase, memorable word, memorable information, digits on the back, number on the back, numbers on the back]
# Listed only so that a word inside them doesn't count.
other_meanings: [library card, sd card, memory card, loyalty card, power bank, food bank, bank holiday, rolling pin, safety pin,
  password manager, password hint, password reset, password policy, password book, password field, password box,
  code club, alarm clock, smoke alarm, door number, gate number, locker number]

# --- What makes a number no secret ---
public: [error, fault, status, exit code, return code, response, result, reason, http, close code, post, postal, zip, area,
  country, dialling, dialing, discount, promo, coupon, voucher, dress, colour, color, paint, dye, product, model, bar, qr,
  source, tax, tracking, booking, sort, swift, ir, gpio, part, parts, serial, order, invoice, reference, ref, item, catalogue,
  catalog, sku, isbn, imei, barcode, cartridge, ink, toner, battery, batteries, bulb, filter, bag, bags, size, price, cost,
  quote, weight, width, height, power, temperature, phone number, telephone, mobile number, flight, airport, train, bus,
  course, class, module, batch, stock, version, firmware, policy, membership, meter, ticket, parcel, delivery, tyre, tire,
  fabric, tile, replacement, referral, offer, engine, diagnostic, wake-up, morning, name, ssid, channel, speed,
  router model, year, warranty, receipt, plu, shade, wool, yarn, thread, customer, extension, remote]
# With one of these or of `public` in its sentence, a bare number is shared with no question.
numbered: [postcode, zipcode, room, unit, suite, address, po box, plate, registration, reg, mileage, odometer, reading, account,
  rent, budget, costs, route, series, lego, handle, username]
units: [mm, cm, m, km, millimetres, millimeters, centimetres, centimeters, metres, meters, inches, feet, kg, kilos, grams,
  pounds, quid, dollars, bucks, euros, watts, w, kw, kwh, volts, degrees, percent, mbps, ghz, mhz, am, pm, "o'clock",
  seconds, minutes, hours, days, weeks, months, years, times, characters, letters, digits, words, long, db, decibels]

# --- What joins a cue to its value ---
being: [is, was, are, "'s", will be, should be, would be, its, thats, becomes, equals, reads, takes, remains]
# Optional: `bare_being` lists an "is" that looks like "and" when typed without its accent, as Italian and Portuguese "e" does.
# "The shed was 1250" is a price.
past: [was]
# Those of `being` that may also mean "of".
having: ["'s"]
# These join only in a sentence that has one of `changing`.
towards: [to, as, into]
changing: [change, changed, changing, set, reset, update, updated, make, made, switch, switched, save, saved, store, remember,
  note, put, turn, remember that, note that]
fillers: [star, hash, by the way, now, just, still, simply, actually, currently, um, uh, er, erm, like, has been, "has", been, got, will, also]
# Articles that may stand between an "is" and a code, as in the French "le code, c'est le 4821".
code_articles: []
# "Use 4821 as the code".
naming: [as]
# Those of `fillers` that then lead to the value, where a language puts it last.
choosing: []
# "The password for the router is …", but not "the password for it and dinner is …".
belonging: [for, for the, of, to, "on", at, in, here, there, upstairs, downstairs, today, this week, this month, by, from]
it: [it, its, thats, which]
joining: [and, but, because, so, when, if, which, then, or, unless, though, although]
# Those of `joining` that a passphrase may hold, as in "salt and pepper".
pairing: [and, or]
# "Disarm the alarm with 4821", "punch in 4821 at the gate".
unlocking: [disarm, disarms, disarmed, unlock, unlocks, unlocked, arm, arms, opens, open, opened, get in, get into,
  gets you in, gets you into, log in, log into, sign in, sign into, deactivate, deactivates]
# After these, the value may have letters.
signing_in: [log in, log into, sign in, sign into]
means: [with, using]
entering: [type, type in, enter, punch, punch in, key in, tap in, put in, press, input]
# A request to store, or what may stand between one and a value.
keeping: [remember, remember that, note that, "don't forget", that, note, save, forget, please]

# --- What tells a passphrase from talk about a password ---
# Before the cue: "what the password is", "a good password is …".
asking: [what, whether, where, why, how, who, whatever]
indefinite: [a, an, any, every]
determiners: [the, a, an, my, our, your, his, her, their, its, this, that, these, those]
pronouns: [i, we, you, he, she, they, it, me, him, them, us, "i'm", "i've", "i'll"]
placing: ["on", in, at, under, underneath, behind, inside, by, next to, near, with, of, beside, above, below]
# A value that begins with one of these is about the password, not the password itself.
openers: [not, "no", never, too, very, so, really, quite, pretty much, rather, always, probably, only, being, going, gonna,
  about, something, somewhere, anything, nothing, none, written, stored, saved, kept, printed, stuck, taped, hidden, same,
  again, yesterday, tomorrow, due, case, case sensitive, get, be, log in, use, connect, access, try, called, named, supposed, meant, far,
  way too, a bit, a little, kind of, sort of, either, both, getting, up to, all over, definitely, usually, often, apparently,
  "don't", do not, "doesn't", "isn't", "won't", "can't", more, less, much, than, anymore, unless, such, out of, without,
  impossible, one of, at least, different, shown, listed, known, based, made up, used, acting, playing up, dropping,
  works, worked, changes, expires, fails, needs, keeps, stinks, sucks, help, hints, reminder, recovery, protection, protect, requirements,
  rules, strength, length, list, generator, prompt, page, screen, settings, setup, sharing, authentication, auth, attempt, attempts,
  check, tips, ideas, question, problems, issues, sheet, later, first, anyone, "didn't", "wasn't", "hasn't", stopped]
# And so is one of these, alone or before a small word.
remarks: [wrong, right, correct, incorrect, invalid, valid, expired, expiring, weak, strong, long, short, secret, private, safe,
  secure, insecure, required, needed, missing, empty, blank, unknown, lost, forgotten, new, old, easy, hard, sent, working,
  broken, fine, ok, okay, good, bad, important, annoying, rejected, accepted, revoked, deprecated, "null", "true", "false",
  provided, configured, leaked, compromised, shared, out, up, down, "off", back, slow, fast, patchy, flaky, spotty, rubbish,
  terrible, awful, great, free, open, busy, dead, gone, ready, simple, complicated, complex, tricky, ridiculous, silly, stupid,
  useless, unchanged, confidential, obvious, optional, mandatory, necessary, disabled, enabled, separate, unstable, better,
  worse, longer, shorter, stronger, weaker, easier, harder, faster, slower, offline, online, available, unavailable, mine, yours,
  ours, lowercase, uppercase, all lower case, all caps, numeric, random, unique, temporary, protected, encrypted, hacked, stolen]
# An unlisted word with one of these endings is taken as a remark too, before a small word.
endings: [ed, ing, ly, ous, able, ible, ful, ive, less]
# "The password is my dog's name".
descriptions: [name, names, birthday, birthdays, date, anniversary, number, numbers, one, same, usual, default, pain, mess,
  nightmare, problem, issue, trouble, thing, mystery, joke, business, address, postcode, street, word, words, letters,
  characters, idea, mix, reason, way, mouthful, hassle, job, responsibility, sticker, label, initials, plate, backwards]
# In a script without spaces, a value that ends with one of these is a remark.
closers: []
# A passphrase ends before these.
trailers: [all lower case, all in lower case, lower case, upper case, all caps, all capitals, in capitals, all one word, no spaces,
  without spaces, with no spaces, with a capital, please, thanks, thank you, remember that, remember it, remember this,
  save that, save it, note that, can you, could you, "don't forget", "don't tell", keep it, keep that, by the way, in case,
  from now on, for now, for the, now, today, yesterday, tonight, this week, ok, okay, i think]

# --- Numbers ---
digits: {zero: "0", oh: "0", o: "0", nought: "0", one: "1", two: "2", three: "3", four: "4", five: "5", six: "6", seven: "7",
  eight: "8", nine: "9", ten: "10", eleven: "11", twelve: "12", thirteen: "13", fourteen: "14", fifteen: "15", sixteen: "16",
  seventeen: "17", eighteen: "18", nineteen: "19", twenty: "20", thirty: "30", forty: "40", fifty: "50", sixty: "60",
  seventy: "70", eighty: "80", ninety: "90", hundred: "00", thousand: "000"}
repeats: {double: 2, triple: 3, treble: 3}
