# How people give a secret away. Every language's lists apply at once.
# Anything may follow one of these words.
passwords: [password, passwords, pass word, passphrase, pass phrase, passwd, pw, wifi key, wi-fi key, wpa key,
  network key, api key, access key, secret key, private key, encryption key, recovery key, license key, licence key,
  access token, api token, bot token, client secret, seed phrase, recovery phrase, wifi code, wi-fi code,
  wifi pass, wi-fi pass]
# Only something with digits in it is a secret after these.
pins: [pin, pins, passcode, pass code, keycode, keypad, cvv, cvc, otp, puk]
# These also need a link ("the code is …") or a guarded thing nearby.
codes: [code, codes, combination, combo, token]
guarded: [alarm, door, gate, garage, lock, padlock, safe, keypad, lockbox, key box, security, access, entry, building,
  unlock, disarm, arm, verification, login, sim, card, locker]
# "The alarm is 4821" and "the login is sam / sunflower" name no code or password.
locked: [alarm, door, gate, garage, lock, padlock, safe, lockbox, key box]
logins: [login, logins, log-in, logon, sign-in, credentials]
being: [is now, is, are, "'s", "’s"]
# "Disarm the alarm with 4821" names no code.
unlocking: [disarm, unlock, arm]
means: [with, using]
# A code of one of these kinds is no secret.
public: [error, fault, status, exit, return, response, result, reason, http, close, post, postal, zip, area, country,
  dialling, dialing, discount, promo, coupon, voucher, dress, colour, color, paint, product, model, bar, qr, source,
  tax, tracking, booking, sort, ir, gpio]
links: [is, was, are, "'s", "’s", it's, will be, should be, to, as, now, becomes]
# "4821 is the alarm code"
reverse_links: [is the, is my, is our, is your, as the, as my, as our, for the]
# What follows these is about the password, not the password itself.
openers: ["on", in, at, under, behind, inside, by, next, near, with, for, from, of, to, the, a, an, my, our, your, his, her,
  their, its, that, this, these, it, me, you, him, them, us, not, "no", never, too, very, so, really, quite, still, also,
  always, probably, just, only, being, been, going, about, what, where, which, how, something, somewhere, written, stored,
  saved, kept, printed, stuck, taped, hidden, same, and, but, or, because, if, when, again, please, now, last, every,
  yesterday, today, tomorrow, due, case, get, be, log, use, connect, access, open, change, reset, make, keep, sign, try]
remarks: [wrong, right, correct, incorrect, invalid, valid, expired, expiring, weak, strong, long, short, secret, private, safe,
  secure, changed, required, needed, missing, empty, unknown, lost, forgotten, different, new, old, easy, hard, set, sent,
  working, broken, fine, ok, okay, good, bad, important, annoying, rejected, accepted, updated, revoked, deprecated,
  none, "null", "true", "false", provided, configured, leaked, compromised, shared, there, here, out]
digits: [zero, oh, one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, thirteen, fourteen, fifteen,
  sixteen, seventeen, eighteen, nineteen, twenty, thirty, forty, fifty, sixty, seventy, eighty, ninety, double]
# "The password for the router is …", but not "the password for it and dinner is …".
belonging: [for, of, to, "on", at, here, has, have, changed, i use]
joining: [and, but, because, so, when, if, that, which]
