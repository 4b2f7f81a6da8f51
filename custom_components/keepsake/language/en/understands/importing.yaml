# The words of every language apply at once, whatever their case and accents.
# Names of columns and keys, by what they hold. For `text`, an earlier name wins.
names:
  text: [text, note, notes, memory, memories, fact, facts, content, statement, entry, information, info, description,
    details, detail, body, message, comment, comments, remark, remarks, reminder, what to remember]
  # What a row is about. It goes before the text.
  subject: [title, subject, topic, item, thing, what]
  person: [person, persons, people, owner, owners, owned by, user, username, userid, resident, member, who, whom,
    whose, belongs to, only for]
  # These name an owner only where they hold a resident's name.
  maybe_person: [name, for, by, from, author, created by, added by]
  shared: [shared, share, public, household]
  audience: [visibility, visible, scope, access, audience, sharing, shared with, who sees it]
  secret: [secret]
  bank: [bank, kind, type, category]
  tags: [tags, tag, labels, label]
  when: [when, date, created, created at, added, timestamp]
  expires: [expires, expiry, expiry date, until, true until, valid until]
# Keys of a JSON object that hold its list of notes.
lists: [memories, notes, facts, items, entries, data, results]
private: [private, privately, privacy, personal, confidential, sensitive, secret, secrets, hidden, only me, just me,
  do not share, don't share, not shared]
# Spellings in languages that Keepsake doesn't have yet, so that their notes are not shared by mistake.
private_abroad: [privat, privé, privée, privato, privata, prywatne, vertraulich, confidentiel]
"yes": ["yes", "y", "true", "1", x, "on", ✓, ✔]
"no": ["no", "n", "false", "0", "off", none, n/a]
household: [household, everyone, everybody, all, family, shared, public, home, house, both, us, anyone]
me: [me, mine, myself]
# With a resident's name and nothing else, as in "Sam only".
only: [only, only for, for only, just, just for, "'s eyes only", "for 's eyes only"]
banks:
  facts: [fact]
  preferences: [preference]
  goals: [goal]
