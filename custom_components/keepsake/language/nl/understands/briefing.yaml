all_clear: |
  \balles\s(\w+\s){0,4}(in\sorde|goed|prima|ok[eé]?|rustig|normaal|soepel|onder\scontrole|naar\sbehoren|zoals\shet\shoort)\b
  |\b(niets|niks)\s(\w+\s)?(aan\sde\shand|mis|bijzonders|ongewoons|vreemds|dringends|te\s(melden|doen)|om\s(je\s)?zorgen|dat\s(je\s)?aandacht)
  |\bgeen\s(\w+\s)?(problemen|probleem|bijzonderheden|zorgen|storingen|meldingen|fouten|actie\s(nodig|vereist))\b
  |\bhuis\s(is|was)\s(\w+\s)?in\sorde
sentences:
  morning:
    - "[<please>] [(geef|vertel|lees|toon) [<me>]|(mag|kan) ik|ik wil [graag]|wat is|<can_you> [<me>]] [mijn|onze|de|het|een] (ochtendbriefing|ochtendoverzicht|ochtendupdate|ochtend briefing|ochtend overzicht) [voor|horen|geven|voorlezen] [<thanks>]"
    - "[<please>] hoe ziet (mijn dag|de dag|vandaag) (eruit|er [vandaag] uit) [vandaag] [<thanks>]"
  evening:
    - "[<please>] [(geef|vertel|lees|toon) [<me>]|(mag|kan) ik|ik wil [graag]|wat is|<can_you> [<me>]] [mijn|onze|de|het|een] (avondbriefing|avondoverzicht|avondupdate|avond briefing|avond overzicht) [voor|horen|geven|voorlezen] [<thanks>]"
    - "[<please>] wat staat er (morgen op (de planning|het programma)|op (de planning|het programma) [voor] morgen) [<thanks>]"
    - "[<please>] hoe ziet (morgen (eruit|er uit)|mijn dag er morgen uit) [<thanks>]"
  now:
    - "[<please>] [(geef|vertel|lees|toon) [<me>]|(mag|kan) ik|ik wil [graag]|wat is|wat staat er in|<can_you> [<me>]] [mijn|onze|de|het|een] ([dagelijkse] briefing|dagbriefing|dagoverzicht|dagelijks[e] (overzicht|samenvatting|update)) [van vandaag|voor vandaag|nu] [voor|horen|geven|voorlezen] [<thanks>]"
    - "[<please>] wat staat er (vandaag op (de planning|het programma)|op (de planning|het programma) [voor] vandaag) [<thanks>]"
    - "[<please>] wat heb ik gemist"
    - "[<please>] praat <me> [even] bij [<thanks>]"
