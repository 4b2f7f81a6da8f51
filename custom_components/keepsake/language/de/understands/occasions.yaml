hint: |
  \b(?:jan(?:uar)?|j[äa]e?nner|feb(?:ruar|er)?|m[äa]e?rz|apr(?:il)?|mai|juni?|juli?|aug(?:ust)?|sep(?:t|tember)?|okt(?:ober)?|nov(?:ember)?|dez(?:ember)?
  |(?:mon|diens|donners|frei|sams|sonn)tag\w*|mittwoch\w*|sonnabend\w*|morgen|[üu]e?bermorgen|heute|gestern|monats?|monatlich
  |weihnachten|heiligabend|silvester|neujahr|nikolaus|halloween|valentinstag|in\s\w+\s(?:tagen|wochen?))\b|\d[/-]\d|\d\.\d\d?\.|\bam\s\d\d?\.
words:
  yearly: ["geburtstag|geboren|geburtsdatum|hochzeitstag|jahrestag|namenstag|todestag|wird [{words:when}] {1..120:age} [jahre] alt", "geheiratet"]
  celebration: ["(geburtstags|hochzeitstags)(party|feier|fest|geschenk[e]|kuchen|torte|karte|essen|ausflug|überraschung)|kindergeburtstag|feier(t|n)", "(party|feier|geschenk|kuchen|torte|karte|essen|tisch) (für|zum|zu) [{name:who}] (geburtstag|hochzeitstag)"]
  renewal: ["verlänger(t|n|ung)|erneuer(t|n)|(läuft|laufen) [{words:when}] (ab|aus)|abläuft|ausläuft|ablauf[datum]|fällig|[abgabe|kündigungs]frist|gültig|verfällt|tüv|pickerl|mfk|hauptuntersuchung|kündigen", "[miet|handy|strom](vertrag|garantie|abo|abonnement|versicherung|probezeit) endet"]
  renews: ["verlängert sich|verlängerung|wird [{words:when}] (verlängert|erneuert)"]
  once: ["[zahn|tier|kinder|haus|augen](arzt|ärztin)[termin]|termin|klempner|installateur|elektriker|handwerker|techniker|schornsteinfeger|lieferung|paket|flieg(t|en|e)|besuch|vorsorge|untersuchung|operation|friseur[termin]|reservierung|karten|reise|ausflug|test|klassenarbeit|elternabend|treffen mit"]
  ahead: ["gebucht|geplant|vereinbart|ausgemacht|reserviert|verschoben|verlegt|eingeladen|wird|werden"]
  limit: ["bis [zum|zur|ende]|vor [dem]"]
  over: ["früher|nicht mehr|abgesagt|storniert|(fällt|fallen) [{words:when}] aus|entfällt|nie"]
  lunar: ["mondkalender"]
