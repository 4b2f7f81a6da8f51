sentences:
  recall_self:
    - "[<please>] [powiedz [mi]] co [ty] (o mnie (wiesz|pamiętasz)|(wiesz|pamiętasz) (o mnie|na mój temat))"
  recall:
    - "[<please>] [powiedz [mi]] co [ty] (pamiętasz|zapamiętałeś|zapamiętałaś|masz zapisane) (o|na temat|w sprawie) {text}"
    - "[<please>] [czy] (pamiętasz (coś|cokolwiek)|coś pamiętasz) (o|na temat) {text}"
    - "[<please>] co [ci] (mówiłem|mówiłam|powiedziałem|powiedziałam|mówiliśmy) [ci] (o|na temat) {text}"
  private:
    - "[<please>] (zapamiętaj|zapisz|zanotuj|pamiętaj) [to|sobie] (prywatnie|w tajemnicy|tylko dla mnie|jako prywatne|jako prywatną notatkę|poufnie) [że|iż] {text}"
    - "[<please>] (prywatnie|w tajemnicy|[tak|tylko] między nami|tylko dla mnie) (zapamiętaj|zapisz|zanotuj|pamiętaj) [sobie] [że|iż] {text}"
    - "[<please>] (zachowaj to (dla siebie|w tajemnicy)|niech to zostanie między nami) [i|ale] [zapamiętaj] [że] {text}"
  remember:
    - "[<please>] [właściwie|jednak|nie|poprawka] (zapamiętaj|pamiętaj|zapisz|zanotuj|odnotuj|miej na uwadze|nie zapomnij|nie zapominaj) [sobie] [proszę|też|jeszcze|jednak] [sobie] [o tym|to] (że|iż) {text}"
    - "[<please>] <can> [sobie] (zapamiętać|pamiętać|zapisać|zanotować) [sobie] (że|iż) {text}"
    - "[<please>] (chcę|chciałbym|chciałabym) żebyś (zapamiętał|zapamiętała|pamiętał|pamiętała|wiedział|wiedziała) (że|iż) {text}"
  remember_bare:
    - "[<please>] [właściwie|jednak|nie|poprawka] (zapamiętaj|pamiętaj) [sobie] [proszę] {text}"
  forget:
    - "[<please>] (zapomnij|<can> zapomnieć) [proszę] [że|o|o tym że|wszystko o|[to|wszystko|o tym] co [ci] (mówiłem|mówiłam|powiedziałem|powiedziałam|wiesz|pamiętasz) o] {text} [<thanks>]"
    - "[<please>] (usuń|skasuj|wykasuj|wymaż) (z pamięci [wspomnienie|informację|to]|[moje|to] wspomnienie|informację) [o tym że|o|że] {text}"
    - "[<please>] (usuń|skasuj|wykasuj|wymaż) [to|wszystko] co [ci] (mówiłem|mówiłam|wiesz|pamiętasz) (o|na temat) {text} [<thanks>]"
    - "[<please>] (usuń|skasuj|wykasuj|wymaż) {text} z pamięci"
patterns:
  request: '^(hej\W+)?(czy\s+)?(możesz|mógłbyś|mogłabyś)\b|,\s*(ok|okej|dobrze|dobra)\?'
  # Where no "że" comes first: an infinitive, "żeby", or "o" with what is to be kept in mind.
  reminder: |
    ^(?:(?!\b(że|iż)\b).)*?\b((za)?pamiętaj|prywatnie|mnie|siebie)\W+((sobie|proszę)\W+)*
    (żeby\w*|aby\w*|by|kiedy|jak|co(?!\s+(tydzień|miesiąc|roku?))|gdzie|dlaczego|kto|czy|o(?!\s+tym,?\s+że)|mi|\w+(ać|eć|ić|yć|ąć|eść|jść|źć|uć)|iść)\b
  not_a_fact: |
    ^(mną|jak|gdzie|dlaczego|kto|któr\w+|czyj\w*|czy|mnie|nas|żeby\w*|aby|na\s+(później|przyszłość|potem)$|to$)\b
    |^(ten|tę|tą|to|tamten|tamtą)\s+(dzień|wieczór|czas|film|piosenkę|książkę|żart|miejsce|restaurację|chwilę)\b(?!\s+(jest|to|ma)\b)
  second_request: '(\bi|\boraz|[.,;])\s+((potem|proszę|też|jeszcze)\s+)*(włącz|wyłącz|zapal|zgaś|puść|przypomnij\s+mi|powiedz\s+mi|(ustaw|nastaw)\s+(minutnik|budzik|alarm))\b'
  opening: '\b(zapamiętaj|pamiętaj|zapisz|zanotuj|miej\s+na\s+uwadze|nie\s+zapomnij)\b'
  referring_back: '\b(to|tego|tym|tamto|(powiedzia|mówi|wspomnia|wspomina)(łem|łam))\b'
  long_enough: '\S+\s+\S+'
  pointing: '(?!)'
  verb: |
    \b(jest|są|jeste(m|śmy)|to(?=\s)|był\w*|byli|będ\w+|ma|mam|mamy|mają|lubi\w*|kocha\w*|uwielbia\w*|nienawidz\w+|wol(i|ę|imy|ą)|potrzebuj\w+|mieszka(m|my|ją)?|pracuj\w+
    |chodz(i|ę|imy|ą)|bierze|biorę|trzyma\w*|leż(y|ą)|stoi|stoją|wis(i|zą)|wygasa|kosztuj\w+|przyjeżdża\w*|przychodz\w+|kończ\w+|zaczyna\w*|należy|nos(i|zę)|używa\w*
    |je|jem|pij(e|ę|ą)|może|mogę|mus(i|zę|imy)|nazywa\w*|znajduj\w+|działa|wywożą|odbierają|\w{2,}(łem|łam|liśmy)|kupi(ł|ła))\b
  clause: |
    ^(?!(co|kiedy|jak\w*|któr\w+|jeśli|o|czy|ten|tę|tą|te|tego|mój|moj\w+|numer|adres)\b)(?!\S+\s(do|od|z|na|dla|w)\s\S+$)
    (\S+\s+\S+\s+\S|\S+\s+\S+(uje|ują|ie|ł|ła)$)
  preference: '\b(lubi(ę|my|ą)?|kocha(m|my|ją)?|uwielbia\w*|nienawidz\w+|wol(ę|i|imy|ą)|nie\s+(znos|cierpi)\w*|przepada\w*|ulubion\w+)\b'
  correction: '^\W*(\w+\W+){0,2}(właściwie|jednak|poprawka|nie(?=\W+(zapamiętaj|zapisz|zanotuj)))\W+(zapamiętaj|pamiętaj|zapisz|zanotuj)\b|\b(zapamiętaj|że)\W+(jednak|tak\s+naprawdę)\b'
  lead_in: '^(jednak|właściwie|tak\snaprawdę),?\s|^(że|iż)\s(?!(mną|sobą|szkoł|wszystk)\w*)|^(to|coś\stakiego):\s|,?\s(proszę|dzięki|dziękuję)$|,\s*(ok|okej|dobrze|dobra)$'
  not_forgetting: '\bzapomnij\s*[.;!]|\bzapomnij\s+(o\s+tym|to)\s*([.;!]|,(?!\s*(że|co)\b)|i\b)|\bzapomnij,?\s+(żeby|\w+(ać|ić|yć|ąć))\b'
  not_a_topic: |
    ^(o\s+)?(to|tym|tego|tamto|tamtym|nim|niej|nich|mnie|wszystko(,?\s+co\s+(wiesz|pamiętasz))?|wszystkim|proszę|dzięki|sprawie|o
    |((to|tym),?\s+)?((co|że)\s+)?((ci|to|coś|cokolwiek|właśnie|przed\s+chwilą|w\s+ogóle)\s+)*(powiedzia|mówi|pyta|prosi)(łem|łam)
    |((tę|tej|naszą|naszej)\s+)?rozmow(ę|ie)|ostatni\w*\s+(polecen|pytan|wiadomoś|prośb|rzecz)\w*)(\s+(już|teraz|proszę|wszystkim))?$
