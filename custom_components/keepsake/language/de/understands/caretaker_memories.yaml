water:
  names: [haupthahn, hauptwasserhahn, wasserhaupthahn, absperrhahn, absperrventil, hauptventil, hauptabsperrventil, hauptabsperrhahn, hauptwasserventil,
    absperrschieber, abstellhahn, haupthahnen, hauptwasserleitung, wasseranschluss, wasserabsperrung]
  things: [wasser, leck, rohrbruch, wasserrohrbruch, wasserschaden, rohr, wasserleitung]
  cues: [abstellen, abdrehen, zudrehen, absperren, abgestellt, abgedreht, stellt, dreht, sperrt, ventil, hebel, hahn, schieber, zufuhr]
  unless: [gas, heizoel, propan, strom]
plumber:
  names: [klempner, klempnerin, installateur, installateurin, spengler, sanitarnotdienst, sanitar, sanitarfirma]
gas:
  names: [gashahn, gashaupthahn, gasventil, gasnotdienst, gasabsperrhahn]
  things: [gas, propan, gasflasche, gasleitung]
  cues: [abstellen, abdrehen, zudrehen, absperren, stellt, dreht, ventil, hebel, hahn, haupthahn, absperrhahn, notdienst, notfall]
fire:
  names: [feuerloscher, feuerloescher, loschdecke, fluchtleiter, feuerleiter, fluchtweg, notausgang]
  things: [feuer, brand, brennt, brandfall]
  cues: [treffen, treffpunkt, sammelpunkt, sammelplatz, ausgang, flucht]
cold:
  names: [sicherungskasten, stromkasten, verteilerkasten, schutzschalter]
  things: [gefrierschrank, gefriertruhe, tiefkuhler, tiefkuhltruhe, kuhltruhe, kuhlschrank, gefrierfach]
  cues: [sicherung, reparatur, garantie, kundendienst, steckdose, stecker, dichtung, ausfall, warm, insulin, medikament]
neighbour:
  things: [nachbar, nachbarin, nebenan]
  cues: [anrufen, telefon, nummer, telefonnummer, handynummer, klingeln, notfall, nachsehen, schaut, schlussel, ersatzschlussel]
visitor:
  names: [putzfrau, putzhilfe, putzkraft, reinigungskraft, haushaltshilfe, raumpflegerin, gartner, hundesitter, katzensitter, babysitter, babysitterin,
    tagesmutter, kindermadchen, pflegedienst, pflegerin, pflegekraft, spitex, kommt vorbei, schaut vorbei]
  unless: [staubsauger, saugroboter, roboter]
weekdays: [[montag, montags, werktags], [dienstag, dienstags, werktags], [mittwoch, mittwochs, werktags], [donnerstag, donnerstags, werktags],
  [freitag, freitags, werktags], [samstag, samstags, sonnabend, wochenende], [sonntag, sonntags, wochenende]]
