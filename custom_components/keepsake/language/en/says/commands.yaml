done: Done.
ask: "Shall I do “{phrase}”?"
left_alone: All right, I won't.
could_not: "I couldn't do “{phrase}” just now, and changed nothing."
half_way:
  done: "That only partly worked. Done: {steps}."
  none_done: That only partly worked.
  failed: "Failed: {step}."
  partly: "Failed for some of the devices: {step}."
  left: "Not tried: {steps}."
unlearned: "Sorry. I've stopped using my rule for “{phrase}”."
taught:
  household: "Got it. When anyone says “{phrase}”, I will: {steps}."
  personal: "Got it. When you say “{phrase}”, I will: {steps}."
  sensitive: I don't keep shortcuts for locks, alarms, garage doors or valves. Ask me for those each time.
  reserved: "“{phrase}” can mean other things in a conversation, so please choose another phrase."
  unknown_speaker: "I can't tell who is speaking here, so I don't know whose that is. Please say it with the device's name."
  not_understood: "I can't do “{steps}”, so I haven't kept “{phrase}”. Use the name of a device that is exposed to Assist."
  impossible: "I haven't kept “{phrase}”, because {problem}."
  untried: "I can't tell yet whether I can do “{steps}”. I'll try when I hear “{phrase}”."
  unavailable: "I've kept “{phrase}” for “{steps}”, but it won't work until the device is available again."
  awaits_approval: "“{phrase}” is an automation now, so nothing changes until an administrator approves it in the Keepsake panel. Then it will: {steps}."
  everyones: "“{phrase}” is an automation for everyone, so please choose another phrase for yourself."
  automation_stays: "“{phrase}” is an automation, and I couldn't ask to change it, so it stays as it is. {reason}"
briefing:
  title: Learned commands
  learned: "I learned “{phrase}”, and now do it without the model: {steps}."
  more: "…and {count} more."
  stopped: "I switched off the rule “{phrase}”: {problem}."
problems:
  corrected: someone said that it was wrong
  renamed: something that it uses was renamed
  removed: something that it uses can't be found
  unexposed: something that it uses isn't exposed to Assist
  tool: Home Assistant has no such tool
  sensitive: it touches a lock, an alarm, a garage door or a valve
  unavailable: something that it uses is unavailable
  exported: it is now an automation
export:
  reason: "“{phrase}” is a command that Keepsake knows. As an automation it works without Keepsake, for everyone and in every room."
  unfit: Only a rule that is switched on, is the same for everyone, has no slot and doesn't say “here” can be exported, and only if Home Assistant has an action for each of its steps.
  stale: "This rule can't be exported: {problem}."
procedure: "To “{request}”, these steps worked: {steps}."
does:
  HassTurnOn: turn on {target}
  HassTurnOff: turn off {target}
  HassStopMoving: stop {target}
  HassMediaPause: pause {target}
  HassMediaUnpause: resume {target}
  HassMediaNext: skip forward on {target}
  HassMediaPrevious: skip back on {target}
  HassMediaPlayerMute: mute {target}
  HassMediaPlayerUnmute: unmute {target}
  HassMediaSearchAndPlay: play on {target}
  HassVacuumStart: start {target}
  HassVacuumCleanArea: clean with {target}
  HassVacuumReturnToBase: dock {target}
  HassLawnMowerStartMowing: start {target}
  HassLawnMowerDock: dock {target}
  script: run {target}
  other: set {target}
with_settings: "{line} ({settings})"
settings:
  brightness: "brightness {value}%"
  temperature: "temperature {value}"
  position: "position {value}%"
  percentage: "speed {value}%"
  humidity: "humidity {value}%"
  volume_level: "volume {value}%"
  volume_step: "volume {value}"
  other: "{value}"
things:
  lights: the lights
  devices: the devices
  in: "{things} in {place}"
step_separator: "; "
