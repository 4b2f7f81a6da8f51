# The participle closes the sentence, so the thing that was seen to stands before it.
verbs: |
  \b((aus)?gewechselt|(aus)?getauscht|ersetzt|erneuert|gereinigt|geputzt|sauber\s?gemacht|(ab)?gewaschen|gesp[üu]e?lt|geschrubbt|gewischt|abgestaubt|poliert|(staub)?gesaugt|gefegt|gekehrt
  |(aus)?geleert|entleert|ausger[äa]e?umt|(auf|nach)?gef[üu]e?llt|entl[üu]e?ftet|entkalkt|abgetaut|desinfiziert|gel[üu]e?ftet|gewendet|bezogen
  |gegossen|gew[äa]e?ssert|gef[üu]e?ttert|ged[üu]e?ngt|gem[äa]e?ht|(zur[üu]e?ck)?geschnitten|gestutzt|gej[äa]e?tet|geharkt|umgetopft|gepflanzt|ges[äa]e?t|gespritzt|behandelt|vertikutiert
  |gewartet|ge[öo]e?lt|geschmiert|gesch[äa]e?rft|geschliffen|aufgepumpt|(auf)?geladen|getestet|([üu]e?ber|ge)pr[üu]e?ft|kontrolliert|kalibriert|abgelesen
  |repariert|geflickt|gestrichen|abgedichtet|eingebaut|montiert|ausgef[üu]e?hrt|gebadet|geb[üu]e?rstet|entwurmt|geb[üu]e?gelt|aufger[äa]e?umt|ausgemistet|(raus|hinaus)(gebracht|gestellt))\b
before: '^(ich\shabe?|wir\shaben|habe?(\sich)?|haben\swir)\s(?!((gerade|eben|schon|endlich|auch|es|das|ihn|sie|mich|uns)\s)*$)(?!(auf|f[üu]e?r|mit|bei|lange)\b).+\s$'
after: '^$'
other_talk: |
  [?,;:.]|\b(und|aber|weil|wenn|ob|oder|dass|nicht|nie|kein\w*|bitte|mir|mich|uns|haare|z[äa]e?hne|gesicht|h[äa]e?nde|finger|meinung|pl[äa]e?ne|plan|thema|job|stelle|e-?mails?|nachrichten?|wetter)\b
  |(temperatur|thermostat|lautst[äa]e?rke|sender|kanal|helligkeit|farbe|modus|einstellung(en)?|passwort|code|namen?|nummer|adresse)\s\w+$
edges: '^((hey|ok|okay|also|so|ach|[üu]e?brigens|zur\sinfo)\W+)+|[\s.!]+$'
