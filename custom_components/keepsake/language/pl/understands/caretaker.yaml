sentences:
  list:
    - "[<please>] (pokaż|wymień|wyświetl) [mi] [moje|wszystkie] (wyciszenia|wyciszone (alerty|powiadomienia|urządzenia|rzeczy))"
    - "(co|(jakie|które) (alerty|powiadomienia)) (wyciszy(łem|łam|liśmy)|(jest|są|mam|mamy) wyciszone)"
    - "o czym (mi|nam) nie mówisz"
  that:
    - "[<please>] (przestań [mnie|nas] o tym (informować|powiadamiać|ostrzegać)|przestań (mi|nam) (o tym mówić|mówić o tym)|nie (informuj|powiadamiaj) [mnie|nas] [już|więcej] o tym [więcej]|nie mów (mi|nam) [już|więcej] o tym [więcej]) [<thanks>]"
  unmute:
    - "[<please>] (znowu|znów|ponownie|z powrotem) (mów|informuj|powiadamiaj|ostrzegaj) [mi|nam|mnie|nas] (o|przed) {text} [<thanks>]"
    - "[<please>] (mów|informuj|powiadamiaj|ostrzegaj) [mi|nam|mnie|nas] ((znowu|znów|ponownie) o {text}|o {text} (znowu|znów|ponownie)) [<thanks>]"
    - "[<please>] (zacznij|wróć do) [znowu|znów] [mi|nam|mnie|nas] [znowu|znów] (mówić|informować|informowania|powiadamiać) [mi|nam|mnie|nas] o {text} [<thanks>]"
    - "[<please>] (przywróć|wznów|włącz (ponownie|z powrotem)) (alerty|powiadomienia|ostrzeżenia) [o|dla|z|od] {text} [<thanks>]"
    - "[<please>] (usuń|cofnij|wyczyść) wszystkie [moje] wyciszenia"
  snooze:
    - "[<please>] (przestań [mi|nam|mnie|nas] (mówić|informować|powiadamiać) [mi|nam|mnie|nas]|nie (mów (mi|nam)|(informuj|powiadamiaj|ostrzegaj) [mnie|nas])) ((dziś|dzisiaj|do jutra) o {text}|o {text} (dziś|dzisiaj|do jutra|przez [jeden] dzień|przez dobę)) [<thanks>]"
    - "[<please>] (odłóż|wstrzymaj|uśpij) (alerty|powiadomienia|ostrzeżenia) [o|dla|z|od] {text} [na (dzień|dobę|dziś)|do jutra]"
    - "[<please>] wycisz (alerty|powiadomienia|ostrzeżenia) [o|dla|z|od] {text} (na [jeden] (dzień|dobę|dziś)|do jutra)"
  mute:
    - "[<please>] przestań ((mi|nam|mnie|nas) (mówić|informować|powiadamiać|ostrzegać|marudzić|pisać)|(mówić|pisać) (mi|nam)|(informować|powiadamiać|ostrzegać) [mnie|nas]) (o|przed) {text} [<thanks>]"
    - "[<please>] [już|nigdy] [więcej] nie ((mów|pisz) (mi|nam)|(informuj|powiadamiaj|ostrzegaj) [mnie|nas]) [już] [więcej] (o|przed) {text} [więcej|nigdy więcej] [<thanks>]"
    - "[<please>] nie chcę [już] [więcej] (słyszeć|[dostawać] (powiadomień|alertów)) o {text} [więcej]"
    - "[<please>] wycisz (alert|alerty|powiadomienia|ostrzeżenia) [o|dla|z|od|dotyczące] {text} [<thanks>]"
fillers: [w, we, z, ze, do, od, na, o, tym, tej, tych, moim, mojej, moich, naszym, naszej, czujnik, czujnika, czujniku, kontaktron, kontaktronie,
  stan, stanie, status]
everything: [wszystko, wszystkim, wszystkie alerty, wszystkich alertach, niczym]
topics:
  update: [aktualizacje, aktualizacji, aktualizacjach, aktualizacjach oprogramowania]
  low_battery: [baterie, bateriach, słabe baterie, słabych bateriach, rozładowanych bateriach]
  error: [błędy, błędach, błędów]
  unusual_hour: [nietypowa aktywność, nietypowej aktywności, nietypowych godzinach, nietypowych porach]
