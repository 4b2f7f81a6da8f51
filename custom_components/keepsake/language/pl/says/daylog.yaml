changed: "{name}: {state}"
flapped: "{name}: zmiana {count} razy z rzędu, ostatnio na {state}"
