files:
  well: "Every memory file can be read and written."
  broken: "{problems}"
  remedy: "Settings → Repairs names each file and line, and says what to do."
disk:
  well: "{free} MB are free."
  low: "Only {free} MB are free."
  remedy: "Free up space under Settings → System → Storage."
assist:
  well: "A voice assistant talks to Keepsake."
  unused: "No voice assistant talks to Keepsake."
  remedy: "Under Settings → Voice assistants, choose Keepsake as the conversation agent."
agent:
  well: "{name} is there."
  away: "{name} is missing or unavailable."
  remedy: "Check the agent's own integration, or reconfigure Keepsake with another agent."
model:
  well: "Background calls today: {count}."
  none: "No model does background work, so briefings use the template."
  failing: "The model gave no usable answer the last time."
  remedy: "Check that the model is running, or reconfigure Keepsake with an AI Task entity."
delivery:
  well: "No message is waiting."
  away: "Missing or unavailable: {names}."
  waiting: "Messages waiting to be sent: {count}."
  remedy: "Check the Telegram bot or notify integration, or reconfigure where messages go."
  test: "This is a test from Keepsake. Briefings and alerts will arrive here."
