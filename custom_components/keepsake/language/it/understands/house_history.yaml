cues: [quand, che, cos, perche, chi, come, qual, quant, success, ultima volta, minim, massim, media, perso, persa, novita, consum]
variants: []

rules:
  opening: "[ehi|ciao|ok|okay|allora|senti|scusa|ehm|e|ma|ah] [keepsake] [per favore] [(puoi|potresti|sai|sapresti) dirmi|mi (puoi|potresti|sai|sapresti) dire|dimmi|mi dici|mi dica|sai|(vorrei|voglio|volevo) sapere|mi chiedo|controlla]"
  closing: "(per favore|per piacere|grazie|esattamente|di preciso|in tutto|in totale|complessivamente|finora)"
  it: "{name:subject}"
  o: "(o|a|i|e)"
  che: "[è che]"
  last: "[per] l' ultima volta"
  when: "(quando|quand'|a che ora|che ora|[in] che giorno|quanto tempo fa)"
  what_was: "(qual|qual'|quale|quali|quant'|quanto|quanta|com'|a quanto) (è|sono|era) ['] [stat<o>|arrivat<o>|sces<o>|salit<o>]"
  is: "(è[']|sono)"
  be: "(<is> (stat<o>|rimast<o>|restat<o>)|era[no]|<is>)"
  have: "(ha|hanno|ho|hai|abbiamo|qualcuno ha)"
  state:
    - "acces<o>{verb=on}|spent<o>{verb=off}"
    - "(in (funzione|uso|moto|azione)|usat<o>|utilizzat<o>|avviat<o>|attiv<o>|fatt<o> (partire|andare)){verb=run}"
    - "apert<o>{verb=open}|chius<o>{verb=close}|sbloccat<o>{verb=unlock}|(bloccat<o>|chius<o> a chiave){verb=lock}"
    - "(inserit<o>|armat<o>){verb=arm}|(disinserit<o>|disarmat<o>){verb=disarm}|(rilevat<o>|premut<o>){verb=detect}"
    - "attivat<o>({verb=on}|{verb=detect})|disattivat<o>{verb=off}"
    - "(a|in) casa{verb=arrive}|(fuori [casa|di casa]|via){verb=leave}"
  # These take "essere".
  went:
    - "(partit<o>|andat<o>|entrat<o> in funzione){verb=run}|(finit<o>|terminat<o>|fermat<o>){verb=finish}|(scattat<o>|suonat<o>){verb=detect}"
    - "(tornat<o>|rientrat<o>|arrivat<o>|rincasat<o>) [(a|in) casa]{verb=arrive}|(uscit<o> [(di|da) casa]|andat<o> via|partit<o>){verb=leave}"
  # And these "avere".
  acted:
    - "(funzionato|lavorato|girato|lavato|pulito|aspirato|scaldato|riscaldato|tagliato|iniziato|cominciato){verb=run}|(finito|terminato|smesso){verb=finish}"
    - "(suonato|rilevato [qualcosa|qualcuno|[un|del] movimento]){verb=detect}|lasciato [la] casa{verb=leave}"
  do_to:
    - "acceso{verb=on}|spento{verb=off}|attivato{verb=on}|disattivato{verb=off}|(usato|avviato|fatto [partire|andare]|passato){verb=run}|fermato{verb=finish}"
    - "aperto{verb=open}|chiuso{verb=close}|sbloccato{verb=unlock}|(bloccato|chiuso a chiave){verb=lock}|inserito{verb=arm}|disinserito{verb=disarm}|suonato [a|al]{verb=detect}"
    - "lasciato (acces<o>{verb=on}|apert<o>{verb=open})|fatto (accendere{verb=on}|spegnere{verb=off}|aprire{verb=open}|chiudere{verb=close}|scattare{verb=detect})"
  now_does: "(si (accende|accendono){verb=on}|si (spegne|spengono){verb=off}|si (apre|aprono){verb=open}|si chiude{verb=close}|(parte|funziona|va|gira){verb=run}|(scatta|suona){verb=detect}|(viene|vengono) <state>){present=1}"
  does: "([si] <is> [<last>] (<state>|<went>)|<be> <state>|(ha|hanno) <acted>|<now_does>)"
  i_did: "[io] (sono|siamo) (<went>|(stat<o>|rimast<o>) <state>){self=1}"
  alone: "[da sol<o>]"
  event:
    - "(<it> <does> <alone>|<does> <alone> [<last>] <it> <alone>|<have> <do_to> [<last>] <it>|<be> <it> <state>|<i_did>) [<last>]"
    - "<have> lasciato <it> (acces<o>{verb=on}|apert<o>{verb=open})"
    - "(c'è stat<o>|ci sono stat<o>) [<last>] <it>{verb=detect} [<last>]"
  measure: "(temperatur(a|e){measure=temperature}|umidità{measure=humidity}|potenza{measure=power}|(co2|anidride carbonica){measure=carbon_dioxide})"
  the: "(il|la|lo|le|i|l')"
  low: "(minim<o>|più bass<o>)"
  high: "(massim<o>|più alt<o>|picco)"
  both: "(<low> e [<the>] <high>|<high> e [<the>] <low>)"
  seen: "[registrat<o>|raggiunt<o>]"
  resource: "((energia [elettrica]|elettricità|corrente|luce|kwh|chilowattora|kilowattora){measure=energy}|acqua{measure=water}|gas{measure=gas})"
  use: "(consumat<o>|usat<o>|utilizzat<o>|assorbit<o>)"
  home: "([qui] (a|in) casa|qui){home=1}"
  in: "(in|nel|nello|nella|nell')"
  hours: "(minut(o|i){hours=0.0166667}|or(a|e){hours=1}|giorn(o|i){hours=24}|settiman(a|e){hours=168}|mes(e|i){hours=720})"

recent:
  - "(negli|nelle|nell'|durante (gli|le|l')|degli|delle|dell'|in quest(i|e)|gli|le) (ultim<o>|scors<o>) [{1..999:amount}] <hours>"
  - "(nei|nelle) <hours> scors(i|e){amount=3}"
since: ["(da|dal|dalle|dalla|dall')"]
period_padding: ["(finora|fino (ad|a) (ora|adesso))"]
while_out:
  - "(mentre|quando|intanto che) [io|noi] (ero|eravamo|sono stat(o|a)|siamo stat(i|e)|stavo|stavamo) (fuori [casa|di casa]|via|assent(e|i)|al lavoro|in (ufficio|vacanza|ferie|viaggio))"
  - "(mentre|quando) [io|noi] non (c'ero|c'eravamo|(ero|eravamo) ((a|in) casa|qui))"
  - "(da quando|dopo che) [io|noi] (sono|siamo) (uscit<o> [(di|da) casa]|partit<o>|andat<o> via|fuori|via)"
  - "(in|durante la|nella) (mia|nostra) assenza"

questions:
  since:
    - "da (quanto [tempo]|quant'|quando|quante ore) <che> (<it> <is> <state>|<is> <state> <it>|<it> (funziona|va|gira){verb=run}|(funziona|va|gira){verb=run} <it>)"
    - "<it> da (quanto [tempo]|quando) <is> <state>"
    - "<it> <is> <state> da (quanto [tempo]|quando)"
    - "quanto tempo è passato da quando <event>"
  when:
    - "[<last>] <when> <che> [<last>] <event>"
    - "(quando|quand'|qual) (è stata|era|è) l' ultima volta (che|in cui) <event>"
    - "l' ultima volta che <event>"
    - "<it> <when> <does> [<last>]"
    - "<when> (è stato|c'è stato) l' ultimo (<it>{verb=detect}|(ciclo|lavaggio) <it>{verb=run})"
  why:
    - "(perché[']|come mai|per (quale|che) motivo) <che> <event>"
    - "(chi|cosa|cos'|che cosa|che cos'|(quale|che) automazione) <che> ha (<do_to> <it>|lasciato <it> (acces<o>{verb=on}|apert<o>{verb=open})) [<last>|per ultimo]"
    - "<it> (perché|come mai) <does>"
  count:
    - "quante volte <che> <event>"
    - "<it> quante volte <does>"
    - "quant(e|i) <it> <have> fatt<o>{verb=run}"
  often:
    - "(ogni quanto [tempo]|quanto spesso|con (che|quale) frequenza) <event>"
  duration:
    - "[per] (quanto [tempo]|quante ore|quanti minuti|quanto a lungo) <che> <event>"
    - "<it> [per] (quanto [tempo]|quante ore) <does>"
    - "quanto [tempo] (è durat<o> [il (ciclo|lavaggio)]|ci ha messo|ha impiegato) <it>{verb=run}"
  lowest:
    - "[<what_was>] [<the>] (<measure> <low>|<low> [di] <measure>) <seen> [<it>]"
    - "[<what_was>] [<the>] <measure> <it> <low>"
    - "[<what_was>] la minima <seen> [<it>]{measure=temperature}"
    - "<what_was> [<the>] [valore] <low> <it>"
    - "quanto (freddo (ha fatto|è stato|c'è stato|faceva)|è scesa la temperatura) [<it>]{measure=temperature}"
  highest:
    - "[<what_was>] [<the>] (<measure> <high>|<high> [di] <measure>) <seen> [<it>]"
    - "[<what_was>] [<the>] <measure> <it> <high>"
    - "[<what_was>] la massima <seen> [<it>]{measure=temperature}"
    - "<what_was> [<the>] [valore] <high> <it>"
    - "quanto (caldo (ha fatto|è stato|c'è stato|faceva)|è salita la temperatura) [<it>]{measure=temperature}"
  range:
    - "[<what_was>] [<the>] (<measure> <both>|<both> [di|della|dell'] [<measure>]) [<it>]"
  mean:
    - "[<what_was>] [<the>] (<measure> media|media [di|della|dell'] [<measure>]|valore medio) [<it>]"
  used:
    - "quant<o> <resource> (<have> <use> [la casa|<it>]|<it> (ha|hanno) <use>|(è|sono) stat<o> <use> [<it>]|si è <use>)"
    - "quanto ((ha|hanno) <use> <it>|<it> ha <use>|(abbiamo|ho) consumato) (di <resource>|{measure=energy})"
    - "<it> quanto ha consumato{measure=energy}"
    - "[<what_was>] il [nostro|mio] consumo ((di|d'|del|dell'|della) <resource> [<it>]|elettrico [<it>]{measure=energy}|<it>{measure=energy})"
  happened:
    - "(cosa|cos'|che cosa|che cos'|che) è ['] (successo|accaduto|capitato) [di (nuovo|importante|strano)] [<home>|<in> <it>]"
    - "è ['] (successo|accaduto|capitato) (qualcosa|niente|nulla) [di (nuovo|importante|strano|interessante|insolito)] [<home>|<in> <it>]"
    - "([cosa|che cosa|che] (mi sono|ci siamo) pers<o> [qualcosa]|ci sono state novità) [<home>]"

name_fillers: [il, lo, la, l, i, gli, le, un, una, di, d, del, dello, della, dell, dei, degli, delle, in, nel, nello, nella, nell, a, al, alla, all, da, dal, dalla, sul, sulla, mio, mia, nostro, nostra]
plural_ending: ""
kinds:
  light: [luce, luci, lampada, lampade, illuminazione, lampadario]
  heating: [riscaldamento, termosifone, termosifoni, caloriferi, caldaia, stufa]
  cooling: [aria condizionata, condizionatore, condizionatori, climatizzatore, clima, raffrescamento]
  thermostat: [termostato]
  fan: [ventilatore, ventilatori, ventola]
  door: [porta, porte]
  window: [finestra, finestre]
  garage: [garage, box, porta del garage, basculante, serranda del garage]
  blind: [tapparella, tapparelle, persiana, persiane, tenda, tende, serranda, serrande]
  lock: [serratura]
  vacuum: [aspirapolvere, robot, robottino, robot aspirapolvere]
  lawn_mower: [tagliaerba, tosaerba, rasaerba]
  tv: [tv, televisione, televisore, tele]
  motion: [movimento, movimenti, sensore di movimento]
  doorbell: [campanello, citofono]
  smoke: [rilevatore di fumo, allarme antincendio, sensore di fumo]
  alarm_control_panel: [allarme, antifurto]
  temperature: [temperatura]
  humidity: [umidità]
device_parts:
  [
    stato, stato operativo, stato di funzionamento, stato macchina, in funzione, in esecuzione, attivo, attiva, potenza, potenza attuale,
    consumo, consumo attuale, consumo energetico, energia, energia totale, energia oggi, contatore, presa, interruttore, sensore, contatto,
    power, energy, state, status, running,
  ]
resting_words:
  [
    spento, spenta, fermo, ferma, inattivo, inattiva, pronto, pronta, finito, finita, terminato, terminata, completato, completata, concluso,
    fine, attesa, riposo, programmato, programmata, ritardato, ritardata, annullato, scollegato, scollegata, vuota, nessuno,
  ]
paused_words: [pausa, sospeso, sospesa, errore, guasto, interrotto, interrotta]
# A name has the gender and number of its first word. Any other is masculine singular, as "dispositivo" is.
names:
  feminine_plural: '^(le\s|(luci|lampade|lampadine|applique|porte|finestre|tapparelle|persiane|tende|serrande|veneziane|prese|ventole|pompe|valvole|casse|serrature|telecamere)\b)'
  masculine_plural: '^((i|gli)\s|(faretti|fari|lampioni|termosifoni|caloriferi|radiatori|ventilatori|condizionatori|irrigatori|sensori|scuri|cancelli|lucernari)\b)'
  feminine: '^(la\s|(?!(clima|sistema|cinema|schema|programma|aspira\w+|\w+erba|scalda\w+|apri\w+|salvavita|pigiama)\b)(\w{2,}a|\w+trice|\w+[sz]ione|luce|lavastoviglie|tv|tele|radio|auto|moto|console|abat|cassaforte|basculante)\b)'
