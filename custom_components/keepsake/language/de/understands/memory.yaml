sentences:
  recall_self:
    - "[<please>] [sag mir|sag mal|erzähl mir] was (weißt du|wissen sie|hast du dir) [denn|eigentlich|so|schon] [alles] (über mich|von mir) [gemerkt]"
    - "[<please>] (sag|erzähl) mir was du [alles] über mich weißt"
  recall:
    - "[<please>] [sag mir|sag mal] was (hast du [dir]|haben sie [sich]) [alles] (über|zu|zum|zur|von|vom) {text} (gemerkt|gespeichert|notiert)"
    - "[<please>] [sag mir|sag mal] was (weißt du|wissen sie) noch [alles] (über|von|vom|zu|zum|zur) {text}"
    - "[<please>] (woran|an was) (erinnerst du dich|erinnern sie sich) (bei|beim|zu|zum|zur|zum thema|wegen|über) {text}"
    - "[<please>] (erinnerst du dich an|weißt du noch) (etwas|irgendwas|irgendetwas|was) (über|zu|zum|zur|von|vom) {text}"
    - "[<please>] was (habe|hab|hatte) ich (dir|ihnen) [mal|alles] (über|zu|zum|zur|von|vom) {text} (erzählt|gesagt)"
  # This may as well ask about the world, so the model has the turn unless a memory names the subject.
  recall_if_known:
    - "[<please>] [sag mir|sag mal] was (weißt du|wissen sie) [denn|eigentlich|so] [alles] (über|von|vom|zu|zum|zur) {text}"
    - "[<please>] (weißt du|wissen sie) (etwas|was|irgendwas) (über|von|vom|zu|zum|zur) {text}"
    - "[<please>] (erinnerst du dich|erinnern sie sich) [noch] an {text}"
  private:
    - "[<please>] <yourself> [das|folgendes] [<softly>] (privat|vertraulich|nur für mich|als (privat|private notiz)) [dass|daß] {text}"
    - "[<please>] (privat|vertraulich|im vertrauen|[nur|ganz] unter uns|nur für mich) (<yourself> [<softly>]|merken|speichern) [dass|daß] {text}"
    - "[<please>] (behalt|behalte|behalten sie) (das|es) [bitte] für (dich|sich) [und|aber] [<yourself>] [dass|daß] {text}"
    - "[<please>] <can_you> (dir|sich) [bitte] (privat|vertraulich|nur für mich) merken [dass|daß] {text}"
  remember:
    - "[<please>] [nein|korrektur|eigentlich] (<yourself>|(vergiss|vergessen sie) [bitte] nicht|(denk|denke|denken sie) [bitte] (daran|dran)|(behalt|behalte) im (kopf|hinterkopf|gedächtnis)|(schreib|schreibe) [dir] [<softly>] auf|(halt|halte) [<softly>] fest|merken|merke|notieren|speichern|nicht vergessen) [<softly>] [gut|ab] (dass|daß) {text}"
    - "[<please>] (<can_you>|du (sollst|musst|kannst)) [dir|sich] [<softly>] (merken|notieren|speichern|aufschreiben) (dass|daß) {text}"
    - "[<please>] [nur] (damit du (es|das) weißt|damit du's weißt|damit dus weißt) [dass|daß] {text}"
    - "[<please>] ich (möchte|will) dass du dir merkst (dass|daß) {text}"
  remember_bare:
    - "[<please>] [nein|korrektur|eigentlich] ((merk|merke) dir|merken sie sich|(notier|notiere) dir|(schreib|schreibe) dir [<softly>] auf|(behalt|behalte) im (kopf|hinterkopf)|merke|merken|zum merken) [<softly>] [folgendes|eins] {text}"
    - "[<please>] <can_you> (dir|sich) [<softly>] [folgendes|was|etwas] merken {text}"
  forget:
    - "[<please>] (vergiss|vergessen sie) [<softly>] [wieder] [dass|daß|alles (über|zu|zum|zur|von|vom)|das mit [dem|der|den]|die sache mit [dem|der|den]] {text} [wieder] [<thanks>]"
    - "[<please>] (vergiss|vergessen sie|lösch|lösche) [<softly>] [alles] was (ich [dir]|du) (über|zu|zum|zur|von|vom) {text} ((gesagt|erzählt) (habe|hab)|weißt|gespeichert hast) [<thanks>]"
    - "[<please>] (lösch|lösche|entferne|löschen sie) [<softly>] ((die|deine|meine) (notiz|notizen|information|informationen|info|infos)|den eintrag) (über|zu|zum|zur|von|vom|dass) {text}"
    - "[<please>] (lösch|lösche|entferne|streich|streiche) [<softly>] {text} aus (deinem|dem) gedächtnis [<thanks>]"
    - "[<please>] (<can_you>|du (kannst|darfst)) [<softly>] (vergessen (dass|daß) {text}|[das mit [dem|der|den]] {text} [wieder] vergessen) [<thanks>]"
    - "[<please>] (das|die sache) mit [dem|der|den] {text} (kannst|darfst) du [<softly>] [wieder] (vergessen|löschen) [<thanks>]"
    - "[<please>] (vergiss|vergessen sie) [<softly>] [wieder] (wo|wann) {text} (ist|sind|liegt|liegen|steht|stehen|hängt|kommt) [<thanks>]"
    - "[<please>] (lösch|lösche|streich|streiche) [<softly>] (das|die sache) mit [dem|der|den] {text} [wieder] [<thanks>]"
patterns:
  request: '^(hey\W+)?((kannst|k[öo]e?nntest|w[üu]e?rdest|magst)\s+du|(k[öo]e?nnen|k[öo]e?nnten|w[üu]e?rden)\s+sie)\b|,\s*(ok|okay|ja)\?'
  # An infinitive with "zu" at the end is something to do.
  reminder: |
    ^(?!.*\bda(ss|(?:ß|ss))\b).*(\bzu\s+(?!hause|ostern|weihnachten)(?-i:[a-zäöü])\w+n|\b(an|ab|auf|aus|ein|mit|raus|weg|zur[üu]e?ck|vor)zu\w{3,}n)\W*$
  not_a_fact: |
    ^(wie|wo|warum|wer|was|wann|welche[nmrs]?|wessen|ob|mich|uns|nicht|nichts|f[üu]e?r\s+(sp[äa]e?ter|n[äa]e?chstes\s+mal|die\s+zukunft)$)\b
    |^(das|es|dies)(\s+(bitte|mal|gut|einfach|doch|genau|nicht|auch|alles|so|f[üu]e?r\s+\w+(\s+\w+)?))*$
    |^(den|diesen|dieses|diese)\s+(\S+\s+)?(song|lied|film|platz|weg|ort|stelle|namen|termin|witz|sender)\b(?!.*\b(ist|hat|habe|liegt|hei(?:ß|ss)t|mag)\b)
  second_request: '(\bund|[.,;])\s+((dann|bitte|auch|danach)\s+)*((schalte?|mache?)\s+(bitte\s+)?(das|die|den|alle)\b.{0,40}\b(an|aus|ein)\b|spiele?\s+(etwas|musik|die|meine)|erinnere?\s+mich|sage?\s+mir|stelle?\s+(einen|den)\s+(timer|wecker))\b'
  opening: '\b((merke?|notiere?)\s+dir|merken\s+sie\s+sich|speichere?|vergiss\s+nicht|denke?\s+d(a)?ran)\b'
  referring_back: '\b(das|es|dies|davon|dar[üu]e?ber|was\s+ich|gesagt|erz[äa]e?hlt|erw[äa]e?hnt)\b(?!\s+(?-i:[A-ZÄÖÜ]))'
  long_enough: '\S+\s+\S+'
  pointing: '\b(dir|sich)\s+(das|dies\w*|den|die)\s+\S+(\s+\S+)?\s*$'
  verb: |
    \b(ist|sind|bin|war|waren|hat|habe?|haben|wird|werden|wurde|mag|m[öo]e?gen|liebt|liebe|hasst|hasse|bevorzug[et]|brauch(t|e|en)|wohn(t|e|en)|leb(t|e|en)|arbeite[nt]?|geh(t|e|en)|nimmt|nehmen?
    |lieg(t|en)|steh(t|e|en)|h[äa]e?ng(t|en)|steck(t|en)|befinde[nt]|hei(?:ß|ss)(t|e|en)|lautet|l[äa]e?uft|[öo]e?ffnet|schlie(?:ß|ss)t|koste[nt]|komm(t|e|en)|beginnt|f[äa]e?ngt|endet|geh[öo]e?r(t|en)|tr[äa]e?gt|trage|benutz[et]|f[äa]e?hrt|fahren?
    |isst|esse|frisst|trink(t|e|en)|schl[äa]e?ft|schlafe|spiel(t|e|en)|vertr[äa]e?gt|vertrage|bekomm(t|e|en)|kriegt|klemmt|tropft|park(t|e|en)|macht|kann|k[öo]e?nnen|darf|d[üu]e?rfen|muss|m[üu]e?ssen|soll|will|m[öo]e?chte|gibt)\b
  clause: |
    ^(?!(was|wann|welche\w?|wessen|wenn|ob|zu|ist|sind|kann|kannst|soll|dies\w*|den|einen|meinen)\b)
    (?!(der|die|das|meine?|unsere?|eine?)\s\S+\s(zu[mr]?|vo[nm]|i[nm]|a[nm]|mit|f[üu]e?r|de[rs])\s((de[rmn]|die|das)\s)?\S+$)
    ((der|die|das|meine?|unsere?|eine?)\s)?+(\S+\s+\S+\s+\S|\S+\s+(?-i:[a-zäöü])\S+t$)
  preference: '\b(mag|m[öo]e?gen|liebe|liebt|lieben|hass(e|t|en)|bevorzug(e|t|en)|gerne?|ungern|lieber|am\s+liebsten|lieblings\w+|schmeck(t|en))\b'
  correction: '^\W*(\w+\W+){0,2}(eigentlich|korrektur|nein)\W+(merke?|notiere?|speichere?)\b|\b(dir|dass)\W+(eigentlich|stattdessen)\b'
  lead_in: '^eigentlich,\s|^das[:,]\s|^folgendes:?\s|^das\s(?=(ich|wir|meine?|unsere?|der|die|das)\s)|,?\s(bitte|danke(\ssch[öo]e?n)?)$|,\s*(ok|okay|ja)$'
  not_forgetting: '\bvergiss\s*[.;!]|\b(vergiss|vergessen\s+sie)(\s+(es|das|bitte|blo(?:ß|ss)|ja|aber|mich))*\s+(nicht|nie|niemals)\b|\b(nicht|nie)\W*$(?<!mag\snicht)|\bvergiss(\s+(es|das)|''?s)\s*([,.;!]|$)|\bvergiss\s+es\b'
  not_a_topic: |
    ^(es|das|dies|ihn|sie|mich|alles(\W+was\s+du\s+wei(?:ß|ss)t)?|bitte|danke|einfach|mal|wieder|nicht\b.*
    |(dass\s+)?ich\s+((das|was|etwas)\s+)?(gesagt|gefragt|erw[äa]e?hnt)\s+habe?|(alles\W+)?was\s+ich\s+(dir\s+)?((gerade|eben)\s+)?(gesagt|gefragt)\s+habe?
    |(dieses|unser|das|den|diesen)\s+(gespr[äa]e?ch|chat)|((das|die|den|meinen?)\s+)?(letzte|vorige)n?(\s+(sache|befehl|frage|nachricht|anweisung))?)
    (\s+(dann|alles|jetzt|einfach|wieder|mal|bitte|danke))*$
