keywords: [recuerd, record, acuerd, acord, olvid, avis, notifi, alert, dile, diles, dime, digale, decile, decime, decir, cuentale, comentale, mensaje, recado, nota, posp, aplaz, retras, adelant, atras, hech, listo, hice, ya esta, cancel, anul, mueve, move, cambi, pasa, deja, mejor, que sea, deshaz, toque,
  grito, ping]
possessive: ""

rules:
  polite: "(por favor|porfa[vor]|oye|oiga|hola|hey|eh|ok|okay|vale|dale|che|bueno|pues|ah|y|también|nabu|jarvis|alexa|keepsake|[tú|vos|usted] (puedes|podés|puede|podrías|podría)|(quiero|necesito|quisiera|quería|me gustaría) que|(hazme|haceme) (el|un) favor (de|y)|te importa[ría])"
  can: "(puedes|podés|puede|podrías|podría|vas a|tienes que|tenés que|debes)"
  # A pronoun is joined to these: "recuérdame", "recordame", "recordarme".
  remind: "(recuérda|recordá|recuérde|recordar|acuérda)"
  # It stands before these: "que me recuerdes".
  reminds: "(recuerd(as|es|e|a)|record(ás|és|arías|arás|aras|ases)|<can> recordar|(haces|hacés|hagas|<can> hacer) (acordar|recordar))"
  tell: "(avísa|avíse|avisar|notifíca|notifíque|notificar|alérta|alertar|di|dí[ga]|decí|decir)"
  tells: "(avis(as|es|e|arías)|notifi(cas|ques)|dices|digas|decís|<can> (avisar|notificar|decir))"
  whom: "(me|nos{everyone=1})"
  other: "((todos|todo el mundo|[toda] la familia){everyone=1}|(ella|ellos){pronoun=1}|[mi|la|el] {name:person})"
  to_other: "(a|al) <other>"
  make: "((pon|poné|ponga|poner|crea|cree|crear|añade|añadí|añada|añadir|agrega|agregue|agregar|programa|programe|programar|haz|hacé|haga|hacer|configura|configurar|establece|establezca|establecer|fija|fijar|agenda|agendar|anota|anotar|apunta|apuntar|guarda|guardar|activa|activar|coloca|colocar|manda|mandar|envía|enviar|deja|dejar|da|dar)[me|nos{everyone=1}]|[me] (pones|ponés|pongas|creas|crees|añadas|agregues|programas|programes|mandas|mandes|envías|envíes|hagas)|me <can> (poner|crear|programar|mandar|enviar|hacer))"
  want: "[yo] (quiero|quisiera|quería|necesito|me gustaría)"
  a_reminder: "[un|una|el|otro|mi] [nuevo|nueva] (recordatorio[s]|aviso|notificación) [nuevo|recurrente]"
  when: "((cuando|en cuanto|apenas|tan pronto como|nada más|una vez que|después de que|ni bien|la próxima vez que|en el momento (en que|que)){opener=1})"
  subject: "(yo{speaker=1}|él|ella|ellos|nosotros|[mi|la|el] {name:who})"
  be: "(esté[n]|estemos|está[n]|quede[n])"
  have: "(haya[n]|hayamos)"
  arrive: "((llegue|vuelva|regrese|entre|venga|llega)[n]|lleguemos|volvamos|regresemos|<have> (llegado|vuelto|regresado)|(esté[n]|estemos) [de vuelta])"
  leave: "(salga[n]|salgamos|(me|se) (vaya[n]|marche[n])|nos vayamos|<have> salido|esté saliendo){leaving=1}"
  home: "[la|mi] (casa|departamento|depa|piso)"
  place: "[el|la|mi|su] {name:place}"
  is: "(<be>|se (quede[n]|haya[n]))"
  a: "(o|a)[s]"
  state:
    - "([se] (termine|acabe|finalice|pare|detenga|termina|acaba)[n] [de (lavar|secar|limpiar)|el (ciclo|programa|lavado)]|<have> (terminado|acabado|parado|finalizado) [de (lavar|secar|limpiar)|el (ciclo|programa|lavado)]|<is> (list|terminad)<a>){state=finished}"
    - "(se cargue[n]|(termine|acabe)[n] de cargar[se]|<is> [completamente|totalmente] cargad<a>){state=charged}"
    - "([se] (encienda|prenda|active|enciende|prende)[n]|<is> (encendid|prendid)<a>){state=on}|([se] (apague|desactive|apaga)[n]|<is> apagad<a>){state=off}"
    - "([se] (abra|abre)[n]|<is> abiert<a>){state=open}|([se] (cierre|cierra)[n]|<is> cerrad<a>){state=closed}"
    - "([se] (bloquee[n]|cierre[n] con llave)|<is> (bloquead<a>|cerrad<a> con llave)){state=locked}|([se] desbloquee[n]|<is> desbloquead<a>){state=unlocked}"
    - "([se] (empiece|comience|arranque|inicie)[n]|se ponga[n] en marcha){state=started}"
  topic: "{words:which}"
  one: "[[el|mi|un] [próximo|siguiente]|([el|mi] último|ese|este){latest=1}] (recordatorio|aviso) [anterior{latest=1}|que acabo de (poner|crear){latest=1}|<topic>]"
  many: "[todos] [los|mis|nuestros] [próximos] (recordatorios|avisos) [<saved>] [<topic>]{all=1}"
  some: "(<one>|<many>)"
  it: "(eso|ese|esto){implied=1}"
  saved: "(pendiente|puesto|programado|activo|guardado|creado|agendado|configurado)[s]"
  reminders: "(recordatorio[s]|aviso[s])"
  show: "((muéstra|mostrá|muéstre|mostrar|enséña|enseñar|lee|leé|lea|leer|di|decí|díga|decir|da|dar|lista|listar|enumera|revisa|revisar|consulta|consultar|abre|abrir|comprueba|repasa|cuénta)[me]|me (<can> (mostrar|decir|leer|enseñar|dar)|muestras|dices|lees|enseñas)|[<want>|puedo|déjame] (ver|oír|escuchar|saber))"
  cancel: "(cancel(a|e|ar|es)|borr(a|e|ar|es)|elimin(a|e|ar|es)|quit(a|e|ar|es)|anul(a|e|ar)|suprim(e|a|ir)|desactiv(a|e|ar)|olvid(a|e|ar)|sac(a|ar)|remueve|limpi(a|ar)|descart(a|ar))"
  move: "(cambi(a|e|ar)|muev(e|a)|mové|mover|pas(a|e|ar)|reprogram(a|e|ar)|modific(a|ar)|edit(a|ar)|actualiz(a|ar)|corr(e|er))"
  postpone: "(posp(ón|oné|onga|oner)|aplaz(a|ar)|aplace|posterg(a|ar)|retras(a|e|ar)|atras(a|e|ar))"

phrases:
  cues:
    - "<remind>(me|nos) a (mí y <to_other>|<other> y a mí){several=1}"
    - "(<remind><whom>[lo]|<whom> [lo] <reminds>) [a todos{everyone=1}]"
    - "(haz|hacé|haga|hacer)<whom> (acordar|recordar|acuerdo)"
    - "(<remind>[le[s]]|le[s] <reminds>) <to_other>"
    - "<remind>le[s]{pronoun=1}"
    - "(<make>|<want> [<make>]) <a_reminder> [para <other>] [para]{sure=1}"
    - "<make> {words:inner} (a|en) (mis|los|mi lista de|la lista de) recordatorios{sure=1}"
    - "<make> (a|en) (mis|los|mi lista de|la lista de) recordatorios{sure=1}"
    - "[un] [nuevo] recordatorio [para <other>] [para]"
    - "recordar{kind=timed}"
    - "((recuerda|recordá)|(acuérdate|acordate) de){kind=timed}"
    # Before anything but an infinitive or a time, these tell a fact, and are passed on.
    - "(recordar|recuerda|recordá|(acuérdate|acordate) de) (que|en (privado|secreto)|solo|esto|eso|mi|mis|nuestr(o|a)[s]|cuándo|dónde|lo){several=1}"
    - "((tengo|tenemos) que|debo|necesito) (acordar(me|nos) de|recordar){kind=note}"
    - "(no (dejes|deje|permitas) que (se (me|nos) (olvide|pase)|[me] olvide)|no (me|nos) dejes olvidar[me]|que no se (me|nos) (olvide|pase)|asegúrate de que (me acuerde|no (se me|me) olvide))"
    # "Avísame en diez minutos" is a usual way to ask for a reminder, whose text is then asked for.
    - "((avísa|avíse|avisar|notifíca|notificar)<whom>|<whom> (avis(as|es)|<can> avisar)){kind=tell}{textless=1}"
    - "(<tell><whom>|<whom> <tells>|(hazme|haceme) saber){kind=tell}"
    - "((dame|pégame|échame|hazme|me das|me pegas) un (toque|grito|ping)){kind=timed}"
    - "((<tell>|cuénta|contá|coménta)[le[s]]|le[s] <tells>|hazle[s] saber) <to_other>{kind=message}"
    - "<tell>le[s]{pronoun=1}{kind=message}"
    - "((déja|dejar|deje|da|dar|pása|pasar)[le[s]] (un|una|este) (mensaje|recado|nota)|mensaje|recado) (a|al|para) <other>{kind=message}"
    - "(déja|dejar|deje)[le[s]] <to_other> (un|una|este) (mensaje|recado|nota){kind=message}"
  asides: ["(<polite>|a mí mism(o|a)|otra vez|de nuevo|luego)"]
  closings: ["(por favor|porfa[vor]|[muchas] gracias|vale|ok|dale|quieres|sí|si puedes)"]
  lead_ins:
    - "(<polite>|entonces|no [te] olvides [de]|(acuérdate|acordate|asegúrate) de|recuerda|(tienes|tenés) que|debes|necesito|para)"
    - "(<make>|<want>) una (alarma|alerta)"
  connectors:
    - "((de|para [que]|[de] que [yo] ((tengo|tenemos|hay|tiene) que|debo|debemos|debe|necesito|he de|toca)|(para|de) (recordar[me]|acordarme de|no olvidar[me de])|que me recuerde){connector=to}|([de] que|diciendo [que]|que diga [que]){connector=that}|(sobre|acerca (de|del)|lo (de|del)|del){connector=about})"
  questions:
    - "[de|otra vez] (dónde|adónde|cuál[es]|quién[es]|cómo|cuánt(o|a)[s]|cuándo|por qué|[a|en|de] qué (hora|día|fecha|año)|si|lo que|qué (es|era|tengo (hoy|mañana|para|pendiente)|dije|pasó))"
    - "[de] (mi[s]|la|el|tu) (contraseña|clave|nombre|número|dirección|código|planes|agenda|horario|citas|eventos|alarmas)"
    - "(a (mi|alguien|un|una|ti)|mucho|algo){untimed=1}"
  not_texts: ["(es|era|está|estaba|fue|no (sonó|llegó|funciona|funcionó|ha (sonado|llegado))|más (alto|bajo|fuerte))"]
  question_words: []
  conditions: ["(cuando|en cuanto|apenas|tan pronto como|si|en caso de|la próxima vez)"]
  standing_orders: ["(siempre que|cada vez que|cada que|todas las veces que)"]
  manners: ["(mi nombre|llamarme|hablarme|siempre|nunca|a partir de ahora|de ahora en adelante|responder|contestar|celsius|lista)"]
  belonging: ["(para|de|desde|sobre)"]
  belonging_after: []
  not_messages:
    - "(un|una|otro|otra|el|la) (chiste|cuento|historia|adivinanza|tiempo|hora)"
    - "(quién|cómo|por qué|cuándo|dónde|cuál|si|qué (hora|tiempo))"
  pronouns: ["(eso|esto|de eso|de ello|entonces)"]
  not_statements:
    - "(no|nunca|por qué|cómo|quién|cuándo|temporizador|gracias|olvidaste|olvidé|fue|era|eso|esto|ese|[yo] (quisiera|suelo))"
    - "(<cancel>|<move>|<show>|enciende|apaga|pon|llama|envía|qué|cuál[es]|cuántos|hay){first=1}"
  triggers:
    - "<when> (<subject> <arrive>|<arrive> [<subject>]) (a|en) <home> [del trabajo|del cole[gio]|de la (escuela|oficina)]"
    - "<when> <arrive> (a|en) <home> <subject>{open_ended=1}"
    - "<when> (<subject> <arrive>|<arrive> [<subject>]) [del trabajo|del cole[gio]|de la escuela]{open_ended=1}"
    - "<when> (<subject> <arrive>|<arrive> [<subject>]) (a|al|en) <place>"
    - "<when> [<subject>] (<arrive> (a|al)|<leave> (de|del)) {name:place}{surely_place=1}"
    - "<when> (<subject> <leave>|<leave> [<subject>]) (de <home>|(de|del) <place>|{open_ended=1})"
    - "(al|nada más) (llegar|volver|regresar|entrar) ((a|en) <home>|(a|al|en) <place>|{open_ended=1})"
    - "(al|nada más) (salir|irme){leaving=1} (de <home>|(de|del) <place>|{open_ended=1})"
    - "<when> (termine|salga) de trabajar{place=trabajo}{leaving=1}"
    - "(<when>|si) [el|la|los|las|mi] {name:device} <state>"
    - "<when> <state> [el|la|los|las|mi] {name:device}"
    - "si <state> (el|la|los|las|mi) {name:device}"
  after_trigger: ["(de|que|para|sobre|por favor|porfa|y|hoy|mañana|esta|este|el|no|tengo|hay|lo)"]
  openers: ["(<when>|si)"]
  closers: []
  managing:
    - "[tengo|hay|tienes|tenés|me (han dejado|dejaron)] [algún|un] (mensaje|recado)[s] [nuevo[s]|pendiente[s]] [para mí]{do=messages}"
    - "([<show>|reproduce|cuáles son] (mis|los) (mensajes|recados) [nuevos]|qué (mensajes|recados) (tengo|hay)){do=messages}"
    - "(alguien me (ha dejado|dejó)|me (ha dejado|dejó) alguien) (un|algún) (mensaje|recado){do=messages}"
    - "(<show> [[la|una|mi] lista de]|cuál[es] (es|son)|(cuándo|a qué hora|para cuándo) (es|son|tengo)|qué (hay|tengo) en [mi lista de]|[la|mi] lista de) <some>{do=list}"
    - "[<show>] (qué|cuáles|cuántos) <reminders> [<saved>] [tengo|tenemos|hay|tienes|he (puesto|creado|programado)|puse|[me] quedan|están] [<saved>] [<topic>]{do=list}"
    - "[<show> si] (tengo|tenemos|hay|puse|he (puesto|creado)|[me] queda[n]|existe) [<saved>] [algún|algunos|un] <reminders> [<saved>] [<topic>]{do=list}"
    - "([todos] [mis|los] recordatorios [<saved>] [(de|para) <topic>]|algún recordatorio [<topic>]){do=list}"
    - "qué (me (tienes|tenés|tenías) que recordar|me (vas|ibas) a recordar|te (pedí|he pedido) que me (recordaras|recuerdes)) [<topic>]{do=list}"
    - "([<want>] <cancel>[me]|olvídate (de|del)|[ya] no (necesito|quiero) [más]) <some>{do=cancel}"
    - "([ya] no me (recuerdes|recordés|avises)|[ya] no (hace falta|es necesario|necesito) que me recuerdes|(deja|para|deje) de recordarme) [más] {words:which} [más]{do=cancel}"
    - "[no] [espera|perdón] [mejor] ((cancela|anula|deshaz) <it>|(cancéla|anúla|déja)lo{implied=1}){do=cancel}"
    - "((marc(a|ar)|marque) (<some>|<it>)|márcalo{implied=1}) como (hecho|completado|terminado|realizado|listo)[s]{do=done}"
    - "((marc(a|ar)|marque) como (hecho|completado|terminado)|complet(a|e|ar)|termin(a|ar)|[ya] (hice|he hecho|terminé)) <one>{do=done}"
    - "<one> [ya] está (hecho|completado|listo){do=done}"
    - "([ya] [está] (hecho|listo)|ya está|[ya] lo (hice|he hecho) [ya]){implied=1}{do=done}"
    - "<postpone>(lo{implied=1}| <it>| [el|este|ese] recordatorio{latest=1}|{implied=1}) [[por|para|hasta|a] {words:to}]{do=snooze}"
    - "(<remind>me[lo] (otra vez|de nuevo|nuevamente) [{words:to}]|<remind>me[lo] (más tarde|luego|después)|(vuelve|volvé) a (recordár|avisar)me[lo] [{words:to}]){implied=1}{do=snooze}"
    - "(<move>|<postpone>|adelant(a|e|ar)) <one> (a|al|para|hasta) {words:to}{do=move}"
    - "<move> [la hora (de|del)] <one>{do=move}"
    - "[no] [espera|perdón] [mejor] ((<move>|pon)(lo{implied=1}| <it>) [mejor] (a|al|para)|(que sea|mejor){implied=1} [a|para]) {words:to}{do=move}"
    - "(<postpone>|adelant(a|e|ar){sign=-1}) (<one> [en|por] {words:by}|{words:by} <one>){do=move}"
    - "(retrása|atrása|adelánta{sign=-1})lo{implied=1} {words:by}{do=move}"
  choice_edges: ["(el|la|los|mi|mis|un|de|del|para|sobre|que|tengo|tenemos|hay|puse|lo|me|por favor|<saved>)"]
  not_choices: ["(y (<make>|<remind>me)|luego|(pon|crea|añade) un|cómo se)"]
  before_name: ["(<polite>|es|soy|yo soy|habla|me llamo|se llama|para|a|me refiero a|el|la)"]
  places_in_list: ["[el|la] ({ordinal:place}|últim(o|a){place=-1}) [recordatorio]"]
  # The verb shows who did it, so a sentence has to start with one of these.
  chores:
    - "[yo|nosotros] [ya] ((he|hemos){recent=1}|(acabo|acabamos) de{recent=1}) {words:what}"
    - "[yo|nosotros] [(ya|recién){recent=1}] {words:what}"
  chore_lead_ins: ["(<polite>|(recuerda|recordá|anota|apunta) que)"]
  chore_fillers:
    - "(<polite>|gracias|otra vez|de nuevo|<remind><whom>[lo] [hacerlo|de hacerlo|que lo haga]|(hay|tengo|tenemos) que (hacerlo|repetirlo)|toca|se hace|repite[lo]|repetir|que sea)"
  not_chores: ["(no|nunca|voy|vamos|va|necesito|tengo|tenemos|hay|quiero|debo|puedo|olvidé|si|qué|cuándo|está|estoy|estaba|es|era|fue|<remind>me)"]
  timed_statements: ["(es|son|está|están|estoy|estaré|estará|fue|será|va|voy|vamos|tiene|tengo|hay|llego|llega|llegaré|vuelvo|volveré|salgo|sale|viene|vienen|empieza|termina|acaba|abre|cierra|puedo)"]
  send_now: ["(no|[no] [mándalo|envíalo|díselo|decíselo] (ahora [mismo]|ya)|[no] es parte del mensaje) [por favor|gracias]"]
  send_later: ["((sí|claro|vale|dale|ok|correcto|eso) [espera]|espera|[mándalo|envíalo] (luego|después|más tarde|entonces|a esa hora)) [por favor|gracias]"]
  never_mind:
    - "[no|ah|mejor|bueno] (déjalo [así]|deja|olvídalo|olvídate|cancela[lo|r]|no [gracias|importa|hace falta]|[de] nada|da igual|ninguno)"
