patterns:
  relative: |
    大?后天|前天|明天|昨天|今天|今晚|明晚|昨晚|明早|今早
    |(下下|下|这|本|(?<![早晚马])上)个?((周|星期|礼拜)[一二三四五六日天]|周末|周|星期|月(?![0-9一二三四五六七八九十]))
    |[0-9一两二三四五六七八九十]+(天|周|个星期)[以之]?后
  named: '(?<![0-9年])[0-9一二三四五六七八九十]+月[0-9一二三四五六七八九十]+[日号]|(?<![日每])(周|星期|礼拜)[一二三四五六日天]'
  event: '要来|会来|要去|预约|约了|航班|聚会|面试|婚礼|演唱会|考试|手术'
  timed: '[0-9一两二三四五六七八九十]点|来|下午|晚上'
  routine: '^(?!.*(明天|今天|下周)).*(每|总是|一般|通常)'
  yearly: '生日|纪念日|出生'
  lasting: '起(?!飞|床)|开始|以后|每|现在|搬|到期|过期|过敏|确诊'
  past: '^(?!.*(明天|后天|下个?(周|星期)|约了)).*(昨|前天|上个?(周|星期|月)|了)'
  led: '(?!)'
say:
  day: "{year}年{month}{day}日{weekday}"
  bare: "{year}年{month}{day}日{weekday}"
  yearly: "{month}{day}日"
  weekend: "{year}年{month}{day}日那个周末"
  bare_weekend: "{year}年{month}{day}日那个周末"
  week: "{year}年{month}{day}日那一周"
  bare_week: "{year}年{month}{day}日那一周"
  month: "{year}年{month}"
  bare_month: "{year}年{month}"
parts:
  morning: "{day}早上"
  afternoon: "{day}下午"
  evening: "{day}晚上"
  night: "{day}晚上"
