card:
  reason: "Warum: {reason}"
  touches: "Das betrifft: {names}."
  more: "{count} weitere"
  if_ignored: "Wenn niemand den Vorschlag genehmigt, verfällt er, und nichts ändert sich. Frist: {day}."
outcome:
  pending: "Wartet auf einen Administrator: {title}."
  approved: "Genehmigt: {title}. {result}"
  applying: "In Arbeit: {title}."
  applied: "Erledigt: {title}."
  declined: "Abgelehnt: {title}. Nichts hat sich geändert."
  expired: "Verfallen: {title}. Nichts hat sich geändert."
  failed: "Nicht erledigt: {title}. {result}"
  undoing: "Wird rückgängig gemacht: {title}."
  undone: "Rückgängig gemacht: {title}."
rolled_back: "{failure} Alles ist wieder wie vorher."
not_rolled_back: "{failure} Ich konnte auch nicht alles wiederherstellen: {trouble}"
unexpected: Etwas Unerwartetes ist schiefgegangen ({error}). Näheres steht im Protokoll von Home Assistant.
refused:
  not_admin: Das kann nur ein Administrator entscheiden.
  not_found: Diesen Vorschlag gibt es nicht mehr.
  unknown_kind: Mit einem Vorschlag der Art „{kind}“ kann Keepsake gerade nichts anfangen.
  declined_before: Ein Administrator hat das schon abgelehnt. In Keepsake unter „Freigaben“ lässt es sich neu vorschlagen.
  too_many: "Es warten schon {count} Vorschläge. Ein Administrator muss erst über einige davon entscheiden."
  altered: Der Vorschlag ist nicht der, der gezeigt wurde, deshalb zählt die Genehmigung nicht.
  outdated: Er würde inzwischen etwas anderes ändern als gezeigt, deshalb zählt die Genehmigung nicht. Schlag es noch einmal vor.
  not_by_voice: Das lässt sich nicht per Sprache genehmigen. Ein Administrator kann es in Keepsake unter „Freigaben“ oder auf Telegram tun.
  not_undoable: Bei diesem Vorschlag gibt es nichts rückgängig zu machen.
  not_reopenable: Dieser Vorschlag lässt sich nicht wieder öffnen.
  undo_failed: Ich konnte es nicht rückgängig machen. {failure}
  gave_up: Das ist zweimal fehlgeschlagen. Versuche es nicht noch einmal, sondern sag der Person, was schiefging.
policy:
  broken: "Bis die Richtlinie in guidelines.json korrigiert ist, lässt sich nichts vorschlagen oder genehmigen: {mistake}"
  unknown: Es gibt keine Einstellung namens {name}.
  flag: "{name} muss true oder false sein."
  days: "{name} muss eine ganze Zahl von 1 bis 365 sein."
  list: "{name} muss eine Liste von Texten sein."
button:
  approve: Genehmigen
  decline: Ablehnen
  undo: Rückgängig
  not_admin: Das kann nur ein Administrator entscheiden. Verknüpfe dieses Telegram-Konto in den Optionen von Keepsake mit der Person eines Administrators.
notice:
  count: "{count}, in Keepsake unter „Freigaben“"
  title: Keepsake wartet auf eine Entscheidung
  decide: Genehmigen oder ablehnen
  where: "In Home Assistant entscheiden: {link}"
briefing: Wartet auf eine Entscheidung
chat:
  ask: Noch hat sich nichts geändert. Bist du einverstanden?
  for_admin: Noch hat sich nichts geändert. Ein Administrator muss es genehmigen, in Keepsake unter „Freigaben“ oder auf Telegram.
  spoken: "{title}: Das muss erst ein Administrator genehmigen, im Keepsake-Panel unter „Freigaben“."
  more:
    one: Ein weiterer Vorschlag wartet. Frag mich „Was wartet noch?“, um ihn zu sehen.
    other: "{count} weitere Vorschläge warten. Frag mich „Was wartet noch?“, um sie zu sehen."
  nothing: Nichts wartet auf eine Entscheidung.
  ask_undo: "Die letzte Änderung war: {title}. Soll ich sie rückgängig machen?"
  nothing_to_undo: Es gibt keine Änderung an einer Automation, die ich rückgängig machen könnte.
