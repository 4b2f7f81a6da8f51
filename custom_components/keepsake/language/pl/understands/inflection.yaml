# Brings the forms of a word to one base, which need not be a word. language/inflection.py applies it.
# Words are in lower case, without accents. Each rule is a pattern and its replacement, and all apply in turn.
rules:
  # Verbs: "położyłem", "kupiliśmy", "trzymać", "pracujesz".
  - ['(?<=..)([aiy])l(?:em|am|es|as|ismy|ysmy|iscie|yscie)$', '\1l']
  - ['(?<=...)[aiy]c$', '']
  - ['(?<=...)(?:uj(?:e|a|esz|emy|ecie)|owa(?:l[aoiy]?)?)$', '']
  - ['(?<=....)(?:asz|isz|ysz|esz|imy|ymy|emy|aja)$', '']
  # A stem that changes before an ending: "pralce", "podłodze", "ogrodzie", "tacie", "Mai".
  - ['(?<=.[bflmnprstuwze])ce$', k]
  - ['(?<=.[oaln])dze$', g]
  - ['(?<=..)dzi(?:a|e|u|em|om|ach|ami)?$', d]
  - ['(?<=.[aeiouyrnsfl])ci(?:a|e|o|u|em|om|ach|ami)?$', t]
  - ['(?<=.[aeo])i$', j]
  # Cases of nouns and adjectives. A vowel and a consonant stay.
  - ['^(.*?[aeiouy].*?[^aeiouy]|.*?[aeiouy][^aeiouy]|[^aeiouy]{3,})(?:i?(?:owie|owi|ami|ach|ego|emu|ej|om|ow|em|[aeiou])|[iy](?:ch|mi|m)|y)$', '\1']
  - ['(?<=...)ow$', '']
  - ['(?<=..)rz$', r]
  - ['(?<=..)sc$', st]
  - ['(?<=...)([iy])k$', '\1c']
  # What is left of a verb: "trzymam", "kupił".
  - ['(?<=....)am$|(?<=...)[aiy]l$', '']
  # The e that comes and goes: "zamek" and "zamku", "okien" and "okno".
  - ['^(.*[aeiouy].*?[^aeiouy]|.*[aeiouy][^aeiouy])i?e([kclnr])$', '\1\2']
irregular:
  pies: pies psa psu psem psie psy psow psom psami
  pal: pale pali palisz palic palil palila palilem palilam palenie palenia paleniu paleniem
  maz: maz meza mezowi mezem mezu
  dzieck: dziecko dziecka dziecku dzieckiem dzieci dzieciom dziecmi
  dzien: dzien dnia dniu dniem dni dniach
  tydzien: tydzien tygodnia tygodniu tygodniem tygodnie tygodni tygodniach
  miesiac: miesiac miesiaca miesiacu miesiacem miesiace miesiecy miesiacach
  pieniad: pieniadze pieniedzy pieniedzmi pieniadzach
  zab: zab zeba zebem zeby zebow
  miejsc: miejsce miejsca miejscu miejsc
  serc: serce serca sercu sercem
  koc: koc koca kocem koce kocy
  miast: miasto miasta miescie
  kosciol: kosciol kosciola kosciele
  obiad: obiad obiadu obiedzie
  sasiad: sasiad sasiada sasiadowi sasiadem sasiedzi sasiadow sasiedzie
  strych: strych strychu strychem
  zapach: zapach zapachu zapachy
  stol: stol stolu stole stolem
  imie: imie imienia imieniu
  swiatl: swiatlo swiatla swietle swiatel swiatlem
  piwn: piwnica piwnicy piwnice piwnic
  dziek: dzieki
  maciej: maciej
  andrzej: andrzej
  bartlomiej: bartlomiej
  blazej: blazej
  olej: olej
  # A woman's name that is a man's with an ending. The man's genitive is then taken for hers, or for nobody's.
  kamila: kamila kamili kamile kamilo
  dominika: dominika dominiki dominice dominike
  aleksandra: aleksandra aleksandry aleksandrze aleksandre
  daniela: daniela danieli daniele
  gabriela: gabriela gabrieli gabriele
  emilia: emilia emilii emilie
  wiktoria: wiktoria wiktorii wiktorie
  jozefa: jozefa jozefy jozefe
  stanislawa: stanislawa stanislawy stanislawe
  # These would fall together with "mama" and "Ala".
  ma: mam masz ma macie
  ale: ale
  # And this with "jest".
  jesc: jesc
