head_first: true
plural: "(?<=[a-z]{2}[rlndj])es?$|(?<=[a-z]{2}[aeiou])s$|(?<=[a-z])(ces|z)$"
same_endings: "áaéeíióoúu"
verb_form: "(é|ó|í|amos|imos|aron|ieron|ad[ao]s?|id[ao]s?)$"
own_verb: "(?<!nd)(?<![ai]d)(?<!st)(?<!pus)(?<!hiz)(?<!vin)(o|oy|é|í)$|^(puse|hice|tuve)$"
participle: "[ai]d[ao]s?$"
roles:
  grammar: >-
    nosotros, tú, vos, usted, se, te, le, les, nos, lo, ahí, allí, aquí, acá, allá, muy, mucho, solo, sólo, siempre, todavía, aún, normalmente, todo, toda, todos, todas, cada, por favor, oye, hola, ok, vale, pues, bueno, entonces,
    keepsake, que, es que, sabes, sabés, recuerdas, recordás, te acuerdas, te acordás, dime, decime, recuérdame, decir, decirme, puede, puedes, podés, puedo, podemos, tiene que, tengo que, tenemos que, hay que, debe, debo, por, sin,
    tipo de, clase de, marca de, suele, suelen, suelo, solemos, ya, actualmente, exactamente, he, ha, han, hemos, habré, habrá, habremos, habrán, había, habíamos, me dices, me decís, me puedes decir, diablos, demonios, gracias, ahora mismo, más
  article: el, la, los, las, nuestro, nuestra, nuestros, nuestras, su, sus, tu, ese, esa, este, esos, esas, aquel, aquella
  indefinite: un, una, unos, unas, hay, algún, alguna, algunos, algunas
  pronoun: él, ella, ellos, ellas, eso, esto
  of: de, del, de la, de los, de las, de nuestro, de nuestra
  self: yo, me, a mí, tengo, soy, estoy
  own: mi, mis
  clause: y, e, pero, o, porque, si, mientras, excepto, salvo, aunque, hasta, así que
  negation: no, nunca, ni, jamás, tampoco, ya no
  being: es, son, está, están, queda, quedan, quedó, estará, estarán, era, eran, estaba, estaban, fue, fueron, ser, estar, se llama, se llaman, se encuentra, se encuentran, soy, estoy, toca, anda, andan
  past: era, eran, estaba, estaban
  does: ""
  having: tiene, tienen, tenemos, tengo, tenía
  keeping: fue a parar, guardar, poner, puse, puso, pusimos, puesto, pongo, dejar, encontrar, encuentro, esconder, meter, colocar, mover, van
  placing: vivir, colgar, cuelga, aparcar, estacionar
  holding: prestar, pidió prestado, pidió prestada
  weak: entregar, llegar, usar, usa, usan, uso, necesitar, tomar, llevar, recoger, comprar, pedir, pide, hacer, hace, hago, viene, vienen, venir, pasar, empezar, empieza, comenzar, comienza, pagar, sacar, caer, cae, dar, da, ir, va, voy, traer
  buying: comprar, compra, compro, compré, compró, compramos
  verb: >-
    gustar, encantar, adorar, preferir, prefiero, prefiere, odiar, detestar, comer, beber, trabajar, enseñar, jugar, juega, conducir, conduzco, manejar, dormir, duerme, duermo, cocinar, limpiar, lavar, arreglar, reparar, revisar,
    cortar, pintar, renovar, renueva, caducar, vencer, acabar, terminar, abrir, cerrar, cierra, salir, visitar, llamar, estudiar, aprender, leer, escuchar, querer, quiere, costar, cuesta, cobrar, pesar, medir, mide, cuidar,
    romper, vender, calzar, nacer, despertar, despierta, acostar, acuesta, regar, riega, nadar, cantar, instalar, hablar, perder, cambiar, vaciar, pasear, evitar
  liking: gusta, gustan, encanta, encantan, adora, adoro, odia, odio
  place: en, dentro, adentro, debajo, abajo, bajo, detrás, atrás, al lado, junto, cerca, encima, arriba, entre, enfrente, delante, al fondo, afuera, a la derecha, a la izquierda, a la vuelta, a los pies, frente a, pegado a, pegada a
  near: a, al, con, para, sobre
  # With an article, it leads to a place only after a verb of going or putting.
  dative: a, al
  spot: >-
    cobertizo, caseta, galpón, trastero, bodega, desván, ático, altillo, garaje, cochera, sótano, cocina, pasillo, entrada, recibidor, porche, dormitorio, habitación, recámara, cuarto, baño, despacho, oficina, salón, sala,
    comedor, jardín, patio, despensa, lavadero, escalera, balcón, terraza, taller, cajón, gaveta, armario, alacena, clóset, ropero, placard, estante, estantería, repisa, mesilla, mesita, cómoda, aparador, escritorio, mesa,
    encimera, cama, sofá, fregadero, nevera, frigorífico, refrigerador, heladera, congelador, caja, lata, bote, frasco, bolsa, bolso, cesta, maceta, caja fuerte, carpeta, felpudo, tapete, alfombra, gancho, perchero, puerta,
    coche, carro, auto, maletero, cajuela, baúl, guantera, calle, avenida, maleta, mochila, taquilla, bolsillo, pared
  day: >-
    lunes, martes, miércoles, jueves, viernes, sábado, domingo, fin de semana, fines de semana, entre semana, mañana, hoy, ayer, enero, febrero, marzo, abril, mayo, junio, julio, agosto, septiembre, setiembre, octubre,
    noviembre, diciembre, todos los días, cada día, a diario, nochebuena
  period: día, semana, mes, meses, año, quincena, trimestre, verano, invierno, primavera, otoño
  daypart: la mañana, de la mañana, tarde, noche, madrugada
  clock: mediodía, medianoche, en punto, y media, y cuarto, menos cuarto, a la una
  clock_lead: a las, hasta las, sobre las, desde las
  clock_unit: h, am, pm
  day_lead: el día
  day_unit: ""
  number: >-
    cero, uno, dos, tres, cuatro, cinco, seis, siete, ocho, nueve, diez, once, doce, trece, catorce, quince, dieciséis, diecisiete, dieciocho, diecinueve, veinte, veintiuno, veintiún, veintidós, veintitrés, veinticuatro,
    veinticinco, veintiséis, veintisiete, veintiocho, veintinueve, treinta, cuarenta, cincuenta, sesenta, setenta, ochenta, noventa, cien, ciento, doscientos, trescientos, quinientos, mil, medio, media, docena, una vez
  ordinal: primero, primer, primera, segundo, segunda, tercero, tercer, tercera, quinto, último, última, próximo, próxima
  unit: psi, bar, grado, taza, cucharada, cacito, mg, ml, gramo, kg, kilo, euro, dólar, pesos, soles, litro, pulgada, cm, mm, centímetro, metro, kilómetro, vatio, voltio, por ciento
  size: pequeña, mediana, grande, xl, xs, xxl, matrimonial, individual, doble, king, queen
  generic: teléfono, talla, tamaño, nombre, número, hora, horario, fecha, recogida, recolección, entrenamiento, ensayo, clase, clases, sesión, cita, turno, plazo, proveedor, compañía, empresa, plan, póliza, copia, marca, tipo, cosa, cosas, factura, señor, señora, chico, chica, sitio, lugar
  optional: casa, familia, hogar, viejo, habitual, principal, actual, nuevo, nueva, próximo, próxima
  modifier: de al lado, bueno, buena, malo, mala, caro, cara, barato, barata, ocupado, enfermo, enferma, lento, roto, rota, sucio, sucia, nuevo, nueva, viejo, vieja, grande, ancho, largo, alto
  kin: >-
    mamá, madre, papá, padre, esposa, mujer, esposo, marido, pareja, hijo, hija, niño, niña, bebé, hermano, hermana, abuelo, abuela, nieto, nieta, tío, tía, primo, prima, sobrino, sobrina, suegro, suegra, cuñado, cuñada, novio, novia
  job: >-
    dentista, médico, médica, doctor, doctora, veterinario, veterinaria, pediatra, fontanero, plomero, gasfíter, electricista, mecánico, limpiadora, asistenta, empleada, jardinero, niñera, canguro, profesor, profesora, maestro, maestra,
    tutor, tutora, entrenador, entrenadora, casero, casera, gestor, contable, abogado, abogada, peluquero, peluquera, fisio, oculista, farmacia, jefe, jefa, vecino, vecina, albañil, terapeuta, cuidadora, cardiólogo
  naming: nombre, se llama, se llaman, llamado, llamada
  business: banco, tienda, supermercado, súper, farmacia, hospital, clínica, operadora, agencia, gimnasio
  single: favorito, favorita, preferido, preferida, mejor, nombre, se llama, dirección, color, internet, seguro, banco, colegio, escuela, plan, proveedor, compañía
  now: ahora, hoy en día, a partir de ahora, de ahora en adelante, este curso, este año, últimamente, en realidad, nuevo, nueva
  changed: >-
    cambié, cambió, cambiamos, cambiaron, cambiado, cambiada, moví, movió, movimos, movido, mudé, mudó, mudamos, mudaron, mudado, pasó, pasé, aplazó, aplazado, aplazada, pospuesto, adelantó, adelantado, renové, renovado, reemplacé,
    sustituido, subió, subido, bajó, bajado, aumentó, aumentado, redujo, trasladado, devolvió, devuelto, en vez de, en lugar de, empezó, empezado
  fetched: de vuelta, traje, trajo, traído, dio, recogí, recogió, recogido, llevé, llevó, encontré, encontró, encontrado, recuperé
  ended: ya no, dejó de, dejé de, dejamos de, dejado de, canceló, cancelé, cancelamos, cancelado, jubiló, jubilado, vendí, vendió, vendimos, vendido, tiré, tiramos, tirado, cerró, terminó, murió, muerto
  category: >-
    comida, plato, cena, fruta, verdura, bebida, medicina, medicamento, medicación, dosis, equipo, deporte, fútbol, instrumento, asignatura, idioma, ciudad, pueblo, país, barrio, colegio, escuela, color, modelo, sabor, raza,
    temperatura, presión, precio
  numbered: ""
  title: dr, dra, doctor, doctora, sr, sra, don, doña
  becomes: a, al, por, para
  over: ya no, dejó de, dejé de, dejamos de, dejado de
  returned: de vuelta, devolvió, devuelto
  with_negation: ""
  living: vive, vivo, viven, vivimos
  relocated: mudé, mudó, mudamos, mudaron, mudado
  # Of moving house, and of nothing else.
  rehoused: mudé, mudó, mudamos, mudaron, mudado
  adding: también, además, otro, otra, extra, adicional, a veces
  unreal: voy a, vamos a, van a, será, estará, sería, estaría, podría, debería, quizá, quizás, tal vez, a lo mejor, si, ojalá, quiero, queremos, quisiera, gustaría, pienso, pensando, planeo, imagina, supongamos, por favor, soñé, casi
  hedge: creo, supongo, parece, probablemente, al parecer, dijo, dice, dicen, oí, espero
  passing: hoy, esta noche, ayer, anoche, por ahora, de momento, por el momento, esta semana, este fin de semana, esta mañana, esta tarde, esta vez, un rato, ahora mismo, temporalmente
  latest: última vez, por última vez, la última vez
  earlier: antes, anteriormente, solía, originalmente
  asks: >-
    dónde, en dónde, adónde, en qué sitio, en qué lugar, quién, quiénes, a quién, de quién, cuándo, qué, que, cuál, cuáles, cómo, cuánto, cuánta, cuántos, cuántas, cada cuánto, cuánto tiempo, a qué hora, qué día, qué días, en qué día, qué noche,
    qué fecha, en qué fecha, qué mes, en qué mes, qué talla, qué tamaño, de qué tamaño, cuánto mide, de qué, en qué, a qué, a cuánto, a cuántos
  wants_place: dónde, en dónde, adónde, en qué sitio, en qué lugar
  wants_person: quién, quiénes, a quién, de quién
  wants_time: cuándo, cada cuánto
  wants_day: qué día, qué días, en qué día, qué noche, qué fecha, en qué fecha, qué mes, en qué mes, fecha
  wants_clock: a qué hora
  wants_number: ""
  wants_amount: cuánto, cuánta, cuántos, cuántas, cuánto tiempo, a cuánto, a cuántos, número
  quantity: cuánto, cuánta, cuántos, cuántas, cuánto tiempo
  wants_size: qué talla, qué tamaño, de qué tamaño, cuánto mide, talla, tamaño, medidas
  wants_phone: teléfono, número de teléfono, número de móvil, número de celular
  wants_name: nombre, se llama, se llaman, compañía, proveedor, empresa
  wants_thing: qué, que, cuál, cuáles, cómo, de qué, en qué, a qué
  timer: temporizador, temporizadores
  house: >-
    hora, fecha, día, hoy, mañana, tiempo, clima, pronóstico, hace, fuera, afuera, dentro, temperatura, humedad, temporizador, temporizadores, queda, falta, luz, luces, lámpara, lámparas, interruptor, ventilador, ventiladores, puerta, puertas,
    ventana, ventanas, cerradura, cerraduras, persiana, persianas, cortina, cortinas, sensor, sensores, dispositivo, dispositivos, termostato, calefacción, batería, nivel, estado, brillo, volumen, suena, sonando, canción,
    abierto, abierta, abiertos, abiertas, cerrado, cerrada, cerrados, cerradas, encendido, encendida, encendidos, encendidas, apagado, apagada, apagadas, prendida, prendidas, casa, calor, frío, movimiento, potencia, posición, velocidad,
    lista, valor, actual, personas, minutos, grados
same:
  - gustar, encantar, adorar, preferir, prefiero, prefiere, favorito, favorita, preferido, preferida
  - odiar, detestar
  - caducar, vencer, expirar, acabar, terminar, caducidad, vencimiento
  - renovar, renueva, renovación, caducar, vencer
  - empezar, empieza, comenzar, comienza
  - cerrar, cierra
  - dormir, duerme, duermo
  - jugar, juega
  - regar, riega
  - medir, mide
  - arreglar, reparar
  - conducir, conduzco, manejar
  - costar, cuesta, precio, cobrar, cuota
  - venir, viene, vienen, llegar, pasar
  - cumpleaños, cumple, nacer, fecha de nacimiento
  - alergia, alérgico, alérgica
  - seguro, aseguradora
  - internet, wifi, fibra
  - electricidad, luz
  - móvil, celular, teléfono
  - basura, residuos
  - tele, televisión, televisor, tv
  - mando, mando a distancia, control remoto
  - nevera, frigorífico, frigo, refrigerador, refri, heladera
  - congelador, freezer
  - sofá, sillón
  - coche, carro, auto, vehículo
  - bici, bicicleta
  - garaje, cochera, garage
  - desván, ático, buhardilla, altillo
  - cobertizo, caseta, galpón
  - salón, sala, living, sala de estar
  - dormitorio, habitación, recámara, cuarto
  - armario, clóset, ropero, placard
  - cajón, gaveta
  - maletero, cajuela
  - césped, pasto
  - aspiradora, aspirador
  - lavadora, lavarropas
  - lavavajillas, lavaplatos
  - ordenador, computadora, computador, compu
  - portátil, laptop, notebook
  - gafas, lentes, anteojos
  - maleta, valija
  - cartera, billetera
  - bombilla, foco, bombillo, ampolleta
  - pila, batería
  - repuesto, recambio, reserva
  - cuadro eléctrico, caja de fusibles, tablero eléctrico, cuadro de luces
  - llave de paso, llave del agua, llave general
  - caldera, calentador, calefón, bóiler
  - grifo, canilla
  - foto, fotografía
  - medicina, medicamento, medicación, pastilla, remedio
  - médico, médica, doctor, doctora, dr, dra
  - veterinario, veterinaria
  - fontanero, plomero, gasfíter
  - fisio, fisioterapeuta
  - peluquero, peluquera, barbero
  - casero, casera, arrendador
  - profesor, profesora, profe, maestro, maestra
  - niñera, canguro
  - limpiadora, asistenta, empleada, señora de la limpieza
  - colegio, cole, escuela
  - universidad, uni, facultad
  - supermercado, súper
  - piso, departamento, apartamento
  - alquiler, renta, arriendo
  - gasolina, nafta, bencina, combustible
  - neumático, llanta, rueda
  - matrícula, placa, patente
  - carné, carnet, licencia
  - documento, papel
  - manual, instrucciones
  - regalo, obsequio
  - película, peli
  - zumo, jugo
  - talla, tamaño
  - mamá, madre, mami
  - papá, padre, papi
  - abuela, abuelita, yaya
  - abuelo, abuelito, yayo
  - esposa, mujer
  - esposo, marido
  - natación, nadar
includes:
  - vivo = mudé, mudado
  - vive = mudó, mudado
  - vivimos = mudamos, mudado
  - viven = mudaron, mudado
  - color = rojo, roja, naranja, amarillo, amarilla, verde, azul, morado, violeta, rosa, marrón, negro, negra, blanco, blanca, gris, beige, crema, turquesa, pintar
  - comida = comer, pienso, croquetas
  - presión = psi, bar
  - precio = $, €, euro, dólar, pesos
  - combustible = diésel, gasoil
  - coche = itv, vtv, furgoneta, camioneta
  - zapato = zapatilla, calzar
  - café = cortado, capuchino, expreso, americano, descafeinado
  - médico = pediatra
  - alergia = anafilaxia, urticaria
  - mascota = perro, perra, gato, gata, conejo, hámster
  - perro = cachorro, perra
  - gato = gatito, gata
  - instrumento = piano, violín, guitarra, flauta, trompeta, clarinete
  - deporte = fútbol, tenis, pádel, baloncesto, básquet, voleibol, béisbol, natación
  - vino = rioja, malbec, tempranillo, ribera, albariño
  - flor = rosa, tulipán, lirio, peonía, girasol, orquídea
  - raza = labrador, caniche, pastor, beagle, galgo
  - idioma = inglés, francés, alemán, italiano, chino, portugués, japonés
  - colegio = primaria, instituto, guardería
  - dirección = calle, avenida, plaza
