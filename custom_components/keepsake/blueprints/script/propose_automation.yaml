blueprint:
  name: "Keepsake: propose an automation"
  description: >-
    Lets a voice assistant propose adding, changing, enabling, disabling or removing an
    automation. An admin still has to approve. Expose the script to Assist.
  domain: script
description: >-
  Propose a change to a Home Assistant automation. Nothing changes until an admin
  approves, so never say that it is done.
mode: parallel
# A trace would keep what was asked and answered, private or not.
trace:
  stored_traces: 0
fields:
  operation:
    name: Operation
    description: What to propose.
    required: true
    selector:
      select:
        options: [create, update, enable, disable, remove]
  automation:
    name: Automation
    description: The automation's id or name. Not needed to create one.
    selector:
      text:
  config:
    name: Configuration
    description: >-
      To create or update: the whole automation in YAML, with alias, triggers,
      conditions if any, and actions, using entity ids.
    selector:
      text:
        multiline: true
sequence:
  - action: keepsake.manage_automations
    data:
      operation: "{{ operation }}"
      id: "{{ automation | default(none) }}"
      config: "{{ config | default(none) }}"
      exposed_only: true
    response_variable: result
  - stop: Proposed
    response_variable: result
