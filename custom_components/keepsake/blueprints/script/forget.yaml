blueprint:
  name: "Keepsake: Forget"
  description: >-
    Erase a memory. The person is asked first.
    Create a script from this, and expose it to your voice assistant.
  domain: script
  author: Keepsake

description: Erase a memory. The person is asked first.
mode: parallel
# A trace would keep what was asked and answered, private or not.
trace:
  stored_traces: 0
fields:
  memory:
    name: Memory
    description: Its ID, or what it is about.
    required: true
    selector:
      text:
sequence:
  - action: keepsake.use_tool
    data:
      tool: forget
      arguments: >-
        {{ {
          "memory": memory | default(none),
        } }}
    response_variable: result
  - stop: Done
    response_variable: result
