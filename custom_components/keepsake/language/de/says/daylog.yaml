changed: "{name}: {state}"
flapped: "{name} hat {count}-mal hintereinander gewechselt, zuletzt zu {state}"
