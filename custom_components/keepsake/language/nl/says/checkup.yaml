files:
  well: "Elk geheugenbestand kan worden gelezen en geschreven."
  broken: "{problems}"
  remedy: "Onder Instellingen → Reparaties staat elk bestand met de regel, en wat je kunt doen."
disk:
  well: "Er is {free} MB vrij."
  low: "Er is maar {free} MB vrij."
  remedy: "Maak ruimte vrij onder Instellingen → Systeem → Opslag."
assist:
  well: "Een spraakassistent praat met Keepsake."
  unused: "Geen enkele spraakassistent praat met Keepsake."
  remedy: "Kies onder Instellingen → Spraakassistenten Keepsake als gespreksagent."
agent:
  well: "{name} is er."
  away: "{name} ontbreekt of is niet beschikbaar."
  remedy: "Controleer de integratie van de agent, of configureer Keepsake opnieuw met een andere agent."
model:
  well: "Aanroepen op de achtergrond vandaag: {count}."
  none: "Geen model doet achtergrondwerk, dus overzichten gebruiken het sjabloon."
  failing: "Het model gaf de laatste keer geen bruikbaar antwoord."
  remedy: "Controleer of het model draait, of configureer Keepsake opnieuw met een AI-taakentiteit."
delivery:
  well: "Er wacht geen bericht."
  away: "Ontbreekt of niet beschikbaar: {names}."
  waiting: "Berichten die nog verstuurd moeten worden: {count}."
  remedy: "Controleer de Telegram-bot of de meldingsintegratie, of stel opnieuw in waar berichten heen gaan."
  test: "Dit is een test van Keepsake. Overzichten en meldingen komen hier binnen."
