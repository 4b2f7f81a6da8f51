sentences:
  name:
    - "[cześć|hej|przepraszam] (to [ja]|tu|tutaj|[tu] mówi|jestem|nazywam się|mam na imię|z tej strony) {name}"
    - "{name} (mówi|z tej strony)"
