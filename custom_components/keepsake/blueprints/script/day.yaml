blueprint:
  name: "Keepsake: What happened on a day"
  description: >-
    Read what happened at home on a day.
    Create a script from this, and expose it to your voice assistant.
  domain: script
  author: Keepsake

description: Read what happened at home on a day.
mode: parallel
# A trace would keep what was asked and answered, private or not.
trace:
  stored_traces: 0
fields:
  date:
    name: Date
    description: YYYY-MM-DD, today, yesterday or a weekday.
    selector:
      text:
  about:
    name: About
    description: A word to look for, on a busy day.
    selector:
      text:
sequence:
  - action: keepsake.use_tool
    data:
      tool: day
      arguments: >-
        {{ {
          "date": date | default(none),
          "about": about | default(none),
        } }}
    response_variable: result
  - stop: Done
    response_variable: result
