initial_state: false
triggers:
  - {trigger: state, entity_id: binary_sensor.door, from: "off", to: "on", for: {minutes: 90}, id: door}
  - {trigger: state, entity_id: light.porch, attribute: brightness, not_to: 3}
  - {trigger: numeric_state, entity_id: sensor.outside, above: 5, below: 12.5}
  - {trigger: time, at: ["07:00", "22:30:15"], weekday: [sat, mon]}
  - {trigger: time, at: {entity_id: sensor.alarm, offset: "-00:10:00"}}
  - {trigger: time_pattern, minutes: /5}
  - {trigger: sun.sunrise}
  - {trigger: zone, entity_id: person.alex, zone: zone.work, event: leave}
  - {trigger: homeassistant, event: start}
  - {trigger: template, value_template: "{{ 1 > 2 }}"}
  - {trigger: light.turned_on, target: {area_id: living_room}, options: {for: {seconds: 1}}}
  - {trigger: light.brightness_changed, target: {entity_id: light.porch}, options: {threshold: {type: any}}}
  - {trigger: event, event_type: doorbell}
  - {trigger: event, event_type: unheard, enabled: false}
conditions:
  - or:
      - {condition: time, after: "22:00", before: "06:00", weekday: fri}
      - {condition: sun, after: sunset, after_offset: "01:00:00"}
      - not: [{condition: trigger, id: door}, {condition: sun.is_up}]
  - {condition: state, entity_id: [light.porch, binary_sensor.door], state: "on", for: 60}
actions:
  - if: [{condition: zone, entity_id: person.alex, zone: zone.work}, {condition: time, weekday: sun}]
    then: {action: notify.mobile_app_alex, data: {message: "It is {{ now() }}", title: Hi}}
    else: {scene: scene.night}
  - choose:
      - conditions: {condition: numeric_state, entity_id: sensor.outside, below: 0}
        sequence: {action: climate.set_temperature, target: {entity_id: climate.hall}, data: {temperature: 21}}
    default: {stop: Nothing to do}
  - repeat: {until: "{{ true }}", sequence: {delay: {hours: 2}}}
  - repeat: {for_each: [a, b], sequence: {action: script.bedtime}}
  - parallel:
      - {action: light.turn_off, target: {area_id: living_room}}
      - sequence: [{action: fan.oscillate, entity_id: all}, {action: "{{ 'a.b' }}"}]
  - {wait_for_trigger: {trigger: time, at: "08:00"}, timeout: 30}
  - {wait_template: "{{ true }}", enabled: false}
  - {condition: light.is_on, target: {entity_id: light.porch}}
  - {variables: {level: 3}}
  - {event: ping}
  - {action: alarm_control_panel.alarm_disarm, target: {entity_id: "{{ x }}"}, data: {code: "1234"}}
  - {action: radio.scan, data: {login: {password: hunter2}}}
  - {set_conversation_response: Good night}
