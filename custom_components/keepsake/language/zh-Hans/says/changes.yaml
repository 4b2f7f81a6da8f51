settings: "Keepsake 的设置已更改：{names}"
from_to: "{name}，从 {before} 改为 {after}"
separator: "；"
other_setting: 另一项设置
decimal_mark: "."
values:
  "on": "开启"
  "off": "关闭"
  unset: 未设置
# By the name of the file, or of its folder.
files:
  soul: 助手的人设已更改
  users: 住户的个人资料已更改
  insights: 习惯、规律或待办事项已更改
  guidelines: 家庭守则已更改
  monitored_entities: 监测设备列表已更改
  rules: 学会的指令被手动编辑过
  reminders: 提醒被手动编辑过
  banks: 记忆被手动编辑过
  daily: 某天的日志被手动编辑过
  archive: 较早某天的日志被手动编辑过
  other: 记忆文件夹中的一个文件被手动编辑过
