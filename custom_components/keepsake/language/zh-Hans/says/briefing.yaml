title:
  evening: "每日简报"
  morning: "早间简报"
quiet:
  evening: "今天家里很平静，没有新情况。"
  morning: "早上好。今天没有安排，也没有到期的事。"
nothing: "今天没有别的事。"
more: "还有 {count} 项"
headings:
  heads_up: "请留意"
  to_do: "待办"
  dates: "要记得的日子"
  calendar: "日程"
  weather: "天气"
  lists: "清单"
  unread: "本次简报缺少的内容"
  errors: "出现的问题"
  events: "家中动态"
  memories: "新记住的事"
  open: "尚未完成"
event: "{text}（{time}）"
changes: "{name}：变化 {count} 次，最后在 {time} 变为{state}"
repeated: {one: "{text}", other: "{text}，共 {count} 次"}
overdue: {one: "{text}（昨天到期）", other: "{text}（已逾期 {count} 天）"}
due_today: "{text}（今天到期）"
due_in: {one: "{text}（明天到期）", other: "{text}（{count} 天后到期）"}
dates:
  today: "今天：{text}"
  tomorrow: "明天：{text}"
  in_days: "{count} 天后：{text}"
  month: "{month}：{text}"
guests: "有客人在，简报我先不说了。"
spoken: {gap: "", stop: "。", ends: ["。", "！", "？", "…", ".", "!", "?"]}
