ready:
  detail: La recherche par le sens fonctionne.
  remedy: Il n'y a rien à faire.
loading:
  detail: Le modèle de recherche démarre. Les mots-clés servent en attendant.
  remedy: Patientez un instant.
downloading:
  detail: "Téléchargement du modèle de recherche : {done} Mo sur {size}. Les mots-clés servent en attendant."
  remedy: Patientez. Si c'est lent, choisissez un miroir dans les options de Keepsake, sous Recherche.
"off":
  detail: La recherche par le sens est désactivée, donc seuls les mots-clés servent.
  remedy: Pour l'activer, choisissez un encodeur dans les options de Keepsake, sous Recherche.
indexed:
  detail: "Souvenirs consultables : {indexed}."
  remedy: Il n'y a rien à faire.
indexing:
  detail: "Indexés par le sens : {indexed}. Trouvés seulement par mot-clé pour l'instant : {pending}."
  remedy: Patientez. L'indexation continue en arrière-plan tant que l'encodeur fonctionne.
chroma_up:
  detail: Le serveur Chroma conserve les vecteurs.
  remedy: Il n'y a rien à faire.
model_download_failed:
  detail: Le modèle de recherche n'a pas pu être téléchargé ({reason}).
  remedy: Vérifiez la connexion Internet et l'espace disque, ou choisissez un miroir dans les options de Keepsake, sous Recherche.
model_unusable:
  detail: Le modèle de recherche ne peut pas être exécuté ({reason}).
  remedy: Le modèle intégré se retélécharge tout seul. Si vous en utilisez un autre, dans les options de Keepsake, sous Recherche, choisissez l'encodeur intégré et videz le champ du dossier du modèle.
embeddings_endpoint_down:
  detail: Le serveur d'embeddings ne fonctionne pas ({reason}).
  remedy: Vérifiez qu'il tourne, et que son adresse, son modèle et sa clé sont corrects dans les options de Keepsake.
chroma_down:
  detail: Le serveur Chroma ne fonctionne pas ({reason}).
  remedy: Vérifiez qu'il tourne, et que son adresse est correcte dans les options de Keepsake.
