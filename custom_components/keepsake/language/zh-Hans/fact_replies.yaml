answer: "我记得{facts}。"
unknown: "这个我不知道。你可以让我记住它。"
guests: "访客模式已开启，我不会在这里读出记忆。"
earlier: "之前是{text}，从{since}到{until}。"
earlier_that_day: "之前是{text}，直到{until}。"
changed:
  household: "要为全家记下这条，替换{old}吗？"
  private: "要记下这条，替换{old}吗？"
shared_instead: "好了，全家人都可以问我，已替换{old}。"
told: "你告诉过我{text}，现在只有你能问到。"
who: "请问是谁在说话？"
labelled: "好的，已注明是{name}说的。"
sentences:
  name:
    - "(我是|是我|我叫|是){name}[啊|呀]"
