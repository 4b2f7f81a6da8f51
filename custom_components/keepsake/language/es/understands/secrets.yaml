# Words are listed without their accents too, where that makes no other word.
# "Clave" is a password, but also "key" as in "la clave es la constancia": see `other_meanings`.
passwords: [contraseña, contrasena, contraseñas, contrasenas, contrasenya, contraceña, contracena, clave, claves, password, frase de contraseña, frase de contrasena,
  frase secreta, frase de recuperación, frase de recuperacion, frase semilla, palabra secreta,
  palabra de seguridad, respuesta secreta, respuesta de seguridad, token de acceso, la contra, mi contra, tu contra, su contra, nuestra contra, nueva contra, pasword, passwd,
  pregunta de seguridad, pregunta secreta]
pins: [pin, pines, nip, número secreto, numero secreto, número de seguridad, numero de seguridad, número pin, numero pin, cvv, cvc, puk, números de atrás, numeros de atras,
  dígitos de atrás, digitos de atras]
codes: [código, codigo, códigos, codigos, combinación, combinacion, combinaciones, token]
locks: [cerradura, cerraduras, candado, candados, cerrojo, chapa, caja fuerte, caja de seguridad, caja de llaves, caja de las llaves, guardallaves, teclado de la puerta, teclado de la alarma, cajero,
  cajero automático, cajero automatico, alarma de casa, alarma de la casa, alarma antirrobo, panel de la alarma, sistema de alarma, portero automático, portero automatico,
  portero eléctrico, portero electrico, pantalla de bloqueo, bloqueo de pantalla]
doors: [alarma, puerta, puertas, portón, porton, portal, verja, reja, garaje, cochera, cobertizo, trastero, taquilla, casillero, barrera, interfono, telefonillo, maleta, valija,
  maletín, maletin, entrada]
clocks: [alarma]
networks: [wifi, güifi, guifi, wlan, red wifi, red inalámbrica, red inalambrica]
guest_networks: [wifi de invitados, wifi para invitados, wifi de los invitados, wifi de visitas, wifi de las visitas, red de invitados, red para invitados]
passes: [pass]
users: [usuario, usuaria, nombre de usuario, cuenta, login]
logins: [credenciales, datos de acceso, inicio de sesión, inicio de sesion, login]
cards: [tarjeta, tarjetas, visa, mastercard, amex, tarjeta de crédito, tarjeta de credito, tarjeta de débito, tarjeta de debito]
guarded: [seguridad, acceso, edificio, desbloqueo, desbloquear, desactivar, desarmar, verificación, verificacion, sim, tarjeta sim, tarjeta, casa, piso, departamento, apartamento,
  oficina, gimnasio, piscina, alberca,
  móvil, movil, celular, teléfono, telefono, tablet, ipad, iphone, portátil, portatil, ordenador, computadora, buzón, buzon, banco, parental, recuperación, recuperacion, maestro,
  secreto, secreta, entrar, abrir, bici, bicicleta, ascensor, panel, urbanización, urbanizacion]
keys: [número, numero, números, numeros, dígitos, digitos, cifras, secuencia]

banks: [banco, bancos, banca, bancaria, bancario, cajero, cajero automático, cajero automatico, caja de ahorros, cuenta corriente, cuenta de ahorros, homebanking, home banking,
  cvv, cvc, clabe, cbu, paypal, bizum, mercado pago, revolut,
  santander, bbva, caixabank, la caixa, sabadell, bankinter, unicaja, kutxabank, openbank, ing, banamex, banorte, bancomer, bancolombia, davivienda, nequi, bancoestado, bcp,
  interbank, yape, cripto, bitcoin,
  frase semilla, números de atrás, numeros de atras, dígitos de atrás, digitos de atras]
other_meanings: [palabra clave, palabras clave, punto clave, pieza clave, momento clave, factor clave, es clave, son clave, clave del éxito, clave del exito,
  clave de la felicidad, clave de todo, clave de sol, clave de fa, en clave, clave de la receta,
  clave es practicar, clave es ahorrar, clave es descansar, clave es dormir, clave es entrenar, clave es estudiar, clave es insistir, clave es esperar,
  clave es empezar, clave es escuchar, clave es hablar, clave es organizarse, clave es planificar, clave es madrugar, clave es respirar, clave es relajarse,
  clave es ventilar, clave es repetir, clave es seguir, clave es mantener, clave es evitar, clave es encontrar, clave es elegir, clave es comer,
  clave es beber, clave es cocinar, clave es dejar, clave es aprender, clave es entender, clave es confiar, clave es trabajar, clave es ir,
  en mi contra, en tu contra, en su contra, en nuestra contra, llevar la contra, lleva la contra, llevo la contra,
  tarjeta de la biblioteca, tarjeta sd, tarjeta de memoria, tarjeta de puntos, tarjeta de cumpleaños, tarjeta de cumpleanos, gestor de contraseñas, gestor de contrasenas,
  banco del parque, banco del jardín, banco del jardin, alarma de humo, alarma del despertador, número de la puerta, numero de la puerta, número de puerta, numero de puerta,
  número de la taquilla, numero de la taquilla, número del portal, numero del portal]

public: [error, errores, fallo, falla, avería, averia, postal, zona, área, area, país, pais, prefijo, descuento, promocional, promoción, promocion, cupón, cupon, vestimenta,
  color, pintura, tinte, producto, modelo, barras, qr, fuente, fiscal, seguimiento,
  rastreo, reserva, pieza, repuesto, recambio, serie, pedido, factura, referencia, artículo, articulo, catálogo, catalogo, cartucho, tinta, tóner, toner, pila, pilas, batería,
  bateria, bombilla, filtro, bolsas, talla, tamaño, tamano, precio, presupuesto, peso,
  ancho, altura, potencia, temperatura, número de teléfono, numero de telefono, número de móvil, numero de movil, número de celular, numero de celular, vuelo, aeropuerto, tren,
  autobús, autobus, curso, clase, asignatura, lote, versión, version, póliza, poliza, socio, contador, medidor,
  paquete, envío, envio, neumático, neumatico, tela, oferta, diagnóstico, diagnostico, despertador, despertarme, nombre, canal, velocidad, año, garantía, garantia, recibo,
  cliente, extensión, extension]
numbered: [código postal, codigo postal, habitación, habitacion, dirección, direccion, calle, avenida, apartado, matrícula, matricula, patente, placa, kilometraje, lectura,
  alquiler, renta, cuesta, cuestan, costó, costo, ruta, línea, linea]
units: [ml, milímetros, milimetros, centímetros, centimetros, metros, kilómetros, kilometros, pulgadas, kilos, gramos, litros, pesos, dólares, dolares, euros, soles, vatios, voltios,
  grados, por ciento, megas, segundos, minutos, horas, días, dias, semanas, meses, años, veces,
  caracteres, letras, dígitos, digitos, cifras, palabras]

being: [es, era, son, será, sera, sería, seria, va a ser, debería ser, deberia ser, sigue siendo, queda, quedó, quedo, pasa a ser, es la siguiente, es el siguiente, es esta, es este]
past: [era]
having: []
towards: [a, por, para, como]
changing: [cambia, cambiá, cambié, cambió, cambiamos, cambiado, cambiada, cambiar, pon, poné, pone, puse, pusimos, puesto, actualiza, actualicé, actualice, actualizado, establece,
  guarda, guardá, recuerda, recordá, recorda, anota, anotá, apunta,
  recuerda que, anota que]
fillers: [el, al, asterisco, almohadilla, numeral, por cierto, ahora, ya, todavía, todavia, simplemente, en realidad, actualmente, eh, em, pues, o sea, también, tambien, ha, he, se]
naming: [como]
belonging: [de, del, al, para, en, aquí, aqui, acá, aca, hoy, que, esta semana, este mes]
it: [cual, esa, ese]
joining: ["y", pero, porque, así que, asi que, cuando, si, entonces, luego, o, aunque]
pairing: ["y", o]
unlocking: [quita, quitar, quitas, se apaga, desconecta, desconectar, destraba, destrabar, desactivas, desbloqueas, se conecta, accede, acceder,
  abre, abren, abrir, abres, abrí, abri, desbloquea, desbloquear, desactiva, desactivar, desarma, desarmar, arma, activa, entrar, entra, entras, iniciar sesión,
  iniciar sesion, inicia sesión, inicia sesion]
signing_in: [iniciar sesión, iniciar sesion, inicia sesión, inicia sesion, conectarse, conéctate, conectate]
means: [con, con el, usando, usando el, marcando, marcando el, tecleando, tecleando el, poniendo, poniendo el, metiendo, metiendo el, pulsando, pulsando el, digitando]
entering: [marcar el, marcas, marcas el, marcá el, teclear el, tecleas, ingresa el, ingresar el, digita el, pulsa el, pulsar el,
  marca, marcá, marque, marcar, marca el, teclea, teclear, teclea el, introduce, introducir, introduce el, ingresa, ingresá, ingresar, digita, digitar, pulsa, pulsar,
  se pone, pones, se escribe, escribes]
keeping: [recuerda, recordá, recorda, recuerda que, recordá que, recorda que, acuérdate, acuerdate, acordate, anota, anotá, anota que, apunta, guarda, guardá, no olvides, que, olvida, por favor]

asking: [cuál, qué, dónde, donde, por qué, por que, cómo, quién, quien]
indefinite: [un, una, cualquier, cada, toda]
determiners: [el, la, los, las, lo, un, una, mi, mis, tu, tus, su, sus, nuestro, nuestra, este, esta, ese, esa]
pronouns: [yo, tú, vos, él, ella, nosotros, ellos, me, te, le, nos]
placing: [en, debajo, bajo, detrás, detras, atrás, atras, dentro, junto, al lado, cerca, encima, sobre, con, de, del]
openers: ["no", al final, al principio, nunca, demasiado, muy, tan, bastante, realmente, siempre, probablemente, solo, sólo, algo, nada, ninguna, un poco, más, mas, menos, igual, distinta, diferente,
  la misma, el mismo, lo mismo, la que, el que,
  lo que, la de, el de, que, para, por, sin, casi, imposible, de nuevo, otra vez, ayer, mañana, manana, escrita, escrito, guardada, apuntada, anotada, pegada, impresa, usar,
  tener, ser, hacer, saber, estar, poner, al menos, súper, super]
remarks: [olvidada, olvidado, incorrecta, incorrecto, correcta, correcto, errónea, erronea, inválida, invalida, válida, valida, caducada, débil, debil, fuerte, larga, largo, larguísima, larguisima,
  corta, corto, secreta, privada, segura, seguro, insegura, obligatoria, necesaria, desconocida,
  nueva, nuevo, vieja, antigua, fácil, facil, difícil, dificil, buena, mala, malo, importante, lenta, lento, rápida, rapida, rápido, rapido, horrible, terrible, gratis, abierta,
  sencilla, simple, complicada, compleja, ridícula, ridicula, tonta, confidencial, obvia, opcional,
  inestable, mejor, peor, mía, mia, tuya, suya, numérica, numerica, aleatoria, única, unica, temporal, provisional, otra, personal,
  compartida, generada, cambiada, bloqueada, rechazada, aceptada, requerida, conocida, usada, utilizada, asignada, enviada, actualizada, registrada, paciencia, constancia]
# No participles: they follow "está", and "helado de fresa" is a password.
endings: [able, ible, mente, ísima, isima, ísimo, isimo, ó]
descriptions: [nombre, nombres, cumpleaños, cumpleanos, fecha, aniversario, número, numero, números, numeros, misma, siempre, lío, lio, desastre, pesadilla, problema, rollo,
  misterio, broma, asunto, dirección, direccion, calle, palabra, palabras, letras,
  caracteres, idea, mezcla, pegatina, etiqueta, iniciales, matrícula, matricula, revés, reves, defecto]
closers: []
trailers: [todo en minúsculas, todo en minusculas, todo en minúscula, todo en minuscula, en minúsculas, en minusculas, en minúscula, en minuscula, todo en mayúsculas,
  todo en mayusculas, en mayúsculas, en mayusculas, con mayúscula, con mayuscula, todo junto, todo seguido, sin espacios, por favor, gracias, recuérdalo, recuerdalo, recuérdala, recuerdala,
  guárdalo, guardalo, guárdala, guardala, anótalo, anotalo, anótala, anotala, apúntalo, apuntalo, apúntala, apuntala, no lo olvides, no se lo digas, no se la digas, por cierto,
  por si, a partir de ahora, por ahora, ahora, hoy, ayer, esta semana, ok, vale, creo]

digits: {cero: "0", uno: "1", dos: "2", tres: "3", cuatro: "4", cinco: "5", seis: "6", siete: "7", ocho: "8", nueve: "9", diez: "10", once: "11", doce: "12", trece: "13", catorce: "14", quince: "15",
  dieciséis: "16", dieciseis: "16", diecisiete: "17", dieciocho: "18", diecinueve: "19", veinte: "20", veintiuno: "21", veintidós: "22", veintidos: "22", veintitrés: "23", veintitres: "23", veinticuatro: "24", veinticinco: "25", veintiséis: "26", veintiseis: "26",
  veintisiete: "27", veintiocho: "28", veintinueve: "29", treinta: "30", cuarenta: "40", cincuenta: "50", sesenta: "60", setenta: "70", ochenta: "80", noventa: "90", cien: "100", ciento: "100",
  doscientos: "200", trescientos: "300", cuatrocientos: "400", quinientos: "500", seiscientos: "600", setecientos: "700", ochocientos: "800", novecientos: "900", mil: "1000", dos mil: "2000",
  tres mil: "3000", cuatro mil: "4000", cinco mil: "5000", seis mil: "6000", siete mil: "7000", ocho mil: "8000", nueve mil: "9000"}
repeats: {doble: 2, triple: 3}
