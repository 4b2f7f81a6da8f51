changed: "{name}: {state}"
flapped: "{name} mudou {count} vezes seguidas, por último para {state}"
