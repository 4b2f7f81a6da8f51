help: "Schrijf me zoals je tegen me zou praten. Probeer eens “Onthoud dat de reservesleutel in de schuur ligt”."
commands:
  briefing: vandaag tot nu toe
  status: hoe het met het huis en met mij gaat
  memories: de nieuwste notities, of die over een onderwerp dat je erbij zet
  goals: de open doelen
  help: deze lijst
known: "Ik ken je als {name}. Wat je hier zegt, is privé."
unknown: "Ik weet nog niet wie je bent. Wat je hier zegt, is privé voor dit Telegram-account, en wordt van jou zodra het is gekoppeld. Een beheerder kan je koppelen onder Instellingen → Reparaties in Home Assistant."
in_group: "Dit is een groep, dus ik gebruik alleen wat het hele huishouden mag weten."
problem: "Iets in huis heeft aandacht nodig. Met /briefing lees je meer."
no_problem: "Voor zover ik weet is er niets mis in huis."
agent: "De antwoorden komen van {agent}."
agent_away: "{agent} is niet beschikbaar, maar ik kan nog wel onthouden, opzoeken en vergeten."
memories: {one: "1 notitie", other: "{count} notities"}
goals: {one: "1 open doel", other: "{count} open doelen"}
paused: "Ik sta op pauze, dus ik doe niets uit mezelf."
repairs:
  one: "Er wacht 1 punt onder Instellingen → Reparaties."
  other: "Er wachten {count} punten onder Instellingen → Reparaties."
latest: "De nieuwste notities:"
found: "Dit weet ik nog:"
no_memories: "Ik heb nog niets onthouden."
no_goals: "Er zijn geen open doelen."
due: "uiterlijk {date}"
private: privé
inferred: mijn vermoeden
too_many: "Ik ben nog met je eerdere berichten bezig, dus dit heb ik overgeslagen. Stuur het zo nog een keer."
failed: "Er ging iets mis, en ik kon daar niet op antwoorden. Probeer het nog eens."
interrupted: "Home Assistant stopte voordat ik je laatste bericht kon beantwoorden. Als je iets vroeg, kijk dan of het is gebeurd, en stuur het anders opnieuw."
unknown_command: "Die opdracht ken ik niet. Met /help zie je welke ik wel ken."
unreadable: "Ik kan alleen tekst en bijschriften lezen, en naar spraakberichten luisteren."
voice:
  no_engine: "Ik kan nog niet naar spraakberichten luisteren. Een beheerder kan een dienst voor spraak-naar-tekst kiezen onder Instellingen → Spraakassistenten."
  too_long: "Dat spraakbericht is te lang voor mij. Houd het korter dan {minutes} minuten."
  unclear: "Ik kon dat spraakbericht niet verstaan. Probeer het nog eens, of typ het."
late:
  question: "Je stuurde dit om {when}, en het bereikt me nu pas: “{text}”\n\nWil je het nog?"
  go: "Ja, doe maar"
  drop: "Nee"
  going_ahead: "Ik ga ermee aan de slag."
  dropped: "Goed, ik laat het zitten."
  expired: "Dat wacht niet meer. Stuur het opnieuw als je het nog wilt."
  not_yours: "Alleen wie het stuurde, kan daarop antwoorden."
