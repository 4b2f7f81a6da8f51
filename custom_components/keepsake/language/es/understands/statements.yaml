# Words are listed without their accents too, where that makes no other word.
roles:
  definite: el, la, los, las, nuestro, nuestra, nuestros, nuestras, de, del, su, sus, ese, esa, este
  indefinite: un, una, unos, unas, hay, algunos, algunas, uno de, una de, la mitad
  self: yo, a mí, a mi
  own: mi, mis
  filler: muy, mucho, realmente, siempre, normalmente, todavía, todavia, aún, aun, ya, nosotros, se, me, le, les, nos, he, ha, han, hemos, hoy, cada, todos, todas, actualmente, por favor, de vuelta
  change: ahora, en realidad, hoy en día, hoy en dia, a partir de ahora, de ahora en adelante, últimamente, ultimamente
  ended: ya no, dejó de, dejo de, dejé de, deje de, dejamos de, dejado de
  adding: también, tambien, además, ademas, otro, otra, segundo, segunda, extra, adicional, a veces
  negation: no, nunca, jamás, jamas, tampoco
  past: era, eran, estaba, estaban, fue, fueron, solía, solia, sido
  being: es, son, está, están, esta, estan, soy, estoy, somos, queda, quedan, encuentra, encuentran, guardado, guardada, guardados, guardadas, aparcado, estacionado, colgado, colgada, llama, llaman, llamo
  keeping: guardo, guarda, guardan, guardamos
  having: tiene, tienen, tengo, tenemos
  relocating: me mudé, me mude, me he mudado, mudé, mude, mudó, mudamos, mudaron, mudado
  moving: >-
    moví, movi, movió, movio, movimos, movido, movida, puse, puso, pusimos, puesto, metí, meti, metió, metio, metido, llevé, llevó, llevado, dejé, dejó, dejamos, dejado, guardé,
    guardó, colgué, colgue, coloqué, coloque, colocado, pasé, trasladé, traslade, trasladado,
    devolví, devolvi, presté, prestado
  changing: cambié, cambió, cambiamos, cambiaron, cambiado, cambiada, pasó, aplazó, aplazo, aplazado, aplazada, pospuesto, pospuesta, adelantó, adelanto, adelantado, subió, subio, subido, bajó, bajado, aumentó, aumento, aumentado
  living: vive, vivo, viven, vivimos
  exclusive: trabaja en, trabajo en, trabaja para, trabajo para, trabaja de, trabajo de, trabaja como, trabajo como, conduce, conduzco, maneja, manejo, duerme en, duermo en
  liking: gusta, gustan, encanta, encantan, adora, adoro, ama, amo, prefiere, prefiero, disfruta, disfruto
  disliking: odia, odio, detesta, detesto, no soporta, no soporto
  verb: >-
    va, van, voy, viene, vienen, sale, salen, salgo, saca, sacan, pasa, pasan, empieza, empiezan, comienza, termina, acaba, abre, cierra, toma, tomo, quiere, quiero, necesita,
    necesito, cuesta, cuestan, come, bebe, bebo,
    lleva, usa, uso, calza, calzo, pesa, llega, llegan, trabaja, juega, juego, paga, pagamos, caduca, vence, renueva, recoge, recogen, visita, despierta, levanta
  place: en, dentro, adentro, debajo, abajo, bajo, detrás, detras, atrás, atras, junto, al lado, cerca, encima, arriba
  link: a, al, con, para, por, sobre
  origin: desde
  joining: y, e, pero, o, porque, cuando, si, salvo, excepto, mientras, que, durante, hasta, después, despues, antes
  weekday: lunes, martes, miércoles, miercoles, jueves, viernes, sábado, sabado, domingo, sábados, sabados, domingos, entre semana, fines de semana, mañana, manana
  month: enero, febrero, marzo, abril, mayo, junio, julio, agosto, septiembre, setiembre, octubre, noviembre, diciembre, verano, invierno, primavera, otoño, otono
  clock: a las, a la una, h, horas, en punto, y media, y cuarto, mediodía, mediodia, medianoche, la mañana, la manana, mañanas, mananas, tarde, tardes, noche, noches
  number: uno, dos, tres, cuatro, cinco, seis, siete, ocho, nueve, diez, once, doce, quince, dieciocho, diecinueve, veinte, veintiuno, veintidós, veintidos, treinta
  spot: >-
    cobertizo, caseta, galpón, galpon, trastero, bodega, desván, desvan, ático, atico, altillo, garaje, cochera, sótano, sotano, cocina, pasillo, entrada, recibidor, porche,
    dormitorio, habitación, habitacion, recámara, recamara, cuarto, baño, despacho, oficina, estudio, salón, salon, sala,
    comedor, jardín, jardin, patio, despensa, lavadero, escalera, balcón, balcon, terraza, taller, cajón, cajon, gaveta, armario, alacena, clóset, closet, ropero, placard,
    estante, estantería, estanteria, repisa, mesilla, mesita, cómoda, comoda, aparador, escritorio, mesa,
    encimera, cama, sofá, sofa, fregadero, nevera, frigorífico, frigorifico, refrigerador, heladera, congelador, caja, lata, bote, frasco, bolsa, bolso, cesta, maceta, carpeta,
    felpudo, tapete, alfombra, gancho, perchero, puerta, ventana,
    coche, carro, auto, maletero, cajuela, baúl, baul, guantera, calle, maleta, mochila, taquilla, bolsillo, pared, vecino, vecina, vecinos
  person: >-
    mamá, mama, madre, papá, padre, esposa, mujer, esposo, marido, pareja, hijo, hija, hijos, niños, ninos, bebé, hermano, hermana, abuelo, abuela, tío, tio, tía, tia, amigo, amiga, él, ella, ellos
  attribute: nombre, número, numero, teléfono, telefono, dirección, direccion, correo, favorito, favorita, preferido, preferida, talla, tamaño, tamano, color, proveedor, compañía, compania
  title: dr, dra, doctor, doctora, sr, sra, señor, senor, señora, senora, don, doña, dona
  new: nuevo, nueva
# A verb that stands for "I" as well.
own_verb: "^(vivo|trabajo|conduzco|manejo|duermo|me (he )?mud)"
object_marker: ""
verb_ending: "(?<=[a-z]{2})([ae]n?|o)$"
