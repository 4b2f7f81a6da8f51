common_words: >-
  我们 你们 他们 喜欢 经常 总是 通常 可以 这个 那个 一个 什么 不要 希望 一下 一点 今天
  the a an and of to
