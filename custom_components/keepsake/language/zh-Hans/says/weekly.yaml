fields:
  tone: 语气
  behavior_rules: 行为规则
  name: 名字
  mission: 使命
  values: 价值观
  habits: 习惯
  detected_patterns: 规律
  pending_items: 待办事项
  automation_suggestions: 建议
  response_style: 回复风格
  preferred_temperature: 偏好温度
  interests: 兴趣
  observed_patterns: 规律
of_profile: "{field}（{name}）"
changes:
  added: "{field}：新增“{after}”"
  removed: "{field}：移除“{before}”"
  altered: "{field}：“{before}”改为“{after}”"
  fading: "一个习惯正在消失：{after}"
  resumed: "一个习惯恢复了：{after}"
  drifted: "一个习惯有变化：{after}"
  faded: "很久没有提到，已淡出：“{before}”"
  returned: "重新启用：“{after}”"
  merged: "已与重复项合并：“{before}”"
  merged_into: "已合并：“{before}”与“{after}”意思相同，保留后者"
  restored: "恢复为单独的记忆：“{after}”"
  noted: "已记入经验：“{after}”"
  withdrawn: "已从经验中撤回：“{before}”"
causes:
  first: 首次每周回顾之前的文件
  by_hand: 手动编辑
  weekly_compile: 每周回顾
  approval: 关于人设的决定
  rollback: "回滚到版本 {restored}"
  undo: "已撤销版本 {undid}"
summary:
  one: 1 项更改
  other: "{count} 项更改"
record: "版本 {version}：{cause}（{summary}）"
reasons:
  no_answer: 对于本周的这一部分，模型没有给出可用的回答。
  unread: 本周内容太多，最早的记录没有读取。
  shape: 这条修改的格式不正确。
  out_of_reach: 这一项只能由人来修改。
  ownership: 这会把某位家人的内容带到别人那里。
  size: 文字太长，或一次回答里的修改太多。
  secret: 文字中含有密码、验证码或令牌。
  evidence: 引用的本周记录不够。
  unsupported: 引用的记录并没有这样说。
  already_there: 文件里已经有这一条。
  not_there: 没有这样的内容可以移除。
  edited_by_hand: 有人写过、改过或删过这一项，以人的版本为准。
  broken_file: 需要先修好这个文件。请查看“设置”中的“修复”。
  too_many: 这个文件本周的修改次数已用完。
experience: "反复出错：{problem}"
suggestion: "可以自动化：{habit}"
why: "一个习惯：{habit}（{evidence}）"
persona:
  why: 根据家人本周说过的话。
  invalid: 无法对人设做这项更改。
  unwritable: soul.json 修好之前无法更改。请查看“设置”中的“修复”。
  behavior_rules:
    title: 新的行为规则
    summary: "助手将在每次对话中遵守这条规则：“{text}”"
    undo: 撤销这个决定，或从 soul.json 中删除这条规则。
  tone:
    title: 新的语气
    summary: "你为助手写的语气将被替换为：“{text}”"
    undo: 撤销这个决定，或在 soul.json 中修改语气。
contradiction:
  question: "我有两条记忆互相矛盾。\n较早的：“{older}”\n较新的：“{newer}”\n哪一条是对的？你也可以让我忘掉错的那条。"
  buttons: {older: 较早的, newer: 较新的, both: 都对}
  chosen: "谢谢，我以“{text}”为准。"
  kept: 好的，两条我都保留。
  not_yours: 只有这些记忆的主人可以回答。
  gone: 我问过之后其中一条已经变了，所以没有改动。
report:
  title: Keepsake 本周小结
  learned: "学到的："
  changed: "更改的："
  suggested: "等待决定的建议："
  failures: "反复出错的："
  failure: "{problem}（{times} 次）"
  more: "另有 {count} 项"
  undo: "这是版本 {version}。Keepsake 面板会显示每项更改，也可以回滚。"
  faded:
    one: 1 条记忆因很久没有提到而淡出。
    other: "{count} 条记忆因很久没有提到而淡出。"
  returned:
    one: 1 条淡出的记忆又被提到了。
    other: "{count} 条淡出的记忆又被提到了。"
  merged:
    one: 合并了 1 条重复的记忆。
    other: "合并了 {count} 条重复的记忆。"
