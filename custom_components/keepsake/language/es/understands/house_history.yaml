cues: [cuando, que, cual, cuant, quien, como, paso, pasado, ocurri, novedad, ultima vez, minim, maxim, perdi, media, promedio, consumo]
variants: []

rules:
  opening: "[oye|hola|hey|ok|vale|eh|y|pues|bueno|che] [keepsake] [por favor] [[me] (puedes|podés|podrías|puede) (decir[me]|mirar|comprobar)|dime|decime|dígame|me dices|cuéntame|contame|sabes|sabés|(quiero|quería|quisiera|me gustaría) saber|mira|comprueba]"
  closing: "(por favor|porfa|gracias|exactamente|en total|hasta ahora|entonces)"
  it: "{name:subject}"
  who: "(<it>|yo{self=1})"
  a: "(o|a)[s]"
  was: "(estuvo|estuvieron|estaba[n]|fue[ron]|ha[n] (estado|sido)|[se] (quedó|quedaron|ha[n] quedado)|permaneció|pasó|(está[n]|sigue[n]){present=1})"
  did: "(ha[n]|había[n])"
  # The endings of the past, and of the present.
  ar: "(ó|aron|a[n]{present=1})"
  er: "(ió|ieron|e[n]{present=1})"
  last: "([por|la] última vez)"
  when: "(cuándo|a qué hora|qué día|hace cuánto [tiempo] [que]|cuánto [tiempo] hace que) [fue que]"
  what_was: "((cuál[es]|cuánto|qué|de cuánto) [fue[ron]|ha[n] sido|es|era])"
  someone: "(yo|nosotros|alguien)"
  turn: "(encendid|prendid|conectad)"
  state:
    - "(<turn>|puest)<a>{verb=on}|(apagad|desconectad)<a>{verb=off}"
    - "(funcionando|en (marcha|uso|funcionamiento)|trabajando|calentando|enfriando|limpiando|lavando|(usad|utilizad|activ)<a>){verb=run}"
    - "abiert<a>{verb=open}|cerrad<a>{verb=close}|(desbloquead<a>|sin llave){verb=unlock}|(bloquead<a>|cerrad<a> con llave){verb=lock}"
    - "armad<a>{verb=arm}|desarmad<a>{verb=disarm}|(activad|detectad)<a>{verb=detect}"
    - "en [la] casa{verb=arrive}|(fuera|afuera) [de [la] casa]{verb=leave}"
  past:
    - "((encend|prend)<er>|enciende[n]{present=1}|(activ|conect)<ar>|<did> (<turn>|activad)o){verb=on}|((apag|desactiv|desconect)<ar>|<did> (apagado|desactivado)){verb=off}"
    - "((funcion|trabaj|us|utiliz|arranc|empez|comenz|lav|limpi|aspir)<ar>|(puso|pusieron) [en marcha]|anduvo|<did> (funcionado|usado|utilizado|arrancado|empezado|limpiado|puesto [en marcha])){verb=run}"
    - "((termin|acab|par|finaliz)<ar>|detuvo|<did> (terminado|acabado|parado)){verb=finish}"
    - "(abr<er>|<did> abierto){verb=open}|(cerr<ar>|cierra[n]{present=1}|<did> cerrado){verb=close}"
    - "(desbloque<ar>|<did> desbloqueado){verb=unlock}|(bloque<ar>|<did> bloqueado|(cerr<ar>|<did> cerrado) con llave){verb=lock}"
    - "(arm<ar>|<did> armado){verb=arm}|(desarm<ar>|<did> desarmado){verb=disarm}"
    - "((son|salt|dispar|activ|toc)<ar>|suena{present=1}|llamaron a[l]|detect<ar> [movimiento|algo]|<did> (sonado|saltado|disparado|activado|tocado|detectado [movimiento|algo])){verb=detect}"
  moves: "(((lleg|regres)<ar>|volv<er>|vino|<did> (llegado|vuelto|regresado)) [a [la] casa]{verb=arrive}|(sal<er>|se (fue[ron]|marchó|ha[n] ido)|<did> salido) [de [la] casa]{verb=leave})"
  i_move: "[yo] ((llegué|volví|regresé|he (llegado|vuelto)) [a [la] casa]{verb=arrive}|(salí|me fui|he salido) [de [la] casa]{verb=leave}|(estuve|he estado) <state>) [yo]{self=1}"
  # What the speaker did to it.
  do_to:
    - "((encend|prend)(í|imos)|(he|hemos) <turn>o){verb=on}|(apagué|apagamos|(he|hemos) apagado){verb=off}"
    - "(us(é|amos)|pus(e|imos)|(he|hemos) (usado|puesto)){verb=run}|(abr(í|imos)|(he|hemos) abierto){verb=open}|(cerr(é|amos)|(he|hemos) cerrado){verb=close}"
    - "(dej(é|amos|ó|aron)|(he|hemos|ha) dejado|tuv(e|imos)) <state>"
  does: "([se] <past>|<moves>|<was> <state>)"
  plain: "(<it> <does>|[<someone>] (<does>|<do_to>) [<last>|sol<a>] [alguien] <it>|(<was>|dej(é|amos|ó)) <it> <state>|<i_move>|((llegó|volvió|regresó) <it> a [la] casa{verb=arrive}|(salió|se fue) <it> de [la] casa{verb=leave})) [sol<a>] [<last>]"
  motion: "(hubo|ha habido|se (detectó|ha detectado)) [<last>] [algún] <it>{verb=detect} [<last>]"
  event: "(<plain>|<motion>)"
  measure: "(temperatura[s]{measure=temperature}|humedad{measure=humidity}|potencia{measure=power}|[nivel de] (co2|dióxido de carbono){measure=carbon_dioxide})"
  place: "[registrada|que (hubo|hizo)|hubo|hizo] [en|de|del] <it>"
  quantity: "(<measure> [<place>]|[valor|nivel|lectura] (de|del|en) <it>)"
  low: "(mínim<a>|más baj<a>|más frí<a>|menor)"
  high: "(máxim<a>|más alt<a>|mayor|pico)"
  got: "(hizo|hubo|ha hecho|llegó a hacer) [en] <it>"
  resource: "((energía|electricidad|luz|kwh|kilovatios [hora]){measure=energy}|agua{measure=water}|gas{measure=gas})"
  use: "[se] ((gast|us|utiliz)(ó|aron|amos|é|a)|consum(ió|ieron|imos|í|e)|(ha[n]|hemos|he|lleva[mos]) (gastado|usado|consumido|utilizado))"
  home: "(en [la] casa|por (casa|aquí|acá)|aquí|acá){home=1}"
  hours: "(minuto[s]{hours=0.0166667}|hora[s]{hours=1}|día[s]{hours=24}|semana[s]{hours=168}|quincena{hours=360}|mes[es]{hours=720})"
  how_long: "[por|durante] (cuánto [tiempo|rato]|cuántas horas|cuántos minutos)"

recent:
  - "[en|durante|de] [l<a>|est<a>] (últim|pasad)<a> {1..999:amount} <hours>"
  - "[en|durante|de] l<a> {2..999:amount} últim<a> <hours>"
  - "[en|durante|de] (la última|el último|esta última|este último) <hours>"
  - "[en|durante|de] l<a> (últimos días{hours=24}|últimas horas{hours=1}){amount=3}"
since: ["desde"]
period_padding: ["hasta ahora", "en lo que va de", "durante", "de", "del", "a lo largo de"]
while_out:
  - "(mientras|cuando) [yo|nosotros] (estaba|estuve|estábamos|estuvimos|he estado|hemos estado|andaba) (fuera [de casa]|afuera|ausente[s]|de (viaje|vacaciones)|en el trabajo|trabajando)"
  - "(mientras|cuando) [yo|nosotros] no (estaba|estuve|estábamos|estuvimos) [en [la] casa|aquí|acá]"
  - "desde que (me fui|nos fuimos|salí|salimos) [de [la] casa]"
  - "(en|durante) (mi|nuestra) ausencia"

questions:
  since:
    - "<how_long> (lleva[n] (<state> <it>|<it> <state>|llevo <state>{self=1})|hace que <plain>)"
    - "<how_long> llevo <state>{self=1}"
    - "(desde cuándo|[desde] hace cuánto [tiempo] [que]) (está[n] (<state> <it>|<it> <state>)|<it> está[n] <state>|funciona <it>{verb=run})"
  when:
    - "<when> <event>"
    - "[(cuándo|cuál|a qué hora) (fue|ha sido)] la última vez (que|en que) <event>"
    - "<when> (fue|hubo) el último <it>{verb=detect}"
    - "<when> fue el último (ciclo|lavado|uso) (de|del) <it>{verb=run}"
  why:
    - "(por qué|porqué|cómo es que) <plain>"
    - "(quién|qué [automatización]) [fue (el que|quien|lo que)] (<past>|<do_to>) [<last>] <it> [<last>]"
    - "(quién|qué) (dejó|ha dejado) <it> <state>"
    - "qué hizo que se ((encendiera|prendiera|activara){verb=on}|apagara{verb=off}|abriera{verb=open}|cerrara{verb=close}) <it>"
  count:
    - "cuántas veces <event>"
  often:
    - "(con qué frecuencia|cada cuánto [tiempo]|qué tan seguido) <event>"
  duration:
    - "<how_long> <plain>"
    - "cuánto [tiempo] (tardó|duró|demoró|ha tardado) <it>{verb=run}"
  lowest:
    - "[<what_was>] [el|la] (<low> <quantity>|<measure> <low> [<place>]|(valor|nivel|lectura) <low> <place>)"
    - "(cuánto|qué tanto) frío{measure=temperature} <got>"
    - "(hasta|a) (cuánto|dónde) bajó [el|la] <quantity>"
  highest:
    - "[<what_was>] [el|la] (<high> <quantity>|<measure> <high> [<place>]|(valor|nivel|lectura) <high> <place>)"
    - "(cuánto|qué tanto) calor{measure=temperature} <got>"
    - "(hasta|a) (cuánto|dónde) (subió|llegó) [el|la] <quantity>"
  range:
    - "[<what_was>] [el|la[s]] ((<low> y [el|la] <high>|<high> y [el|la] <low>|rango) [de] <quantity>|<measure> (<low> y [la] <high>|<high> y [la] <low>) [<place>])"
  mean:
    - "[<what_was>] [el|la] ((media|promedio) [de] [la] <quantity>|<measure> (medi(o|a)|promedio) [<place>])"
  used:
    - "cuánt<a> <resource> (<use> [nosotros|yo|en [la] casa|la casa|<it>]|<it> <use>)"
    - "cuánto <use> <it>{measure=energy}"
    - "cuánto <use> (de|en) <resource>"
    - "[<what_was>] [el|mi|nuestro] (consumo|gasto) (de <resource>|eléctrico{measure=energy}) [(de|del) <it>]"
    - "<what_was> el (consumo|gasto) (de|del) <it>{measure=energy}"
  happened:
    - "qué [cosas] (pasó|ocurrió|sucedió|ha (pasado|ocurrido|sucedido)|ha estado pasando) [<home>|en <it>]"
    - "((pasó|ocurrió|ha (pasado|ocurrido)) algo [raro|interesante|importante|inusual]|(hubo|ha habido) (novedades|alguna novedad)) [<home>|en <it>]"
    - "(qué (me|nos) (perdí|perdimos|he perdido|hemos perdido)|me (perdí|he perdido) [de] algo) [<home>]"

name_fillers: [el, la, los, las, mi, mis, nuestro, nuestra, un, una, de, del, en, al, algún, alguna, todas, todos]
plural_ending: s
kinds:
  light: [luz, luces, lámpara, iluminación, foco, bombilla]
  heating: [calefacción, calefactor, radiador, radiadores, caldera, estufa]
  cooling: [aire acondicionado, aire, clima, climatización, refrigeración]
  thermostat: [termostato]
  fan: [ventilador, ventiladores]
  door: [puerta]
  window: [ventana]
  garage: [garaje, garage, cochera, puerta del garaje, portón]
  blind: [persiana, cortina, estor, estores, toldo]
  lock: [cerradura, cerrojo, chapa]
  vacuum: [aspiradora, aspirador, robot aspirador, robot aspiradora, roomba]
  lawn_mower: [cortacésped, podadora]
  tv: [tele, televisión, televisor, tv]
  motion: [movimiento, sensor de movimiento, presencia]
  doorbell: [timbre]
  smoke: [detector de humo, alarma de humo]
  alarm_control_panel: [alarma]
  temperature: [temperatura]
  humidity: [humedad]
device_parts: [estado, estado de funcionamiento, estado actual, funcionamiento, en marcha, activo, potencia, potencia actual, consumo, consumo actual, energía, energía total, energía hoy,
  energía diaria, consumo de energía, contador, medidor, enchufe, potencia enchufe, interruptor, sensor, contacto, sensor de contacto, ocupación,
  status, state, running, power, energy, plug, switch, contact]
resting_words: [apagado, apagada, inactivo, inactiva, reposo, espera, listo, lista, parado, parada, detenido, detenida, fin, terminado, terminada, finalizado, finalizada, completado,
  limpio, sucio, vacío, ninguno, programado, diferido, cancelado, base, cargando, desconectado, desconectada]
paused_words: [pausa, pausado, pausada, fallo, falla, interrumpido]
