blueprint:
  name: "Keepsake: Monitor"
  description: >-
    List the watched devices, or start or stop watching one.
    Create a script from this, and expose it to your voice assistant.
  domain: script
  author: Keepsake

description: List the watched devices, or start or stop watching one.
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
        options: [list, start, stop]
  name:
    name: Name
    description: The device's name.
    selector:
      text:
  above:
    name: Above
    description: Only values above this.
    selector:
      number:
        mode: box
        step: any
  below:
    name: Below
    description: Only values below this.
    selector:
      number:
        mode: box
        step: any
  notify:
    name: Notify
    description: Send a message each time.
    selector:
      boolean:
sequence:
  - action: keepsake.use_tool
    data:
      tool: monitor
      arguments: >-
        {{ {
          "operation": operation | default(none),
          "name": name | default(none),
          "above": above | default(none),
          "below": below | default(none),
          "notify": notify | default(none),
        } }}
    response_variable: result
  - stop: Done
    response_variable: result
