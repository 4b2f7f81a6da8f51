fields:
  tone: Ton
  behavior_rules: Verhaltensregeln
  name: Name
  mission: Auftrag
  values: Werte
  habits: Gewohnheiten
  detected_patterns: Muster
  pending_items: Offene Punkte
  automation_suggestions: Vorschläge
  response_style: Antwortstil
  preferred_temperature: Wunschtemperatur
  interests: Interessen
  observed_patterns: Muster
of_profile: "{field} ({name})"
changes:
  added: "{field}: „{after}“ hinzugefügt"
  removed: "{field}: „{before}“ entfernt"
  altered: "{field}: Aus „{before}“ wurde „{after}“"
  fading: "Eine Gewohnheit lässt nach: {after}"
  resumed: "Eine Gewohnheit ist zurück: {after}"
  drifted: "Eine Gewohnheit hat sich verschoben: {after}"
  faded: "Verblasst, weil es nie zur Sprache kam: „{before}“"
  returned: "Wieder in Gebrauch: „{after}“"
  merged: "Mit dem Duplikat zusammengeführt: „{before}“"
  merged_into: "Zusammengeführt: „{before}“ sagte dasselbe wie „{after}“, und das bleibt"
  restored: "Wieder eine eigene Notiz: „{after}“"
  noted: "Als Erfahrung aufgenommen: „{after}“"
  withdrawn: "Aus den Erfahrungen entfernt: „{before}“"
causes:
  first: Die Dateien vor dem ersten Wochenrückblick
  by_hand: Von Hand bearbeitet
  weekly_compile: Wochenrückblick
  approval: Eine Entscheidung zur Persönlichkeit
  rollback: "Auf Version {restored} zurückgesetzt"
  undo: "Version {undid} wurde zurückgenommen"
summary:
  one: 1 Änderung
  other: "{count} Änderungen"
record: "Version {version}: {cause} ({summary})"
reasons:
  no_answer: Das Modell hat für diesen Teil der Woche keine brauchbare Antwort gegeben.
  unread: Die Woche war zu umfangreich, deshalb wurden ihre ältesten Einträge nicht gelesen.
  shape: Diese Änderung hat nicht die richtige Form.
  out_of_reach: Das darf nur ein Mensch ändern.
  ownership: Das würde etwas von einer Person zu einer anderen verschieben.
  size: Der Text ist zu lang, oder eine Antwort enthält zu viele Änderungen.
  secret: Der Text enthält ein Passwort, einen Code oder ein Token.
  evidence: Es werden zu wenige Einträge dieser Woche als Beleg genannt.
  unsupported: Die genannten Einträge sagen das nicht.
  already_there: Das steht schon in der Datei.
  not_there: Es gibt nichts dergleichen zu entfernen.
  edited_by_hand: Ein Mensch hat das geschrieben, geändert oder entfernt, und diese Fassung gilt.
  broken_file: Die Datei muss erst korrigiert werden. Siehe Einstellungen, Reparaturen.
  too_many: Diese Datei wurde in dieser Woche schon oft genug geändert.
experience: "Geht immer wieder schief: {problem}"
suggestion: "Das automatisieren: {habit}"
why: "Eine Gewohnheit: {habit} ({evidence})"
persona:
  why: Nach dem, was der Haushalt diese Woche gesagt hat.
  invalid: So lässt sich die Persönlichkeit nicht ändern.
  unwritable: soul.json lässt sich erst ändern, wenn die Datei korrigiert ist. Siehe Einstellungen, Reparaturen.
  behavior_rules:
    title: Eine neue Verhaltensregel
    summary: "Der Assistent hält sich dann in jedem Gespräch an diese Regel: „{text}“"
    undo: Mach diese Entscheidung rückgängig oder lösche die Regel aus soul.json.
  tone:
    title: Ein neuer Ton
    summary: "Der Ton, den du für den Assistenten festgelegt hast, wird ersetzt durch: „{text}“"
    undo: Mach diese Entscheidung rückgängig oder ändere den Ton in soul.json.
contradiction:
  question: "Zwei meiner Notizen widersprechen sich.\nÄlter: „{older}“\nNeuer: „{newer}“\nWelche stimmt? Du kannst mir auch sagen, dass ich die falsche vergessen soll."
  buttons: {older: Die ältere, newer: Die neuere, both: Beide}
  chosen: "Danke. Ich halte mich an „{text}“"
  kept: Gut, ich behalte beide.
  not_yours: Antworten kann nur die Person, der diese Notizen gehören.
  gone: Eine der beiden hat sich seit meiner Frage geändert, deshalb habe ich sie so gelassen.
report:
  title: Deine Woche mit Keepsake
  learned: "Gelernt:"
  changed: "Geändert:"
  suggested: "Vorgeschlagen und noch nicht entschieden:"
  failures: "Ging immer wieder schief:"
  failure: "{problem} ({times}-mal)"
  more: "und {count} weitere"
  undo: "Das ist Version {version}. Das Keepsake-Panel zeigt jede Änderung und kann sie zurücknehmen."
  faded:
    one: Eine Notiz ist verblasst, weil sie nie zur Sprache kam.
    other: "{count} Notizen sind verblasst, weil sie nie zur Sprache kamen."
  returned:
    one: Eine verblasste Notiz kam wieder zur Sprache.
    other: "{count} verblasste Notizen kamen wieder zur Sprache."
  merged:
    one: Ein Duplikat wurde zusammengeführt.
    other: "{count} Duplikate wurden zusammengeführt."
