list_separator: "、"
list_end: "{head}和{last}"
quoted: "“{text}”"
plural: {forms: [one, other], rule: "n != 1"}
