# Questions about what happened in the house. language/phrases.py has the template
# syntax. Case, accents, hyphens and commas don't matter.

# A sentence with none of these is not looked at. Write them without case or accents.
cues: [when, what, why, who, how, which, did, has, have, was, were, anything, last time, lowest, highest]
# Pairs of characters, besides those in times.yaml: a variant, and its usual form.
variants: []

rules:
  opening: "[hey|hi|ok|okay|so|um|uh|er|and|well|oh] [keepsake] [please] [(can|could|would) you [please] (tell me|check|find out)|tell me|do you know|any idea|i (wonder|want to know|was wondering)|i[']d like to know|check]"
  closing: "(please|thanks|thank you|then|again|exactly|in total|altogether|in all|so far|for)"
  it: "{name:subject}"
  who: "(<it>|i{self=1})"
  # With `present`, a question of when may be about the future, and is passed on.
  was: "(was|were|(is|are|has|have){present=1})"
  did: "(did|(does|do){present=1}|<was>)"
  last: "(last|most recently|[for] the last time)"
  when: "(when|[at] what time|what day|which day|how long ago)"
  what_was: "(what (was|were|is|has been)|what[']s)"
  someone: "(i|we|you|someone|somebody|anyone|anybody)"
  turn: "(turn[ed|ing]|switch[ed|ing]|put|power[ed])"
  # What something does. A verb is a key of VERBS in core/matching.py.
  does:
    - "[get|got|been|be] [<turn> [itself|themselves]|come|came|go|went|gone|kick[ed]|left|stay[ed]] [back] on{verb=on}"
    - "(kick[ed] in|light up|lit [up]){verb=on}"
    - "[get|got|been|be] [<turn> [itself|themselves]|shut|go|went|gone|stay[ed]] off{verb=off}"
    - "(go|went|gone) (off{verb=detect}|out{verb=off})"
    - "[get|got|been|be] (run|ran|running|start[ed] [running|up]|used|in use|going|work[ed|ing]|operate[d]|clean[ed|ing]|mow[ed|ing]|heat[ed|ing]|cool[ed|ing]|play[ed|ing]|active){verb=run}"
    - "[get|got|been|be] (finish[ed]|stop[ped]|end[ed]|done) [running]{verb=finish}"
    - "[get|got|been|be] [left|stay[ed]] (open[ed]{verb=open}|(close[d]|shut){verb=close}|unlock[ed]{verb=unlock}|lock[ed]{verb=lock}|arm[ed]{verb=arm}|disarm[ed]{verb=disarm})"
    - "[get|got|been|be] (trigger[ed]|trip[ped]|ring|rang|rung|pressed|activated|detected|(detect[ed]|see|saw) (motion|movement|anything|something|someone|anyone)){verb=detect}"
    - "((get|got|gotten|come|came|arrive[d]|return[ed]) ([back] home|back|in)|arrive[d]|return[ed]|[been] [at] home){verb=arrive}"
    - "((leave|left) [home|the house]|(go|went|gone|head[ed]) out|[been] (out|away|gone)){verb=leave}"
  past:
    - "(came|went|turned|switched) on{verb=on}|(went|turned|switched) off{verb=off}|went off{verb=detect}"
    - "(ran|started){verb=run}|(finished|stopped){verb=finish}|opened{verb=open}|closed{verb=close}|rang{verb=detect}"
    - "((got|came) (home|back|in)|arrived [home]){verb=arrive}|(left [home]|went out){verb=leave}"
  # What someone does to it.
  do_to:
    - "<turn> (on <it>|<it> on){verb=on}"
    - "(<turn>|shut) (off <it>|<it> off){verb=off}"
    - "(leave|left|have|had) <it> (on{verb=on}|open{verb=open}|unlocked{verb=unlock}|running{verb=run})"
    - "((run|ran|use[d]|start[ed]){verb=run}|stop[ped]{verb=finish}|open[ed]{verb=open}|(close[d]|shut){verb=close}|unlock[ed]{verb=unlock}|lock[ed]{verb=lock}|arm[ed]{verb=arm}|disarm[ed]{verb=disarm}|(ring|rang){verb=detect}) <it>"
  plain: "(<who> [<was>] [last|just|suddenly] <does>|<someone> [last|just] <do_to>) [<last>]"
  motion: "there [was|been] [last] [any] <it>{verb=detect} [<last>]"
  event: "(<plain>|<motion>)"
  measure: "((temperature[s]|temp){measure=temperature}|humidity{measure=humidity}|power{measure=power}|(co2|carbon dioxide) [level]{measure=carbon_dioxide})"
  quantity: "(<measure> [[in|of|for|on|at] <it>]|<it> <measure>|[reading|value|level] (of|for|on) <it>|<it> [reading|value|level]) [was|reached|recorded]"
  low: "(lowest|minimum|min|coldest|low)"
  high: "(highest|maximum|max|hottest|warmest|peak|high)"
  got: "((did|has|was) it [get|got|go|been] [in] <it>|(did|has|was) <it> [get|got|go|been|drop|reach])"
  resource: "((energy|electricity|power|kwh|kilowatt hours){measure=energy}|water{measure=water}|gas{measure=gas})"
  use: "[been] (use[d]|using|consume[d]|draw[n]|drew|take|took|burn[ed|t]|measure[d]|record[ed])"
  home: "(at home|(in|at|around) the (house|flat|apartment)|here){home=1}"
  hours: "(minute[s]{hours=0.0166667}|hour[s]{hours=1}|day[s]{hours=24}|week[s]{hours=168}|fortnight{hours=336}|month[s]{hours=720})"

recent:
  - "[in|over|during|for|within] [the] (last|past|previous) ({1..999:amount}|couple [of]{amount=2}|few{amount=3}) <hours>"
  - "(in|over|during|for|within) the (last|past) <hours>"
  - "[the|this] past <hours>"
  - "[the] last hour{hours=1}"
since: ["since"]
# Words around a time that add nothing to it.
period_padding: ["so far"]
while_out:
  - "(while|whilst|when) (i|we) (was|were|am|are|have been|[']ve been|[']m|[']re) (out [of the house]|away|gone|at work|not [at] home|not here|on (holiday|vacation))"
  - "(while|whilst|when) (i|we) (wasn[']t|weren[']t) ([at] home|here|in)"
  - "since (i|we) (left [home|the house]|went out|([']ve|have) been (out|away|gone))"
  - "(in|during) (my|our) absence"

questions:
  since:
    - "[for] how long (has|have) <who> [been] <does> [now]"
    - "[for] how long <who> (has|have) <does>"
    - "since when (<was>|did) <plain>"
    - "how long (has it been|is it) since <plain>"
  when:
    - "<when> <did> <event>"
    - "<when> (<who> (last|(was|were) [last]) <does>|<who> <past>|<someone> last <do_to>) [<last>]"
    - "<when> <event> <last>"
    - "(when|what) (was|is) the last time [that] <event>"
    - "when[']s the last time [that] <event>"
    - "[the] last time <event>"
    - "<when> was the last <it>{verb=detect}"
    - "<when> was <it> last (detected|seen) in <it>{verb=detect}"
    - "<when> was the last <it> (run|cycle){verb=run}"
  why:
    - "(why|how come) [<did>] <plain> [by itself|on its own|just now]"
    - "why[']s <plain>"
    - "(who|what|which automation) [last|just] <do_to> [last]"
    - "what (made|caused|triggered) <it> ([to] <does>|{verb=on})"
  count:
    - "how many times [<did>] <event>"
  often:
    - "how often [<did>] <event>"
  duration:
    - "[for] (how long|how many (hours|minutes)|how much time) [did|was|were|has|have] <plain>"
    - "how long did <it> take{verb=run}"
  lowest:
    - "[<what_was>] [the] <low> <quantity>"
    - "how (cold{measure=temperature}|dry{measure=humidity}|low) <got>"
    - "<what_was> the coldest it (got|was) [in] <it>{measure=temperature}"
  highest:
    - "[<what_was>] [the] <high> <quantity>"
    - "how ((hot|warm){measure=temperature}|(humid|damp){measure=humidity}|high) <got>"
    - "<what_was> the (hottest|warmest) it (got|was) [in] <it>{measure=temperature}"
  range:
    - "[<what_was>] [the] (<low> and [the] <high>|<high> and [the] <low>|range of) <quantity>"
  mean:
    - "[<what_was>] [the] (average|mean) <quantity>"
  used:
    - "how (much|many) <resource> [did|has|have|was] [we|i|the house|<it>] <use>"
    - "how (much|many) <resource> (was|has been) used (by|in) <it>"
    - "how much (did|has) <it> (use[d]|consume[d]){measure=energy}"
    - "<what_was> ([the|our|my] <resource> (use|usage|consumption) [(of|for) <it>]|<it> <resource> (use|usage|consumption))"
  happened:
    - "(what [has]|what[']s|[did|has] anything [interesting|unusual|important|notable]) (happen[ed]|been happening|(went|gone|been going|was going) on) [<home>|in <it>]"
    - "(what did|did) (i|we) miss [anything] [<home>]"

# Words in a name that don't tell one thing from another.
name_fillers: [the, my, our, a, an, in, of, at, "on", any, all]
plural_ending: s
# What a kind of thing is called. A key is a domain, a device class, or in core/matching.py.
kinds:
  light: [light, lamp, lighting]
  heating: [heating, heat, central heating, heater, radiator, furnace, boiler]
  cooling: [air conditioning, air conditioner, air con, ac, cooling]
  thermostat: [thermostat]
  fan: [fan]
  door: [door]
  window: [window]
  garage: [garage, garage door]
  blind: [blind, curtain, shutter, shade]
  lock: [lock]
  vacuum: [vacuum, vacuum cleaner, robot vacuum, hoover]
  lawn_mower: [mower, lawn mower]
  tv: [tv, television, telly]
  motion: [motion, movement, motion sensor]
  doorbell: [doorbell]
  smoke: [smoke alarm, smoke detector]
  alarm_control_panel: [alarm, burglar alarm]
  temperature: [temperature]
  humidity: [humidity]
# What follows an appliance's name in the names of its entities.
device_parts:
  [
    status, state, operation state, operating state, machine state, run state, current status,
    running, active, power, current power, power consumption, current consumption, consumption,
    energy, total energy, energy today, daily energy, energy consumption, energy meter, meter,
    plug, plug power, plug energy, socket, switch, sensor, contact, contact sensor, occupancy,
  ]
# A status sensor with one of these words is not at work. Every language's are used.
resting_words:
  [
    "off", idle, inactive, standby, ready, stop, stopped, end, ended, finish, finished, complete,
    completed, done, clean, dirty, empty, none, "no", not, "false", "0", delay, delayed, delayedstart,
    scheduled, programmed, reserved, waiting, sleep, initial, aborted, aborting, cancelled, docked,
    charging, disconnected, offline, poweroff,
  ]
paused_words: [pause, paused, error, failure, interrupted, actionrequired]
