cues: [kiedy, "co ", czemu, dlaczego, kto, jak, ile, ktor, czy, ostatni, najni, najwy, minimaln, maksymaln, sredni]
variants: []

rules:
  opening: "[hej|ok|okej|a|no|i|słuchaj] [keepsake] [proszę] [[czy] (możesz|mógłbyś|mogłabyś) [mi] (powiedzieć|sprawdzić)|powiedz [mi]|[czy] wiesz|sprawdź|ciekawe|chcę wiedzieć|podaj [mi]]"
  closing: "(proszę|dzięki|dziękuję|dokładnie|w sumie|łącznie|razem|do tej pory)"
  it: "{name:subject}"
  last: "(ostatnio|[po] (raz ostatni|ostatni raz)|ostatnim razem)"
  pad: "[<last>|w sumie|łącznie|już|sam[a|o|e]|nagle]"
  when: "(kiedy|o której [godzinie]|którego dnia|w jaki dzień|jak dawno [temu])"
  # The ending of a past tense, in any gender. With `self`, the asker is its subject.
  l: "(ł|ła|ło|ły|li)"
  i_did: "(łem|łam){self=1}"
  we_did: "(ł|ła|li|łem|łam|liśmy|łeś|łaś)"
  adj: "(y|a|e|i)"
  was: "(by<l>|zosta<l>|pozostawa<l>|(jest|są){present=1})"
  state: "((włącz[o|a]n|zapalon)<adj>{verb=on}|(wyłącz[o|a]n|zgaszon)<adj>{verb=off}|(otwart|otwieran)<adj>{verb=open}|(zamknięt|zamykan)<adj>{verb=close}|(zamknięt<adj> na klucz|zablokowan<adj>){verb=lock}|odblokowan<adj>{verb=unlock}|(uzbrojon|uzbrajan)<adj>{verb=arm}|rozbrojon<adj>{verb=disarm}|(używan|uruchomion|uruchamian|aktywn)<adj>{verb=run}|w domu{verb=arrive}|poza domem{verb=leave}|(wykryt|wykrywan)<adj>{verb=detect})"
  reflexive: "((włączy|włącza|zapali|zapala|świeci|pali|załączy|załącza){verb=on}|(wyłączy|wyłącza){verb=off}|(otworzy|otwiera){verb=open}|(zamkn(ą|ę)|zamyka){verb=close}|(uruchomi|uruchamia){verb=run}|(skończy|zakończy|zatrzyma){verb=finish}|odblokowa{verb=unlock}|zablokowa{verb=lock}|uzbroi{verb=arm}|rozbroi{verb=disarm}|odezwa{verb=detect})<l>"
  coming: "((wróci|wraca|przyjecha|przysz[ed]|dotar){verb=arrive}|(wysz[ed]|wychodzi|wyjecha){verb=leave})"
  where: "[do domu|z domu]"
  does:
    - "[się] <reflexive> [się] [prać|pranie|zmywać|zmywanie|pracę|program]"
    - "((działa|pracowa|chodzi|pra|zmywa|suszy|sprząta|odkurza|kosi|grza|chłodzi|gra|ruszy|jeździ){verb=run}|zgas{verb=off}|([za]dzwoni|zadziała|[za]wy){verb=detect}|świeci{verb=on})<l>"
    - "wykry[wa]<l> (ruch|coś|kogoś|dym){verb=detect}"
    - "<coming><l> <where>"
    - "((działa[ją]|pracuj(e|ą)|chodzi|pierze|grzeje){verb=run}|[się] (świeci|pali) [się]{verb=on}){present=1}"
    - "<was> [<last>] <state>"
  did_to: "((włączy|włącza|zapali|zapala){verb=on}|(wyłączy|wyłącza|zgasi){verb=off}|(otworzy|otwiera){verb=open}|(zamkn(ą|ę)|zamyka){verb=close}|(uruchomi|uruchamia|używa|puści|puszcza|nastawi){verb=run}|zatrzyma{verb=finish}|odblokowa{verb=unlock}|zablokowa{verb=lock}|uzbroi{verb=arm}|rozbroi{verb=disarm})"
  do_to:
    - "<did_to>(<we_did>|ło) [<last>] <it>"
    - "((włącz(o|a)no|zapalono){verb=on}|(wyłącz(o|a)no|zgaszono){verb=off}|(otwarto|otworzono|otwierano){verb=open}|(zamknięto|zamykano){verb=close}|(uruchomiono|uruchamiano|używano){verb=run}|uzbrojono{verb=arm}|rozbrojono{verb=disarm}|wykryto{verb=detect}) [<last>] <it>"
  # The subject stands before its verb, after it, or inside it.
  plain:
    - "<pad> (<it> <pad> <does>|<does> <pad> <it>|[ktoś] <pad> <do_to>) [<last>]"
    - "<pad> (<was> <pad> <it> <pad> <state>|<state> <was> <it>|<it> <state> <was>|się <it> <pad> <reflexive>|<it> się <last> <reflexive>|się <last> <reflexive> <it>|<coming><l> <it> (do|z) domu) [<last>]"
    - "<pad> [ja] (<coming><i_did> <pad> <where>|by<i_did> <pad> (w domu{verb=arrive}|poza domem{verb=leave})) [<last>]"
    - "<pad> (nie było <it> w domu|<it> nie było w domu|nie było mnie w domu{self=1}|mnie nie było w domu{self=1}){verb=leave}"
  motion: "<pad> był <pad> [jakiś] <it>{verb=detect} [<last>]"
  event: "(<plain>|<motion>)"
  measure: "(temperatur(a|y|ę){measure=temperature}|wilgotnoś(ć|ci){measure=humidity}|(moc[y]|pobór mocy){measure=power}|[poziom|stężenie] (co2|dwutlenku węgla){measure=carbon_dioxide})"
  in: "(w|we|na|dla)"
  quantity: "(<measure> [<was>] [[<in>] <it>]|(odczyt|wartość|poziom) [<in>] <it>)"
  what_was: "((jak(a|i|ie)|ile) [była|był|było|były|jest|wynosiła|wyniosła|wynosił]|podaj)"
  low: "(najniższ|minimaln|najmniejsz)<adj>"
  high: "(najwyższ|maksymaln|największ|szczytow)<adj>"
  resource: "((prądu|energii [elektrycznej]|kwh|kilowatogodzin){measure=energy}|wody{measure=water}|gazu{measure=gas})"
  use: "(zuży|zużywa|pobra|pobiera|spali|zjad)"
  home: "(w (domu|mieszkaniu)|u nas|tutaj|tu){home=1}"
  hours: "(minut[y|ę|ach]{hours=0.0166667}|godzin[y|ę|ie|ach]{hours=1}|(dni[a|ach]|dzień|dob(y|ę|ie)){hours=24}|(tydzień|tygodni[a|e|ach]){hours=168}|(miesiąc[a|e|ach]|miesięcy){hours=720})"

recent:
  - "(w ciągu|przez|w|z|za|podczas) (ostatni[ch|e|ej|ego|ą|m]|minion(ych|e|ej|ego|y|ą)) [{1..999:amount}|(kilk(a|u)){amount=3}|par(ę|u){amount=2}] <hours>"
since: ["od"]
period_padding: ["(do tej pory|jak dotąd)"]
while_out:
  - "(kiedy|gdy|jak) ((mnie|nas) nie było|nie było (mnie|nas)|nikogo nie było) [w domu]"
  - "(kiedy|gdy|jak) (był(em|am)|byliśmy) (poza domem|w pracy|na (wakacjach|urlopie|wyjeździe))"
  - "(pod (moją|naszą) nieobecność|(podczas|w czasie) (mojej|naszej) nieobecności)"
  - "(od (mojego|naszego) wyjścia|(odkąd|od kiedy) (wyszedłem|wyszłam|wyszliśmy)) [z domu]"

questions:
  since:
    - "(od kiedy|od jak dawna|od której|od ilu (godzin|minut|dni)) <plain>"
    - "(jak długo|ile [czasu]) [już] (<it> [już] (jest|są) [już] <state>|(jest|są) [już] (<state> <it>|<it> <state>)|<state> (jest|są) <it>)"
    - "(jak długo|ile czasu) [już] (<it> [już] (działa|pracuje|chodzi|pierze|grzeje)|(działa|pracuje|chodzi|pierze|grzeje) [już] <it>){verb=run}"
    - "(jak długo|ile czasu) [już] [się] (świeci|pali) [się] [już] <it>{verb=on}"
  when:
    - "<when> <event>"
  why:
    - "(dlaczego|czemu|z jakiego powodu) <plain>"
    - "(kto|co|która automatyzacja|jaka automatyzacja) [<last>] <do_to> [<last>]"
    - "co (sprawiło|spowodowało) że <plain>"
  count:
    - "ile razy <event>"
  often:
    - "jak często <event>"
  duration:
    - "[przez] (jak długo|ile [czasu|godzin|minut]) <plain>"
  lowest:
    - "[<what_was>] <low> <quantity>"
    - "(jak zimno [było|się zrobiło]|ile [stopni] było najmniej) <in> <it> [było]{measure=temperature}"
    - "do ilu [stopni] spadła <quantity>"
  highest:
    - "[<what_was>] <high> <quantity>"
    - "(jak (ciepło|gorąco) [było|się zrobiło]|ile [stopni] było najwięcej) <in> <it> [było]{measure=temperature}"
    - "do ilu [stopni] (wzrosła|doszła) <quantity>"
  range:
    - "[<what_was>] (<low> i <high>|<high> i <low>|zakres) <quantity>"
  mean:
    - "[<what_was>] (średni[a|e]|przeciętn<adj>) <quantity>"
  used:
    - "ile <resource> (<use>(liśmy|łem|łam|to|ł dom)|poszło|<use><l> <it>|<it> <use><l>)"
    - "ile <use>(liśmy|łem|łam|to) <resource>"
    - "ile (<use><l> <it>|<it> <use><l>) (<resource>|{measure=energy})"
    - "ile <use><l> <resource> <it>"
    - "<what_was> [nasze] zużycie <resource> [[przez|w] <it>]"
  happened:
    - "(co|czy coś) [ciekawego|ważnego|nowego] (się [<home>] (działo|stało|wydarzyło|zdarzyło)|(działo|stało|wydarzyło) się) [ciekawego|ważnego] [<home>|<in> <it>]"
    - "czy (działo|stało|wydarzyło) się coś [ciekawego|ważnego|nietypowego] [<home>|<in> <it>]"
    - "(co|czy coś) (mnie|nas) ominęło [<home>]"

name_fillers: [w, we, na, do, od, z, ze, przy, u, mój, moja, moje, moją, mojej, nasz, nasza, nasze, naszą, jakiś, jakieś, wszystkie]
plural_ending: ""
kinds:
  light: [światło, lampa, lampka, oświetlenie]
  heating: [ogrzewanie, grzanie, grzejnik, kaloryfer, piec, kocioł]
  cooling: [klimatyzacja, klimatyzator, klima, chłodzenie]
  thermostat: [termostat]
  fan: [wentylator, wiatrak]
  door: [drzwi]
  window: [okno]
  garage: [garaż, brama garażowa, drzwi garażowe]
  blind: [roleta, żaluzja, zasłona]
  lock: [zamek]
  vacuum: [odkurzacz, robot, robot sprzątający]
  lawn_mower: [kosiarka]
  tv: [telewizor, tv, telewizja]
  motion: [ruch, czujnik ruchu, czujka ruchu]
  doorbell: [dzwonek, dzwonek do drzwi]
  smoke: [czujnik dymu, czujka dymu]
  alarm_control_panel: [alarm]
  temperature: [temperatura]
  humidity: [wilgotność]
device_parts: [stan, status, stan pracy, stan urządzenia, praca, moc, aktualna moc, pobór mocy, zużycie, energia, zużycie energii, całkowita energia,
  energia dzisiaj, licznik, licznik energii, gniazdko, gniazdko moc, wtyczka, przełącznik, włącznik, czujnik, kontaktron, obecność, power, energy, state]
resting_words: [wyłączony, wyłączona, wyłączone, bezczynny, bezczynna, bezczynne, nieaktywny, nieaktywna, nieaktywne, czuwanie, gotowy, gotowa,
  gotowe, gotowość, zatrzymany, zatrzymana, zatrzymane, koniec, zakończony, zakończona, zakończone, zakończono, skończone, brak, nie,
  opóźniony, opóźniona, opóźnione, zaplanowany, zaplanowana, zaplanowane, oczekiwanie, anulowany, anulowano, zadokowany, ładowanie, rozłączony,
  rozłączona, rozłączone]
paused_words: [pauza, wstrzymany, wstrzymana, wstrzymane, wstrzymano, błąd, awaria, przerwany, przerwano]
