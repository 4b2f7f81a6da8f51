blueprint:
  name: "Keepsake: list automations"
  description: >-
    Lets a voice assistant list the automations that Keepsake looks after. Expose the
    script to Assist.
  domain: script
description: List the automations that Keepsake looks after, with what each one does.
mode: parallel
# A trace would keep what was asked and answered, private or not.
trace:
  stored_traces: 0
sequence:
  - action: keepsake.manage_automations
    data:
      operation: list
      exposed_only: true
    response_variable: result
  - stop: Listed
    response_variable: result
