sentences:
  stop:
    - "[<please>] (deja|deje|dejar|para) de (mencionar[me] (eso|esto)|mencionarlo|sacar (ese|el) tema|hablar[me] de (eso|esto)|recordarme (eso|esto)|recordármelo) [<thanks>]"
    - "[<please>] [ya] (no|nunca) [me] ((menciones|mencione) (eso|esto)|saques [más] (ese|el) tema|hables [más] de (eso|esto)|vuelvas a (mencionar (eso|esto)|mencionarlo|sacar (ese|el) tema|hablar de (eso|esto))|lo menciones más|lo vuelvas a mencionar) [[nunca] más|otra vez] [<thanks>]"
busy: |
  \b(estoy|estamos|ando|voy)\s+((muy|súper|un\s+poco|algo|re)\s+)?(ocupad[oa]s?|liad[oa]s?|apurad[oa]s?|con\s+prisa|en\s+una\s+(reunión|llamada|junta)|conduciendo|manejando|trabajando)\b
  |\btengo\s+(mucha\s+)?prisa\b|\bno\s+(me\s+)?(molest|interrump)\w+|\bahora\s+no\b|\bdéjame\s+(en\s+paz|tranquil[oa])\b|\bcállate\b
happy: 'feliz|felicidad|alegr(e|ía)|content[oa]|orgull(o|os[oa])|emocionad[oa]|ilusi(ón|onad[oa])|entusiasm\w+|encantad[oa]|agradecid[oa]|gratitud|alivi(o|ad[oa])'
naming: |
  \b(el|la|los|las|mi|mis|nuestr[oa]s?|del|al)\s+((nuev[oa]|viej[oa]|gran|primer[ao]?|próxim[oa]|últim[oa])\s+)?(?P<thing>[^\W\d]{4,20})\b
dull: >-
  hora tiempo clima pronóstico temperatura luces lámpara fecha noticias casa hogar habitación cuarto salón sala cocina dormitorio baño pasillo
  puerta ventana ventanas mañana tarde noche semana finde días mismo misma mejor otro otra otros cosa cosas resto verdad momento respuesta nombre
  objetivos recuerdos calefacción música volumen temporizador alarma compra lista capital diferencia significado favorito favorita cual
  cuatro cinco seis siete ocho nueve diez once doce lunes martes miércoles jueves viernes sábado domingo
