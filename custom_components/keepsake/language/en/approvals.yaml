card:
  reason: "Why: {reason}"
  touches: It touches {names}.
  more: "{count} more"
  if_ignored: If nobody approves it by {day}, it lapses and nothing changes.
outcome:
  pending: "Waiting for an admin: {title}."
  approved: "Approved: {title}. {result}"
  applying: "Under way: {title}."
  applied: "Done: {title}."
  declined: "Declined: {title}. Nothing has changed."
  expired: "Lapsed: {title}. Nothing has changed."
  failed: "Not done: {title}. {result}"
  undoing: "Being undone: {title}."
  undone: "Undone: {title}."
rolled_back: "{failure} Everything is back as it was."
not_rolled_back: "{failure} I couldn't put everything back either: {trouble}"
unexpected: Something unexpected went wrong ({error}); Home Assistant's log has the details.
refused:
  not_admin: Only an administrator can decide that.
  not_found: That proposal is no longer there.
  unknown_kind: Keepsake can't handle a proposal of the kind “{kind}” right now.
  declined_before: An admin has already declined this. They can reopen it in Keepsake's Decisions.
  too_many: "{count} proposals are already waiting. An admin has to decide some of those first."
  altered: The proposal isn't the one that was shown, so the approval doesn't count.
  outdated: What it would change is no longer what was shown, so the approval doesn't count. Propose it again.
  not_by_voice: That can't be approved by voice. An admin can do it in Keepsake's Decisions, or on Telegram.
  not_undoable: There is nothing to undo for that proposal.
  not_reopenable: That proposal can't be reopened.
  undo_failed: I couldn't undo it. {failure}
