files:
  well: "所有记忆文件都可以读写。"
  broken: "{problems}"
  remedy: "“设置 → 修复”会列出每个文件和行号，并说明如何处理。"
disk:
  well: "剩余空间 {free} MB。"
  low: "剩余空间只有 {free} MB。"
  remedy: "请在“设置 → 系统 → 存储”中释放空间。"
assist:
  well: "已有语音助手在与 Keepsake 对话。"
  unused: "没有语音助手在与 Keepsake 对话。"
  remedy: "请在“设置 → 语音助手”中把对话代理设为 Keepsake。"
agent:
  well: "{name} 可用。"
  away: "{name} 不存在或不可用。"
  remedy: "请检查该代理所属的集成，或重新配置 Keepsake 选择其他代理。"
model:
  well: "今天的后台调用次数：{count}。"
  none: "没有模型承担后台工作，简报将使用模板。"
  failing: "模型上一次没有给出可用的回答。"
  remedy: "请确认模型正在运行，或重新配置 Keepsake 选择一个 AI 任务实体。"
delivery:
  well: "没有等待发送的消息。"
  away: "不存在或不可用：{names}。"
  waiting: "等待发送的消息：{count} 条。"
  remedy: "请检查 Telegram 机器人或通知集成，或重新配置消息的发送目标。"
  test: "这是 Keepsake 的测试消息。简报和警报会发到这里。"
