# \u00e9 is an "é" that has to be written: "guardé" is a claim, and "guarde" is none.
claims:
  saved: |
    \b(he\s+(guardado|anotado|apuntado|memorizado|registrado|almacenado|tomado\s+nota)|(guard|anot|apunt|memoric|registr|almacen)\u00e9|tom\u00e9\s+nota|acabo\s+de\s+(guardar|anotar|apuntar|memorizar)\w*)\b
      (?!\s+(nada|ning\w+|\w+\s+(cosas|recuerdos|datos))\b)
    |(?<!\bte\s)\brecordaré\b(?!\s+(lo\s+que|todo\s+lo|cualquier))|\bme\s+acordaré\b|\bl[oa]\s+(guardaré|anotaré|apuntaré|voy\s+a\s+(recordar|guardar))\b|\bvoy\s+a\s+(recordar(lo|\s+que)|guardarlo)\b
    |\b(queda|quedó|ha\s+quedado|se\s+ha|ha\s+sido|ya\s+está|ya\s+l[oa]\s+tengo)\s+(guardad|anotad|apuntad|memorizad|registrad)[oa]\b(?!\s+en\s+(el|la|un|una)\s+(?!memoria))
    |\b(guardad|añadid|agregad|almacenad)[oa]s?\b.{0,30}\b(a|en)\s+(mi|la|mis)\s+(memoria|notas|recuerdos)\b
    |\b(he\s+actualizado|actualicé)\s+(tus?\s+(preferencias?|perfil)|mis?\s+(memoria|notas))\b
    |^\W*((ok|vale|listo|hecho|perfecto|entendido)\W+)?(guardad|memorizad)[oa]\W*$
  forgotten: |
    \b(l[oa]s?\s+(he\s+olvidado|olvidé)|(he\s+olvidado|olvidé)\s+(eso|que|lo|ese|esa|todo|el|la|tu)|me\s+(he\s+olvidado|olvidé)\s+de\s+(eso|ello)|lo\s+olvidaré)\b
    |\b(he\s+(borrado|eliminado|quitado)|borré|eliminé|quité|(borrad|eliminad)[oa]s?)\b.{0,60}\b(memoria|recuerdos?)\b
    |\brecuerdos?\b.{0,40}\b(sido|se\s+han?|fue|fueron|quedan?)\s+(borrad|eliminad)[oa]s?\b
    |\b(está|queda|quedó|dalo\s+por|ha\s+sido)\s+olvidad[oa]\b|^\W*((ok|vale|listo|hecho)\W+)?olvidado\W*$
  created: |
    \b(he\s+(creado|configurado|programado|añadido|agregado|puesto|iniciado|agendado)|(cre|configur|program|agregu|inici|agend)\u00e9|añadí|puse|acabo\s+de\s+(crear|programar|añadir|agregar|poner))\b
      .{0,60}\b(automatización|automatizaciones|temporizador|alarma|rutina|escena|script|objetivo|meta|evento|cita|calendario|tarea|lista)s?\b(?!.*:(\s|$))
    |\b(automatización|temporizador|rutina|escena|script|objetivo)\b.{0,40}\b(ha\s+sido|se\s+ha|ya\s+está|queda|quedó|fue)\s+(cread|configurad|programad|añadid|agregad|activ)[oa]\b
    |\bse\s+(ha\s+(creado|programado)|creó)\s+(el|la|un|una|tu)\s+(automatización|temporizador|rutina|escena)\b
    |^\W*((ok|vale|listo|hecho)\W+)?(automatización|temporizador|objetivo)\s+(cread|configurad|programad|añadid|puest)[oa]\b
  reminded: |
    \b(te|le|les|os|se)\s+(lo\s+)?(recordaré|avisaré|notificaré|despertaré|voy\s+a\s+(recordar|avisar|notificar|despertar))\b
    |\bvoy\s+a\s+(recordár|avisar|notificar)(te|le|se)(lo)?\b|\b(avisaré|recordaré)\s+a\s+\w+|\b(le|les|se\s+lo)\s+(diré|pasaré|haré\s+saber)\b
    |\bte\s+(lo\s+)?(aviso|recuerdo|diré|digo)\s+(cuando|en\s+cuanto|a\s+las?\s|mañana|esta\s+(tarde|noche)|(en|dentro\s+de)\s+\w+\s+(minutos?|horas?|días?))
    |\b(enviaré|mandaré|pondré|recibirás|te\s+llegará)\s+(un|una|el)\s+(recordatorio|aviso|notificación|alerta)\b(?!\s+de\s+(tu|su)\b)
    |\b(he\s+(creado|configurado|programado|añadido|agregado|puesto|establecido)|(cre|configur|program|agregu)\u00e9|añadí|puse|acabo\s+de\s+(crear|programar|poner))\b.{0,40}\brecordatorios?\b
    |\brecordatorios?\b.{0,40}\b(sido|se\s+han?|están?|quedan?|quedó|fue)\s+(ya\s+)?(cread|configurad|programad|puest|establecid|activ|list)os?\b
    |^\W*(\w+\W+)?recordatorio\s+(creado|configurado|programado|puesto|establecido|añadido|guardado)\b
  operated: |
    \b(he\s+(encendido|apagado|prendido|abierto|cerrado|bloqueado|desbloqueado|atenuado|armado|desarmado)|encendí|apagu\u00e9|prendí|abrí|cerré|(des)?bloque\u00e9|atenu\u00e9|acabo\s+de\s+(encender|apagar|prender|abrir|cerrar)(l[oa]s?)?)\b
    |\b(he\s+(puesto|ajustado|subido|bajado)|puse|ajust\u00e9|subí|baj\u00e9)\s+(el|la|las|los|tu)\s+(\w+\s+){0,2}(termostato|calefacción|temperatura|brillo|volumen|luz|luces|persianas?|aire)\b
    |\b(se\s+han?|han?\s+sido)\s+(encendid|apagad|prendid)[oa]s?\b(?!\s+(desde|durante|hace|a\s+las?|\w+\s+veces))
    |^\W*(ok|vale|listo|hecho|claro)\W+(encendiendo|apagando|enciendo|apago|(\w+\s+){0,4}(?<!está\s)(?<!están\s)(encendid|apagad)[oa]s?\W*$)
  changed: |
    (\bhe\s+|\b(se\s+han?|han?\s+sido|ha\s+quedado|quedan?|quedó|ya\s+están?|dalo\s+por)\s+
      |^\W*((ok|vale|listo|hecho|claro|perfecto)\W+)?((todo|memoria|nota|recuerdo|perfil|preferencias?|ajustes?|automatización|recordatorio|lista|cambios?)\s+)?(?=\w+(\s+(correctamente|con\s+éxito))?\W*$))
    (actualizad|cambiad|corregid|arreglad|modificad|editad|ajustad|reemplazad|sustituid|renombrad|movid|reprogramad|pospuest|aplazad|cancelad|quitad|eliminad|borrad|añadid|agregad|(des)?activad|pausad|restablecid|enviad|reservad|marcad|aplicad|solucionad)[oa]s?\b
      (?!\s+(nada|de\s+(opinión|idea))\b)
    |\b((actualic|cambi|arregl|modifiqu|edit|ajust|reemplac|renombr|reprogram|aplac|cancel|quit|elimin|borr|agregu|desactiv|activ|paus|envi|reserv|marqu|apliqu)\u00e9|corregí|moví|añadí|pospuse)\b(?!\s+(nada|de\s+(opinión|idea))\b)
    |\bacabo\s+de\s+(actualizar|cambiar|corregir|cancelar|borrar|eliminar|añadir|enviar)\w*|\b(he\s+hecho|hice)\s+(el|ese|los)\s+cambios?\b|\bya\s+lo\s+(he\s+hecho|hice)\b|\bdalo\s+por\s+hecho\b
    |\blo\s+(actualizo|actualizaré|corrijo|corregiré|cambio|cambiaré)(\s+(ahora(\s+mismo)?|enseguida))?\W*$
presents: ':\s*\n\s*\S|:\s*["“«].{40}|\b(versión|borrador|poema|cuento|historia|receta|verso|redacción|párrafo)\b'
taking_note: |
  ^\W*((ok|vale|entendido|gracias|perfecto)\W+)?(anotado|apuntado|tomo\s+nota)\b(\W*$|,)
  |\b(me\s+lo|(?<!se\s)lo)\s+(apunto|anoto|guardo|memorizo)\b|\b(lo\s+)?tendré\s+(muy\s+)?(en\s+cuenta|presente)\b|\bno\s+(lo\s+olvidaré|se\s+me\s+olvidará)\b
nothing_new: '^\W*((muchas\s+)?gracias|genial|bien|perfecto|ok|vale|dale|recuérdalo|no\s+lo\s+olvides|acuérdate)\W*$'
success: |
  ^\W*(hecho|listo|ok|vale|claro|por\s+supuesto|de\s+acuerdo|entendido|perfecto|ya\s+está|sin\s+problema)\b
  |\b(ahora|ya)\s+están?\s+\w+|\bestán?\s+(encendid|apagad|abiert|cerrad|bloquead|desbloquead)[oa]s?(\s+ahora)?\W*$
  |\b(correctamente|con\s+éxito|he\s+(puesto|cambiado|iniciado|detenido))\b
admission: |
  \b(no\s+(se\s+|l[oa]s?\s+|te\s+)*(pude|pudo|puedo|puede|he\s+podido|ha\s+podido|logré|conseguí|he\s+(logrado|conseguido)|funcionó|ha\s+funcionado|respond\w+|ha\s+respondido|fue\s+posible|ha\s+sido\s+posible|guardaré|voy\s+a\s+guardar)|falló|ha\s+fallado|imposible)\b
denial: |
  \b(no|nunca|nada|tampoco|ni|jamás)\b(?!\s*,|\s+(te\s+preocupes|se\s+preocupe|hay\s+problema|pasa\s+nada|olvides))
  |\b(como|lo\s+que|cosas\s+que)\s+(ya\s+)?(te\s+)?$|\b(lo|cosas)\s+que\s+(he|tengo)\b|^\W*aquí\s+(tienes|está|están)\b|^\W*(si|cuando|una\s+vez)\b
  |\b(comprueba|verifica|asegúrate|revisa)\b
condition: '\bsi\s+(me\s+(lo\s+)?(dices|pides|das|indicas)|(lo\s+)?(quieres|querés|quiere|deseas|prefieres)|te\s+parece)|\b(quieres|querés|quiere|deseas|te\s+gustaría)\s+que\b|^\s*¿|^\W*(dime|decime)\b'
earlier: '\b((?<!hora\s)(?<!minutos\s)antes(?!\s+de)|ayer|anoche|anteriormente|la\s+(última|otra)\s+vez|(semana|mes)\s+pasad[oa]|hace\s+\w+\s+(minutos?|horas?|días?|semanas?|rato)|hace\s+un\s+rato)\b'
outcome: '\b((ahora|ya)\s+están?|están?\s+(ahora|ya))\s+(encendid|apagad|prendid|abiert|cerrad|bloquead|desbloquead|ajustad)[oa]s?\b|\b(encendiendo|apagando|prendiendo)\s+(el|la|los|las)\b'
asking_back: '\b(has|habías)\s+\w+(ado|ido|sto|cho|rto)\b|\b\w{2,}(aste|iste)\b|\bcómo\s+(lo\s+)?sab(es|és)\b|\bquién\s+(ha\s+\w+|encendió|apagó|prendió|abrió|cerró|puso)\b'
