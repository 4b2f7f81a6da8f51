prompt:
  fits: "Les consignes et la personnalité tiennent dans le prompt."
  cut:
    one: "1 ligne des consignes ou de la personnalité ne tient pas dans le prompt, et est omise."
    other: "{count} lignes des consignes ou de la personnalité ne tiennent pas dans le prompt, et sont omises."
  remedy: "Augmentez le budget du prompt dans les options de Keepsake, ou raccourcissez guidelines.json et soul.json."
