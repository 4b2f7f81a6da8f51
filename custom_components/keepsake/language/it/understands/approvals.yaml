sentences:
  waiting:
    - "[<please>] (<what> (c'è|è|ho|abbiamo)|cos'è|c'è qualcosa|qualcosa) (in attesa [di (approvazione|una decisione)]|in sospeso|da approvare|da decidere)"
    - "[<please>] (mostra|mostrami|elenca|elencami|fammi vedere|quali sono) [le] [mie] (proposte|decisioni) [aperte|in attesa|in sospeso] [<thanks>]"
    - "<what> (devo|dobbiamo|bisogna) approvare"
    - "ci sono [delle] proposte [aperte|in attesa|in sospeso|da approvare]"
  undo:
    - "[<please>] annulla (l'ultima|quell'|quella|la mia ultima|l')[ ](automazione|approvazione|modifica (all'|dell')automazione) [<thanks>]"
