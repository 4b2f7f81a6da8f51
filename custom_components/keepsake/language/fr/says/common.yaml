list_separator: ", "
list_end: "{head} et {last}"
quoted: "« {text} »"
# Zero takes the singular, but several messages spell out "une".
plural: {forms: [one, other], rule: "n != 1"}
