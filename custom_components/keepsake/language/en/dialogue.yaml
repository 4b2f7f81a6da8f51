too_long: "That's too long for me. Please keep it under 16,000 characters."
no_answer: "I can't reach the assistant right now. I can still remember, recall and forget things for you."
excuses:
  secret: "I won't store that, because it looks like a password or a code. My memory is plain files, so a password manager is the safe place for it."
  unknown_memory: "That memory is no longer there."
  already_replaced: "That memory has been replaced in the meantime."
  disk_full: "I couldn't save that, because the disk is full."
  read_only: "I couldn't save that, because the disk is read-only."
  other: "I couldn't do that. Settings → Repairs in Home Assistant says why."
