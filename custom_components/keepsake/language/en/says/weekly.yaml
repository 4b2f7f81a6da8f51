fields:
  tone: Tone
  behavior_rules: Behaviour rules
  name: Name
  mission: Mission
  values: Values
  habits: Habits
  detected_patterns: Patterns
  pending_items: Open items
  automation_suggestions: Suggestions
  response_style: Style of reply
  preferred_temperature: Preferred temperature
  interests: Interests
  observed_patterns: Patterns
of_profile: "{field} ({name})"
changes:
  added: "{field}: added “{after}”"
  removed: "{field}: removed “{before}”"
  altered: "{field}: “{before}” became “{after}”"
  fading: "A habit is fading: {after}"
  resumed: "A habit is back: {after}"
  drifted: "A habit has shifted: {after}"
  faded: "Faded, as nothing has brought it up: “{before}”"
  returned: "Back in use: “{after}”"
  merged: "Merged with its duplicate: “{before}”"
  merged_into: "Merged: “{before}” said the same as “{after}”, which stays"
  restored: "A memory of its own again: “{after}”"
  noted: "Added to experience: “{after}”"
  withdrawn: "Withdrawn from experience: “{before}”"
causes:
  first: The files before the first weekly review
  by_hand: Edited by hand
  weekly_compile: Weekly review
  approval: A decision on the persona
  rollback: "Rolled back to version {restored}"
  undo: "Version {undid} was undone"
summary:
  one: 1 change
  other: "{count} changes"
record: "Version {version}: {cause} ({summary})"
reasons:
  no_answer: The model gave no usable answer for this part of the week.
  unread: The week was too long, so its oldest entries were not read.
  shape: This is not a well-formed edit.
  out_of_reach: Only a person may change this.
  ownership: This would move something between a resident and someone else.
  size: The text is too long, or there are too many edits in one answer.
  secret: The text holds a password, code or token.
  evidence: It doesn't cite enough entries of this week.
  unsupported: The cited entries don't say this.
  already_there: The file says this already.
  not_there: There is nothing like this to remove.
  edited_by_hand: A person wrote, changed or removed this, and their version stands.
  broken_file: The file has to be mended first. See Settings, Repairs.
  too_many: This file has had its edits for the week.
experience: "Keeps going wrong: {problem}"
suggestion: "Automate this: {habit}"
why: "A habit: {habit} ({evidence})"
persona:
  why: From what the household said this week.
  invalid: This is not a change to the persona that can be made.
  unwritable: soul.json can't be changed until it is mended. See Settings, Repairs.
  behavior_rules:
    title: A new behaviour rule
    summary: "The assistant will follow this rule in every conversation: “{text}”"
    undo: Undo this decision, or delete the rule from soul.json.
  tone:
    title: A new tone
    summary: "The tone that you wrote for the assistant will be replaced with: “{text}”"
    undo: Undo this decision, or edit the tone in soul.json.
contradiction:
  question: "Two of my memories disagree.\nOlder: “{older}”\nNewer: “{newer}”\nWhich is right? You can also tell me to forget the wrong one."
  buttons: {older: The older, newer: The newer, both: Both}
  chosen: "Thanks. I'll go by “{text}”"
  kept: All right, I'll keep both.
  not_yours: Only the person whose memories these are can answer.
  gone: One of the two has changed since I asked, so I left them as they are.
report:
  title: Your week with Keepsake
  learned: "Learned:"
  changed: "Changed:"
  suggested: "Suggested, and waiting for a decision:"
  failures: "Kept going wrong:"
  failure: "{problem} ({times} times)"
  more: "and {count} more"
  undo: "This is version {version}. The Keepsake panel shows every change, and can roll it back."
  faded:
    one: One memory faded, as nothing brought it up.
    other: "{count} memories faded, as nothing brought them up."
  returned:
    one: One faded memory came up again.
    other: "{count} faded memories came up again."
  merged:
    one: One duplicate was merged.
    other: "{count} duplicates were merged."
