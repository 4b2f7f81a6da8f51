follow_up: '^\W*(y|pero|qué\s+(tal|hay\s+de))\b|\b(\u00e9l|ella|ellos|ellas|eso|ese|esa|su|sus|ahí|allí)\b|\bcómo\s+lo\s+sab(es|és)\b'
activities: [beber, tomar, comer, jugar, ver]
light_words: >-
  gusta gustan encanta encantan prefiero prefiere adoro adora amo ama disfruto disfruta fan favorito favorita preferido preferida odio odia detesto detesta soporto soporta
  nunca siempre normalmente suelo suele realmente bastante usuario usuaria residente hablante quiero quiere grado grados gracias genial mucho tengo tiene soy estoy
favourite: [favorito, favorita, favoritos, favoritas, preferido, preferida]
patterns:
  one_off: |
    \b(hoy|(?<!la\s)(?<!cada\s)mañana|esta\s+(vez|mañana|tarde|noche)|este\s+(finde|fin\s+de\s+semana)|por\s+(ahora|el\s+momento|una\s+vez|un\s+rato|una\s+hora)|de\s+momento|ahora\s+mismo|ahorita
    |me\s+apetece|se\s+me\s+antoja|tengo\s+ganas\s+de|quiero\b.{0,40}\bahora|en\s+este\s+momento|un\s+rato|para\s+variar)\b
  lasting: '\b(siempre|nunca|normalmente|suel(o|e|en)|solemos|cada|todos\s+los|todas\s+las|generalmente|en\s+general|por\s+lo\s+general|a\s+partir\s+de|en\s+adelante|alérgic[oa]|me\s+enteré|resulta\s+que)\b'
  order: '^\W*(por\s+favor\W+)?(haz|hacé|pon|poné|enciende|prende|apaga|escribe|muestra|muéstrame|dame|reproduce|sube|baja)(me)?\b'
  standing: '^\W*(por\s+favor\W+)?(siempre|nunca|a\s+partir\s+de\s+ahora|de\s+ahora\s+en\s+adelante)\b'
  aside: |
    \b(?:porque|ya\s+que|dado\s+que|es\s+que|sabías\s+que|te\s+(?:dije|conté|he\s+dicho)\s+que)
    \s+((?:yo|mis?|me|nos|nuestr[oa]s?|soy|somos|estoy|tengo|tenemos|no\s+(?:me|puedo|como|tomo))\b[^?!,]*)
  not_asked: '^(lo\s+que\s.*\b(es|son)|como\s+(poc|much|de\s+todo|sin|carne|pescado)\w*|cuando\s.*,)\b[^?]*$'
  stating: '\b((me|nos)\s+(gusta|encanta)n?|prefiero|preferimos|odio|odiamos|detesto|adoro|duermo|dormimos)\b'
  supposing: '\b(y\s+si|imagina\w*|imagínate|supón|supongamos|ojalá|finge|hipotéticamente|si\s+(yo\s+)?(fuera|tuviera|fuese)|es\s+(una\s+)?broma|era\s+broma|bromeo)\b'
  qualifier: '\b(solía|antes|dej(é|ó|ado|amos)|casi|apenas|quizá|tal\s+vez|a\s+lo\s+mejor|de\s+(joven|pequeñ[oa]|chic[oa])|ex|prim[oa]|sobrin[oa]|cuñad[oa]|compañer[oa]|espos[oa]|mujer|marido|pareja|madre|padre|mamá|papá|hij[oa]|abuel[oa]|niet[oa]|herman[oa]|niñ[oa]|tí[oa]|suegr[oa]|novi[oa]|amig[oa]|vecin[oa]|jef[ea]|perr[oa]|gat[oa])s?\b'
  personal: '\b(yo|me|mí|mis|mí[oa]s?|conmigo|soy|estoy|tengo|prefiero|odio|detesto|adoro|quiero|puedo|necesito|suelo|tomo|bebo|duermo|vivo|voy|hago)\b'
  negation: '\b(no|nunca|jamás|ni|tampoco|sin|odi(o|a|an|amos)|detest(o|a|an)|evit(o|a|an)|disgustan?)\b'
  # Without an accent, "como", "que" and "cuando" may start a statement.
  asking: |
    ¿|^\W*((y|pero|oye|ok|vale|ah|pues|por\s+favor)\W+)*
    ((a|de|en|con|por|para|desde|hasta)\s+)?
    (qu\u00e9|c\u00f3mo|cu\u00e1ndo|quién(es)?|dónde|adónde|cuál(es)?|cuánt[oa]s?|que\s+(hora|día|es|tal|hay|tiempo)|como\s+(se|est\w+|puedo|es)|cuando\s+(es|fue|era)|dime|decime|sab(es|és)|puedes|podés|podrías)\b
  long_question: '(\S+\s+){14}'
  courtesy: |
    ^\W*((sí|no|ok|okay|vale|dale|claro|bueno|bien|muy\s+bien|de\s+acuerdo|genial|perfecto|estupendo|(muchas\s+|mil\s+)?gracias|por\s+favor|hola|oye|adiós|chao|chau|hasta\s+(luego|mañana)
    |buen[oa]s(\s+(días|tardes|noches))?|buen\s+día|hm+|em+|eh|oh|ah|pues|y|perdón|lo\s+siento|da\s+igual|no\s+importa|de\s+nada|entendido|ya\s+veo|ya|adelante|hazlo|quizás?|tal\s+vez|ahora\s+no|eso\s+es(\s+todo)?|nada\s+más|listo|keepsake)\b\W*)*$
  imperative: |
    ^\W*((ok|vale|oye|ahora|y|por\s+favor)\W+)*(haz|hacé|pon|poné|enciende|encendé|prende|apaga|cambia|mueve|escribe|muestra|da|reproduce|abre|abrí|cierra|cerrá|bloquea|desbloquea|inicia|detén|añade|agrega|quita|busca
    |recuérda(?=me)|envía|manda|llama|cancela|sube|subí|baja|di|cuénta(?=me)|sugiere|planifica|pide|reserva|ayúda)(me|le|nos)?\b(?!\s+(es|son)\b)
    |^\W*no\s+((te|me|se)\s+)?(olvides|toques|pierdas|muevas|dejes|cojas|agarres|tires|pongas|abras|cierres|saques|uses|borres|lleves)\b(?!\s+(de\s+)?que\b)
