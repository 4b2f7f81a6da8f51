sentences:
  name:
    - "[oh|hallo|hi|sorry|ach so] (ich bin (es|der|die)|ich bin|ich bins|ich bin's|hier (ist|spricht) [der|die]|das (ist|war) [der|die]|ich heiße|mein name ist|du sprichst mit) {name} [hier]"
    - "{name} (hier|am apparat|spricht)"
