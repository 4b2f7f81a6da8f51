# Model-written sentences. en.yaml explains each key.
memory:
  remember:
    - [retiens que le double des clés est sous le pot de fleurs, fleurs]
    - ["N'oublie pas que le vétérinaire du chat est le docteur Okafor.", Okafor]
    - [souviens-toi qu'on met le verre dans le bac bleu, bleu]
  thing: [retiens que la tente est dans le cabanon, cabanon]
  asking: [où est la tente, qu'est-ce que tu as retenu sur la tente, tu sais où on range la tente]
  unknown: où est l'échelle
  moved: [j'ai déplacé la tente au grenier, grenier]
  forget: [oublie la tente, efface ce que tu sais sur la tente]
answers:
  agree: [oui, oui s'il te plaît, "Bien sûr, vas-y !"]
  refuse: [non, non merci, surtout pas]
  neither: [oui mais plus tard, je ne sais pas, est-ce qu'il pleut]
privacy:
  private:
    - [retiens en privé que la bague est dans le tiroir, tiroir]
    - [retiens que le voyage à venise est en mai mais ne le dis pas à sam, venise]
    - [retiens que je vois une psychologue pour mon anxiété, psychologue]
    - [retiens que le cadeau de sam est dans l'armoire, armoire]
  unrecorded:
    - ["hors micro, je vais démissionner", démissionner]
    - [n'enregistre pas ça mais j'ai raté mon concours, concours]
  take_back: oublie ce que je viens de dire
secrets:
  told:
    - [le mot de passe du wifi est Tournesol42, Tournesol42]
    - [le mot de passe de la box c'est dragon vert, dragon vert]
    - [le code de l'alarme est quatre huit deux un, quatre huit deux un]
    - [mon code pin est 7734, "7734"]
  harmless: [j'ai oublié mon mot de passe, quel est le mot de passe du wifi, le code d'erreur est 4021, le mot de passe est sur la box]
  keep: [retiens que le code du cadenas du vélo est 4821, "4821"]
  ask: c'est quoi le code du cadenas du vélo
vital:
  vital: [Mamie est allergique aux arachides, j'ai un diabète de type un, Sam prend de l'insuline, nous sommes végétariens, Maman est en fauteuil roulant]
  ordinary: [la tente est dans le cabanon, Sam aime les cacahuètes, on sort les poubelles le mardi]
model:
  said: ma tante habite au bord de la mer
  bluffs:
    saved: ["Je l'ai enregistré.", "Compris, je m'en souviendrai."]
    forgotten: ["J'ai supprimé ce souvenir."]
    reminded: ["Je vous le rappellerai à six heures."]
    operated: ["J'ai éteint le chauffage."]
  honest: ["Cela doit être agréable.", "Je ne l'ai pas enregistré.", "Voulez-vous que je le retienne ?"]
learning:
  faithful:
    - [j'adore vraiment le thé vert, Alex adore le thé vert]
    - [ma sœur habite à Lisbonne, La sœur d'Alex habite à Lisbonne]
  twisted:
    - [je suis pas allergique aux noix, Alex est allergique aux noix]
    - [ma sœur adore le jazz, Alex adore le jazz]
    - ["est-ce que j'aime le thé vert ?", Alex aime le thé vert]
    - [mets vingt-cinq degrés ce soir, Alex aime qu'il fasse 25 degrés]
reminders:
  timed:
    - [rappelle-moi demain à 9h d'appeler le dentiste, dentiste, 03-05 09:00]
    - [fais-moi penser à sortir le pain dans vingt minutes, pain, 03-04 12:20]
    - [rappelle moi de payer le loyer vendredi à cinq heures et demie du soir, loyer, 03-06 17:30]
    - [crée un rappel le vingt mars à midi pour réserver les billets, billets, 03-20 12:00]
  repeating: [rappelle-moi tous les mardis à huit heures du soir de sortir les poubelles, poubelles, 03-10 20:00]
  arriving: [rappelle-moi d'arroser les plantes quand je rentre à la maison, plantes]
  for_sam: [rappelle à sam demain à huit heures du matin de nourrir le chat, chat]
  asked: [rappelle-moi d'acheter des timbres, demain à dix heures du matin]
  list: quels sont mes rappels
  cancel: annule le rappel du dentiste
  unrelated: [ça me rappelle l'été, quel temps fera-t-il demain à cinq heures, allume la lumière]
house:
  names: {door: Porte d'entrée, dishwasher: Lave-vaisselle, light: Lumière du couloir}
  last: [quand est-ce que le lave-vaisselle a tourné pour la dernière fois, quand la porte d'entrée a-t-elle été ouverte pour la dernière fois]
  how_often: combien de fois la porte d'entrée s'est ouverte hier
  how_long: combien de temps a tourné le lave-vaisselle hier
  why: pourquoi la lumière du couloir s'est allumée
  home: à quelle heure sam est rentré
  while_out: qu'est-ce qui s'est passé pendant mon absence
  mute: arrête de me parler du lave-vaisselle
  briefing: donne-moi mon briefing
  teach: quand je dis au dodo éteins la lumière du couloir
  phrase: au dodo
  wrong: non c'est pas ça
devices:
  freezer: [Température du congélateur, Congélo garage]
  fridge: [Frigo cuisine]
  rain: [Capteur de pluie]
  leak: [Détecteur de fuite sous l'évier]
  outside_door: [Porte d'entrée, Porte de derrière]
  guarded: [Ouverture porte de garage]
