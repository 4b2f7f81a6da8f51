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
  gave_up: This has failed twice. Don't try again; tell the person what went wrong.
policy:
  broken: "Nothing can be proposed or approved until the policy in guidelines.json is mended: {mistake}"
  unknown: there is no setting called {name}.
  flag: "{name} must be true or false."
  days: "{name} must be a whole number from 1 to 365."
  list: "{name} must be a list of texts."
button:
  approve: Approve
  decline: Decline
  undo: Undo
  not_admin: Only an admin can decide this. Link this Telegram account to an admin's person in Keepsake's options.
notice:
  count: "{count}, in Keepsake's Decisions"
  title: Keepsake is waiting for a decision
  decide: Approve or decline
  where: "Decide in Home Assistant: {link}"
briefing: Waiting for a decision
chat:
  ask: Nothing has changed yet. Do you approve?
  for_admin: Nothing has changed yet. An admin has to approve it, in Keepsake's Decisions or on Telegram.
  spoken: "{title}: an admin has to approve this first, under Decisions in the Keepsake panel."
  more:
    one: One more proposal is waiting. Ask me “what's waiting?” to see it.
    other: "{count} more proposals are waiting. Ask me “what's waiting?” to see them."
  nothing: Nothing is waiting for a decision.
  ask_undo: "The last change was: {title}. Shall I undo it?"
  nothing_to_undo: There is no change to an automation that I could undo.
