patterns:
  relative: |
    \b(dopodomani|l'altro\s?ieri|ieri\sl'altro|(domani|ieri|oggi(?!\s(come\soggi|giorno)))(\s(mattina|pomeriggio|sera|notte))?|domattina|stamattina|stamani|stasera|stanotte
    |quest[oa]\s(mattina|pomeriggio|sera|notte)
    |((il|la|lo)\s)?(quest[oa]|prossim[oa]|scors[oa])\s((lune|marte|mercole|giove|vener)dì|sabato|domenica|fine\ssettimana|weekend|settimana|mese)
    |((il|la)\s)?((lune|marte|mercole|giove|vener)dì|sabato|domenica|fine\ssettimana|weekend|settimana|mese)\s(prossim[oa]|scors[oa])
    |[tf]ra\s(una?|\d+|due|tre|quattro|cinque|sei|dieci|quindici)\s(giorn[oi]|settiman[ae])|(una?|\d+|due|tre|quattro|cinque|sei|dieci|quindici)\s(giorn[oi]|settiman[ae])\sfa)\b
  # With its article, a weekday is every week's: "il lunedì".
  named: |
    \b(?!.*\b20\d\d\b)((((lune|marte|mercole|giove|vener)dì|sabato|domenica)\s|il\s|l')?(\d\d?|primo)\s(gennaio|febbraio|marzo|aprile|maggio|giugno|luglio|agosto|settembre|ottobre|novembre|dicembre)
    |(?<!\bil\s)(?<!\bla\s)((lune|marte|mercole|giove|vener)dì|sabato|domenica))\b
  event: |
    \b\w{2,}([ei]r|[^aeiou\W]r)(?-i:[àò])\b(?<!però)|\b(sarà|farà|verranno|arriveranno|vengono\sa\s(cena|pranzo|trovarci)|viene\sa\s(cena|pranzo|trovarci|trovarmi))\b
    |\b(appuntamento|volo|festa|colloquio|matrimonio|funerale|concerto|esame|operazione|intervento|visita|prenotat[oa]|dentista|\w+scopia|ecografia|risonanza|prelievo|analisi)\b
  timed: '\balle\s(\d|(due|tre|quattro|cinque|sei|sette|otto|nove|dieci|undici|dodici)\b)|\b(all''una|a\smezzogiorno|viene|vengono|arriva|arrivano|passa)\b'
  routine: '\b(ogni|tutt[ie]\s(i|le|gli)|sempre|di\ssolito|(?<!prossimo\s)(il|la)\s((lune|marte|mercole|giove|vener)dì|sabato|domenica)(?!\s(prossim|scors|\d)))\b(?!.*\b(domani|oggi|prossim[oa])\b)'
  yearly: '\b(compleanno|anniversario|onomastico|nat[oa]|compie|compio)\b'
  lasting: '\b(a\spartire|da\s(oggi|domani|\w+dì|sabato|domenica)|dal(la)?\s(prossim|\d|mese|settimana)\w*|inizi[ao]|cominci[ao]|ogni|sempre|ora|adesso|trasloc\w+|si\strasferisce|scade|scadenza|rinnova|allergic[oa]|diagnosticat[oa])\b'
  past: |
    \b(ieri|(giorn[oi]|settiman[ae]|mes[ei])\sfa|scors[oa]|era|erano|ero|avev[oa]
    |(ho|ha|abbiamo|hanno)\s((già|appena)\s)?(\w{2,}(ato|uto|ito)|messo|preso|fatto|detto|visto|chiuso|aperto|perso)
    |(è|sono|siamo)\s(stat|andat|venut|arrivat|partit|tornat|passat)[oaie])\b(?!.*\b(domani|dopodomani|prossim[oa])\b)
  led: '\b(a|da|di|per|entro|dopo|fino\sa|prima\sdi|del(la)?|dal(la)?|al(la)?|nel(la)?)\s$'
