changed: "{name}: {state}"
flapped: "{name} cambió {count} veces seguidas, la última a {state}"
