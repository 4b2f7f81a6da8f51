# A request is read by the lists that its words are in. The words in no list say which code is meant.
words:
  kinds: [password, passphrase, pass, pw, pwd, passcode, passkey, code, keycode, pin, combination, combo, key, secret, digits, login]
  kinds_plural: [passwords, codes, pins, combinations, secrets]
  asking: [what, whats, which, tell me, give me, remind me, read, say, show, send me, need, i forgot, i forget, "i've forgotten",
    i have forgotten, i always forget, i keep forgetting, "can't remember", cannot remember, "don't remember", "don't know",
    do you know, do you remember, do you have, have you got, can i have, can i get, could i have, could i get, may i have,
    let me have, let me know, recall, repeat, look up]
  keeping: [remember that, remember it, remember this, save that, save it, store that, store it, note that, keep the, keep my, keep our,
    keep it, keep that, keep this, as a secret, keep a secret, hold on to, write that down, write it down]
  listing: [list, name]
  forgetting: [forget, delete, erase, remove, get rid of]
  allowing: [share, let, allow, allowed, can, may, give, tell, available, access, grant]
  withdrawing: [stop, unshare, revoke, withdraw, private, not, "don't", dont, do not, no longer, "can't", cant, cannot, "shouldn't",
    "mustn't", anymore, any longer, nobody, no one, only me, just me, only for me, just for me, take back, take away, hide]
  everyone: [everyone, everybody, anyone, anybody, the household, the whole household, the family, the whole family, the whole house, all of us, the others]
  # The sentence is about a code, but asks for none of the above.
  other: [where, why, when, how, who, never, change, reset, "don't forget", do not forget, remind me to, if, should i]
  being: [is, are, is now]
  having: ["'s"]
  joining: [and, but, because]
  small: [the, a, an, my, our, your, me, i, we, you, us, it, its, this, that, for, of, to, "on", at, in, with, from, about, as, was,
    were, be, been, do, does, did, have, has, got, get, know, hear, see, use, ask, asks, could, would, will, can you, could you,
    please, thanks, thank you, hey, hi, ok, okay, oh, um, uh, er, erm, so, well, just, also, too, again, now, new, current,
    actually, today, keepsake, remember, remembered, memorise, memorize, save, saved, store, stored, note, make, keep, keeping,
    kept, mind, write, jot, down, privately, securely, safely, sharing, shared, telling, letting, giving, else, all, any, at home,
    want, like, "i'd", "i've", "we've", number, changed, set, update, updated, told, sorry, quick, there]
# Names for the same thing.
same:
  wifi: [wireless, wlan, internet, network, wifi network]
  bike: [bicycle, cycle]
  key safe: [key box, lockbox]
  lock: [padlock]
  alarm: [burglar alarm, house alarm]
