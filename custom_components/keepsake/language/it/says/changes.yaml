settings: "Le impostazioni di Keepsake sono cambiate: {names}"
from_to: "{name}, da {before} a {after}"
separator: "; "
other_setting: un'altra impostazione
decimal_mark: ","
values:
  "on": "attivo"
  "off": "disattivato"
  unset: non impostato
files:
  soul: La personalità dell'assistente è cambiata
  users: I profili dei residenti sono cambiati
  insights: Le abitudini, gli schemi o le questioni in sospeso sono cambiati
  guidelines: Le regole di casa sono cambiate
  monitored_entities: L'elenco dei dispositivi monitorati è cambiato
  rules: I comandi appresi sono stati modificati a mano
  reminders: I promemoria sono stati modificati a mano
  banks: Dei ricordi sono stati modificati a mano
  daily: Il diario di un giorno è stato modificato a mano
  archive: Il diario di un giorno passato è stato modificato a mano
  other: Un file nella cartella della memoria è stato modificato a mano
