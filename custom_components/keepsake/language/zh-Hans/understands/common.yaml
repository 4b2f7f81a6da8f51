spaced: false
script: {letter: '[\u3400-\u9fff]', shared_with: [ja]}
expansions:
  please: "(请[你][帮我]|麻烦[你][帮我]|[你]帮我|你要|你)"
  thanks: "(吧|谢谢|好吗|哦|啊)"
# Its script is its sign.
signs: {words: "", stems: ""}
