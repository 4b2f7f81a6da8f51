sentences:
  agree:
    - "(ja|jawohl|jawoll|jep|jup|jo|joa|jaja|genau|[na] klar|gerne|gern|sehr gerne|einverstanden|natürlich|selbstverständlich|richtig|stimmt|das stimmt|korrekt|sicher|ok|okay|passt|das passt|in ordnung|alles klar|auf jeden fall|unbedingt|bestätigen|bestätigt|genehmigen|genehmigt) [ja|bitte|gerne|gern|genau|klar|natürlich|richtig|sicher|passt|okay|ok|das stimmt|in ordnung] [danke [schön]|merci]"
    - "[ja|ok|okay|klar|gerne|gern|genau] [bitte] ((mach|tu) (das|es) [so|ruhig]|mach (ruhig|nur|mal)|machs|mach's|machen sie das|leg los|nur zu) [bitte|danke]"
    - "(ja|ok|okay|klar|genau) [bitte] ((vergiss|lösch|lösche|ersetz|ersetze|speicher|speichere|teil|teile|änder|ändere|merk dir) (es|das)|vergessen|löschen|ersetzen|speichern|teilen|ändern|merken|machen|mach) [bitte|danke]"
  refuse:
    - "(nein|nee|ne|nö|nei|na lieber nicht) [nein] [danke [schön]|merci|bitte nicht|lieber nicht|besser nicht|doch nicht|lass (es|das|mal) [so|sein|bleiben|lieber]|(behalt|behalte) (es|das|beide|beides)|(beide|beides) behalten|nicht (löschen|speichern|teilen|ersetzen|vergessen)|auf keinen fall|abbrechen]"
    - "((bitte|lieber|besser|doch|lieber doch) nicht|auf [gar] keinen fall|bloß nicht|abbrechen|abbruch|stopp|stop|ablehnen|abgelehnt|lass (es|das|mal) [so|sein|bleiben|lieber]|lass gut sein|(behalt|behalte) (es|das|beide|beides)|(beide|beides) behalten|schon gut|(mach|tu) (das|es) nicht) [bitte|danke]"
