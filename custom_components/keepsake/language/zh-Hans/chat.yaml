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
