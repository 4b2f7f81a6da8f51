list_separator: ", "
list_end: "{head} y {last}"
quoted: "«{text}»"
plural: {forms: [one, other], rule: "n != 1"}
