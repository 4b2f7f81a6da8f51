# With a place, "j'ai rangé" tells where a thing is now.
verbs: |
  \b(chang[ée]|remplac[ée]|renouvel[ée]|nettoy[ée]|lav[ée]|rinc[ée]|r[ée]cur[ée]|essuy[ée]|d[ée]poussi[ée]r[ée]|cir[ée]|aspir[ée]|balay[ée]|vid[ée]|rempli|vidang[ée]|purg[ée]|d[ée]tartr[ée]|d[ée]givr[ée]|d[ée]bouch[ée]|d[ée]sinfect[ée]|a[ée]r[ée]|retourn[ée]
  |arros[ée]|nourri|fertilis[ée]|tondu|taill[ée]|[ée]lagu[ée]|d[ée]sherb[ée]|ratiss[ée]|rempot[ée]|plant[ée]|sem[ée]|trait[ée]|d[ée]neig[ée]|ramon[ée]
  |r[ée]vis[ée]|huil[ée]|graiss[ée]|aiguis[ée]|resserr[ée]|gonfl[ée]|regonfl[ée]|recharg[ée]|test[ée]|v[ée]rifi[ée]|contr[ôo]l[ée]|sauvegard[ée]
  |r[ée]par[ée]|peint|repeint|install[ée]|promen[ée]|bross[ée]|toilett[ée]|vermifug[ée]|repass[ée]|(rang|pos)[ée](?!.*\s(dans|au|[àa]|sur|sous|derri[èe]re|chez)\s)
  |sorti(?=\s(l[ea]s?\s)(poubelles?|ordures|vidanges|recyclage|chien|bacs?))|pass[ée](?=\s(l['’]aspirateur|la\s(serpilli[èe]re|tondeuse|balayeuse)|le\sbalai))
  |fait(?=\s(la\s(lessive|vaisselle|vidange|poussi[èe]re)|le\s(m[ée]nage|repassage|lavage|plein)|les\s(courses|vitres))))\b
before: "^(j['’ ]?ai|on\\sa|nous\\savons)(\\s(d[ée]j[àa]|enfin|aussi|bien|juste))*\\s$"
after: '^\s(?!([çc]a|cela|tout|ceci)$)(?!(de|pour|avec|chez|dans|[àa]|en|sur|que)\b|d[''’])\w'
other_talk: |
  [?,;:.]|\b(et|mais|donc|car|parce|si|quand|ou|pas|jamais|pla[îi]t|hein)\b
  |\b(avis|id[ée]e|sujet|cheveux|dents|visage|mains?|doigts?|travail|e?-?mails?|messages?|heure|m[ée]t[ée]o|infos)$
  |\b(temp[ée]rature|thermostat|volume|cha[îi]ne|luminosit[ée]|couleur|mode|r[ée]glages?|nom|num[ée]ro|adresse)$|\b(mot\sde\spasse|code)\b
edges: '^((h[ée]|ok|bon|alors|oh|voil[àa]|[çc]a\sy\sest|pour\sinfo|au\sfait)\W+)+|[\s.!]+$'
