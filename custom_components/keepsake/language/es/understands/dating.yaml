patterns:
  # After an article, "mañana" is the morning.
  relative: |
    \b((pasado\smañana|anteayer|antier|antes\sde\sayer|(?<!\bla\s)(?<!\bcada\s)(?<!\buna\s)(?<!\bmedia\s)(?<!\besta\s)mañana|ayer|hoy(?!\s(en\sdía|por\shoy)))(\s(por|en|a)\sla\s(mañana|tarde|noche))?|anoche
    |esta\s(mañana|tarde|noche|semana)|este\s(próximo\s)?(lunes|martes|miércoles|jueves|viernes|sábado|domingo|fin\sde\ssemana|finde|mes)
    |((el|la)\s)?(próxim[oa]|pasad[oa])\s(lunes|martes|miércoles|jueves|viernes|sábado|domingo|fin\sde\ssemana|semana|mes)
    |((el|la)\s)?(lunes|martes|miércoles|jueves|viernes|sábado|domingo|fin\sde\ssemana|semana|mes)\s(que\s(viene|entra)|próxim[oa]|pasad[oa])
    |(en|dentro\sde|(?<!desde\s)hace)\s(\d+|una?|dos|tres|cuatro|cinco|seis|diez|quince)\s(días?|semanas?))\b
  named: |
    \b(?!.*\b20\d\d\b)(el\s)?(((lunes|martes|miércoles|jueves|viernes|sábado|domingo)\s)?(día\s)?\d\d?\sde\s(enero|febrero|marzo|abril|mayo|junio|julio|agosto|sep?tiembre|octubre|noviembre|diciembre)
    |(?<!\blos\s)(lunes|martes|miércoles|jueves|viernes|sábado|domingo))\b
  event: |
    \b(va|van|voy|vamos)\sa\s\w+[aei]r(se|me|nos)?\b|\b(vendrá|llegará|irá|saldrá|será|estará)n?\b
    |\b(cita|turno|vuelo|fiesta|entrevista|boda|funeral|concierto|examen|operación|reserva|reservad[oa]|de\svisita)\b
    |\bvienen?\b.*\bel\s(\w+\s)?\d
  timed: '\ba\slas?\s(\d|(una|dos|tres|cuatro|cinco|seis|siete|ocho|nueve|diez|once|doce)\b)|\b((?<!que\s)vienen?|llegan?|visitan?|mediodía)\b'
  routine: '\b(cada|siempre|normalmente|suelen?|todos\slos|todas\slas|los\s(lunes|martes|miércoles|jueves|viernes|sábados|domingos))\b(?!.*\b((?<!la\s)(?<!cada\s)mañana|hoy|próxim[oa])\b)'
  yearly: '\b(cumpleaños|cumple|aniversario|nació|nací|santo)\b'
  lasting: '\b(a\spartir|desde|empieza|empiezo|comienza|cada|todos\slos|todas\slas|siempre|ahora|mud(a|o|amos|an)|caduca|vence|renueva|expira|alérgic[oa]|diagnostic\w+)\b'
  # A past tense is told by its written accent, or else by this list.
  past: |
    \b(ayer|anoche|anteayer|antier|hace\s\w+\s(días?|semanas?)|pasad[oa](?!\smañana)|fue|fui|fuimos|era|estaba|estuvo|vino\s(a|el|la)|hizo|hice|puse|puso|di|dio|tuve|tuvo|compre|cambie|preste|\w{3,}(aron|ieron)
    |(?!caf|beb|jos|pur|tambi)\w{2,}[\u00e9\u00f3]|(he|ha|hemos|han)\s\w+(ado|ido|sto|cho))\b(?!.*\b((?<!la\s)(?<!esta\s)mañana|próxim[oa]|que\sviene)\b)
  # A day keeps its article after any other preposition.
  led: '\b(de|del|al)\s$'
