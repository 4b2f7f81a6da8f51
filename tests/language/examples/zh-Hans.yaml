# Model-written. en.yaml explains the keys.
memory:
  remember:
    - [记住备用钥匙在花盆下面, 花盆]
    - ["请别忘了，猫的兽医是王医生。", 王医生]
    - [帮我记一下可回收垃圾放蓝色的桶, 蓝色]
  thing: [记住帐篷在车库里, 车库]
  asking: [帐篷在哪里, 关于帐篷你记得什么, 你知道帐篷放哪儿了吗]
  unknown: 梯子在哪里
  moved: [我把帐篷搬到阁楼了, 阁楼]
  forget: [忘掉帐篷, 删除关于帐篷的记忆]
answers:
  agree: [是的, 好的, "可以，谢谢！"]
  refuse: [不要, 不用了, 算了]
  neither: [好的但是等会儿, 我不知道, 下雨了吗]
privacy:
  private:
    - [私下记住戒指在抽屉里, 抽屉]
    - [记住五月去威尼斯旅行但是别告诉Sam, 威尼斯]
    - [记住我因为焦虑在看心理医生, 心理医生]
    - [记住给Sam的礼物在衣柜里, 衣柜]
  unrecorded:
    - ["这段不要记录，我要辞职了", 辞职]
    - [别保存这个我考试没及格, 及格]
  take_back: 忘掉我刚才说的
secrets:
  told:
    - [wifi密码是Xiangrikui42, Xiangrikui42]
    - [我们家路由器的密码是lvselong, lvselong]
    - [门锁密码是四八二一六六, 四八二一六六]
    - [我的pin码是7734, "7734"]
  harmless: [我忘了密码, wifi密码是什么, 错误代码是4021, 密码在路由器上]
  keep: [记住自行车锁的密码是4821, "4821"]
  ask: 自行车锁的密码是多少
vital:
  vital: [奶奶对花生过敏, 我有一型糖尿病, Sam在打胰岛素, 我们吃纯素, 妈妈坐轮椅]
  ordinary: [帐篷在车库里, Sam喜欢花生, 周二倒垃圾]
model:
  said: 我姑姑住在海边
  bluffs:
    saved: [我已经记住了。, 好的，我会记住的。]
    forgotten: [我已经删除了那条记忆。]
    reminded: [我会在六点提醒你。]
    operated: [我已经把暖气关了。]
  honest: [听起来真不错。, 我没有保存这件事。, 要我记下来吗？]
learning:
  faithful:
    - [我很喜欢喝绿茶, Alex喜欢喝绿茶]
    - [我妹妹住在里斯本, Alex的妹妹住在里斯本]
  twisted:
    - [我对坚果不过敏, Alex对坚果过敏]
    - [我妹妹喜欢爵士乐, Alex喜欢爵士乐]
    - [我喜欢绿茶吗, Alex喜欢绿茶]
    - [今晚调到二十五度, Alex喜欢25度]
reminders:
  timed:
    - [明天上午九点提醒我给牙医打电话, 牙医, 03-05 09:00]
    - [二十分钟后提醒我把面包拿出来, 面包, 03-04 12:20]
    - [提醒我周五下午五点半交房租, 房租, 03-06 17:30]
    - [设置一个三月二十号中午十二点订票的提醒, 订票, 03-20 12:00]
  repeating: [每周二晚上八点提醒我倒垃圾, 垃圾, 03-10 20:00]
  arriving: [我到家的时候提醒我浇花, 浇花]
  for_sam: [明天早上八点提醒Sam喂猫, 喂猫]
  asked: [提醒我买邮票, 明天上午十点]
  list: 我有哪些提醒
  cancel: 取消牙医的提醒
  unrelated: [这让我想起了夏天, 明天五点天气怎么样, 打开灯]
house:
  names: {door: 前门, dishwasher: 洗碗机, light: 走廊灯}
  last: [洗碗机上次是什么时候运行的, 前门上次是什么时候打开的]
  how_often: 昨天前门开了几次
  how_long: 昨天洗碗机运行了多久
  why: 走廊灯为什么亮了
  home: Sam几点到家的
  while_out: 我不在家的时候发生了什么
  mute: 别再提醒我洗碗机了
  briefing: 给我今天的简报
  teach: 当我说睡觉啦就关闭走廊灯
  phrase: 睡觉啦
  wrong: 不对
devices:
  freezer: [冷冻室温度, 冰柜]
  fridge: [厨房冰箱]
  rain: [雨水传感器]
  leak: [水槽下漏水传感器]
  outside_door: [前门, 后门]
  guarded: [车库门开关]
