claims:
  saved: |
    \b(j'|je\s+l'|je\s+les\s+)ai\s+((bien|déjà|aussi|maintenant|donc)\s+)*((enregistré|noté|mémorisé|sauvegardé|retenu)e?s?|pris\s+(bonne\s+)?note)\b(?!\s+(aucun|\w+\s+(choses|souvenirs|faits))\b)
    |\bje\s+viens\s+(d'|de\s+l'|de\s+(le\s+)?)(enregistrer|noter|mémoriser|sauvegarder)\b
    |\bje\s+(m'en\s+|me\s+|le\s+)(souviendrai|rappellerai)\b|\bje\s+(le\s+)?(retiendrai|retiens|mémorise)\b|\bj'enregistre\s+(ça|cela|que|cette)\b|\bje\s+note\s+(que|qu'|ça|cela)
    |\bje\s+vais\s+(m'en\s+souvenir|me\s+souvenir|(le\s+|l')?(retenir|noter|mémoriser|enregistrer))\b
    |\b(c'est|(cela|ça|tout)\s+(est|a\s+été)|(information|info|préférence|note|souvenir)s?\s+(est|sont|a|ont))\s+((bien|maintenant|désormais|été)\s+)*(enregistré|mémorisé|sauvegardé|retenu)e?s?\b
    |\b(a|ont)\s+(bien\s+)?été\s+(noté|mémorisé)e?s?\b|\bc'est\s+(bien\s+)?noté\b
    |\b(ajouté|enregistré|gardé|mis|stocké)e?s?\b.{0,30}\b(à|dans|en)\s+((ma\s+)?mémoire|mes\s+(notes|souvenirs))\b
    |\bje\s+(le\s+)?garde(rai)?\s+((ça|cela|cette\s+\w+)\s+)?en\s+mémoire\b
    |\bj'ai\s+mis\s+à\s+jour\s+((vos|tes)\s+préférences|(votre|ton)\s+profil|ma\s+mémoire)\b
    |^\W*((ok|d'accord|voilà|compris)\W+)?((information|préférence)\s+)?(enregistré|mémorisé|sauvegardé)e?\W*$
  forgotten: |
    \bje\s+(l'|les\s+)ai\s+(bien\s+)?oubliée?s?\b|\bj'ai\s+((bien|tout|maintenant)\s+)*oublié(\s+(ça|cela|ce|cette|ces|que|qu|tout|le|la|les|l|votre|vos|ton|ta|tes|où)\b|\W*$)
    |\b(supprimé|effacé|retiré|enlevé)e?s?\b.{0,60}\b(mémoire|souvenirs?)\b|\b(souvenirs?|informations?)\b.{0,40}\bété\s+(supprimé|effacé|oublié)e?s?\b
    |\bj'ai\s+(bien\s+)?(supprimé|effacé)\s+(cette|ces|l')\s*info\w*
    |\b(c'est|voilà\s+qui\s+est|a\s+été)\s+(bien\s+|maintenant\s+)?oubliée?\b|^\W*((ok|d'accord|voilà)\W+)?(oublié|j'oublie(\s+(ça|cela))?)\W*$
  created: |
    (\bj'ai\s+((bien|aussi|maintenant)\s+)*(créé|configuré|programmé|planifié|ajouté|lancé|réglé|mis)|\bje\s+viens\s+(de\s+|d')(créer|programmer|ajouter|lancer))\b
      .{0,60}\b(automatisation|minuteur|minuterie|alarme|réveil|routine|scène|script|objectif|événement|rendez-vous|calendrier|agenda|liste)s?\b(?!.*:(\s|$))
    |\b(automatisation|minuteur|routine|scène|script|objectif)\b.{0,40}\b(a\s+(bien\s+)?été|est(\s+(maintenant|désormais|bien))?)\s+(créé|programmé|configuré|ajouté|lancé|en\s+place)e?\b
    |^\W*((ok|voilà|c'est\s+fait)\W+)?(automatisation|minuteur|objectif)\s+(créé|programmé|ajouté|lancé|réglé)e?\b
  reminded: |
    \bje\s+((te|vous|lui|leur|le)\s+|t'|l')+(rappellerai|préviendrai|avertirai|alerterai|notifierai|réveillerai|transmettrai|ferai\s+(penser|signe)|enverrai\s+une?\s+(rappel|notification|alerte|message))\b
    |\bje\s+((le\s+)?(lui|leur)\s+dirai|(le\s+)?(rappellerai|dirai)\s+à|préviendrai|transmettrai)\b|\bje\s+(t'|vous\s+)y\s+ferai\s+penser\b
    |\bje\s+vais\s+((te|vous|lui|leur|le)\s+|t'|l')+(rappeler|prévenir|avertir|alerter|transmettre)\b(?!\s+qu)
    |\bje\s+(te|vous)\s+(le\s+)?(rappelle|préviens|dirai)\s+(demain|ce\s+soir|à\s+\d|dans\s+\w+\s+(minutes?|heures?|jours?)|dès|quand)\b
    |\b(tu\s+(recevras|auras)|vous\s+(recevrez|aurez))\s+une?\s+(rappel|notification|alerte)\b(?!\s+(de\s+(la|votre|ta)|du|par)\b)|\b(tu\s+seras|vous\s+serez)\s+(prévenu|averti|notifié)
    |(\bj'ai\s+(\w+\s+)?(créé|programmé|planifié|ajouté|réglé|défini|configuré|mis)|\bje\s+(t'|vous\s+)ai\s+\w+|\bje\s+viens\s+de\s+(créer|programmer))\b.{0,40}\brappels?\b
    |\brappels?\b.{0,40}\b(été|est|sont)\s+((bien|maintenant)\s+)?(créé|programmé|planifié|ajouté|réglé|défini|configuré|enregistré|en\s+place)s?\b
    |^\W*([\w']+\W+){0,2}rappel\s+(créé|programmé|ajouté|réglé|défini|enregistré)\b
  operated: |
    \b(j'|je\s+l'|je\s+les\s+)ai\s+((bien|aussi|maintenant|tout)\s+)*(allumé|éteint|verrouillé|déverrouillé|tamisé|ouvert|fermé|armé|désarmé|baissé|coupé)e?s?\b(?!\s+(mes|les\s+yeux)\b)
    |\bje\s+viens\s+(d'|de\s+)(l'|les?\s+|la\s+)?(allumer|éteindre|verrouiller|déverrouiller|ouvrir|fermer|baisser|couper)\b
    |\bj'ai\s+(bien\s+)?(réglé|mis|monté|augmenté|ajusté)\s+(le|la|les|votre|ton|ta)\s+(thermostat|chauffage|température|luminosité|volume|lumières?|clim\w*)\b
    |\b(a|ont)\s+(bien\s+)?été\s+(allumé|éteint)e?s?\b(?!\s+(depuis|pendant|par|à\s+\d|\w+\s+fois))
    |^\W*(ok|d'accord|voilà|bien\s+sûr|c'est\s+fait)\W+(j'(allume|éteins|ouvre)|je\s+(ferme|verrouille))\b
    |^\W*((ok|d'accord|voilà|c'est\s+fait)\W+)?(lumières?|lampes?)\s+(allumée|éteinte)s?\W*$
  changed: |
    (\b(j'|je\s+l'|je\s+les\s+)ai\s+((bien|aussi|déjà|maintenant|donc|tout)\s+)*
      |(\bc'est|\b(ça|cela|tout|mémoire|souvenirs?|notes?|informations?|profil|préférences?|réglages?|automatisation|rappel|liste|objectif|modifications?)\s+((a|ont)\s+(bien\s+)?été|(est|sont)(?=\s+(maintenant|désormais|bien))))\s+((bien|maintenant|désormais)\s+)?
      |^\W*((ok|d'accord|voilà|compris|c'est\s+fait)\W+)?((mémoire|note|profil|préférences?|automatisation|rappel|liste)\s+)?(?=\w+(\s+à\s+jour)?(\s+avec\s+succès)?\W*$))
    (mise?s?\s+à\s+jour|(modifié|changé|corrigé|rectifié|ajusté|remplacé|renommé|déplacé|reporté|décalé|annulé|retiré|supprimé|effacé|vidé|ajouté|désactivé|activé|réinitialisé|envoyé|réservé|commandé|marqué|appliqué|actualisé|réglé)e?s?)\b
      (?!\s+(d'avis|aucun))
    |\bj'ai\s+(fait|effectué|apporté)\s+(la|le|les|ce|cette)\s+(modification|changement|correction|mise\s+à\s+jour|nécessaire)s?\b|\bje\s+m'en\s+suis\s+occupée?\b|\bje\s+l'ai\s+fait\b
    |\bje\s+viens\s+de\s+(le\s+|la\s+)?(modifier|corriger|changer|supprimer|mettre\s+à\s+jour)\b
    |\bje\s+(corrige|mets\s+à\s+jour|modifie)\s+(ça|cela|ma\s+mémoire)\b|\bma\s+mémoire\s+est\s+(maintenant\s+)?à\s+jour\b
presents: ':\s*\n\s*\S|:\s*["“«].{40}|\b(version|brouillon|poème|histoire|recette|strophe|formulation|paragraphe)\b'
taking_note: |
  ^\W*((ok|d'accord|compris|merci|entendu)\W+)?((bien\s+)?noté|je\s+note)\b(\W*$|,)|\bj(e\s+|'en\s+)prends\s+(bonne\s+)?note\b
  |\bje\s+(le\s+)?garde(rai)?\s+((ça|cela)\s+)?(en\s+tête|à\s+l'esprit)|\bje\s+(ne\s+l'|n')oublierai\s+pas\b|\bj'en\s+tiendrai\s+compte\b
nothing_new: '^\W*(merci(\s+beaucoup)?|super|parfait|bien|ok|d''accord|(retiens|note)([-\s]+(le|[çc]a|bien))?|souviens[-\s]t''en|n''oublie\s+pas)\W*$'
success: |
  ^\W*(c'est\s+(fait|bon|réglé|parti)|fait|voilà|ok|d'accord|bien\s+sûr|entendu|compris|pas\s+de\s+(problème|souci)|très\s+bien)\b
  |\b(est|sont)\s+((maintenant|désormais)\s+\w+|(allumé|éteint|ouvert|fermé|verrouillé|déverrouillé)e?s?(\s+maintenant)?\W*$)
  |\bavec\s+succès\b|\bj'ai\s+(réglé|changé|lancé|démarré|arrêté)\b
admission: |
  \b(pas\s+(pu|réussi|fonctionné|marché|répondu|en\s+mesure|parvenue?)|ne\s+(peux|parviens|répond)\s+pas|n'arrive\s+pas|impossible|échoué|échec|n'enregistre(rai)?\s+pas)\b
denial: |
  \b(ne\s|n')(?!(t'|vous\s+)(inquiète|inquiétez|en\s+fai)|hésite|(l'|les\s+)?oublie)|\b(jamais|rien|impossible)\b|\b(pas|aucune?)\b(?!\s+(de\s+)?(problème|souci))(?<!inquiète\spas)(?<!inquiétez\spas)(?<!fais\spas)(?<!faites\spas)(?<!oublierai\spas)
  |\b(comme|ce\s+que|choses\s+que)\s+j(e\b|')|^voici\b|^(si|quand|lorsque|une\s+fois)\b|\b(vérifiez?|assure-toi|assurez-vous)\b
condition: '\bsi\s+(tu|vous)\s+(me\s+)?(le\s+)?(dis|dites|demandes|demandez|donnes|donnez|veux|voulez|souhaites|souhaitez)\b|\b(dois-je|veux-tu|voulez-vous|souhaites-tu|souhaitez-vous)\b|^(est-ce|as-tu|avez-vous|dis-moi|dites-moi)\b'
earlier: '\b((?<!heure\s)(?<!minutes\s)plus\s+tôt|hier|précédemment|auparavant|la\s+dernière\s+fois|(semaine|nuit)\s+dernière|mois\s+dernier|il\s+y\s+a\s+\w+\s+(minutes?|heures?|jours?|semaines?|mois))\b'
outcome: '\b(est|sont)\s+(maintenant|désormais|à\s+présent)\s+(allumé|éteint|ouvert|fermé|verrouillé|déverrouillé|réglé)e?s?\b|\bj''(allume|éteins)\s+l'
asking_back: '\b(as[-\s]tu|avez[-\s]vous|tu\s+(l'')?as|t''as|vous\s+avez)\b|\bcomment\s+(tu\s+(le\s+)?sais|(le\s+)?sais[-\s]tu)\b|\bqui\s+a\s+(allum|[ée]teint|ouvert|ferm|r[ée]gl)'
