list_separator: ", "
list_end: "{head} en {last}"
quoted: "“{text}”"
plural: {forms: [one, other], rule: "n != 1"}
