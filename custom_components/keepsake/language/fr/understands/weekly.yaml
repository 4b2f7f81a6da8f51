common_words: >-
  à a ai aime aiment adore alors après au aussi aux avait avant avec avoir bien c ça ce ces cette comme comment d dans de des du elle elles en encore est et
  était été être fait faire il ils j jamais je juste l la le les leur lui m ma mais me mes moi mon n ne non nos notre nous on ont ou où par pas peut plus pour
  préfère préfèrent qu quand que quel qui s sa se ses si son sont souvent suis sur t ta te tes ton toujours tous tout très trop tu un une utilise veut veux vos votre vous y
