ready:
  detail: Zoeken op betekenis werkt.
  remedy: Je hoeft niets te doen.
loading:
  detail: Het zoekmodel start. Intussen wordt op trefwoorden gezocht.
  remedy: Wacht even.
downloading:
  detail: 'Het zoekmodel wordt gedownload: {done} van {size} MB. Intussen wordt op trefwoorden gezocht.'
  remedy: Wacht even. Gaat het traag, kies dan een mirror in de opties van Keepsake, onder Zoeken.
'off':
  detail: Zoeken op betekenis staat uit, dus er wordt alleen op trefwoorden gezocht.
  remedy: Kies een encoder in de opties van Keepsake, onder Zoeken, om het aan te zetten.
indexed:
  detail: 'Doorzoekbare notities: {indexed}.'
  remedy: Je hoeft niets te doen.
indexing:
  detail: 'Op betekenis geïndexeerd: {indexed}. Voorlopig alleen op trefwoord te vinden: {pending}.'
  remedy: Wacht even. Het indexeren gaat op de achtergrond door zolang de encoder werkt.
chroma_up:
  detail: De Chroma-server bewaart de vectoren.
  remedy: Je hoeft niets te doen.
model_download_failed:
  detail: Het zoekmodel kon niet worden gedownload ({reason}).
  remedy: Controleer de internetverbinding en de vrije schijfruimte, of kies een mirror in de opties van Keepsake, onder Zoeken.
model_unusable:
  detail: Het zoekmodel kan niet worden uitgevoerd ({reason}).
  remedy: Het ingebouwde model wordt vanzelf opnieuw gedownload. Gebruik je een ander, kies dan in de opties van Keepsake, onder Zoeken, de ingebouwde encoder en maak het veld Modelmap leeg.
embeddings_endpoint_down:
  detail: De embeddingsserver werkt niet ({reason}).
  remedy: Controleer of hij draait, en of het adres, het model en de sleutel in de opties van Keepsake kloppen.
chroma_down:
  detail: De Chroma-server werkt niet ({reason}).
  remedy: Controleer of hij draait, en of het adres in de opties van Keepsake klopt.
