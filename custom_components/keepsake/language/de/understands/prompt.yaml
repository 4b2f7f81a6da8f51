first_person: ich, mich, mir, mein, meine, meinen, meinem, meiner, meines, meins, bin, hab
relative_time: >-
  heute, morgen, übermorgen, gestern, vorgestern, nächste woche, nächsten monat, nächstes jahr, letzte woche, letzten monat, letztes jahr, letzte nacht,
  diese woche, dieses wochenende, diesen monat, dieses jahr, jahre alt, monate alt, wochen, tagen, zurzeit, derzeit, momentan, im moment, gerade, vorerst, neulich, kürzlich, bald, demnächst
