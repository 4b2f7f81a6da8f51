vital_cut:
  one: "1 vital fact doesn't fit into the prompt, and only a search finds it."
  other: "{count} vital facts don't fit into the prompt, and only a search finds them."
window_remedy: "The agent's context window leaves Keepsake {tokens} tokens. Raise it in the agent's options or on its server, or expose fewer entities."
