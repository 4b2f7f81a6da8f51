done: "Erledigt."
looked: "Ich habe nachgesehen, aber der Assistent hatte dazu nichts zu sagen."
unsure: "Der Assistent hat mittendrin abgebrochen, deshalb weiß ich nicht, ob es geschehen ist."
nothing_done: "Der Assistent konnte seine Werkzeuge nicht benutzen, deshalb ist nichts geschehen."
partly_done: "Der Assistent hat einen Teil davon erledigt und den Rest nicht geschafft."
failed: "Das hat nicht geklappt: {reason}."
failed_for: "Bei {target} hat das nicht geklappt: {reason}."
reasons:
  argument: "Die Anfrage passt zu nichts, was ich tun oder erreichen kann"
  permission: "Das darf ich nicht"
  environment: "Das Gerät oder der Dienst hat einen Fehler gemeldet"
  network: "Das Gerät oder der Dienst hat nicht geantwortet"
  result: "Das Ergebnis war nicht wie gewünscht"
corrections:
  saved: "Zur Klarstellung: Ich habe das nicht gespeichert. Sag „Merk dir, dass …“, dann tue ich es."
  forgotten: "Zur Klarstellung: Ich habe nichts aus meinem Gedächtnis gelöscht. Sag „Vergiss …“, dann tue ich es."
  created: "Zur Klarstellung: Ich habe nichts erstellt oder eingerichtet."
  operated: "Zur Klarstellung: Ich habe im Haus nichts verändert."
  reminded: "Zur Klarstellung: Ich habe keine Erinnerung erstellt. Sag „Erinnere mich um … an …“, dann tue ich es."
  changed: "Zur Klarstellung: Ich habe nichts geändert."
log:
  tool: "Das Werkzeug {tool} ist fehlgeschlagen: {failure}"
  agent: "{agent} hat nicht geantwortet: {failure}"
  failures:
    argument: ein falsches Argument
    permission: keine Berechtigung
    environment: ein Fehler auf der Gegenseite
    network: ein Netzwerkproblem
    result: ein unbrauchbares Ergebnis
