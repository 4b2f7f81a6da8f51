keywords: [rappel, pense, oubli, dis, dire, dite, previen, preven, avert, avise, alert, notif, signal, savoir, signe, message, mot, transm, report, repouss, fait, fini, termin, annul, deplac, decal, chang, mets, avanc, tomber, plutot, memo, souvien,
  ping, bip, sonne, relanc]
possessive: ""

rules:
  de: "(de|d['])"
  que: "(que|qu['])"
  svp: "(s[']il (te|vous) plaît|stp|svp)"
  can: "([est ce que] (tu (peux|pourrais|veux bien)|vous (pouvez|pourriez))|(peux|pourrais|veux|voudrais) tu|(pouvez|pourriez) vous|merci <de>|veuillez|(je veux|je voudrais|j[']aimerais|il faut|il faudrait) que (tu|vous))"
  polite: "(<svp>|<can>|hé|hey|eh|salut|bonjour|ok|oh|ah|euh|et|aussi|alors|bon|juste|en fait|au fait|dis donc|nabu|jarvis|alexa|keepsake)"
  my: "(mon|ma|mes|notre|nos)"
  the: "(le|la|les|l[']|<my>)"
  remind: "(rappel[l][e][s]|rappelez|rappeler|rappeliez)"
  me: "(me|m[']|nous{everyone=1})"
  moi: "(moi|nous{everyone=1})"
  other: "((tout le monde|tous|[toute] la famille){everyone=1}|[<my>] {name:person})"
  to_other: "(à <other>|aux {name:person})"
  make: "((cré|ajout|programm|configur|planifi|enregistr|fix|régl|not|plac|activ)(e[s]|ez|er|ée)|met[s]|mettez|mettre|mettes|défini(s|r|ssez)|fais|faites|faire|envoie|envoyez|envoyer|établi(s|r))"
  want: "(je (veux|voudrais|souhaite)|j[']aimerais|j[']ai besoin <de>|il me (faut|faudrait))"
  a_reminder: "[un|une|le|mon|des] [nouveau|petit|autre] (rappel[s]|pense bête|notification|mémo) [récurrent]"
  warn: "(préviens|prévenez|prévenir|avertis|avertissez|avertir|(alert|notifi|avis|signal)(e|ez|er))"
  say: "(dis|dites|dire)"
  when: "((quand|lorsque|lorsqu[']|(dès|une fois|aussitôt|après|la prochaine fois) <que>|au moment où){opener=1})"
  subject: "((je|j[']){speaker=1}|on|nous|il[s]|elle[s]|[<my>|les] {name:who})"
  be: "(suis|es|est|sommes|sont|serai[s]|sera|serons|seront)"
  ending: "(e[s]|ent|ons|erai[s]|era|erons|eront)"
  arrive: "((rentr|arriv|retourn)<ending>|revien(s|t|nent|drai|dra|drons|dront)|revenons|<be> ((rentré|arrivé|revenu)[e][s]|de retour))"
  leave: "((par|sor)(s|t|tent|tons|tirai|tira|tirons|tiront)|quitt<ending>|<be> (parti|sorti)[e][s]|m[']en vais|s[']en va){leaving=1}"
  home: "([à|de] la maison|[de] chez (moi|nous|lui|elle|eux)|[à|de] l[']appart[ement]|[au|du|le] domicile)"
  place: "[<the>|son|sa] {name:place}"
  is: "(est|sont|sera|seront|a|ont|aura|auront) [été]"
  e: "[e][s]"
  state:
    - "(<is> (fini|terminé|prêt|arrêté)<e>|fini(t|ra|ssent)|[se] termine[ra]|s[']arrête[ra]) [son cycle|de (tourner|laver|sécher)]{state=finished}"
    - "(<is> [complètement] [re]chargé<e>|<is> (fini|terminé) de charger){state=charged}"
    - "(<is> (allumé<e>|en marche)|s[']allume[nt|ra]){state=on}|(<is> éteint<e>|s[']étein(t|dra|gnent)){state=off}"
    - "(<is> ouvert<e>|s[']ouvr(e[nt]|ira)){state=open}|(<is> fermé<e>|se ferme[nt|ra]){state=closed}"
    - "(<is> (verrouillé|barré)<e>|se verrouille){state=locked}|(<is> (déverrouillé|débarré)<e>|se déverrouille){state=unlocked}"
    - "(<is> (démarré|commencé|lancé)<e>|démarre[ra]|commence[ra]|se (lance|met en (marche|route))){state=started}"
  one: "([le|mon|notre] [prochain]|(ce|[le|mon] dernier){latest=1}) rappel [que je viens de (créer|mettre){latest=1}|{words:which}]"
  many: "[tous] [les|mes|nos|des] [prochains] rappels [<saved>] [{words:which}]{all=1}"
  some: "(<one>|<many>|un rappel [{words:which}])"
  it: "(le|ça|cela|celui (là|ci)){implied=1}"
  saved: "((programmé|prévu|enregistré|défini|créé|actif|planifié|configuré)[s]|en (cours|attente)|à venir)"
  cancel: "((annul|supprim|effac|enlev|retir|désactiv|oubli|arrêt|vir|vid)(e[s]|ez|er))"
  move: "((déplac|chang|modifi|décal|reprogramm|pass|boug|avanc)(e[s]|ez|er))"
  # With no "le" or "mon", "mets rappel demain à 9h" asks for a new one.
  put: "(mets|mettez|mettre|remets)"
  postpone: "((report|repouss|retard|recul)(e[s]|ez|er))"
  show: "((montr|affich|list|donn|indiqu|énumèr|vérifi|consult)(e[s]|ez|er)|lis|lisez|lire|<say>|ouvre|<remind>|[<want>|(fais|laisse) moi|puis je|je peux] (voir|entendre|connaître))"

phrases:
  cues:
    - "<remind> (moi et à <other>|<to_other> et à moi){several=1}"
    - "(<remind> [le] <moi>|(<can>|tu) <me> [le] <remind>)"
    # A cue with a kind follows no statement. "Le garagiste doit me rappeler" is a phone call, and "le chat a son rappel" a vaccine.
    - "<me> [le] <remind>{kind=opening}"
    - "(<remind> <to_other>|<remind> (lui|leur){pronoun=1}|(lui|leur) <remind>{pronoun=1})"
    - "((fais|fait|faites) <moi> [y]|(<can>|tu) <me> [y] (faire|fasses|fais|feras)|<me>{kind=opening} [y] (faire|fasses|fais|feras)) (penser|pensé|souvenir|rappeler)"
    - "(fais|faites|faire) penser <to_other>"
    - "([me|m[']] <make> [moi|nous]|<want> [<make>|avoir]|(puis je|je peux) avoir) <a_reminder> [pour moi|pour <other>] [pour]{sure=1}"
    - "(ajout(e|ez|er)|mets|mettez|mettre) {words:inner} (à|dans) (mes|les|ma liste de) rappels [pour]{sure=1}"
    - "(ajout(e|ez|er)|mets|mettez|mettre) (à|dans) (mes|les) rappels{sure=1}"
    - "[un] [nouveau] rappel [pour <other>] [pour]{kind=opening}"
    - "<remind>{kind=timed}"
    - "(<want> qu[']on me rappelle|<want> être (rappelé|prévenu|averti)[e])"
    - "((je dois|on doit|[il] faut) (penser|me rappeler|me souvenir|pas oublier)|[il] faut que je (pense|me souvienne|me rappelle)|[il] [ne] faut pas que j[']oublie|je [ne] dois pas oublier){kind=note}"
    - "([ne] <me> (laisse|laissez) pas oublier|(assure toi|assurez vous) que je (pense|n[']oublie pas))"
    - "((<warn>|<say>) [le] <moi>|<me> [le] (<warn>|<say>)|((fais|faites) <moi>|<me> faire) (signe|savoir)){kind=tell}"
    - "((ping|pingue|bipe|sonne|relance)[z] <moi>|<me> (pinguer|biper|relancer)){kind=timed}"
    - "(<say> <to_other>|<warn> <other>|(fais|faites|faire) savoir <to_other>|(<say> (lui|leur)|(lui|leur) dire|<warn> (le|la|les)){pronoun=1}){kind=message}"
    - "[laiss(e|ez|er)|transmets|transmettre|passe|prends|enregistre] [un|ce|le] [petit] (message|mot) (pour <other>|<to_other>){kind=message}"
  asides: ["(<polite>|encore|bien|à nouveau|de nouveau)"]
  closings: ["(<svp>|merci [beaucoup]|pour moi|tu veux [bien]|d[']accord|ok)"]
  lead_ins:
    - "(<polite>|dis|[n[']] oublie[z] pas <de>|(pense|pensez) à|(assure toi|assurez vous) <de>|tu (dois|devras|vas)|il (faut|faudra)|est ce que|tu|pour|<de>)"
    - "(<make>|<want>) (une|mon) (alarme|alerte)"
  connectors:
    - "(([<de>|pour] [me <remind>|me faire penser|penser|ne pas oublier] (<de>|à)|pour|afin <de>|[pour me <remind>] <que> (je dois|on doit|nous devons|il faut [<que>]|j[']ai à)|pour que je (pense à|puisse)){connector=to}|([pour me <remind>] <que>|(disant|qui dit|pour (dire|lui dire)) [<que>]){connector=that}|(du|des|au|aux|sur|concernant|(à propos|au sujet) (<de>|du|des)|intitulé|pour me <remind>){connector=about})"
  questions:
    - "[<de>|à|encore|déjà] (où|qui|quoi|quel[le][s]|comment|combien|pourquoi|quand|si|s[']il|ce (<que>|qui)|c[']est (quoi|quand|qui|où)|qu[']est ce)"
    - "[<de>] (<the>|ton|ta|du) (mot de passe|nom|prénom|numéro|adresse|code|programme|planning|agenda|emploi du temps|rappels|alarmes|minuteurs)"
    - "(<the>|ton|ta|tes|un peu|quelqu[']un|quelque chose|est ce|plus tard){untimed=1}"
  not_texts: ["(est|était|sont|n['](est|a|était)|ne (marche|fonctionne|sonne)|a (sonné|été)|plus fort|moins fort)"]
  question_words: []
  conditions: ["(quand|lorsque|lorsqu[']|(dès|une fois|aussitôt) <que>|si|s[']il|la prochaine fois|en (arrivant|partant|sortant|passant))"]
  standing_orders: ["([à] chaque fois|toutes les fois) (<que>|où)"]
  manners: ["(me|m[']|moi|mon (nom|prénom)|toujours|jamais|désormais|dorénavant|à l[']avenir|répondre|parler|celsius|fahrenheit|liste)"]
  belonging: ["(pour|<de>|du|depuis|concernant)"]
  belonging_after: []
  not_messages:
    - "((une|une autre|la) (blague|histoire|devinette|météo)|l[']heure|quoi|qui|comment|pourquoi|quand|où|si|quel[le][s]|ce <que>)"
  pronouns: ["(le|la|ça|cela|y|en)"]
  not_statements:
    - "(pourquoi|comment|qui|quoi|quand|ne|n[']|pas|plus|jamais|arrête[z]|minuteur|merci|oublié|était|avais|avait|aurais|inutile)"
    - "(<cancel>|est ce|as tu|tu as|allume|éteins|joue|mets|ajoute|appelle|envoie|je dois|je vais|je veux){first=1}"
  triggers:
    - "<when> <subject> (<arrive>|<be>) <home> [du (travail|boulot|bureau)|de l[']école]"
    - "<when> <subject> (<arrive> [du (travail|boulot|bureau)|de l[']école|des courses]|<be> (là|ici)){open_ended=1}"
    - "<when> <subject> (<arrive>|<be>) (à|au|aux|chez|dans|en) <place>"
    - "<when> <subject> (<arrive> (au|chez|à (la|l[']))|<leave> (du|le|la|l[']|de (la|l[']))) {name:place}{surely_place=1}"
    - "<when> <subject> <leave> (<home>|[<de>|du|des|de chez] <place>|{open_ended=1})"
    - "(en (rentrant|arrivant|revenant)|(à|dès) mon (retour|arrivée)){speaker=1} (<home>|(à|au|chez) <place>|[du (travail|boulot)]{open_ended=1})"
    - "(en (partant|sortant|quittant)|à mon départ){speaker=1}{leaving=1} (<home>|[<de>|du] <place>|{open_ended=1})"
    - "(<when>|si) [<the>] {name:device} <state>"
  after_trigger: ["(<de>|<que>|à|pour|<svp>|et|je|j[']|on|il|aujourd[']hui|ce|demain|<remind>|<say>|<warn>|fais|tu|peux)"]
  openers: ["(<when>|si)"]
  closers: []
  managing:
    - "[[est ce <que>] (j[']ai|[il] y a)|ai je|y a t il] [reçu] (des|un|de) [nouveau[x]] message[s] [en attente] [pour moi]{do=messages}"
    - "([me] (<show>|écoute|écouter) [moi]|quels sont) mes [nouveaux] messages{do=messages}"
    - "[est ce <que>] (quelqu[']un|on) m[']a [t (il|on)] laissé un (message|mot){do=messages}"
    - "mes messages{do=messages}"
    - "([me|m[']] <show> [moi] [la liste (de|des)]|[dis moi] (quel[s] (sont|est)|c[']est quoi)|(quand|à quelle heure) (est|sont)|c[']est quand) <some>{do=list}"
    - "[dis moi] (quel[s]|combien de) rappel[s] [est ce <que>] [j[']ai|ai je|avons nous|on a|y a t il|il y a|sont|me reste t il] [<saved>] [{words:which}]{do=list}"
    - "([est ce <que>] (j[']ai|on a|[il] y a)|ai je|avons nous|y a t il|existe t il) [mis|<saved>] (des|un|quoi comme|combien de) rappel[s] [<saved>] [{words:which}]{do=list}"
    - "qu[']est ce <que> (j[']ai|il y a) (comme|dans mes) rappel[s] [{words:which}]{do=list}"
    - "([tous] mes|[la] liste (des|de mes)|les) rappels [<saved>] [(pour|<de>|du) {words:which}]{do=list}"
    - "(qu[']est ce que (tu dois|je t[']ai demandé de)|que dois tu) me rappeler{do=list}"
    - "(<cancel>|je [ne] veux plus|(je n[']ai|j[']ai) plus besoin [<de>|du]) <some>{do=cancel}"
    - "([ne] me <remind> (plus|pas)|(arrête|arrêtez|cesse|plus besoin|pas besoin|inutile|pas la peine) de me (rappeler|faire penser)) {words:which}{do=cancel}"
    - "[non] [attends|pardon] [finalement] (annul(e|ez) <it>|(laisse|laissez) tomber{implied=1}){do=cancel}"
    - "(marqu(e|ez|er)|mets) (<some>|<it>) [comme] (fait|terminé|effectué)[s]{do=done}"
    - "((termine|coche|valide|j[']ai (fait|terminé)) <one>|<one> (est|c[']est) (fait|terminé|bon)){do=done}"
    - "([voilà|c[']est bon|ça y est] (c[']est [déjà] (fait|terminé)|je l[']ai [déjà] fait)|[déjà] fait){implied=1}{do=done}"
    - "<postpone> (<it>|(le|ce) rappel{latest=1}|{implied=1}) [[<de>|pour|pendant|à|jusqu[']à] {words:to}]{do=snooze}"
    - "(<remind> [le] moi|me [le] <remind>) [ça] ((encore|à nouveau|de nouveau) [{words:to}]|plus tard){implied=1}{do=snooze}"
    - "(<remind> le moi|<remind> moi ça|redis le moi) {words:to}{implied=1}{do=snooze}"
    - "(<move>|<postpone>) [l[']heure (du|de)] <one> [(à|au|pour) {words:to}]{do=move}"
    - "(<move>|<postpone>) un rappel{do=move}"
    - "<put> ((le|mon|notre) rappel [{words:which}]|ce rappel{latest=1}) (à|au|pour) {words:to}{do=move}"
    - "[non] [attends|pardon] [finalement] ((<move>|<put>) <it> [plutôt] [à|au|pour]|[mets] plutôt) {words:to} [plutôt]{do=move}"
    - "(<postpone>|décal(e|ez|er)) (<one>|<it>) [<de>] {words:by} [plus tard]{do=move}"
    - "(avanc(e|ez|er) (<one>|<it>) [<de>] {words:by}|(<move>|<put>) (<one>|<it>) {words:by} plus tôt){sign=-1}{do=move}"
  choice_edges: ["(<the>|un|une|<de>|du|des|pour|sur|concernant|à propos|au sujet|<que>|j[']ai|moi|<saved>)"]
  not_choices: ["(et (crée|ajoute|mets|programme|rappelle|envoie)|puis|ensuite|comment)"]
  before_name: ["(<polite>|c[']est [moi]|je suis|moi c[']est|pour|à|je (veux dire|parle de))"]
  places_in_list: ["[le|la] ({ordinal:place}|second[e]{place=2}|(dernier|dernière){place=-1}) [rappel]"]
  chores: ["((j[']ai|on a|nous avons){recent=1}|(je viens|on vient|nous venons) <de>{recent=1}) {words:what}"]
  chore_lead_ins: ["(<polite>|(retiens|note|souviens toi) [<que>])"]
  chore_fillers:
    - "(<polite>|merci|donc|encore|à nouveau|(<remind> [le] <moi>|<me> [le] <remind>|(fais|faites) <moi> [y] penser) [ça|(de|à) (le [re]faire|recommencer)]|(il faut|je dois|on doit) (le [re]faire|recommencer)|[c[']est] à [re]faire|répète|ça se fait)"
  not_chores:
    - "(ne|n[']|pas|jamais|vais|va|allons|besoin|envie|oublié|voulu|essayé|dois|doit|faut|peux|si|rendez vous|cours|réunion|mal|<remind>)"
  timed_statements:
    - "(est|sont|suis|sera|serai|seront|serons|était|ai|ont|aura|vais|va|vont|(rentr|arriv|commenc|termin|ferm|pass)<ending>|viens|vient|viennent|pars|part|finit|finis|ouvre)"
  send_now: ["(non|nan|[non] [envoie [le]|envoyez [le]|dis [le] lui] (maintenant|tout de suite|immédiatement)|[non] (ça fait partie du|c[']est dans le) message) [<svp>|merci]"]
  send_later: ["((oui|ouais|ok|d[']accord|bien sûr|c[']est ça) [attends|attendez]|[envoie [le]] (plus tard|à ce moment là)|attends|attendez) [<svp>|merci]"]
  never_mind:
    - "[non|oh|ah|en fait|finalement] ((laisse|laissez) (tomber|faire)|oublie[z] [ça]|annul(e|ez|er) [ça]|pas la peine|tant pis|non [merci]|stop|rien)"
