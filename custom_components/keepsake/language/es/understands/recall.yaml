stop_words: >-
  a acá ahí ahora al algo algún alguna algunas alguno algunos allí ante antes aquel aquella aquí así aún cada como cómo con cual cuál cuáles cuando cuándo cuánta cuántas cuánto cuántos
  de decime del desde después dime donde dónde durante e el él ella ellas ellos en entre era eran eres es esa esas ese eso esos esta está estaba estaban estamos están estar estas este esto estos estoy
  favor fue fueron ha había han has hasta hay he hemos hola la las le les lo los más me mi mí mis mucho muy nada ni no nos nosotros nuestra nuestras nuestro nuestros o ok os otra otro oye
  para pero podés por porque puede puedes puedo que qué quien quién quiénes sabes se sea ser si sí sin sobre solo somos son sos soy su sus también tan te tenemos tenés tengo ti tiene tienen tienes
  toda todas todo todos tu tú tus u un una unas uno unos usted ustedes vale vos y ya yo

dates:
  months: [enero|ene, febrero|feb, marzo, abril|abr, mayo, junio|jun, julio|jul, agosto, septiembre|setiembre|sept, octubre|oct, noviembre|nov, diciembre|dic]
  weekdays: [lunes, martes, miercoles, jueves, viernes, sabado, domingo]
  numbers: [una|un, dos|un par de, tres|unos|unas, cuatro, cinco, seis, siete, ocho, nueve, diez]
  calendar:
    - '\b(?P<day>\d\d?)(?: de)? {month}\b(?:(?:,| del?)? ?(?P<year>\d{4}))?'
    - '\b{month}(?:,| del?)? (?P<year>\d{4})\b'
    - '\b(?:en|durante|de|pasado|este) {month}\b'
    - '\b(?:en|durante|del?)(?: el)? (?P<year>(?:19|20)\d\d)\b'
  relative:
    - ['\b(?:anteayer|antier|antes de ayer|anteanoche)\b', day, 2]
    - ['\b(?:ayer|anoche)\b', day, 1]
    - ['\b(?:hoy|esta (?:manana|tarde|noche))\b', day, 0]
    - ['\bhace {number} dias?\b', day, 1]
    - ['\bhace {number} semanas?\b', week, 1]
    - ['\bhace {number} mes(?:es)?\b', month, 1]
    - ['\bhace {number} anos?\b', year, 1]
    - ['\b{weekday} de la semana pasada\b', weekday_in_week, 1]
    - ['\b(?:el|pasado) {weekday}\b(?! que viene)', weekday, 1]
    - ['\b(?:el|pasado) (?:fin de semana|finde)\b(?! que viene)', weekend, 1]
    - ['\b(?:semana pasada|pasada semana)\b', week, 1]
    - ['\besta semana\b', week, 0]
    - ['\b(?:mes pasado|pasado mes)\b', month, 1]
    - ['\beste mes\b', month, 0]
    - ['\bano pasado\b', year, 1]
    - ['\beste ano\b', year, 0]

asks_when: '\bcuando\b|\bcuanto (?:tiempo|hace)\b|\bhace cuanto\b|\bque (?:dia|fecha|mes|ano|hora)\b'
time_words: >-
  ayer anoche hoy mañana hace pasado pasada próximo próxima recientemente desde semana finde mes año
  lunes martes miércoles jueves viernes sábado domingo

looks_up: >-
  (?:^\W*|, \W?|\b(?:sabes|recuerdas|dime) )(?:(?:a|de|en|con) )?(?:cuando|donde|quien|cuant[oa]s?|cada cuanto|que (?:dia|fecha|hora))\b.{0,60}$|^¿(?:es|son|esta|estan|fue|era|ha|hay|tiene)\b.{0,50}$

asks_recap: '\bque (?:te |me )?(?:hablamos|hemos hablado|dije|dijiste|dijimos|conte|hice|hicimos|pregunte|he dicho|he contado)\b|\bque (?:paso|ha pasado|ocurrio)\b'

possessive_endings: []
first_person: {plain: yo, possessive: mi}

unrelated:
  - El autobús al aeropuerto sale cada veinte minutos.
  - Se me ha vuelto a quemar el arroz.
  - ¿Me prestas un lápiz?
  - Mi hermana está aprendiendo a tocar el violín.
  - Perdimos el partido en los penaltis.
  - La factura se pagó dos veces por error.
  - ¿Qué profundidad tiene el lago?
  - Llevo días con dolor de rodilla.
  - Los tulipanes se plantan en otoño.
  - Esa película era demasiado larga.
  - Cierra la verja al salir, por favor.
  - El portátil necesita una batería nueva.
  - Nuestro gato se esconde cuando hay visitas.
  - ¿Quién ganó las elecciones?
  - Prefiero los calcetines de lana.
  - Se casaron en una playa.
  - Parece que va a nevar.
  - En el examen entran tres temas de álgebra.
  - ¡Gracias, qué amable!
  - El techo ha empezado a gotear.
  - La entrevista me pone de los nervios.
  - ¿Qué planeta tiene más lunas?
  - El abuelo colecciona sellos antiguos.
  - Por fin el bebé durmió toda la noche.
