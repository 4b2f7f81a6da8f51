# Words are listed without their accents too, where that makes no other word.
filler: [el, la, los, las, un, una, es, son, está, están, esta, estan, soy, estoy, se, que, realmente, muy, bastante, siempre, normalmente, en realidad, ahora, todavía, todavia,
  también, tambien, nuestro, nuestra, nuestros, nuestras, nosotros,
  guardamos, guardado, guardada, guardados, guardadas, se guarda, se guardan, se encuentra, se encuentran, por favor, mucho, muchísimo, muchisimo, a mí, a mi, yo]
same:
  gusta: [gustan, encanta, encantan, fascina, fascinan]
  no me gusta: [no me gustan, odio, detesto, no soporto]
  "no": [nunca, ya no, jamás, jamas]
  en: [dentro de, adentro de]
  de: [del]
  a: [al]
  debajo de: [debajo del, bajo, abajo de, abajo del]
  grado: [grados]
  favorito: [preferido]
  favorita: [preferida]
  # Empty, so that the English ones don't apply.
  like: []
  not like: []
  not: []
  in: []
  under: []
  have: []
  degree: []
  favourite: []
  colour: []
  i: []
first_person: [yo, me, mi, mis, mío, mio, mía, mia, a mí, a mi, no me gusta, soy, estoy, tengo, prefiero, adoro, tomo, bebo, vivo, duermo, necesito, puedo, suelo, voy, quiero, calzo, conduzco]
places: [en, sobre, debajo de, detrás, detras, junto, cerca, encima]
being: [está, están, es, son]
