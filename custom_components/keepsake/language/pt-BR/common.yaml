list_separator: ", "
list_end: "{head} e {last}"
