self: "yo"
lists:
  kin: |
    mama|mami|madre|papa|papi|padres?|espos[oa]|mujer|marido|pareja|hij[oa]s?|nin[oa]s?|nen[ea]s?|chic[oa]s|peques?|bebe|herman[oa]s?|abuel\w+|niet[oa]s?|ti[oa]s?|prim[oa]s?|sobrin[oa]s?
    |suegr[oa]s?|cunad[oa]s?|novi[oa]|amig[oa]s?|vecin[oa]s?|jef[ea]|familia|perr[oa]|gat[oa]|cachorr[oa]|conejo
  others: nadie(\s+mas)?|todos|todo\s+el\s+mundo|((mis?|l[oa]s?|el|nuestr[oa]s?)\s+)?(?!(mi|que)\b)\w+
  dont: (no|nunca|ni)(\s+(vayas\s+a|se\s+te\s+ocurra))?
  # The pronouns that stand before a verb: "no se lo digas".
  clitics: ((se|le|les|lo|la|me)\s+){0,2}
  negation: no|nunca|jamas|nadie|ni|sin|nada|ningun\w*|evita|tampoco
  telling: |
    dig(as?|an)|decir\w*|dicho|dije|cuent(es|e|en)|cont(ar\w*|ado|es)|coment\w+|mencion\w+|compart\w+|revel\w+|repit\w+|divulg\w+|chiv\w+|sab(e|en|er\w*)|sepan?|enter(e|en|a|ar\w*|ado)|descubr\w+
    |sospech\w+|oigan?|escuchen?|hables?|salga\s+de|idea|palabra|publico|asunto|incumbe|veal?o?
  hidden: |
    (en\s+|un\s+|nuestro\s+|mi\s+)?(pequeno\s+)?secret(o|ito)|(en\s+|algo\s+)?privado|confidencial|(algo\s+)?personal|oculto|reservado|para\s+(ti|vos)|<between_us>
  between_us: ((solo|aqui|aca|estrictamente)\s+)?entre\s+(nosotr[oa]s(\s+dos)?|nos|(tu|vos|usted)\s+y\s+yo|l[oa]s\s+dos)
  glue: y|pero|pues|ah|oh|ok|vale|eh|oye|por\s+favor|porfa|tambien|ojo|eso\s+si|espera|bueno|todavia|aun|ahora|gracias|claro|por\s+cierto|por\s+ahora|de\s+momento|porque|que|de\s+(esto|eso)|esto|eso
  health: |
    salud|medic\w+|pastillas?|pildoras?|comprimidos?|remedios?|dosis|\d+\s?(mg|mcg)|recet(aron|ado|o)|diagnos\w+|sintomas?|enferm\w+|trastorno|sindrome|dolor\w*|duelen?|lesion\w*|infecci\w+|sarpullido|bulto|tumor|cancer|quimio\w*
    |biopsia|resonancia|radiografia|ecografia|mamografia|cirugia|cirujan[oa]|opera(cion|n|ron|r\w*)|hospital|clinica|doctora?|dra?|matrona|dentista|especialista|fisio\w*|\w*terap\w+|p?sic[oó]log\w+|p?siquiatr\w+|chequeo|tratamiento
    |sangre|colesterol|analisis|analitica|tension|presion\s+(alta|baja|arterial)|embaraz\w+|abort\w+|in\s+vitro|\w*fertil\w*|regla|menstrua\w+|\w*menopaus\w+|anticoncep\w+
    |alergi\w+|intoleran\w+|asma\w*|\w*diabet\w+|epilep\w+|convulsi\w+|celiac[oa]|migranas?|insomnio|eccema|artr\w+|vih|sida|ets|herpes|covid|gripe|ictus|infarto|hernia|ulcera
    |\w*depresi\w+|deprimid[oa]|ansiedad|ansiolit\w+|panico|tdah|autis\w+|toc|bipolar|dislex\w+|demencia|anorexi\w+|bulimi\w+|suicid\w+|autolesi\w+|mental\w*|discapacid\w+|de\s+baja
    |adic[ct]\w+|alcoholic[oa]|sobri[oa]|rehabilitacion|recaida|fum(o|ar|ador\w*)|insulina|inhalador|antibioticos?|inyecci\w+|vacun\w+|hormon\w+|audifonos?|marcapasos
    |peso|sobrepeso|adelgaz\w+|dieta|corazon|rinon\w*|higado|pulmon\w*|tiroides|prostata|vejiga|rodilla|cadera|espalda|tobillo|hombro|estomago|incontinen\w+
    |\w{3,}(itis|osis|emia|ectomia|oscopia|olog[oa]|opatia|algia|statina|pril|olol|azol|cilina|oxetina|tralina|[aeo]pam|formina|tension)
  money: |
    dinero|plata|pasta\s+ahorrada|efectivo|sueldo|salario|nomina|ingresos|gan(o|e|aba)|cobr(o|e|aba)|pag(o|ue|a|an)|aguinaldo|aumento|deb(o|emos|ia)(?!\s+\w+[aei]r(me|lo|la|le)?\b)|deudas?|prestamos?|hipoteca|credito|banc\w+|descubierto
    |ahorr\w+|pension|jubilacion|inver(si|ti)\w*|acciones|cripto\w*|bitcoin|here(ncia|de)|impuestos?|hacienda|arruinad[oa]|facturas?|alquiler|gast\w+|financ\w+|multa\w*
    |apuest\w+|apost\w+|loteria|euros?|pesos|dolares|soles|lucas|despid\w+|despedid[oa]|renunci\w+|dimit\w+|entrevista|en\s+(el\s+)?paro|oferta\s+de\s+(trabajo|empleo)|(otro|nuevo|mi|el)\s+(trabajo|empleo)
  intimate: divorci\w+|separar(me|nos)|amante|aventura|infiel|matrimonio|compromiso|saliendo\s+con|enamorad[oa]|gay|lesbiana|bisexual|trans|abogad[oa]|detenid[oa]|menti|engan\w+|romper\s+con|numero\s+del?(\s+(la|mi|su))?\s+(seguridad\s+social|pasaporte|dni|cedula)|(dni|nie|nif|curp|rut|cedula)(?=\s+es\s+(el\s+)?\w*\d)
  occasion: cumple(anos)?|navidad(es)?|reyes|aniversario|san\s+valentin|dia\s+de(l|\s+la)\s+(padre|madre)|boda|graduacion|comunion
  activity: |
    que|el|la|los|las|un|una|unos|unas|mis?|su|dos|tres|cuatro|cinco|\d+|\w+[ai]do|hambre|sed|sueno|frio|calor|prisa|ganas|tiempo|razon|cafe|te|mate|leche|agua|azucar|nota|trabajo|cole\w*|yoga|pilates|piano|guitarra
    |futbol|tenis|padel|natacion|coro|gimnasio|clases?|reunion\w*|ensayo|entrenamiento|vacaciones|turno\s+de|guardia|hij[oa]s|invitados|visita|llaves?|ingles|siempre|libre
  giftable: collar|anillo|pendientes|aretes|aros|pulsera|colgante|joyas?|reloj|perfume|colonia|flores|rosas|bombones|entradas|boletos|bufanda|bolso|consola|lego|auriculares
  belonging: |
    coche|carro|auto|furgoneta|bici\w*|moto|patinete|movil|celular|telefono|portatil|tablet|ordenador|computadora|camara|llave|taquilla|oficina|permiso|tarjeta|suscripcion|jardin|huerto|mascota|hamster|loro
    |abrigo|chaqueta|mochila|taza|paraguas|cargador|reunion|clase|llamada|turno|partido|ensayo|vuelo|tren|viaje|paquete|copia|talla
  irregular: roto|hecho|dicho|visto|escrito|fui|estuve|tuve|hice|dije|supe|perdi|rompi|comi|bebi|vendi|conoci|menti|pedi|sali|escondi|suspendi|cai|vi
  chore: |
    (mov|cambi|reemplaz|arregl|repar|revis|limpi|lav|reg|regu|vaci|llen|rellen|aparc|aparqu|estacion|guard|coloc|coloqu|instal|pint|plant|pod|cort|cerr|apag|apagu|encend|carg|cargu|descongel|pase|aliment|cocin|devol|recog|recicl
      |orden|us|llam|trabaj|renov|sac|saqu|prest)(e|i|ado|ido|ando|iendo|ar|er)\b|(dej(e|ado)|puesto|puse|compr(e|ado|ar))\s+(el|la|los|las|mas)\b(?!\s+(trabajo|carrera|medicacion|terapia))
patterns:
  harmless: |
    \b(camino|calle|colegio|escuela|aparcamiento|estacionamiento|parking|playa|jardin|clases?|red|profesora?)\s+(es\s+)?privad[oa]s?\b|\b(ingrediente\s+secreto|receta\s+secreta|secreto\s+iberico|el\s+secreto\s+(de|del|para)\s+(un|una|la|el)\b)
    |\b(papel|bolsas?|tienda)\s+de\s+regalos?\b|\b(fue|era)\s+un\s+regalo\s+de\b|\bentrenadora?\s+personal\b|\b(odia|odio|gustan|encantan)\s+las\s+sorpresas\b|\bhuevos?\s+sorpresa\b
    |\bno\s+(te\s+|lo\s+|se\s+te\s+)?olvid\w+|\bno\s+me\s+digas\b|\bno\s+digas\s+(tonterias|palabrotas|mentiras)\b|\bno\s+(lo\s+)?(se|sabemos)\b(?!\s+(l[oae]s?|te|me|enter\w+|debe|puede)\b)|\bno\s+saben?\s+(nadar|leer|cocinar|conducir|manejar|usar|a)\b
    |\b(perr[oa]|gat[oa]|tortuga|hamster|conejo)\s+(\w+\s+){0,2}escond\w+|\bal\s+escondite\b|\bbanco\s+del\s+(parque|jardin)\b|\bentre\s+l[oa]s\s+dos\s+(?!que\b)\w+s\b
  aside: |
    \b((manten|mantene|mantenga|guarda|guarde|deja|marca|trata)(te|me)?(lo|\s+(esto|eso))|que\s+((esto|eso)\s+)?(se\s+)?(quede|sea|siga))\s+((como|muy|totalmente)\s+)?<hidden>\b|\bguarda(me)?\s+el\s+secreto\b|\bque\s+((esto|eso)\s+)?no\s+salga\s+de\s+(aqui|aca)\b
    |\b<dont>\s+<clitics>(digas?|cuentes?|contes|comentes?|menciones?|compartas?|reveles?|(decir|contar|comentar)(se|le|les)?(lo)?)\b(?<!no\sdecir)(\s+(nada|esto|eso|ni\s+(una\s+palabra|mu|pio))(\s+de\s+(esto|eso))?)?
      (\s+(a|al|con|delante\s+de)\s+<others>(\s+(ni|o|y)\s+(a\s+)?<others>)?)?\b
    |\b(oculta|esconde)selo\s+a\s+<others>\b
    |\b((esto|eso)\s+)?(es|queda|se\s+queda|va|(tiene\s+que|debe)\s+(ser|quedar))\s+((muy|estrictamente|totalmente)\s+)?((?!oculto|reservado|para)<hidden>|(una\s+)?sorpresa(?!\s+(para|de))|solo\s+para\s+mi)\b(?!\s+de\b)
    |\b(<between_us>|solo\s+para\s+mi(?!\s+\w)|en\s+(privado|secreto|confianza)|confidencialmente|de\s+forma\s+privada)\b
    |\b(ni\s+(una\s+palabra|mu|pio)(\s+a\s+<others>)?|nuestro\s+secret(o|ito)|chiton|s+hh+)\b
  unaware: |
    \b(que\s+)?nadie(\s+mas)?\s+<clitics>((debe|puede|tiene\s+que|deberia)\s+(saber|enterar)\w*|sabe|sepa|entere)\b
    |\b(no\s+quiero\s+)?que\s+(<others>\s+)?no\s+<clitics>(sepan?|enteren?|vean?|oigan?)\b(\s+(nada\s+)?<others>)?
    |\bno\s+quiero\s+que\s+(<others>\s+)?<clitics>(sepan?|enteren?|descubran?|oigan?)\b(\s+<others>)?
    |\b(<others>\s+)?((todavia|aun)\s+)?no\s+(<clitics>(debe|puede|tiene\s+que|deberia)n?\s+(saber|enterar)\w*|lo\s+saben?|saben?\s+nada)\b
    |\bsin\s+que\s+(\w+\s+){0,3}(sepan?|enteren?)\b
  secrecy: |
    \b(secret(?!ari)\w+|sorpresas?|sorprender\w*|privad\w+|privacidad|confidenci\w+|discre[tc]\w+|verguenza|avergonz\w+|regal\w+|obsequios?|escond\w+|ocult\w+|a\s+escondidas|a\s+(sus\s+)?espaldas|incognito|intim[oa]
      |boca\s+cerrada|callad(o|ito)|disimula\w*|hazte\s+el\s+(tonto|loco)|(solo|solamente)\s+(tu|vos|yo|para\s+mi|mi[oa])|(tu|vos)\s+y\s+yo|(cosa|asunto)\s+mi[oa]|confio\s+en\s+(ti|vos)|si\s+(\w+\s+){1,3}preguntan?
      |(es|muy|algo|tema)\s+(personal|delicado)|(antes\s+de|hasta)\s+que\s+(\w+\s+){0,3}(sepan?|enteren?|diga|cuente|anuncie)|<between_us>)\b
    |\b<negation>\s+(\w+\s+){0,5}?<telling>\b|\bno\s+es\s+para\s+(los\s+demas|todos|el\s+resto)\b
    |\b(para|por)\s+(\S+\s+){0,2}<occasion>\b
    |\b(a|al|con)\s+((mis?|l[oa]s?)\s+)?\w+\W+(nada|ni\s+(media|flores))(\s+de\s+(esto|eso|nada))?\W*$|\b(de\s+(esto|eso)\W+nada|nada\s+de\s+(esto|eso))\s+(a|al)\b
    |[🤫🤐🔒]
  instruction: |
    \b(manten|mantene|marca|trata|guardate|reserva)(lo|\s+(esto|eso))\b|\bdeja\s+a\s+\w+\s+(fuera|al\s+margen)\b
    |(^|[,.;:(¡–—]\s*|\b(pero|y|favor)\s+)(no|nunca)\s+((se|le|les|lo|la)\s+){1,2}
      (?!(toques|uses|fuerces|abras|cierres|des|apagues|enciendas|desenchufes|pongas|laves|comas|muevas|dejes|riegues|compres|tires|mezcles|llames|gustas?)\b)\w+(as|es)\b
  # The verb's ending shows that the speaker is meant. Accents are ignored, so "-é" is told by the commonest verbs.
  own_news: |
    \b(he\s+(?!<chore>)(\w+(ado|ido)|<irregular>)|(?!<chore>)(<irregular>(?<!roto)(?<!hecho)(?<!dicho)(?<!visto)(?<!escrito)|compre|deje|gaste|choque|bese|robe|falte|reprobe|empece|encargue|reserve|solicite|firme|acepte)
      |(estoy|ando|llevo\s+\w+\s+\w+)\s+(?!<chore>)(\w+ndo|a\s+punto|triste|sol[oa]|asustad[oa]|mal|en\s+problemas)|(voy\s+a|acabo\s+de|pienso|planeo)\s+(?!<chore>)\w+[aei]r\w*
      |me\s+(siento|arrepiento|han\s+\w+|\w+[aei]ron|voy\s+de)|tengo\s+miedo|quiero\s+(dejar|irme|pedirle|decirle)
      |tengo\s+una?(?!(\s+\w+){0,2}\s+(<belonging>|<kin>)s?\b))\b
  gift: \b<giftable>\s+(\w+\s+){0,3}para\s+(?!(el|la|los|las|una?|este|esta|hoy|manana|\w+[aei]r)\b)[a-z]
  first_person: \b(yo|me|mis?|mi[oa]s?|conmigo|soy|estoy|tengo|he|tomo|voy|debo|debemos|gano|cobro|pago|peso|padezco|sufro|necesito|llevo|uso|fumo|fui|tuve|estuve|quiero|puedo|deje|perdi|gaste|pedi|herede|ando|sigo|empece)\b
  someone_else: |
    \bmis?\s+<kin>\b|\b(creo|pienso|supongo)\s+que\b|\b(quiero|necesito|me\s+gustaria)\s+que\b|\bme\s+(dices|das|recuerdas|muestras|puedes|podrias)\b
  own_matter: \b(<health>|<money>|<intimate>)\b|[$€]\s?\d|\d\s?[$€]
  own_state: |
    \b(tengo|tuve|tomo|estoy\s+tomando|(empece\s+a|deje\s+de)\s+tomar|yo\s+(tiene|toma))\s+(?!<activity>\b|_)[a-z]
    |\b(padezco|sufro|fumo)\b|\bmis?\s+(espalda|cuello|pecho|pierna|pie|brazo|ojos?|vista|oido|piel|muela|dientes|cita|resultados|cuenta|saldo)\b
    |\bles?\s+(he\s+(comprado|encargado|reservado)|compre|encargue|reserve|voy\s+a\s+comprar)\b
    |\b(he\s+(comprado|encargado|reservado)|compre|encargue|reserve|voy\s+a\s+comprar)\b.{0,50}\bpara\s+(_|el$|ella\b|<kin>\b|(?-i:[A-Z]))
  pointing_back: ^(\W*\w+\b){0,8}?\W*\b(eso|esto|lo|\w{3,}[aer](se|te)?lo)\b|^\W*(\w+\W+){0,5}\w*$
  last_aside: |
    (^\W{0,6}|[\s,.;:!¡(–—-]{1,6})(<glue>\b[\s,]*){0,4}(<aside>|<unaware>)([\s,¿]+<glue>\b){0,4}\W*$|\s?[,.;(]\s?(privado|secreto|confidencial)\)?$
  first_aside: |
    ^\W*(<glue>\b[\s,]*){0,4}<aside>([\s,]+<glue>\b){0,3}(\W+(que\s+)?(?=(yo|mis?|me|el|la|los|las|estoy|tengo|he|voy)\b)|\s*[,.;:–—]\s*(que\s+)?|(?<=pero)\s+|(?<=que)\s+)
  inner_aside: \s?[,(–—]\s?(<glue>\s+){0,2}<aside>\s*[,)–—]\s*
