activities: [boire, manger, jouer, regarder, écouter]
light_words: >-
  aime aimer adore adorer préfère préférer apprécie fan grand préféré préférée favori favorite déteste supporte jamais toujours
  habitude généralement vraiment assez plutôt utilisateur résident veux veut voudrais degré merci super génial beaucoup bien
favourite: [préféré, préférée, favori, favorite]
follow_up: '^(et|mais|sinon)\b|\b(?<!-)(il(?!\s+(y|fait|faut|est\s+quelle))|elle|ils|elles|lui|eux|son|sa|ses|leur|[çc]a|cela|l[àa]-bas)\b|\bcomment\s+(tu\s+(le\s+)?sais|(le\s+)?sais[-\s]tu)\b'
patterns:
  one_off: |
    \b(ce\s+(soir|matin|midi|week-?end)|cet\s+apr[èe]s[-\s]midi|aujourd'hui|demain|cette\s+(fois|nuit)|pour\s+(l'instant|le\s+moment|une\s+fois|changer|une\s+heure)
    |tout\s+de\s+suite|l[àa]\s+maintenant|en\s+ce\s+moment|j'ai\s+envie|veux\b.{0,40}\bmaintenant|exceptionnellement)\b
  lasting: '\b(toujours|jamais|d''habitude|habituellement|chaque|tous\s+les|toutes\s+les|g[ée]n[ée]ralement|en\s+g[ée]n[ée]ral|d[ée]sormais|dor[ée]navant|[àa]\s+partir\s+d|j''ai\s+appris|allergique)\b'
  order: '^(s''il\s+(te|vous)\s+pla[îi]t\W+)?(fais|faites|mets|mettez|r[èe]gle|allume|[ée]teins|[ée]cris|montre|donne|joue|lance)\b'
  standing: '^\W*(d[ée]sormais|dor[ée]navant|[àa]\s+l''avenir|[àa]\s+partir\s+de\s+maintenant|\w+([-\s]moi)?\s+toujours|ne\s+(\w+\s+){1,2}jamais)\b'
  aside: |
    \b(?:parce\s+qu|puisqu|vu\s+qu|[ée]tant\s+donn[ée]\s+qu|(?:tu\s+savais|savais[-\s]tu|je\s+t'ai\s+dit)\s+qu|car(?=\s))(?:e?\s+|')
    ((?:j'|(?:je|mon|ma|mes|on|nous|notre|nos)\b)[^?!,]*)
  not_asked: '^(ce\s+qu|quand\s+(je|j''|on|nous)\b.*\b(je|j''|on|nous)\b)[^?]*$'
  stating: '\b(j''|(je|on|nous)\s+(n''|ne\s+)?)(aime|aimons|adore|adorons|pr[ée]f[èe]re|pr[ée]f[ée]rons|d[ée]teste|d[ée]testons|dors)\b'
  supposing: '\b(^\W*et\s+si|imagine[zs]?|imaginons|supposons|admettons|si\s+seulement|fais\s+(comme\s+si|semblant)|hypoth[ée]tiquement|si\s+(j''|on\s+)([ée]tais|[ée]tait|avais|avait)|je\s+(plaisante|rigole|blague)|c''est\s+une\s+blague)\b'
  # Besides other people: an exception, a doubt, hearsay, a plan, and the endings of the imperfect and the conditional.
  qualifier: |
    \b(avant(?=,?\s+(j|on\b))|autrefois|auparavant|femme|[ée]pouse|mari|[ée]poux|conjointe?|compagne|compagnon|m[èe]re|p[èe]re|fils|fille|maman|papa|mamie|papi|s(œ|oe)ur|fr[èe]re|enfant|tante|oncle|amie?|copain|copine|voisine?|patron|chien|chat
      |cousine?|neveu|ni[èe]ce|coll[èe]gue|coloc\w*|chum|blonde|parent)s?\b
    |\b(sauf|[àa]\s+part|except[ée]|hormis|peut[-\s][êe]tre|rarement|presque|failli|para[îi]t|selon|d'apr[èe]s|(dit|disent|pr[ée]tend|croit|pense)\s+qu\w*|(vais|va|compte|veux|veut|r[êe]ve\s+d\w?)[\s']+\w+(er|ir|re))\b
    |\b(?!(jamais|d[ée]sormais|fran[çc]ais|anglais|n[ée]erlandais|portugais|japonais|mauvais|parfait|frais|connais|conna[îi]t|pla[îi]t)\b)\w{2,}(ais|ait|aient)\b
  personal: '\b(je|me|moi|mon|ma|mes|mien|mienne)\b|\b[jm]'''
  # Speech drops the "ne", so the second half counts by itself.
  negation: |
    \b(ne|pas|non|jamais|aucune?|rien|ni|sans|d[ée]teste\w*|[ée]vite\w*|horreur)\b|\bn'|\b(arr[êe]t[ée]e?|cess[ée]|abandonn[ée]|pantoute)\b|\b(chu(is)?|suis|est|aime|mange|bois|fume|veux|fais)\s+pu\b|\bai\s+pu\s+d
    |(?<!\ble\s)(?<!\bla\s)(?<!\bles\s)(?<!\ben\s)(?<!\bde\s)(?<!\bpeu\s)(?<!beaucoup\s)
      \bplus\b(?!\s+((\w+\s+){1,3}que?|t[ôo]t|tard|(chaud|froid|fort|grand|petit|haut|clair|sombre|cher)e?s?|frais|bas|loin|vite|souvent)\b)
  asking: |
    ^\W*((et|alors|mais|h[ée]|ok|oh|dis|bon|au\s+fait)\W+)*
    (qui|quoi|que(?!\s+(je|j'))|qu'|quand(?!\s+(je|j'|on|nous|il|elle)\b)|o[ùu]|pourquoi|comment|combien|quel(le)?s?|lequel|laquelle|est[-\s]ce|c'est\s+(quoi|qui|quand|o[ùu]|combien)|([àa]|de|avec|pour|chez|dans|depuis)\s+(qui|quoi|quand|quel(le)?s?|combien)
    |y\s+a[-\s]t[-\s]il|\w+-(t-)?(je|tu|il|elle|on|vous|ils|elles)(?<!rendez-vous)(?<!souvenez-vous)(?<!rappelez-vous)|(peux|sais|as|es|veux|pourrais)\s+tu|(dis|dites)[-\s]moi|tu\s+(sais|connais)(?!\s+(que|qu'|,)))\b
    |\b(quoi|quand|[o][ù]|combien|comment|qui|quelle\s+heure)\W*$
  long_question: '(\S+\s+){16}'
  courtesy: |
    ^\W*((oui|ouais|non|nan|ok|okay|d'accord|bien\s+s[ûu]r|tr[èe]s\s+bien|bien|bon|super|g[ée]nial|cool|parfait|nickel|merci|beaucoup|s'il\s+(te|vous)\s+pla[îi]t|stp|svp|bonjour|bonsoir|salut|coucou|h[ée]
    |au\s+revoir|[àa]\s+(plus|demain|bient[ôo]t)|bonne\s+(nuit|journ[ée]e|soir[ée]e)|hum+|euh+|oh|ah|ben|bah|alors|et|pardon|d[ée]sol[ée]e?|laisse\s+tomber|tant\s+pis|de\s+rien|compris|entendu|je\s+vois|vas[-\s]y|peut[-\s][êe]tre|pas\s+maintenant|c'est\s+(tout|bon|[çc]a)|[çc]a\s+marche|voil[àa]|keepsake)\b\W*)*$
  imperative: |
    ^\W*((ok|h[ée]|maintenant|et|alors|bon)\W+)*(fais|faites|mets|mettez|[ée]teins|[ée]teignez|[ée]cris|dis|pr[ée]viens|envoie|envoyez
    |(r[èe]gle|allume|change|d[ée]place|montre|donne|joue|lance|ouvre|ferme|verrouille|d[ée]verrouille|d[ée]marre|arr[êe]te|ajoute|enl[èe]ve|supprime|trouve|cherche|rappelle|appelle|annule|baisse|monte|propose|commande|r[ée]serve|aide|liste)z?)\b(?!\s+(est|sont)\b)
