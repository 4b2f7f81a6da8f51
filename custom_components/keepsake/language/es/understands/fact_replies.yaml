sentences:
  name:
    - "[ah|hola|perdón] ([yo] soy [yo]|me llamo|mi nombre es|[te] habla|aquí|hablas con) {name}"
    - "{name} al habla"
