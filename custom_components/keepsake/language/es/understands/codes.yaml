# Words are listed without their accents too, where that makes no other word.
words:
  kinds: [la contra, mi contra, nip, contraseña, contrasena, clave, código, codigo, pin, combinación, combinacion, password, pass, secreto, número secreto, numero secreto, dígitos, digitos]
  kinds_plural: [contraseñas, contrasenas, claves, códigos, codigos, pines, combinaciones, secretos]
  asking: [cuál, cual, cuáles, cuales, qué, dime, decime, dígame, digame, dame, deme, pásame, pasame, recuérdame, recuerdame, recordame, léeme, leeme, muéstrame, muestrame,
    mostrame, mándame, mandame, repite, repíteme, repiteme, necesito, me dices, me decís, me decis, me das,
    me pasas, me recuerdas, decirme, darme, recordarme, me puedes decir, me puedes dar, me podés decir, me podes decir, me podrías decir, me podrias decir, sabes, sabés, tienes,
    tenés, tenes, te acuerdas, recuerdas, olvidé, he olvidado,
    se me olvidó, se me olvido, se me ha olvidado, me olvidé, me olvide, no me acuerdo, no recuerdo, no sé, no se, cómo era, como era]
  keeping: [recuerda que, recordá que, recorda que, acuérdate, acuerdate, acordate, recuérdalo, recuerdalo, recuérdala, recuerdala, guarda, guardá, guárdalo, guardalo, guárdala,
    guardala, guarda que, anota, anotá, anótalo, anotalo, anótala, anotala, apunta, apúntalo, apuntalo, apúntala, apuntala, como secreto, memoriza]
  listing: [lista, enumera]
  forgetting: [olvida, olvidá, olvide, olvídate, olvidate, olvidar, borra, borrá, borre, borrar, elimina, eliminá, elimine, eliminar]
  allowing: [comparte, compartí, comparti, comparta, compartir, deja que, dejá que, permite, permití, permiti, puede, pueden, pásale, pasale, pásales, pasales, mándale, mandale, enséñale, dile, diles, decile, dale, dales, acceso, autoriza]
  withdrawing: [deja de, dejá de, deje de, revoca, retira, quítale, quitale, quita, privado, privada, "no", ya no, nadie, solo yo, sólo yo, solo para mí, solo para mi, solo a mí, solo a mi, oculta]
  everyone: [todos, todo el mundo, cualquiera, la familia, toda la familia, toda la casa, los demás, los demas, todos en casa]
  other: [dónde, donde, por qué, por que, cuándo, cuando, cómo, quién, quien, nunca, cambia, cambiar, cambio, restablecer, no olvides, no te olvides, si, debería, deberia]
  being: [es, son, ahora es, es ahora]
  having: []
  joining: ["y", pero, porque]
  small: [el, la, los, las, lo, un, una, mi, mis, nuestro, nuestra, tu, su, me, te, le, se, nos, yo, este, esta, ese, esa, eso, que, de, del, a, al, para, por, en, con, sobre,
    como, era, fue, hay, tiene, tengo, tenemos,
    saber, sepa, sepan, conocer, ver, vea, usar, use, oír, oir, pedir, pida, puedes, podés, podes, podrías, podrias, por favor, porfa, gracias, oye, hola, ok, vale, eh, pues,
    bueno, también, tambien, otra vez, de nuevo, ahora, nuevo, nueva,
    actual, hoy, keepsake, recuerda, recordá, recorda, guardado, guardada, guardados, guardadas, en privado, compartido, digas, des, compartas, decir, dar, más, mas, todas, algún,
    algun, alguna, quiero, número, numero, cambiado, cambié, perdón, perdon, en casa,
    abre con, se abre, se quita, se apaga, se desactiva, se desbloquea, se desconecta, se entra, abrir, entrar, desactivar, desbloquear, marcar, teclear, marcando, poniendo, puse, puesto, he]
same:
  wifi: [wi-fi, güifi, guifi, internet, red, red wifi, wlan, wireless]
  bici: [bicicleta]
  caja de llaves: [guardallaves, caja de las llaves]
  candado: [cerradura]
  garaje: [cochera, garage]
  alarma: [alarma de casa, alarma de la casa]
  # Empty, so that the English ones don't apply.
  bike: []
  key safe: []
  lock: []
  alarm: []
