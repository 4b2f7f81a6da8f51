time: "{days} {time} 左右，{act}"
below: "{sensor}低于 {value} 时，{days} {time} 左右，{act}"
above: "{sensor}高于 {value} 时，{days} {time} 左右，{act}"
sequence: "{cue}后{delay}内，{act}"
sequence_at_night: "晚上和夜间，{cue}后{delay}内，{act}"
minutes:
  one: 一分钟
  other: " {count} 分钟"
decimal_mark: "."
days:
  every_day: 每天
  weekdays: 工作日
  weekend: 周末
  some: "每{days}"
day_names: [周一, 周二, 周三, 周四, 周五, 周六, 周日]
evidence:
  every_day: "{chances} 天中有 {hits} 天"
  weekdays: "{chances} 个工作日中有 {hits} 天"
  weekend: "周末的 {chances} 天中有 {hits} 天"
  such_days: "这样的 {chances} 天中有 {hits} 天"
  times: "{chances} 次中有 {hits} 次"
acts:
  any:
    "on": "{name}开启"
    "off": "{name}关闭"
    open: "{name}打开"
    closed: "{name}关上"
    locked: "{name}上锁"
    unlocked: "{name}解锁"
    playing: "{name}开始播放"
    heat: "{name}设为制热"
    cool: "{name}设为制冷"
  door: &opening
    "on": "{name}打开"
    "off": "{name}关上"
  garage_door: *opening
  opening: *opening
  window: *opening
  motion: &presence
    "on": "{name}检测到有人"
    "off": "{name}恢复无人"
  occupancy: *presence
  presence: *presence
other_act: "{name}设为 {state}"
# A level is a brightness or a set temperature.
with_level: "{act}并调到 {level}"
adjusted: "{name}调到 {level}"
