sentences:
  share_last:
    - "[<please>] deel (dat|dit|het) [maar] met (iedereen|het [hele] (gezin|huishouden)|de [hele] familie|de (anderen|rest)) [thuis|in huis] [<thanks>]"
    - "[<please>] (<can_you>|je mag) (dat|dit|het) met (iedereen|het [hele] gezin|de anderen) delen"
  share:
    - "[<please>] deel [wat ik [je] (zei|vertelde|heb verteld) over|dat] {text} [maar] met (iedereen|het [hele] (gezin|huishouden)|de [hele] familie|de (anderen|rest)) [thuis|in huis] [<thanks>]"
    - "[<please>] deel met (iedereen|het [hele] gezin|de anderen) dat {text}"
patterns:
  "off": |
    \boff[\s-]+the[\s-]+record\b|\bbuiten\s+(het\s+verslag|de\s+notulen|de\s+boeken)\b
    |\bsla\s+((dit|dat|het|hier)\s+(\w+\s+){0,2})?(niet|niets|niks)\s+(\w+\s+)?op\b
    |\b(bewaar|onthoud?|noteer|log|registreer)\s+(dit|dat|het|hier)\s+((maar|even|alsjeblieft|alstublieft|aub|liever|gesprek|allemaal)\s+){0,2}(niet|niets|niks)\b(?!\s+(in|op|bij|naast)\s+(de|het|een)\b)
    |\b(onthoud?|noteer|bewaar)\s+niet\s+(dat|wat)\b|\bleg\s+(dit|dat|het)\s+(\w+\s+)?niet\s+vast\b|\bschrijf\s+(dit|dat|het)\s+(\w+\s+)?niet\s+op\b
    |\bniet\s+dat\s+(je|jij|u)\s+(dit|dat|het)\s+(opslaat|onthoudt|bewaart|vastlegt|noteert)\b
    |\b((dit|dat|het)\s+(gesprek\s+)?)?(niet|niets|niks)\s+(opslaan|op\s+te\s+slaan|(te\s+)?(vastleggen|loggen))\b(?!\s+(in|op)\s+(de|het|een)\b)
    |(^|[,.;:!]\s*|\b(dit|gesprek|ons|dus|en|graag|gelieve|alsjeblieft|alstublieft|aub|even|liever|je|(?<!\bkan\s)(?<!\bkon\s)(dat|het)|(?<!\bdat\s)(?<!\bhet\s)maar)\s+)
      (niet|niets|niks)\s+(te\s+)?(bewaren|onthouden|noteren|opschrijven)\b(?!\s+(in|op|bij|naast)\s+(de|het|een)\b)
    |\b(dit|dat|het)\s+(\w+\s+){0,3}niet\s+(in|voor)\s+(je|jouw|uw)\s+(geheugen|notities|logboek)\b|\b(dit|dat)\s+(moet|mag|hoef)t?\s+(je|ge|u)\s+niet\s+(bij\s?(te\s+)?houden|(te\s+)?registreren)\b
    |\b(dit|dat|het)\s+(hoeft|mag|moet)\s+(\w+\s+)?(niet|nergens)\s+((te\s+)?worden\s+)?(opgeslagen|bewaard|vastgelegd|onthouden|genoteerd|bijgehouden)\b(?!\s+(worden\s+)?(in|op|bij|naast)\s+(de|het|een)\b)
    |\bhoud?\s+(dit|dat)\s+(\w+\s+)?niet\s+bij\b(?!\s+(de|het|een)\b)|\bdit\s+heb\s+je\s+niet\s+(van\s+mij\s+)?gehoord\b|\bvergeet\s+dit\s+(meteen|direct|gelijk|daarna|straks)\s+(maar\s+)?weer\b
    |(?<!\bik\s)\bmaak\s+((hier|daar|er|hiervan|daarvan|maar|alsjeblieft|liever)\s+)*geen\s+(notities?|aantekening(en)?)\b|\bschrijf\s+(dit|dat|het)\s+(\w+\s+)?nergens\s+op\b
    |\b(dit|dat)\s+is\s+niet\s+(bedoeld\s+)?om\s+(te\s+(bewaren|onthouden|noteren)|op\s+te\s+(slaan|schrijven))\b(?!\s+(in|op|bij|naast)\s+(de|het|een)\b)
  only_off: |
    ^\W*((ok[eé]?|alsjeblieft|graag|h[eé]|hey|laten\s+we|kunnen\s+we|we\s+gaan|we\s+zijn|dit\s+is|dit|nu|even)\W+)*<off>(\W+(nu|gaan|praten|alsjeblieft|graag|ok[eé]?))*\W*$
  back: |
    ^\W*((ok[eé]?|alsjeblieft|we\s+zijn|we\s+gaan|ga|nu|vanaf\s+nu)\W+)*
    (((weer|terug|back)\s+)?on\s+the\s+record|(je\s+(mag|kunt|kan)|mag\s+je)\s+((het|alles|nu)\s+)?weer\s+(alles\s+)?(opslaan|onthouden|bewaren)|weer\s+(opslaan|onthouden)|sla\s+(maar\s+)?weer\s+op)
    (\W+(nu|hoor|graag|alsjeblieft))*\W*$
  filler: |
    oh?|oeps|wacht(\s+even)?|eigenlijk|alsjeblieft|alstublieft|aub|graag|nee|sorry|eh+m*|uh+m*|hm+|ok[eé]?|h[eé]|hey|en|maar|dus|even|toch|hoor|trouwens|bedankt
    |dank\s*je(\s*wel)?|keepsake|laat\s+maar|bij\s+nader\s+inzien|(kun|kan|wil)\s+je|liever
  last_words: (dat|het|die|de)\s+laatste(\s+(stukje|deel|bericht|zin))?|wat\s+ik\s+((je|net|zojuist|zonet|daarnet)\s+)*(zei|vertelde|(heb\s+)?(gezegd|verteld)(\s+heb)?)
  take_back: |
    ^\W*(<filler>\W+){0,6}
    ((dat|<last_words>)\s+(was|is|blijft)\s+(eigenlijk\s+)?<off>
      |sla\s+(dat|<last_words>)\s+(<filler>\s+){0,2}niet\s+op|(bewaar|onthoud?|noteer|log)\s+(dat|<last_words>)\s+(<filler>\s+){0,2}niet
      |(dat|<last_words>)\s+((moet|mag|hoef)\s+je\s+)?(<filler>\s+){0,2}niet\s+(te\s+)?(opslaan|op\s+te\s+slaan|bewaren|onthouden)
      |(vergeet|wis|schrap)\s+(dat\s+laatste(\s+maar)?|dat\s+(maar\s+)?weer)|laat\s+maar\W+(vergeet|wis)\s+dat(\s+maar)?
      |(vergeet|wis|verwijder|schrap)\s+(maar\s+)?(wat\s+ik\s+(je\s+)?(net|zojuist|zonet|daarnet)\s+(zei|vertelde|(heb\s+)?(gezegd|verteld)(\s+heb)?)|dat\s+ik\s+(je\s+)?(dat|het)\s+(ooit\s+)?(zei|(heb\s+)?(gezegd|verteld)(\s+heb)?)))
    (\W+<filler>){0,4}\W*$
  keep: |
    (^\W*|[.,;:!?—]\s*|\b(alsjeblieft|alstublieft|aub|en|dus|maar)\s+)((ok[eé]?|h[eé]|hey|oh|en|dus|ook|nu|keepsake)\s+)*
    (onthoud?t?(?!\s+(je|jij|u|wanneer|hoe|wat|waar|waarom|wie|of)\b)|noteer|bewaar|(sla|schrijf)\b.{0,40}\bop|leg\b.{0,30}\bvast|vergeet\s+((dat|dit|het)\s+)?niet
    |houd?\s+((dat|dit|het)\s+)?in\s+gedachten|houd?\s+(er|daar)\s+rekening|maak\s+een\s+notitie|(voeg|stel|zet)\b.{0,60}\bdoel(en)?|(vertel|zeg)\s+(het\s+)?(tegen\s+|aan\s+)?iedereen|laat\s+iedereen\s+weten)\b
    |\b((kun|kan|kunt|wil|wilt|zou)\s+(je|jij|u)|je\s+moet|moet\s+je|wil\s+dat\s+je|graag|even)\s+(\w+\s+){0,4}(onthouden|onthoudt|noteren|opslaan|opschrijven|bewaren)\b
    |^\W*nieuw\s+doel\b|\b(ons\s+(nieuwe\s+)?doel|gezinsdoel)\b
