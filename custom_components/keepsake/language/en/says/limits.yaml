# Said where the language that is spoken has no folder.
unchanged: "Nothing was saved or erased just now."
not_a_yes: "I didn't take that for a yes. You can ask again, or do it in the Keepsake panel."
secret: "That looks like a password or a code, so I haven't stored it or passed it on."
title: "Keepsake is limited in one of your languages"
notice: |-
  Keepsake knows only a few words of the language “{language}”: yes and no, passwords, and “don't store this”. Your model still talks in it, but Keepsake's own messages are in English.

  To be safe, Keepsake stores your own words, keeps them private until you share them, and replaces no memory without asking. Remembering, forgetting and setting reminders in this language need a model. You can see and change every memory in the Keepsake panel.
