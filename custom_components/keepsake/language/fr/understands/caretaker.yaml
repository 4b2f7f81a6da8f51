sentences:
  list:
    - "[<please>] (liste|montre|montrez|affiche) [moi] (les|mes) (sourdines|(alertes|appareils) (en sourdine|masquées|coupées))"
    - "(qu'est ce qui est|quelles alertes sont|quelles sont les alertes|qu'est ce que j'ai mis|qu'ai je mis) en sourdine"
    - "de quoi [est ce que] (tu [ne] (me|nous) parles|ne (me|nous) parles tu) plus"
  that:
    - "[<please>] (arrête|arrêtez|arrêter|cesse) de (me|nous|m') (parler de|prévenir (de|pour)|alerter (pour|sur)|avertir de|signaler) (ça|cela) [<thanks>]"
  unmute:
    - "[<please>] (reparle|reparlez) (moi|nous) <about> {text} [<thanks>]"
    - "[<please>] (me|nous) reparler <about> {text} [<thanks>]"
    - "[<please>] (parle|parlez|préviens|prévenez|alerte|avertis) (moi|nous) (à nouveau|de nouveau) (<about>|pour) {text} [<thanks>]"
    - "[<please>] (parle|parlez|préviens|prévenez|alerte|avertis) (moi|nous) (<about>|pour) {text} (à nouveau|de nouveau) [<thanks>]"
    - "[<please>] (recommence|recommencez|recommencer) à (me|nous|m') (parler|prévenir|alerter|avertir) (<about>|pour) {text} [<thanks>]"
    - "[<please>] (réactive|réactivez|réactiver|remets|rétablis) (les alertes|l'alerte|les notifications) (<about>|pour) {text} [<thanks>]"
    - "[<please>] (annule|enlève|supprime|retire) toutes (les|mes) sourdines"
  snooze:
    - "[<please>] ((arrête|arrêtez|arrêter|cesse) de (me|nous|m') (parler|prévenir|alerter|avertir)|[ne] (me|nous|m') (parle|parlez|préviens|prévenez|alerte|avertis) (plus|pas)) (<about>|pour) {text} ([pour] aujourd'hui|pendant (un jour|une journée)|jusqu'à demain) [<thanks>]"
    - "[<please>] (suspends|suspendez|suspendre) (les alertes|l'alerte|les notifications) (<about>|pour) {text} [pendant un jour|aujourd'hui|jusqu'à demain]"
  mute:
    - "[<please>] (arrête|arrêtez|arrêter|cesse|cessez) de (me|nous|m') ((parler|prévenir|alerter|avertir|notifier|embêter|harceler) (<about>|pour|avec)|signaler) {text} [<thanks>]"
    - "[<please>] [ne] (me|nous|m') ((parle|parlez|préviens|prévenez|alerte|alertez|avertis) (plus [jamais]|pas|jamais) (<about>|pour)|(signale|signalez) plus) {text} [<thanks>]"
    - "[<please>] je [ne] veux plus (entendre parler <de>|(d'alertes|de notifications) (<about>|pour)) {text}"
    - "[<please>] ((coupe|coupez|couper|mets en sourdine) (les alertes|l'alerte|les notifications)|plus d'alertes) (<about>|pour) {text} [<thanks>]"
fillers: [le, la, les, l, un, une, de, du, des, d, mon, ma, mes, notre, nos, capteur, détecteur, contact, état, statut]
everything: [tout, toutes les alertes]
topics:
  update: [mises à jour, mises à jour logicielles]
  low_battery: [piles, batteries, piles faibles, batteries faibles]
  error: [erreurs]
  unusual_hour: [activité inhabituelle, heures inhabituelles]
