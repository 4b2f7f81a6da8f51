spaced: true
script: {letter: "", shared_with: []}
expansions:
  please: "(alsjeblieft|alstublieft|aub|hé|he|hey|hoi|ok|oké|oke|en|oh|o ja|zeg|graag)"
  thanks: "(alsjeblieft|alstublieft|aub|graag|bedankt|dank je [wel]|dankjewel|dank u [wel]|voor (me|mij))"
  can_you: "((kun|kan|wil|zou) (je|jij)|(kunt|kan|wilt|zou) u|(kunt|wilt|zoudt) (ge|gij)|(kunde|wilde|zoude) [gij]) [alsjeblieft|alstublieft|misschien] [ook] [even|effe|efkes|eventjes|eens]"
  me: "(me|mij|ons)"
signs:
  words: >-
    het een ik mijn jij je jou jouw wij zij hij ze niet geen niets niks nooit dat dit deze zijn heb hebt heeft hebben voor naar ook maar
    onze ons tussen onder niemand iemand iedereen tegen wordt worden moet moeten mag mogen kun kunt kunnen kan wil wilt bij uit aan op om te de en
    ligt staat zit gaat komt blijft luidt heet onthoud vergeet sla bewaar zeg vertel weet weten wat waar wie hoe waarom wanneer nog wel niet
    als omdat dus daar hier zich haar hem hun uw nieuwe nu altijd alleen graag alsjeblieft hou houd houdt houden van twee drie vijf zes zeven negen nul
  stems: >-
    wachtwoord paswoord wachtzin pincode cijfercode cijferslot toegangscode inlog sleutel kluis hangslot fietsslot combinatie
    alarmcode deurcode poortcode geheim vertrouw doorvertel verklap verrassing opslaan allergisch ziekte medicijn zwanger bankpas
subordinating: '\bdat\s+$'
# After "dat" the verb comes late. It goes back behind the subject, and leaves its particle at the end.
main_clause:
  # All that comes before a place is what lies there.
  - - |
      (?P<subject>(?:(?!(?:is|zijn|heb|heeft|ligt|staat|zit|hangt|en|die|dat|als|omdat|ik|we|niet|altijd)\s)[\w'’-]+\s){1,7}?)
      (?P<rest>(?:nu|niet|altijd|meestal|voortaan|tegenwoordig|nog|weer|thuis|(?:in|op|onder|achter|boven|bij|naast|aan|tussen|beneden|buiten)(?:in|op|aan)?)\s
        (?:(?!(?:is|heb|heeft|ligt|staat|zit|hangt|die|dat|als|omdat|moet|wordt)\s)[\w'’-]+\s)*?)
      (?P<verb>ligt|liggen|staat|staan|zit|zitten|hangt|hangen)
      (?P<tail>,?\s.*)?
    - '\g<subject> \g<verb> \g<rest>\g<tail>'
  - - |
      (?P<subject>
        (?>ik|jij|u|hij|zij|ze|we|wij|jullie|er|gij|ge
          |(?:het|je)(?=\s(?:niet|nu|morgen|vandaag|tijd|koud|warm|laat|met|in|op|bij|aan|voor|na|om|via|de|het|een|er|hier|daar|altijd|nooit|alleen|eerst|geen|elke)\b))(?=\s)
        |(?>(?:de|onze|mijn)\s(?:buren|buur\w+|mensen)\s(?:onder|boven|naast|achter|tegenover)\sons)
        |(?>(?:de|het|een|mijn|m'n|je|jouw|onze|ons|zijn|haar|hun|alle|deze|die|[\w-]+['’]s)\s
          (?:(?:nieuwe?|oude?|grote|kleine|blauwe|gele|groene|rode|zwarte|witte|bruine|grijze|goede|beste|eerste|tweede|volgende|laatste|jongste|oudste|favoriete|vaste|extra|reserve|lievelings|wifi|\w+(?:lijke|ige|ische))\s)*
          (?:(?:zoon|dochter|broer|zus|man|vrouw|vriend|vriendin|buurman|buurvrouw|hond|kat|poes)\s(?-i:[A-Z])\w+(?=\s\S+\s\S)|[\w-]+)
          (?:\svan\s(?:(?:de|het|mijn|onze|ons)\s(?:(?:nieuwe|oude|grote|kleine)\s)?)?[\w-]+(?=\s\S+\s\S)(?!.*\s(?:hou|houd|houdt|houden)\b))?)
        |(?>(?:tante|oom|meneer|mevrouw|dokter|juf|meester)\s\w+(?=\s\S+\s\S))
        |(?>\w+\sen\s\w+)
        |(?!(?:de|het|een|mijn|onze|ons|op|in|aan|bij|met|voor|om|van|na|elke|iedere)\b)[\w-]++)
      \s(?!tussen\sons\s\w+\sen\s)(?P<rest>(?:(?!(?:die|dat|als|omdat|want|maar|wanneer|waar|ben|is|heb|heeft|moet|wordt)\s)(?:[^,\s]|(?<=\d),(?=\d))++\s)*?)
      (?P<particle>(?:aan|af|op|uit|in|mee|langs|terug|thuis|weg|door|open|dicht|buiten|schoon|over)(?=(?:kom|ga|sta|lo|ha|ne|bre|zet|do|ma|slaa|val|rij|pas)))?
      (?P<verb>ben|bent|is|(?<!de\s)was|waren|heb|hebt|heeft|hebben|had|word|wordt|worden|werd|moet|moeten|mag|mogen|kan|kunnen|wil|willen|zal|zullen
        |zijn(?=$|,|\s(?:voor|op|in|met|van|naar|om|\w*ge\w+|ver\w+d)\b)|ga|gaat|gaan(?=\s\w+en\b)|kom|komt|hou|houd|houdt|heet|woon|woont|werkt|eet|drink|drinkt|lust|haat|vind|vindt
        |neem|neemt|slik|slikt|krijg|krijgt|draag|draagt|gebruik|gebruikt|speel|speelt|rij|rijd|rijdt|slaap|slaapt|begint|eindigt|verloopt|loopt|kost|hoort|blijft|blijf|vertrekt|vertrek)
      (?P<tail>,?\s.*|)
    - '\g<subject> \g<verb> \g<rest> \g<particle>\g<tail>'
  # Any other verb is known by its ending, though "ik" and "hij" take none in -en.
  - - |
      (?!(?:ik|jij|hij)\s[^,]*en(?:,|$))
      (?P<subject>
        (?>ik|jij|u|hij|zij|ze|we|wij|jullie|er|gij|ge
          |(?:het|je)(?=\s(?:niet|nu|morgen|vandaag|tijd|koud|warm|laat|met|in|op|bij|aan|voor|na|om|via|de|het|een|er|hier|daar|altijd|nooit|alleen|eerst|geen|elke)\b))(?=\s)
        |(?>(?:de|onze|mijn)\s(?:buren|buur\w+|mensen)\s(?:onder|boven|naast|achter|tegenover)\sons)
        |(?>(?:de|het|een|mijn|m'n|je|jouw|onze|ons|zijn|haar|hun|alle|deze|die|[\w-]+['’]s)\s
          (?:(?:nieuwe?|oude?|grote|kleine|blauwe|gele|groene|rode|zwarte|witte|bruine|grijze|goede|beste|eerste|tweede|volgende|laatste|jongste|oudste|favoriete|vaste|extra|reserve|lievelings|wifi|\w+(?:lijke|ige|ische))\s)*
          (?:(?:zoon|dochter|broer|zus|man|vrouw|vriend|vriendin|buurman|buurvrouw|hond|kat|poes)\s(?-i:[A-Z])\w+(?=\s\S+\s\S)|[\w-]+)
          (?:\svan\s(?:(?:de|het|mijn|onze|ons)\s(?:(?:nieuwe|oude|grote|kleine)\s)?)?[\w-]+(?=\s\S+\s\S)(?!.*\s(?:hou|houd|houdt|houden)\b))?)
        |(?>(?:tante|oom|meneer|mevrouw|dokter|juf|meester)\s\w+(?=\s\S+\s\S))
        |(?>\w+\sen\s\w+)
        |(?!(?:de|het|een|mijn|onze|ons|op|in|aan|bij|met|voor|om|van|na|elke|iedere)\b)[\w-]++)
      \s(?!tussen\sons\s\w+\sen\s)(?P<rest>(?:(?!(?:die|dat|als|omdat|want|maar|wanneer|waar|ben|is|heb|heeft|moet|wordt|komt|gaat|ligt|staat|houdt|woont|werkt)\s)(?:[^,\s]|(?<=\d),(?=\d))++\s)*?)
      (?P<particle>(?:aan|af|op|uit|in|mee|langs|terug|thuis|weg|door|open|dicht|buiten|schoon|over)(?=(?:kom|ga|sta|lo|ha|ne|bre|zet|do|ma|slaa|val|rij|pas)))?
      (?P<verb>werk|bel|doe|haal|breng|zet|maak|ken|weet|lees|volg|bewaar|rook|sport|zwem|studeer|snurk|zoek|spaar|huur|zit|sta|gaan|staan|doen
        |(?!(?:niet|nooit|morgen|buiten|binnen|boven|beneden|samen|alleen|open|dicht|uit|het|met|tot|laat|acht|zeven|negen|tien)\b|ge)(?-i:[a-zë]){2,}(?:t|en))
      (?P<tail>,\s.*|)
    - '\g<subject> \g<verb> \g<rest> \g<particle>\g<tail>'
# A reminder drops the "te" that went with "om".
infinitive:
  - ['(?P<before>.*\s)?(?P<particle>aan|af|op|uit|in|mee|terug|weg|door|open|dicht|schoon|na|bij)\ste\s(?P<verb>\w+(?:en|aan))(?P<after>(?:\s.*)?)', '\g<before>\g<particle>\g<verb>\g<after>']
  - ['(?P<before>(?:(?!om\s)\S+\s)*?)te\s(?P<verb>(?!(?:open|eigen|verlegen)\b)\w+(?:en|aan))(?P<after>(?:\s.*)?)', '\g<before>\g<verb>\g<after>']
