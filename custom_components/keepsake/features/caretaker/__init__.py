"""The caretaker at work: pre-briefings, safety alerts and discovery."""
