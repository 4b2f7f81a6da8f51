numbers:
  language: zh
  cardinal: [spellout-cardinal, spellout-cardinal-alternate2]
  ordinal: [spellout-ordinal]
  # unicode-rbnf drops the zero from a year read digit by digit, so <year> spells those.
  year: [spellout-cardinal]
variants: [〇零, 後后, 點点, 週周, 時时, 鐘钟, 個个, 號号, 禮礼, 兩两, 這这, 間间, 幫帮, 設设, 訴诉, 記记, 給给, 開开, 離离]
date_orders: [month_first]

rules:
  at: "[在|于|到][大约|大概|约]"
  sharp: "[整|左右|前后][的时候]"
  minute: "(半{minute=30}|一刻{minute=15}|三刻{minute=45}|[过][零]{0..59:minute}分[钟][{0..59:second}秒]|{10..59:minute}|零{1..9:minute}|{padded:minute})"
  part: "((早上|早晨|上午|清晨|一早|一大早|清早){part=morning}|(中午|正午|午饭时间){part=midday}|(下午|午后){part=afternoon}|(傍晚|黄昏){part=evening}|(晚上|夜里|夜间|晚间|夜晚|深夜|半夜){part=night}|凌晨{part=dawn})"
  week: "(周|星期|礼拜)"
  name: "((一|1){weekday=0}|(二|2){weekday=1}|(三|3){weekday=2}|(四|4){weekday=3}|(五|5){weekday=4}|(六|6){weekday=5}|(日|天){weekday=6})"
  listed: "([和|与|及|跟][每]<week><name>|[和](二{weekday=1}|三{weekday=2}|四{weekday=3}|五{weekday=4}|六{weekday=5}|日{weekday=6}))"
  more_days: "[<listed>][<listed>][<listed>][<listed>][<listed>]"
  workdays: "{weekday=0}{weekday=1}{weekday=2}{weekday=3}{weekday=4}"
  days_off: "(<week><name><more_days>|周末{weekday=5}{weekday=6})"
  which_week: "((这|本)[个|一]{weeks=0}|下[个|一|一个]{weeks=1}|下下[个]{weeks=2}|上[个|一]{weeks=-1}|上上[个]{weeks=-2})"
  day: "{1..31:day}(号|日)"
  year: "({1900..2199:year}|二零(二{decade=20}|三{decade=30}|四{decade=40}){0..9:year})年"
  slash: "(/|-|.)"
  nth: "(第{1..5:nth}个|最后一个{nth=-1})"
  holiday: "(元旦{month=1}{day=1}|情人节{month=2}{day=14}|劳动节{month=5}{day=1}|儿童节{month=6}{day=1}|国庆节{month=10}{day=1}|平安夜{month=12}{day=24}|圣诞节{month=12}{day=25})"
  unit:
    - "秒[钟]{unit=seconds}|分[钟]{unit=minutes}|刻钟{times=15}{unit=minutes}|[个](小时|钟头){unit=hours}"
    - "(天|日){unit=days}|[个]<week>{unit=weeks}|个月{unit=months}|年{unit=years}"
  one_length:
    - "({0..9999:amount}|{decimal:amount}|半{amount=0.5})<unit>[半{more=0.5}]"
    - "{1..99:amount}个半{amount=0.5}((小时|钟头){unit=hours}|月{unit=months})"
  length: "<one_length>[[零|又]<one_length>][[零|又]<one_length>]"
  number: "({0..9999:n}|百|千)"

pieces:
  - "<at>{padded:hour}:{digits2:minute}[:{digits2:second}][<half_day>]{clock=literal}<sharp>"
  - "<at>{0..99:hour}:{digits2:minute}[:{digits2:second}][分|<half_day>]{clock=written}<sharp>"
  - "<at>({2..99:hour}|(零|0){hour=0}|1{hour=1})(点[钟]|时)[<minute>]<sharp>"
  - "<at>一{hour=1}(点钟|点<minute>|点{needs=start}|时{needs=previous})<sharp>"
  - "<at>(差({1..29:to}分[钟]|一刻{to=15}){1..24:hour}点|{1..24:hour}点差({1..29:to}分[钟]|一刻{to=15}))"
  - "{1..12:hour}{needs=previous}{needs=end}"
  - "{1..24:hour}<alone>"
  - "<at>午夜[(十二|12)点]{hour=24}"
  - "<at><part>[的时候]"
  - "<at>(这个|今天的)<part>{days=0}"
  - "<at>(今{days=0}|明{days=1}|昨{days=-1})(天|日|儿[个]|(早|晨)[上]{part=morning}|(晚[上]|夜){part=night})"
  - "<at>(后天{days=2}|大后天{days=3}|前天{days=-2}|大前天{days=-3})"
  - "<at>[<which_week>[<week>的]]<week><name>"
  - "<at><week><name>(和|与)<week><name>"
  - "<at><which_week><week>"
  - "<at>[<which_week>]周末{weekend=1}"
  - "<at>((这个|本|这)月{months=0}|下[个]月{months=1}|下下[个]月{months=2}|上[个]月{months=-1})[(底|末){day=-1}|初{day=1}]"
  - "<at>(今年{years=0}|明年{years=1}|后年{years=2}|去年{years=-1})"
  - "<at>[<year>]{1..12:month}月[份][<day>|{1..31:day}{needs=end}|(底|末){day=-1}]"
  - "<at><day>"
  - "(这个时候|这时候|这个时间|同一时间){clock=now}{needs=previous}"
  - "<at>[今]年(底|末){month=12}{day=31}"
  - "<at>月(初{day=1}|中{day=15})"
  - "<at>(月底|月末|[月][的]最后一天){day=-1}"
  - "<at>{digits4:year}<slash>{1..12:month}<slash>{1..31:day}"
  - "<at>{1..12:pair}/{1..31:pair}"
  - "<nth><week><name>"
  - "<at><holiday>[那天|当天]{needs=start}"
  - "<at>[再][过]<length>[以|之]后{role=offset}"
  - "([再]过|再等)<length>{role=offset}"
  - "<length>[以|之]前{role=offset}{sign=-1}"
  - "每[个]月[的](底|末){day=-1}{every=months}"
  - "(每隔一天|隔天|隔一天){every=days}{interval=2}"
  - "(每隔一|隔)[个]<week>[[的]<week><name>|<name>]{every=weeks}{interval=2}"
  - "每[隔|过](<length>|<unit>|[个]月{unit=months}|[个]季度{amount=3}{unit=months})[一次]{role=every}"
  - "(天天|每晚{part=night}|每早{part=morning}|每个<part>){every=days}"
  - "每[个|逢]<week><name><more_days>{every=weeks}"
  - "([每][个]工作日|[每]<week>一(到|至)[<week>]五)<workdays>{every=weeks}"
  - "每[个]周末{weekday=5}{weekday=6}{every=weeks}"
  - "(连续|持续)<length>{role=lasting}{needs=repeat}"
  - "从{starting=1}{needs=next}"
  - "(开始|起){starting=1}{needs=previous}{needs=repeat}"
  - "(直到|一直到|持续到|截止到|截至){ending=1}{needs=next}{needs=repeat}"
  - "(除[了]<days_off>[[以|之]外]|<days_off>除外){skipping=1}"
  - "(和|跟|还有|以及){also=1}{needs=previous}{needs=next}{needs=repeat}"
  - "((不对|哦不|说错了)[是|应该是]|我是说){correcting=1}{needs=previous}{needs=next}"
  - "<length>{role=offset}<alone>"
  - "({1..99:n}号(线|楼|门|房|床|电池|窗口|口|车|桌)|(早上|晚上|下午)好|下午茶|(早|晚|快|慢|多|少|大|小|高|低|亮|暗)一点|一点(点|儿)|一下|{1..99:n}(个|件|本|瓶|盒|斤|块|元|片|粒|张|份|杯|位)){ignore=1}"
joiners: ["(的|在)"]
followers: ["(提醒|叫|的|吧)", "前(门|院|厅|台|廊|窗|灯)"]
unread_before:
  - "(<number>[<slash>|:|或[者]|到|至]|除了|不是|或[者]|每[个|隔]|下个|上个|农历|阴历|正月|腊月)"
unread_after:
  - "[<slash>|:|或[者]|到|至]({2..9999:n}|几)"
  - "([以|之]前|(以|之)后|[以]内|除外|为止|结束[前]|或[者]|多|半|刻|分钟|小时)"
unread_anywhere:
  - "提前(<length>|几)"
  - "(前|后)<length>"
  - "(一会[儿]|待会[儿]|等会[儿]|过会[儿]|稍后|晚点|晚些|改天|几(分钟|天|个小时|小时)[以|之]后|过几|年底|年初|月初|月中|同一时间)"
  - "((饭|餐|睡|睡觉|下班|上班|放学|起床)[以|之](前|后)|日出|日落|天黑|天亮)"
  - "(农历|阴历|{0..99:n}:{digits2:n}|每[天|周]{2..9:n}次|(春节|除夕|中秋节|端午节|清明节|元宵节|生日)(那天|当天|的时候|前))"
morning_words: ["(起床|叫醒)"]
answer_fillers: ["(嗯|哦|啊|吧|呀|呢|好的|好|那就|就|那|是|不是|不对|不|改成|改到|我是说|谢谢|请|提醒我|可以|的)"]
choices:
  - "((第一个|前面那个|前者|早的){choice=0}|第二个{choice=1}|(后面那个|后者|最后一个|晚的){choice=-1})[吧]"
