spaced: true
script: {letter: "", shared_with: []}
expansions:
  please: "(alsjeblieft|alstublieft|aub|hé|he|hey|hoi|ok|oké|oke|en|oh|o ja|zeg|graag)"
  thanks: "(alsjeblieft|alstublieft|aub|graag|bedankt|dank je [wel]|dankjewel|dank u [wel]|voor (me|mij))"
  can_you: "((kun|kan|wil|zou) (je|jij)|(kunt|kan|wilt|zou) u) [alsjeblieft|alstublieft|misschien] [ook] [even|eens]"
  me: "(me|mij|ons)"
signs:
  words: >-
    het een ik mijn jij jouw wij zij hij ze niet geen dat dit deze zijn heb hebt heeft hebben voor naar ook maar
    onze ons tussen onder niemand tegen wordt moet mag kun wil bij uit aan op ligt staat zit onthoud vergeet sla
  stems: >-
    wachtwoord paswoord wachtzin pincode cijfercode cijferslot toegangscode inlog sleutel kluis hangslot fietsslot
    alarmcode deurcode poortcode geheim vertrouwelijk doorvertel opslaan allergisch ziekte medicijn zwanger bankpas
