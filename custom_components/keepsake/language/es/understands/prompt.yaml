# Words are listed without their accents too, where that makes no other word.
# The subject is mostly left out, so the usual verbs are here too.
first_person: >-
  yo, me, mi, mí, mis, mío, mio, mía, mia, conmigo, soy, estoy, tengo, he, prefiero, odio, detesto, adoro, quiero, puedo, necesito, suelo, hago, voy, tomo, bebo, calzo, duermo, salgo, llego, vivo,
  trabajo en, trabajo de, conduzco, manejo, fui, hice, nací, naci, dejé, guardé, puse, compré, compre, presté
relative_time: >-
  hoy, mañana, manana, ayer, anoche, anteayer, hace un, hace una, hace dos, hace tres, que viene, próxima semana, proxima semana, próximo mes, proximo mes, próximo año,
  proximo ano, semana pasada, mes pasado, año pasado, ano pasado, esta semana, este mes, este año, este ano,
  este fin de semana, esta tarde, esta noche, años, meses, semanas, actualmente, de momento, por ahora, recientemente, hace poco, pronto
