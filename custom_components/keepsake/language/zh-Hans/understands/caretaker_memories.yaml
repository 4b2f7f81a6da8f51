water:
  names: [水阀, 总阀, 水闸, 角阀]
  things: [水]
  cues: [阀, 总开关, 关掉, 关水, 总闸]
  unless: [燃气, 煤气, 天然气]
plumber:
  names: [水管工, 水电工]
gas:
  things: [燃气, 煤气, 天然气]
  cues: [阀, 开关, 关掉, 抢修]
fire:
  names: [灭火器, 灭火毯, 逃生]
  things: [火灾]
  cues: [集合, 出口]
cold:
  names: [配电箱, 电闸]
  things: [冰箱, 冰柜, 冷冻]
  cues: [跳闸, 维修, 保修, 插座, 胰岛素, 药]
neighbour:
  things: [邻居, 物业]
  cues: [电话, 联系, 紧急]
visitor:
  names: [保洁, 钟点工, 阿姨, 保姆, 护工, 家政]
  unless: [机器人]
weekdays: [[周一, 星期一, 礼拜一], [周二, 星期二, 礼拜二], [周三, 星期三, 礼拜三], [周四, 星期四, 礼拜四], [周五, 星期五, 礼拜五],
  [周六, 星期六, 礼拜六, 周末], [周日, 星期日, 星期天, 礼拜天, 周末]]
