title:
  create: Add the automation “{name}”
  update: Change the automation “{name}”
  enable: Switch on the automation “{name}”
  disable: Switch off the automation “{name}”
  remove: Remove the automation “{name}”
summary:
  create: "{new}"
  update: "From now on:\n{new}\n\nUntil now:\n{old}"
  enable: "This will happen again:\n{new}"
  disable: "This will stop until it is switched on again:\n{old}"
  remove: "This will no longer happen:\n{old}"
  unreadable: (Home Assistant can't make sense of this automation as it is written.)
  hidden: (It involves entities that aren't exposed to Assist.)
undo:
  create: Undo, in Keepsake's Decisions, removes it again.
  update: Undo, in Keepsake's Decisions, brings back the earlier version.
  enable: Undo, in Keepsake's Decisions, switches it off again.
  disable: Undo, in Keepsake's Decisions, switches it on again.
  remove: Undo, in Keepsake's Decisions, brings it back.
needs_include: >-
  It starts once configuration.yaml has the line that loads Keepsake's automations.
  Keepsake can add it for you, under Settings → System → Repairs.
list:
  help: List or change my automations
  none: I don't look after any automations yet. Tell me what should happen, and when.
  heading: "The automations that I look after:"
  enabled: "{name} (on)"
  disabled: "{name} (off)"
  unloaded: "{name} (not loaded)"
  usage: "To change one: /automations enable, disable or remove, then its name. To add or change one, just tell me."
warning:
  sensitive: This affects the security or safety of your home ({names}). Check it carefully. It can't be approved by voice.
  unknown_reach: A template chooses what this does, so it could reach locks and alarms too. It can't be approved by voice.
  open_target: "A template chooses what it acts on, so that could be any of these: {kinds}."
  duplicate: “{name}” already does this at about the same moment.
  own_loop: It changes {entity}, which also sets it off, so it may keep triggering itself.
  loop: It sets off “{name}”, which sets it off again through {entity}. They may run in a loop.
  conflict: “{name}” does something else with {entity} at about the same moment.
  reversed: It sets off “{name}”, which changes {entity} straight back.
  shared: “{name}” also controls {entity}, the other way. One may undo the other.
policy:
  action: The household's policy doesn't allow the action {name}.
  trigger: The household's policy doesn't allow {name} triggers.
  entity: The household's policy doesn't allow automations to touch {name}.
  event: The household's policy doesn't allow firing events.
  templated: The household's policy doesn't allow a template to choose an action, a script or a scene. Name it, or write out a harmless domain before the template, as in light.turn_ or notify.
  unreadable: I can't read its steps, so I can't check them.
  through: "In “{name}”: {breach}"
refused:
  no_config: "`config` is missing: give the automation's triggers and actions."
  no_id: "`id` is missing: give the automation's id or name."
  not_a_mapping: "`config` must be an automation with `triggers` and `actions`, as a mapping, YAML or JSON."
  several: "`config` holds several automations. Propose one at a time."
  syntax: "`config` is neither YAML nor JSON ({detail})."
  tag: "`config` can't use YAML tags such as {tag}."
  too_large: "`config` is larger than 64 KB, counting what its aliases stand for."
  too_deep: "`config` is nested more than 20 levels deep."
  repeated_key: "`config` gives `{name}` twice in one place."
  value: "`config` holds a value that an automation can't: {value}"
  masked: "`config` holds {mask} where a code or password was hidden. Give the real value."
  blueprint: Blueprints can change after they are approved. Write out the triggers and actions.
  empty: An automation needs at least one trigger and one action.
  invalid: "Home Assistant rejects this automation: {detail}"
  try: "{problem} Close to it: {close}"
  no_entity: There is no entity {name}.
  no_exposed_entity: No entity {name} is exposed to Assist.
  no_action: There is no action {name}.
  no_device_id: There is no device {name}.
  no_area_id: There is no area with the id {name}.
  no_floor_id: There is no floor with the id {name}.
  no_label_id: There is no label with the id {name}.
  no_state: "{name} is never “{state}”. It can be: {possible}"
  reaches_hidden: The target of {action} may include entities that aren't exposed to Assist. Name the entities one by one.
  reads_hidden: "The template {template} could read entities that aren't exposed to Assist. Write out each entity's id, as in states('sensor.outside')."
  hears_hidden: That event trigger would also hear of entities that aren't exposed to Assist. Use a state trigger.
  wrong_domain: "{action} does nothing to {name}. Use {right}."
  nothing_there: There is nothing in the target of {action} that it could act on.
  bad_data: "{action} would fail: {detail}"
  not_ours: "I don't look after an automation “{name}”, and I never change the household's own. Mine include: {close}"
  none_yet: I don't look after any automations yet, and I never change the household's own.
  ambiguous: "Several automations are called “{name}”. Give the id: {close}"
  unchanged: The automation already is exactly that.
  exists: That automation has been added in the meantime.
  gone: That automation is no longer there.
  uses_hidden: “{name}” uses entities that aren't exposed to the assistant. Change it with the action keepsake.manage_automations, or undo it in the Keepsake panel.
  already_enabled: “{name}” is already on.
  already_disabled: “{name}” is already off.
  changed_since: It has been edited in the meantime, and I don't overwrite edits.
  not_loaded: Home Assistant has not loaded the automation.
  still_loaded: Home Assistant still runs an automation with that id, from another file.
  reload_failed: Home Assistant could not reload automations ({detail}).
  file_broken: "{file} can't be read ({detail}). I've left it as it is."
  file_not_a_list: "{file} must be a list of automations, each starting with a dash. I've left it as it is."
  file_entangled: Other entries in {file} depend on this one or share its id. Please edit it by hand.
  file_too_large: "{file} would be larger than 2 MB."
  file_unwritable: "{file} can't be written ({detail})."
  config_broken: "The configuration already has an error, so I've left it as it is: {detail}"
  config_rejected: "The configuration check failed, so I put configuration.yaml back as it was: {detail}"
  config_unusual: "I can't safely add to this configuration.yaml. Please add this line yourself: {line}"
backtest:
  ran: In {period} it would have run {times}.
  ran_by_hand: In {period} it would have run {times}; {by_hand} of those within 10 minutes of someone doing it by hand.
  ran_alone: In {period} it would have run {times}, never within 10 minutes of someone doing it by hand.
  never: In {period} it would never have run.
  at_most: In {period} it would have been triggered {times}, but I can't tell whether its conditions held.
  unsure: Apart from that it was triggered {times} when I can't tell whether its conditions held.
  days: {one: the last day, other: "the last {count} days"}
  hours: the few hours of history so far
  times: {one: once, other: "{count} times"}
  impossible: I couldn't test it on the past.
  no_history: I couldn't test it on the past, because there is no recorded history to read.
  too_much: I couldn't test it on the past, because it involves too many changes.
  no_trigger: This trigger can't be replayed, and isn't counted ({trigger}).
  no_condition: This condition can't be replayed ({condition}).
  not_recorded: What it needs to know about {name} isn't recorded.
  own_effect: It also changes {name}, which it reads; the replay uses what really happened.
  overlap: It ignores triggers while it is waiting, so it may have run less often.
describe:
  when: "When: {triggers}"
  only_if: "Only if: {conditions}"
  then: "Then:"
  name: "{action}: {triggers}"
  never: never, as every trigger is switched off
  starts_on: It is switched on each time Home Assistant starts, even if somebody switched it off.
  starts_off: It is switched off each time Home Assistant starts.
  variables: "Variables: {values}"
  trigger_variables: "Variables for the triggers: {values}"
  also: "Other settings: {values}"
  mode:
    restart: If it is set off while it is still running, it stops and starts over.
    queued: If it is set off while it is still running, the new run waits its turn (at most {max} in all).
    parallel: If it is set off while it is still running, the runs go on side by side (at most {max}).
  disabled: switched off, so it is skipped
  enabled_if: skipped unless {conditions}
  despite_errors: going on even if this fails
  timeout:
    go_on: for at most {value}, then go on anyway
    stop: for at most {value}, or else stop here
  state_of: the state of {subject}
  value_template: what the template {attribute} makes of {subject}
  compare:
    eq: "{subject} is {value}"
    ne: "{subject} is not {value}"
    gt: "{subject} is above {value}"
    gteq: "{subject} is at least {value}"
    lt: "{subject} is below {value}"
    lteq: "{subject} is at most {value}"
    available: "{subject} is available"
    hour: the hour of the day
    whole: without decimals
    fallback: taken as {value} if it has no number
  or: " or "
  or_clause: "; or "
  quote: “{text}”
  with_settings: "{text} ({settings})"
  attribute: "{attribute} of {subject}"
  lasting: "{text} for {duration}"
  on_days: "{text} on {days}"
  weekdays: [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday]
  hours: {one: 1 hour, other: "{amount} hours"}
  minutes: {one: 1 minute, other: "{amount} minutes"}
  seconds: {one: 1 second, other: "{amount} seconds"}
  sunrise: sunrise
  sunset: sunset
  earlier: "{duration} before {event}"
  later: "{duration} after {event}"
  limit_above: above {above}
  limit_below: below {below}
  limit_above_below: between {above} and {below}
  trigger:
    anything: "{subject} changes in any way, even in a detail"
    becomes: it becomes true that {conditions}
    sun: at {moment}
    time: at {times}
    state: "{subject} changes"
    from: "{text} from {states}"
    not_from: "{text} from anything but {states}"
    to: "{text} to {states}"
    not_to: "{text} to anything but {states}"
    numeric: "{subject} comes to be {limits}"
    sentence: someone says {commands}
    template: the template {template} becomes true
    enter: "{subject} enters {zone}"
    leave: "{subject} leaves {zone}"
    start: Home Assistant starts
    shutdown: Home Assistant stops
    other: the trigger {kind} fires
    other_of: the trigger {kind} fires for {subject}
  condition:
    always: always
    and: ({conditions})
    or: ({conditions})
    not: not ({conditions})
    state: {one: "{subject} is {states}", other: "{subject} are {states}"}
    numeric: "{subject} is {limits}"
    after: it is after {after}
    before: it is before {before}
    between: it is between {after} and {before}
    days: it is {days}
    template: the template {template} is true
    trigger: it was set off by {ids}
    zone: "{subject} is in {zone}"
    is_up: the sun is up
    is_set: the sun is down
    other: the condition {kind} holds
    other_of: the condition {kind} holds for {subject}
  kind:
    time_pattern: the clock matches a pattern
    turned_on: "{subject} turns on"
    turned_off: "{subject} turns off"
    is_on: "{subject} is on"
    is_off: "{subject} is off"
    opened: "{subject} opens"
    closed: "{subject} closes"
  target:
    device_id: the device {name}
    area_id: the area {name}
    floor_id: the floor {name}
    label_id: the label {name}
    everything: the whole home
    templated: whatever the template {template} chooses
    any_of: any of {target}
    limited: "{kind} of {target}"
  domain:
    light: the lights
    switch: the switches
    fan: the fans
    cover: the covers
    lock: the locks
    valve: the valves
    alarm_control_panel: the alarms
    climate: the thermostats
    media_player: the media players
    homeassistant: all
  step:
    if: "If {conditions}:"
    otherwise: "Otherwise:"
    choose: "Do the first that applies:"
    parallel: "At the same time:"
    sequence: "In order:"
    repeat_count: "Repeat {value} times:"
    repeat_for_each: "For each of {value}:"
    repeat_while: "Repeat while {value}:"
    repeat_until: "Repeat until {value}:"
    condition: Go on only if {conditions}
    delay: Wait {value}
    wait_for_trigger: "Wait for this: {value}"
    wait_template: Wait until {value}
    variables: Set variables ({value})
    unknown: Do a step of another kind
    event: Fire the event {value}
    stop: Stop
    set_conversation_response: Answer {value}
  action:
    plain: Run the action {action}
    aimed: Run the action {action} on {target}
    templated: Run whatever action the template {action} chooses
    notify: Send {message} to {target}
    templated_on: Run whatever action the template {action} chooses, on {target}
    script: Run the script {target}
  verb:
    turn_on: Turn on {target}
    turn_off: Turn off {target}
    toggle: Toggle {target}
    scene_turn_on: Activate the scene {target}
    script_turn_on: Start the script {target}, without waiting for it
    open_cover: Open {target}
    close_cover: Close {target}
    open_valve: Open {target}
    close_valve: Close {target}
    lock_open: Unlatch {target}
    lock: Lock {target}
    unlock: Unlock {target}
    alarm_disarm: Disarm {target}
    alarm_arm_away: Arm {target} for being away
    alarm_arm_home: Arm {target} for being home
    alarm_arm_night: Arm {target} for the night
    press: Press {target}
    media_play: Play {target}
    media_pause: Pause {target}
    set_temperature: Set {target}
    set_hvac_mode: Set {target}
    set_cover_position: Set {target}
    set_value: Set {target}
    select_option: Set {target}
    volume_set: Set {target}
  setting:
    brightness_pct: brightness {value}%
    temperature: to {value}°
    position: position {value}%
    brightness: brightness {value} of 255
    transition: fading for {value} s
    rgb_color: colour {value} as red, green and blue
    color_name: colour {value}
    color_temp_kelvin: colour temperature {value} K
    volume_level: volume {value} of 1
