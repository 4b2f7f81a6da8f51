blueprint:
  name: "Keepsake: Remember"
  description: >-
    Store something that the person asks you to remember.
    Create a script from this, and expose it to your voice assistant.
  domain: script
  author: Keepsake

description: Store something that the person asks you to remember.
mode: parallel
# A trace would keep what was asked and answered, private or not.
trace:
  stored_traces: 0
fields:
  text:
    name: Text
    description: One statement that stands on its own.
    required: true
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
      tool: remember
      arguments: >-
        {{ {
          "text": text | default(none),
          "private": private | default(none),
        } }}
    response_variable: result
  - stop: Done
    response_variable: result
