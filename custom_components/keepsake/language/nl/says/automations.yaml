title:
  create: De automatisering “{name}” toevoegen
  update: De automatisering “{name}” wijzigen
  enable: De automatisering “{name}” inschakelen
  disable: De automatisering “{name}” uitschakelen
  remove: De automatisering “{name}” verwijderen
summary:
  create: "{new}"
  update: "Vanaf nu:\n{new}\n\nTot nu toe:\n{old}"
  enable: "Dit gaat weer gebeuren:\n{new}"
  disable: "Dit stopt tot het weer wordt ingeschakeld:\n{old}"
  remove: "Dit gebeurt niet meer:\n{old}"
  unreadable: (Home Assistant begrijpt deze automatisering niet zoals ze is geschreven.)
  hidden: (Ze gebruikt entiteiten die niet beschikbaar zijn voor Assist.)
undo:
  create: Met Ongedaan maken, onder Beslissingen in Keepsake, verwijder je haar weer.
  update: Met Ongedaan maken, onder Beslissingen in Keepsake, krijg je de vorige versie terug.
  enable: Met Ongedaan maken, onder Beslissingen in Keepsake, schakel je haar weer uit.
  disable: Met Ongedaan maken, onder Beslissingen in Keepsake, schakel je haar weer in.
  remove: Met Ongedaan maken, onder Beslissingen in Keepsake, krijg je haar terug.
needs_include: >-
  Ze gaat werken zodra in configuration.yaml de regel staat die de automatiseringen van Keepsake laadt.
  Keepsake kan die voor je toevoegen, onder Instellingen → Systeem → Reparaties.
list:
  help: Mijn automatiseringen tonen of wijzigen
  none: Ik beheer nog geen automatiseringen. Vertel me wat er moet gebeuren, en wanneer.
  heading: "De automatiseringen die ik beheer:"
  enabled: "{name} (aan)"
  disabled: "{name} (uit)"
  unloaded: "{name} (niet geladen)"
  usage: "Inschakelen, uitschakelen of verwijderen: /automations enable, disable of remove, en dan de naam. Wil je er een toevoegen of wijzigen, zeg het dan gewoon."
warning:
  sensitive: Dit raakt de beveiliging of veiligheid van je huis ({names}). Kijk het goed na. Je kunt het niet met je stem goedkeuren.
  unknown_reach: Een sjabloon kiest wat dit doet, dus het kan ook bij sloten en alarmen. Je kunt het niet met je stem goedkeuren.
  open_target: "Een sjabloon kiest wat er wordt bediend, dus dat kan elk van deze zijn: {kinds}."
  duplicate: “{name}” doet dit al op ongeveer hetzelfde moment.
  own_loop: Ze verandert {entity}, waardoor ze ook start, dus ze kan zichzelf blijven starten.
  loop: Ze start “{name}”, die haar via {entity} opnieuw start. Ze kunnen in een lus raken.
  conflict: “{name}” doet op ongeveer hetzelfde moment iets anders met {entity}.
  reversed: Ze start “{name}”, die {entity} meteen weer terugzet.
  shared: “{name}” bedient {entity} ook, maar andersom. Ze kunnen elkaar tegenwerken.
policy:
  action: Het beleid van het huishouden staat de actie {name} niet toe.
  trigger: Het beleid van het huishouden staat geen triggers van de soort {name} toe.
  entity: Het beleid van het huishouden staat niet toe dat automatiseringen aan {name} komen.
  event: Het beleid van het huishouden staat het afvuren van gebeurtenissen niet toe.
  templated: Het beleid van het huishouden staat niet toe dat een sjabloon een actie, script of scène kiest. Noem die zelf, of zet een onschuldig domein voor het sjabloon, zoals light.turn_ of notify.
  unreadable: Ik kan de stappen niet lezen, dus ik kan ze niet controleren.
  through: "In “{name}”: {breach}"
refused:
  no_config: "`config` ontbreekt: geef de triggers en acties van de automatisering."
  no_id: "`id` ontbreekt: geef het id of de naam van de automatisering."
  not_a_mapping: "`config` moet een automatisering met `triggers` en `actions` zijn, als mapping, YAML of JSON."
  several: "`config` bevat meerdere automatiseringen. Stel er één tegelijk voor."
  syntax: "`config` is geen YAML en geen JSON ({detail})."
  tag: "`config` mag geen YAML-tags zoals {tag} gebruiken."
  too_large: "`config` is groter dan 64 KB, als je de aliassen uitschrijft."
  too_deep: "`config` is meer dan 20 niveaus diep genest."
  repeated_key: "`config` geeft `{name}` twee keer op dezelfde plek."
  value: "`config` bevat een waarde die niet in een automatisering kan: {value}"
  masked: "`config` bevat {mask} waar een code of wachtwoord is verborgen. Geef de echte waarde."
  blueprint: Blueprints kunnen veranderen nadat ze zijn goedgekeurd. Schrijf de triggers en acties uit.
  empty: Een automatisering heeft minstens één trigger en één actie nodig.
  invalid: "Home Assistant weigert deze automatisering: {detail}"
  try: "{problem} Dit lijkt erop: {close}"
  no_entity: Er is geen entiteit {name}.
  no_exposed_entity: Er is geen entiteit {name} beschikbaar voor Assist.
  no_action: Er is geen actie {name}.
  no_device_id: Er is geen apparaat {name}.
  no_area_id: Er is geen ruimte met het id {name}.
  no_floor_id: Er is geen verdieping met het id {name}.
  no_label_id: Er is geen label met het id {name}.
  no_state: "{name} is nooit “{state}”. Dit kan wel: {possible}"
  reaches_hidden: Het doel van {action} kan entiteiten bevatten die niet beschikbaar zijn voor Assist. Noem de entiteiten een voor een.
  reads_hidden: "Het sjabloon {template} kan entiteiten lezen die niet beschikbaar zijn voor Assist. Schrijf het id van elke entiteit uit, zoals in states('sensor.outside')."
  hears_hidden: Die gebeurtenistrigger hoort ook over entiteiten die niet beschikbaar zijn voor Assist. Gebruik een statustrigger.
  wrong_domain: "{action} doet niets met {name}. Gebruik {right}."
  nothing_there: In het doel van {action} zit niets dat ermee te bedienen is.
  bad_data: "{action} zou mislukken: {detail}"
  not_ours: "Ik beheer geen automatisering “{name}”, en die van het huishouden zelf wijzig ik nooit. Van mij zijn onder meer: {close}"
  none_yet: Ik beheer nog geen automatiseringen, en die van het huishouden zelf wijzig ik nooit.
  ambiguous: "Meerdere automatiseringen heten “{name}”. Geef het id: {close}"
  unchanged: De automatisering is al precies zo.
  exists: Die automatisering is intussen toegevoegd.
  gone: Die automatisering is er niet meer.
  uses_hidden: “{name}” gebruikt entiteiten die niet beschikbaar zijn voor de assistent. Wijzig haar met de actie keepsake.manage_automations, of maak het ongedaan in het Keepsake-paneel.
  already_enabled: “{name}” staat al aan.
  already_disabled: “{name}” staat al uit.
  changed_since: Ze is intussen bewerkt, en bewerkingen overschrijf ik niet.
  not_loaded: Home Assistant heeft de automatisering niet geladen.
  still_loaded: Home Assistant voert nog een automatisering met dat id uit, uit een ander bestand.
  reload_failed: Home Assistant kon de automatiseringen niet herladen ({detail}).
  file_broken: "{file} is niet te lezen ({detail}). Ik heb het zo gelaten."
  file_not_a_list: "{file} moet een lijst met automatiseringen zijn, die elk met een streepje beginnen. Ik heb het zo gelaten."
  file_entangled: Andere items in {file} hangen hiervan af of hebben hetzelfde id. Bewerk het met de hand.
  file_too_large: "{file} zou groter worden dan 2 MB."
  file_unwritable: "{file} kan niet worden geschreven ({detail})."
  config_broken: "Er zit al een fout in de configuratie, dus ik heb die zo gelaten: {detail}"
  config_rejected: "De configuratiecontrole is mislukt, dus ik heb configuration.yaml teruggezet: {detail}"
  config_unusual: "Ik kan niet veilig iets aan deze configuration.yaml toevoegen. Voeg deze regel zelf toe: {line}"
backtest:
  ran: In {period} zou ze {times} zijn uitgevoerd.
  ran_by_hand: In {period} zou ze {times} zijn uitgevoerd, waarvan {by_hand} keer binnen 10 minuten van het moment dat iemand het zelf deed.
  ran_alone: In {period} zou ze {times} zijn uitgevoerd, nooit binnen 10 minuten van een moment dat iemand het zelf deed.
  never: In {period} zou ze nooit zijn uitgevoerd.
  at_most: In {period} zou ze {times} zijn getriggerd, maar ik weet niet of aan de voorwaarden was voldaan.
  unsure: Daarnaast is ze {times} getriggerd zonder dat ik weet of aan de voorwaarden was voldaan.
  days: {one: de afgelopen dag, other: "de afgelopen {count} dagen"}
  hours: de paar uur geschiedenis die er is
  times: {one: één keer, other: "{count} keer"}
  impossible: Ik kon haar niet op het verleden testen.
  no_history: Ik kon haar niet op het verleden testen, omdat er geen geschiedenis is vastgelegd.
  too_much: Ik kon haar niet op het verleden testen, omdat het om te veel veranderingen gaat.
  no_trigger: Deze trigger is niet na te spelen en telt niet mee ({trigger}).
  no_condition: Deze voorwaarde is niet na te spelen ({condition}).
  not_recorded: Wat ze over {name} moet weten, is niet vastgelegd.
  own_effect: Ze verandert ook {name}, die ze zelf leest. De test gebruikt wat er echt is gebeurd.
  overlap: Ze negeert triggers terwijl ze wacht, dus misschien zou ze minder vaak zijn uitgevoerd.
# Triggers and conditions follow "als" or "wanneer", so their verb comes last.
describe:
  when: "Wanneer: {triggers}"
  only_if: "Alleen als: {conditions}"
  then: "Dan:"
  name: "{action}: {triggers}"
  never: nooit, want elke trigger is uitgeschakeld
  starts_on: Ze wordt bij elke start van Home Assistant ingeschakeld, ook als iemand haar had uitgeschakeld.
  starts_off: Ze wordt bij elke start van Home Assistant uitgeschakeld.
  variables: "Variabelen: {values}"
  trigger_variables: "Variabelen voor de triggers: {values}"
  also: "Andere instellingen: {values}"
  mode:
    restart: Wordt ze gestart terwijl ze nog loopt, dan stopt ze en begint ze opnieuw.
    queued: Wordt ze gestart terwijl ze nog loopt, dan wacht de nieuwe uitvoering op haar beurt (hoogstens {max} in totaal).
    parallel: Wordt ze gestart terwijl ze nog loopt, dan lopen de uitvoeringen naast elkaar (hoogstens {max}).
  disabled: uitgeschakeld, dus overgeslagen
  enabled_if: overgeslagen tenzij {conditions}
  despite_errors: ook doorgaan als dit mislukt
  timeout:
    go_on: hoogstens {value}, en dan toch doorgaan
    stop: hoogstens {value}, en anders hier stoppen
  state_of: de status van {subject}
  value_template: wat het sjabloon {attribute} van {subject} maakt
  compare:
    eq: "{subject} {value} is"
    ne: "{subject} niet {value} is"
    gt: "{subject} hoger is dan {value}"
    gteq: "{subject} minstens {value} is"
    lt: "{subject} lager is dan {value}"
    lteq: "{subject} hoogstens {value} is"
    available: "{subject} beschikbaar is"
    hour: het uur van de dag
    whole: zonder decimalen
    fallback: geteld als {value} als er geen getal is
  or: " of "
  or_clause: "; of "
  quote: “{text}”
  with_settings: "{text} ({settings})"
  attribute: "{attribute} van {subject}"
  lasting: "{text} gedurende {duration}"
  on_days: "{text} op {days}"
  weekdays: [maandag, dinsdag, woensdag, donderdag, vrijdag, zaterdag, zondag]
  hours: {one: 1 uur, other: "{amount} uur"}
  minutes: {one: 1 minuut, other: "{amount} minuten"}
  seconds: {one: 1 seconde, other: "{amount} seconden"}
  sunrise: zonsopkomst
  sunset: zonsondergang
  earlier: "{duration} voor {event}"
  later: "{duration} na {event}"
  limit_above: boven {above}
  limit_below: onder {below}
  limit_above_below: tussen {above} en {below}
  trigger:
    anything: "er iets aan {subject} verandert, al is het een detail"
    becomes: het waar wordt dat {conditions}
    sun: het {moment} is
    time: om {times}
    state: "{subject} verandert"
    from: "{text} van {states}"
    not_from: "{text} van iets anders dan {states}"
    to: "{text} naar {states}"
    not_to: "{text} naar iets anders dan {states}"
    numeric: "{subject} {limits} komt"
    sentence: iemand {commands} zegt
    template: het sjabloon {template} waar wordt
    enter: "{subject} in {zone} aankomt"
    leave: "{subject} {zone} verlaat"
    start: Home Assistant start
    shutdown: Home Assistant stopt
    other: de trigger {kind} afgaat
    other_of: de trigger {kind} afgaat voor {subject}
  condition:
    always: altijd
    and: ({conditions})
    or: ({conditions})
    not: niet ({conditions})
    state: {one: "{subject} {states} is", other: "{subject} {states} zijn"}
    numeric: "{subject} {limits} is"
    after: het na {after} is
    before: het voor {before} is
    between: het tussen {after} en {before} is
    days: het {days} is
    template: het sjabloon {template} waar is
    trigger: ze door {ids} is gestart
    zone: "{subject} in {zone} is"
    is_up: de zon op is
    is_set: de zon onder is
    other: de voorwaarde {kind} geldt
    other_of: de voorwaarde {kind} geldt voor {subject}
  kind:
    time_pattern: de klok aan een patroon voldoet
    turned_on: "{subject} aangaat"
    turned_off: "{subject} uitgaat"
    is_on: "{subject} aan is"
    is_off: "{subject} uit is"
    opened: "{subject} opengaat"
    closed: "{subject} dichtgaat"
  target:
    device_id: het apparaat {name}
    area_id: de ruimte {name}
    floor_id: de verdieping {name}
    label_id: het label {name}
    everything: het hele huis
    templated: wat het sjabloon {template} kiest
    any_of: een van {target}
    limited: "{kind} van {target}"
  domain:
    light: de lampen
    switch: de schakelaars
    fan: de ventilatoren
    cover: de rolluiken, gordijnen en poorten
    lock: de sloten
    valve: de kleppen
    alarm_control_panel: de alarmen
    climate: de thermostaten
    media_player: de mediaspelers
    homeassistant: alles
  step:
    if: "Als {conditions}:"
    otherwise: "Anders:"
    choose: "Doe het eerste dat van toepassing is:"
    parallel: "Tegelijk:"
    sequence: "Na elkaar:"
    repeat_count: "Herhaal {value} keer:"
    repeat_for_each: "Voor elk van {value}:"
    repeat_while: "Herhaal zolang {value}:"
    repeat_until: "Herhaal tot {value}:"
    condition: Ga alleen door als {conditions}
    delay: Wacht {value}
    wait_for_trigger: "Wacht tot: {value}"
    wait_template: Wacht tot {value}
    variables: Stel variabelen in ({value})
    unknown: Voer een stap van een andere soort uit
    event: Vuur de gebeurtenis {value} af
    stop: Stop
    set_conversation_response: Antwoord {value}
  action:
    plain: Voer de actie {action} uit
    aimed: Voer de actie {action} uit op {target}
    templated: Voer de actie uit die het sjabloon {action} kiest
    notify: Stuur {message} naar {target}
    templated_on: Voer de actie uit die het sjabloon {action} kiest, op {target}
    script: Voer het script {target} uit
  verb:
    turn_on: Zet {target} aan
    turn_off: Zet {target} uit
    toggle: Schakel {target} om
    scene_turn_on: Activeer de scène {target}
    script_turn_on: Start het script {target}, zonder erop te wachten
    open_cover: Open {target}
    close_cover: Sluit {target}
    open_valve: Open {target}
    close_valve: Sluit {target}
    lock_open: Maak {target} open
    lock: Vergrendel {target}
    unlock: Ontgrendel {target}
    alarm_disarm: Schakel {target} uit
    alarm_arm_away: Schakel {target} in voor afwezigheid
    alarm_arm_home: Schakel {target} in voor thuis
    alarm_arm_night: Schakel {target} in voor de nacht
    press: Druk op {target}
    media_play: Speel af op {target}
    media_pause: Pauzeer {target}
    set_temperature: Stel {target} in
    set_hvac_mode: Stel {target} in
    set_cover_position: Stel {target} in
    set_value: Stel {target} in
    select_option: Stel {target} in
    volume_set: Stel {target} in
  setting:
    brightness_pct: helderheid {value}%
    temperature: op {value}°
    position: positie {value}%
    brightness: helderheid {value} van 255
    transition: overgang van {value} s
    rgb_color: kleur {value} als rood, groen en blauw
    color_name: kleur {value}
    color_temp_kelvin: kleurtemperatuur {value} K
    volume_level: volume {value} van 1
