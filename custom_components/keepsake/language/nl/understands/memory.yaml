sentences:
  recall_self:
    - "[<please>] wat (weet (je|jij|u) [nog]|herinner je je|heb je) [allemaal|eigenlijk] [onthouden] (over|van) (me|mij) [onthouden]"
    - "[<please>] vertel [me|mij] [eens] wat je (over|van) (me|mij) (weet|hebt onthouden|onthouden hebt)"
  recall:
    - "[<please>] wat (herinner (je|jij) je [nog]|herinnert u zich [nog]|weet (je|jij|u) nog) [allemaal] (over|van) {text}"
    - "[<please>] wat (heb (je|jij)|hebt u|heeft u) (onthouden (over|van) {text}|(over|van) {text} onthouden)"
    - "[<please>] (weet je nog|herinner je je [nog]) iets (over|van) {text}"
    - "[<please>] wat heb ik (je|jou|u) [ook alweer] ((verteld|gezegd) over {text}|over {text} (verteld|gezegd))"
  private:
    - "[<please>] (onthoud|onthou|noteer) [dit] [even|effe|efkes] (privé|prive|in vertrouwen|vertrouwelijk|alleen voor mij|enkel voor mij|als privé) [dat] {text}"
    - "[<please>] <can_you> (privé|prive|in vertrouwen|alleen voor mij) onthouden dat {text}"
    - "[<please>] (privé|prive|in vertrouwen|[even] (onder|tussen) ons [gezegd]|alleen voor mij) (onthoud|onthou) [dat] {text}"
    - "[<please>] (hou|houd) (dit|het) (privé|prive|geheim|(onder|tussen) ons|voor (je|jezelf)) [en|maar] [onthoud] [dat] {text}"
  remember:
    - "[<please>] [keepsake] [nee|correctie|eigenlijk|trouwens] (onthoud|onthou|onthoudt|noteer|sla op|schrijf op|schrijf even op|vergeet niet|niet vergeten|[even] (onthouden|noteren|opschrijven)|hou in gedachten|houd in gedachten|hou er rekening mee|houd er rekening mee) [alsjeblieft|alstublieft] [ook] [even|effe|efkes|eventjes|eens|goed|maar] [voor (me|mij)] dat {text}"
    - "[<please>] [keepsake] (<can_you>|je moet [even]|ik wil dat je) [voor (me|mij)] [even] [willen|kunnen] (onthouden|onthoudt|noteren|opslaan|opschrijven) dat {text}"
  remember_bare:
    - "[<please>] [nee|correctie|eigenlijk] (onthoud|onthou|onthoudt) [even|effe|efkes|eventjes|goed] {text}"
    - "[<please>] (even|goed) onthouden {text}"
  forget:
    - "[<please>] vergeet [maar|alsjeblieft] [dat|[alles] over|het feit dat] {text} [maar] [<thanks>]"
    - "[<please>] vergeet [maar] [alles] wat (ik [je]|je) ((zei|vertelde|weet|heb (verteld|gezegd)|(verteld|gezegd) heb) over {text}|over {text} (zei|vertelde|weet|heb (verteld|gezegd)|(verteld|gezegd) heb)) [<thanks>]"
    - "[<please>] (<can_you>|je mag) vergeten [dat] {text}"
    - "[<please>] vergeet [maar] dat (van|over|met) {text} [maar] [<thanks>]"
    - "[<please>] (verwijder|wis) (uit je geheugen dat {text}|{text} uit je geheugen|wat je (weet over {text}|over {text} weet)|(de|je|mijn) notitie (over|dat) {text})"
patterns:
  request: '^((h[eé]|hey|hoi|ok[eé]?|en)\W+)?(kun|kan|kunt|wil|wilt|zou)\s+(je|jij|u)\b|,\s*(ok[eé]?|wil\s+je|goed)\?'
  reminder: |
    ^(?:(?!\bdat\b).)*?\b(onthoud?t?|onthouden|priv[eé]|voor\s+mij|ons|jezelf)\W+((even|goed)\s+)?(om(?!\s+\S+\s+uur)|te|wanneer|hoe|wat|waar|waarom|wie|of|je|jij|u)\b
  not_a_fact: |
    ^(hoe|waar|waarom|wie|welke?|of|me|mij(?!n)|niet\s+(te|om)|voor\s+(later|straks|de\s+volgende\s+keer)$)\b
    |^(die|de)\s+(keer|dag|avond|zomer|tijd)\s+(dat|toen)\b
    |^(het\s+|de\s+|die\s+)?(liedje|nummer|film|boek|verhaal|mop|restaurant)\s+(dat|die|waar)\b
  second_request: '(\ben|[.,;])\s+((dan|daarna|ook)\s+)*((zet|doe|schakel)\s+(de|het|alle)\s.{1,40}\s(aan|uit|open|dicht)\b|speel\s+(wat|de|mijn|muziek)|herinner\s+(me|mij)|vertel\s+(me|mij)|zet\s+een\s+(timer|wekker))\b'
  opening: '\b(onthoud?t?|noteer|vergeet\s+niet|(kun|kan|wil)\s+je\s+(even\s+)?onthouden)\b'
  referring_back: '\b(dat|dit|het|wat\s+ik|zei|vertelde|verteld|gezegd)\b'
  long_enough: '\S+\s+\S+'
  pointing: '\bdat\s+(?!(de|het|een|ik|we|wij|mijn|onze|ons|je|hij|zij|ze|er)\b)\S+(\s+\S+)?\s*$'
  verb: |
    \b(is|zijn|ben|was|waren|heeft|heb|hebben|houdt?|hou|houden|haat|lust|wil|woont?|wonen|werkt?|werken|gaat|ga|gaan|neemt?|slikt?|bewaart?|bewaren
    |ligt|liggen|staat|staan|hangt|hangen|zit|zitten|heet|heten|verloopt|opent|sluit|kost|hoort|draagt?|gebruikt?|vindt?|wordt|worden
    |komt?|komen|begint|eindigt|eet|eten|drinkt?|drinken|snurkt?|bijt|lekt|klemt|slaapt?|speelt?|rijdt?|krijgt?|kan|mag|moet|moeten)\b
  clause: |
    ^(?!(wat|wanneer|welke?|als|om|te|over|is|zijn|kan|kun|zou|dat|dit|deze|die)\b)
    (?!(de|het|mijn|onze|ons|je|een)\s\S+\s(naar|van|in|op|uit|met|voor)\s((de|het)\s)?\S+$)
    ((de|het|mijn|onze|ons|je|een)\s)?+(\S+\s+\S+\s+\S|\S+\s+\S+(t|en)$)
  preference: '\b(houdt?|hou|houden)\b.*\bvan\b|\bvan\b.*\b(houdt?|hou|houden)\b|\b(graag|liever|liefst|lekker|lust|haat|hekel|dol\sop|gek\sop|voorkeur|favoriete?|lievelings\w*)\b'
  correction: '^\W*(\w+\W+){0,2}(eigenlijk|correctie|nee)\W+(onthoud?t?|noteer)\b|\b(onthoud?|dat)\W+eigenlijk\b'
  lead_in: '^eigenlijk,\s|^dat\s(?=(ik|we|wij|mijn|onze|ons|de|het)\b)|^(dit|het\svolgende):\s|,?\s(hè|hoor|merci|alsjeblieft|alstublieft|aub|bedankt|dank\s?je(\s?wel)?)$|,\s*(ok[eé]?|wil\sje|goed|graag)$'
  not_forgetting: |
    \bvergeet\s*[,.;!]|\bvergeten\s+(om|te)\b|\bvergeet\s+(je|jij|u|ik|niet|nooit|om|te)\b|\bvergeet\s+(het|dat|dit)(\s+maar)?\s*([,.;!]|$|laatste\b|niet\b)
    |\bvergeet\s+(?!(maar\s+)?(dat|wat|alles)\b).*\b(niet|nooit|geen)\b
  not_a_topic: |
    ^(maar\s+)?(over\s+)?(het|dat|dit|ze|die|deze|hem|haar|me|mij|over|maar|alles(\s+wat\s+je\s+(weet|onthouden\s+hebt))?|alsjeblieft|bedankt
    |ik\s+((het|dat|iets|ooit)\s+)*(zei|vroeg|(heb\s+)?(gezegd|gevraagd)(\s+heb)?)|wat\s+ik\s+((je|net|zojuist)\s+)*(zei|vroeg|vertelde|(heb\s+)?(gezegd|gevraagd|verteld)(\s+heb)?)
    |(dit|ons|het)\s+gesprek|((de|het|dat|mijn|je)\s+)?(laatste|vorige)(\s+(opdracht|verzoek|vraag|bericht))?)
    (\s+(dan|maar|allemaal|nu|even|weer|alsjeblieft|bedankt))*$
