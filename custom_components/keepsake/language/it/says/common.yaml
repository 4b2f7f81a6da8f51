list_separator: ", "
list_end: "{head} e {last}"
quoted: "«{text}»"
plural: {forms: [one, other], rule: "n != 1"}
