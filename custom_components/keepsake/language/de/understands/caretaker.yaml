sentences:
  list:
    - "[<please>] (zeig|zeige|liste|nenn|nenne) [mir] [<softly>] [die|meine|alle] (stummschaltungen|(stummgeschalteten|stummen|stumm geschalteten) (meldungen|warnungen|geräte|hinweise)) [an|auf]"
    - "(was|welche (meldungen|warnungen|hinweise|geräte)) (ist|sind|habe ich|hab ich|haben wir|hast du) [alles|gerade] (stummgeschaltet|stumm geschaltet|stumm)"
    - "(was meldest du|worüber informierst du) (mir|uns|mich) [gerade] nicht [mehr]"
  that:
    - "[<please>] (meld|melde) [mir|uns] das [bitte] (nicht mehr|nie wieder) [<thanks>]"
    - "[<please>] (warn|warne|benachrichtige|informier|informiere) (mich|uns) [bitte] ((davor|darüber|deswegen) nicht mehr|nicht mehr (davor|darüber|deswegen)) [<thanks>]"
    - "[<please>] hör [bitte] auf [mir|uns] das zu melden [<thanks>]"
  unmute:
    - "[<please>] (warn|warne|benachrichtige|informier|informiere) (mich|uns) [bitte] wieder (vor|über|wegen|bei|zu|zum|zur) {text} [<thanks>]"
    - "[<please>] (sag|gib) (mir|uns) [bitte] wieder (bescheid (über|wegen|zu|zum|zur|bei) {text}|(über|wegen|zu|zum|zur|bei) {text} bescheid) [<thanks>]"
    - "[<please>] (meld|melde) [mir|uns] [bitte] ({text} wieder|wieder {text}) [<thanks>]"
    - "[<please>] [schalt|schalte] [die] (meldungen|warnungen|benachrichtigungen) (für|von|vom|zu|zum|zur|über) {text} wieder (ein|an|einschalten|aktivieren) [<thanks>]"
    - "[<please>] (heb|hebe) alle stummschaltungen auf"
    - "[<please>] alle stummschaltungen (aufheben|löschen)"
  snooze:
    - "[<please>] (warn|warne|benachrichtige|informier|informiere|nerv|nerve) (mich|uns) [bitte] (heute|bis morgen|einen tag [lang]) [bitte] nicht [mehr] (vor|über|wegen|mit) {text} [<thanks>]"
    - "[<please>] (meld|melde) [mir|uns] [bitte] {text} (heute|bis morgen|einen tag [lang]) nicht [mehr] [<thanks>]"
    - "[<please>] (sag|erzähl) (mir|uns) [bitte] (heute|bis morgen) nichts [mehr] (über|von|vom|zu|zum|zur) {text} [<thanks>]"
    - "[<please>] (pausier|pausiere) [die] (meldungen|warnungen|benachrichtigungen) (für|von|vom|zu|zum|zur|über) {text} [für heute|bis morgen|für einen tag]"
    - "[<please>] (heute|bis morgen) keine (meldungen|warnungen|benachrichtigungen) [mehr] (für|von|vom|zu|zum|zur|über|wegen) {text} [mehr] [<thanks>]"
  mute:
    - "[<please>] (lass (mich|uns) [bitte] mit {text} in (ruhe|frieden)|verschon[e] (mich|uns) [bitte] mit {text}) [<thanks>]"
    - "[<please>] (warn|warne|benachrichtige|informier|informiere|nerv|nerve|warnen sie|informieren sie) (mich|uns) [bitte] (nicht [mehr]|nie wieder|nie mehr) (vor|über|wegen|mit) {text} [<thanks>]"
    - "[<please>] (meld|melde|melden sie) [mir|uns] [bitte] {text} [bitte] (nicht mehr|nie wieder) [<thanks>]"
    - "[<please>] (sag|erzähl|erzähle) (mir|uns) [bitte] (nichts mehr|nicht mehr bescheid) (über|von|vom|zu|zum|zur|wegen) {text} [<thanks>]"
    - "[<please>] hör [bitte] auf ((mich|uns) (vor|über|wegen|mit) {text} zu (warnen|informieren|benachrichtigen|nerven)|[mir|uns] {text} zu melden|(mir|uns) (von|vom|über) {text} zu (erzählen|berichten)) [<thanks>]"
    - "[<please>] ich (will|möchte) (nichts mehr (von|vom|über) {text}|(von|vom|über) {text} nichts mehr) (hören|wissen)"
    - "[<please>] keine (meldungen|warnungen|benachrichtigungen|hinweise) [mehr] (für|von|vom|zu|zum|zur|über|wegen) {text} [mehr] [<thanks>]"
    - "[<please>] [schalt|schalte|stell|stelle] [die] (meldungen|warnungen|benachrichtigungen) (für|von|vom|zu|zum|zur|über) {text} (stumm [schalten]|stummschalten) [<thanks>]"
fillers: [der, die, das, dem, den, des, ein, eine, einem, einer, mein, meine, meinem, meiner, unser, unsere, unserem, unserer, im, in, am, vom, von, sensor, kontakt, status, zustand]
everything: [alles, alle, allem, alle meldungen, alle warnungen]
topics:
  update: [updates, aktualisierungen, softwareupdates, software updates, firmware updates]
  low_battery: [batterien, akkus, leere batterien, leeren batterien, leerer batterien, schwache batterien, schwachen batterien]
  error: [fehler, fehlern, fehlermeldungen]
  unusual_hour: [ungewöhnliche aktivität, ungewöhnlicher aktivität, ungewöhnliche zeiten, ungewöhnliche uhrzeiten]
