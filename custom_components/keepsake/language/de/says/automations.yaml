title:
  create: Automation „{name}“ hinzufügen
  update: Automation „{name}“ ändern
  enable: Automation „{name}“ einschalten
  disable: Automation „{name}“ ausschalten
  remove: Automation „{name}“ entfernen
summary:
  create: "{new}"
  update: "Ab jetzt:\n{new}\n\nBisher:\n{old}"
  enable: "Das geschieht dann wieder:\n{new}"
  disable: "Das ruht, bis sie wieder eingeschaltet wird:\n{old}"
  remove: "Das geschieht dann nicht mehr:\n{old}"
  unreadable: (So, wie diese Automation geschrieben ist, versteht Home Assistant sie nicht.)
  hidden: (Sie betrifft Entitäten, die nicht für Assist verfügbar sind.)
undo:
  create: „Rückgängig“ in Keepsake unter „Freigaben“ entfernt sie wieder.
  update: „Rückgängig“ in Keepsake unter „Freigaben“ holt die frühere Fassung zurück.
  enable: „Rückgängig“ in Keepsake unter „Freigaben“ schaltet sie wieder aus.
  disable: „Rückgängig“ in Keepsake unter „Freigaben“ schaltet sie wieder ein.
  remove: „Rückgängig“ in Keepsake unter „Freigaben“ holt sie zurück.
needs_include: >-
  Sie läuft, sobald in configuration.yaml die Zeile steht, die die Automationen von Keepsake lädt.
  Keepsake kann sie für dich ergänzen, unter Einstellungen → System → Reparaturen.
list:
  help: Meine Automationen auflisten oder ändern
  none: Ich betreue noch keine Automationen. Sag mir, was wann geschehen soll.
  heading: "Diese Automationen betreue ich:"
  enabled: "{name} (an)"
  disabled: "{name} (aus)"
  unloaded: "{name} (nicht geladen)"
  usage: "Zum Umschalten oder Entfernen: /automations enable, disable oder remove, dann der Name. Für eine neue oder geänderte sag es mir einfach."
warning:
  sensitive: Das betrifft die Sicherheit deines Zuhauses ({names}). Prüfe es genau. Per Sprache lässt es sich nicht genehmigen.
  unknown_reach: Ein Template bestimmt, was sie tut, sie könnte also auch Schlösser und Alarmanlagen erreichen. Per Sprache lässt sie sich nicht genehmigen.
  open_target: "Ein Template bestimmt, worauf sie wirkt. Infrage kommen: {kinds}."
  duplicate: „{name}“ tut das schon zu etwa derselben Zeit.
  own_loop: Sie ändert {entity} und wird dadurch auch ausgelöst, könnte sich also immer wieder selbst starten.
  loop: Sie löst „{name}“ aus und wird davon über {entity} wieder ausgelöst. Das kann eine Endlosschleife geben.
  conflict: „{name}“ macht zu etwa derselben Zeit etwas anderes mit {entity}.
  reversed: Sie löst „{name}“ aus, und dadurch wird {entity} gleich wieder zurückgestellt.
  shared: „{name}“ steuert {entity} ebenfalls, aber umgekehrt. Die beiden können einander aufheben.
policy:
  action: Die Richtlinie des Haushalts erlaubt die Aktion {name} nicht.
  trigger: Die Richtlinie des Haushalts erlaubt keine Auslöser der Art {name}.
  entity: Die Richtlinie des Haushalts erlaubt Automationen keinen Zugriff auf {name}.
  event: Die Richtlinie des Haushalts erlaubt nicht, Ereignisse auszulösen.
  templated: Die Richtlinie des Haushalts erlaubt nicht, dass ein Template eine Aktion, ein Skript oder eine Szene wählt. Nenne sie direkt oder schreibe eine harmlose Domäne vor das Template, etwa light.turn_ oder notify.
  unreadable: Ich kann ihre Schritte nicht lesen und deshalb nicht prüfen.
  through: "In „{name}“: {breach}"
refused:
  no_config: "`config` fehlt: Gib die Auslöser und Aktionen der Automation an."
  no_id: "`id` fehlt: Gib die ID oder den Namen der Automation an."
  not_a_mapping: "`config` muss eine Automation mit `triggers` und `actions` sein, als Mapping, YAML oder JSON."
  several: "`config` enthält mehrere Automationen. Schlag eine nach der anderen vor."
  syntax: "`config` ist weder YAML noch JSON ({detail})."
  tag: "`config` darf keine YAML-Tags wie {tag} verwenden."
  too_large: "`config` ist mit aufgelösten Aliasen größer als 64 KB."
  too_deep: "`config` ist mehr als 20 Ebenen tief verschachtelt."
  repeated_key: "`config` nennt `{name}` an einer Stelle zweimal."
  value: "`config` enthält einen Wert, den eine Automation nicht haben kann: {value}"
  masked: "`config` enthält {mask}, wo ein Code oder Passwort verborgen wurde. Gib den echten Wert an."
  blueprint: Blueprints können sich nach der Genehmigung ändern. Schreib die Auslöser und Aktionen aus.
  empty: Eine Automation braucht mindestens einen Auslöser und eine Aktion.
  invalid: "Home Assistant lehnt diese Automation ab: {detail}"
  try: "{problem} Ähnlich: {close}"
  no_entity: Es gibt keine Entität {name}.
  no_exposed_entity: Für Assist ist keine Entität {name} verfügbar.
  no_action: Es gibt keine Aktion {name}.
  no_device_id: Es gibt kein Gerät {name}.
  no_area_id: Es gibt keinen Bereich mit der ID {name}.
  no_floor_id: Es gibt keine Etage mit der ID {name}.
  no_label_id: Es gibt kein Label mit der ID {name}.
  no_state: "{name} ist nie „{state}“. Möglich sind: {possible}"
  reaches_hidden: Das Ziel von {action} kann Entitäten enthalten, die nicht für Assist verfügbar sind. Nenne die Entitäten einzeln.
  reads_hidden: "Das Template {template} könnte Entitäten lesen, die nicht für Assist verfügbar sind. Schreib jede Entitäts-ID aus, etwa states('sensor.outside')."
  hears_hidden: Dieser Ereignis-Auslöser würde auch von Entitäten erfahren, die nicht für Assist verfügbar sind. Verwende einen Zustands-Auslöser.
  wrong_domain: "{action} bewirkt bei {name} nichts. Verwende {right}."
  nothing_there: Im Ziel von {action} gibt es nichts, worauf die Aktion wirken könnte.
  bad_data: "{action} würde fehlschlagen: {detail}"
  not_ours: "Ich betreue keine Automation „{name}“, und die eigenen des Haushalts ändere ich nie. Zu meinen gehören: {close}"
  none_yet: Ich betreue noch keine Automationen, und die eigenen des Haushalts ändere ich nie.
  ambiguous: "Mehrere Automationen heißen „{name}“. Gib die ID an: {close}"
  unchanged: Die Automation ist schon genau so.
  exists: Diese Automation wurde inzwischen hinzugefügt.
  gone: Diese Automation gibt es nicht mehr.
  uses_hidden: „{name}“ verwendet Entitäten, die für den Assistenten nicht verfügbar sind. Ändere sie mit der Aktion keepsake.manage_automations oder mach sie im Keepsake-Panel rückgängig.
  already_enabled: „{name}“ ist schon eingeschaltet.
  already_disabled: „{name}“ ist schon ausgeschaltet.
  changed_since: Sie wurde inzwischen bearbeitet, und ich überschreibe keine Änderungen.
  not_loaded: Home Assistant hat die Automation nicht geladen.
  still_loaded: Home Assistant führt noch eine Automation mit dieser ID aus, die aus einer anderen Datei stammt.
  reload_failed: Home Assistant konnte die Automationen nicht neu laden ({detail}).
  file_broken: "{file} lässt sich nicht lesen ({detail}). Ich habe die Datei so gelassen."
  file_not_a_list: "{file} muss eine Liste von Automationen sein, die jeweils mit einem Strich beginnen. Ich habe die Datei so gelassen."
  file_entangled: Andere Einträge in {file} hängen von diesem ab oder haben dieselbe ID. Bitte bearbeite die Datei von Hand.
  file_too_large: "{file} würde größer als 2 MB."
  file_unwritable: "{file} lässt sich nicht schreiben ({detail})."
  config_broken: "Die Konfiguration hat schon einen Fehler, deshalb habe ich sie so gelassen: {detail}"
  config_rejected: "Die Prüfung der Konfiguration ist fehlgeschlagen, deshalb habe ich configuration.yaml wiederhergestellt: {detail}"
  config_unusual: "Diese configuration.yaml kann ich nicht gefahrlos ergänzen. Bitte füge diese Zeile selbst hinzu: {line}"
backtest:
  ran: In {period} wäre sie {times} gelaufen.
  ran_by_hand: In {period} wäre sie {times} gelaufen. In {by_hand} dieser Fälle hat es jemand innerhalb von 10 Minuten von Hand getan.
  ran_alone: In {period} wäre sie {times} gelaufen. Nie hat es jemand innerhalb von 10 Minuten von Hand getan.
  never: In {period} wäre sie nie gelaufen.
  at_most: In {period} wäre sie {times} ausgelöst worden, aber ich weiß nicht, ob ihre Bedingungen erfüllt waren.
  unsure: Außerdem wäre sie {times} ausgelöst worden, ohne dass ich weiß, ob ihre Bedingungen erfüllt waren.
  days: {one: den letzten 24 Stunden, other: "den letzten {count} Tagen"}
  hours: den wenigen bisher aufgezeichneten Stunden
  times: {one: einmal, other: "{count}-mal"}
  impossible: Ich konnte sie nicht an der Vergangenheit testen.
  no_history: Ich konnte sie nicht an der Vergangenheit testen, weil kein Verlauf aufgezeichnet ist.
  too_much: Ich konnte sie nicht an der Vergangenheit testen, weil es zu viele Änderungen sind.
  no_trigger: Dieser Auslöser lässt sich nicht nachspielen und zählt nicht mit ({trigger}).
  no_condition: Diese Bedingung lässt sich nicht nachspielen ({condition}).
  not_recorded: Was sie über {name} wissen muss, wird nicht aufgezeichnet.
  own_effect: Sie liest {name} und ändert es auch. Der Test verwendet, was wirklich geschehen ist.
  overlap: Solange sie wartet, übergeht sie Auslöser. Sie wäre also vielleicht seltener gelaufen.
# Triggers and conditions are main clauses after a colon, so that they fit wherever they stand.
describe:
  when: "Auslöser: {triggers}"
  only_if: "Bedingung: {conditions}"
  then: "Dann:"
  name: "{action}: {triggers}"
  never: keiner, denn alle Auslöser sind ausgeschaltet
  starts_on: Sie wird bei jedem Start von Home Assistant eingeschaltet, auch wenn jemand sie ausgeschaltet hat.
  starts_off: Sie wird bei jedem Start von Home Assistant ausgeschaltet.
  variables: "Variablen: {values}"
  trigger_variables: "Variablen für die Auslöser: {values}"
  also: "Weitere Einstellungen: {values}"
  mode:
    restart: Wird sie ausgelöst, während sie noch läuft, bricht sie ab und beginnt von vorn.
    queued: Wird sie ausgelöst, während sie noch läuft, wartet der neue Durchlauf (höchstens {max} insgesamt).
    parallel: Wird sie ausgelöst, während sie noch läuft, laufen die Durchläufe nebeneinander (höchstens {max}).
  disabled: ausgeschaltet, wird also übersprungen
  enabled_if: "nur unter der Bedingung: {conditions}"
  despite_errors: auch bei einem Fehler geht es weiter
  timeout:
    go_on: höchstens {value}, dann trotzdem weiter
    stop: höchstens {value}, sonst ist hier Schluss
  state_of: Zustand von {subject}
  value_template: das Ergebnis des Templates {attribute} für {subject}
  compare:
    eq: "{subject} ist {value}"
    ne: "{subject} ist nicht {value}"
    gt: "{subject} liegt über {value}"
    gteq: "{subject} ist mindestens {value}"
    lt: "{subject} liegt unter {value}"
    lteq: "{subject} ist höchstens {value}"
    available: "{subject} ist verfügbar"
    hour: die Stunde des Tages
    whole: ohne Nachkommastellen
    fallback: gilt als {value}, wenn es keine Zahl ist
  or: " oder "
  or_clause: "; oder "
  quote: „{text}“
  with_settings: "{text} ({settings})"
  attribute: "{attribute} von {subject}"
  lasting: "{text}, {duration} lang"
  on_days: "{text} am {days}"
  weekdays: [Montag, Dienstag, Mittwoch, Donnerstag, Freitag, Samstag, Sonntag]
  hours: {one: 1 Stunde, other: "{amount} Stunden"}
  minutes: {one: 1 Minute, other: "{amount} Minuten"}
  seconds: {one: 1 Sekunde, other: "{amount} Sekunden"}
  sunrise: Sonnenaufgang
  sunset: Sonnenuntergang
  earlier: "{duration} vor {event}"
  later: "{duration} nach {event}"
  limit_above: über {above}
  limit_below: unter {below}
  limit_above_below: zwischen {above} und {below}
  trigger:
    anything: "{subject} ändert sich irgendwie, auch nur in einem Detail"
    becomes: "dies wird wahr: {conditions}"
    sun: es ist {moment}
    time: um {times}
    state: "{subject} wechselt"
    from: "{text} von {states}"
    not_from: "{text} von etwas anderem als {states}"
    to: "{text} zu {states}"
    not_to: "{text} zu etwas anderem als {states}"
    numeric: "{subject} erreicht einen Wert {limits}"
    sentence: jemand sagt {commands}
    template: das Template {template} wird wahr
    enter: "{subject} betritt {zone}"
    leave: "{subject} verlässt {zone}"
    start: Home Assistant startet
    shutdown: Home Assistant wird beendet
    other: der Auslöser {kind} spricht an
    other_of: der Auslöser {kind} spricht für {subject} an
  condition:
    always: immer
    and: ({conditions})
    or: ({conditions})
    not: nicht ({conditions})
    state: {one: "{subject} ist {states}", other: "{subject} sind {states}"}
    numeric: "{subject} liegt {limits}"
    after: es ist später als {after}
    before: es ist früher als {before}
    between: es ist zwischen {after} und {before}
    days: es ist {days}
    template: das Template {template} ist wahr
    trigger: der Auslöser war {ids}
    zone: "{subject} ist in der Zone {zone}"
    is_up: die Sonne ist aufgegangen
    is_set: die Sonne ist untergegangen
    other: die Bedingung {kind} ist erfüllt
    other_of: die Bedingung {kind} ist für {subject} erfüllt
  kind:
    time_pattern: die Uhrzeit passt zu einem Muster
    turned_on: "{subject} geht an"
    turned_off: "{subject} geht aus"
    is_on: "{subject} ist an"
    is_off: "{subject} ist aus"
    opened: "{subject} öffnet sich"
    closed: "{subject} schließt sich"
  target:
    device_id: Gerät {name}
    area_id: Bereich {name}
    floor_id: Etage {name}
    label_id: Label {name}
    everything: Zuhause (alles)
    templated: Auswahl des Templates {template}
    any_of: eines von {target}
    limited: "{kind} in {target}"
  domain:
    light: die Lichter
    switch: die Schalter
    fan: die Ventilatoren
    cover: die Abdeckungen
    lock: die Schlösser
    valve: die Ventile
    alarm_control_panel: die Alarmanlagen
    climate: die Thermostate
    media_player: die Mediaplayer
    homeassistant: alles
  step:
    if: "Falls gilt: {conditions}:"
    otherwise: "Sonst:"
    choose: "Das Erste tun, das zutrifft:"
    parallel: "Gleichzeitig:"
    sequence: "Der Reihe nach:"
    repeat_count: "{value}-mal wiederholen:"
    repeat_for_each: "Für jedes von {value}:"
    repeat_while: "Wiederholen, solange gilt: {value}:"
    repeat_until: "Wiederholen, bis gilt: {value}:"
    condition: "Nur weiter, wenn gilt: {conditions}"
    delay: "{value} warten"
    wait_for_trigger: "Darauf warten: {value}"
    wait_template: "Warten, bis gilt: {value}"
    variables: Variablen setzen ({value})
    unknown: Einen Schritt anderer Art ausführen
    event: Das Ereignis {value} auslösen
    stop: Anhalten
    set_conversation_response: Mit {value} antworten
  action:
    plain: Die Aktion {action} ausführen
    aimed: Die Aktion {action} für {target} ausführen
    templated: Die Aktion ausführen, die das Template {action} wählt
    notify: "{message} an {target} senden"
    templated_on: Für {target} die Aktion ausführen, die das Template {action} wählt
    script: Das Skript {target} ausführen
  verb:
    turn_on: "{target} einschalten"
    turn_off: "{target} ausschalten"
    toggle: "{target} umschalten"
    scene_turn_on: Die Szene {target} aktivieren
    script_turn_on: Das Skript {target} starten, ohne darauf zu warten
    open_cover: "{target} öffnen"
    close_cover: "{target} schließen"
    open_valve: "{target} öffnen"
    close_valve: "{target} schließen"
    lock_open: "{target} öffnen (Falle ziehen)"
    lock: "{target} abschließen"
    unlock: "{target} aufschließen"
    alarm_disarm: "{target} unscharf schalten"
    alarm_arm_away: "{target} scharf schalten (abwesend)"
    alarm_arm_home: "{target} scharf schalten (zu Hause)"
    alarm_arm_night: "{target} scharf schalten (Nacht)"
    press: "{target} drücken"
    media_play: Wiedergabe auf {target} starten
    media_pause: "{target} pausieren"
    set_temperature: "{target} einstellen"
    set_hvac_mode: "{target} einstellen"
    set_cover_position: "{target} einstellen"
    set_value: "{target} einstellen"
    select_option: "{target} einstellen"
    volume_set: "{target} einstellen"
  setting:
    brightness_pct: Helligkeit {value} %
    temperature: auf {value}°
    position: Position {value} %
    brightness: Helligkeit {value} von 255
    transition: Übergang {value} s
    rgb_color: Farbe {value} als Rot, Grün und Blau
    color_name: Farbe {value}
    color_temp_kelvin: Farbtemperatur {value} K
    volume_level: Lautstärke {value} von 1
