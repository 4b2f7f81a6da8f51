unchanged: "Er is zojuist niets opgeslagen of gewist."
not_a_yes: "Dat heb ik niet als ja opgevat. Vraag het opnieuw, of doe het in het Keepsake-paneel."
secret: "Dat lijkt op een wachtwoord of een code, dus ik heb het niet opgeslagen of doorgegeven."
title: "Keepsake is beperkt in een van je talen"
notice: |-
  Keepsake kent maar een paar woorden van de taal “{language}”: ja en nee, wachtwoorden, en “sla dit niet op”. Je model praat wel in die taal, maar de berichten van Keepsake zelf zijn in het Engels.

  Voor de zekerheid slaat Keepsake je eigen woorden op, houdt het ze privé tot je ze deelt, en vervangt het niets zonder te vragen. Voor onthouden, vergeten en herinneringen is in deze taal een model nodig. In het Keepsake-paneel kun je elke notitie bekijken en wijzigen.
