help: "像平时说话那样给我发消息就行。试试“记住备用钥匙在工具房里”。"
commands:
  briefing: 今天到目前为止的情况
  status: 家里和我的状态
  memories: 最近的记忆；后面加上话题可查找
  goals: 未完成的目标
  help: 本列表
known: "我知道你是{name}。你在这里说的话只有你能看到。"
unknown: "我还不知道你是谁。你在这里说的话只有这个 Telegram 账号能看到，关联之后就归你所有。管理员可以在 Home Assistant 的“设置 → 修复”中为你关联。"
in_group: "这是群聊，所以我只使用全家都能知道的内容。"
problem: "家里有情况需要留意。详情见 /briefing。"
no_problem: "据我所知，家里一切正常。"
agent: "回答来自{agent}。"
agent_away: "{agent}目前不可用，但我仍然可以记住、回想和忘记。"
memories: "{count} 条记忆"
goals: "{count} 个未完成的目标"
paused: "我已暂停，不会主动做任何事。"
repairs: "“设置 → 修复”中有 {count} 项待处理。"
latest: "最近的记忆："
found: "我记得："
no_memories: "我还没有记住任何事。"
no_goals: "没有未完成的目标。"
due: "{date} 到期"
private: 私密
inferred: 我的推测
too_many: "我还在处理你之前的消息，所以跳过了这一条。请稍后再发一次。"
failed: "出了点问题，我没能回答。请再试一次。"
interrupted: "我还没来得及回答你的上一条消息，Home Assistant 就停止了。如果你让我做什么事，请看看是否已完成；没有的话请再发一次。"
unknown_command: "我不认识这个命令。/help 会列出我的命令。"
unreadable: "我只能读文字和图片说明，以及听语音消息。"
voice:
  no_engine: "我还不能听语音消息。管理员可以在“设置 → 语音助手”中选择语音转文字服务。"
  too_long: "这条语音太长了，请控制在 {minutes} 分钟以内。"
  unclear: "我没听清这条语音。请再试一次，或者发文字。"
late:
  question: "你在 {when} 发了这条消息，我现在才收到：“{text}”\n\n还需要吗？"
  go: "是，继续"
  drop: "不用了"
  going_ahead: "这就处理。"
  dropped: "好的，不处理了。"
  expired: "这条已不再等待确认。如果还需要，请再发一次。"
  not_yours: "只有发送者本人才能回答。"
