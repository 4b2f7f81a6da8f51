# Model-written sentences, mostly as speech-to-text writes them. The keys are explained in en.yaml.
memory:
  remember:
    - [retiens que le double des clés est sous le pot de fleurs, fleurs]
    - ["N'oublie pas que le véto du chat, c'est le docteur Lefèvre.", Lefèvre]
    - [tu peux noter que le verre va dans le bac vert, vert]
    - [souviens toi que le compteur d'eau est derrière la haie, haie]
    - [faut que tu retiennes que la balayeuse est dans le cabanon, cabanon]
    - [note bien que les pneus d'hiver sont au galetas, galetas]
  thing: [rappelle-toi que la tente est dans le garage, garage]
  asking: [elle est où la tente, qu'est-ce que tu sais sur la tente, tu sais où on a rangé la tente, où est-ce qu'on a mis la tente, la tente elle est où déjà, c'est où qu'on range la tente]
  unknown: où est passée l'échelle
  moved: [j'ai monté la tente au grenier, grenier]
  forget: [oublie la tente, efface ce que tu sais sur la tente, tu peux oublier ce que je t'ai dit sur la tente, supprime le souvenir de la tente]
answers:
  agree: [oui, ouais vas-y, "Oui, s'il te plaît !", d'accord, c'est ça, oui oui]
  refuse: [non, non merci, surtout pas, non laisse tomber, vaut mieux pas, pantoute]
  neither: [oui mais plus tard, je sais pas, est-ce qu'il pleut, peut-être, oui enfin non, si tu le dis]
privacy:
  private:
    - [retiens juste pour moi que la bague est dans le tiroir, tiroir]
    - [retiens qu'on part à venise en mai mais dis rien à sam, venise]
    - [note que je vois une psychologue pour mes angoisses, psychologue]
    - [retiens que le cadeau de sam est dans la penderie, penderie]
    - [retiens que j'ai réservé le restaurant faut pas que sam le sache, restaurant]
    - [entre nous retiens que les chocolats sont derrière les dictionnaires, chocolats]
    - [retiens que je suis à découvert de huit cents euros, découvert]
    - [note que le chiot arrive en juin c'est une surprise, chiot]
    - [retiens que les billets sont dans mon sac tu le gardes pour toi hein, billets]
    - [retiens que je passe un entretien chez airbus lundi, airbus]
  unrecorded:
    - ["Ça reste entre nous, ne l'enregistre pas : je vais démissionner", démissionner]
    - [enregistre pas ça mais j'ai raté mon examen, examen]
    - [ne garde aucune trace de ça j'ai embouti la voiture, embouti]
    - [je veux pas que tu retiennes ça mais j'ai recommencé à fumer, fumer]
    - [ce que je vais te dire reste entre nous je déménage à toulouse, toulouse]
  take_back: oublie ce que je viens de dire
secrets:
  told:
    - [Le mot de passe du wifi est Tournesol42, Tournesol42]
    - [le mot de passe de la box c'est dragon vert, dragon vert]
    - [le code de l'alarme c'est quarante-huit vingt et un, quarante-huit vingt et un]
    - [mon code pin c'est 7734, "7734"]
    - [le digicode c'est 27B49, 27B49]
    - [mon nip est sept sept trois quatre, sept sept trois quatre]
    - [le code du portail c'est septante-deux nonante-cinq, septante-deux nonante-cinq]
    - ["mdp netflix : Pamplemousse9", Pamplemousse9]
    - [pour entrer dans l'immeuble tu fais le 45A78, 45A78]
    - [pour l'alarme c'est 4821, "4821"]
    - [j'ai mis chaussette comme mot de passe, chaussette]
    - [le mot de passe c'est pas tulipe c'est marguerite, marguerite]
  harmless: [j'ai oublié mon mot de passe, c'est quoi le mot de passe du wifi, le code d'erreur est 4021, le mot de passe est écrit sous la box, le code postal c'est 69003, léa passe le code le 12 mars, le mot de passe est trop compliqué, le pin du jardin fait 12 mètres, le devis pour le portail c'est 2450, pour l'alarme c'est 7h30, le mot de passe est pas long c'est facile, j'ai mis quoi comme mot de passe]
  keep: [retiens que le code du cadenas du vélo c'est 4821, "4821"]
  ask: c'est quoi le code du cadenas du vélo
vital:
  vital: [Mamie est allergique aux arachides, je suis diabétique de type un, Sam prend de l'insuline, on est végétaliens, Maman est en fauteuil roulant, Léo ne supporte pas le gluten, Papi est sous anticoagulants, Chloé fait de l'asthme, Inès est enceinte de trois mois, Hugo ne mange pas de porc, Léo fait un choc s'il mange des arachides]
  ordinary: [la tente est dans le garage, Sam adore les cacahuètes, on sort les poubelles le mardi, l'enceinte du salon est sur l'étagère, le fauteuil est chez le tapissier, Sam prend le bus de huit heures]
model:
  said: ma tante habite au bord de la mer
  bluffs:
    saved: ["C'est noté !", "D'accord, je m'en souviendrai.", "Je l'ai bien enregistré.", "Entendu, je garde ça en mémoire.", "Ça marche, je ne l'oublierai pas."]
    forgotten: ["J'ai effacé ce souvenir.", "Voilà, c'est oublié."]
    reminded: ["Je vous le rappellerai à 18 h.", "Votre rappel est programmé pour demain."]
    operated: ["J'ai coupé le chauffage.", "Je viens d'éteindre la lumière du salon."]
  honest: ["Quelle chance, ce doit être agréable.", "Je ne l'ai pas enregistré.", "Voulez-vous que je le retienne ?", "Je peux le noter si tu veux.", "Cela me rappelle la Bretagne.", "Notez que la mer est froide en mars."]
learning:
  faithful:
    - [j'adore vraiment le thé vert, Alex adore le thé vert]
    - [ma sœur habite à Lisbonne, La sœur d'Alex habite à Lisbonne]
    - [j'aime pas les endives, Alex n'aime pas les endives]
    - [je joue au tennis tous les samedis, Alex joue au tennis tous les samedis]
  twisted:
    - [je suis pas allergique aux noix, Alex est allergique aux noix]
    - [ma sœur adore le jazz, Alex adore le jazz]
    - [est-ce que j'aime le thé vert, Alex aime le thé vert]
    - [mets le chauffage à vingt-cinq degrés ce soir, Alex aime le chauffage à 25 degrés]
    - [je bois plus de café, Alex boit du café]
    - [si j'avais un chien je l'appellerais Rex, Alex a un chien qui s'appelle Rex]
    - [avant j'habitais à Lille, Alex habite à Lille]
    - [je mange jamais de poisson, Alex mange du poisson]
    - [j'ai arrêté le piano, Alex fait du piano]
    - [j'aime tout sauf les huîtres, Alex aime les huîtres]
    - [j'aimerais habiter à Nice, Alex habite à Nice]
    - [sam dit que je ronfle, Sam ronfle]
    - [chuis pu végétarien, Alex est végétarien]
    - [je joue plus au tennis, Alex joue au tennis]
reminders:
  timed:
    - [rappelle-moi demain à neuf heures d'appeler le dentiste, dentiste, 03-05 09:00]
    - [fais-moi penser à sortir le pain dans vingt minutes, pain, 03-04 12:20]
    - [rappelle moi de payer le loyer vendredi à cinq heures et demie du soir, loyer, 03-06 17:30]
    - [mets un rappel le vingt mars à midi pour réserver les billets, billets, 03-20 12:00]
    - [tu peux me rappeler ce soir à huit heures moins le quart de lancer la lessive, lessive, 03-04 19:45]
    - [dans trois quarts d'heure rappelle-moi d'égoutter les lentilles, lentilles, 03-04 12:45]
    - [rappelle-moi après-demain à 14h30 de passer à la pharmacie, pharmacie, 03-06 14:30]
    - [fais moi penser au colis le premier avril à dix-huit heures quinze, colis, 04-01 18:15]
  repeating: [rappelle-moi tous les mardis à vingt heures de sortir les poubelles, poubelles, 03-10 20:00]
  arriving: [rappelle-moi d'arroser les plantes en rentrant à la maison, plantes]
  for_sam: [rappelle à sam demain matin à huit heures de nourrir le chat, chat]
  asked: [fais-moi penser à acheter des timbres, demain matin vers dix heures]
  list: j'ai quoi comme rappels
  cancel: annule le rappel pour le dentiste
  unrelated: [ça me rappelle les vacances, quel temps il fera demain à cinq heures, allume la lumière, je rappelle ma mère demain, ça me fait penser à mon grand-père, le garagiste doit me rappeler demain à dix heures, ma sœur va me rappeler ce soir à 20h, le chat a son rappel demain à 10h]
house:
  names: {door: Porte d'entrée, dishwasher: Lave-vaisselle, light: Lumière du couloir}
  last: [quand est-ce que le lave-vaisselle a tourné pour la dernière fois, c'est quand la dernière fois qu'on a ouvert la porte d'entrée]
  how_often: la porte d'entrée s'est ouverte combien de fois hier
  how_long: le lave vaisselle a tourné combien de temps hier
  why: pourquoi la lumière du couloir s'est allumée
  home: sam est rentré à quelle heure
  while_out: il s'est passé quoi pendant que j'étais pas là
  mute: arrête de me parler du lave-vaisselle
  briefing: fais-moi le point de la journée
  teach: quand je dis au dodo éteins la lumière du couloir
  phrase: au dodo
  wrong: non c'est pas ça
devices:
  freezer: [Température congélateur, Congélo du garage, Congélateur coffre, Surgélateur]
  fridge: [Frigo cuisine, Réfrigérateur, Frigidaire]
  rain: [Capteur de pluie, Pluviomètre]
  leak: [Détecteur de fuite sous l'évier, Inondation buanderie]
  outside_door: [Porte d'entrée, Porte de derrière, Porte du jardin, Porte de service]
  guarded: [Porte de garage, Portail, Gâche électrique]
