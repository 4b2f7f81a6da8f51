title:
  create: Aggiungi l'automazione «{name}»
  update: Modifica l'automazione «{name}»
  enable: Attiva l'automazione «{name}»
  disable: Disattiva l'automazione «{name}»
  remove: Rimuovi l'automazione «{name}»
summary:
  create: "{new}"
  update: "D'ora in poi:\n{new}\n\nFinora:\n{old}"
  enable: "Questo tornerà a succedere:\n{new}"
  disable: "Questo non succederà finché non viene riattivata:\n{old}"
  remove: "Questo non succederà più:\n{old}"
  unreadable: (Home Assistant non riesce a interpretare questa automazione così com'è scritta.)
  hidden: (Coinvolge entità non esposte ad Assist.)
undo:
  create: Con Annulla, in Decisioni nel pannello di Keepsake, la rimuovi.
  update: Con Annulla, in Decisioni nel pannello di Keepsake, torni alla versione precedente.
  enable: Con Annulla, in Decisioni nel pannello di Keepsake, la disattivi di nuovo.
  disable: Con Annulla, in Decisioni nel pannello di Keepsake, la riattivi.
  remove: Con Annulla, in Decisioni nel pannello di Keepsake, la ripristini.
needs_include: >-
  Partirà appena configuration.yaml conterrà la riga che carica le automazioni di Keepsake.
  Keepsake può aggiungerla per te, in Impostazioni → Sistema → Riparazioni.
list:
  help: Elenca o modifica le mie automazioni
  none: Non gestisco ancora nessuna automazione. Dimmi che cosa deve succedere, e quando.
  heading: "Le automazioni che gestisco:"
  enabled: "{name} (attiva)"
  disabled: "{name} (disattivata)"
  unloaded: "{name} (non caricata)"
  usage: "Per cambiarne una: /automations enable, disable o remove, poi il nome. Per aggiungerne o modificarne una, basta dirmelo."
warning:
  sensitive: Riguarda la sicurezza della tua casa ({names}). Controllala con attenzione. Non si può approvare a voce.
  unknown_reach: È un template a scegliere che cosa fa, quindi potrebbe agire anche su serrature e allarmi. Non si può approvare a voce.
  open_target: "È un template a scegliere su che cosa agisce, quindi può toccare uno qualsiasi di questi: {kinds}."
  duplicate: «{name}» fa già la stessa cosa più o meno nello stesso momento.
  own_loop: Modifica {entity}, che a sua volta la fa scattare, quindi potrebbe riattivarsi da sola di continuo.
  loop: Fa scattare «{name}», che la fa scattare di nuovo tramite {entity}. Potrebbero ripetersi all'infinito.
  conflict: «{name}» fa qualcos'altro con {entity} più o meno nello stesso momento.
  reversed: Fa scattare «{name}», che riporta subito {entity} allo stato di prima.
  shared: Anche «{name}» comanda {entity}, ma al contrario. Una potrebbe annullare l'altra.
policy:
  action: Le regole di casa non consentono l'azione {name}.
  trigger: Le regole di casa non consentono attivazioni di tipo {name}.
  entity: Le regole di casa non consentono alle automazioni di toccare {name}.
  event: Le regole di casa non consentono di generare eventi.
  templated: Le regole di casa non consentono a un template di scegliere un'azione, uno script o una scena. Indica il nome, oppure scrivi un dominio innocuo prima del template, come in light.turn_ o notify.
  unreadable: Non riesco a leggerne i passaggi, quindi non posso controllarli.
  through: "In «{name}»: {breach}"
refused:
  no_config: "Manca `config`: indica le attivazioni e le azioni dell'automazione."
  no_id: "Manca `id`: indica l'id o il nome dell'automazione."
  not_a_mapping: "`config` deve essere un'automazione con `triggers` e `actions`, come mappa, YAML o JSON."
  several: "`config` contiene più automazioni. Proponine una alla volta."
  syntax: "`config` non è né YAML né JSON ({detail})."
  tag: "`config` non può usare tag YAML come {tag}."
  too_large: "`config` supera i 64 KB, contando il contenuto dei suoi alias."
  too_deep: "`config` ha più di 20 livelli di annidamento."
  repeated_key: "`config` indica `{name}` due volte nello stesso punto."
  value: "`config` contiene un valore che un'automazione non può avere: {value}"
  masked: "`config` contiene {mask} dove un codice o una password sono stati nascosti. Indica il valore vero."
  blueprint: I progetti (blueprint) possono cambiare dopo l'approvazione. Scrivi per esteso attivazioni e azioni.
  empty: Un'automazione ha bisogno di almeno un'attivazione e un'azione.
  invalid: "Home Assistant rifiuta questa automazione: {detail}"
  try: "{problem} Nomi simili: {close}"
  no_entity: L'entità {name} non esiste.
  no_exposed_entity: Nessuna entità {name} è esposta ad Assist.
  no_action: L'azione {name} non esiste.
  no_device_id: Il dispositivo {name} non esiste.
  no_area_id: Non c'è un'area con l'id {name}.
  no_floor_id: Non c'è un piano con l'id {name}.
  no_label_id: Non c'è un'etichetta con l'id {name}.
  no_state: "{name} non ha mai lo stato «{state}». Gli stati possibili sono: {possible}"
  reaches_hidden: La destinazione di {action} potrebbe includere entità non esposte ad Assist. Indica le entità una per una.
  reads_hidden: "Il template {template} potrebbe leggere entità non esposte ad Assist. Scrivi l'id di ogni entità, come in states('sensor.outside')."
  hears_hidden: Quell'attivazione su evento riceverebbe anche dati di entità non esposte ad Assist. Usa un'attivazione su stato.
  wrong_domain: "{action} non ha effetto su {name}. Usa {right}."
  nothing_there: Nella destinazione di {action} non c'è nulla su cui possa agire.
  bad_data: "{action} fallirebbe: {detail}"
  not_ours: "Non gestisco un'automazione «{name}», e non modifico mai quelle create da voi. Tra le mie ci sono: {close}"
  none_yet: Non gestisco ancora nessuna automazione, e non modifico mai quelle create da voi.
  ambiguous: "Più automazioni si chiamano «{name}». Indica l'id: {close}"
  unchanged: L'automazione è già esattamente così.
  exists: Nel frattempo quell'automazione è stata aggiunta.
  gone: Quell'automazione non c'è più.
  uses_hidden: «{name}» usa entità non esposte all'assistente. Modificala con l'azione keepsake.manage_automations, oppure annullala nel pannello di Keepsake.
  already_enabled: «{name}» è già attiva.
  already_disabled: «{name}» è già disattivata.
  changed_since: Nel frattempo è stata modificata, e io non sovrascrivo le modifiche.
  not_loaded: Home Assistant non ha caricato l'automazione.
  still_loaded: Home Assistant esegue ancora un'automazione con quell'id, da un altro file.
  reload_failed: Home Assistant non ha potuto ricaricare le automazioni ({detail}).
  file_broken: "Non riesco a leggere {file} ({detail}). L'ho lasciato com'è."
  file_not_a_list: "{file} deve essere un elenco di automazioni, ognuna preceduta da un trattino. L'ho lasciato com'è."
  file_entangled: Altre voci in {file} dipendono da questa o hanno lo stesso id. Modificalo a mano, per favore.
  file_too_large: "{file} supererebbe i 2 MB."
  file_unwritable: "Non riesco a scrivere {file} ({detail})."
  config_broken: "La configurazione contiene già un errore, quindi l'ho lasciata com'è: {detail}"
  config_rejected: "La verifica della configurazione è fallita, quindi ho rimesso configuration.yaml com'era: {detail}"
  config_unusual: "Non posso modificare in sicurezza questo configuration.yaml. Aggiungi tu questa riga, per favore: {line}"
backtest:
  ran: Considerando {period}, sarebbe partita {times}.
  ran_by_hand: "Considerando {period}, sarebbe partita {times}, di cui {by_hand} entro 10 minuti da quando qualcuno l'ha fatto a mano."
  ran_alone: Considerando {period}, sarebbe partita {times}, mai entro 10 minuti da quando qualcuno l'ha fatto a mano.
  never: Considerando {period}, non sarebbe mai partita.
  at_most: Considerando {period}, sarebbe scattata {times}, ma non so dire se le condizioni erano soddisfatte.
  unsure: Inoltre è scattata {times} senza che io possa dire se le condizioni erano soddisfatte.
  days: {one: l'ultimo giorno, other: "gli ultimi {count} giorni"}
  hours: le poche ore di cronologia disponibili
  times: {one: una volta, other: "{count} volte"}
  impossible: Non ho potuto provarla sul passato.
  no_history: Non ho potuto provarla sul passato, perché non c'è una cronologia da leggere.
  too_much: Non ho potuto provarla sul passato, perché coinvolge troppi cambiamenti.
  no_trigger: Questa attivazione non si può simulare e non è conteggiata ({trigger}).
  no_condition: Questa condizione non si può simulare ({condition}).
  not_recorded: Ciò che serve sapere su {name} non viene registrato.
  own_effect: Legge {name} e ne cambia anche lo stato; la simulazione usa ciò che è successo davvero.
  overlap: Mentre è in attesa ignora le attivazioni, quindi potrebbe essere partita meno spesso.
describe:
  when: "Quando: {triggers}"
  only_if: "Solo se: {conditions}"
  then: "Allora:"
  name: "{action}: {triggers}"
  never: mai, perché tutte le attivazioni sono disabilitate
  starts_on: Viene attivata a ogni avvio di Home Assistant, anche se qualcuno l'aveva disattivata.
  starts_off: Viene disattivata a ogni avvio di Home Assistant.
  variables: "Variabili: {values}"
  trigger_variables: "Variabili per le attivazioni: {values}"
  also: "Altre impostazioni: {values}"
  mode:
    restart: Se scatta mentre è ancora in esecuzione, si ferma e ricomincia.
    queued: Se scatta mentre è ancora in esecuzione, la nuova esecuzione aspetta il suo turno (al massimo {max} in tutto).
    parallel: Se scatta mentre è ancora in esecuzione, le esecuzioni procedono in parallelo (al massimo {max}).
  disabled: disabilitato, quindi viene saltato
  enabled_if: vale solo se {conditions}
  despite_errors: si prosegue anche in caso di errore
  timeout:
    go_on: per al massimo {value}, poi prosegui comunque
    stop: per al massimo {value}, altrimenti fermati qui
  state_of: lo stato di {subject}
  value_template: ciò che il template {attribute} ricava da {subject}
  compare:
    eq: "{subject} è {value}"
    ne: "{subject} non è {value}"
    gt: "{subject} è sopra {value}"
    gteq: "{subject} è almeno {value}"
    lt: "{subject} è sotto {value}"
    lteq: "{subject} è al massimo {value}"
    available: "{subject} è disponibile"
    hour: l'ora del giorno
    whole: senza decimali
    fallback: vale {value} se non ha un numero
  or: " o "
  or_clause: "; oppure "
  quote: «{text}»
  with_settings: "{text} ({settings})"
  attribute: "{attribute} di {subject}"
  lasting: "{text} per {duration}"
  on_days: "{text} di {days}"
  weekdays: [lunedì, martedì, mercoledì, giovedì, venerdì, sabato, domenica]
  hours: {one: 1 ora, other: "{amount} ore"}
  minutes: {one: 1 minuto, other: "{amount} minuti"}
  seconds: {one: 1 secondo, other: "{amount} secondi"}
  sunrise: alba
  sunset: tramonto
  earlier: "{event}, con {duration} di anticipo"
  later: "{event}, con {duration} di ritardo"
  limit_above: sopra {above}
  limit_below: sotto {below}
  limit_above_below: tra {above} e {below}
  trigger:
    anything: "{subject} cambia in qualsiasi modo, anche in un dettaglio"
    becomes: diventa vero che {conditions}
    sun: "{moment}"
    time: alle {times}
    state: "{subject} cambia"
    from: "{text} da {states}"
    not_from: "{text} da qualsiasi stato tranne {states}"
    to: "{text} a {states}"
    not_to: "{text} a qualsiasi stato tranne {states}"
    numeric: "{subject} arriva {limits}"
    sentence: qualcuno dice {commands}
    template: il template {template} diventa vero
    enter: "{subject} entra nella zona {zone}"
    leave: "{subject} esce dalla zona {zone}"
    start: Home Assistant si avvia
    shutdown: Home Assistant si arresta
    other: scatta l'attivazione {kind}
    other_of: scatta l'attivazione {kind} per {subject}
  condition:
    always: sempre
    and: ({conditions})
    or: ({conditions})
    not: non ({conditions})
    state: {one: "{subject} è nello stato {states}", other: "{subject} sono nello stato {states}"}
    numeric: "{subject} è {limits}"
    after: "l'orario è dopo: {after}"
    before: "l'orario è prima di: {before}"
    between: l'orario è tra {after} e {before}
    days: è {days}
    template: il template {template} è vero
    trigger: è stata attivata da {ids}
    zone: "{subject} è nella zona {zone}"
    is_up: il sole è sorto
    is_set: il sole è tramontato
    other: vale la condizione {kind}
    other_of: vale la condizione {kind} per {subject}
  kind:
    time_pattern: l'orario corrisponde a uno schema
    turned_on: "{subject} si accende"
    turned_off: "{subject} si spegne"
    is_on: "{subject} è in funzione"
    is_off: "{subject} non è in funzione"
    opened: "{subject} si apre"
    closed: "{subject} si chiude"
  target:
    device_id: il dispositivo {name}
    area_id: l'area {name}
    floor_id: il piano {name}
    label_id: l'etichetta {name}
    everything: tutta la casa
    templated: ciò che sceglie il template {template}
    any_of: uno qualsiasi tra {target}
    limited: "{kind} ({target})"
  domain:
    light: le luci
    switch: gli interruttori
    fan: i ventilatori
    cover: le tapparelle e le altre aperture
    lock: le serrature
    valve: le valvole
    alarm_control_panel: gli allarmi
    climate: i termostati
    media_player: i lettori multimediali
    homeassistant: tutto
  step:
    if: "Se {conditions}:"
    otherwise: "Altrimenti:"
    choose: "Esegui il primo caso valido:"
    parallel: "Contemporaneamente:"
    sequence: "In ordine:"
    repeat_count: "Ripeti {value} volte:"
    repeat_for_each: "Per ciascun elemento di {value}:"
    repeat_while: "Ripeti mentre {value}:"
    repeat_until: "Ripeti fino a quando {value}:"
    condition: Prosegui solo se {conditions}
    delay: Aspetta {value}
    wait_for_trigger: "Aspetta questo: {value}"
    wait_template: Aspetta fino a quando {value}
    variables: Imposta le variabili ({value})
    unknown: Esegui un passaggio di altro tipo
    event: Genera l'evento {value}
    stop: Fermati
    set_conversation_response: Rispondi {value}
  action:
    plain: Esegui l'azione {action}
    aimed: "Esegui l'azione {action} per {target}"
    templated: Esegui l'azione scelta dal template {action}
    notify: Invia {message} a {target}
    templated_on: Esegui l'azione scelta dal template {action}, per {target}
    script: Esegui lo script {target}
  verb:
    turn_on: Accendi {target}
    turn_off: Spegni {target}
    toggle: Inverti lo stato di {target}
    scene_turn_on: Attiva la scena {target}
    script_turn_on: Avvia lo script {target}, senza aspettare che finisca
    open_cover: Apri {target}
    close_cover: Chiudi {target}
    open_valve: Apri {target}
    close_valve: Chiudi {target}
    lock_open: Fai scattare l'apertura di {target}
    lock: Blocca {target}
    unlock: Sblocca {target}
    alarm_disarm: Disinserisci {target}
    alarm_arm_away: Inserisci {target} in modalità fuori casa
    alarm_arm_home: Inserisci {target} in modalità in casa
    alarm_arm_night: Inserisci {target} in modalità notte
    press: Premi {target}
    media_play: Avvia la riproduzione su {target}
    media_pause: Metti in pausa {target}
    set_temperature: Imposta {target}
    set_hvac_mode: Imposta {target}
    set_cover_position: Imposta {target}
    set_value: Imposta {target}
    select_option: Imposta {target}
    volume_set: Imposta {target}
  setting:
    brightness_pct: luminosità {value}%
    temperature: a {value}°
    position: posizione {value}%
    brightness: luminosità {value} su 255
    transition: dissolvenza di {value} s
    rgb_color: colore {value} come rosso, verde e blu
    color_name: colore {value}
    color_temp_kelvin: temperatura colore {value} K
    volume_level: volume {value} su 1
