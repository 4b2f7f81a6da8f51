done: Klaar.
ask: "Zal ik “{phrase}” doen?"
left_alone: Goed, dan niet.
could_not: "“{phrase}” lukte nu niet, en ik heb niets veranderd."
half_way:
  done: "Dat is maar deels gelukt. Gedaan: {steps}."
  none_done: Dat is maar deels gelukt.
  failed: "Mislukt: {step}."
  partly: "Mislukt bij een deel van de apparaten: {step}."
  left: "Niet geprobeerd: {steps}."
unlearned: "Sorry. Ik gebruik mijn regel voor “{phrase}” niet meer."
taught:
  household: "Begrepen. Als iemand “{phrase}” zegt, doe ik dit: {steps}."
  personal: "Begrepen. Als jij “{phrase}” zegt, doe ik dit: {steps}."
  sensitive: Voor sloten, alarmen, garagedeuren en kleppen bewaar ik geen snelle opdrachten. Vraag me daar elke keer om.
  reserved: "“{phrase}” kan in een gesprek ook iets anders betekenen, dus kies een andere zin."
  unknown_speaker: "Ik weet hier niet wie er praat, dus ook niet van wie dat is. Zeg het met de naam van het apparaat."
  not_understood: "“{steps}” kan ik niet, dus ik heb “{phrase}” niet bewaard. Gebruik de naam van een apparaat dat beschikbaar is voor Assist."
  impossible: "Ik heb “{phrase}” niet bewaard, want {problem}."
  untried: "Ik weet nog niet of ik “{steps}” kan. Ik probeer het als ik “{phrase}” hoor."
  unavailable: "Ik heb “{phrase}” bewaard voor “{steps}”, maar het werkt pas als het apparaat weer beschikbaar is."
  awaits_approval: "“{phrase}” is nu een automatisering, dus er verandert niets tot een beheerder het goedkeurt in het Keepsake-paneel. Daarna doet ze dit: {steps}."
  everyones: "“{phrase}” is een automatisering voor iedereen, dus kies voor jezelf een andere zin."
  automation_stays: "“{phrase}” is een automatisering, en ik kon geen wijziging aanvragen, dus ze blijft zoals ze is. {reason}"
briefing:
  title: Geleerde opdrachten
  learned: "Ik heb “{phrase}” geleerd, en doe het nu zonder het model: {steps}."
  more: "…en nog {count}."
  stopped: "Ik heb de regel “{phrase}” uitgezet: {problem}."
problems:
  corrected: iemand zei dat het fout was
  renamed: iets wat erin voorkomt heeft een andere naam gekregen
  removed: iets wat erin voorkomt is niet te vinden
  unexposed: iets wat erin voorkomt is niet beschikbaar voor Assist
  tool: Home Assistant heeft zo'n hulpmiddel niet
  sensitive: het gaat om een slot, een alarm, een garagedeur of een klep
  unavailable: iets wat erin voorkomt is niet beschikbaar
  exported: het is nu een automatisering
export:
  reason: "“{phrase}” is een opdracht die Keepsake kent. Als automatisering werkt ze zonder Keepsake, voor iedereen en in elke ruimte."
  unfit: Je kunt alleen een regel exporteren die aanstaat, voor iedereen hetzelfde is, geen invulplek heeft en geen “hier” bevat, en alleen als Home Assistant voor elke stap een actie heeft.
  stale: "Deze regel kan niet worden geëxporteerd: {problem}."
procedure: "Voor “{request}” werkten deze stappen: {steps}."
does:
  HassTurnOn: "{target} aanzetten"
  HassTurnOff: "{target} uitzetten"
  HassStopMoving: "{target} stoppen"
  HassMediaPause: "{target} pauzeren"
  HassMediaUnpause: "{target} hervatten"
  HassMediaNext: "op {target} naar het volgende gaan"
  HassMediaPrevious: "op {target} naar het vorige gaan"
  HassMediaPlayerMute: "{target} dempen"
  HassMediaPlayerUnmute: "het geluid van {target} weer aanzetten"
  HassMediaSearchAndPlay: "afspelen op {target}"
  HassVacuumStart: "{target} starten"
  HassVacuumCleanArea: "schoonmaken met {target}"
  HassVacuumReturnToBase: "{target} terugsturen naar het station"
  HassLawnMowerStartMowing: "{target} starten"
  HassLawnMowerDock: "{target} terugsturen naar het station"
  script: "{target} uitvoeren"
  other: "{target} instellen"
with_settings: "{line} ({settings})"
settings:
  brightness: "helderheid {value}%"
  temperature: "temperatuur {value}"
  position: "positie {value}%"
  percentage: "snelheid {value}%"
  humidity: "luchtvochtigheid {value}%"
  volume_level: "volume {value}%"
  volume_step: "volume {value}"
  other: "{value}"
things:
  lights: de lampen
  devices: de apparaten
  in: "{things} in {place}"
step_separator: "; "
