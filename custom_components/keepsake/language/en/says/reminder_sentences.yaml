ask:
  time: "When is the reminder for?"
  text: "What should the reminder say?"
  message: "What is the message?"
  delay: "Shall I wait and deliver it {time}? If not, I'll send the whole message now. Yes or no?"
