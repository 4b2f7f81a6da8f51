settings: "De instellingen van Keepsake zijn gewijzigd: {names}"
from_to: "{name}, van {before} naar {after}"
separator: "; "
other_setting: een andere instelling
decimal_mark: ","
values:
  "on": aan
  "off": uit
  unset: niet ingesteld
files:
  soul: De persona van de assistent is gewijzigd
  users: De profielen van de bewoners zijn gewijzigd
  insights: De gewoonten, patronen of open punten zijn gewijzigd
  guidelines: De huisregels zijn gewijzigd
  monitored_entities: De lijst met bewaakte apparaten is gewijzigd
  rules: De geleerde opdrachten zijn met de hand bewerkt
  reminders: De herinneringen zijn met de hand bewerkt
  banks: Notities zijn met de hand bewerkt
  daily: Het logboek van een dag is met de hand bewerkt
  archive: Het logboek van een eerdere dag is met de hand bewerkt
  other: Een bestand in de geheugenmap is met de hand bewerkt
