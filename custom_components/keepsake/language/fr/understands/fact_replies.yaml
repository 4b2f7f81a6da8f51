sentences:
  name:
    - "[oh|ah|salut|bonjour|pardon] (c'est [moi]|je suis|moi c'est|je m'appelle|mon nom est|ici|tu parles à|vous parlez à) {name} [qui parle|à l'appareil]"
    - "{name} à l'appareil"
