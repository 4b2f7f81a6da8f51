too_long: "这段话太长了，请控制在 16000 个字符以内。"
no_answer: "我现在连不上助手，但仍然可以帮你记住、回忆和忘记事情。"
excuses:
  secret: "这看起来是密码或验证码，我不会保存。我的记忆是普通文件，请把它放在密码管理器里。"
  unknown_memory: "那条记忆已经不在了。"
  already_replaced: "那条记忆已经被替换了。"
  disk_full: "磁盘已满，没能保存。"
  read_only: "磁盘是只读的，没能保存。"
  other: "没能完成。原因请看 Home Assistant 的“设置 → 修复”。"
