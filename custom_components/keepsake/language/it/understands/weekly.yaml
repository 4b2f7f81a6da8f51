common_words: >-
  a ad agli ai al all alla alle allo anche ancora abbiamo che chi ci come con cosa da dal dalla dei del dell della delle dello di dopo e è ed era essere fa gli ha hai hanno ho
  i il in io l la le lei li lo loro lui ma mai me mi mia mie miei mio molto ne nei nel nell nella nelle no noi non nostra nostro o ogni ora per perché piace piacciono più poi
  preferisce preferisco prima può quale quando quella quello questa questo se sempre si sia solito solo sono spesso su sua sul sulla suo te ti tra tu tua tuo tutti tutto un una uno
  usa voglio vuole ama adora favore
