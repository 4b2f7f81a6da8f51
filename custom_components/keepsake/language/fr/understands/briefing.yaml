all_clear: |
  \btout(\sle\sreste)?\s(va|allait|se\spasse|s['’]est|fonctionne|roule|tourne)\s(très\s)?(bien|normalement|correctement|parfaitement)\b
  |\b(tout(\sle\sreste)?|la\smaison)\s(est|était|semble|paraît|reste|a\sété|est\sresté)\s(en\sordre|calme|normale?|tranquille|ok|bon|sous\scontrôle|au\svert)\b
  |\brien\s(d['’]autre\s)?(à\s(signaler|faire|craindre|déclarer)|d['’](anormal|inhabituel|urgent|inquiétant)|de\s(particulier|spécial|notable|grave)|ne\s(nécessite|demande|requiert))
  |\b(aucune?|pas\sde|pas\sd['’]|sans)\s?(autre\s)?(problèmes?|soucis?|anomalies?|alertes?|incidents?|pannes?|action\s(n['’]est\s)?(requise|nécessaire))\b|\br\.?a\.?s\b
sentences:
  morning:
    - "[<please>] [(donne|donnez|lis|lisez|fais|faites|montre) [moi|nous]|(me|nous) (donner|lire|faire)|je (veux|voudrais)|j'aimerais|quel est|c'est quoi] [mon|notre|le|un] (briefing|résumé|point|bilan|récap|rapport) (du matin|de ce matin|matinal) [<thanks>]"
    - "[<please>] (à quoi ressemble|comment (s'annonce|se présente)) (ma|la) journée [<thanks>]"
  evening:
    - "[<please>] [(donne|donnez|lis|lisez|fais|faites|montre) [moi|nous]|(me|nous) (donner|lire|faire)|je (veux|voudrais)|j'aimerais|quel est|c'est quoi] [mon|notre|le|un] (briefing|résumé|point|bilan|récap|rapport) (du soir|de ce soir) [<thanks>]"
    - "[<please>] (à quoi ressemble|comment (s'annonce|se présente)) [(ma|la) journée de] demain [<thanks>]"
  now:
    - "[<please>] [(donne|donnez|lis|lisez|fais|faites|montre) [moi|nous]|(me|nous) (donner|lire|faire)|je (veux|voudrais)|j'aimerais|quel est|c'est quoi] [mon|notre|le|un] (briefing|(briefing|résumé|point|bilan|récap) (du jour|de la journée|quotidien|d'aujourd'hui)) [maintenant] [<thanks>]"
    - "[<please>] ((briefe|briefez) (moi|nous)|(fais|faites) [moi|nous] le point) [<thanks>]"
