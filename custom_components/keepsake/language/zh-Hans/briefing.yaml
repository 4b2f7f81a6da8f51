title: "每日简报"
opening: "这是今天家里的情况。"
quiet: "今天家里很平静：没有需要汇报的事，也没有待办事项。"
nothing: "今天没有发生什么事，也没有待办事项。"
more: "还有 {count} 项"
headings:
  errors: "出现的问题"
  events: "家中动态"
  conversations: "聊过的话题"
  memories: "新记住的事"
  open: "尚未完成"
event: "{text}（{time}）"
changes: "{name}：变化 {count} 次，最后在 {time} 变为{state}"
repeated: {one: "{text}", other: "{text}，共 {count} 次"}
conversations: {one: "1 次对话", other: "{count} 次对话"}
overdue: {one: "{text}（昨天到期）", other: "{text}（已逾期 {count} 天）"}
due_today: "{text}（今天到期）"
due_in: {one: "{text}（明天到期）", other: "{text}（{count} 天后到期）"}
