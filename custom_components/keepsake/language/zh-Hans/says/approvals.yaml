card:
  reason: 原因：{reason}
  touches: 涉及：{names}。
  more: 另外 {count} 个
  if_ignored: 如果到 {day} 仍无人批准，提议将失效，不会有任何改变。
outcome:
  pending: 等待管理员决定：{title}。
  approved: 已批准：{title}。{result}
  applying: 正在执行：{title}。
  applied: 已完成：{title}。
  declined: 已拒绝：{title}。没有任何改变。
  expired: 已失效：{title}。没有任何改变。
  failed: 未完成：{title}。{result}
  undoing: 正在撤销：{title}。
  undone: 已撤销：{title}。
rolled_back: "{failure}一切已恢复原样。"
not_rolled_back: "{failure}我也没能完全恢复原样：{trouble}"
unexpected: 出现了意外错误（{error}），详情见 Home Assistant 的日志。
refused:
  not_admin: 只有管理员才能做这个决定。
  not_found: 这条提议已经不存在了。
  unknown_kind: Keepsake 目前无法处理“{kind}”类型的提议。
  declined_before: 管理员已经拒绝过这个提议。管理员可以在 Keepsake 的“决定”中重新打开它。
  too_many: 已经有 {count} 条提议在等待，需要管理员先处理一些。
  altered: 这条提议与当时显示的不一致，所以批准无效。
  outdated: 它要改变的内容已与当时显示的不同，所以批准无效，请重新提议。
  not_by_voice: 这不能通过语音批准。管理员可以在 Keepsake 的“决定”中或 Telegram 上处理。
  not_undoable: 这条提议没有可撤销的内容。
  not_reopenable: 这条提议不能重新打开。
  undo_failed: 我没能撤销。{failure}
  gave_up: 已经失败了两次。不要再试，请告诉对方出了什么问题。
policy:
  broken: 在 guidelines.json 中的策略修正之前，无法提议或批准任何内容：{mistake}
  unknown: 没有名为 {name} 的设置。
  flag: "{name} 必须是 true 或 false。"
  days: "{name} 必须是 1 到 365 之间的整数。"
  list: "{name} 必须是文本列表。"
button:
  approve: 批准
  decline: 拒绝
  undo: 撤销
  not_admin: 只有管理员才能决定。请在 Keepsake 的选项中把这个 Telegram 账号关联到管理员。
notice:
  count: "{count} 条，请在 Keepsake 的“决定”中查看"
  title: Keepsake 正在等待决定
  decide: 批准或拒绝
  where: 在 Home Assistant 中决定：{link}
briefing: 等待决定
chat:
  ask: 目前还没有任何改变。你批准吗？
  for_admin: 目前还没有任何改变。需要管理员在 Keepsake 的“决定”中或 Telegram 上批准。
  spoken: "{title}：需要管理员先在 Keepsake 面板的“决定”中批准。"
  more: 还有 {count} 条提议在等待。问我“有什么待批准的？”即可查看。
  nothing: 没有等待决定的提议。
  ask_undo: 最近的一次改动是：{title}。要撤销吗？
  nothing_to_undo: 没有可以撤销的自动化改动。
