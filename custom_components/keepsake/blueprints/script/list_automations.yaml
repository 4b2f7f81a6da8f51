blueprint:
  name: "Keepsake: list automations"
  description: >-
    Lets a voice assistant list the automations that Keepsake looks after. Expose the
    script to Assist.
  domain: script
description: List the automations that Keepsake looks after, with what each one does.
mode: parallel
sequence:
  - action: keepsake.manage_automations
    data:
      operation: list
      exposed_only: true
    response_variable: result
  - stop: Listed
    response_variable: result
