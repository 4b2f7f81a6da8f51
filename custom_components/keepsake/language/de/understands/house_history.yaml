cues: [wann, was, warum, wieso, weshalb, wer, wie, welche, wodurch, zuletzt, letzte, etwas, verpasst, niedrigst, tiefst, hochst, hoechst, durchschnitt, maxim, minim, verbrauch]
variants: []

rules:
  opening: "[hey|hallo|ok|okay|also|äh[m]|und|ach] [keepsake] [bitte] [sag [mir] [mal|bitte]|(kannst|könntest) du mir [bitte] sagen|können sie mir sagen|weißt du|ich (möchte|will|würde gern[e]) wissen|schau [mal] nach]"
  closing: "(bitte|danke|insgesamt|genau|eigentlich|bisher)"
  it: "{name:subject}"
  who: "(<it>|ich{self=1})"
  softly: "(denn|eigentlich|genau|insgesamt|schon|bisher|so|gerade|eben|plötzlich|einfach|wieder|noch|von (selbst|allein[e]))"
  last: "(zuletzt|[das|zum] letzte[s|n] mal|letztmals)"
  middle: "[<softly>] [<last>] [<softly>]"
  when: "(wann|um wie[ ]viel uhr|um welche [uhr]zeit|an welchem tag)"
  have: "(ist|sind|bin|hat|haben|hab[e]|wurde[n]|war[en])"
  someone: "(ich|wir|du|man|[irgend]jemand)"
  # A participle, which closes the question. A verb is a key of VERBS in core/matching.py.
  switched:
    - "((ein|an)geschaltet|angemacht|angestellt|aktiviert|angelassen){verb=on}|((aus|ab)geschaltet|ausgemacht|abgestellt|deaktiviert){verb=off}"
    - "(gestartet|benutzt|genutzt|verwendet|laufen lassen){verb=run}|(gestoppt|beendet){verb=finish}"
    - "(geöffnet|aufgemacht|hochgefahren|offen gelassen){verb=open}|(geschlossen|zugemacht|(runter|herunter)gefahren){verb=close}"
    - "(aufgeschlossen|entriegelt|aufgesperrt|entsperrt){verb=unlock}|(abgeschlossen|zugeschlossen|verriegelt|(ab|zu)gesperrt){verb=lock}"
    - "(scharf[ ](geschaltet|gestellt)|aktiviert){verb=arm}|(unscharf[ ](geschaltet|gestellt)|entschärft|deaktiviert){verb=disarm}|(ausgelöst|gedrückt){verb=detect}"
  done:
    - "<switched> [worden]"
    - "(angegangen|angesprungen|gebrannt|geleuchtet){verb=on}|ausgegangen{verb=off}|aufgegangen{verb=open}|zugegangen{verb=close}"
    - "(gelaufen|gearbeitet|geheizt|gekühlt|gesaugt|gereinigt|geputzt|gemäht|gespielt|gewaschen|gespült){verb=run}|(fertig geworden|aufgehört){verb=finish}"
    - "(geklingelt|geläutet|angeschlagen|losgegangen|[eine] [bewegung|etwas|jemanden] (erkannt|gemeldet|registriert)){verb=detect}"
    - "((nach hause|nachhause|heim|zurück)gekommen|[zu hause|zuhause] angekommen|gekommen){verb=arrive}"
    - "([aus dem haus|weg|los|raus](gegangen|gefahren)|(das haus|die wohnung) verlassen){verb=leave}"
  state:
    - "(an|ein|(ein|an)geschaltet){verb=on}|(aus|ausgeschaltet){verb=off}|(in betrieb|aktiv|am laufen){verb=run}|(fertig|durch){verb=finish}"
    - "(offen|auf|geöffnet){verb=open}|(zu|geschlossen){verb=close}|(entriegelt|unverschlossen|aufgeschlossen){verb=unlock}|(verriegelt|abgeschlossen){verb=lock}|scharf{verb=arm}|unscharf{verb=disarm}"
    - "(zu hause|zuhause|daheim|da|zurück){verb=arrive}|(weg|unterwegs|außer haus|nicht (zu hause|zuhause|da)){verb=leave}"
  # With `present`, a question of when may be about the future, and is passed on.
  plain:
    - "<have> [sich] [<softly>] <who> [sich] <middle> (<done>|<state> gewesen)"
    - "(war[en]|stand[en]|blieb[en]|(ist|sind|bin|steht|stehen){present=1}) [<softly>] <who> <middle> <state>"
    - "(hat|haben|hab[e]|hast) <someone> <middle> <it> <middle> <switched>"
    - "(ging[en]|sprang|schaltete[n] [sich]|(geht|gehen){present=1}) [<softly>] <who> [sich] <middle> ((an|ein){verb=on}|aus{verb=off}|auf{verb=open}|zu{verb=close}|los{verb=detect}|[aus dem haus|weg|los]{verb=leave})"
    - "((lief[en]|startete|heizte|saugte|mähte|(läuft|laufen|heizt){present=1}){verb=run}|(brannte[n]|brennt{present=1}){verb=on}|öffnete [sich]{verb=open}|schloss [sich]{verb=close}|(klingelte|läutete){verb=detect}|(stoppte|endete){verb=finish}) [<softly>] <who> <middle>"
    - "(kam[en] <who> <middle> [nach hause|nachhause|heim|zurück|an]{verb=arrive}|verließ <who> <middle> (das haus|die wohnung){verb=leave})"
    # After "weißt du", the verb comes last.
    - "<who> <middle> (<done> <have>|<state> war[en]|lief{verb=run}|anging{verb=on}|ausging{verb=off}|(nach hause|heim)kam{verb=arrive})"
  motion:
    - "(gab es|war|wurde) <middle> [eine|die letzte] <it> <middle> [erkannt|gemeldet|registriert]{verb=detect}"
    - "(gab es|war|wurde) <middle> <it> <last> <it> [erkannt|gemeldet|registriert]{verb=detect}"
  # In "wann hat es geklingelt", the verb names the thing.
  ringing: "hat [es|jemand] <middle> <it>{verb=detect}"
  event: "(<plain>|<motion>|<ringing>)"
  measure: "(temperatur[en]{measure=temperature}|[luft]feucht(igkeit|e){measure=humidity}|leistung{measure=power}|(co2|kohlendioxid)[[-]wert|gehalt]{measure=carbon_dioxide})"
  quantity: "(<measure> [<it>]|<it> <measure>|[die|der] {stem:subject}<measure>|(wert|stand) <it>|<it>)"
  what_was: "((was|wie|wie hoch|welche[s]) (war[en]|ist)|wo lag)"
  low: "((niedrigste|tiefste|minimale|kälteste|geringste)[r|n] |tiefst|minimal|mindest)"
  high: "((höchste|maximale|wärmste|größte)[r|n] |höchst|maximal|spitzen)"
  got: "((war|wurde|ist) [es] <it> [geworden|gewesen])"
  resource: "((strom|energie|kwh|kilowattstunden){measure=energy}|wasser{measure=water}|gas{measure=gas})"
  used: "(verbraucht|gebraucht|benötigt|gezogen|gemessen|genutzt)"
  home: "(zu hause|zuhause|daheim|im haus|in der wohnung|hier){home=1}"
  hours: "(minute[n]{hours=0.0166667}|stunde[n]{hours=1}|tag[e|en]{hours=24}|woche[n]{hours=168}|monat[e|en]{hours=720})"

recent:
  - "[in|während|innerhalb|über] [den|der|die] (letzten|vergangenen) ({1..999:amount}|paar{amount=3}) <hours>"
  - "(in|während|innerhalb) der (letzten|vergangenen) (stunde{hours=1}|halben stunde{hours=0.5})"
  - "in den (letzten|vergangenen) tagen{amount=3}{hours=24}"
since: ["seit [dem]"]
period_padding: ["bisher|bis jetzt"]
while_out:
  - "(während|als|solange) (ich|wir) (weg|unterwegs|fort|außer haus|nicht (da|hier|zu hause|zuhause|daheim)|(bei|in|auf) der arbeit|arbeiten|einkaufen|im (urlaub|büro)|in den ferien) war[en]"
  - "seit[dem] (ich|wir) ((weg|[weg|los]gegangen|[weg|los]gefahren|aus dem haus) (bin|sind)|das haus verlassen habe[n])"
  - "(in|während) (meiner|unserer) abwesenheit"

questions:
  since:
    - "seit wann <plain>"
    - "wie lang[e] (ist|sind|bin|steht|stehen) <who> [jetzt|denn] [schon|bereits] <state>"
    - "wie lang[e] ((läuft|laufen){verb=run}|(brennt|brennen){verb=on}) <who> [jetzt|denn] (schon|bereits)"
    - "wie lang[e] ist es her dass <plain>"
  when:
    - "<when> <event>"
    - "<when> war (das letzte mal|zuletzt) dass <plain>"
    - "<when> (war|ist|wurde|hat|lief{verb=run}) <last> <who> [<done>|<state>]"
  why:
    - "(warum|wieso|weshalb|wodurch) <plain>"
    - "(wer|was|welche (automation|automatisierung)) hat <middle> <it> <middle> <switched>"
  count:
    - "wie[ ]viel[e] mal[e] <event>"
  # "Wie oft" is the usual way to ask for a count too.
  often:
    - "wie (oft|häufig) <event>"
  duration:
    - "(wie lang[e]|wie[ ]viele (stunden|minuten)|wie[ ]viel zeit) <plain>"
    - "wie lang[e] hat <it> <middle> gebraucht{verb=run}"
  lowest:
    - "[<what_was>] [die|der|das] <low><quantity>"
    - "wie (kalt{measure=temperature}|kühl{measure=temperature}|trocken{measure=humidity}|niedrig|tief) <got> [minimal|mindestens]"
  highest:
    - "[<what_was>] [die|der|das] <high><quantity>"
    - "wie ((warm|heiß){measure=temperature}|feucht{measure=humidity}) <got> [maximal|höchstens]"
    - "wie hoch (stieg|ging) <quantity>"
  range:
    - "[<what_was>] [die|der] (<low>[-] und [die|der] <high>|<high>[-] und [die|der] <low>)<quantity>"
  mean:
    - "[<what_was>] [die|der|das] ((durchschnittliche|mittlere)[r] |durchschnitts)<quantity>"
    - "wie ((warm|kalt){measure=temperature}|feucht{measure=humidity}) war es (<it> (im durchschnitt|im schnitt|durchschnittlich)|(im durchschnitt|im schnitt|durchschnittlich) <it>)"
    - "<what_was> [die|der] <quantity> (im durchschnitt|im schnitt|durchschnittlich)"
  used:
    - "wie[ ]viel[e] <resource> (haben wir|hab[e] ich|hat das haus|wurde[n]|(hat|haben) <it>) [<softly>] <used>"
    - "wie[ ]viel[e] <resource> verbrauchte[n] (wir|<it>)"
    - "wie[ ]viel (hat|haben) <it> [<softly>] verbraucht{measure=energy}"
    - "<what_was> [der|unser|mein] <resource>verbrauch [<it>]"
  happened:
    - "(was ist|ist [irgend](etwas|was) [besonderes|ungewöhnliches|wichtiges]) [<softly>] [alles] [<home>|(im|in) <it>] [<softly>] [alles] (passiert|geschehen|vorgefallen) [<home>]"
    - "(was war|war [irgend](etwas|was)) [<softly>] [<home>|(im|in) <it>] [<softly>] los [<home>]"
    - "was hat sich [<home>] [<softly>] getan"
    - "(was (hab[e] ich|haben wir)|(hab[e] ich|haben wir) [irgend](etwas|was)) [<home>] verpasst"

name_fillers: [der, die, das, den, dem, des, mein, meine, meinem, meiner, unser, unsere, unserem, unserer, ein, eine, im, in, am, an, auf, von, vom, beim, bei, alle]
plural_ending: "n"
kinds:
  light: [licht, lichter, lampe, leuchte, beleuchtung]
  heating: [heizung, heizungen, heizkörper, therme, heizkessel]
  cooling: [klimaanlage, klima, klimagerät, kühlung]
  thermostat: [thermostat, thermostate]
  fan: [ventilator, ventilatoren, lüfter]
  door: [tür, türe, tuer]
  window: [fenster]
  garage: [garage, garagentor]
  blind: [rollladen, rollläden, rolladen, rollo, rollos, jalousie, vorhang, vorhänge, storen]
  lock: [schloss, türschloss]
  vacuum: [staubsauger, saugroboter, staubsaugerroboter, sauger]
  lawn_mower: [mäher, rasenmäher, mähroboter]
  tv: [fernseher, tv]
  motion: [bewegung, bewegungen, bewegungsmelder, bewegungssensor]
  doorbell: [klingel, türklingel, glocke, geklingelt, geläutet]
  smoke: [rauchmelder, feuermelder]
  alarm_control_panel: [alarm, alarmanlage]
  temperature: [temperatur]
  humidity: [luftfeuchtigkeit, luftfeuchte, feuchtigkeit]
device_parts:
  [
    status, zustand, betriebszustand, betriebsstatus, programmstatus, läuft, aktiv, in betrieb, leistung, aktuelle leistung, verbrauch, stromverbrauch, aktueller verbrauch,
    energie, gesamtenergie, energie heute, energieverbrauch, gesamtverbrauch, zähler, stromzähler, stecker, zwischenstecker, steckdose, steckdose leistung, schalter, sensor, kontakt, belegung,
    state, operation state, power, current consumption, energy, plug, switch, contact,
  ]
resting_words: [aus, ausgeschaltet, leerlauf, inaktiv, bereit, bereitschaft, gestoppt, ende, beendet, programmende, fertig, abgeschlossen, sauber, leer, kein, nicht, verzögert, startvorwahl, geplant,
  programmiert, wartet, abgebrochen, angedockt, lädt, getrennt]
paused_words: [pausiert, angehalten, fehler, störung, unterbrochen]
