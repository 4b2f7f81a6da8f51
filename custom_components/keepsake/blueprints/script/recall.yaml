blueprint:
  name: "Keepsake: Recall"
  description: >-
    Search the household's memories and past conversations.
    Create a script from this, and expose it to your voice assistant.
  domain: script
  author: Keepsake

description: Search the household's memories and past conversations.
mode: parallel
# A trace would keep what was asked and answered, private or not.
trace:
  stored_traces: 0
fields:
  query:
    name: Query
    description: What to look for.
    required: true
    selector:
      text:
sequence:
  - action: keepsake.use_tool
    data:
      tool: recall
      arguments: >-
        {{ {
          "query": query | default(none),
        } }}
    response_variable: result
  - stop: Done
    response_variable: result
