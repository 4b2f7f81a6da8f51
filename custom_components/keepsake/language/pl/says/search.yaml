ready:
  detail: Wyszukiwanie według znaczenia działa.
  remedy: Nie trzeba nic robić.
loading:
  detail: Model wyszukiwania się uruchamia. Na razie używane są słowa kluczowe.
  remedy: Poczekaj chwilę.
downloading:
  detail: "Trwa pobieranie modelu wyszukiwania: {done} z {size} MB. Na razie używane są słowa kluczowe."
  remedy: Poczekaj. Jeśli idzie wolno, wybierz serwer lustrzany w opcjach Keepsake, w sekcji Wyszukiwanie.
"off":
  detail: Wyszukiwanie według znaczenia jest wyłączone, więc liczą się tylko słowa kluczowe.
  remedy: Żeby je włączyć, wybierz koder w opcjach Keepsake, w sekcji Wyszukiwanie.
indexed:
  detail: "Wspomnienia, które można wyszukać: {indexed}."
  remedy: Nie trzeba nic robić.
indexing:
  detail: "Zindeksowane według znaczenia: {indexed}. Na razie tylko po słowach kluczowych: {pending}."
  remedy: Poczekaj. Indeksowanie trwa w tle, dopóki działa koder.
chroma_up:
  detail: Wektory są na serwerze Chroma.
  remedy: Nie trzeba nic robić.
model_download_failed:
  detail: Nie udało się pobrać modelu wyszukiwania ({reason}).
  remedy: Sprawdź połączenie z internetem i wolne miejsce na dysku albo wybierz serwer lustrzany w opcjach Keepsake, w sekcji Wyszukiwanie.
model_unusable:
  detail: Nie można uruchomić modelu wyszukiwania ({reason}).
  remedy: Wbudowany model sam pobierze się ponownie. Jeśli używasz innego, w opcjach Keepsake, w sekcji Wyszukiwanie, wybierz wbudowany koder i wyczyść pole folderu modelu.
embeddings_endpoint_down:
  detail: Serwer osadzeń nie działa ({reason}).
  remedy: Sprawdź, czy jest uruchomiony i czy jego adres, model i klucz w opcjach Keepsake są poprawne.
chroma_down:
  detail: Serwer Chroma nie działa ({reason}).
  remedy: Sprawdź, czy jest uruchomiony i czy jego adres w opcjach Keepsake jest poprawny.
