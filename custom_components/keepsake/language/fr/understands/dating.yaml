patterns:
  relative: |
    \b((apr[èe]s[-\s]demain|avant[-\s]hier|demain|hier)(\s(matin|apr[èe]s[-\s]midi|soir))?|aujourd['’\s]?hui|ce\s(matin|soir)|cet(te)?\sapr[èe]s[-\s]midi|la\snuit\sderni[èe]re
    |((le|la)\s)?(lundi|mardi|mercredi|jeudi|vendredi|samedi|dimanche|week-?end|semaine|mois)\s(prochaine?|dernier|derni[èe]re|pass[ée]e?(?!\s(l[ea]|[àa])\b))(\s(matin|apr[èe]s[-\s]midi|soir))?
    |ce\s(lundi|mardi|mercredi|jeudi|vendredi|samedi|dimanche|week-?end|mois-ci)(\s(matin|apr[èe]s[-\s]midi|soir))?|cette\ssemaine
    |(dans|il\sy\sa)\s(une?|\d+|deux|trois|quatre|cinq|six|huit|dix|quinze)\s(jours?|semaines?))\b
  # "Le lundi" is every Monday, and "lundi" is one.
  named: |
    \b(?!.*\b20\d\d\b)((le\s)?((lundi|mardi|mercredi|jeudi|vendredi|samedi|dimanche)\s)?
    (\d\d?(er)?|premier)\s(janvier|f[ée]vrier|mars|avril|mai|juin|juillet|ao[ûu]t|septembre|octobre|novembre|d[ée]cembre)
    |(?<!\ble\s)(lundi|mardi|mercredi|jeudi|vendredi|samedi|dimanche)(\s(matin|apr[èe]s[-\s]midi|soir))?)\b
  event: |
    \b(vient|viennent|arrive|arrivent|part|partent|pars|partons|va\s\w+[ei]r|vont\s\w+[ei]r|\w{2,}(era|eront|erai|erons|dra|dront|ira|iront)|aura|sera|seront)\b
    |\b(rendez[-\s]vous|rdv|vol|f[êe]te|soir[ée]e|entretien|mariage|enterrement|concert|examen|op[ée]ration|r[ée]serv[ée])\b
  timed: '\b([àa]|vers)\s(\d|midi|minuit|\w+\sheures?\b)|\b(vient|viennent|arrive|arrivent|passe)\b'
  routine: '\b(chaque|tous\sles|toutes\sles|toujours|d''habitude|en\sg[ée]n[ée]ral|(lundi|mardi|mercredi|jeudi|vendredi|samedi|dimanche)s)\b(?!.*\b(demain|aujourd''hui|prochaine?)\b)'
  yearly: '\b(anniversaire|anniv|(est|suis)\sn[ée]e?|naissance)\b'
  lasting: '\b([àa]\s(partir|compter)|depuis|d[èe]s|commence|d[ée]bute|chaque|tous\sles|toujours|maintenant|d[ée]sormais|d[ée]m[ée]nage\w*|expire|renouvel\w+|[ée]ch[ée]ance|allergique|diagnostiqu\w+)\b'
  past: |
    \b(hier|il\sy\sa\s\w+\s(jours?|semaines?|mois|ans?)|dernier|derni[èe]re|(semaine|mois|end|di|dimanche)\spass[ée]e?|[ée]tait|[ée]taient|avait|avaient
    |(ai|a|avons|ont)\s(\w{2,}[é]|mis|pris|fait|eu|vu|re[çc]u|perdu|fini|rendu|vendu)|(est|sont|suis)\s(venu|all[ée]|parti)e?s?)\b(?!.*\b(demain|prochaine?)\b)
  led: '\b((de|du|au|pour|depuis|avant|apr[èe]s|d[èe]s|le|jusqu''[àa])\s|d'')$'
