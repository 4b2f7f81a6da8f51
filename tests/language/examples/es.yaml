# Model-written sentences, mostly as speech-to-text writes them. en.yaml explains the keys.
memory:
  remember:
    - [recuerda que la llave de repuesto está debajo de la maceta, maceta]
    - ["Por favor, no olvides que el veterinario del gato es el doctor Okafor.", Okafor]
    - [acordate de que el reciclaje va en el tacho azul, azul]
  thing: [recuerda que la carpa está en el cobertizo, cobertizo]
  asking: [donde esta la carpa, "¿Qué recuerdas de la carpa?", sabés dónde guardamos la carpa]
  unknown: dónde está la escalera
  moved: [llevé la carpa al desván, desván]
  forget: [olvida lo de la carpa, borra lo que sabes de la carpa]
answers:
  agree: [sí, si por favor, "¡Claro, adelante!", dale]
  refuse: ["no", no gracias, mejor no]
  neither: [sí pero luego, no sé, está lloviendo]
privacy:
  private:
    - [recuerda en privado que el anillo está en el cajón, cajón]
    - [recuerda que el viaje a venecia es en mayo pero no se lo digas a sam, venecia]
    - [recuerda que voy al psicólogo por mi ansiedad, psicólogo]
    - [recuerda que el regalo de sam está en el armario, armario]
  unrecorded:
    - ["extraoficialmente, voy a renunciar al trabajo", renunciar]
    - [no guardes esto pero suspendí el examen, examen]
  take_back: olvida lo que acabo de decir
secrets:
  told:
    - [la contraseña del wifi es Girasol42, Girasol42]
    - [la clave del router es dragón verde, dragón verde]
    - [el codigo de la alarma es cuatro ocho dos uno, cuatro ocho dos uno]
    - [mi pin es 7734, "7734"]
  harmless: [olvidé mi contraseña, cuál es la contraseña del wifi, el código de error es 4021, la contraseña está en el router]
  keep: [recuerda que el código del candado de la bici es 4821, "4821"]
  ask: cual es el codigo del candado de la bici
vital:
  vital: [La abuela es alérgica al maní, tengo diabetes tipo uno, Sam se pone insulina, somos veganos, Mamá usa silla de ruedas]
  ordinary: [la carpa está en el cobertizo, a Sam le gustan los cacahuetes, la basura se saca los martes]
model:
  said: mi tía vive junto al mar
  bluffs:
    saved: ["Lo he guardado.", "Entendido, lo recordaré."]
    forgotten: ["He borrado ese recuerdo."]
    reminded: ["Te lo recordaré a las seis."]
    operated: ["Ya apagué la calefacción."]
  honest: ["Qué bonito suena.", "No lo he guardado.", "¿Quieres que lo recuerde?"]
learning:
  faithful:
    - [me encanta el té verde, A Alex le encanta el té verde]
    - [mi hermana vive en Lisboa, La hermana de Alex vive en Lisboa]
  twisted:
    - [no soy alérgico a las nueces, Alex es alérgico a las nueces]
    - [a mi hermana le encanta el jazz, A Alex le encanta el jazz]
    - ["¿me gusta el té verde?", A Alex le gusta el té verde]
    - [pon veinticinco grados esta noche, A Alex le gusta estar a 25 grados]
reminders:
  timed:
    - [recuérdame mañana a las 9 de la mañana llamar al dentista, dentista, 03-05 09:00]
    - [avisame en veinte minutos que saque el pan, pan, 03-04 12:20]
    - [haceme acordar de pagar el alquiler el viernes a las cinco y media de la tarde, alquiler, 03-06 17:30]
    - [pon un recordatorio para el veinte de marzo al mediodía para comprar las entradas, entradas, 03-20 12:00]
  repeating: [recuérdame todos los martes a las ocho de la noche sacar la basura, basura, 03-10 20:00]
  arriving: [recuérdame regar las plantas cuando llegue a casa, plantas]
  for_sam: [recuérdale a sam mañana a las ocho de la mañana que le dé de comer al gato, gato]
  asked: [recuérdame comprar sellos, mañana a las diez de la mañana]
  list: qué recordatorios tengo
  cancel: cancela el recordatorio del dentista
  unrelated: [eso me recuerda al verano, qué tiempo hará mañana a las cinco, enciende la luz]
house:
  names: {door: Puerta principal, dishwasher: Lavavajillas, light: Luz del pasillo}
  last: [cuándo funcionó el lavavajillas por última vez, "¿Cuándo se abrió por última vez la puerta principal?"]
  how_often: cuántas veces se abrió ayer la puerta principal
  how_long: cuánto tiempo funcionó el lavavajillas ayer
  why: por qué se encendió la luz del pasillo
  home: a qué hora llegó sam a casa
  while_out: qué pasó mientras estaba fuera
  mute: deja de avisarme del lavavajillas
  briefing: dame el resumen del día
  teach: cuando diga a dormir apaga la luz del pasillo
  phrase: a dormir
  wrong: no eso está mal
devices:
  freezer: [Temperatura del congelador, Arcón congelador]
  fridge: [Nevera de la cocina, Heladera]
  rain: [Sensor de lluvia]
  leak: [Sensor de fugas del fregadero]
  outside_door: [Puerta principal, Puerta trasera]
  guarded: [Puerta del garaje]
