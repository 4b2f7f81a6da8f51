sentences:
  share_last:
    - "[<please>] ((comparte|compartí|comparta|compartir) (eso|esto|ese recuerdo|este recuerdo)|(compárte|compartí|compárta|compartir)lo) con (todos|todo el mundo|los demás|[toda] la (familia|casa)) [en casa] [<thanks>]"
  share:
    - "[<please>] (comparte|compartí|comparta|compartir) [(el|mi) recuerdo (de|del|sobre|de que)|lo que [te] (dije|conté) (de|del|sobre)|lo (de|del)|que] {text} con (todos|todo el mundo|los demás|[toda] la (familia|casa)) [en casa] [<thanks>]"
    - "[<please>] (comparte|compartí|comparta|compartir) con (todos|todo el mundo|los demás|[toda] la (familia|casa)) [(el|mi) recuerdo (de|del|sobre|de que)|lo (de|del)|que] {text} [<thanks>]"
patterns:
  "off": |
    \boff[\s-]+the[\s-]+record\b|\bextraoficial(mente)?\b|\bfuera\s+de(l)?\s+(registro|acta|micr[óo]fono)\b|\b(modo\s+inc[óo]gnito|sin\s+(registro|dejar\s+(registro|constancia|rastro)))\b
    |\bno\s+(guard([eé]s|e|ar)|grab(es|e|ar)|registr(es|e|ar)|almacen(es|e|ar)|recuerd(es|e)|anot(es|e)|apunt(es|e)|memorices)\s+(esto|eso|que|lo\s+(que|de|del)|(este|ese|el)\s+(dato|mensaje)|(esta|esa|la)\s+informaci[óo]n|nada(?!\s+(en|dentro|sobre)\b)|lo\s+(siguiente|que\s+(te\s+)?voy\s+a)|esta\s+(conversaci[óo]n|charla))\b
    |\b(esto|lo\s+siguiente|lo\s+que\s+(te\s+)?voy\s+a\s+\w+)\W+no\s+lo\s+(guard|grab|registr|almacen|recuerd|anot|apunt)[eé]s?\b
    |\bno\s+lo\s+(guard|grab|registr|almacen|recuerd|anot|apunt)[eé]s?\b(?!\s+(en|dentro|con|junto)\b)|\bque\s+(esto\s+)?no\s+(quede\s+(registrado|grabado|guardado|constancia)|conste)\b
    |\bno\s+quiero\s+que\s+(lo\s+(guard|grab|registr|recuerd)es|(guard|grab|registr|recuerd|anot|apunt)es\s+(esto|nada|lo\s+(siguiente|que)|esta\s+(conversaci[óo]n|charla)))\b|\bno\s+(guardar|(guard|grab|registr|almacen|recuerd)[eé]s)(?=\s*([,.;:!]|$|(por\s+favor|pero)\b))
    |\bno\s+(hace\s+falta|es\s+necesario|necesito)\s+que\s+(lo\s+(guard|grab|registr|recuerd|anot|apunt)es\b(?!\s+(en|dentro|con|junto)\b)|(guard|grab|registr|recuerd|anot|apunt)es\s+(esto|eso)\b(?!\s+(en|dentro|con|junto)\b))
    |\b(esto|eso)\s+no\s+es\s+para\s+(guardar|grabar|registrar|recordar|anotar|apuntar)(lo)?\b(?!\s+(en|dentro|el|la|los|las)\b)|\bno\s+tomes\s+nota\b
    |\bno\s+lo\s+(guard|anot|apunt|escrib|met|pong)[ea]s\s+en\s+(ning[úu]n\s+(lado|sitio|lugar)|ninguna\s+parte|(tu|la)\s+memoria)\b
  only_off: |
    ^\W*((ok|vale|oye|bueno|por\s+favor|vamos\s+a\s+hablar|hablemos|podemos\s+hablar|esto\s+(es|va|queda)|estamos|ahora|activa\s+el)\W+)*(<off>)(\W+(ahora|por\s+favor|ok|vale|de\s+esto))*\W*$
  back: |
    ^\W*((ok|vale|bueno|por\s+favor|ya|ahora)\W+)*((puedes|pod[ée]s|puede)\s+)?
    ((vuelve|volv[ée]|vuelva|volver|volvemos|volvamos)\s+(a\s+(guardar|grabar|registrar|recordar)|al\s+registro)|(?<=puedes\s)(guardar|grabar|registrar)|(sal|salir|fin)\s+del\s+modo\s+inc[óo]gnito|(back\s+)?on\s+the\s+record)
    (\W+(ahora|ya|otra\s+vez|de\s+nuevo|por\s+favor))*\W*$
  filler: |
    oh|ay|uy|ups|espera|en\s+realidad|por\s+favor|porfa|no|perd[óo]n|perdona|eh+|em+|ok|vale|oye|y|pero|pues|bueno|mejor|gracias|keepsake|por\s+cierto|pens[áa]ndolo\s+(bien|mejor)|un\s+momento|che
  last_words: lo\s+[úu]ltimo(\s+que\s+(te\s+)?(dije|he\s+dicho))?|lo\s+(anterior|de\s+antes)|lo\s+que\s+(te\s+)?(acabo\s+de\s+(decir|contar)(te)?|dije|he\s+dicho|cont[ée])|(el|mi)\s+[úu]ltimo\s+mensaje|la\s+[úu]ltima\s+(frase|parte)
  take_back: |
    ^\W*((<filler>)\W+){0,6}
    ((eso|<last_words>)\s+(era|fue|es|iba|queda)\s+(<off>)
      |no\s+(guard|grab|registr|almacen|recuerd|anot|apunt)[eé]s?\s+(eso|<last_words>)
      |((eso|<last_words>)\W+)?no\s+lo\s+(guard|grab|registr|almacen|recuerd|anot|apunt)[eé]s?
      |(olvida|olvide|borra|borre|elimina)\s+(eso\s+([úu]ltimo|que\s+(te\s+)?(dije|he\s+dicho|acabo\s+de\s+decir))|lo\s+[úu]ltimo(\s+que\s+(te\s+)?(dije|he\s+dicho))?|lo\s+que\s+(te\s+)?acabo\s+de\s+(decir|contar)(te)?|que\s+(te\s+)?(lo\s+)?(dije|he\s+dicho)(\s+eso)?)
      |borra\s+eso\s+del\s+registro)
    (\W+(<filler>)){0,4}\W*$
  keep: |
    (^\W*|[.,;:!?¿¡—]\s*|\b(por\s+favor|porfa|puedes|podés|puede|podrías|(quiero|necesito|gustaría)\s+que|y|pero|así\s+que)\s+)
    ((ok|vale|oye|ah|y|bueno|también|ahora|keepsake|lo|me)\s+)*
    ((recuerd(a|e|es)|record(á|ar))(lo)?(?!\s+(cuándo|cómo|dónde|quién|si)\b)|acuérdate|acordate|acuérdese|memori[zc](a|e|es|ar)(lo)?|(guárd|anót|apúnt)(a|e|es|ar)(me|te)?(l[oa])?|toma\s+nota
    |ten(é|ga)?(lo)?\s+(en\s+cuenta|presente)|no\s+(te\s+|lo\s+)?olvides|que\s+no\s+se\s+te\s+olvide
    |(añade|agrega|pon|crea)\b.{0,60}\b(objetivo|meta)s?|(dile|diles|díselo|avisa|avísales)\s+a\s+(todos|los\s+demás))\b
    |^\W*nuev[oa]\s+(objetivo|meta)\b|\bnuestr[oa]\s+(nuev[oa]\s+)?(objetivo|meta)\b
