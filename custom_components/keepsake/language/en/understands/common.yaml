# Whether words are set apart by spaces.
spaced: true
# A letter that shows a text to be in this language, unless one of `shared_with` is spoken.
script: {letter: "", shared_with: []}
# Pieces that any sentence template may use, as <name>.
expansions:
  please: "(please|kindly|hey|ok|okay|and|also|oh|just|(can|could|would|will) you [please]|i want you to|i'd like you to)"
  thanks: "(please|thanks|thank you|for me)"
# What shows that a text is in this language, in a home that isn't set to it. Its safeguards then read the text too.
# `words` are its commonest whole words, but none that is an ordinary word or a first name in English.
# `stems` count anywhere in a word: those for passwords, codes, secrecy, allergies and illness.
# Case and accents don't matter. English needs none, since it is always listened for.
signs: {words: "", stems: ""}
