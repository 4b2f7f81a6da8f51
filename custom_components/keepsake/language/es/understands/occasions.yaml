hint: |
  \b(?:enero|febrero|marzo|abril|mayo|junio|julio|agosto|sep?tiembre|octubre|noviembre|diciembre|ene|feb|abr|jun|jul|ago|sept?|oct|nov|dic
  |lunes|martes|miércoles|jueves|viernes|sábados?|domingos?|mañana|hoy|ayer|noche|mes|meses|mensualmente
  |navidad|nochebuena|nochevieja|reyes|halloween|valentín|año\snuevo|(?:en|de)\s\w+\s(?:días|semanas?)|(?:el|día)\s\d\d?)\b|\d[/-]\d|\d\.\d\d?\.\d
words:
  yearly: ["cumpleaños|cumple [{1..120:age}] [años]|cumplo [{1..120:age}] [años]|nació|nací|fecha de nacimiento|aniversario|el santo de|mi santo", "(nos|se) (casamos|casaron|casó)|me casé"]
  celebration: ["(fiesta|regalo[s]|tarta|torta|pastel|tarjeta|cena|comida|viaje|celebración|sorpresa|mesa) (de|del|para|por) [el|mi|su|nuestro] (cumpleaños|cumple|aniversario)"]
  renewal: ["renueva[n]|renovar[se]|renovación|caduca[n]|caducidad|vence[n]|vencimiento|expira[n]|plazo|fecha límite|válid(o|a)|itv|vtv", "(contrato|alquiler|garantía|suscripción|póliza|seguro) (termina|acaba)", "(termina|acaba) (el|la) (contrato|alquiler|garantía|suscripción|póliza|seguro)"]
  renews: ["renueva[n]|renovación"]
  once: ["dentista|médico|doctor[a]|veterinari(o|a)|fontanero|plomero|electricista|técnico|entrega|paquete|llega[n]|vuela[n]|se va a|visita|revisión|operación|peluquería|reserva|entradas|viaje|examen|reunión con|cita|turno"]
  ahead: ["(reserv|program|plane|agend|invit)(ad(o|a)[s]|é|amos)|previst(o|a)|(movid|aplazad|pospuest|cambiad|pasad)(o|a) (a|al|para)|se (pasó|aplazó|movió|cambió) (a|al|para)|será|va a"]
  limit: ["hasta [el]|antes (de|del)"]
  over: ["solía[n]|ya no|cancelad(o|a)|anulad(o|a)|suspendid(o|a)|se (canceló|anuló|suspendió)|nunca"]
  lunar: ["calendario lunar"]
