sentences:
  name:
    - "[ah|ciao|scusa] (sono [io]|io sono|mi chiamo|il mio nome è|qui è|qui parla|parla|stai parlando con|parli con) {name}"
