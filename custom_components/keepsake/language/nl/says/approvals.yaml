card:
  reason: "Waarom: {reason}"
  touches: Het gaat om {names}.
  more: "nog {count}"
  if_ignored: Als niemand het uiterlijk {day} goedkeurt, vervalt het en verandert er niets.
outcome:
  pending: "Wacht op een beheerder: {title}."
  approved: "Goedgekeurd: {title}. {result}"
  applying: "Bezig: {title}."
  applied: "Klaar: {title}."
  declined: "Afgewezen: {title}. Er is niets veranderd."
  expired: "Vervallen: {title}. Er is niets veranderd."
  failed: "Niet gelukt: {title}. {result}"
  undoing: "Wordt ongedaan gemaakt: {title}."
  undone: "Ongedaan gemaakt: {title}."
rolled_back: "{failure} Alles is weer zoals het was."
not_rolled_back: "{failure} Ik kon ook niet alles terugzetten: {trouble}"
unexpected: Er ging onverwacht iets mis ({error}). De details staan in het logboek van Home Assistant.
refused:
  not_admin: Alleen een beheerder kan daarover beslissen.
  not_found: Dat voorstel is er niet meer.
  unknown_kind: Keepsake kan een voorstel van de soort “{kind}” nu niet afhandelen.
  declined_before: Een beheerder heeft dit al afgewezen, en kan het heropenen onder Beslissingen in Keepsake.
  too_many: "Er wachten al {count} voorstellen. Een beheerder moet eerst over een paar daarvan beslissen."
  altered: Dit is niet het voorstel dat is getoond, dus de goedkeuring telt niet.
  outdated: Wat het zou veranderen is niet meer wat is getoond, dus de goedkeuring telt niet. Stel het opnieuw voor.
  not_by_voice: Dat kun je niet met je stem goedkeuren. Een beheerder kan het doen onder Beslissingen in Keepsake, of via Telegram.
  not_undoable: Bij dat voorstel valt niets ongedaan te maken.
  not_reopenable: Dat voorstel kan niet worden heropend.
  undo_failed: Ik kon het niet ongedaan maken. {failure}
  gave_up: Dit is twee keer mislukt. Probeer het niet opnieuw, maar vertel wat er misging.
policy:
  broken: "Er kan niets worden voorgesteld of goedgekeurd tot het beleid in guidelines.json is hersteld: {mistake}"
  unknown: er is geen instelling met de naam {name}.
  flag: "{name} moet true of false zijn."
  days: "{name} moet een geheel getal van 1 tot en met 365 zijn."
  list: "{name} moet een lijst met teksten zijn."
button:
  approve: Goedkeuren
  decline: Afwijzen
  undo: Ongedaan maken
  not_admin: Alleen een beheerder kan hierover beslissen. Koppel dit Telegram-account in de opties van Keepsake aan een beheerder.
notice:
  count: "{count}, onder Beslissingen in Keepsake"
  title: Keepsake wacht op een beslissing
  decide: Goedkeuren of afwijzen
  where: "Beslis in Home Assistant: {link}"
briefing: Wacht op een beslissing
chat:
  ask: Er is nog niets veranderd. Keur je het goed?
  for_admin: Er is nog niets veranderd. Een beheerder moet het goedkeuren, onder Beslissingen in Keepsake of via Telegram.
  spoken: "{title}: een beheerder moet dit eerst goedkeuren, onder Beslissingen in het Keepsake-paneel."
  more:
    one: Er wacht nog één voorstel. Vraag “wat wacht er nog?” om het te zien.
    other: "Er wachten nog {count} voorstellen. Vraag “wat wacht er nog?” om ze te zien."
  nothing: Er wacht niets op een beslissing.
  ask_undo: "De laatste wijziging was: {title}. Zal ik die ongedaan maken?"
  nothing_to_undo: Er is geen wijziging aan een automatisering die ik ongedaan kan maken.
