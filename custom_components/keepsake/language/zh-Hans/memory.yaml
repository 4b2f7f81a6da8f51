sentences:
  recall_self:
    - "[关于我]你[都|还](记得|知道)[关于]我[的](什么|哪些事|哪些)[事|呢]"
    - "关于我你[都|还](记得|知道)[些]什么"
  recall:
    - "关于{text}你[都|还]记得[些]什么[呢|吗]"
    - "你[都|还]记得[关于]{text}的(什么|哪些)[事|事情|信息][呢|吗]"
    - "你[都|还]记得(什么|哪些)关于{text}的[事|事情|信息][呢|吗]"
    - "你[还]记得关于{text}[的事|的事情]吗"
  private:
    - "[<please>](私下|悄悄|单独|只为我|只给我)[地][帮我](记住|记下|记一下){text}"
    - "[<please>](记住|记下|记一下){text}([请][帮我|替我]保密|(别|不要)告诉(别人|其他人|任何人)|这是(私事|秘密))[<thanks>]"
  remember:
    - "[其实|不对|更正][<please>](记住|记下来|记下|记一下){text}"
  forget:
    - "[<please>](忘记|忘掉|忘了)[关于]{text}[的事|的事情|这件事][<thanks>]"
    - "[<please>]把[关于]{text}[的事|的事情|这件事](忘记|忘掉|忘了)[<thanks>]"
    - "[<please>]删除关于{text}的记忆"
patterns:
  request: '好吗'
  not_a_fact: |
    ^(要|去|别|不要|提醒|了(吗|没))|提醒我|(吗|没有|了没)$
    |^(今天|明天|今晚|明早|早上|上午|下午|晚上)*[0-9零一二两三四五六七八九十]+点[半钟]?(要|去|给|叫|打|关|开)
  long_enough: '.{4}'
  pointing: '记住(那|这)(个|首|次|部|天)'
  verb: '是|在|有|喜欢|要|叫|会|放'
  preference: '喜欢|讨厌|偏好|最爱|爱吃|爱喝'
  correction: '其实|更正|不对|现在|改成|改为|换到|不再'
  lead_in: '^(其实|了)[，,]?'
  not_a_topic: '^(它|他|她|我|这个|那个|这件事|这事|刚才.{0,4}|一切|所有|吧|了|算了)[吧了]?$|^(它|这个|那个)吧?[，,]|^(关|开|带|买|拿|吃)(?!于)|了$'
created:
  household: "记住了：{text}。全家人都可以问我。"
  private: "记住了：{text}。这是私密的，只有你能看到。"
reinforced:
  household: "我已经知道{text}，全家人都可以问我。"
  private: "我已经知道{text}。这是私密的，只有你能看到。"
replaced:
  household: "已把{old}改为{text}。全家人都可以问我。"
  private: "已把{old}改为{text}。这是私密的，只有你能看到。"
replace_question: "要用它替换{old}吗？"
replaced_after_all: "好了，已替换旧的那条。"
kept_both: "好的，两条都保留。"
private_unknown: "我不知道现在是谁在说话，没法替你保密，所以没有保存。请用你自己的手机或私聊告诉我。"
private_in_group: "其他人也能看到这个聊天，所以我没有保存。请私聊告诉我。"
recalled: "我记得{memories}。"
said_by: "{text}（{name}说的）"
nothing: "我不记得关于{topic}的事。"
nothing_on_you: "我还不记得关于你的事。"
unknown_speaker: "我不知道现在是谁在说话。"
forget_question: "我记着{text}。要彻底忘掉它吗？"
forgotten: "已经忘掉了。"
