list_separator: ", "
list_end: "{head} e {last}"
quoted: "“{text}”"
spaced: true
expansions:
  please: "(por favor|ei|ok|e|ah|[você] (pode|poderia))"
  thanks: "(por favor|obrigado|obrigada|para mim|pra mim)"
