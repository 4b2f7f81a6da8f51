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
