list_separator: ", "
list_end: "{head} and {last}"
