hint: |
  \b(?:gennaio|febbraio|marzo|aprile|maggio|giugno|luglio|agosto|settembre|ottobre|novembre|dicembre|\d\s(?:gen|feb|mag|giu|lug|ago|set|ott|dic)
  |(?:lune|marte|mercole|giove|vener)dì|sabato|domenica|(?:dopo)?domani|oggi|stasera|ieri|mese|natale|pasqua|capodanno|ferragosto|epifania|valentino|[tf]ra\s\w+\s(?:giorni|settiman[ae])|il\s\d\d?)\b|\d[/-]\d|\d\.\d\d?\.\d
words:
  yearly: ["compleann(o|i)|nat(o|a|i|e)|data di nascita|anniversario|onomastico|(compie|compio|fa|faccio|compiono) (gli|{1..120:age}) anni", "(ci siamo|si sono) sposat(i|e)|(mi sono|si è) sposat(o|a)"]
  celebration: ["(festa|festicciola|regal(o|i)|torta|biglietto|cena|pranzo|viaggio|sorpresa|tavolo) (di|del|dell'|per il|per l'|d') [mio|suo|nostro] (compleanno|anniversario)"]
  renewal: ["scade|scadono|scadrà|scadenza|rinnova[no|re]|rinnovo|rinnovat(o|a)|valid(o|a)|termine|revisione|bollo", "(contratto|garanzia|abbonamento|affitto|polizza|prova) (finisce|termina)"]
  renews: ["si rinnova[no]|rinnovo|va rinnovat(o|a)|(assicurazione|bollo|polizza|canone) [{name:what}] scade"]
  once: ["dentista|medico|dottore|dottoressa|veterinari(o|a)|idraulico|elettricista|tecnico|consegna|pacco|arriva[no]|parte|partono|visita|controllo|intervento|parrucchier(e|a)|prenotazione|biglietti|viaggio|gita|esame|verifica|riunione con"]
  ahead: ["prenotat(o|a)|fissat(o|a)|programmat(o|a)|organizzat(o|a)|(spostat|rimandat|rinviat|anticipat)(o|a)|invitat(o|a|i|e)|sarà|verrà"]
  limit: ["fino (a|al|all')|prima (di|del|dell')"]
  over: ["non [{name:what}] più|annullat(o|a)|cancellat(o|a)|disdett(o|a)|saltat(o|a)|una volta|mai"]
  lunar: ["lunare"]
