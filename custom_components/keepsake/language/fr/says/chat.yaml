help: "Écrivez-moi comme vous me parleriez. Essayez « Retiens que le double des clés est dans le cabanon »."
commands:
  briefing: la journée jusqu'ici
  status: l'état de la maison et le mien
  memories: les derniers souvenirs, ou ceux du sujet que vous ajoutez
  goals: les objectifs en cours
  help: cette liste
known: "Je vous connais sous le nom de {name}. Ce que vous dites ici reste privé."
unknown: "Je ne sais pas encore qui vous êtes. Ce que vous dites ici reste réservé à ce compte Telegram, et vous reviendra quand il sera associé. Un administrateur peut vous associer sous Paramètres → Corrections dans Home Assistant."
in_group: "Nous sommes dans un groupe, donc je n'utilise que ce que tout le foyer peut savoir."
problem: "Quelque chose demande votre attention dans la maison. /briefing en dit plus."
no_problem: "À ma connaissance, tout va bien dans la maison."
agent: "Les réponses sont fournies par {agent}."
agent_away: "{agent} est indisponible, mais je peux toujours retenir, retrouver et oublier."
memories: {one: "{count} souvenir", other: "{count} souvenirs"}
goals: {one: "{count} objectif en cours", other: "{count} objectifs en cours"}
paused: "Je suis en pause, donc je ne lance rien de moi-même."
repairs:
  one: "{count} élément attend sous Paramètres → Corrections."
  other: "{count} éléments attendent sous Paramètres → Corrections."
latest: "Les derniers souvenirs :"
found: "Je me souviens de ceci :"
no_memories: "Je n'ai encore aucun souvenir."
no_goals: "Il n'y a aucun objectif en cours."
due: "échéance : {date}"
private: privé
inferred: ma supposition
too_many: "Je traite encore vos messages précédents, donc j'ai sauté celui-ci. Renvoyez-le dans un instant."
failed: "Quelque chose n'a pas marché, et je n'ai pas pu répondre. Veuillez réessayer."
interrupted: "Home Assistant s'est arrêté avant ma réponse à votre dernier message. Si vous aviez demandé quelque chose, vérifiez que c'est fait, et sinon renvoyez-le."
unknown_command: "Je ne connais pas cette commande. /help donne la liste des miennes."
unreadable: "Je ne peux que lire du texte et des légendes, et écouter des messages vocaux."
voice:
  no_engine: "Je ne peux pas encore écouter les messages vocaux. Un administrateur peut choisir un service de reconnaissance vocale sous Paramètres → Assistants vocaux."
  too_long: "Ce message vocal est trop long pour moi. Restez sous {minutes} minutes."
  unclear: "Je n'ai pas compris ce message vocal. Réessayez, ou écrivez-le."
late:
  question: "Ce message ({when}) vient seulement de me parvenir : « {text} »\n\nEst-ce toujours d'actualité ?"
  go: "Oui, vas-y"
  drop: "Non"
  going_ahead: "Je m'en occupe."
  dropped: "D'accord, je n'ai rien fait."
  expired: "Ce n'est plus en attente. Renvoyez-le si vous y tenez toujours."
  not_yours: "Seule la personne qui l'a envoyé peut répondre."
