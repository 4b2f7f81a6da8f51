done: "Done."
looked: "I looked it up, but the assistant had nothing to say about it."
unsure: "The assistant broke off while it was working on that, so I can't tell whether it happened."
nothing_done: "The assistant didn't manage to use its tools, so nothing was done."
partly_done: "The assistant did part of that, and didn't manage to do the rest."
failed: "That didn't work: {reason}."
failed_for: "That didn't work for {target}: {reason}."
reasons:
  argument: "I couldn't match the request to anything that I can do or reach"
  permission: "I'm not allowed to do that"
  environment: "the device or service reported an error"
  network: "the device or service didn't answer"
  result: "it didn't come out as asked"
corrections:
  saved: "To be clear, I haven't saved that. Say “remember that …” and I will."
  forgotten: "To be clear, I haven't forgotten anything. Say “forget …” and I will."
  created: "To be clear, I haven't created or set up anything."
  operated: "To be clear, I haven't changed anything in the house."
  reminded: "To be clear, I haven't set a reminder. Say “remind me to … at …” and I will."
  changed: "To be clear, I haven't changed anything."
log:
  tool: "The tool {tool} failed: {failure}"
  agent: "{agent} didn't answer: {failure}"
  failures:
    argument: a bad argument
    permission: no permission
    environment: an error on its side
    network: a network problem
    result: an unusable result
