list_separator: ", "
list_end: "{head} and {last}"
quoted: "“{text}”"
# Which form of a message goes with a count. The rule is a gettext formula, and gives a place in `forms`.
# A message that lacks a form uses `other`.
plural: {forms: [one, other], rule: "n != 1"}
