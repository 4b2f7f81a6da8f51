common_words: >-
  aber alle alles als also am an auch auf aus bei bin bis bitte da dann das dass dem den der des die dies diese doch du ein eine einem einen einer er es
  für gern gerne habe haben hat hatte ich ihm ihn ihr ihre im immer in ist ja jetzt kann kein keine lieber liebt mag mal man mehr mein meine meistens mich mir mit
  möchte nach nicht nie noch nur ob oder oft schon sehr sein seine sich sie sind so soll sollte über um und uns unser unsere vom von vor war waren was
  wenn wer wie wieder will wir wird würde zu zum zur bevorzugt
