files:
  well: "Alle Gedächtnisdateien lassen sich lesen und schreiben."
  broken: "{problems}"
  remedy: "Unter Einstellungen → Reparaturen stehen Datei, Zeile und was zu tun ist."
disk:
  well: "{free} MB sind frei."
  low: "Nur {free} MB sind frei."
  remedy: "Schaffe unter Einstellungen → System → Speicher Platz."
assist:
  well: "Ein Sprachassistent spricht mit Keepsake."
  unused: "Kein Sprachassistent spricht mit Keepsake."
  remedy: "Wähle unter Einstellungen → Sprachassistenten Keepsake als Konversationsagenten."
agent:
  well: "{name} ist da."
  away: "{name} fehlt oder ist nicht verfügbar."
  remedy: "Prüfe die Integration des Agenten oder konfiguriere Keepsake mit einem anderen Agenten neu."
model:
  well: "Aufrufe im Hintergrund heute: {count}."
  none: "Kein Modell arbeitet im Hintergrund, deshalb entstehen Briefings aus der Vorlage."
  failing: "Das Modell hat beim letzten Mal keine brauchbare Antwort gegeben."
  remedy: "Prüfe, ob das Modell läuft, oder konfiguriere Keepsake mit einer KI-Aufgaben-Entität neu."
delivery:
  well: "Keine Nachricht wartet."
  away: "Fehlt oder nicht verfügbar: {names}."
  waiting: "Nachrichten, die auf den Versand warten: {count}."
  remedy: "Prüfe den Telegram-Bot oder die Benachrichtigungs-Integration, oder lege neu fest, wohin Nachrichten gehen."
  test: "Das ist ein Test von Keepsake. Briefings und Warnungen kommen hier an."
