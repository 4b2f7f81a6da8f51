causes:
  too_deep: "Listen und Objekte sind mehr als {detail} Ebenen tief verschachtelt"
  cells: "diese Zeile hat mehr Zellen als die Kopfzeile. Setze einen Text mit Komma oder Semikolon in doppelte Anführungszeichen"
  quote: "eine Zelle beginnt mit einem doppelten Anführungszeichen, endet aber nicht damit, oder sie ist viel zu lang"
  other_list: "die Liste {detail} würde fehlen. Schreib alle Notizen in eine Liste namens memories"
  mixed: "das ist JSON, aber davor steht anderer Text. Lass nur das JSON in der Datei"
