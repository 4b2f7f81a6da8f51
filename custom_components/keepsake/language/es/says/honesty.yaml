done: "Hecho."
looked: "Lo he consultado, pero el asistente no dijo nada al respecto."
unsure: "El asistente se interrumpió mientras lo hacía, así que no sé si llegó a hacerse."
nothing_done: "El asistente no consiguió usar sus herramientas, así que no se hizo nada."
partly_done: "El asistente hizo una parte y no consiguió hacer el resto."
failed: "No funcionó: {reason}."
failed_for: "No funcionó con {target}: {reason}."
reasons:
  argument: "no pude relacionar la petición con nada que pueda hacer o controlar"
  permission: "no tengo permiso para hacer eso"
  environment: "el dispositivo o el servicio dio un error"
  network: "el dispositivo o el servicio no respondió"
  result: "no salió como se pidió"
corrections:
  saved: "Para que quede claro, no lo he guardado. Di «recuerda que …» y lo haré."
  forgotten: "Para que quede claro, no he olvidado nada. Di «olvida …» y lo haré."
  created: "Para que quede claro, no he creado ni configurado nada."
  operated: "Para que quede claro, no he cambiado nada en la casa."
  reminded: "Para que quede claro, no he puesto ningún recordatorio. Di «recuérdame … a las …» y lo haré."
  changed: "Para que quede claro, no he cambiado nada."
log:
  tool: "La herramienta {tool} falló: {failure}"
  agent: "{agent} no respondió: {failure}"
  failures:
    argument: un argumento incorrecto
    permission: falta de permiso
    environment: un error por su parte
    network: un problema de red
    result: un resultado inservible
