ask:
  time: "Voor wanneer is de herinnering?"
  text: "Waaraan moet ik herinneren?"
  message: "Wat is het bericht?"
  delay: "Zal ik wachten en het {time} bezorgen? Anders stuur ik het hele bericht nu. Ja of nee?"
