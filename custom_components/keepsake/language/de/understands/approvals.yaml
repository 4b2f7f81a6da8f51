sentences:
  waiting:
    - "(was wartet|wartet [noch] (etwas|was|irgendwas)) [noch|gerade] [auf (mich|[meine|eine] (entscheidung|freigabe|zustimmung|genehmigung))]"
    - "[<please>] (zeig|zeige|nenn|nenne|liste) [mir] [<softly>] [die|meine|alle] [offenen|ausstehenden|wartenden] (vorschläge|entscheidungen|freigaben) [an|auf]"
    - "was (muss|soll) ich [noch] (genehmigen|freigeben|entscheiden|bestätigen)"
    - "[gibt es|gibt's|gibts|habe ich] [noch] (offene|ausstehende|wartende) (vorschläge|entscheidungen|freigaben)"
    - "(gibt es|gibt's|gibts) [noch] (vorschläge|(etwas|was) zu (entscheiden|genehmigen))"
    - "welche (vorschläge|entscheidungen) (warten|sind [noch] offen|stehen [noch] aus)"
  undo:
    - "[<please>] [mach|mache|machen sie] [<softly>] [die|diese|meine] [letzte] (automation|automatisierung|automationsänderung|änderung (an der|der) (automation|automatisierung)|freigabe|genehmigung) [wieder] rückgängig [machen] [<thanks>]"
