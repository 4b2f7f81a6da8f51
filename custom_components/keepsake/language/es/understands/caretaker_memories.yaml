water:
  names: [llave de paso, llave general, llave del agua, llave de agua, llave maestra, válvula de corte, válvula principal, válvula de paso, toma de agua]
  things: [agua, fuga, inundación, tubería, cañería, caño]
  cues: [cortar, corta, corte, cerrar, cierra, cierre, llave, válvula, palanca, grifo general, suministro, revienta]
  unless: [gas, butano, propano, gasoil, luz, electricidad]
plumber:
  names: [fontanero, fontanera, plomero, plomera, gasfíter, gasfitero]
gas:
  things: [gas, butano, propano, bombona, garrafa]
  cues: [cortar, corta, corte, cerrar, cierra, cierre, llave, válvula, palanca, emergencia, urgencias, técnico, gasista]
fire:
  names: [extintor, extinguidor, matafuego, matafuegos, manta ignífuga, escalera de incendios]
  things: [incendio, fuego]
  cues: [encuentro, reunimos, salida, salir, escapar, evacuación]
cold:
  names: [cuadro eléctrico, cuadro de luces, caja de fusibles, tablero eléctrico, caja de breakers]
  things: [congelador, nevera, frigorífico, refrigerador, refri, heladera, freezer]
  cues: [fusible, diferencial, automático, térmica, disyuntor, salta, reparación, garantía, técnico, enchufe, goma, burlete, falla, insulina, medicina, medicamento]
neighbour:
  things: [vecino, vecina]
  cues: [llamar, llama, teléfono, número, móvil, celular, emergencia, urgencia, vigila]
visitor:
  names: [limpiadora, señora de la limpieza, chica de la limpieza, asistenta, empleada, jardinero, jardinera, paseador, paseadora, niñera, canguro, cuidador, cuidadora,
    viene a limpiar, entra con su llave, se pasa por casa, viene a casa]
  unless: [aspiradora, aspirador, robot, horno]
weekdays: [[lunes, entre semana], [martes, entre semana], [miércoles, entre semana], [jueves, entre semana], [viernes, entre semana],
  [sábado, fin de semana, fines de semana], [domingo, fin de semana, fines de semana]]
