verbs:
  "on": {did: 打开, didnt: 没有打开过, was: 开了, wasnt: 没有开过, is: 开着}
  "off": {did: 关闭, didnt: 没有关闭过, was: 关了, wasnt: 没有关过, is: 关着}
  run: {did: 运行, didnt: 没有运行过, was: 运行了, wasnt: 没有运行过, is: 在运行}
  finish: {did: 结束运行, didnt: 没有结束过运行, was: 空闲了, wasnt: 没有空闲过, is: 空闲}
  open: {did: 打开, didnt: 没有打开过, was: 开了, wasnt: 没有开过, is: 开着}
  close: {did: 关上, didnt: 没有关上过, was: 关了, wasnt: 没有关过, is: 关着}
  unlock: {did: 解锁, didnt: 没有解锁过, was: 解锁了, wasnt: 没有解锁过, is: 没锁}
  lock: {did: 上锁, didnt: 没有上锁过, was: 锁了, wasnt: 没有锁过, is: 锁着}
  arm: {did: 布防, didnt: 没有布防过, was: 布防了, wasnt: 没有布防过, is: 在布防}
  disarm: {did: 撤防, didnt: 没有撤防过, was: 撤防了, wasnt: 没有撤防过, is: 未布防}
  arrive: {did: 到家, didnt: 没有回过家, was: 在家待了, wasnt: 不在家, is: 在家}
  leave: {did: 出门, didnt: 没有出过门, was: 外出了, wasnt: 没有外出, is: 在外面}
  detect: {did: 触发, didnt: 没有触发过, was: 触发了, wasnt: 没有触发过, is: 处于触发状态}
  clear: {did: 恢复正常, didnt: 没有恢复正常, was: 保持正常, wasnt: 没有恢复正常, is: 正常}
  happen: {did: 触发, didnt: 没有触发过, was: 触发了, wasnt: 没有触发过, is: 处于触发状态}

causes:
  automation: "自动化“{name}”"
  unnamed_automation: 一个自动化
  script: "脚本“{name}”"
  scene: "场景“{name}”"
  person: "{name}通过 Home Assistant 操作"
  command: Home Assistant 中一条没有用户的指令，例如语音请求
  device: 设备自身，或有人用了它的开关或应用
  reconnected: 设备自身重新上线
  by_hand: 有人操作，而不是自动化
  unknown: 未知
  through: "{cause}，经由脚本“{name}”"
  triggered: "{cause}，由{trigger}触发"
  started: "{cause}，由{name}启动"
triggers:
  state: "{name}变为“{state}”"
  entity: "{name}"
  hidden: 未向助手公开的内容
  time: 定时
  sunrise: 日出
  sunset: 日落
  sun: 太阳的位置
  start: Home Assistant 启动
  template: 模板
  message: 其他系统的消息
  event: 一个事件（例如按下按钮）
  tag: 扫描标签
  calendar: 日历

say:
  last: "{name}上一次{did}是在{when}。"
  at: "{name}在{when}{did}。"
  lasted: "持续了{length}，到{when}为止。"
  still: "现在仍然{is}。"
  ongoing: "{name}从{when}起一直{is}，已经{length}了。"
  all_along: "从{when}有记录以来，{name}一直{is}。"
  not_since: "从{when}有记录以来，{name}{didnt}。更早的情况我不知道。"
  count: "{name}{period}{did}了{times}。"
  count_and_last: "{name}{did}了{times}，最近一次是在{when}。"
  duration: "{name}{period}{was}{length}。"
  overall: "{period}合计{length}，重叠的时间只算一次。"
  never_did: "{name}{period}{didnt}。"
  never_was: "{name}{period}{wasnt}。"
  why: "{name}在{when}{did}。原因是{cause}。"
  why_unknown: "{name}在{when}{did}。我不知道原因。"
  lowest: "{name}最低为{amount}，出现在{when}。"
  highest: "{name}最高为{amount}，出现在{when}。"
  mean: "{name}{period}平均为{amount}。"
  used: "{name}{period}的用量是{amount}。"
  more: {one: 另外还有1个。, other: "另外还有{count}个。"}
  more_happened: {one: 另外还有1件小事。, other: "另外还有{count}件小事。"}
  alarm: "{name}在{when}报警。"
  note: "{when}的记录：{text}。"
  quiet: "{period}没有发生值得一提的事。"
  absence: "你{left}出门，{back}到家。"
  absence_ongoing: "你{left}出门。"
  guests: "访客模式开启时，我不会在这里讲述家里的历史。"
  no_absence: "我没有你那段时间外出的记录。"
  no_person: "我不知道是谁在问，所以不知道你什么时候不在家。"
  not_here: "别人也能听到时，我不会说你的出入情况。请私下问我。"
  known_from: "完整的记录从{when}才开始，更早的情况我不全知道。"
  from_notes: "这来自我自己的记录，可能有遗漏。"
  from_hours: "这来自每小时的统计数据，只是大概。"
  offline: "{name}有{length}不可用，那段时间的情况我不知道。"
  unknown: "我不知道。那段时间没有{name}的记录。"
  not_recorded: "我不知道，因为 Home Assistant 没有记录{name}的历史。"
  nothing_known: "我不知道。那段时间没有记录。"
  in_area: "{name}（{area}）"
  today: 今天
  past_week: 最近7天
  while_out: 你不在家的时候
  roughly: "{when}前后一小时内"
  twice: 2次
  times: {one: 1次, other: "{count}次"}
  seconds: {one: 1秒, other: "{count}秒"}
  minutes: {one: 1分钟, other: "{count}分钟"}
  hours: {one: 1小时, other: "{count}小时"}
  days: {one: 1天, other: "{count}天"}
  length_joiner: ""
  decimal_mark: "."
