title: 提醒
briefing: 提醒
someone: 某人
set:
  reminder:
    you: "我会在{when}提醒你：{text}。"
    everyone: "我会在{when}提醒大家：{text}。"
    other: "我会在{when}提醒{name}：{text}。"
  message:
    you: "我会在{when}告诉你：{text}。"
    everyone: "我会在{when}告诉大家：{text}。"
    other: "我会在{when}告诉{name}：{text}。"
  counts_from_last: "时间从上一次算起，再做的时候请告诉我。"
  already_so: "现在已经是这样了，所以要等下一次。"
  state_unknown: "Home Assistant 目前没有{name}的状态，有了之后才能提醒。"
where:
  here: "到时我会在这里说。"
  here_or_phone: "到时我会在这里说；如果你不在家，就发给你。"
  targets: "会发送到{targets}。"
  notifications: "Home Assistant 的通知"
  nowhere: "{name}还没有关联手机或聊天，所以我只能通知有消息在等，内容会留在 Keepsake 面板里。"
when:
  now: 第一时间
  over: 已到时间
  arrive_home: {you: 你到家时, other: "{name}到家时"}
  leave_home: {you: 你出门时, other: "{name}出门时"}
  arrive: {you: "你到{place}时", other: "{name}到{place}时"}
  leave: {you: "你离开{place}时", other: "{name}离开{place}时"}
  state: "{name}变为{state}时"
  not_before: "{start}之后{when}"
  device:
    "on": "{name}开启时"
    "off": "{name}关闭时"
    open: "{name}打开时"
    closed: "{name}关上时"
    locked: "{name}上锁时"
    unlocked: "{name}解锁时"
    started: "{name}启动时"
    finished: "{name}完成时"
    charged: "{name}充满电时"
delivered:
  reminder: {plain: "提醒：{text}", from: "{sender}提醒你：{text}"}
  message: {plain: "留言：{text}", from: "{sender}的留言：{text}"}
  again: "又到时间了：{text}。上一次是{day}。"
  for: "给{name}的。{said}"
  late: "这条提醒迟到了，原定时间是{time}。"
  missed: "这条提醒迟到了：事情发生时 Home Assistant 没有运行。"
  removed: "这条提醒等待的对象已从 Home Assistant 中移除。"
  notice: "有一条给{name}的消息。请打开 Keepsake，或者问“有我的留言吗？”。"
buttons:
  done: 完成
  snooze: 稍后提醒
  finished: "已完成。"
  snoozed: "会在{when}再次提醒。"
  gone: "这条提醒已经结束。"
  not_yours: "这是别人的提醒。"
line:
  own: "{text}，{when}"
  other: "{text}，给{name}，{when}"
  more: "还有{count}条"
  separator: "；"
list: {one: "有一条提醒：{reminders}。", other: "有{count}条提醒：{reminders}。"}
none: "目前没有提醒。"
none_such: "我没有找到这样的提醒。"
cancelled: "已取消{text}。"
cancelled_all: "已取消{count}条提醒。"
moved: "{text}改在{when}提醒。"
done:
  once: "已把{text}标记为完成。"
  repeat: "已把{text}标记为完成。下次提醒是{when}。"
dropped: "好的，没有设置。"
messages:
  none: "没有留言。"
  more: "还有{count}条，再问一次就能听到。"
  only_shared: "这里别人也可能听到，私人留言请用你自己的手机或聊天来问。"
ask:
  who: "“{name}”是谁：{names}？"
  speaker: "你是哪位：{names}？"
  which: "有{reminders}。你指的是哪一条？"
  cancel_all: "要取消全部{count}条提醒吗？"
  share: "这听起来是私事，但我不知道是谁在说话，所以家里每个人都可能看到或听到。还要设置吗？"
  forget: "我有一条提醒{text}。要彻底忘掉它吗？"
refused:
  unknown_device: "我找不到叫“{name}”的设备。它需要先公开给 Assist。"
  ambiguous_entity: "不止一个设备叫“{name}”，所以我没法等它。"
  reminder_unwatchable: "“{name}”不会报告这种状态，所以我没法等它。"
  unknown_place: "我不知道“{name}”在哪里。它需要是 Home Assistant 里的一个地点。"
  reminder_nobody: "Home Assistant 里还没有人员，所以我不知道那是谁。"
  reminder_secret: "没有设置，因为里面好像有密码或口令。请去掉它再说一次。"
  reminder_clock: "没有设置，因为 Home Assistant 的时钟好像不对。详情见“设置 → 修复”。"
  reminder_passed: "那个时间已经过了，所以没有设置。"
  reminder_never: "这样的重复永远不会发生，所以没有设置。"
  reminders_too_fast: "每小时最多只能设置{limit}条提醒，请稍后再试。"
  too_many_reminders: "提醒最多只能有{limit}条，请先取消一些。"
  too_long: "一条提醒最多{limit}个字符。"
  unknown_reminder: "那条提醒已经不在了。"
kin_fact: "我的{kin}是{name}"
