# The participle closes the sentence, so the thing stands in `before`.
verbs: |
  \b(vervangen|verwisseld|verschoond|ververst|schoongemaakt|gereinigd|gepoetst|gekuist|gewassen|gelapt|gespoeld|geschrobd|afgestoft|gestofzuigd|gezogen|gedweild|geveegd
  |geleegd|leeggemaakt|(bij|na)?gevuld|doorgespoeld|ontlucht|ontkalkt|ontdooid|ontstopt|ontsmet|gelucht|omgedraaid
  |water\s?gegeven|eten\sgegeven|gevoerd|bemest|gemaaid|gesnoeid|geknipt|gewied|geharkt|verpot|geplant|gezaaid|gesproeid|behandeld
  |geolied|gesmeerd|geslepen|vastgedraaid|opgepompt|opgeladen|getest|gecontroleerd|nagekeken|gekalibreerd
  |gerepareerd|hersteld|geplakt|geverfd|geschilderd|gekit|ge[iï]nstalleerd|opgehangen|uitgelaten|geborsteld|ontwormd|ontvlooid|gestreken|opgeruimd
  |buiten\s?gezet|aan\sde\s(straat|weg)\sgezet|((?<=\bwas\s)|(?<=afwas\s)|(?<=strijk\s)|(?<=boodschappen\s))gedaan)\b
before: '^(ik\sheb|we\shebben|wij\shebben|heb\sik|hebben\swe|heb)(\s(net|zojuist|zonet|al|eindelijk|ook|even))*\s(?!(het|hem|haar|ze|dat|dit|die|me|mij|je|ons|net|al|zojuist)\s$)(?!(naar|met|voor|bij|in|op|thuis)\b)\w.*\s$'
after: '^$'
other_talk: |
  [?,;:.]|\b(en|maar|dus|omdat|want|als|toen|of|om|niet|geen|nooit|toch|alsjeblieft)\b
  |\b(plan|plannen|mezelf|mijn\shaar|haren|tanden|gezicht|handen|nagels|kleren|baan|e?-?mails?|berichten|tijd|weer\sgecontroleerd|nieuws|gesprek)\b
  |\b(temperatuur|volume|zender|helderheid|kleur|modus|instellingen?|\w*wachtwoord|\w*code|naam|nummer|adres)\b
edges: '^((h[eé]|hey|ok[eé]?|zo|oh|trouwens|ter\sinfo)\W+)+|[\s.!]+$'
