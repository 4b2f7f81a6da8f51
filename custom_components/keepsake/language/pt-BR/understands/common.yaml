spaced: true
expansions:
  please: "(por favor|ei|ok|e|ah|[você] (pode|poderia))"
  thanks: "(por favor|obrigado|obrigada|para mim|pra mim)"
signs:
  words: >-
    nao que uma um meu minha meus minhas eu ele ela eles voce nos isso isto esta estou estao sou tem tenho foi fica
    para pra com sem por na da das dos ao aos e mas muito nosso nossa seu sua toma tomo vou vai hoje amanha entre
    o os de somos sao vem toda todo todos quando onde ja tambem aqui casa noite dia gosta gosto pode
  stems: cadeado cofre fechadura roteador senha codigo segredo sigilo alergi doenca remedio gravida cartao ninguem
