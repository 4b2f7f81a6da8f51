kinds:
  safety: 安全提醒
  threshold: 超出界限
  left_open: 一直没关
  left_on: 灯没关
  low_battery: 低电量
  freezing: 接近冰点
  entry: 无人时有人进入
  too_warm: 温度过高
  problem: 故障
  unavailable: 不可用
  integration_down: 掉线
  silent: 没有上报
  unusual_hour: 不寻常时间的活动
  unusual_value: 不寻常的读数
  error: 错误
  own_error: 错误
  automation_error: 错误
  provider_outage: 服务中断
  update: 更新
mute:
  kind: "{name}（{kind}）"
  until: "{what}，暂停到{time}"
chat:
  muted: "好的，不再提醒你{name}的事。想撤销的话，让我恢复它的提醒就行。"
  snoozed: "一天之内我不会再提{name}。"
  safety: "{name}的事我还是会告诉你：安全提醒不能静音。"
  unmuted: "我会重新提醒你{name}的事。"
  list: "已静音：{mutes}。"
  none: "没有静音任何提醒。"
guests: "访客模式已开启，我不会在这里读出记忆。"
alert:
  memory: "你告诉过我：{memory}"
  safety_title: "安全提醒"
  more: "还有{count}项，可以在 Keepsake 面板中查看。"
buttons:
  ok: "知道了"
  snooze: "暂停一天"
  never: "不再提醒"
  undo: "撤销"
pressed:
  noted: "好的。只有情况变糟时我才会再提醒。"
  snoozed: "已暂停一天。"
  which: "哪一项不再提醒？"
  muted: "已静音：{what}。"
  undone: "已取消静音。"
  stale: "这个按钮已经失效。"
  unsaved: "没能保存。请查看“设置 → 修复”。"
briefing:
  attention: "需要看一看"
  earlier: "今天早些时候"
  over: "{name}（{kind}）：{time}已恢复正常。"
  unusual: "不太寻常"
  unusual_many: "在这个时间不寻常：{names}。"
  health: "健康状况"
  open: "仍未解决：{names}。"
  other_errors: {one: "日志里另有1个错误，来自{names}。", other: "日志里另有{count}个错误，来自{names}。"}
  updates: "更新"
  updates_many: "可以安装：{names}。"
doing:
  caretaker: 检查家中情况
  briefing: 撰写简报
  weekly: 做每周整理
  habits: 寻找习惯
  approvals: 执行一项决定
  automations: 管理自动化
  search: 搜索记忆
  recall: 搜索记忆
  dialogue: 回答对话
  conversation: 回答对话
  channels: 发送消息
  panel: 显示面板
  memory: 读写记忆
  scheduler: 运行定时任务
working: 工作
