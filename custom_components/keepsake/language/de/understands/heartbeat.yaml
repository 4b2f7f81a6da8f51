sentences:
  stop:
    - "[<please>] (sprich|erwähn|erwähne|sprechen sie|erwähnen sie) (das|es|das thema) [bitte] (nicht mehr|nie wieder|nicht wieder|nicht noch mal|nicht nochmal) [an] [<thanks>]"
    - "[<please>] (fang|fange) [bitte] (nicht (mehr|wieder)|nie wieder) (damit|davon) an [<thanks>]"
    - "[<please>] hör [bitte] auf ((das|es) (zu erwähnen|anzusprechen)|davon zu (reden|sprechen)|[immer wieder] (damit|davon) anzufangen|mich (daran|dran) zu erinnern) [<thanks>]"
    - "[<please>] (red|rede|sprich) [bitte] nicht mehr (davon|darüber) [<thanks>]"
busy: |
  \b(bin|sind)\s+((gerade|grad|so|sehr|ziemlich|total|jetzt|etwas)\s+)*(besch[äa]e?ftigt|in\s+eile|im\s+(stress|meeting|gespr[äa]e?ch)|in\s+einer\s+besprechung|am\s+(telefon|arbeiten|steuer))\b
  |\bkeine\s+zeit\b|\bes\s+(gerade\s+)?eilig\b|\bnicht\s+st[öo]e?ren\b|\bst[öo]e?re?\s+(mich\s+)?nicht\b|\b(jetzt\s+nicht|nicht\s+jetzt)\b|\blass\s+mich\s+in\s+ruhe\b|\bsei\s+(still|ruhig)\b|\bich\s+(arbeite|telefoniere|fahre)\s+gerade\b
happy: 'glücklich|glück|freude|freudig|froh|fröhlich|stolz|begeistert|begeisterung|dankbar|dankbarkeit|erleichtert|erleichterung|erfreut|vorfreude|happy|joy|proud|excited|grateful|relieved'
# With no capitals to go by, a word that ends as an adjective does is passed over.
naming: |
  \b(der|die|das|den|dem|meine?[mnr]?|unsere?[mnr]?)\s+((neu|alt|groß|klein|erst|nächst|letzt|ganz|gut|\w+(lich|ig|isch))e[nrsm]?\s+)?(?P<thing>[a-zäöüß]{4,24})\b
dull: >-
  zeit uhrzeit wetter wettervorhersage temperatur licht lichter lampe lampen datum nachrichten haus wohnung zimmer wohnzimmer küche schlafzimmer badezimmer flur
  haustür türen fenster morgen vormittag nachmittag abend nacht woche wochenende monat jahr gleiche selbe beste meisten andere anderen sache sachen ding dinge rest
  moment antwort name namen ziele erinnerung erinnerungen heizung musik lautstärke timer wecker einkaufsliste liste einzige ganze richtige falsche hauptstadt unterschied
  bedeutung erste letzte nächste nicht auch noch schon bitte sind wird kann muss habe haben hast heute jetzt hier alles sehr aber doch eine einen wäre geht gibt macht
  stimmt klingt weiß immer wieder mich dich sich ganz wirklich eigentlich denn dann rollladen rollläden
