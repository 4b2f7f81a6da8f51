prompt:
  fits: "The guidelines and the persona fit into the prompt."
  cut:
    one: "1 line of the guidelines or the persona doesn't fit into the prompt, and is left out."
    other: "{count} lines of the guidelines or the persona don't fit into the prompt, and are left out."
  remedy: "Raise the prompt budget in Keepsake's options, or shorten guidelines.json and soul.json."
