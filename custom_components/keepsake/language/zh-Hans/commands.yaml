# 学会的指令。各部分的说明见 en/commands.yaml。

courtesy:
  before: 你好|嘿|喂|小助手|keepsake
  request: 请|请你|请您|麻烦|麻烦你|麻烦您|劳驾|拜托|帮我|帮忙|给我|替我|能不能|能否|可不可以|可以|你能|你可以|能帮我|你能不能
  anywhere: 一下
  after: 谢谢|谢谢你|谢谢您|多谢|谢啦|谢了|吧|呗|啊|呀|哦
  tag: 好吗|好么|好不好|行吗|行不行|可以吗|拜托了|麻烦了|麻烦你了
  particle: 吗|么|嘛

script: '^[^\u3040-\u30ff\u3400-\u9fff]*[\u3400-\u9fff][^\u3040-\u30ff]*$'

negations: 不|别|没|要|用|对

small_words: 的|了|把|个|一|是|到

teaching:
  opening: '(?:请|记住|以后|今后|从现在起|[，, ])*(?:(?:当|每当|如果|只要)我们?一?说|(?<=[后起，,])我们?一?说|我们?一说|我说(?=.{1,12}(?:的时候|时[，,]|就)))'
  closing: '(?:的时候|的话|时)?[，, ]*你?就?请?(?:帮我)?$'
  link: '^(?:的时候|的话|时)?[，, ]*你?就?请?'
  joint: '[，,；;、]\s*(?:然后|并且|并|再)?|然后|并且|并'

lists:
  device: >-
    灯|亮度|色温|颜色|风扇|吊扇|风速|空调|暖气|地暖|温度|湿度|加湿|除湿|净化器|热水器|窗|帘|门|锁|阀|开关|插座|电源|电视|tv|
    音响|音箱|收音机|音量|声音|音乐|歌|媒体|播放|计时|定时|闹钟|扫地|吸尘|机器人|割草|咖啡|水壶|烤箱|洗衣机|洗碗机|场景|脚本|模式|清单|列表
  room: 客厅|卧室|厨房|书房|卫生间|浴室|阳台|走廊|餐厅|房间|全屋|家里|[一二三四]楼|这里|草坪
  order: >-
    打开|开启|关闭|关掉|关上|拉开|拉上|启动|停止|暂停|取消|恢复|设置|设为|设成|设定|调到|调成|调为|调至|调[高低大小亮暗节整]|切换|切到|
    播放|静音|解锁|上锁|锁上|打扫|清扫|清洁|广播|激活|启用|禁用|熄灭|点亮|运行|执行|清除|触发
  verb: >-
    <order>|开|关|停|调|设|放|换|改|变|继续|开始|提高|降低|升|降|增|减|加|延长|缩短|删|移除|完成|返回|回充|回到|锁|煮|做|扫|拖|跳过|进入|退出|清空|已买|[大小亮暗高低]一?[点些]
  someone: 我|你|他|她|咱

cues:
  question:
    - '(?:吗|呢|么|了没|没有)$|^问'
    - '是不是|有没有|是否|什么|多少|多久|多长|还剩|剩余|几[点度号个盏扇]|哪|谁|怎么|怎样|如何|为何|为啥|多[热冷高亮]|[开关锁]没[开关锁]|要不要|该不该|状态|情况|(?:开着|关着|锁着)的?(?:么|不|没)?$|^(?:看看|查|告诉我)'
  imperative:
    - '^把(?!.*了$)'
  verb_first:
    - '^(?:把|将|<order>|[开关].{0,4}<device>)'
  lesson:
    - '^(?:记住|以后|今后|当|每当|如果|只要)*我们?一?说.+(?:<order>|[开关].{0,6}<device>)'
  task:
    - '^(?:写|起草|总结|翻译|分析|比较|对比|研究|排查|诊断|计算|规划|制定|设计|整理|安排|策划)'
    - '^(?:创建|新建|建|做|加|添加|修改|删除|设置).*(?:自动化|计划|方案|报告|行程|预算)'
    - '^(?:每当|每次|每天).*(?:就|自动|提醒我|通知我)'
  story:
    - '小时候|以前|从前|曾经|那时|当年|昨[天晚]|前天|上周|上个月|去年|上次|记得|想起|年前|刚才|刚刚'
    - '<someone>们?(?:总是|总|经常|常常|从来|通常|一般|很?喜欢|讨厌|觉得|认为|希望|已经)|[他她妈爸]说|^(?:假如|想象)'
  sociable:
    - '你觉得|你喜欢|你认为|你好吗|你怎么样|你知道吗|怎么办|我该|我应该|笑话|故事'
  long:
    - '^.{45}'
  command:
    - '^(?:再|先|快|马上|现在|立刻)?<order>(?!心|了)'
    - '^(?!.*<someone>(?!的))(?:把|将|让|叫|给|用)(?=.*(?:<device>|<room>)).*<verb>'
    - '^(?:把|将)(?!.*<someone>(?!的)).{1,14}<order>'
    - '^(?:再|先|快)?<verb>(?!.*<someone>(?!的)).{0,12}<device>'
    - '^(?:通知|告诉)(?:大家|所有人)'
  hint:
    - '^(?!.*(?:<someone>(?!的)|很|真|是|坏|着))(?=.*(?:<device>|<room>))(?=.*(?:<verb>|\d|[红绿蓝黄白紫橙粉]色|最[大小亮暗高低])).{2,26}$'
    - '^(?!.*<someone>).{0,8}(?:[上下]一[首曲集个台]|<order>|继续)$'
    - '^(?:这里|屋里|房间)?(?:太|有点)(?:暗|亮|吵|黑)了?$|^再?(?:[大小]声|[亮暗])一?[点些]$|^安静'
    - '^(?:我想?要|我想喝|来)一?[杯点].{0,3}(?:咖啡|拿铁|音乐)'
  talk:
    - '^(?=.*<someone>).{7}'
    - '^.{16}'
    - '^我(?:好|很|有点)(?:难过|开心|孤单|无聊|担心|伤心|烦)'
  follow_up:
    - '^(?:还有|然后|那|也|再|不是|不对|不,|是的|对|好的?$|行$|嗯|换成|改成|撤销)'
    - '它|另一|另外|那个|这个|那些|这些|其他|其余|剩下|同样|一样|也|回去$|回来$'
  conditional:
    - '如果|要是|假如|除非|的时候|直到|[秒钟时]之?[后前]|明天|待会|等会|稍后|平时|老样子|最喜欢|习惯|随机|随便|根据|[开亮关]着的|\d点|\d:\d'
  pleasantry:
    - '^(?:谢谢你?|多谢|你好|喂|好的?|好吧)$'
  negated:
    - '不要|别|不用|不必|不许'
  relative:
    - '一点|一些|点儿?$|些$|更|再|太|稍|调[高低大小亮暗]|提高|降低|升|降|增|减|加[大亮\d]|\+|冷|热'
  absolute:
    - '(?:到|为|成|至)(?:-?\d|百分之|最|[零一二两三四五六七八九十])'
  contrast:
    - '[开关停高低大小亮暗上下早晚走红绿蓝黄白紫]|取消|恢复|结束|所有|[零二两三四五六七八九十半]+|-?[\d.]+'
  here:
    - '这里|这儿|这边|这个房间|这间|这屋|本房间'
  personal:
    - '我(?!们)的|我(?:房间|屋|卧室|书房|床)'
  sensitive:
    - '锁|布防|撤防|警报|安防|车库门|阀'
  amends:
    - '我是说|我说的是|另一|撤销|[改调]回|<device>|<room>'
  bare_no:
    - '^(?:不[用要]?了?,?)+$'
  wrong:
    - '^(?:不,?)?(?:不对|错了|不是)|^不$|[搞弄做开关]错|不是(?:这个|那个|这样|我要的|我想要的)|我没[让说叫]|我是说|我说的是|^撤销|^[改调]回'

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
