list_separator: ", "
list_end: "{head} und {last}"
quoted: "„{text}“"
plural: {forms: [one, other], rule: "n != 1"}
