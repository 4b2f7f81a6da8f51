filler: [o, a, os, as, um, uma, é, são, está, estão, fica, ficam, guardada, guardado, guardamos, de, do, da, dos, das, que, muito, realmente, sempre, agora, ainda, também, nosso, nossa, nós, eu]
same:
  gosta: [adora, ama, curte]
  gosto: [adoro, amo, curto]
  não gosta: [odeia, detesta]
  não gosto: [odeio, detesto]
  não: [nunca]
  em: ["no", na, nos, nas, dentro]
  embaixo: [debaixo, sob]
first_person: [gosto, não gosto, meu, minha, meus, minhas, sou, estou, tenho, prefiro, me]
places: [em, embaixo, atrás, sobre, perto]
opposing: [não, gosta, gosto, não gosta, não gosto]
ending: "(?!)"
