ready:
  detail: Die Suche nach Bedeutung funktioniert.
  remedy: Es ist nichts zu tun.
loading:
  detail: Das Suchmodell startet. Bis dahin wird nach Stichwörtern gesucht.
  remedy: Warte einen Moment.
downloading:
  detail: 'Das Suchmodell wird heruntergeladen: {done} von {size} MB. Bis dahin wird nach Stichwörtern gesucht.'
  remedy: Warte ab. Wenn es lange dauert, wähle in den Optionen von Keepsake unter „Suche“ einen Spiegelserver.
'off':
  detail: Die Suche nach Bedeutung ist ausgeschaltet, deshalb wird nur nach Stichwörtern gesucht.
  remedy: Zum Einschalten wähle in den Optionen von Keepsake unter „Suche“ einen Encoder.
indexed:
  detail: 'Durchsuchbare Notizen: {indexed}.'
  remedy: Es ist nichts zu tun.
indexing:
  detail: 'Nach Bedeutung erfasst: {indexed}. Bisher nur über Stichwörter zu finden: {pending}.'
  remedy: Warte ab. Das Erfassen läuft im Hintergrund weiter, solange der Encoder arbeitet.
chroma_up:
  detail: Die Vektoren liegen auf dem Chroma-Server.
  remedy: Es ist nichts zu tun.
model_download_failed:
  detail: Das Suchmodell ließ sich nicht herunterladen ({reason}).
  remedy: Prüfe die Internetverbindung und den freien Speicherplatz, oder wähle in den Optionen von Keepsake unter „Suche“ einen Spiegelserver.
model_unusable:
  detail: Das Suchmodell lässt sich nicht ausführen ({reason}).
  remedy: Das eingebaute Modell wird von selbst neu heruntergeladen. Falls du ein anderes nutzt, wähle in den Optionen von Keepsake unter „Suche“ den eingebauten Encoder und leere das Feld „Modellordner“.
embeddings_endpoint_down:
  detail: Der Embeddings-Server funktioniert nicht ({reason}).
  remedy: Prüfe, ob er läuft und ob Adresse, Modell und Schlüssel in den Optionen von Keepsake stimmen.
chroma_down:
  detail: Der Chroma-Server funktioniert nicht ({reason}).
  remedy: Prüfe, ob er läuft und ob seine Adresse in den Optionen von Keepsake stimmt.
