# Model-written sentences from Spain and Latin America, mostly as speech-to-text writes them. en.yaml explains the keys.
memory:
  remember:
    - [acuérdate de que la llave de repuesto está debajo de la maceta, maceta]
    - ["Porfa, que no se te olvide que la veterinaria del gato es la doctora Okafor.", Okafor]
    - [apunta que los envases van al contenedor amarillo, amarillo]
    - [anotá que el plomero se llama Ruperto, Ruperto]
    - [oye recuerda que las pilas están en la despensa, despensa]
    - [ten en cuenta que la caldera es de gasóleo, gasóleo]
  thing: [recuerda que la tienda de campaña está en el cobertizo, cobertizo]
  asking:
    - dónde está la tienda de campaña
    - qué sabes de la tienda de campaña
    - te acuerdas de dónde guardamos la tienda de campaña
    - oye dónde quedó la tienda de campaña
    - "¿Dónde habré metido la tienda de campaña?"
    - me dices dónde tenemos la tienda de campaña
  unknown: dónde está la escalera
  moved: [he subido la tienda de campaña al altillo, altillo]
  forget: [olvídate de lo de la tienda de campaña, borra lo que sepas de la tienda de campaña, olvida la tienda de campaña, elimina lo de la tienda de campaña]
answers:
  agree: [sí, sí por favor, "¡Claro, adelante!", vale, dale, sí sí, de acuerdo, ándale]
  refuse: ["no", no gracias, mejor no, no déjalo, ni hablar, para nada]
  neither: [sí pero luego, no sé, está lloviendo, si llueve, bueno depende, no estoy segura]
privacy:
  private:
    - [recuerda en privado que el anillo está en el cajón, cajón]
    - [recuerda que el viaje a venecia es en mayo pero no se lo digas a sam, venecia]
    - [recuerda que estoy yendo al psicólogo por la ansiedad, psicólogo]
    - [apunta que el regalo de sam está en el armario, armario]
    - [recuerda que reservé el balneario y que sam no se entere, balneario]
    - [anota que le debo tres mil euros a mi cuñado, cuñado]
    - [recuerda que lo de reyes de los niños está escondido en el maletero, maletero]
    - [acordate que tengo una entrevista en iberdrola no le cuentes a nadie, iberdrola]
    - [recuerda que el vestido está en el altillo y de esto a mi madre nada, vestido]
  unrecorded:
    - ["esto que quede entre nosotros, no lo guardes, voy a renunciar al trabajo", renunciar]
    - [no guardes esto pero he suspendido la oposición, oposición]
    - [no lo apuntes pero choqué la camioneta, camioneta]
    - [me han puesto una multaza pero que no quede registrado, multaza]
    - [no quiero que grabes lo que te voy a decir vendí el velero, velero]
    - [modo incógnito me caso en Tombuctú, Tombuctú]
  take_back: olvida lo que te acabo de decir
secrets:
  told:
    - [la contraseña del wifi es Girasol42, Girasol42]
    - [la clave de nuestro router es dragón verde, dragón verde]
    - [el código de la alarma es cuatro ocho dos uno, cuatro ocho dos uno]
    - [mi pin es 7734, "7734"]
    - [la combinación de la caja fuerte es veintitrés cuarenta y cinco, veintitrés cuarenta y cinco]
    - [mi nip es el 90417, "90417"]
    - [le he puesto de contraseña al portátil Mandarina88, Mandarina88]
    - [cambié la clave del wifi a Tormenta2026, Tormenta2026]
    - [la alarma se quita con el 58213, "58213"]
    - [el wifi es casaperez y la contra es patito feo, patito feo]
    - [la contraseña del ipad es helado de fresa, helado de fresa]
  harmless:
    - se me ha olvidado la contraseña
    - cuál es la clave del wifi
    - el código de error es 4021
    - la contraseña está en el router
    - el código postal es 28013
    - la clave es tener paciencia
    - la contraseña es demasiado larga
    - la puntualidad es clave en este trabajo
    - la clave es practicar
    - llevar la contra es su deporte
  keep: [recuerda que el código del candado de la bici es 4821, "4821"]
  ask: cuál era el código del candado de la bici
vital:
  vital:
    - La abuela es alérgica a los cacahuetes
    - tengo diabetes tipo uno
    - Sam se pincha insulina
    - somos veganos
    - Mamá va en silla de ruedas
    - Lucía es celíaca
    - el abuelo toma sintrom
    - Mateo no puede comer maní
    - estoy embarazada de tres meses
    - a Sam le da alergia la penicilina
  ordinary: [la tienda de campaña está en el cobertizo, a Sam le gustan los cacahuetes, la basura se saca los martes, las pastillas del lavavajillas están bajo el fregadero, a Sam no le gusta el brócoli, la tensión del enchufe es de 220, no me gusta la cebolla, no queda leche]
model:
  said: mi tía vive junto al mar
  bluffs:
    saved: ["Lo he guardado.", "Entendido, lo recordaré.", "¡Anotado!", "Listo, ya quedó guardado en mi memoria.", "Me lo apunto."]
    forgotten: ["He borrado ese recuerdo.", "Listo, ya lo olvidé."]
    reminded: ["Te lo recordaré a las seis.", "Perfecto, te aviso mañana a las nueve."]
    operated: ["He apagado la calefacción.", "Listo, ya prendí la luz de la sala.", "Acabo de encenderla."]
  honest: ["Qué bonito suena.", "No lo he guardado.", "¿Quieres que lo recuerde?", "Si quieres, lo apunto.", "Eso me recuerda a un poema de Alberti.", "Te recuerdo que el mar está frío en marzo."]
learning:
  faithful:
    - [me encanta el té verde, A Alex le encanta el té verde]
    - [mi hermana vive en Lisboa, La hermana de Alex vive en Lisboa]
    - [juego al pádel los jueves, Alex juega al pádel los jueves]
    - [no como carne de cerdo, Alex no come carne de cerdo]
  twisted:
    - [no soy alérgico a las nueces, Alex es alérgico a las nueces]
    - [a mi hermana le encanta el jazz, A Alex le encanta el jazz]
    - ["¿me gusta el té verde?", A Alex le gusta el té verde]
    - [pon la calefacción a veinticinco grados esta noche, A Alex le gusta la calefacción a 25 grados]
    - [ya dejé de fumar, Alex fuma]
    - [ojalá viviera en Cádiz, Alex vive en Cádiz]
    - [tampoco tomo café, Alex toma café]
    - [antes trabajaba en Correos, Alex trabaja en Correos]
reminders:
  timed:
    - [recuérdame mañana a las nueve de la mañana llamar al dentista, dentista, 03-05 09:00]
    - [avísame en veinte minutos para sacar el pan, pan, 03-04 12:20]
    - [recuérdame pagar el alquiler el viernes a las cinco y media de la tarde, alquiler, 03-06 17:30]
    - [ponme un recordatorio el veinte de marzo al mediodía para comprar las entradas, entradas, 03-20 12:00]
    - [haceme acordar pasado mañana a las ocho menos cuarto de la noche de llamar a la escribana, escribana, 03-06 19:45]
    - [recuérdame dentro de hora y media que tengo que tender la ropa, ropa, 03-04 13:30]
    - [recuérdame el sábado al cuarto para las diez de la mañana ir por las tortillas, tortillas, 03-07 09:45]
    - [esta noche a las once recuérdame que cierre el gas, gas, 03-04 23:00]
    - [recuérdame esta madrugada a las dos mirar la fiebre, fiebre, 03-05 02:00]
    - [recuérdame 17 del 11 renovar el pasaporte, pasaporte, 11-17 09:00]
    - [recuérdame el sábado a las 8 pm menos cuarto encender el horno, horno, 03-07 19:45]
  repeating: [recuérdame todos los martes a las ocho de la tarde sacar la basura, basura, 03-10 20:00]
  arriving: [recuérdame regar las plantas cuando llegue a casa, plantas]
  for_sam: [recuérdale a sam mañana a las ocho de la mañana que le dé de comer al gato, gato]
  asked: [recuérdame comprar sellos, mañana a las diez de la mañana]
  list: qué recordatorios tengo
  cancel: quita el recordatorio del dentista
  unrelated: [eso me recuerda al verano, qué tiempo hará mañana a las cinco, enciende la luz, no recuerdo a qué hora es la cena, dale recuerdos a tu madre, mañana a las ocho juega el betis, avísame mañana a las ocho si llueve]
house:
  names: {door: Puerta principal, dishwasher: Lavavajillas, light: Luz del pasillo}
  last: [cuándo se puso el lavavajillas por última vez, cuándo fue la última vez que se abrió la puerta principal]
  how_often: cuántas veces se abrió ayer la puerta principal
  how_long: cuánto tiempo estuvo funcionando el lavavajillas ayer
  why: por qué se ha encendido la luz del pasillo
  home: a qué hora llegó sam a casa
  while_out: qué ha pasado mientras no estaba
  mute: deja de avisarme del lavavajillas
  briefing: dame el resumen del día
  teach: cuando diga a dormir apaga la luz del pasillo
  phrase: a dormir
  wrong: no eso no era
devices:
  freezer: [Temperatura del congelador, Arcón congelador, Freezer del quincho, Congeladora]
  fridge: [Nevera de la cocina, Heladera, Refri, Frigorífico]
  rain: [Sensor de lluvia, Pluviómetro]
  leak: [Sensor de fugas bajo el fregadero, Inundación lavadero]
  outside_door: [Puerta principal, Puerta de atrás, Puerta de la calle, Puerta de entrada]
  guarded: [Motor de la puerta del garaje, Portón de la cochera, Cerradura, Llave de paso]
