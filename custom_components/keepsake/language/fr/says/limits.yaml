unchanged: "Rien n'a été enregistré ni effacé à l'instant."
not_a_yes: "Je ne l'ai pas pris pour un oui. Vous pouvez redemander, ou le faire dans le panneau Keepsake."
secret: "Cela ressemble à un mot de passe ou à un code, donc je ne l'ai ni enregistré ni transmis."
title: "Keepsake est limité dans l'une de vos langues"
notice: |-
  Keepsake ne connaît que quelques mots de la langue « {language} » : oui et non, les mots de passe, et « n'enregistre pas ça ». Votre modèle la parle toujours, mais les messages de Keepsake y sont en anglais.

  Par prudence, Keepsake enregistre vos propres mots, les garde privés jusqu'à ce que vous les partagiez, et ne remplace aucun souvenir sans demander. Dans cette langue, il faut un modèle pour retenir, oublier et programmer des rappels. Vous pouvez voir et modifier chaque souvenir dans le panneau Keepsake.
