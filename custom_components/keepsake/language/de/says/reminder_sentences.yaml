ask:
  time: "Wann soll ich daran erinnern?"
  text: "Woran soll ich erinnern?"
  message: "Was soll ich ausrichten?"
  delay: "Soll ich warten und es erst {time} ausrichten? Sonst schicke ich die ganze Nachricht jetzt. Ja oder nein?"
