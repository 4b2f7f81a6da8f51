done: 好了。
ask: "要执行“{phrase}”吗？"
left_alone: 好的，不执行。
could_not: "现在无法执行“{phrase}”，没有做任何改动。"
half_way:
  done: "只完成了一部分。已完成：{steps}。"
  none_done: 只完成了一部分。
  failed: "失败：{step}。"
  partly: "部分设备失败：{step}。"
  left: "未尝试：{steps}。"
unlearned: "抱歉。我不再使用“{phrase}”这条规则了。"
taught:
  household: "记住了。有人说“{phrase}”时，我会：{steps}。"
  personal: "记住了。你说“{phrase}”时，我会：{steps}。"
  sensitive: 我不会为门锁、安防、车库门或阀门保存快捷指令，请每次直接告诉我。
  reserved: "“{phrase}”在对话里可能有别的意思，请换一个说法。"
  unknown_speaker: 我不知道现在是谁在说话，所以不知道指的是谁的。请说出设备的名称。
  not_understood: "我做不到“{steps}”，所以没有保存“{phrase}”。请使用已公开给 Assist 的设备名称。"
  impossible: "我没有保存“{phrase}”，因为{problem}。"
  untried: "我还不确定能否做到“{steps}”。听到“{phrase}”时我会试一试。"
  unavailable: "我已把“{phrase}”保存为“{steps}”，但要等设备恢复可用后才能执行。"
  awaits_approval: "“{phrase}”现在是一个自动化，管理员在 Keepsake 面板中批准之前不会改变。批准后它会：{steps}。"
  everyones: "“{phrase}”是所有人共用的自动化，请为自己换一个说法。"
  automation_stays: "“{phrase}”是一个自动化，我没能提出修改，所以它保持不变。{reason}"
briefing:
  title: 学会的指令
  learned: "我学会了“{phrase}”，现在不用模型就能执行：{steps}。"
  more: "……另有 {count} 条。"
  stopped: "我停用了规则“{phrase}”：{problem}。"
problems:
  corrected: 有人说它做错了
  renamed: 它用到的设备或区域改了名字
  removed: 找不到它用到的设备或区域
  unexposed: 它用到的设备没有公开给 Assist
  tool: Home Assistant 没有这个工具
  sensitive: 它涉及门锁、安防、车库门或阀门
  unavailable: 它用到的设备不可用
  exported: 它已经成为自动化
export:
  reason: "“{phrase}”是 Keepsake 已掌握的指令。成为自动化后，不需要 Keepsake，任何人在任何房间都能使用。"
  unfit: 只有已启用、对所有人都一样、没有可变部分、不含“这里”，并且每一步在 Home Assistant 中都有对应动作的规则才能导出。
  stale: "无法导出这条规则：{problem}。"
procedure: "要“{request}”，这些步骤成功过：{steps}。"
does:
  HassTurnOn: 打开{target}
  HassTurnOff: 关闭{target}
  HassStopMoving: 停止{target}
  HassMediaPause: 暂停{target}
  HassMediaUnpause: 继续播放{target}
  HassMediaNext: 让{target}播放下一首
  HassMediaPrevious: 让{target}播放上一首
  HassMediaPlayerMute: 将{target}静音
  HassMediaPlayerUnmute: 取消{target}的静音
  HassMediaSearchAndPlay: 用{target}播放
  HassVacuumStart: 启动{target}
  HassVacuumCleanArea: 用{target}清扫
  HassVacuumReturnToBase: 让{target}回充
  HassLawnMowerStartMowing: 启动{target}
  HassLawnMowerDock: 让{target}回充
  script: 运行{target}
  other: 设置{target}
with_settings: "{line}（{settings}）"
settings:
  brightness: "亮度 {value}%"
  temperature: "温度 {value}"
  position: "位置 {value}%"
  percentage: "风速 {value}%"
  humidity: "湿度 {value}%"
  volume_level: "音量 {value}%"
  volume_step: "音量 {value}"
  other: "{value}"
things:
  lights: 灯
  devices: 设备
  in: "{place}的{things}"
step_separator: ；
