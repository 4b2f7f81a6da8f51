list_separator: "、"
list_end: "{head}和{last}"
