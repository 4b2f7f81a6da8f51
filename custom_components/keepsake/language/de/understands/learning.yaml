follow_up: '^(und|aber|was\s+ist\s+mit|wie\s+(ist|sieht|steht)\s+es\s+mit)\b|\b(er|sie|ihn|ihm|ihr|ihre[nmr]?|seine?[nmr]?|dort|da(von|mit|f[üu]e?r|zu|ran|r[üu]e?ber|bei))\b|\b(es|das)\W*$|\bwoher\s+wei(?:ß|ss)t\s+du\b'
activities: [trinke, trinkt, trinken, esse, isst, essen, spiele, spielt, spielen, schaue, schaut]
light_words: >-
  mag mögen magst liebe liebt lieben gern gerne lieber liebsten bevorzuge bevorzugt fan großer hasse hasst leiden ausstehen nie immer
  meistens normalerweise mehr eigentlich ziemlich total nutzer benutzer nutzerin bewohner sprecher will möchte hätte grad danke super toll cool schön
favourite: [favorit, liebling]
# Stemming leaves "ich trinke" and "Alex trinkt" apart. These replacements bring the stems together.
verb_forms:
  - ['^isst$', ess]
  - ['^nimmt$', nehm]
  - ['^liest$', les]
  - ['^spricht$', sprech]
  - ['^sieht$', seh]
  - ['(?<=\w{3})(e?t)+$', '']
patterns:
  one_off: |
    \b(heute|(?<!\bam\s)(?<!\bjeden\s)morgen|diesmal|dieses\s+(eine\s+)?mal|dieses\s+wochenende|ausnahmsweise|gerade|grad|im\s+moment|momentan|vorerst|f[üu]e?rs\s+erste|erst\s?mal
    |lust\s+auf|(will|m[öo]e?chte)\s+jetzt|f[üu]e?r\s+(eine\s+(weile|stunde)|die\s+n[äa]e?chste\w*)|zur\s+abwechslung)\b
  lasting: '\b(immer|nie|niemals|meistens|normalerweise|jede[nrs]?|generell|grunds[äa]e?tzlich|ab\s+(jetzt|sofort|heute|morgen)|von\s+(jetzt|nun)\s+an|(zu)?k[üu]e?nftig|in\s+zukunft|herausgefunden|allergisch|in\s+der\s+regel)\b'
  order: '^(bitte\s+)?(mache?|stelle?|setze?|schalte?|schreibe?|zeige?|gib|spiele?)\b(?!\s+ich\b)'
  standing: '^\W*(bitte\s+)?(immer|nie|niemals|ab\s+(jetzt|sofort)|von\s+(jetzt|nun)\s+an|in\s+zukunft|(zu)?k[üu]e?nftig)\b|^\W*(bitte\s+)?(antworte|sprich|nenne?|mache?|stelle?|schalte?|benutze?|verwende|sage?)\b(?!\s+ich\b).{0,40}\b(immer|nie|niemals|ab\s+jetzt|in\s+zukunft)\b'
  aside: |
    \b(?:weil|denn|da|wusstest\s+du(?:\s+schon)?,?(?:\s+dass)?|habe?\s+ich\s+(?:dir\s+)?(?:schon\s+)?(?:erz[äa]e?hlt|gesagt|erw[äa]e?hnt),?(?:\s+dass)?)
    \s+((?:ich|meine?|wir|unsere?)\b[^?!,]*)
  not_asked: '^(was|wenn|wie)\s+(ich|wir)\s[^?]*$'
  stating: '\b(ich|wir)\s+(mag|m[öo]e?gen|lieben?|bevorzugen?|hassen?|schlafen?)\b|\b(mag|liebe|hasse)\s+ich\b|\bich\b.{0,40}\b(gerne?|lieber|am\s+liebsten)\b(?<!tte\sgern)(?<!tte\sgerne)'
  supposing: '\b(was\s+w[äa]e?re,?\s+wenn|stell\s+dir\s+(mal\s+)?vor|angenommen|nehmen\s+wir\s+(mal\s+)?an|ich\s+w[üu]e?nschte|tu\s+so|hypothetisch|wenn\s+ich\b.{0,50}\b(w(?:ä|ae)re|h(?:ä|ae)tte)|nur\s+(ein\s+)?(spa(?:ß|ss)|scherz|witz))\b'
  qualifier: '\b(vielleicht|eventuell|wahrscheinlich|vermutlich|angeblich|manchmal|selten|kaum|fast|beinahe|damals|will|wollte|m[öo]e?chte|w[üu]e?rde|sollte|[üu]e?berleg[et]|plan[et]|fr[üu]e?her|(ehe)?(frau|mann)|partner(in)?|(gro(?:ß|ss)|schwieger)?(mutter|vater|eltern)|sohn|tochter|mama|papa|oma|opa|schwester|bruder|kind(er)?|enkel(in)?|tante|onkel|freund(in)?|nachbar(in)?|chef(in)?|kolleg(e|in)|hund|katze|kater)s?\b'
  personal: '\b(ich|mich|mir|mein(e[nmrs]?|s)?)\b'
  negation: '\b(nicht|nichts|nie|niemals|nein|kein(e[nmrs]?|s|erlei)?|weder|ungern|hass(e|t|en)|(ver)?meide[nt]?|nix|ned|net|nich|nit|nid|nimmer|nimma|koa|koan|koane|kaa|kei|keis|kee|keen|keene|n[öo]e?d|n[üu]e?t|n[üu]e?mm?e?)\b'
  asking: |
    ^\W*((und|also|aber|hey|ok|okay|ach|bitte|sag\s+mal)\W+)*
    ((wer|wen|wem|wessen|was|wann|wo|wo(her|hin|f[üu]e?r|mit|von|zu|ran|r[üu]e?ber)|warum|wieso|weshalb|wie|wieviel|welche[nmrs]?)\b(?!\s+(ich|wir|mein\w*|er|f[üu]e?r\s+ein)\b)
    |(ist|sind|war|waren|hat|hast|haben|kann|kannst|k[öo]e?nnen|k[öo]e?nntest|soll|sollte|sollen|wird|werden|darf|muss|gibt|wei(?:ß|ss)t|kennst|magst|bist|w[üu]e?rdest)\s+(ich|wir|du|es|er|sie|man|der|die|das|mein\w*|unser\w*|jemand|noch)\b
    |(ist|hast|gibt'?s)\b|(sag|erz[äa]e?hl|erkl[äa]e?r)e?\s+mir\b)
  long_question: '(\S+\s+){14}'
  courtesy: |
    ^\W*((ja|jo|jep|nein|nee|n[öo]e?|ok|okay|klar|alles\s+klar|gut|sehr\s+gut|super|prima|toll|cool|sch[öo]e?n|perfekt|genau|passt|danke|dankesch[öo]e?n|dir|vielen\s+dank|merci|bitte|gerne?|hallo|hi|hey|servus|moin|gr[üu]e?ezi
    |tsch[üu]e?ss?|ciao|bis\s+(sp[äa]e?ter|dann|morgen)|gute[n]?\s+(morgen|tag|abend|nacht)|hm+|[äa]e?hm?|oh|ach|ach\s+so|aha|na|naja|also|und|sorry|entschuldigung|egal|schon\s+gut|verstehe|verstanden|in\s+ordnung|mach\s+das|vielleicht|jetzt\s+nicht|das\s+(war'?s|ist\s+alles|stimmt)|keepsake)\b\W*)*$
  imperative: |
    ^\W*((ok|okay|hey|jetzt|und|bitte)\W+)*(mache?|stelle?|setze?|schalte?|[äa]e?ndere?|verschiebe?|schreibe?|zeige?|gib|spiele?|[öo]e?ffne|schlie(?:ß|ss)e?|sperre?|starte?|stoppe?|f[üu]e?ge?|entferne?|l[öo]e?sche?|finde?|suche?|erinnere?|schicke?|sende|rufe?|dimme?|sage?|erz[äa]e?hle?|schlage?|plane?|bestelle?|buche?|hilf|fahre?|drehe?|vergiss(?=\s+(d(en|ie|as)|[md]ein\w*|unser\w*)\b)|bringe?|hole?|nimm|lege?|r[äa]e?ume?|packe?)\b(?!\s+(ich|ist|sind)\b)
