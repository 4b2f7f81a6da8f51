blueprint:
  name: "Keepsake: Goals"
  description: >-
    List goals, add one, note progress, or end one.
    Create a script from this, and expose it to your voice assistant.
  domain: script
  author: Keepsake

description: List goals, add one, note progress, or end one.
mode: parallel
# A trace would keep what was asked and answered, private or not.
trace:
  stored_traces: 0
fields:
  operation:
    name: Operation
    description: What to do.
    required: true
    selector:
      select:
        options: [list, add, note, done, drop]
  goal:
    name: Goal
    description: A new goal, or the words or ID of one.
    selector:
      text:
  note:
    name: Note
    description: Progress that was made.
    selector:
      text:
  due:
    name: Due
    description: A date, as YYYY-MM-DD.
    selector:
      text:
  private:
    name: Private
    description: True if only the speaker may know it.
    selector:
      boolean:
sequence:
  - action: keepsake.use_tool
    data:
      tool: goals
      arguments: >-
        {{ {
          "operation": operation | default(none),
          "goal": goal | default(none),
          "note": note | default(none),
          "due": due | default(none),
          "private": private | default(none),
        } }}
    response_variable: result
  - stop: Done
    response_variable: result
