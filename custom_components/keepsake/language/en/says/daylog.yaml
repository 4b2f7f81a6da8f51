changed: "{name}: {state}"
flapped: "{name} changed {count} times in a row, last to {state}"
