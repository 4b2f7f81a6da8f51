cues: [什, 啥, 几, 幾, 多, 何, 怎, 哪, 谁, 誰, 最, 平均, 发生, 發生]
variants: [麼么, 麽么, 為为, 幾几, 關关, 燈灯, 門门, 機机, 長长, 運运, 電电, 溫温, 濕湿, 氣气, 發发, 誰谁, 鎖锁, 裡里, 廳厅, 臥卧, 調调, 動动, 過过, 來来, 媽妈, 廚厨, 啟启, 閉闭, 結结, 們们, 問问, 請请]

rules:
  opening: "[嗯|那|那个|你好|嘿][请问|[请|麻烦][你](告诉我|[帮我](查|看)[一下|查|看])|你知道|我想知道]"
  closing: "[的|了|过][呢|啊|呀|吗|来着|吧]"
  it: "{name:subject}"
  who: "(<it>|我{self=1})"
  last: "(上[一]次|最后[一次]|最近[一次]|上回|刚才|刚刚)"
  when: "(什么时候|啥时候|几点[钟]|何时|什么时间|哪[一]天|多久[以|之]前)"
  why: "(为什么|为啥|为何|怎么[会])"
  total: "[一共|总共|共]"
  does:
    - "(打开|开启|开[着|机]|亮[着|起来|起]){verb=on}|(关闭|关[上|掉|着|机]|熄灭|灭){verb=off}"
    - "(运行|运转|工作|启动|使用|用|洗|清扫|打扫|制热|加热|制冷|播放){verb=run}|(结束|完成|停止|停|洗完|洗好){verb=finish}"
    - "(解锁|开锁){verb=unlock}|(上锁|锁[上|着]){verb=lock}|布防{verb=arm}|撤防{verb=disarm}"
    - "(触发|响|报警|检测到[人|移动]){verb=detect}"
    - "(回[到]家|到家|回来|在家|回|到){verb=arrive}|(出门|出|离家|离开[家]|出去|走|不在家|在外面){verb=leave}"
  did: "[被][自己|自动|突然]<does>[了|过|的]"
  long: "(多久|多长时间|多少时间|(几|多少)[个](小时|钟头|分钟))"
  measure: "((温度|气温|室温){measure=temperature}|湿度{measure=humidity}|功率{measure=power})"
  value: "[是|有|为|到|达到][了|过](多少|几)[度{measure=temperature}]"
  resource: "([度](电[量]|能源){measure=energy}|[吨|升]水{measure=water}|[方](燃气|天然气|气){measure=gas})"
  home: "(家里|家中|屋里){home=1}"
  hours: "(分钟{hours=0.0166667}|[个](小时|钟头){hours=1}|天{hours=24}|[个](周|星期|礼拜){hours=168}|个月{hours=720})"

recent: ["[在](过去|最近|近|这)[的]({1..999:amount}|两{amount=2}|几{amount=3})<hours>[里|内|以来|来]"]
since: ["自从|从|以来|到现在|至今"]
period_padding: ["到目前为止"]
while_out:
  - "[在]我[们](不在[家]|出门[在外]|外出|出去|离开[家]|离家|上班)[了][的](时候|时|期间|这段时间|那段时间|[之|以]后)"

questions:
  since:
    - "<who>已经<did><long>"
    - "<who><did><long>了"
  when:
    - "(<last><who>|<who>[的]<last>)([是][在]<when><did>|<did>[时间][是][在]<when>)"
    - "<who>[是][在]<when>[被]<does>(了|过|的[家|门]|{present=1})"
    - "<who><did>[时间]是[在]<when>{present=1}"
    - "[我](<last>[是]<when><did>|[是]<when><does>(了|过|的))<it>"
    - "[我]<last><did><it>[是][在]<when>"
    - "<it>[<last>]有(人|动静)[是]<when>{verb=detect}"
  why:
    - "[<last>]<it>[<last>][是]<why>[会]<did>"
    - "<why>[<last>]<it>[<last>][会]<did>"
    - "[<last>][是](谁|什么|哪个自动化)(<did><it>|(把|让)<it>[给]<did>)"
    - "<it>[是][被]谁<did>"
  count:
    - "<who><total><did>(几|多少)(次|回|遍)"
    - "[我[们]]<total><did>(几|多少)(次|回|遍)<it>"
  often:
    - "<who>多久<did>一次"
  duration:
    - "<who><total><did>[有]<long>"
    - "<who>[的]<did>(时间|时长)[是|有](多少|多长|<long>)"
    - "[我[们]]<total><did><long>[的]<it>"
  lowest:
    - "[<it>](最低[的][<measure>]|<measure>[的]最低[值])[<value>]"
    - "<it>最冷[的时候]<value>{measure=temperature}"
  highest:
    - "[<it>](最高[的][<measure>]|<measure>[的]最高[值])[<value>]"
    - "<it>最热[的时候]<value>{measure=temperature}"
  range:
    - "[<it>](最低[<measure>][和|与]最高|最高[<measure>][和|与]最低)[<measure>][分别][<value>]"
  mean:
    - "[<it>](平均[<measure>]|<measure>[的]平均[值])[<value>]"
  used:
    - "[我[们]|家里|<it>]<total>(用|耗|消耗|使用|费)[了|掉了](多少|几)<resource>"
    - "[我[们]|家里|<it>][的](用电|耗电)[量][是|有]多少[度]{measure=energy}"
  happened:
    - "[<home>|<it>][都][有没有|有]发生[了|过](什么|啥|哪些)[事[情|儿]]"
    - "[<home>|<it>]有(什么|啥)(事[情]发生|情况|动静)"
    - "我错过了什么"

name_fillers: [的, 里面, 里, 我们, 我家, 我]
plural_ending: ""
kinds:
  light: [灯, 灯光, 电灯]
  heating: [暖气, 供暖, 地暖, 取暖器, 采暖]
  cooling: [冷气]
  thermostat: [空调, 温控器, 恒温器]
  fan: [风扇, 电扇]
  door: [门]
  window: [窗, 窗户]
  garage: [车库, 车库门]
  blind: [窗帘, 百叶窗]
  lock: [锁, 门锁]
  vacuum: [扫地机, 扫地机器人]
  lawn_mower: [割草机]
  tv: [电视, 电视机]
  motion: [人体传感器, 移动传感器]
  doorbell: [门铃]
  smoke: [烟雾报警器, 烟感]
  alarm_control_panel: [警报, 报警器, 安防]
  temperature: [温度]
  humidity: [湿度]
device_parts: [状态, 运行状态, 工作状态, 运行, 运行中, 功率, 当前功率, 电量, 用电量, 耗电量, 能耗, 电能, 电表, 插座, 开关, 传感器, power, energy, status, state, running]
resting_words: [关, 关闭, 关机, 已关闭, 待机, 待机中, 空闲, 就绪, 停止, 已停止, 完成, 已完成, 结束, 已结束, 预约, 预约中, 未运行]
paused_words: [暂停, 已暂停, 暂停中, 故障]
