stopped: "好的，我不会再提这件事了。"
nothing_to_stop: "我最近没有主动提起过什么。要删除记忆，请说“忘记……”。"
templates:
  goal:
    - "对了，“$text”已经 $days 天没有动静了。有进展的话告诉我吧。"
    - "我想起了“$text”这个目标。有新消息记得跟我说。"
  experience:
    - "这让我想起以前的一件事：“$text”。"
  moment:
    - "我还记得你跟我说过“$text”，想起来就开心。"
  topic:
    - "对了，最近有 $days 天都聊到了$text。想细聊的话我随时都在。"
