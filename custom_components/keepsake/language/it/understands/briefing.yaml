all_clear: |
  \btutto(\sil\sresto)?(\s(a|in)\scasa)?(\s([èe]'?|era|va|sembra|pare|procede|fila|funziona|risulta|resta|[èe]'?\s(andato|filato|stato)))?
  \s(bene|ok|okay|liscio|tranquillo|calmo|normale|regolare|regolarmente|a\sposto|in\sordine|sotto\scontrollo|nella\snorma|come\sdovrebbe)\b
  |\b(niente|nulla|nient'altro|null'altro)\s(da\s(segnalare|fare|temere|riferire)|di\s(strano|insolito|urgente|anomalo|preoccupante|rilevante)|in\s(sospeso|attesa)|che\snon\sva|(che\s)?richied[ae])
  |\b(nessun[ao']?\s?|non\sci\ssono(\sstat[ie])?\s|senza\s)(altr[aeio]\s)?(problem[ai]|anomali[ae]|avvis[oi]|guast[oi]|allarm[ei]|criticità|preoccupazion[ei]|intervent[oi])\b
  |\bcasa\s([èe]'?|era|sembra|sta)\s(a\sposto|in\sordine|bene|tranquilla)
sentences:
  morning:
    - "[<please>] [dammi|dimmi|leggimi|mostrami|fammi|mi (dai|fai|leggi)|<can> (darmi|farmi|leggermi)|posso (avere|sentire)|vorrei|voglio|qual è] [il|un] [mio|nostro] (riepilogo|briefing|riassunto|resoconto|punto) (del mattino|della mattina|di stamattina|mattutino) [<thanks>]"
    - "[<please>] (com'è|come si presenta|come sarà) (la [mia] giornata [di oggi]) [<thanks>]"
    - "[<please>] <what> (mi|ci) aspetta oggi"
  evening:
    - "[<please>] [dammi|dimmi|leggimi|mostrami|fammi|mi (dai|fai|leggi)|<can> (darmi|farmi|leggermi)|posso (avere|sentire)|vorrei|voglio|qual è] [il|un] [mio|nostro] (riepilogo|briefing|riassunto|resoconto|punto) (della sera|di stasera|serale) [<thanks>]"
    - "[<please>] (com'è|come si presenta|come sarà) la [mia] giornata di domani [<thanks>]"
    - "[<please>] <what> (mi|ci) aspetta domani"
  now:
    - "[<please>] [dammi|dacci|dimmi|leggimi|leggi|mostrami|fammi|facci|fammi sentire|mi (dai|fai|leggi|dia|faccia)|<can> (darmi|farmi|leggermi)|mi <can> (dare|fare|leggere)|posso (avere|sentire)|sentiamo|vorrei|voglio|qual è] [il|un] [mio|nostro] ((riepilogo|briefing) [di oggi|del giorno|della giornata|giornaliero|quotidiano]|(riassunto|resoconto|punto) (di oggi|del giorno|della giornata|giornaliero)) [adesso|ora] [<thanks>]"
    - "[<please>] (aggiornami|aggiornaci|(fammi|facci) il punto [della situazione]) [<thanks>]"
