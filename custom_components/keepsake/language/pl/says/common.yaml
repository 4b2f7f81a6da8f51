list_separator: ", "
list_end: "{head} i {last}"
quoted: "„{text}”"
# A message with no `many` uses `other` for it. Keepsake has no gender, so it never speaks of itself in the past tense.
plural: {forms: [one, few, many], rule: "n == 1 ? 0 : n % 10 >= 2 && n % 10 <= 4 && (n % 100 < 12 || n % 100 > 14) ? 1 : 2"}
