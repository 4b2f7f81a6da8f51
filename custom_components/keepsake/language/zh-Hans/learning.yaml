prompt:
  fits: "准则和人设都能放进提示词。"
  cut: "准则或人设中有 {count} 行放不进提示词，已被略去。"
  remedy: "请在 Keepsake 的选项中提高提示词预算，或精简 guidelines.json 和 soul.json。"
follow_up: '[他她它那]|呢[？?]?$|怎么知道'
light_words: 喜欢 爱 讨厌 特别 非常 一直 总是 用户 度 谢谢 好
patterns:
  one_off: '今晚|今天|明天|这次|这一次|暂时|现在先|此刻|一会儿|这个?周末|就一次'
  lasting: '总是|一直|一向|从不|从来|每次|每天|每晚|通常|平时|以后都|从今'
  order: '^(请|帮我|给我|把)|调到|调成'
  stating: '我们?(很|最|更|比较|不)?(喜欢|爱|讨厌|习惯)'
  supposing: '假如|假设|假装|想象一下|要是我是|开玩笑'
  personal: '我(?!们|家)'
  negation: '不(?!错|过|少)|没|讨厌|从未'
