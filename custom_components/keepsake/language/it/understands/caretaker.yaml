sentences:
  list:
    - "[<please>] (elenca|elencami|mostra|mostrami|fammi vedere|quali sono) [tutti] [gli|i|le] [miei|mie] (avvisi|dispositivi|notifiche|cose) (silenziati|silenziate|disattivati|disattivate) [<thanks>]"
    - "(<what>|(quali|che) (avvisi|notifiche)) (ho|abbiamo|hai|è|sono) (silenziato|silenziati|silenziate)"
    - "(di|per|su) <what> non (mi|ci) avvisi [più]"
  that:
    - "[<please>] ((smetti|smettila) di (avvisarmi|avvisarci|avvertirmi)|non (avvisarmi|avvisarci|avvertirmi|mi avvisare) più) (di|per|su) (questo|quello|questa cosa) [<thanks>]"
    - "[<please>] (non (dirmelo|segnalarmelo|segnalarlo) più|(smetti|smettila) di (dirmelo|segnalarmelo|segnalarlo)) [<thanks>]"
  unmute:
    - "[<please>] (avvisami|avvisaci|avvertimi|parlami|segnalami) (di nuovo|ancora|nuovamente) [<about>|per ]{text} [<thanks>]"
    - "[<please>] (torna|ricomincia|riprendi) (a|ad) (avvisarmi|avvisarci|avvertirmi|parlarmi|segnalarmi) [<about>|per ]{text} [<thanks>]"
    - "[<please>] riattiva [gli|le] (avvisi|notifiche|segnalazioni) (<about>|per ){text} [<thanks>]"
    - "[<please>] riattiva (tutti gli avvisi|tutte le notifiche) [<thanks>]"
  snooze:
    - "[<please>] ((smetti|smettila) di (avvisarmi|avvisarci|avvertirmi|parlarmi|segnalarmi)|non (avvisarmi|avvisarci|avvertirmi|parlarmi|segnalarmi|mi avvisare) [più]) [<about>|per ]{text} (oggi|per oggi|per un giorno|fino a domani) [<thanks>]"
    - "[<please>] (per oggi|oggi|fino a domani) non (avvisarmi|avvisarci|avvertirmi|parlarmi|segnalarmi|mi avvisare) [più] [<about>|per ]{text} [<thanks>]"
    - "[<please>] (sospendi|rimanda|posticipa) [gli |le |l'](avvisi|avviso|notifiche) (<about>|per ){text} [per oggi|per un giorno|fino a domani|a domani]"
    - "[<please>] silenzia [gli |le |l'](avvisi|avviso|notifiche) (<about>|per ){text} (per oggi|per un giorno|fino a domani)"
  mute:
    - "[<please>] (smetti|smettila|smetta|finiscila|<can> smettere) di (avvisarmi|avvisarci|avvertirmi|parlarmi|segnalarmi|dirmi|notificarmi|assillarmi|mandarmi (avvisi|notifiche)) [<about>|per |con ]{text} [<thanks>]"
    - "[<please>] non ((avvisarmi|avvisarci|avvertirmi|segnalarmi|mi (avvisare|avvertire|segnalare)) [mai] [più]|(parlarmi|mi parlare|dirmi|mi dire) [mai] più [niente|nulla]|mandarmi più (avvisi|notifiche)) [<about>|per ]{text} [<thanks>]"
    - "[<please>] non voglio più (sentir parlare|sentire parlare|sapere (niente|nulla)|[ricevere] (avvisi|notifiche)) (<about>|per ){text}"
    - "[<please>] (silenzia|disattiva|basta [con]|niente più) [gli |le |l'](avvisi|avviso|notifiche|segnalazioni) (<about>|per ){text} [<thanks>]"
fillers: [il, lo, la, l, i, gli, le, un, una, uno, di, del, dello, della, dell, dei, degli, delle, in, nel, nella, mio, mia, nostro, nostra, tutti, tutte, sensore, contatto, stato]
everything: [tutto, tutti, tutti gli avvisi, ogni cosa]
topics:
  update: [aggiornamenti, aggiornamenti software, aggiornamenti firmware]
  low_battery: [batterie, batterie scariche, pile, pile scariche]
  error: [errori]
  unusual_hour: [attività insolita, attività insolite, orari insoliti]
