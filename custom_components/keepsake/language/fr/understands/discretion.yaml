sentences:
  share_last:
    - "[<please>] ((partage|partagez|partager) (ça|cela|le|la|ce souvenir|cette (info|information|note))|(le|la) partager) avec (tout le monde|tous|[toute] la (famille|maison)|[tout] le foyer|les autres) [à la maison] [<thanks>]"
  share:
    - "[<please>] (partage|partagez|partager) [(le|mon) souvenir (<about>|<que>)|ce que (j'ai|je t'ai|je vous ai) dit <about>|[le fait] <que>] {text} avec (tout le monde|tous|[toute] la (famille|maison)|[tout] le foyer|les autres) [à la maison] [<thanks>]"
patterns:
  # An order differs from a statement only in having no subject, so it has to open its clause.
  "off": |
    \b(hors[\s-]+(micro|antenne|enregistrement|m[ée]moire)|off[\s-]+the[\s-]+record|(en\s+)?mode\s+(confidentiel|incognito))\b
    |(^\W*|(?<=[,.;:]\s)|(?<='est\s)|(?<=tait\s)|(?<=reste\s)|(?<=parle\s)|(?<=parlons\s)|(?<=\bon\spasse\s)|(?<=\bdis\s[çc]a\s))en\s+off\b
    |((^\W*|(?<=[,.;:!?]\s)|(?<=\bmais\s)|(?<=\bet\s)|(?<=surtout\s)|(?<=alors\s)|(?<=\bdonc\s)|(?<=pla[îi]t\s)|(?<=\bstp\s)|(?<=entre\snous\s))(ne\s+|n['\s])?
        |(?<!\bje\s)(?<!\bon\s)(?<!\btu\s)(?<!\bil\s)(?<!\belle\s)(?<!\bvous\s)(?<!\bqui\s)\b(ne\s+|n['\s])(?=[\w']+\s+(\w+\s+)?pas\s+([çc]a|cela|ceci|ce)\b|l'|le\s|retiens|retenez|m[ée]morise))
      (((enregistre|m[ée]morise|sauvegarde|note|stocke)z?|retiens|retenez)\s+(surtout\s+)?
          (pas\s+([çc]a|cela|ceci|que?|ce\s+qui\s+suit|ce\s+que\s+je\s+(vais\s+(te\s+|vous\s+)?dire|(te\s+|vous\s+)?dis)|(cette|notre|la)\s+(conversation|discussion|info\w*)|la\s+suite)\b
          |rien\b(\s+de\s+(tout\s+)?([çc]a|cela|ceci))?|pas(?=\s*([,.;:!]|$|s'il|stp|svp|mais\b|je\b|j')))
        |(l'|le\s+)((enregistre|m[ée]morise|sauvegarde|note|stocke)z?|retiens|retenez)\s+(surtout\s+)?pas\b
        |(garde|conserve)z?\s+(pas\s+([çc]a|cela|ceci)(\s+en\s+m[ée]moire|(?=\s*([,.;:!]|$|mais\b|je\b|j')))|(pas\s+de|aucune)\s+trace\b|rien\s+en\s+m[ée]moire))
    |\b(merci\s+de\s+|pri[èe]re\s+de\s+|[àa]\s+)?(ne\s+(pas|rien)|(il\s+)?(ne\s+)?faut\s+pas)\s+(l'|le\s+)?(enregistrer|m[ée]moriser|sauvegarder|retenir|noter)\b(?!\s+((le|la|les|un|une|des)\b|l'))(\s+([çc]a|cela|ceci))?
    |\bce\s+(qui\s+(suit|va\s+suivre)|que\s+je\s+vais\s+(te\s+|vous\s+)?(dire|raconter|confier))\W+([çc]a\s+)?(reste|doit\s+rester|est|c'est)\s+(entre\s+nous|entre\s+toi\s+et\s+moi|confidentiel|secret|priv[ée])\b
    |\b(arr[êe]te|arr[êe]tez|cesse)\s+d'enregistrer\b(?!\s+((le|la|les)\b|l'))|\bsans\s+(rien\s+|l')enregistrer\b
    |\bje\s+(ne\s+)?veux\s+pas\s+que\s+tu\s+(l'|le\s+)?(enregistres|retiennes|notes|m[ée]morises)\b(\s+([çc]a|cela|ceci))?
    |(?<!\bje\s)(?<!\btu\s)(?<!\bon\s)(?<!\bil\s)(?<!\belle\s)\b(ne\s+(l'|le\s+)([ée]cris|[ée]crivez|notez?|enregistrez?)\s+nulle\s+part|n'([ée]cris|[ée]crivez|enregistrez?)\s+([çc]a|cela)\s+nulle\s+part|ne\s+notez?\s+([çc]a|cela)\s+nulle\s+part
      |n'en\s+(garde|conserve|laisse)z?\s+(aucune|pas\s+de)\s+trace|ne\s+(le\s+)?(mets|mettez|gardez?)\s+pas\s+(([çc]a|cela)\s+)?(en|dans\s+(ta|votre))\s+m[ée]moire|n'en\s+(prends|prenez)\s+pas\s+note)\b
    |\b(pas\s+(la\s+peine|besoin)|inutile)\s+(de\s+|d')((l'|le\s+)(retenir|noter|enregistrer|m[ée]moriser)\b(?!\s+(sur|dans|[àa]|pour)\s)|(retenir|noter|enregistrer|m[ée]moriser)\s+([çc]a|cela|ceci)\b)
    |\b(c'est|ce\s+n'est|ceci\s+n'est)\s+pas\s+[àa]\s+(enregistrer|retenir|noter|m[ée]moriser)\b
  only_off: |
    ^\W*((ok|bon|alors|h[ée]|s'il\s+(te|vous)\s+pla[îi]t|stp|on\s+(passe|parle|est)|passe|passons|parlons|restons|c'est|[çc]a\s+reste|active\s+le|l[àa]|maintenant)\W+)*<off>(\W+(maintenant|s'il\s+(te|vous)\s+pla[îi]t|stp|svp|merci|ok|d'accord))*\W*$
  back: |
    ^\W*((ok|bon|alors|c'est\s+bon|voil[àa]|maintenant)\W+)*
    ((tu\s+peux|vous\s+pouvez)\s+(([àa]|de)\s+nouveau\s+enregistrer|enregistrer\s+([àa]|de)\s+nouveau|recommencer\s+[àa]\s+enregistrer|reprendre\s+l'enregistrement|r[ée]enregistrer)
    |(reprends|reprenez|on\s+reprend|reprenons)\s+l'enregistrement|enregistrez?\s+([àa]|de)\s+nouveau|recommencez?\s+[àa]\s+enregistrer
    |(fin\s+du|quittez?\s+le|d[ée]sactivez?\s+le|sors\s+du|on\s+sort\s+du)\s+(mode\s+(confidentiel|incognito|priv[ée])|off|hors[\s-]micro)|on\s+(n')?est\s+plus\s+en\s+off)
    (\W+(maintenant|s'il\s+(te|vous)\s+pla[îi]t|stp|svp|merci))*\W*$
  filler: |
    oh|ah|oups|mince|zut|attends|attendez|en\s+fait|finalement|s'il\s+(te|vous)\s+pla[îi]t|stp|svp|non|pardon|d[ée]sol[ée]e?|euh+|hum+|ok|h[ée]|et|mais|alors|bon|merci|keepsake|au\s+fait
    |laisse\s+tomber|oublie\s+[çc]a|tout\s+compte\s+fait|r[ée]flexion\s+faite|tu\s+peux|peux[-\s]tu|d'accord|hein
  last_words: ce\s+que\s+je\s+viens\s+de\s+(te\s+|vous\s+)?(dire|raconter)|(ma|la|cette)\s+derni[èe]re\s+(phrase|partie|remarque)|(mon|le|ce)\s+dernier\s+message
  take_back: |
    ^\W*(<filler>\W+){0,6}
    (((([çc]a|<last_words>)\W+)?c'[ée]tait|<last_words>\s+([ée]tait|est|reste|c'est))\s+<off>
      |(n'|ne\s+)?((enregistre|m[ée]morise|sauvegarde|note|garde)z?|retiens|retenez)\s+pas\s+([çc]a|cela|<last_words>)
      |ne\s+(l'|le\s+)((enregistre|m[ée]morise|sauvegarde|note)z?|retiens|retenez)\s+pas
      |(oublie|efface|supprime)[zr]?\s+(<last_words>|que\s+(j'|je\s+t'|je\s+vous\s+)ai\s+dit\s+([çc]a|cela))|je\s+n'ai\s+rien\s+dit|fais\s+comme\s+si\s+j(e\s+n)?'avais\s+rien\s+dit)
    (\W+<filler>){0,4}\W*$
  keep: |
    (^\W*|[.,;:!?—]\s*|\b(pla[îi]t|stp|svp|(peux|pourrais)[-\s]tu|(pouvez|pourriez)[-\s]vous|tu\s+(peux|pourrais)|vous\s+pouvez|merci\s+de|que\s+tu|et|mais|alors)\s+)
    ((ok|h[ée]|oh|ah|et|alors|bon|aussi|dis|au\s+fait|keepsake)\s+)*(l'|le\s+)?
    ((retiens|retenez|retenir|retiennes|(souviens|rappelle)[-\s]toi|(souvenez|rappelez)[-\s]vous|te\s+souvenir|te\s+souviennes|(m[ée]morise|enregistre|sauvegarde|note)[zrs]?)(?!\s+(pas|rien|quand|comment|o[ùu]|pourquoi|qui|si)\b)
    |(prends|prenez|prendre)\s+note|garde[zr]?[-\s]+([çc]a|cela|le|en\s+(t[êe]te|m[ée]moire)|[àa]\s+l'esprit)|(n')?oubliez?\s+pas
    |(ajoute|fixe|cr[ée]e)[zr]?\b.{0,60}\bobjectifs?|(dis|dites)([-\s]le)?\s+([àa]\s+tout\s+le\s+monde|aux\s+autres)|pr[ée]viens\s+(tout\s+le\s+monde|les\s+autres))\b
    |^\W*nouvel\s+objectif\b|\bnotre\s+(nouvel\s+)?objectif\b
