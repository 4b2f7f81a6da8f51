common_words: >-
  a agora ao aos as às até com como costuma da das de depois do dos e é ela ele eles em
  era essa esse esta está este eu favor foi gosta gosto isso isto já mais mas me meu minha
  muito na não nas no nos nós nunca o os ou para pela pelo pode por pra prefere prefiro
  quando que quer quero se sem sempre ser seu só sua também tem ter um uma você adora
