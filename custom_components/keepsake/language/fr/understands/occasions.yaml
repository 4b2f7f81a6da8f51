hint: |
  \b(?:janv(?:ier)?|f[ée]vr?(?:ier)?|mars|avr(?:il)?|mai|juin|juil(?:let)?|ao[ûu]t|sept(?:embre)?|oct(?:obre)?|nov(?:embre)?|d[ée]c(?:embre)?
  |(?:lun|mar|mercre|jeu|vendre|same)dis?|dimanches?|demain|aujourd|hier|ce\ssoir|mois|mensuel\w*
  |no[ëe]l|halloween|valentin|toussaint|nouvel\san|dans\s\w+\s(?:jours|semaines?)|le\s\d\d?(?:er)?)\b|\d[/-]\d|\d\.\d\d?\.\d
words:
  yearly: ["anniversaire[s]|anniv|(est|suis|sont) né[e][s]|né[e] le|date de naissance|(sa|ma) fête|la fête de|aura {1..120:age} ans", "marié[e][s] le|(sommes|sont|est) marié[e][s]"]
  celebration: ["(fête|soirée|goûter|cadeau[x]|gâteau|carte|dîner|repas|surprise|voyage) d[']anniversaire", "(fête|cadeau|gâteau|carte|dîner|table) (pour|de) (l[']|mon|son|notre) anniversaire"]
  renewal: ["renouvelle|renouveler|renouvelé[e]|renouvellement|expire[nt]|expiration|échéance|date limite|valable|valide|périme|contrôle technique", "(contrat|bail|garantie|abonnement|assurance|essai) (se termine|finit|prend fin)"]
  renews: ["se renouvelle|renouvellement|est (renouvelé|reconduit)[e]"]
  once: ["dentiste|médecin|docteur|vétérinaire|véto|plombier|électricien|technicien|livraison|colis|arrive[nt]|part pour|visite|opération|coiffeur|réservation|billets|voyage|examen|rendez vous|rdv|réunion avec"]
  ahead: ["réservé[e]|prévu[e]|programmé[e]|planifié[e]|(déplacé|reporté|décalé|avancé|repoussé)[e] (à|au)|invité[e][s]|pris rendez vous|sera|aura"]
  limit: ["jusqu['](à|au|en)|avant [le]"]
  over: ["autrefois|n['](a|est|y a|ai) plus|ne {name:verb} plus|annulé[e][s]|jamais"]
  lunar: ["lunaire"]
