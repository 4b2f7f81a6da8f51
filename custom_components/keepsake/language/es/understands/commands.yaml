courtesy:
  before: oye|oiga|hola|hey|eh|ok|okay|vale|bueno|pues|che|a ver|keepsake|asistente|perdona|disculpa
  request: >-
    puedes|podés|podes|puede|podrías|podrias|podría|me puedes|me podés|me podrías|te importa|te importaría|serías tan amable de|
    hazme el favor de|haceme el favor de|haz el favor de|quiero que|necesito que|me gustaría que|quisiera que
  anywhere: por favor|porfa|porfavor|porfis
  after: gracias|muchas gracias|mil gracias
  tag: quieres|vale|si puedes|si no te importa|si eres tan amable
  particle: ""

script: ""
negations: no|nunca
small_words: el|la|los|las|un|una|de|del|a|al|en|para|lo|es|ya|ahora|me

teaching:
  opening: '¡?(?:(?:ok|vale|oye|por favor|a partir de ahora|de ahora en adelante)[, ]+)*(?:(?:cuando|siempre que|cada vez que) (?:yo |alguien |te )*dig(?:a|amos|o)|si (?:yo |alguien |te )*(?:digo|dice|decimos))\b'
  closing: '\s+(?:entonces|por favor|quiero que|tienes que|debes)$'
  link: '^(?:(?:entonces|por favor|quiero que|tienes que|ten[eé]s que|debes|quiero decir(?: que)?|significa(?: que)?)\s+)+'
  joint: '\s*[,;]\s+(?:y\s+)?(?:(?:luego|despu[eé]s)\s+)?|\s+(?:y luego|y despu[eé]s|y|luego)\s+'

lists:
  device: >-
    (?:luz|luces|iluminacion|lampara|bombilla|foco|brillo|color|ventilador|calefaccion|calefactor|estufa|termostato|temperatura|radiador|aire|clima|humidificador|purificador|
    persiana|cortina|estor|toldo|ventana|puerta|porton|garaje|cochera|cerradura|valvula|riego|aspersor|interruptor|enchufe|cargador|tv|tele|television|televisor|radio|altavoz|altavoces|bocina|parlante|
    volumen|sonido|audio|musica|reproductor|reproduccion|cancion|pista|temporizador|alarma|aspiradora?|robot|roomba|cortacesped|cafe|cafetera|horno|lavavajillas|lavadora|secadora|caldera|escena|script|modo|
    dispositivo|pantalla|wemo|hue|led)(?:e?s)?
  appliance: >-
    (?:luces|(?:la|mas|menos|sin|esta|una) luz|iluminacion|lamparas?|bombillas?|focos?|brillo|enchufes?|aspiradora?|roomba|termostato|calefaccion|persianas|cortinas|volumen|cafetera)
  opinion: >-
    gustan?|encantan?|favorit[oa]|odi[oa]|gracias|genial|bonit[oa]s?|precios[oa]s?|mejor|peor|nuev[oa]s?|viej[oa]s?|rot[oa]s?|era|eran|estaba|estaban|fue|ella|ellos|su|porque|creo|nunca|siempre|compre|\w{3,}aba
  room: >-
    (?:cocina|dormitorio|habitacion|recamara|cuarto|bano|salon|sala|living|comedor|pasillo|entrada|oficina|despacho|estudio|porche|jardin|patio|terraza|sotano|planta|casa|piso|departamento|suelo|arriba|abajo|cesped|alfombra)(?:e?s)?
  colour: >-
    roj[oa]s?|verdes?|azul(?:es)?|amarill[oa]s?|naranjas?|morad[oa]s?|rosas?|blanc[oa]s?|violetas?|cian|magenta|calid[oa]s?|fri[oa]s?
  level: >-
    encendid[oa]s?|apagad[oa]s?|prendid[oa]s?|maximo|minimo|tope|mitad|alt[oa]|baj[oa]|tenues?|abiert[oa]s?|cerrad[oa]s?|<comparative>|<colour>|\d[\d.,]*
  comparative: >-
    (?:mas|menos) (?:brillantes?|tenues?|oscur[oa]s?|clar[oa]s?|calid[oa]s?|fri[oa]s?|calor|fresco|alt[oa]s?|baj[oa]s?|fuertes?|suaves?|rapido|lento|despacio|luz|brillo|volumen)
  # A verb's forms: the order for tú, vos and usted, the infinitive, and "que enciendas". A pronoun may be joined on.
  clitic: (?:me|nos)?(?:l[oae]s?)?
  order: >-
    (?:enciend(?:e|a|as|es)|encend(?:e|er)|prend(?:e|a|as|er|es)|apag(?:a|as|ue|ues|ar)|atenu(?:a|e|es|ar)|silenci(?:a|e|es|ar)|(?:des)?activ(?:a|e|es|ar)|desbloque(?:a|e|ar)|desarm(?:a|e|ar)|
    aspir(?:a|e|ar)|anunci(?:a|e|ar)|aument(?:a|e|es|ar)|disminu(?:ye|ya|ir)|desenchuf(?:a|e|ar)|ilumin(?:a|e|ar)|oscurec(?:e|er)|reproduc(?:e|i|ir)|reproduzca|paus(?:a|e|ar)|reanud(?:a|e|ar))<clitic>
  verb: >-
    <order>|(?:pon(?:e|es|ga|gas|er)?|haz|hace|haga|hacer|cambi(?:a|e|es|ar)|ajust(?:a|e|es|ar)|regul(?:a|e|ar)|abr(?:e|i|a|as|es|ir)|cierr(?:a|e|es|as)|cerr(?:a|ar)|bloque(?:a|e|ar)|arm(?:a|ar)|inici(?:a|e|ar)|
    empieza|empezar|arranc(?:a|ar)|par(?:e|ar)|para(?= (?:el|la|los|las) (?:musica|cancion|aspirador|temporizador|reproduccion|robot|tele|radio|ventilador|alarma|riego))|deten(?:e|ga|er)?|sub(?:e|i|a|as|es|ir)|baj(?:a|e|es|as|ar)|
    reduc(?:e|ir)|quit(?:a|e|ar)|cort(?:a|e|ar)|anad(?:e|a|ir)|agreg(?:a|ue|ar)|cancel(?:a|e|ar)|salt(?:a|e|ar)|repit(?:e|a)|limpi(?:a|e|ar)|barr(?:e|a|er)|calient(?:a|e)|enfri(?:a|e|ar)|prepar(?:a|e|ar)|
    (?:des)?conect(?:a|e|ar)|reinici(?:a|e|ar)|mand(?:a|ar)|envi(?:a|ar)|dej(?:a|e|ar)|corr(?:e|er)|ejecut(?:a|e|ar)|establec(?:e|er)|configur(?:a|ar)|carg(?:a|ar)|pasa(?= (?:la aspiradora|de cancion)))<clitic>
  drink: cafes?|cafecito|expreso|capuchino|cortado|un te|taza de \w+
  done: (?:encendid|apagad|prendid|atenuad|subid|bajad|abiert|cerrad|activad|desactivad|limpi|aspirad|barrid)[oa]s?
  dirt: polvo|migas|pelusas?|suciedad|suci[oa]s?
  duration: (?:segundo|minuto|hora|min)s?
  lead: >-
    ^(?:(?!(?:yo|nosotros|ella|el|ellos|la|los|las|un|una|mi|tu|su|que|no|nunca|se|de|a|en|siempre|cuando)\b)\w+ ){0,2}
  wish: quiero|quisiera|necesito|me gustaria|me apetece|queremos|necesitamos|es hora de|hora de|vamos a|hay que
  someone: yo|nosotros|ella|ellos|estoy|soy|tengo|estamos|eres|estas

cues:
  question:
    - '^(?:y )?(?:(?:a|de|en|con|por|para|desde|hasta|hace) )?(?:que(?! (?:se|haya|la|las|el|los)\b)|cual|cuales|quien|quienes|donde|adonde|cuant[oa]s?|como)\b'
    - '^cuando (?:es|son|fue|era|se|ha|llega|viene|sale|empieza|termina)\b'
    - '^(?:(?:esta|estan|sigue|siguen) (?!(?:muy|demasiado|oscuro|noche|tarde|manana|semana)\b)|(?:hay|sabes|deje|he dejado|queda|quedan|tengo que|deberia)\b(?! (?:que|demasiad\w+|much\w+|poca)\b))'
    - '^(?:dime|decime|digame|muestrame|mostrame)\b|^(?:comprueba|mira|revisa|fijate|verifica) (?:si|que)\b|^me pregunto\b'
    - '\b(?:estado de|o no)\b'
  imperative:
    - '^(?:me )?(?:enciendes?|prendes?|apagas?|pon|pones|activa|desactiva|subes?|bajas?|abres|cierras) (?:el|la|los|las|un|todas|todo)\b'
  verb_first:
    - '^(?:<verb>)\b'
  lesson:
    - '^(?:a partir de ahora |de ahora en adelante )?(?:cuando|si|siempre que|cada vez que) (?:\w+ ){0,2}(?:diga|digo|digamos|dice) .* <verb> \w+'
  task:
    - '<lead>(?:escrib(?:e|i|a|ir)|redact(?:a|e|ar)|resum(?:e|i|ir)|traduc(?:e|i|ir)|analiz(?:a|ar)|compar(?:a|ar)|investig(?:a|ar)|diagnostica|calcul(?:a|ar)|planific(?:a|ar)|planea|disen(?:a|ar)|organiz(?:a|ar)|automatiz(?:a|ar)|averigu(?:a|ar))(?:me|nos)? (?:un|una|el|la|los|las|mi|mis|este|esta|esto|como|por que|que|cuanto|\d)'
    - '^ayuda(?:me|nos) (?:a|con) \w+ \w+|^explicame paso a paso\b'
    - '<lead>(?:crea|crear|haz|hace|hacer|anade|agrega|configura|cambia|edita|arregla|actualiza|borra|elimina|desactiva|prepara|arma)(?:me)?\b.*\b(?:automatizacion(?:es)?|rutina|horario|plan|informe|itinerario|presupuesto)\b'
    - '^(?:siempre que|cada (?:vez que|dia|noche|manana|tarde|semana)|tod[oa]s l[oa]s (?:dias|noches|mananas|tardes))\b.*\b(?:<order>|pon|abre|cierra|sube|baja|avisame)\b'
  story:
    - '\b(?:de (?:nin[oa]|pequen[oa]|joven|chic[oa])|solia\w*|en aquella epoca|hace (?:\w+ )?(?:anos|meses|semanas|dias|tiempo)|ayer|anoche|(?:semana|mes|ano|verano|invierno) pasad[oa]|te acuerdas de|el otro dia|habia una vez)\b'
    - '\b(?:era|eramos|estaba|estabamos|tenia|teniamos|fui|fuimos|hice|hizo|dijo|dije|vi|tuve|estuve|puso|puse|encendio|prendio|abrio|subio|\w{3,}(?:aron|ieron|abamos)|(?:he|hemos|ha|han) \w+(?:ado|ido))\b'
    - '\b(?:siempre|nunca|a veces|normalmente) (?:\w+ )?\w+(?:o|amos|emos|imos|aba)\b(?<!todo)(?<!minimo)(?<!maximo)|\b(?:suelo|solemos) \w+r\b|\b(?:me (?:gustan?|encantan?)|prefiero|odio|echo de menos|extrano)\b'
    - '^(?:imagina\w*|supon\w*|y si|ojala|mi \w+ (?:siempre|nunca|dice|odia))\b'
  sociable:
    - '\b(?:como (?:estas|te va|andas)|que tal (?:estas|tu)|que (?:opinas|piensas|te parece)|crees que|te gusta\w*|alguna vez|tu \w+ favorit[oa]|adivina|sabes que|deberia|(?:un|otro) (?:chiste|cuento))\b'
  long:
    - '^(?:\S+ ){28}'
  command:
    - '^(?:me )?<order>\b'
    - '^(?:\w+ )?<order> (?:el|la|los|las|mi|todo|todas|todos)\b'
    - '<lead><verb>(?: (?!(?:<someone>|sobre)\b)\S+){0,7} <device>\b'
    - '<lead>(?:pon|pone|ponga|poner|cambia|cambiar|ajusta|deja|sube|baja)<clitic>(?: (?!<someone>\b)\S+){0,7} (?:<colour>|<comparative>|(?:a|al|en) (?:la )?<level>)\b'
    - '<lead>(?:abre|abri|abrir|cierra|cerra|cerrar|bloquea|limpia|limpiar|barre|sube|subi|baja|calienta|enfria)<clitic>(?: (?:el|la|los|las|mi|todo|todas))?(?: \S+){0,2}(?: (?:de|del|en) (?:la |el )?\S+(?: \S+)?)?$'
    - '<lead>(?:haz|hace|hacer|prepara|preparar|pon|sirve|trae)<clitic>(?: \S+){0,5} (?:<drink>)\b'
    - '<lead>(?:limpia|limpiar|barre|barrer|friega|calienta|enfria)(?: \S+){0,4} <room>\b'
    - '^(?:(?:siguiente|anterior) (?:cancion|pista|episodio)|(?:cancion|pista) (?:siguiente|anterior))\b'
    - '<lead>(?:anade|agrega|pon|apunta|anota|quita|borra|tacha|elimina)\b.* (?:a|en|de) (?:la|mi) lista\b'
    - '<lead>habla (?:\S+ ){0,2}(?:<comparative>)\b'
  hint:
    - '^(?!.*\b(?:<someone>|<opinion>|es|son|esta|estan|tu|bien)\b)(?=.*\b<device>\b)(?=.*\b(?:<level>|<verb>|mas|menos|fuera|siguiente|<duration>)\b)(?:\S+ ?){1,12}$'
    - '^(?:\S+ ){0,2}<room> (?:a |al |en )?(?:<level>)(?: %| por ciento| grados)?$'
    - '^(?:\w+ )?(?:<wish>)\b(?: \S+){0,5} (?:<drink>|luz|luces|lamparas?|brillo|volumen|aspiradora|calefaccion|ventilador|enchufe|musica|silencio)\b'
    - '^(?!.*\b(?:<opinion>)\b)(?!(?:\S+ ){16}).*\b<appliance>\b'
    - '^(?:<wish>) (?:<verb>)\b(?: \S+){0,5} (?:<device>|<room>|<colour>|<comparative>)\b'
    - '^(?:(?:el|la|mi|este|esta) <room> |aqui |aca |esto )?(?:esta|hay|hace) (?:(?:muy|demasiad[oa]|much[oa]|poca|un poco|bastante) )?(?:oscur[oa]|luz|suci[oa]|alt[oa]|fuerte|ruido)(?: (?:aqui|aca)| en (?:el|la) <room>)?$'
    - '^no (?:veo|se ve)(?: nada| bien)?(?: aqui| aca)?$'
    - '^(?:un poco )?(?:<comparative>|silencio|callate|basta|para|stop|siguiente|anterior|luz|luces|<drink>)$'
    - '^(?:para|deja) de (?:hablar|sonar|reproducir|limpiar|aspirar)\b|^(?:es )?hora de (?:dormir|acostarse|ir a la cama)$'
    - '^(?:limpia|barre|recoge|quita)\b.*\b(?:<dirt>)\b|^que se (?:encienda|apague|abra|cierre)n?\b'
  talk:
    - '^(?=.*\b(?:<someone>|me|mi|mis|nuestr[oa]|nos)\b)(?:\S+ ){4}'
    - '^(?:\S+ ){10}'
    - '^(?:estoy|me siento|ando) (?:muy |tan |un poco )?(?:triste|feliz|content[oa]|sol[oa]|aburrid[oa]|preocupad[oa]|estresad[oa]|agobiad[oa]|cansad[oa]|mal)\b'
  follow_up:
    - '^(?:y|tambien|pero|luego|entonces|ahora (?:el|la|los|las)|que tal|no|si|claro|mejor|en realidad|o|lo mismo|quise decir|queria decir|hazlo|hacelo|adelante|dale|deshaz\w*)\b'
    - '\b(?:(?:el|la|los|las) (?:otr[oa]s?|demas|mism[oa]s?)|otr[oa]|es[eao]s?$|esos|esas|otra vez|de nuevo|en su lugar|tambien|el resto|amb[oa]s|ahi$|alli$|como (?:antes|estaban?))\b'
    - '\b(?:enciende|encende|prende|apaga|pon|pone|sube|subi|baja|abre|abri|cierra|cerra|cambia|para|deten|pausa|cancela|deja|quita|atenua)r?(?:me)?l[oa]s?\b'
  conditional:
    - '\b(?:si|a menos que|cuando|mientras|hasta|despues|antes|segun|dependiendo|alterna|de siempre|habitual|favorit[oa]|preferid[oa]|aleatori\w+|al azar|sorprende\w*)\b'
    - '\b(?:manana|luego|mas tarde|que (?:esta|estan|este|esten)|como me gusta|a las? (?:\d+|una|dos|tres|cuatro|cinco|seis|siete|ocho|nueve|diez|once|doce))\b'
    - '\b(?:en|dentro de|durante|por) (?:\S+ ){1,3}<duration>\b|\d (?:am|pm)\b|\d:\d'
  pleasantry:
    - '^(?:gracias|muchas gracias|hola|oye|ok|okay|vale|por favor|genial|bien|perfecto)$'
  negated:
    - '\b(?:no|nunca|jamas|tampoco|ni)\b'
  relative:
    - '\b(?:mas|menos|poco|poquito|algo|demasiad[oa]|frio|calor|doble|aument\w+|disminu\w+|reduc\w+|atenu\w+|oscurec\w+|anad\w+|agreg\w+)\b'
    - '\b(?:sub(?:e|i|a|as|es|ir)|baj(?:a|e|es|as|ar))<clitic>\b(?! (?:la|las|el|los) (?:persiana|cortina|estor|toldo))'
    - '(?:^| )[-+](?! ?\d)|^[-+]|\+'
  absolute:
    - '\b(?:a|al|hasta) (?:el |la )?(?:-?\d|maximo|minimo|tope|mitad|cero|uno|dos|tres|cuatro|cinco|seis|siete|ocho|nueve|diez|once|doce|trece|catorce|quince|dieci\w+|veint\w+|\w+[ie]nta\b|cien)|\b(?:del todo|por completo)\b'
  contrast:
    - '\b(?:enc[ie]+nd|prend|apag|sub|baj|abr|abiert|cierr|cerr|inici|deten|paus|reanud|silenci|activ|desactiv|bloque|desbloque|conect|desconect|aument|disminu|reduc|atenu|quit|empie|termin)'
    - '\b(?:para$|mas|menos|siguiente|anterior|maxim\w+|minim\w+|tod[oa]s?|dias|tardes|noches|arriba|abajo|<colour>)\b'
    - '\b(?:cero|uno|dos|tres|cuatro|cinco|seis|siete|ocho|nueve|diez|once|doce|trece|catorce|quince|dieci\w+|veint\w+|treinta|cuarenta|cincuenta|sesenta|setenta|ochenta|noventa|cien|mitad|medi[oa])\b|\S*\d\S*'
  here:
    - '\b(?:aqui|aca|est[ae] (?:habitacion|cuarto|sala|planta|zona|luz|lampara))\b'
  personal:
    - '\b(?:mi|mis|mi[oa]s?)\b'
  sensitive:
    - '\b(?:cerraduras?|cerrojo|(?:des)?bloque\w+|con llave|(?:des)?arm(?:a|e|ar)|alarma|puerta del? (?:la )?(?:garaje|cochera)|porton|verja|valvulas?|llave de paso)\b'
  amends:
    - '\b(?:quise decir|queria decir|me referia|dije|he dicho|(?:el|la) otr[oa]|en su lugar|deshaz\w*|como estaban?|<device>|<room>)\b'
  bare_no:
    - '^(?:no ?,? ?)+$'
  wrong:
    - '^(?:(?:ay |no |, )+)?(?:(?:eso|esto) )?(?:esta |estuvo )?(?:mal|incorrecto)\b'
    - '\b(?:no (?:es|era|fue) (?:es[eao]|asi|correcto|lo que (?:\w+ )?(?:queria|pedi|dije|quiero|he pedido))|es[eao] no(?: es| era)?$|te (?:has )?equivoca\w+|equivocad[oa])\b'
    - '\b(?:no (?:te )?(?:pedi|he pedido|dije|queria) eso|quise decir|queria decir|me referia)\b'
    - '^(?:no ?,? ?)+(?:$|(?:el|la) otr[oa]\b|es[eao] no\b|(?:te )?(?:dije|he dicho)\b)|^(?:no , )?(?:deshaz|deshace|revierte)\w*|^(?:deja|pon)l[oa]s? como estaban?\b'
