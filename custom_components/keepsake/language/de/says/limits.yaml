unchanged: "Gerade wurde nichts gespeichert oder gelöscht."
not_a_yes: "Das habe ich nicht als Ja verstanden. Du kannst noch einmal fragen oder es im Keepsake-Panel tun."
secret: "Das sieht nach einem Passwort oder Code aus, deshalb habe ich es weder gespeichert noch weitergegeben."
title: "Keepsake ist in einer deiner Sprachen eingeschränkt"
notice: |-
  Von der Sprache „{language}“ kennt Keepsake nur wenige Wörter: Ja und Nein, Passwörter und „nicht speichern“. Dein Modell spricht sie weiterhin, aber die eigenen Nachrichten von Keepsake sind auf Englisch.

  Zur Sicherheit speichert Keepsake deine eigenen Worte, hält sie privat, bis du sie teilst, und ersetzt keine Notiz ohne Rückfrage. Merken, Vergessen und Erinnerungen brauchen in dieser Sprache ein Modell. Im Keepsake-Panel kannst du jede Notiz sehen und ändern.
