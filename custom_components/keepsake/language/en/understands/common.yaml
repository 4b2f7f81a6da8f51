# Whether words are set apart by spaces.
spaced: true
# A letter that shows a text to be in this language, unless one of `shared_with` is spoken.
script: {letter: "", shared_with: []}
# Pieces that any sentence template may use, as <name>.
expansions:
  please: "(please|kindly|hey|ok|okay|and|also|oh|just|(can|could|would|will) you [please]|i want you to|i'd like you to)"
  thanks: "(please|thanks|thank you|for me)"
# What shows that a text is in this language, in a home that isn't set to it. Its safeguards then read the text too.
# A sentence has to have more of them than of the home's own languages. Case and accents don't matter.
signs:
  # Its commonest whole words. Another language leaves out those that are also English words or first names.
  words: >-
    the is are was were be been am has have had do does did will would can i my me we our you your he she his her it its
    they their this that these and or but not to of in on at for with from by what where when who how there
  # These count anywhere in a word, and outweigh the words: passwords, codes, locks, secrecy, allergies and illness.
  # English needs none, since it is always listened for.
  stems: ""
# Pairs such as "ąa łl": in a regular expression, the first also matches the second, which people type in its place.
bare_letters: ""
