sentences:
  name:
    - "[oh|hoi|hallo|sorry] (ik ben [het]|dit is|het is|hier is|met|ik heet|mijn naam is|je (spreekt|praat) met) {name} [hier]"
    - "{name} hier"
