sentences:
  recall_self:
    - "[<please>] (qu'est ce que (tu sais|vous savez|tu as retenu|tu retiens|tu connais)|que (sais tu|savez vous|retiens tu)|qu'as tu retenu|tu sais quoi|(dis|dites) moi ce que (tu sais|vous savez)|de quoi (te souviens tu|[est ce que] tu te souviens|vous souvenez vous)) ((sur|de|à propos de) moi|à mon sujet|me concernant)"
  recall:
    - "[<please>] (de quoi (te (souviens|rappelles) tu|[est ce que] tu te (souviens|rappelles)|vous souvenez vous)|tu te (souviens|rappelles) de quoi|qu'est ce que (tu as retenu|tu retiens|tu te rappelles|vous avez retenu|tu as (noté|en mémoire))|qu'as tu (retenu|noté|en mémoire)|qu'avez vous retenu|que (retiens tu|te rappelles tu)|(dis|dites) moi ce (que tu as retenu|dont tu te souviens)) <about> {text}"
    - "[<please>] (te souviens tu|[est ce que] tu te souviens) de quelque chose <about> {text}"
    - "[<please>] (qu'est ce que je (t'ai|vous ai)|que (t'ai|vous ai) je) (dit|raconté) <about> {text}"
  recall_if_known:
    - "[<please>] (qu'est ce que (tu sais|vous savez)|que (sais tu|savez vous)|tu sais quoi|(dis|dites) moi ce que (tu sais|vous savez)|(t'as|tu as) quoi) <about> {text}"
    - "[<please>] ([est ce que] tu te (souviens|rappelles)|te (souviens|rappelles) tu) <de> {text}"
  private:
    - "[<please>] ((retiens|retenez|retenir|note|notez|noter|mémorise|enregistre|garde) [ça|ceci]|(souviens|rappelle) toi|souvenez vous) (en privé|en secret|discrètement|confidentiellement|(juste|seulement|rien que|uniquement) pour moi|pour moi (seul|seule|seulement|uniquement)) [<que>] {text}"
    - "[<please>] (en privé|[juste] entre nous|entre toi et moi|(juste|rien que) pour moi) (retiens|retenez|note|notez|(souviens|rappelle) toi|souvenez vous) [<que>] {text}"
    - "[<please>] (garde|gardez) (ça|le|ceci|cela) (pour toi|pour vous|privé|secret|entre nous) [et|mais] [retiens|retenez|souviens toi] [<que>] {text}"
  remember:
    - "[<please>] [<please>] [en fait|non|correction] (retiens|retient|retenez|retenir|(souviens|souvient|rappelle|rappelles) toi|(souvenez|rappelez) vous|(te|vous) (souvenir|rappeler)|note|notez|noter|mémorise|mémorisez|mémoriser|enregistre|enregistrez|enregistrer|(prends|prenez|prendre) note|(garde|gardez|garder) (en tête|en mémoire|à l'esprit)|(n'oublie|n'oublies|n'oubliez|oublie) pas|(je veux|je voudrais|j'aimerais|[il] (faut|faudrait|faudra)) que (tu (retiennes|notes|mémorises|te (souviennes|rappelles))|vous (reteniez|notiez))|tu (retiens|retiendras|notes|noteras)) [bien|aussi] [<svp>] <que> {text}"
  remember_bare:
    - "[<please>] [en fait|non|correction] (retiens|retenez|(souviens|rappelle) toi|souvenez vous|mémorise|mémorisez|à retenir) [bien] {text}"
  forget:
    - "[<please>] (oublie|oublies|oubliez|oublier) [<que>|le fait <que>|tout (sur|à propos <de>)|[tout] ce qui concerne|[tout] ce que (j'ai dit|je t'ai dit|je vous ai dit|tu sais|vous savez|tu as retenu) <about>] {text} [<thanks>]"
    - "[<please>] (efface|effacez|effacer|supprime|supprimez|supprimer|retire) ((le|ton|mon) souvenir|de (ta|votre) mémoire|ce que tu sais) (<about>|<que>) {text} [<thanks>]"
    - "[<please>] (efface|effacez|supprime|supprimez|retire) {text} de (ta|votre) mémoire [<thanks>]"
patterns:
  request: '^(h[ée]\W+|dis\W+)?(est[-\s]ce\s+que\s+)?((peux|pourrais|veux)[-\s]tu|(pouvez|pourriez)[-\s]vous|tu\s+(peux|pourrais)|vous\s+(pouvez|pourriez))\b|,\s*(ok|d''accord|hein|tu\s+veux)\s*\?'
  reminder: '^(?:(?!\bqu(e\b|'')).)*?\b(retiens|retenez|toi|vous|priv[ée]|moi|nous)\W+(d''|(de|du|des|quand|comment|o[ùu]|pourquoi|qui|si|ce\s+que)\b)'
  not_a_fact: |
    ^(comment|[o][ù]|pourquoi|qui|quel(le)?s?|moi|nous$|pour\s+(plus\s+tard|la\s+prochaine\s+fois)$|ce\s+que\s+je\s+(viens|t'ai))\b
    |^(la|le|cette|ce|l')\s*(fois|jour|soir|nuit|[ée]t[ée]|ann[ée]e|voyage|chanson|film|livre|histoire|type|restaurant)\s+(o[ùu]|que|qu'|qui|dont)
    |^(tu\s+dois|il\s+faut)\s+me\s+(rappeler|r[ée]veiller|pr[ée]venir)\b
  second_request: |
    (\bet|[.,;])\s+((puis|ensuite|aussi|apr[èe]s)\s+)*((allume|[ée]teins|allumez|[ée]teignez)\s+l|(mets|joue|lance)\s+(de\s+la\s+musique|un\s+(minuteur|r[ée]veil))|(rappelle|rappelez|dis|dites)[-\s]moi)
  opening: '\b(retiens|retenez|(souviens|rappelle)[-\s]toi|souvenez[-\s]vous|notez?|m[ée]morisez?|prends\s+note|garde\s+en\s+t[êe]te|n''oubliez?\s+pas)\b'
  referring_back: '\b([çc]a|cela|ceci|ce\s+que\s+j|dit|dire|racont[ée])\b|\bc''(est|[ée]tait)\b|-le\b|\ble\s+(dis|dites|r[ée]p[èe]te)\b'
  long_enough: '\S+[\s'']+\S+'
  pointing: '(?!)'
  verb: |
    \b(est|sont|suis|sommes|[ée]tait|[ée]taient|sera|[a]|ai|ont|avons|(aime|adore|d[ée]teste|pr[ée]f[èe]re|habite|travaille|expire|ouvre|ferme|co[ûu]te|arrive|porte|utilise|commence|mange|passe|appelle|trouve|range|ronfle)(nt)?
    |va|vont|vais|prend|prends|vient|viennent|finit|boit|bois|dort|vit|fait|faut|doit|peut|fuit)\b(?<!\bla\sporte)(?<!\bde\spasse)|\b(n'|ne\s)
  clause: |
    ^(?!(que|qu|quoi|quand|quel(le)?s?|si|de|du|des|d|est[-\s]ce|[çc]a|cela|ce|cette|ces|\w+(er|ir|re)\s(le|la|les|un|une|des|du))\b)
    (?!(l[ea]s?\s|l'|m(on|a|es)\s|notre\s|une?\s)\S+\s(de|du|des|[àa]|au|pour|avec)\s(la\s)?\S+$)
    (l[ea]s?\s|m(on|a|es)\s|notre\s|nos\s|une?\s)?+(\S+\s+\S+\s+\S|\S+\s+\S+(e|ent|it)$)
  preference: '\b(aim(e|ent|ons)|ador(e|ent|ons)|d[ée]test(e|ent|ons)|pr[ée]f[éèe]r(e|ent|ons|[ée]e?s?)|favori(te)?s?|raffole|horreur)\b'
  correction: '^\W*(\w+\W+){0,2}(en\s+fait|correction|non)\W+(retiens|retenez|souviens|rappelle|note|garde)|\bqu(e\W+|'')en\s+fait\b'
  lead_in: '^en\sfait,?\s|^(ceci|[çc]a)\s?:\s|,?\s(s[''’]il\s(te|vous)\spla[îi]t|stp|svp|merci)$|,\s*(ok|d[''’]accord|hein|tu\sveux)$'
  # Speech drops the "n'" of "n'oublie pas".
  not_forgetting: '\boublie[zrs]?\s*[,.;!]|\boublie[zrs]?\s+((surtout\s+|donc\s+)?(pas|jamais|rien|plus)\b|([çc]a|cela)\b|de\s|d'')|\boubliez?-(le|la|les|moi)\b'
  not_a_topic: |
    ^(tout\s+)?([çc]a|cela|ceci|le|la|les|moi|tout|donc|alors|merci|s'il\s+(te|vous)\s+pla[îi]t|tout\s+ce\s+que\s+tu\s+sais
    |(ce\s+que\s+)?(j'ai|je\s+t'ai|je\s+viens\s+de(\s+te)?)\s+(dit|dire|demand[ée]|demander)(\s+[çc]a)?
    |(cette|notre|la)\s+(conversation|discussion)|(ma|la|mon|le|cette)\s+(derni[èe]re\s+|dernier\s+)?(demande|question|commande|phrase|message)(\s+pr[ée]c[ée]dente?)?)
    (\s+(alors|donc|maintenant|pour\s+l'instant|merci))?$
