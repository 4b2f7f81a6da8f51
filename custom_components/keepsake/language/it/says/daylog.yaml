changed: "{name}: {state}"
flapped: "{name}: {count} cambiamenti di fila, l'ultimo a {state}"
