changed: "{name} : {state}"
flapped: "{name} a changé {count} fois de suite, en dernier vers {state}"
