list_separator: ", "
list_end: "{head} and {last}"
quoted: "“{text}”"
# Whether words are set apart by spaces.
spaced: true
# A letter that shows a text to be in this language, unless one of `shared_with` is spoken.
script: {letter: "", shared_with: []}
# Pieces that any sentence template may use, as <name>.
expansions:
  please: "(please|kindly|hey|ok|okay|and|also|oh|just|(can|could|would|will) you [please]|i want you to|i'd like you to)"
  thanks: "(please|thanks|thank you|for me)"
