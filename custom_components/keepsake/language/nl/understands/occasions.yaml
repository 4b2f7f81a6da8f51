hint: |
  \b(?:jan(?:uari)?|feb(?:ruari)?|maart|mrt|apr(?:il)?|mei|juni?|juli?|aug(?:ustus)?|sep(?:t|tember)?|okt(?:ober)?|nov(?:ember)?|dec(?:ember)?
  |(?:maan|dins|woens|donder|vrij|zater|zon)dag\w*|(?:over)?morgen\w*|vandaag|vanavond|gister\w*|maand|maandelijks
  |kerst\w*|halloween|valentijn\w*|nieuwjaar\w*|pakjesavond|over\s\w+\s(?:dagen|week|weken)|de\s\d\d?(?:e|de|ste))\b|\d[/-]\d|\d\.\d\d?\.\d
words:
  yearly: ["verjaardag[en]|jarig|verjaart|geboren|geboortedatum|trouwdag|huwelijksverjaardag|jubileum|naamdag|sterfdag|wordt {2..120:age} jaar", "getrouwd"]
  celebration: ["(verjaardags|jubileum)(feest[je]|cadeau[tje][s]|taart|kaart[je]|etentje|diner|lunch|borrel|uitje|verrassing)", "(feest[je]|cadeau[tje]|taart|kaart|etentje|tafel) voor [mijn|onze|de] [{name:who}] (verjaardag|trouwdag)"]
  renewal: ["verleng[d|en|t|ing]|vernieuw[d|en]|verloopt|verlopen|vervalt|vervaldatum|afloopt|loopt {name:when} af|deadline|uiterlijk|geldig|apk|[auto]keuring|opzeggen", "(contract|huur|garantie|abonnement|polis|proefperiode) (eindigt|stopt)"]
  renews: ["verlengd|verlengt|verlenging|vernieuwd"]
  once: ["tandarts|dokter|huisarts|dierenarts|loodgieter|elektricien|monteur|levering|bezorging|pakket[je]|arriveert|vertrekt|vliegt|bezoek|controle|operatie|kapper|reservering|kaartjes|reis|toets|afspraak|vergadering met"]
  ahead: ["geboekt|[in]gepland|afgesproken|geregeld|gereserveerd|verplaatst|verzet|uitgesteld|uitgenodigd|zal|zullen"]
  limit: ["tot [en met]|t/m"]
  over: ["vroeger|niet meer|niet langer|geannuleerd|afgezegd|afgelast|gaat niet door|nooit"]
  lunar: ["maankalender"]
