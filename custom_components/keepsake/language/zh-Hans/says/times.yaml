say:
  weekdays: [周一, 周二, 周三, 周四, 周五, 周六, 周日]
  on_weekdays: [周一, 周二, 周三, 周四, 周五, 周六, 周日]
  rule_weekdays: [周一, 周二, 周三, 周四, 周五, 周六, 周日]
  months: [1月, 2月, 3月, 4月, 5月, 6月, 7月, 8月, 9月, 10月, 11月, 12月]
  halves: [[6, 凌晨], [12, 上午], [13, 中午], [18, 下午], [24, 晚上]]
  clock: {one: "{half}{hour12}点{minute}分", other: "{half}{hour12}点{minute}分"}
  full_hour: {one: "{half}{hour12}点", other: "{half}{hour12}点"}
  yesterday: 昨天
  today: 今天
  tomorrow: 明天
  day: "{date}{weekday}"
  date: "{month}{day}日"
  date_with_year: "{year}年{month}{day}日"
  moment: "{day}{clock}"
  or: "，还是"
  every:
    minutes: {one: 每分钟, other: "每{count}分钟"}
    hours: {one: 每小时, other: "每{count}小时"}
    days: {one: 每天, other: "每{count}天"}
    weeks: {one: 每周, other: "每{count}周"}
    months: {one: 每月, other: "每{count}个月"}
    years: {one: 每年, other: "每{count}年"}
  workdays: 周一到周五
  weekends: 周六和周日
  nth: {1: 第一个, 2: 第二个, 3: 第三个, 4: 第四个, 5: 第五个, -1: 最后一个}
  nth_day: "{nth}{day}"
  month_day: "{day}日"
  last_day: 最后一天
  rule_days: "{rule}的{days}"
  rule_months: "{rule}（{months}）"
  starting: "{rule}，从{start}开始"
  until: "{rule}，到{end}为止"
  count: {one: "{rule}，共1次", other: "{rule}，共{count}次"}
ask:
  missing: "什么时候？"
  unclear: "我不确定是什么时间。你是说哪天几点？"
  ambiguous: "你是说{options}？"
  no_day: "哪一天？"
  no_clock: "几点？"
  passed: "{time}已经过了。你是说什么时候？"
