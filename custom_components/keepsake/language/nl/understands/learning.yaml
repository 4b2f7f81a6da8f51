follow_up: '^(en|maar|hoe\s+zit\s+het\s+met)\b|\b(hij|zij|ze|hem|haar|hun|hen|die|dat|daar\w*|erover|ervan)\b|\bhet\W*$|\bhoe\s+weet\s+je\b'
activities: [drinken, eten, spelen, kijken, drink, drinkt, eet, speel, speelt, kijk, kijkt]
light_words: >-
  hou houd houdt houden graag liever liefst lekker leuk vind vindt dol gek fan groot grote favoriete favoriet voorkeur haat hekel lust nooit altijd
  meestal langer eigenlijk nogal gebruiker bewoner spreker wil zou graad graden bedankt dank top mooi fijn veel erg heel
# A "niet" or "geen" stands this many words from what it denies: "ik heb geen last meer van astma".
negation_reach: 6
favourite: [favoriete, favoriet, lievelings]
patterns:
  one_off: |
    \b(vanavond|vandaag|vannacht|vanochtend|vanmiddag|vanmorgen|(?<!elke\s)morgen|(deze|dit)\s+(keer|weekend)|voor\s+nu|nu\s+even|voorlopig|eenmalig|voor\s+(één|een)\s+keer
    |(zin|trek)\s+in|wil\b.{0,40}\bnu|op\s+dit\s+moment|voor\s+de\s+verandering|een\s+(tijdje|uurtje|poosje)|eventjes)\b
  lasting: '\b(altijd|nooit|meestal|elke?|iedere?|telkens|doorgaans|voortaan|vanaf\s+(nu|vandaag|morgen)|ontdekt|allergisch|in\s+het\s+algemeen|in\s+de\s+regel)\b'
  order: '^(alsjeblieft\s+)?(maak|zet|doe|stel|schrijf|toon|geef|speel)\b'
  standing: '^\W*(alsjeblieft\s+)?(altijd|nooit|voortaan|vanaf\s+nu)\b|^\W*(zet|doe|maak|geef|antwoord|gebruik|noem|spreek|praat|zeg)\s+(\w+\s+){0,4}(altijd|nooit|voortaan|vanaf\s+nu)\b'
  aside: |
    \b(?:omdat|want|aangezien|wist\s+je\s+(?:al\s+)?dat|had\s+ik\s+(?:je\s+)?(?:al\s+)?(?:verteld|gezegd)\s+dat)
    \s+((?:ik|mijn|we|wij|onze|ons)\b[^?!,]*)
  not_asked: '^wat\s+(ik|we|wij)\s.*\b(is|zijn)\b[^?]*$'
  stating: '\b(ik|we|wij)\s+(hou|houd|houden|haat|lust|slaap|slapen|vind|vinden|\w+\s+(graag|liever|het\s+liefst))\b'
  supposing: '\b(wat\s+als|stel\s+(je\s+voor|dat)|ik\s+wou\s+dat|doe\s+alsof|hypothetisch|als\s+ik\b.{0,40}\b(was|had|zou)|(grapje|geintje|mopje)\b)|^(de|het)\s\S+\smoet(en)?\s(nog|straks|naar)\b'
  qualifier: '\b(vroeger|vrouw|man|partner|(groot|schoon)?(moeder|vader)|(klein)?(zoon|dochter)(tje)?|mama|papa|opa|oma|zus(je)?|broer(tje)?|kind(eren)?|tante|oom|vriend(in|en)?|buur(man|vrouw)|buren|baas|hond|kat|poes)\b'
  personal: '\b(ik|me|mij|mijn|m''n|mezelf|mijzelf)\b'
  negation: '\b(niet|geen|nooit|niets|niks|nergens|zonder|gestopt|haat|haten|hekel|vermijd(t|en)?)\b'
  asking: |
    ^\W*((en|dus|maar|h[eé]|hey|ok[eé]?|oh|zeg)\W+)*
    ((wie|wat|wanneer|waar|waarom|waar(voor|van|mee|over|door)|hoe|hoeveel|hoelang|welke?|wiens)\b(?!\s+(ik|we|wij|een|mijn|hij|zij|ze)\b)
    |(ben|was|waren|zijn|heb|hebben|had|kan|kun|kunnen|kunt|mag|moet|moeten|zal|zullen|zou|wil|wilt|weet|ken|vind|hou|houd|ga|denk)\s+(ik|we|wij|je|jij|u|het|hij|zij|ze|er|de|mijn|onze|dit|dat)\b
    |(is|heeft|staat|staan|ligt|liggen|zit|komt|gaat|wordt|houdt|klopt)\b|vertel\s+(me|mij|eens)\b)
  long_question: '(\S+\s+){14}'
  courtesy: |
    ^\W*((ja|jawel|jazeker|nee|neen|ok[eé]?|okay|zeker|prima|goed|top|super|mooi|fijn|perfect|leuk|bedankt|dank\s*(je|u)(\s*wel)?|merci|heel\s+erg|alsjeblieft|alstublieft|graag|hallo|hoi|h[eé]|hey
    |doei|dag|tot\s+ziens|goe(de|ie)n?\s*(morgen|middag|avond|nacht)|welterusten|slaapwel|hm+|eh+m*|oh|ah|nou|dus|en|hoor|sorry|laat\s+maar|geen\s+dank|begrepen|ik\s+snap\s+het|ga\s+je\s+gang|doe\s+maar|misschien|nu\s+niet
    |dat\s+(is|was)\s+(alles|het|goed)|klopt|keepsake)\b\W*)*$
  imperative: '^\W*((ok[eé]?|h[eé]|hey|nu|en)\W+)*(maak|zet|doe|stel|schakel|verander|verplaats|schrijf|toon|laat|geef|speel|open|sluit|vergrendel|ontgrendel|start|stop|voeg|verwijder|zoek|herinner|stuur|bel|annuleer|dim|vertel|plan|bestel|boek|help|noem|pak|haal|breng|neem|leg|hang|gooi|ruim|denk\s+(aan|om)|(vergeet|niet\s+vergeten)(?!(\s+niet)?\s+dat\b))\b(?!\s+(is|zijn|ik|we)\b)'
