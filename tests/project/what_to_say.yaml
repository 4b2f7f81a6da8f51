# The home in which the sentences of docs/what-to-say.md are said.
devices:
  switch.dishwasher: {name: Dishwasher, state: "off"}
  sensor.dishwasher_energy:
    name: Dishwasher energy
    state: "10"
    unit_of_measurement: kWh
    device_class: energy
    state_class: total_increasing
  light.hall: {name: Hall light, state: "off"}
  cover.garage: {name: Garage door, state: closed, device_class: garage}
  climate.thermostat: {name: Thermostat, state: "off"}
  binary_sensor.front_door: {name: Front door, state: "off", device_class: door}
  sensor.bedroom_temperature:
    name: Bedroom temperature
    state: "19"
    area: Bedroom
    unit_of_measurement: °C
    device_class: temperature

# A day of March 2026, a time and a state.
past:
  climate.thermostat: [03 06:00 heat, 03 08:00 off]
  person.alex: [03 08:05 not_home, 03 19:00 home]
  person.sam: [03 08:10 not_home, 03 17:42 home]
  binary_sensor.front_door: [03 17:43 on, 03 17:44 off]
  cover.garage: [03 18:00 open, 03 18:05 closed]
  switch.dishwasher: [03 20:00 on, 03 21:30 off]
  sensor.dishwasher_energy: [03 21:30 11.25]
  light.hall: [04 03:05 on]
  sensor.bedroom_temperature: [04 04:00 15.5, 04 08:00 19]

languages:
  In Polish: pl
  In Spanish: es
  In Italian: it
  In German: de
  In French: fr
  In Dutch: nl
  In Chinese: zh-CN
  In Portuguese: pt-BR

# For each task, words of the reply to each of its sentences.
replies:
  Remember something:
    - Everyone at home
    - on Thursday 5 March 2026 at 3
    - I'll remember “Gran is allergic
  Ask about it:
    - I'll remember
    - in the shed
    - I don't know
    - in the shed
  Change or forget it:
    - I'll remember
    - instead of “the tent is in the shed”
    - Before, it was “the tent is in the shed”
    - Shall I
    - garage” instead of
    - Shall I forget
    - forgotten
  Keep something private:
    - It's private
    - Shall I share
    - Everyone at home
    - in May”. It's private
    - Everyone at home
    - June” private
    - Everyone at home
    - erased
    - We're off the record
    - We're back on the record
  Keep a code:
    - as a secret?
    - for you alone
    - "4821"
    - Shall I replace
    - I've stored
    - to Sam
    - for Alex and Sam
    - for you alone
    - to anyone
    - now for everyone
    - “bike lock code” is for everyone
    - Shall I forget
    - forgotten
  Set a reminder or leave a message:
    - "tomorrow at 5 pm: “call the dentist”"
    - today at 12:20 pm
    - cancelled
    - every week on Tuesday at 7 pm
    - until 6 March
    - when you get home
    - when Dishwasher is done
    - remind Sam tomorrow at 8 am
    - when Sam gets home
    - everyone on Friday 6 March at 9 am
    - It counts from the last time
    - “feed the cat”, for Sam
    - will now come tomorrow at 6 pm
    - “water the plants”
    - cancelled “call the dentist”
    - no messages
  Ask the house:
    - yesterday at 8 pm. That lasted 1 hour 30 minutes
    - at 3:05 am. The cause was the device itself
    - Garage door opened yesterday at 6 pm. The cause
    - for 2 hours
    - opened once
    - at 5:42 pm
    - 15.5 °C
    - 1.25 kWh
    - Front door opened yesterday at 5:43 pm
  Get a briefing:
    - I'll remember
    - I'll remember
    - I'll remember
    - "In 28 days: the insurance renews"
  Deal with an alert:
    - for a day
    - stop telling you about Dishwasher
    - stop telling you about updates
    - "Muted: Dishwasher"
    - Dishwasher energy again
    - updates again
  Ask for an automation:
    - Nothing is waiting
    - no change to an automation
  Teach a command:
    - "I will: turn off Hall light"
    - Done
    - stopped using
  In Chinese: [记住了, 车库, 忘掉, 提醒你, 牙医]
  In Portuguese: [Vou lembrar, na garagem, esquecer, amanhã, dentista]
  In Dutch:
    - ". Iedereen in huis kan me ernaar vragen."
    - "schuur"
    - ". Zal ik dat voorgoed vergeten?"
    - "tandarts"
    - "tandarts"
    - "Ik sla niets op tot je “je mag"
    - "Ik sla ons gesprek weer op."
  In French:
    - ". Tout le monde à la maison peut me le demander."
    - "cabanon"
    - ". Dois-je l'oublier définitivement ?"
    - "dentiste"
    - "dentiste"
    - "Je n'enregistre plus rien. Je "
    - "Le mode confidentiel est terminé."
  In German:
    - ". Alle zu Hause können mich danach fragen."
    - "Schuppen"
    - ". Soll ich sie endgültig vergessen?"
    - "Zahnarzt"
    - "Zahnarzt"
    - "Ich schreibe nicht mit, bis du"
    - "Ich schreibe wieder mit."
  In Italian:
    - ". Tutti in casa possono chiedermelo."
    - "garage"
    - ". Lo dimentico per sempre?"
    - "dentista"
    - "dentista"
    - "Non registro nulla finché non "
    - "Da adesso registro di nuovo."
  In Spanish:
    - ". Todos en casa pueden preguntarme por ello."
    - "garaje"
    - ". ¿Lo olvido para siempre?"
    - "dentista"
    - "dentista"
    - "No guardaré nada hasta que dig"
    - "Vuelvo a guardar lo que hablamos."
  In Polish:
    - ". Każdy w domu może mnie o to zapytać."
    - "garażu"
    - ". Czy mam o tym zapomnieć na zawsze?"
    - "dentysty"
    - "dentysty"
    - "Rozmawiamy poza protokołem, do"
    - "Wracamy do protokołu."
