"""The door to Home Assistant: entities, history, errors, people, automations."""
