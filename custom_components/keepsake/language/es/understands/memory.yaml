sentences:
  recall_self:
    - "[<please>] [dime|decime] [lo] qué [cosas|es lo que] (recuerdas|recordás|recuerda|sabes|sabés|sabe) (de|sobre|acerca de) mí"
  recall:
    - "[<please>] [dime|decime] [lo] qué [es lo que] (recuerdas|recordás|recuerda|tienes (guardado|anotado|apuntado)) (de|del|sobre|acerca (de|del)) {text}"
    - "[<please>] (recuerdas|recordás|te (acuerdas|acordás) de) algo (de|del|sobre|acerca (de|del)) {text}"
    - "[<please>] qué te (dije|conté|he (dicho|contado)) (de|del|sobre|acerca (de|del)) {text}"
  recall_if_known:
    - "[<please>] [dime|decime] [lo] qué [es lo que] (sabes|sabés|sabe) (de|del|sobre|acerca (de|del)) {text}"
  private:
    - "[<please>] (recuerda|recordá|recuerde|recordar|recuerdes|guarda|anota|apunta|acuérdate|acordate) [esto] (en privado|en secreto|de forma privada|(solo|solamente) para mí|como [algo] privado|como nota privada) [[de] que] {text}"
    - "[<please>] (en privado|en secreto|en confianza|[solo|aquí|acá] entre (nosotros|nosotras|nos|tú y yo|vos y yo)|solo para mí) (recuerda|recordá|recuerde|guarda|anota|apunta|acuérdate|acordate) [[de] que] {text}"
    - "[<please>] ((mantén|mantené|guarda) esto|(mantén|guárda)lo) (en privado|en secreto|entre nosotros) [y|pero] [recuerda] [que] {text}"
  remember:
    - "[<please>] [en realidad|no|corrección|mejor dicho] ((recuerda|recordá|recuerde|recordar|recuerdes|anota|anote|anotar|anotes|apunta|apunte|apuntar|apuntes|guarda|guardar|guardes|memoriza|memorizar)[te]|(ten|tené|tenga|tener|tengas) (en cuenta|presente)|no (olvides|olvide)) [por favor|también] que {text}"
    - "[<please>] [en realidad|no|corrección] (acuérdate|acordate|acuérdese|acordarte|te acuerdes|(toma|tome|tomar) nota|no (te olvides|se olvide)|que no se te olvide) [por favor|también] [de] que {text}"
  remember_bare:
    - "[<please>] [en realidad|no|corrección] (recuerda|recordá|recuerde|memoriza) {text}"
  forget:
    - "[<please>] (ya no (hace falta|es necesario|necesito) que recuerdes|deja de recordar) [lo (de|del)|que] {text} [<thanks>]"
    - "[<please>] (olvida|olvide|olvidar|olvides|olvídate|olvídese) [que|de que|de|del|[de] [todo] lo (de|del)|todo (sobre|acerca de)|[de] [todo] lo que ([te] (dije|conté|he dicho)|sabes|recuerdas) (de|del|sobre)] {text} [<thanks>]"
    - "[<please>] (borra|borre|borrar|elimina|elimine|eliminar) ([todo] lo (de|del)|[todo] lo que (sepas|recuerdes|tengas) (de|del|sobre)|(el|tu|mi) recuerdo (de|del|sobre|de que)|de (tu|la) memoria [que|lo (de|del)]|lo que (sabes|recuerdas|te dije) (de|del|sobre)) {text} [<thanks>]"
patterns:
  request: '^\W*(oye\W+|por\s+favor\W+)?(puedes|podés|puede|podrías|podría)\b|,\s*¿?(ok|vale|sí|dale|quieres|de\s+acuerdo)\?'
  reminder: |
    ^(?:(?!\bque\b).)*?\b(recuerd[ae]|recordá|acuérdate|acordate|privado|secreto|mí|nosotros)\W+(de\s+(?!que\b))?
    ((?!(ayer|mujer|celular|lugar|alquiler|taller|oscar|óscar|javier|pilar|omar|césar|ester|esther|edgar|primer|cualquier)\b)\w*[aei]r(me|te|se|le|les|lo|la|nos)?|cuándo|cómo|dónde|quién|cuál|si|a|lo\s+que)\b
  not_a_fact: |
    ^(cómo(?=\s+(se|era|fue))|dónde|por\s+qué|quién|cuál|para\s+(luego|después|más\s+tarde|la\s+próxima)$)\b
    |^(aquel|aquella|aquellos|aquellas)\b|^(la|el|esa|ese)\s+(vez|día|noche|verano|año|viaje|canción|película|chiste|libro|sitio|lugar|restaurante)\s+(en\s+)?(que|cuando|donde)\b
  second_request: '(\by|[.,;])\s+((luego|después|también|por\s+favor)\s+)*((enciende|encendé|prende|apaga)\s+(la|las|el|los)\s+(luz|luces|tele|lámpara|calefacción|aire|ventilador)|recuérdame|recordame|avísame|dime|pon\s+(música|un\s+temporizador|una\s+alarma))\b'
  opening: '\b(recuerd[ae]|recordá|acuérdate|acordate|anota|apunta|toma\s+nota|ten\s+en\s+cuenta|no\s+(te\s+)?olvides)\b'
  referring_back: '\b(eso|esto|aquello|lo\s+que|dije|conté|mencioné|he\s+dicho|(recuérda|recordá|guárda|anóta|apúnta|olvída|bórra)lo|lo\s+(olvides|recuerdes))\b'
  long_enough: '\S+\s+\S+'
  pointing: '(?!)'
  verb: |
    \b(es|son|soy|somos|est(á|án|oy|amos)|era|eran|fue|hay|tiene|tienen|tengo|tenemos|gustan?|encantan?|odi[oa]|prefier[oe]|necesit[oa]|viv[eo]|trabaja|va|van|toma|tomo|llama
    |caduca|vence|renueva|abre|cierra|cuesta|llega|termina|acaba|usa|lleva|viene|vienen|empieza|come|bebe|ronca|muerde|gotea|queda|sale|pasa|guardamos|no\s+(puede|puedo))\b
  clause: |
    ^(?!(qué|cuándo|cuál|quién|si|de|del|sobre|para|eso|esto|ese|esa|aquel\w*)\b)
    (?!(el|la|los|las|mis?|tus?|nuestr[oa]s?|una?)\s\S+\s(de|del|para|en|con|a|al)\s((el|la|los|las|mi)\s)?\S+$)
    ((el|la|los|las|mis?|tus?|nuestr[oa]s?|una?)\s)?+\S+\s+\S+\s+\S
  preference: '\b(gustan?|encantan?|odi[oa]n?|detest[oa]n?|ador[oa]n?|prefier[oe]n?|preferimos|favorit[oa]s?|preferid[oa]s?|soport[oa])\b'
  correction: '^\W*(\w+\W+){0,2}(en\s+realidad|corrección|mejor\s+dicho|no)\W+(recuerda|recordá|acuérdate|acordate|anota|apunta|ten)\b|\b(recuerda|que)\W+en\s+realidad\b'
  lead_in: '^en\srealidad,?\s|^(de\s)?que\s|^(esto|lo\ssiguiente):\s|,?\s(por\sfavor|porfa|gracias)$|,\s*¿?(ok|vale|sí|dale|quieres|de\sacuerdo)$'
  not_forgetting: '\bolvíd\w+\s*[,.;!]|\bolvíd\w+\s+(de\s+)?(eso|esto)\s*([,.;!]|y\s)|\bolvíd\w+\s+(de\s+)?(?!alquiler|celular|lugar|taller)\w{3,}[aei]r\b|^\W*(me|se\s+me)\s+olvid|\bolvid\u00e9|^\W*olvide\s+(el|la|los|las|mis?)\b'
  not_a_topic: |
    ^(de\s+)?(todo\s+)?(eso|esto|aquello|ello|él|ella|ellos|mí|todo(\s+lo\s+que\s+(sabes|recuerdas))?|por\s+favor|gracias|lo\s+(anterior|último|dicho)
    |(que\s+)?(te\s+)?(lo\s+)?(dije|he\s+dicho|pregunté)(\s+(eso|nada|algo))?|lo\s+que\s+(te\s+)?(dije|he\s+dicho|pedí|acabo\s+de\s+\w+)
    |(esta|nuestra|la)\s+(conversación|charla)|(la|el|mi)\s+últim[oa]\s+(orden|pregunta|mensaje|petición|comando))
    (\s+(entonces|ya|por\s+ahora|por\s+favor|gracias))?$
