cues: [quand, quel, quoi, qui, combien, derniere, "qu'", "qu e", "que s", comment, chose, minim, maxim, moyenne, plus bas, plus haut, plus elev]
variants: []

rules:
  opening: "[hé|salut|bonjour|ok|alors|euh|et|bon|dis|au fait] [keepsake] [<svp>] [(dis|dites) moi|[est ce que] (tu peux|peux tu|pourrais tu|vous pouvez|pouvez vous) (me dire|vérifier|regarder)|[est ce que] (tu sais|sais tu|vous savez|savez vous)|(je voudrais|j[']aimerais|je veux) savoir|je me demande]"
  svp: "(s[']il (te|vous) plaît|stp|svp)"
  closing: "(<svp>|merci|déjà|exactement|au juste|au total|en tout|jusqu[']ici)"
  it: "{name:subject}"
  que: "(que|qu['])"
  de: "(de|d[']|du|des)"
  in: "(dans|<de>|pour|à|au|sur|en)"
  esk: "[est ce <que>|c[']est <que>|<que>]"
  # The pronoun of an inverted question: "a-t-elle".
  inv: "[[t] (il|elle)[s]]"
  e: "[e][s]"
  aux: "[s[']|se] (a|ont|est|sont|était|étaient|avait) <inv> [bien|encore|déjà] [été|resté<e>]"
  is: "((est|sont){present=1}|était|étaient|(a|ont) <inv> été|(est|sont) <inv> resté<e>) <inv>"
  last: "([pour] la dernière fois|en dernier)"
  when: "(quand|[à|vers] quelle heure|quel jour|à quel moment|il y a combien de temps)"
  what_was: "(quel[le][s] (était|étaient|est|sont|a été|ont été|fut)|c[']était quoi|c[']est quoi|(donne|donnez) moi)"
  someone: "(j[']ai|ai je|on a|a t on|nous avons|avons nous|tu as|as tu|quelqu[']un a <inv>)"
  done:
    - "((allumé|rallumé|enclenché)<e>|mis<e> en (marche|route)){verb=on}|(éteint|coupé)<e>{verb=off}"
    - "(tourné|fonctionné|marché|démarré|chauffé|tondu|nettoyé|servi|joué|(lancé|utilisé|passé)<e>){verb=run}"
    - "(fini|terminé|arrêté)<e> [son cycle|de tourner]{verb=finish}"
    - "ouvert<e>{verb=open}|[re]fermé<e>{verb=close}|(déverrouillé|débarré)<e>{verb=unlock}|((verrouillé|barré)<e>|fermé<e> à (clé|clef)){verb=lock}"
    - "(armé<e>{verb=arm}|désarmé<e>{verb=disarm}|activé<e>{verb=on}|désactivé<e>{verb=off})"
    - "(sonné|déclenché<e>|détecté<e> [(un|du) mouvement|quelque chose|quelqu[']un|une présence]){verb=detect}"
    - "<moved>"
  moved: "((rentré|arrivé|revenu)<e> [à la maison|chez (nous|moi)]{verb=arrive}|((parti|sorti)<e> [de la maison]|quitté la maison){verb=leave})"
  state: "(en (marche|route|fonctionnement){verb=run}|(à la maison|là){verb=arrive}|(absent<e>|dehors){verb=leave})"
  now: "((tourne|fonctionne|marche|chauffe)[nt]{verb=run}|s[']allume[nt]{verb=on}|s[']éteint{verb=off}|s[']ouvre[nt]{verb=open}|se ferme[nt]{verb=close}|(sonne[nt]|se déclenche[nt]){verb=detect})"
  do_to:
    - "<done> <it>"
    - "laissé <it> (allumé<e>{verb=on}|ouvert<e>{verb=open}|tourner{verb=run})"
  plain:
    - "<it> (<aux> <done>|<is> <state>|<now> <inv>{present=1})"
    - "<aux> <done> [<last>] <it>"
    - "<someone> <do_to>"
    - "(je suis|suis je|j[']ai|ai je|j[']étais) [été|resté<e>] (<moved>|<state>){self=1}"
  motion:
    - "([il] y a eu|y a t il eu) <it>{verb=detect}"
  event: "(<plain>|<motion>) [<last>]"
  measure: "(température[s]{measure=temperature}|[taux d[']] humidité{measure=humidity}|puissance{measure=power}|[taux de|niveau de] co2{measure=carbon_dioxide})"
  the: "[la|le|les|l[']]"
  low: "(minimal[e][s]|minimum|mini|(la|le) plus (bas[se]|froid[e]|faible))"
  high: "(maximal[e][s]|maximum|max[i]|(la|le) plus (haut[e]|élevé[e]|chaud[e]|fort[e]))"
  where: "([<in>] <it>)"
  resource: "((énergie|électricité|courant|kwh|kilowattheures|kilowatts heure[s]){measure=energy}|eau{measure=water}|gaz{measure=gas})"
  use: "(consommé|utilisé|dépensé)<e>"
  home: "(à la maison|dans (la maison|l[']appartement|l[']appart)|chez (nous|moi)|ici){home=1}"
  hours: "(minute[s]{hours=0.0166667}|(heure[s]|h){hours=1}|jour[s]{hours=24}|semaine[s]{hours=168}|mois{hours=720})"
  long: "[pendant|durant] combien (de temps|d[']heures|de minutes)"

recent:
  - "([sur|dans|pendant|durant|depuis] (ces|les)|(au cours|lors) (des|de ces)|des) ({1..999:amount} (derniers|dernières) <hours>|(derniers|dernières) {1..999:amount} <hours>|(derniers|dernières) <hours>{amount=3})"
  - "depuis {1..999:amount} <hours>"
  - "[dans|pendant|durant|au cours de] (la|cette) dernière heure{hours=1}"
since: ["depuis"]
period_padding: ["(jusqu[']ici|jusqu[']à (présent|maintenant))"]
while_out:
  - "(pendant|quand|alors) <que> (j[']étais|on était|nous étions) (absent<e>|sorti<e>|parti<e>|dehors|au (travail|boulot|bureau)|en vacances|pas là)"
  - "(pendant|quand|alors) <que> (je n[']étais|on n[']était|nous n[']étions) pas (là|à la maison)"
  - "depuis ((mon|notre) départ|<que> (je suis|on est|nous sommes) (parti|sorti)<e>)"
  - "(en|pendant|durant) (mon|notre) absence"

questions:
  since:
    - "depuis (quand|combien de temps|quelle heure) <esk> <plain>"
    - "<plain> depuis (quand|combien de temps|quelle heure)"
    - "(ça|cela) fait combien de temps <que> <plain>"
  when:
    - "[c[']est|c[']était] <when> <esk> <event>"
    - "<event> <when> [<last>]"
    - "[(c[']était|c[']est) quand|quand (était|est)[ ce]|à quand remonte|quelle (est|était)] la dernière fois (<que>|où) <event> [c[']était quand]"
    - "(<when> (était|a eu lieu)|c[']était quand|à quand remonte|de quand date) (le dernier|la dernière) (<it>{verb=detect}|ouverture <de> <it>{verb=open}|(cycle|passage) <de> <it>{verb=run})"
  why:
    - "(pourquoi|pour quelle raison|comment (ça se fait|se fait il)) <esk> <plain> [tout[e] seul[e]]"
    - "(qui [est ce qui|c[']est qui]|qu[']est ce qui|quelle automatisation|c[']est (qui|quoi) qui) a <do_to> [<last>]"
    - "qu[']est ce qui a fait (s[']allumer{verb=on}|démarrer{verb=run}|sonner{verb=detect}) <it>"
  count:
    - "combien de fois <esk> <event>"
    - "<event> combien de fois"
  often:
    - "(à quelle fréquence|tous les combien) <esk> <event>"
  duration:
    - "<long> <esk> <plain>"
    - "<plain> <long>"
    - "(<it> a (duré|mis|pris) <long>|(ça|il|elle) a (duré|mis|pris|tourné) <long> <it>){verb=run}"
    - "<long> (a (duré|mis|pris) <it>|<esk> <it> a <inv> (duré|mis|pris)){verb=run}"
  lowest:
    - "[<what_was>] <the> (<measure> <low> [<where>]|<measure> <where> <low>|(minimum|plus basse) [<de>] <measure> [<where>]|minimum <where>)"
    - "(jusqu[']à|à) combien (est descendue <the> <measure> [<where>]|<esk> <the> <measure> [<where>] est <inv> descendue)"
  highest:
    - "[<what_was>] <the> (<measure> <high> [<where>]|<measure> <where> <high>|(maximum|pic|plus haute) [<de>] <measure> [<where>]|maximum <where>)"
    - "(jusqu[']à|à) combien (est montée <the> <measure> [<where>]|<esk> <the> <measure> [<where>] est <inv> montée)"
  range:
    - "[<what_was>] <the> <measure> (<low> et <high>|<high> et <low>) [<where>]"
    - "[<what_was>] <the> (minimum et [le] maximum|plage|écart) <de> <measure> [<where>]"
  mean:
    - "[<what_was>] <the> (<measure> moyen[ne] [<where>]|moyenne <de> <the> <measure> [<where>]|<measure> <where> en moyenne)"
  used:
    - "combien <de> <resource> <esk> ((<someone>|la maison a <inv>|a été) <use>|<it> <aux> <use>|a <use> <it>)"
    - "combien <esk> (<it> <aux> <use>|a <use> <it>){measure=energy}"
    - "(<someone>|<it> <aux>) <use> combien (<de> <resource>|{measure=energy})"
    - "<what_was> (la|notre|ma) (consommation|conso) (<de> <resource>|électrique{measure=energy}|{measure=energy}) [<de> <it>]"
  happened:
    - "(que s[']est il passé|qu[']est ce qu(i|[']il) s[']est passé|il s[']est passé quoi|(s[']est il|[est ce qu[']] il s[']est) passé quelque chose) [de (spécial|particulier|notable)|d['](inhabituel|important|anormal)] [<home>|(dans|au|à) <it>]"
    - "(qu[']est ce <que> (j[']ai|on a)|qu[']ai je|qu[']avons nous) (raté|manqué|loupé) [<home>]"
    - "[est ce <que>] (j[']ai|ai je|on a) (raté|manqué|loupé) (quelque chose|quoi) [<home>]"

name_fillers: [le, la, les, l, un, une, de, du, des, d, mon, ma, mes, notre, nos, dans, à, au, aux, en]
plural_ending: s
kinds:
  light: [lumière, lampe, éclairage, plafonnier]
  heating: [chauffage, radiateur, chaudière, chauffage central]
  cooling: [climatisation, clim, climatiseur, air climatisé, airco]
  thermostat: [thermostat]
  fan: [ventilateur, ventilo]
  door: [porte]
  window: [fenêtre]
  garage: [garage, porte du garage]
  blind: [volet, volet roulant, store, rideau, rideaux]
  lock: [serrure, verrou]
  vacuum: [aspirateur, robot aspirateur, aspirateur robot, aspi, balayeuse]
  lawn_mower: [tondeuse, robot tondeuse]
  tv: [tv, télé, télévision, téléviseur]
  motion: [mouvement, présence, détecteur de mouvement, capteur de mouvement]
  doorbell: [sonnette]
  smoke: [détecteur de fumée, alarme incendie, avertisseur de fumée]
  alarm_control_panel: [alarme]
  temperature: [température]
  humidity: [humidité]
device_parts: [état, statut, état de fonctionnement, état de la machine, fonctionnement, en marche, en cours, puissance, puissance actuelle, consommation,
  consommation actuelle, énergie, énergie totale, énergie du jour, compteur, prise, interrupteur, capteur, détecteur, contact, ouverture, occupation,
  status, state, power, energy]
resting_words: [arrêt, arrêté, arrêtée, éteint, éteinte, inactif, veille, prêt, prête, terminé, terminée, fini, finie, différé, programmé, attente, repos, annulé, déconnecté]
paused_words: [erreur, panne, interrompu, suspendu]
