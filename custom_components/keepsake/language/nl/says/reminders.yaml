title: Herinnering
briefing: Herinneringen
someone: iemand
set:
  reminder:
    you: "Ik herinner je eraan, {when}: {text}."
    everyone: "Ik herinner iedereen eraan, {when}: {text}."
    other: "Ik herinner {name} eraan, {when}: {text}."
  message:
    you: "Ik zeg het je {when}: {text}."
    everyone: "Ik zeg het tegen iedereen, {when}: {text}."
    other: "Ik zeg het tegen {name}, {when}: {text}."
  counts_from_last: "Het telt vanaf de laatste keer, dus zeg het me als je het weer hebt gedaan."
  already_so: "Dat is nu al zo, dus het geldt voor de volgende keer."
  state_unknown: "Home Assistant hoort op dit moment niets van {name}, en de herinnering kan pas komen als dat weer zo is."
where:
  here: "Ik zeg het hier."
  here_or_phone: "Ik zeg het hier, of stuur het je als je weg bent."
  targets: "Het gaat naar {targets}."
  notifications: "de meldingen van Home Assistant"
  nowhere: "Er is geen telefoon of chat aan {name} gekoppeld, dus ik kan alleen omroepen dat er iets wacht, en het in het Keepsake-paneel bewaren."
when:
  now: nu meteen
  over: al verstreken
  arrive_home: {you: als je thuiskomt, other: "als {name} thuiskomt"}
  leave_home: {you: als je van huis gaat, other: "als {name} van huis gaat"}
  arrive: {you: "als je bij {place} aankomt", other: "als {name} bij {place} aankomt"}
  leave: {you: "als je bij {place} weggaat", other: "als {name} bij {place} weggaat"}
  state: "als {name} {state} is"
  not_before: "{when}, maar niet eerder dan {start}"
  device:
    "on": "als {name} aangaat"
    "off": "als {name} uitgaat"
    open: "als {name} opengaat"
    closed: "als {name} dichtgaat"
    locked: "als {name} op slot gaat"
    unlocked: "als {name} van het slot gaat"
    started: "als {name} start"
    finished: "als {name} klaar is"
    charged: "als {name} opgeladen is"
delivered:
  reminder: {plain: "Herinnering: {text}", from: "Herinnering van {sender}: {text}"}
  message: {plain: "Bericht: {text}", from: "Bericht van {sender}: {text}"}
  again: "Het is weer tijd: {text}. De laatste keer was {day}."
  for: "Voor {name}. {said}"
  late: "Dit komt te laat: het had {time} moeten komen."
  missed: "Dit komt te laat: het gebeurde terwijl Home Assistant uit stond."
  removed: "Waar dit op wachtte, is uit Home Assistant verwijderd."
  notice: "Er wacht iets op {name}. Open Keepsake, of vraag “zijn er berichten voor mij?”."
buttons:
  done: Gedaan
  snooze: Uitstellen
  finished: "Gedaan."
  snoozed: "De herinnering komt {when} terug."
  gone: "Deze herinnering is voorbij."
  not_yours: "Deze herinnering is van iemand anders."
line:
  own: "{text}, {when}"
  other: "{text}, voor {name}, {when}"
  more: "en nog {count}"
  separator: "; "
list: {one: "Er is één herinnering: {reminders}.", other: "Er zijn {count} herinneringen: {reminders}."}
none: "Er zijn geen herinneringen."
none_such: "Zo'n herinnering kan ik niet vinden."
cancelled: "Ik heb {text} geannuleerd."
cancelled_all: "Ik heb {count} herinneringen geannuleerd."
moved: "Ik heb {text} verzet: {when}."
done:
  once: "Ik heb {text} afgevinkt."
  repeat: "Ik heb {text} afgevinkt. De volgende herinnering komt {when}."
dropped: "Goed, ik heb niets ingesteld."
messages:
  none: "Er zijn geen berichten."
  more: "Vraag het nog eens voor de andere {count}."
  only_shared: "Hier kunnen anderen meeluisteren, dus vraag via je eigen telefoon of chat naar privéberichten."
ask:
  who: "Wie is “{name}”: {names}?"
  speaker: "Met wie spreek ik: {names}?"
  which: "Ik heb {reminders}. Welke bedoel je?"
  cancel_all: "Zal ik alle {count} herinneringen annuleren?"
  share: "Dat klinkt privé, maar ik weet niet wie er praat, dus iedereen in huis zou het kunnen zien en horen. Zal ik het toch instellen?"
  forget: "Ik heb de herinnering {text}. Zal ik die voorgoed vergeten?"
refused:
  unknown_device: "Ik zie geen apparaat met de naam “{name}”. Het moet beschikbaar zijn voor Assist."
  ambiguous_entity: "Meer dan één apparaat heet “{name}”, dus daar kan ik niet op wachten."
  reminder_unwatchable: "“{name}” meldt dat niet, dus daar kan ik niet op wachten."
  unknown_place: "Ik weet niet waar “{name}” is. Het moet een zone in Home Assistant zijn."
  reminder_nobody: "Home Assistant heeft nog geen personen, dus ik weet niet wie dat is."
  reminder_secret: "Ik heb dat niet ingesteld, want er staat iets in dat op een wachtwoord of code lijkt. Zeg het nog eens zonder dat."
  reminder_clock: "Ik heb dat niet ingesteld, want de klok van Home Assistant lijkt niet te kloppen. Onder Instellingen → Reparaties lees je meer."
  reminder_passed: "Dat tijdstip is al voorbij, dus ik heb niets ingesteld."
  reminder_never: "Die herhaling zou nooit komen, dus ik heb niets ingesteld."
  reminders_too_fast: "Je kunt hoogstens {limit} herinneringen per uur instellen. Probeer het later nog eens."
  too_many_reminders: "Er is geen plek voor meer dan {limit} herinneringen. Annuleer er eerst een paar."
  too_long: "Een herinnering mag hoogstens {limit} tekens hebben."
  unknown_reminder: "Die herinnering is er niet meer."
kin_fact: "Mijn {kin} is {name}"
