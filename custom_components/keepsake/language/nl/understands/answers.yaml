sentences:
  agree:
    - "(ja|jazeker|jawel|jep|yes|ja ja|zeker|natuurlijk|tuurlijk|prima|goed|graag|ok|oké|oke|okay|akkoord|[dat] klopt|[dat|het|'t] is (goed|prima|ok|oké)|(da's|das) (goed|prima)|absoluut|uiteraard|zeker weten|joa|yep|in orde|mij best|inderdaad|bevestig|bevestigd|goedgekeurd|goedkeuren) [hoor|zeker|joh|hè|dan] [graag|alsjeblieft|alstublieft|bedankt|dank je [wel]|dankjewel|dank u|merci|doe [dat|het] [maar]|ga je gang|[dat] is (goed|prima)|[dat] klopt|dat mag|(vergeet|vervang|verwijder|wis|bewaar|onthoud|deel|verander) [het|dat] [maar]|sla (het|dat) [maar] op|keur (het|dat) [maar] goed]"
    - "(doe (maar|dat|het) [maar]|ga je gang|heel graag|dat mag) [alsjeblieft|alstublieft|hoor]"
  refuse:
    - "(nee|neen|neu|nope|nee nee|ja nee toch niet|(absoluut|zeker|natuurlijk|echt) niet) [hoor|joh|man|zeg] [merci|toch [maar] niet|(absoluut|zeker) niet|bedankt|dank je [wel]|dankjewel|dank u|liever niet|niet doen|doe maar niet|laat maar [zitten|staan|zo]|[dat] hoeft niet|(bewaar|hou|houd) (het|ze allebei|allebei|beide) [maar]]"
    - "(niet doen|doe [dat|het] [maar] niet|liever niet|toch [maar] niet|[dat] hoeft niet|annuleer|annuleren|stop|afwijzen|laat [het] maar [zitten|staan|zo]|(bewaar|hou|houd) [ze] (allebei|beide) [maar])"
