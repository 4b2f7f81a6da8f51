self: "je"
# Speech drops the "ne" of a negation, so it is optional everywhere.
lists:
  kin: |
    maman|mère|papa|père|parents?|femme|épouse|mari|conjointe?|compagne|compagnon|fils|filles?|enfants?|bébé|garçons?|frères?|s(œ|oe)urs?|mam(ie|y)|pap[iy]|grand[s-]+\w+
    |tante|oncle|cousine?|nièce|neveu|amie?s?|copains?|copines?|voisine?s?|patron|famille|chien|chat|lapin|cheval
  others: personne(\s+d'autre)?|qui\s+que\s+ce\s+soit|tout\s+le\s+monde|(l[ea]s?|m(on|a|es)|notre|nos)\s+[\w-]+|(?!(moi|la|le)\b)[\w-]+
  to_others: (à|aux?|avec|devant)\s+<others>(\s+(ni|ou|et)\s+(à\s+)?<others>)?
  ne: (ne\s+|n')?
  telling: |
    di[st]|dites|dire|répèt\w+|racont\w+|parl\w+|révèl\w+|divulgu\w+|dévoil\w+|mentionn\w+|partag\w+|ébruit\w+|annonc\w+|sav(oir|ent)|sai[t]|sach\w+|saur\w+|appren\w+|découvr\w+|dout\w+|entend\w+|au\s+courant
  hidden: |
    (un\s+|top\s+|notre\s+|mon\s+)?(petit\s+|grand\s+)?secrets?|secrète|privée?|confidentiel(le)?|personnel(le)?|perso|caché|pour\s+(toi|vous|nous)(\s+seule?)?|<between_us>
  between_us: ((juste|strictement|rien\s+qu')\s*)?entre\s+(nous(\s+deux)?|(toi|vous)\s+et\s+moi)
  glue: |
    et|mais|donc|alors|oh|ah|ok|s'il\s+(te|vous)\s+plaît|stp|svp|surtout|par\s+contre|aussi|juste|en\s+fait|attends|hé|euh+|bon|non|hein|encore|merci|évidemment|bien\s+sûr|pardon
    |au\s+fait|pour\s+(l'instant|le\s+moment)|d'accord|car|parce\s+que|ça
  health: |
    santé|médic\w+|médecin|cachets?|comprimés?|pilules?|traitement|doses?|dosage|\d+\s?(mg|mcg)|ordonnance|prescri\w+|diagnosti\w+|symptômes?|malad\w+|trouble|syndrome
    |douleurs?|mal\s+(à|au|aux|de)|blessure|blessée?|infection|boule|tumeur|cancer\w*|chimio\w*|biopsie|scanner|irm|écho(graphie)?|mammo\w+|frottis
    |chirurg\w+|opér(ation|ée?|er)|hôpital|hosto|clinique|docteure?|dr|toubib|infirmi\w+|sage[\s-]femme|dentiste|spécialiste|kiné\w*|ostéo\w*|\w*thérap\w+|psy\w*|gynéco\w*|dermato\w*
    |sang|cholestérol|analyses|tension|enceinte|grossesse|fausse\s+couche|avortement|ivg|fiv|pma|\w*fertilité|règles|\w*ménopaus\w+|contracept\w+|stérilet
    |allergi\w+|intoléran\w+|asthm\w+|\w*diabèt\w+|épilep\w+|crises?|c(œ|oe)liaque|migraines?|insomnies?|eczéma|arthr\w+|vih|sida|mst|ist|herpès|covid|grippe|avc|hernie|ulcère
    |\w*dépress\w+|déprim\w+|anxi\w+|angoiss\w+|tdah|autis\w+|toc|bipolaire|dyslexi\w+|démence|anorexi\w+|boulimi\w+|suicid\w+|mentale?|burn[\s-]?out|handicap\w*
    |addict\w*|dépendance|alcooli\w+|sobre|désintox\w*|rechut\w+|fum(e|er|eur|euse)|vapot\w+|insuline|ventoline|inhalateur|antibio\w*|piqûres?|injections?|vaccin\w*|hormon\w+|appareil\s+auditif|pacemaker
    |pèse|poids|surpoids|régime|c(œ|oe)ur|cardiaque|reins?|foie|poumons?|thyroïde|prostate|intestins?|vessie|genou|hanche|cheville|poignet|épaule|estomac|incontinen\w+
    |\w{3,}(émie|ectomie|oscopie|ologue|opathie|algie|pnée|statine|pril|olol|azole|cilline|oxétine|traline|[aeo]pam|formine|tension)s?|endométriose|sclérose|hémorroïdes|mycose|psoriasis|acouphènes?|sciatique|hépatite|cystite
  money: |
    argent|fric|thunes?|sous(?!\s+(l|m|un))(?!-)|salaire|paie|paye|revenus?|gagne\w*|prime|augmentation|dois\s+(\w+\s+){0,3}(à|\d+)|dettes?|endettée?|prêt\s+(de|immo\w*|bancaire)|emprunt\w*|découvert|crédit|hypothèque|banque|bancaire
    |économi\w+|épargne|livret|retraite|pension|investi\w*|placements?|bourse|crypto\w*|bitcoins?|hérit\w+|impôts?|fauchée?|factures?|loyer|dépens\w+|financ\w+|amende
    |paris?\s+sportifs?|parié|casino|loto|euros?|francs|dollars|balles|piastres|\d+k|licenci\w+|virée?|chômage|démission\w*|(?<!d')entretiens?\s+(d'embauche|chez|avec|pour\s+un)|pass\w+\s+(un|des)\s+entretiens?|postul\w+|candidature|(nouveau|autre)\s+(travail|boulot|job|emploi|poste)
  intimate: divorc\w+|liaison|amante?|en\s+mariage|fiançailles|amoureu\w+|béguin|gay|homo\w*|lesbienne|bisexuel\w*|trans|avocate?|garde\s+à\s+vue|menti|tromp[ée]\w*|rompre|rupture|sépar\w+|quitter|numéro\s+(de\s+((mon|ma|son|sa)\s+)?(sécu\w*|passeport|permis|carte\s+d'identité)|fiscal|national|avs)
  occasion: anniversaire|anniv|noël|saint[\s-](valentin|nicolas)|fête(\s+des\s+(mères|pères))?|mariage|diplôme|hanoucca|aïd|\w+\s+ans
  giftable: collier|bague|boucles\s+d'oreilles?|bracelet|pendentif|bijoux?|montre|parfum|fleurs|bouquet|roses|chocolats|bon\s+d'achat|billets|places|écharpe|sac\s+à\s+main|console|lego|casque
  belonging: |
    voiture|vélo|scooter|téléphone|portable|ordinateur|tablette|clé|casier|bureau|permis|carte|abonnement|billet|jardin|manteau|veste|sac|tasse|parapluie|chargeur|réunion|cours|appel|match|répétition
    |vol|train|voyage|livraison|colis|congé|sieste|douche|bain|café|thé|faible|préférence|bus|métro|petit[\s-]déjeuner|lait|sucre
  chore: |
    (déplac|chang|remplac|répar|révis|nettoy|lav|arros|vid|gar|rang|plac|pos|install|plant|taill|verrouill|ferm|allum|charg|recharg|détartr|dégivr|promen|cuisin|étiquet|récupér|tri|huil|purg|utilis|renouvel|laiss|accroch|prêt)e\b
    |mis|remis|rempli|tondu|peint|repeint|éteint|nourri|sorti\s+l|descendu|rendu|fait\s+l|passé\s+l|(commandé|acheté|réservé)\s+(du|de\s+la|des|le|la|les)\b|besoin|horreur|envie
patterns:
  harmless: |
    \b(chemin|voie|route|école|parking|plage|jardin|cours|réseau|clinique)\s+privée?s?\b|\b(ingrédient|jardin)\s+secret\b|\brecette\s+secrète\b|\ble\s+secret\s+(de|du|des|d'une?|pour)\b
    |\b(je|on|nous)\s+(ne\s+)?(sais|sait|savons)\s+(pas|plus|jamais)\b|\b(papier|emballage|sacs?)\s+cadeaux?\b|\b(est|était)\s+un\s+cadeau\s+(de|du|d')|\bcache[\s-](cache|pot)\b
    |\bgarde[rz]?[\s-]+((ça|le|cela)\s+)?(en\s+(tête|mémoire)|à\s+l'esprit|au\s+(frais|sec|chaud))\b|\b(n')?oubliez?\s+(pas|jamais)\b|\b(aime|adore|déteste)\s+(pas\s+)?les\s+surprises\b
    |\b(chien|chat|tortue|hamster|lapin)\s+(\w+\s+){0,2}se\s+cache\b|\benceinte\s+(connectée|bluetooth|du|de\s+la)\b|\b(l'|mon\s+|une\s+)enceinte\b|\bparlen?t?\s+pas\s+(anglais|français|allemand|espagnol|italien|néerlandais)\b
  aside: |
    \b((il\s+)?faut\s+que\s+)?(tu|vous)\s+((peux|pouvez|dois|devez|vas)\s+)?(l[ea]s?\s+)?gard\w+\s+((ça|cela)\s+)?(bien\s+)?(pour\s+(toi|vous)|secret|le\s+secret|<between_us>)\b
    |\b(ça|cela)\s+<ne>(regarde|concerne)\s+(que\s+(moi|nous)|personne(\s+d'autre)?|pas\s+les\s+autres)\b
    |\b(gard|laiss|marqu|enregistr|class)e[zr]?[\s-]+(ça|le|la|cela|ceci|tout\s+ça|cette\s+info\w*)\s+((bien|comme|en|strictement)\s+)?<hidden>\b|\bgardez?\s+(le\s+secret|pour\s+(toi|vous))\b
    |(?<!\bje\s)(?<!\bje\sne\s)(?<!\bne\s)(?<!\bn')(?<!\bje\sle\s)(?<!\bje\sne\sle\s)\b((tu|vous)\s+)?<ne>((le|lui|leur|en)\s+){0,2}(dis|dites)([\s-](le|lui|leur))?\s+(surtout\s+)?((pas|rien|jamais)(\s+(ça|un\s+mot))?(\s+<to_others>)?|(ça\s+)?à\s+personne)\b
    |\b((tu|vous)\s+)?((ne\s+)?(le|lui\s+en|leur\s+en)\s+|(n')?en\s+)(répète|répétez|parle|parlez|raconte|racontez|révèle|partage|partagez|mentionne)\s+(surtout\s+)?((pas|jamais)(\s+<to_others>)?|(à|avec)\s+personne)\b
    |\b<ne>(répète|répétez|partage|partagez|raconte|révèle|parle|parlez)\s+(surtout\s+)?pas\s+(de\s+)?(ça|cela)(\s+<to_others>)?\b
    |\b(((il\s+)?(ne\s+)?faut|tu\s+(ne\s+)?dois|(merci\s+de\s+|à\s+)?ne)\s+(surtout\s+)?(pas\s+((le|en|lui|leur)\s+){1,2}|rien\s+(lui\s+)?)|sans\s+(le|en|rien)\s+)(dire|répéter|parler|raconter|partager)(\s+<to_others>)?\b
    |\b(c'est|(ça|cela|ceci|((il\s+)?faut\s+|je\s+veux\s+)?que\s+ça)\s+(reste|doit\s+rester)|(cela|ceci)\s+est)\s+((strictement|très|assez|un\s+peu|censé\s+être)\s+)?((?!caché|pour\s+(toi|vous|nous))<hidden>|une\s+surprise(?!\s+pour)|(juste|seulement|que|rien\s+que)\s+pour\s+moi)\b
    |(?<!\best\s)(?<!\bsont\s)\b(<between_us>|(juste|seulement|uniquement|rien\s+que)\s+pour\s+moi|pour\s+moi\s+(seule?|seulement|uniquement)|en\s+(privé|secret|confidence|toute\s+(discrétion|confidentialité))|confidentiellement|secrètement)\b
    |\b(pas\s+un\s+mot(\s+<to_others>)?|<ne>vend(s|ez)\s+pas\s+la\s+mèche|motus(\s+et\s+bouche\s+cousue)?|bouche\s+cousue|notre\s+(petit\s+)?secret|chu+t|cache[\s-](le|ça)\s+<to_others>)\b
  unaware: |
    \bpersonne(\s+d'autre)?\s+<ne>((doit|peut|a\s+besoin\s+de)\s+(le\s+|l'|être\s+)?(savoir|apprendre|découvrir|au\s+courant)|(le\s+)?sait|est\s+au\s+courant)\b
    |\b((m(on|a|es)|l[ea]s?)\s+)?\w+\s+<ne>(doit|doivent|devrait|devraient|est\s+pas\s+censée?|a\s+pas\s+(besoin\s+de|à))\s+((surtout\s+)?(pas|rien|jamais)\s+)?(le\s+|l'|en\s+|être\s+)?(savoir|apprendre|découvrir|au\s+courant)\b(?<!doit\ssavoir)
    |\b((il\s+)?(ne\s+)?faut|je\s+(ne\s+)?(veux|voudrais))\s+(surtout\s+)?pas\s+qu(e\s+|')([\w']+\s+){1,3}(le\s+|l')?(sachen?t?|apprennen?t?|découvren?t?|entenden?t?|soi(en)?t\s+au\s+courant)\b
    |\b(préfère|préférerais|aimerais)\s+qu(e\s+|')(\w+\s+){1,3}(ne\s+|n'en\s+)(le\s+)?sachen?t?(\s+(pas|rien))?\b
  secrecy: |
    \b(secr[e]t\w*|surprises?|privée?s?|confiden\w+|discr[e]t\w*|honte|gênante?|embarrass\w+|cadeaux?|offrir|cach(e|ee|er|es|ees|ette)|planqu\w+|incognito|intime|à\s+(l'|son\s+|leur\s+)insu|en\s+douce
      |dans\s+(son|leur|le)\s+dos|(toi|vous)\s+et\s+moi|(que|seulement|juste)\s+(toi|moi)|moi\s+seule?|(me|nous)\s+regarde|mes\s+affaires|(te|vous)\s+fais\s+confiance|compte\s+sur\s+(toi|ta|votre)
      |si\s+(\w+\s+){1,3}demande|comme\s+si\s+de\s+rien|sort(e|ir)?\s+pas\s+d'ici|(tiens|tenir)\s+ta\s+langue|gard\w+[\s-]+([\w']+\s+){0,3}pour\s+(toi|vous)|tais[\s-]toi|te\s+tais|la\s+mèche|cafte\w*|(es|sois)\s+une\s+tombe|ni\s+vu\s+ni\s+connu|ça\s+se\s+sache|<between_us>|(est|assez|très|peu)\s+(personnel|perso|délicat)|avant\s+qu\S*\s+(\w+\s+){1,3}(sache|apprenne))\b
    |\b(pas|rien|jamais|sans|personne|évite\w*)\s+([\w']+\s+){0,4}?(l')?<telling>\b|\b<telling>\s+(surtout\s+|encore\s+|toujours\s+|de\s+)?(pas|rien|jamais|à\s+personne)\b
    |\bpas\s+pour\s+(les\s+autres|tout\s+le\s+monde|(toute\s+)?la\s+(famille|maison)|les\s+oreilles)\b|\bpour\s+(l'|\S+\s+){0,2}<occasion>\b
    |[🤫🤐🔒]
  instruction: |
    \b(garde|gardez|marque|traite|verrouille)[\s-]+(ça|cela|ceci)\b|\b(garde|gardez)-l[ea]\b
    |(^|[,.;:(–—]\s*|\b(mais|et|surtout|donc)\s+)(ne\s+|n')((le|la|les|lui|leur|en)\s+|l')*
      (?!(touch|utilis|forc|ouvr|ferm|nourri|allum|étein|débranch|met|lav|mang|boi|buv|gar[e]\b|déplac|laiss|arros|achèt|jet|appu|tir|mélang|aim|a\b|ai\b|est\b|sont\b|pren|march|fonctionn|t'inqui|support|peu|l'|le\b|la\b|les\b))\w
  own_news: |
    \b(j'|je\s+(n'|l'|lui\s+|leur\s+))ai\s+((déjà|enfin|encore|pas|jamais|accidentellement|tout)\s+)*(?!<chore>|(une|de|le|ce|quatre|onze|douze|treize|quatorze|quinze|seize|trente|quarante|cinquante|soixante)\b)(\w{2,}e|perdu|vendu|vu|bu|eu|pris|dit|écrit|menti|reçu|fait|dormi|choisi|peur|honte)\b
    |\bje\s+(me\s+suis|(ne\s+)?vais\s+(?!(au|à|en|chez|toujours)\b)|viens\s+d|compte|pense\s+(à|\w+er)|songe|envisage|prévois|regrette|me\s+sens|vois\s+(un|une|quelqu)|sors\s+avec|cherche\s+un|veux\s+(partir|quitter)
      |suis\s+(allée?|tombée?|amoureu\w+|seule?|malheureu\w+|en\s+train|sur\s+le\s+point))
    |\bj'ai\s+une?\b(?!(\s+[\w-]+){0,2}\s+(<belonging>|<kin>)s?\b)
  gift: \b<giftable>\s+(\w+\s+){0,2}pour\s+(?!(le|la|les|l|un|une|ce|cette|demain|\w+di|dimanche|\w+er)\b)[a-z]
  first_person: \b(je|j|me|m(?=')|moi|mon|ma|mes)\b
  someone_else: |
    \b(mon|ma|mes)\s+(\w+\s+)?<kin>\b|\bje\s+(pense\s+qu|crois|range\s+l|(veux|voudrais)\s+que\s+tu)\w*|\bj'ai\s+(entendu|(mis|rangé|déplacé|laissé)(?=\s+l))|\b(pour|dis|rappelle|montre|donne)[\s-]+moi\b
  own_matter: \b(<health>|<money>|<intimate>)\b|\d\s?[£$€]|[£$€]\s?\d
  own_state: |
    \bje\s+(prends?|(suis|est)\s+sous)\s+(?!((le|la|les|un|une|mon|ma|mes|du|de\s+la|des|toujours)\s+)*(<belonging>s?\b|l'|deux\s+sucres|_))[a-z]
    |\bje\s+(souffre|fume|consulte|(suis|est)\s+(atteinte?|suivie?))\b|\bj'ai\s+(mal|(de\s+l'|de\s+la\s|du\s|des\s)(?!(<belonging>|<kin>|invités)s?\b)\w+|(commencé|arrêté)\s+(l|de\s+prendre))|\bje\s+fais\s+(de\s+l'(hyper|hypo|apnée)|une\s+(crise|cure))
    |\b(mon|ma|mes)\s+(dos|cou|poitrine|jambe|pied|bras|yeux|vue|peau|dents?|rendez[\s-]vous|rdv|résultats|compte|solde)\b
    |\bj'ai\s+(acheté|pris|commandé|réservé|trouvé)\b.{0,50}\b(pour|à)\s+(_|lui\b|elle\b|<kin>\b|(?-i:[A-Z]))|\bje\s+lui\s+ai\s+(acheté|pris|commandé|réservé)
    |\b(on\s+doit|nous\s+devons)\s+(\d|de\s+l'argent)
  pointing_back: ^(\W*\w+\b){0,8}?\W*\b(ça|cela|ceci|c'est|c'était|le|en|ce\s+que\s+j\w*)\b|^\W*(\w+\W+){0,6}\w*$
  last_aside: |
    (^\W{0,6}|[\s,.;:!(–—-]{1,6})(<glue>\b[\s,]*){0,4}(<aside>|<unaware>)([\s,]+<glue>\b){0,4}\W*$|\s?[,.;(]\s?(privé|secret|confidentiel)\)?$
  first_aside: |
    ^\W*(<glue>\b[\s,]*){0,4}<aside>([\s,]+<glue>\b){0,3}(\W+(que\s+|qu')?(?=(je|j|on|nous|mon|ma|mes|notre|le|la|les|l)\b)|\s*[,.;:–—]\s*(que\s+|qu')?|(?<=mais)\s+|\s+(que\s+|qu'))
  inner_aside: \s?[,(–—]\s?(<glue>\s+){0,2}<aside>\s*[,)–—]\s*
