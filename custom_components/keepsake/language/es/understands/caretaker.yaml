sentences:
  list:
    - "[<please>] (muéstrame|mostrame|muestra|lista|dime) [las|los|mis] (alertas silenciadas|(avisos|dispositivos) silenciados)"
    - "qué [alertas|avisos] (he|hemos|has|tengo|tienes|hay|está|están) (silenciado[s]|silenciadas)"
    - "(qué [alertas|avisos] (silencié|silenciamos)|de qué no (me|nos) (avisas|estás avisando))"
  that:
    - "[<please>] ((deja|deje|dejar|para) de avisar(me|nos)|[ya] no (me|nos) avises [más]) (de|sobre) (eso|esto) [<thanks>]"
  unmute:
    - "[<please>] ((vuelve|volvé|vuelva|volver) a (avisar|notificar|alertar)(me|nos)|avísa(me|nos) (otra vez|de nuevo)) (de|del|sobre) {text} [<thanks>]"
    - "[<please>] avísa(me|nos) (de|del|sobre) {text} (otra vez|de nuevo) [<thanks>]"
    - "[<please>] (reactiva|reactivar|deja de silenciar) (las alertas|los avisos|las notificaciones) (de|del|sobre) {text} [<thanks>]"
    - "[<please>] (quita|borra|anula) todos los silencios"
  snooze:
    - "[<please>] ((deja|deje|dejar) de avisar(me|nos)|no (me|nos) (avises|avise|notifiques)) [más] (de|del|sobre) {text} ([por] hoy|(por|durante) un día|hasta mañana) [<thanks>]"
    - "[<please>] hoy no (me|nos) avises [más] (de|del|sobre) {text} [<thanks>]"
    - "[<please>] (pospón|posponé|posponer|aplaza) (la alerta|las alertas|los avisos|las notificaciones) (de|del|sobre) {text} [[por] un día]"
  mute:
    - "[<please>] (deja|deje|dejar|para) de (avisar|notificar|alertar|molestar|hablar)(me|nos) (de|del|sobre|con|por) {text} [<thanks>]"
    - "[<please>] [ya] (no|nunca) (me|nos) (avises|avise|notifiques|alertes|vuelvas a avisar) [más|nunca más] (de|del|sobre|por) {text} [[nunca] más] [<thanks>]"
    - "[<please>] no quiero (saber [nada] más|[más] (avisos|alertas|notificaciones)) (de|del|sobre) {text}"
    - "[<please>] (silencia|silencie|silenciar|no más) [la|las|el|los] (alerta[s]|aviso[s]|notificaciones) (de|del|sobre) {text} [<thanks>]"
fillers: [el, la, los, las, lo, un, una, mi, mis, de, del, nuestro, nuestra, sensor, contacto, estado]
everything: [todo, nada, todas las alertas, todos los avisos]
topics:
  update: [actualizaciones, actualizaciones de software, actualizaciones de firmware]
  low_battery: [pilas, baterías, pilas bajas, baterías bajas, batería baja]
  error: [errores]
  unusual_hour: [actividad inusual, horas inusuales, actividad rara]
