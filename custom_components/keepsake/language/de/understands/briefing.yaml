all_clear: |
  \balles(\s(andere|weitere|ist|war|l[äa]e?uft|lief|scheint|sieht|bleibt|soweit|so\sweit|zu\shause|im\shaus|daheim|ganz))*
    \s(gut|bestens|in\s(bester\s)?ordnung|ok|okay|ruhig|normal|klar|prima|rund|glatt|reibungslos|im\sgr[üu]e?nen|im\slot|unter\skontrolle|wie\s(es\ssoll|gewohnt))\b
  |\bnichts\s(weiter\s)?(ungew[öo]e?hnlich|auff[äa]e?llig|besonder|dringend|wichtig|zu\s(berichten|melden|tun|beachten)|steht\san)
  |\b(keine|keinerlei|ohne)\s(\w+\s)?(probleme|auff[äa]e?lligkeiten|st[öo]e?rungen|warnungen|fehler|sorgen?|vorkommnisse|zwischenf[äa]e?lle)\b|\bkein\s(handlungsbedarf|grund\szur\ssorge)
  |\b(haus|zuhause|wohnung)\s(ist|war)\s(in\sordnung|ruhig)
sentences:
  morning:
    - "[<please>] [(gib|lies|zeig|zeige|sag|geben sie|lesen sie) [mir|uns] [<softly>]|ich (möchte|will|hätte gern|hätte gerne)|<can_you> (mir|uns) [bitte]|(was ist|wie lautet)] [mein|meinen|meine|unser|unseren|das|den|die] (morgenbriefing|morgen-briefing|morgen briefing|morgenbericht|morgenübersicht|morgenüberblick|morgenzusammenfassung) [vor|geben|vorlesen|hören] [<thanks>]"
    - "[<please>] wie sieht (mein tag|unser tag|der tag|der heutige tag) [heute] aus [<thanks>]"
    - "[<please>] was (steht|liegt) heute [so|alles|noch] an [<thanks>]"
  evening:
    - "[<please>] [(gib|lies|zeig|zeige|sag|geben sie|lesen sie) [mir|uns] [<softly>]|ich (möchte|will|hätte gern|hätte gerne)|<can_you> (mir|uns) [bitte]|(was ist|wie lautet)] [mein|meinen|meine|unser|unseren|das|den|die] (abendbriefing|abend-briefing|abend briefing|abendbericht|abendübersicht|abendüberblick|abendzusammenfassung|tagesrückblick) [vor|geben|vorlesen|hören] [<thanks>]"
    - "[<please>] wie sieht ((mein|unser|der) tag morgen|der morgige tag) aus [<thanks>]"
    - "[<please>] was (steht|liegt) morgen [so|alles] an [<thanks>]"
  now:
    - "[<please>] [(gib|lies|zeig|zeige|sag|starte|geben sie|lesen sie) [mir|uns] [<softly>]|ich (möchte|will|hätte gern|hätte gerne)|<can_you> (mir|uns) [bitte]|(kann|könnte) ich|was steht (im|in)|wie lautet] [mein|meinen|meinem|meine|unser|unseren|das|den|die|der|ein] [heutige|heutiges|heutigen|tägliche|tägliches|täglichen] (briefing|tagesbriefing|tagesbericht|tagesübersicht|tagesüberblick|tageszusammenfassung) [für heute|von heute] [vor|geben|vorlesen|hören|haben] [<thanks>]"
    - "[<please>] (bring|bringe) (mich|uns) auf den (neuesten|aktuellen) stand [<thanks>]"
