help: "Schreib mir so, wie du mit mir sprechen würdest. Probier zum Beispiel „Merk dir, dass der Ersatzschlüssel im Schuppen liegt“."
commands:
  briefing: der Tag bisher
  status: wie es dem Haus und mir geht
  memories: die neuesten Notizen oder die zu einem Thema, das du anfügst
  goals: die offenen Ziele
  help: diese Liste
known: "Ich kenne dich als {name}. Was du hier sagst, bleibt privat."
unknown: "Ich weiß noch nicht, wer du bist. Was du hier sagst, gehört nur diesem Telegram-Konto und wird deins, sobald es verknüpft ist. Ein Administrator kann das in Home Assistant unter Einstellungen → Reparaturen tun."
in_group: "Das hier ist eine Gruppe, deshalb nutze ich nur, was der ganze Haushalt wissen darf."
problem: "Etwas im Haus braucht Aufmerksamkeit. Mehr dazu unter /briefing."
no_problem: "Mir ist kein Problem im Haus bekannt."
agent: "Die Antworten kommen von {agent}."
agent_away: "{agent} ist nicht verfügbar, aber ich kann mir weiterhin Dinge merken, sie abrufen und vergessen."
memories: {one: "1 Notiz", other: "{count} Notizen"}
goals: {one: "1 offenes Ziel", other: "{count} offene Ziele"}
paused: "Ich bin pausiert und tue nichts von mir aus."
repairs:
  one: "Unter Einstellungen → Reparaturen wartet 1 Meldung."
  other: "Unter Einstellungen → Reparaturen warten {count} Meldungen."
latest: "Die neuesten Notizen:"
found: "Das weiß ich:"
no_memories: "Ich habe mir noch nichts gemerkt."
no_goals: "Es gibt keine offenen Ziele."
due: "fällig am {date}"
private: privat
inferred: meine Vermutung
too_many: "Ich arbeite noch an deinen früheren Nachrichten und habe diese deshalb übersprungen. Bitte schick sie gleich noch einmal."
failed: "Etwas ist schiefgegangen, und ich konnte nicht antworten. Bitte versuch es noch einmal."
interrupted: "Home Assistant wurde beendet, bevor ich auf deine letzte Nachricht antworten konnte. Falls du um etwas gebeten hast, prüfe, ob es erledigt ist, und schick es sonst noch einmal."
unknown_command: "Diesen Befehl kenne ich nicht. /help zeigt meine."
unreadable: "Ich kann nur Text und Bildunterschriften lesen und Sprachnachrichten anhören."
voice:
  no_engine: "Sprachnachrichten kann ich noch nicht anhören. Ein Administrator kann unter Einstellungen → Sprachassistenten einen Dienst für Sprache-zu-Text wählen."
  too_long: "Diese Sprachnachricht ist mir zu lang. Bitte bleib unter {minutes} Minuten."
  unclear: "Diese Sprachnachricht habe ich nicht verstanden. Bitte versuch es noch einmal oder schreib es."
late:
  question: "Das hat mich erst jetzt erreicht (gesendet: {when}): „{text}“\n\nMöchtest du es noch?"
  go: "Ja, mach das"
  drop: "Nein"
  going_ahead: "Ich mache es."
  dropped: "Gut, ich lasse es."
  expired: "Das wartet nicht mehr. Schick es noch einmal, wenn du es noch möchtest."
  not_yours: "Darauf kann nur antworten, wer es geschickt hat."
