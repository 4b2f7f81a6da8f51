changed: "{name}: {state}"
flapped: "{name} veranderde {count} keer achter elkaar, het laatst naar {state}"
