# Without its accent, "cambié" reads as the polite order "cambie", so the accent is needed.
# \u00e9 is an "é" that has to be written.
# A participle needs "he" or "hemos" before it, and an infinitive "acabo de".
verbs: |
  \b(?:(?=\w+(\u00e9|í|mos)\b|(hice|di)\b)|(?<=\bhe\s)|(?<=\bhemos\s)|(?<=\bacabo\sde\s)|(?<=\bacabamos\sde\s))
  ((cambi|limpi|lav|aspir|vaci|llen|rellen|descongel|desinfect|ventil|abon|aliment|cort|pod|plant|trasplant|revis|engras|afil|infl|prob|comprob|calibr|arregl|repar|pint|sell|instal|renov|pase|bañ|cepill|desparasit|planch|orden|trape|vacun)(\u00e9|amos|ado|ar)
  |(re|fre|car|recar|pur|fumi)(gu\u00e9|gamos|gado|gar)|(descalcifi|desatas|lubri?fi|lubri)(qu\u00e9|camos|cado|car)|reempla(c\u00e9|zamos|zado|zar)|(barr|sustitu)(í|imos|ído|er|ir)
  |(saqué|sacamos|sacado|sacar)(?=\s(la\sbasura|el\sreciclaje|los\scubos))|(hice|hicimos|hecho|hacer)(?=\sla\s(colada|compra|limpieza|revisión))|(di|dimos|dado|dar)\sde\scomer)\b
before: '^((yo|nosotr[oa]s)\s)?((ya|recién|por\sfin|también|les?|he|hemos|acabo\sde|acabamos\sde)\s)*$'
after: '^\s(?!(eso|esto|todo|de|para|con|por|en)\b)\w'
other_talk: |
  [?¿,;:.]|\b(y|pero|porque|si|cuando|o|no|que|verdad|favor|siempre|cada)\b
  |\b(opinión|idea|planes|tema|pelo|dientes|cara|manos?|dedos?|ropa\sde\sabrigo|correos?|mensajes?|hora|tiempo|noticias)$
  |\bcambi\w+\s.*\b(de\s(sitio|lugar)|(al?|a\sla|a\smi|a\sotr[oa])\s(caja|cajón|gaveta|armario|clóset|ropero|placard|alacena|estante|estantería|repisa|cómoda|mesi\w+|carpeta|mochila|bols[oa]|maleta
    |guantera|maletero|cajuela|trastero|bodega|garaje|cochera|sótano|desván|ático|altillo|cobertizo|galpón|despensa|entrada|cocina|salón|sala|cuarto|habitación|recámara|dormitorio|despacho|terraza|sitio|lugar))\b
  |\b(temperatura|termostato|volumen|canal|brillo|color|modo|ajustes|contraseña|clave|código|nombre|número|dirección)\b
edges: '^\W*((oye|ok|vale|bueno|pues|ah|por\scierto)\W+)+|^¡|[\s.!]+$'
