remember:
  fields:
    text:
      required: true
      example: The spare key is in the shed
      selector:
        text:
          multiline: true
    bank:
      selector:
        select:
          translation_key: bank
          options:
            - facts
            - preferences
            - goals
            - experience
            - emotions
            - sessions
            - versions
            - history
    person:
      selector:
        entity:
          domain: person
    tags:
      selector:
        text:
          multiple: true
    expires:
      selector:
        datetime:
    replaces:
      selector:
        text:
    vital:
      selector:
        boolean:
    cues:
      selector:
        text:
          multiple: true
    secret:
      selector:
        boolean:
    goal:
      collapsed: true
      fields:
        priority:
          selector:
            select:
              options:
                - P0
                - P1
                - P2
        status:
          selector:
            select:
              translation_key: goal_status
              options:
                - open
                - done
                - dropped
        due:
          selector:
            date:
        progress:
          selector:
            text:
    experience:
      collapsed: true
      fields:
        problem:
          selector:
            text:
        solution:
          selector:
            text:
        root_cause:
          selector:
            text:
        applies_to:
          selector:
            text:
    emotion:
      collapsed: true
      fields:
        feeling:
          selector:
            text:
        intensity:
          selector:
            number:
              min: 0
              max: 10
        trigger:
          selector:
            text:

recall:
  fields:
    query:
      required: true
      example: Where is the spare key?
      selector:
        text:
    limit:
      default: 5
      selector:
        number:
          min: 1
          max: 50
    bank:
      selector:
        select:
          translation_key: bank
          options:
            - facts
            - preferences
            - goals
            - experience
            - emotions
            - sessions
            - versions
            - history
    person:
      selector:
        entity:
          domain: person
    min_relevance:
      selector:
        number:
          min: 0
          max: 1
          step: 0.05

forget:
  fields:
    id:
      required: true
      selector:
        text:
    person:
      selector:
        entity:
          domain: person

append_daily:
  fields:
    text:
      required: true
      example: A parcel was delivered
      selector:
        text:
          multiline: true
    kind:
      default: event
      selector:
        select:
          translation_key: entry_kind
          options:
            - event
            - interaction
            - memory
            - error
    person:
      selector:
        entity:
          domain: person

monitor_entity:
  fields:
    entity_id:
      required: true
      selector:
        entity:
          multiple: true
    monitor:
      default: true
      selector:
        boolean:
    events:
      example: 'on'
      selector:
        text:
          multiple: true
    above:
      selector:
        number:
          mode: box
          step: any
    below:
      selector:
        number:
          mode: box
          step: any
    for:
      selector:
        duration:
    remove:
      selector:
        select:
          translation_key: limit
          multiple: true
          options:
            - above
            - below
            - for
    notify:
      selector:
        boolean:

briefing:
  fields:
    kind:
      default: evening
      selector:
        select:
          translation_key: briefing_kind
          options:
            - evening
            - morning
    send:
      default: true
      selector:
        boolean:

update_goal:
  fields:
    id:
      required: true
      selector:
        text:
    status:
      selector:
        select:
          translation_key: goal_status
          options:
            - open
            - done
            - dropped
    priority:
      selector:
        select:
          options:
            - P0
            - P1
            - P2
    due:
      selector:
        date:
    note:
      selector:
        text:
    person:
      selector:
        entity:
          domain: person

emotion_trend:
  fields:
    days:
      default: 14
      selector:
        number:
          min: 1
          max: 3650
          mode: box
    person:
      selector:
        entity:
          domain: person

import_memories:
  fields:
    memories:
      example: '[{"text": "The spare key is in the shed"}]'
      selector:
        object:
    path:
      example: /media/notes.txt
      selector:
        text:
    person:
      selector:
        entity:
          domain: person

export_memories:
  fields:
    person:
      selector:
        entity:
          domain: person

doctor:

manage_automations:
  fields:
    operation:
      required: true
      example: list
      selector:
        select:
          translation_key: automation_operation
          options:
            - list
            - create
            - update
            - enable
            - disable
            - remove
    id:
      example: Porch light at sunset
      selector:
        text:
    config:
      selector:
        object:
    exposed_only:
      default: false
      selector:
        boolean:

prebriefing:
  fields:
    send:
      default: true
      selector:
        boolean:

discover_entities: {}

manage_rules:
  fields:
    operation:
      required: true
      default: list
      selector:
        select:
          translation_key: rule_operation
          options:
            - list
            - enable
            - disable
            - delete
            - export
    id:
      selector:
        text:

share_memory:
  fields:
    id:
      required: true
      selector:
        text:

use_tool:
  fields:
    tool:
      required: true
      selector:
        select:
          options:
            - remember
            - recall
            - forget
            - goals
            - day
            - monitor
    arguments:
      example: '{"date": "yesterday"}'
      selector:
        object:

weekly_compile:
  fields:
    dry_run:
      default: false
      selector:
        boolean:

rollback:
  fields:
    version:
      required: true
      example: 3
      selector:
        number:
          min: 1
          mode: box

house_history:
  fields:
    entity_id:
      selector:
        entity:
          multiple: true
    area:
      selector:
        area:
    start:
      selector:
        datetime:
    end:
      selector:
        datetime:

remind:
  fields:
    text:
      required: true
      selector:
        text:
    person:
      selector:
        entity:
          filter:
            domain: person
    at:
      selector:
        datetime:
    repeat:
      example: FREQ=WEEKLY;BYDAY=TU
      selector:
        text:
    entity_id:
      selector:
        entity:
    state:
      example: home
      selector:
        text:

manage_reminders:
  fields:
    operation:
      required: true
      default: list
      selector:
        select:
          translation_key: reminder_operation
          options:
            - list
            - done
            - snooze
            - cancel
    id:
      selector:
        text:
    for:
      selector:
        duration:
          enable_day: true
