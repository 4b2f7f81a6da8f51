# Automations that are both run by Home Assistant and back-tested, by name.
opens: {triggers: {trigger: state, entity_id: binary_sensor.door, to: "on"}}
opens_properly: {triggers: {trigger: state, entity_id: binary_sensor.door, from: "off", to: "on"}}
left_open: {triggers: {trigger: state, entity_id: binary_sensor.door, to: "on", for: "00:42:00"}}
stays_away: {triggers: {trigger: state, entity_id: person.alex, from: home, for: "01:02:00"}}
not_to: {triggers: {trigger: state, entity_id: person.alex, not_to: [home], not_from: Work}}
any_update: {triggers: {trigger: state, entity_id: [light.hall, binary_sensor.door]}}
any_state: {triggers: {trigger: state, entity_id: light.hall, to: null}}
attribute: {triggers: {trigger: state, entity_id: light.hall, attribute: level, to: 2}}
turned_on: {triggers: {trigger: light.turned_on, target: {entity_id: light.hall}}}
cold: {triggers: {trigger: numeric_state, entity_id: sensor.outside, below: 15}}
mild_for_long:
  triggers: {trigger: numeric_state, entity_id: sensor.outside, above: 10, below: 20, for: "00:52:00"}
over_limit: {triggers: {trigger: numeric_state, entity_id: sensor.outside, above: sensor.limit}}
bright: {triggers: {trigger: numeric_state, entity_id: light.hall, attribute: level, above: 1}}
in_the_lost_hour: {triggers: {trigger: time, at: ["02:30", "22:00"]}}
weekend: {triggers: {trigger: time, at: "08:00", weekday: [sat, sun]}}
pattern:
  triggers: {trigger: time_pattern, hours: /2}
  conditions: {condition: numeric_state, entity_id: sensor.outside, above: 14}
sunset: {triggers: {trigger: sun, event: sunset, offset: "-00:20:00"}}
sunrise:
  triggers: {trigger: sun.sunrise, options: {offset: {minutes: 50}, offset_type: before}}
  conditions: {condition: sun.is_set}
at_night:
  triggers: {trigger: state, entity_id: binary_sensor.door, to: "on"}
  conditions: {condition: sun, after: sunset, after_offset: "-01:00:00", before: sunrise}
by_day:
  triggers: {trigger: state, entity_id: binary_sensor.door}
  conditions: {condition: sun, after: sunrise, before: sunset}
late:
  triggers: {trigger: state, entity_id: binary_sensor.door}
  conditions: {condition: time, after: "21:00", before: "07:00", weekday: [fri, sun]}
settled_in:
  triggers: {trigger: state, entity_id: binary_sensor.door}
  conditions: {condition: state, entity_id: person.alex, state: home, for: "00:32:00"}
chosen:
  triggers: {trigger: state, entity_id: binary_sensor.door}
  conditions: {condition: state, entity_id: person.alex, state: input_select.place}
logic:
  triggers:
    - {trigger: state, entity_id: binary_sensor.door, id: door}
    - {trigger: state, entity_id: person.alex}
    - {trigger: state, entity_id: sensor.outside, enabled: false}
  conditions:
    - {condition: state, entity_id: light.hall, state: unknown, enabled: false}
    - or:
        - and: [{condition: trigger, id: "1"}, {condition: time, before: "12:00"}]
        - not: [{condition: numeric_state, entity_id: sensor.outside, below: 18}]
        - {condition: state, entity_id: [light.hall, binary_sensor.door], state: "on", match: any}
busy:
  triggers: {trigger: state, entity_id: binary_sensor.door}
  actions: [{delay: "01:12:00"}]
two_at_once:
  triggers: {trigger: state, entity_id: binary_sensor.door}
  actions: [{delay: "02:12:00"}]
  mode: parallel
  max: 2
restarts:
  triggers: {trigger: state, entity_id: binary_sensor.door}
  actions: [{delay: "01:12:00"}]
  mode: restart
