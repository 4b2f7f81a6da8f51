# In a sentence template, a space also stands for a hyphen: "souviens toi".
spaced: true
expansions:
  please: "(<svp>|hé|eh|dis|ok|et|ah|oh|alors|bon|au fait|keepsake|merci de|merci d'|veuillez|[est ce que] (tu peux|tu pourrais|vous pouvez|vous pourriez) [<svp>]|(peux tu|pourrais tu|pouvez vous|pourriez vous|veux tu) [<svp>])"
  thanks: "(<svp>|merci [beaucoup|bien]|pour moi)"
  svp: "(s'il (te|vous) plaît|s il (te|vous) plaît|stp|svp)"
  que: "(que|qu')"
  de: "(de|d'|du|des)"
  about: "(sur|à propos <de>|au sujet <de>|concernant|<de>)"
signs:
  words: >-
    je tu il elle nous vous ils elles le la une du au aux mon mes notre nos votre ses cette ce ca cela est suis sont etait sera ai avons
    que qu qui ne pas dans avec sur chez et mais tres moi toi rien dis mot mots passe cle entre retiens souviens
    quand comment pourquoi quel quelle quoi combien sous vers depuis avant apres aussi bien toujours jamais tout tous toute rappelle oublie
    leur lui ont fait faut peux veux vais prend prends mange aime voici oui merci demain hier soir maison les des de un sa deux trois quatre cinq huit neuf
  stems: motdepasse mdp digicode combinaison cadenas confidentiel enregistr allergique maladie diabetique asthmatique epileptique serrure portail antivol enceinte medicament bancaire identifiant
