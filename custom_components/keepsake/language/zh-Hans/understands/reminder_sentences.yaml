keywords: [提醒, 忘, 告诉, 通知, 叫我, 喊我, 说, 留言, 留个, 转告, 消息, 推迟, 延后, 完成, 做完, 做好, 搞定, 取消, 改, 算了]
possessive: ""

rules:
  polite: "(请[你|您]|麻烦[你|您]|[你|您](能不能|能否|可不可以|可以|能)|帮我|帮忙|嘿|嗯|那个|拜托)"
  whom: "(我|(他|她){pronoun=1}|(我们|大家|全家[人]|所有人){everyone=1}|[我[的]]{name:person})"
  other: "((他|她){pronoun=1}|(大家|全家[人]|所有人){everyone=1}|[我[的]]{name:person})"
  make: "(设置|设定|设|创建|新建|添加|增加|加|建|定|订|安排|来)"
  a: "[一](个|条)[新的]"
  when: "((当|等[到]|在|如果|要是){opener=1})"
  then: "(的时候|时|[了][以|之]后|了)"
  subject: "(我{speaker=1}|我们|他|她|他们|{name:who})"
  state:
    - "[洗|烘|煮|做|扫|运行|工作](完[成]|好|结束|停[止]){state=finished}|(充满[电]|充好电|充完电){state=charged}"
    - "(开启|开机|亮){state=on}|(关机|关掉|熄灭|灭){state=off}|[被](打开|开){state=open}|[被](关上|关闭|关){state=closed}"
    - "(上锁|锁上|锁好){state=locked}|(解锁|开锁){state=unlocked}|(启动|开始[工作|运行]){state=started}"
  mine: "[我[的]]"
  noun: "提醒[事项]"
  some: "<mine>[(所有|全部)[的]{all=1}|(最后|上|最近|刚才|刚刚|这|那)[的][一|那][条|个]{latest=1}]<mine>[{words:which}]<noun>"
  remove: "(取消|删除|删掉|删|清除|清空|移除|去掉|关掉|关闭)[掉]"
  change: "(改|调|挪|换|推迟|延后|推|提前|调整|修改)(到|成|为|至)"

phrases:
  cues:
    - "提醒[一下]<whom>[一下]"
    - "[给我|为我|我(要|想|想要|需要)]<make>[<a>]提醒[<whom>]{sure=1}"
    - "(给我|我(要|想要|需要))<a>提醒"
    - "(别|不要)让我忘[了|记]"
    - "(叫|喊)我[一下|一声]{kind=timed}"
    - "((告诉|通知)我[一下|一声]|(跟|和)我说[一下|一声]){kind=tell}"
    - "((告诉|转告|通知)[一下]<other>[一声]|(跟|和|对)<other>说[一下|一声]|给<other>留[个|一个|条](言|话)|给<other>留言|留言给<other>){kind=message}"
    - "[给我|为我|我(要|想|想要|需要)]<make>[<a>]{words:inner}[的]提醒{last=1}"
  asides: ["<polite>"]
  closings: ["(吧|谢谢|好吗|好不好|可以吗|行吗|哦|啊|呀)"]
  lead_ins:
    - "(<polite>|记得|别忘了|不要忘[了|记]|一定|务必|要|你|就|再|在|都|到时[候]|的时候|我(想|希望|需要)[让|要]你)"
    - "(<make>|我(要|需要))[<a>]闹钟"
  connectors: ["((要|记得|该|别忘了){connector=to}|关于{connector=about}|说{connector=that})"]
  questions: []
  not_texts: ["(吗|了吗|了没|音量|铃声|声音)"]
  question_words: ["(在哪[里|儿]|是(什么|啥|谁|多少|几|哪)|(有|叫)(什么|啥|哪些)|什么时候|几点|怎么|了吗|了没)"]
  conditions: ["(如果|要是|的时候|的话)"]
  standing_orders: ["(每次|每当)"]
  belonging: []
  belonging_after: ["(的|要用的|用的)"]
  not_messages: ["([一]个(笑话|故事|谜语)|现在几点)"]
  pronouns: ["(这件事|这事|一下)"]
  not_statements: ["(不用|不要|别|没|为什么|怎么|谁|计时|定时器|谢谢|取消|删除|这)"]
  triggers:
    - "[<when>][<subject>][一][下班|放学](回到家|到家|回家|回来|进门)[里](<then>|{open_ended=1})"
    - "[<when>][<subject>][一](到[了|达]|回到|抵达){name:place}(<then>{opener=1}|{open_ended=1})"
    - "[<when>][<subject>][一](出门|离开家|离家|下班{place=公司}|离开{name:place}{opener=1}){leaving=1}(<then>|{open_ended=1})"
    - "[<when>]{name:device}[一]<state>(<then>|{open_ended=1})"
  after_trigger: ["(就|记得|请)"]
  openers: ["<when>"]
  closers: ["(的时候|时|[以|之]后)"]
  managing:
    - "[我](有|有没有)[人][给我|我][的][新[的]|什么](留言|消息)[给我][吗]{do=messages}"
    - "(播放|读|念|查看|听)[一下]<mine>留言{do=messages}"
    - "[给我|我(想|要)](显示|列出|查看|查询|查|看看|看|读|念|告诉我|打开|展示)[一下]<some>[列表]{do=list}"
    - "<some>[都](是什么|有什么|有哪些|是哪些|是什么时候|是几点|列表){do=list}"
    - "[我][{words:which}][都|还](有|有没有|设置了|设了|定了)[设置|设][什么|哪些|多少[个|条]|几(个|条)|任何][{words:which}]<noun>(吗|呢){do=list}"
    - "[我][{words:which}][都|还]((有|设置了|设了|定了)(什么|哪些|多少[个|条]|几(个|条))|有没有[设置|设])[{words:which}]<noun>{do=list}"
    - "(<mine>{words:which}在<mine><noun>(中|里)吗|我的<noun>){do=list}"
    - "(<remove><some>|[把|将]<some>[都{all=1}|全部{all=1}]<remove>[了]){do=cancel}"
    - "(不用|不要|别|不必)[再]提醒我{words:which}[了]{do=cancel}"
    - "([算了|还是]取消[它|这个|那个][吧]|[那|还是]算了[吧]|[算了]不用提醒了){implied=1}{do=cancel}"
    - "([把|将]<some>(标记|标|设)(为|成)[已]完成|完成<some>|<some>[已经|已](完成|做完)[了]){do=done}"
    - "[我][已经|已](完成|做完|做好|搞定)[了]{implied=1}{do=done}"
    - "(推迟|延后)(<noun>{latest=1}|{implied=1})[[到]{words:to}]{do=snooze}"
    - "((稍后|等会[儿]|待会[儿]|晚点|[过]一会[儿])[再]|{words:to}再)提醒[我][一次|一下]{implied=1}{do=snooze}"
    - "([把|将]<some>[的时间]|{implied=1})<change>{words:to}{do=move}"
    - "[把|将]<some>(推迟|延后|推后|提前{sign=-1}){words:by}{do=move}"
    - "(修改|更改)<some>{do=move}"
  choice_edges: ["(的|关于|我|在|所有|全部)"]
  not_choices: ["(然后|并且|提醒我|设置一个)"]
  before_name: ["(<polite>|我是|就是|是|给|提醒)"]
  places_in_list: ["(第{1..9:place}|最后[一]{place=-1})[个|条]"]
  chores: ["[我|我们][(刚[刚|才]|已经){recent=1}]{words:what}"]
  chore_lead_ins: ["(<polite>|记住|记一下)"]
  chore_fillers: ["(<polite>|吧|谢谢|以后|之后|[再]提醒我[们][一次|一下]|[要][做|换]一次|重复)"]
  not_chores: ["(没|不|要去|我要|想|打算|准备|应该|如果|吗|提醒)"]
  timed_statements: ["(是|有|会|要|我|开始|结束|开门|关门|到|改|停)"]
  send_now: ["(不|不是|不用等|不等|[不|不是|不用](现在|马上|立刻)[就][发|发送|说|告诉(他|她)])[吧]"]
  send_later: ["(是[的]|对[的]|好[的]|要|嗯|可以|等|到时候[再][发|说])[吧]"]
  never_mind: ["[那|那就](算了|不用了|不用|不要了|取消|没事了|没什么)[吧]"]
