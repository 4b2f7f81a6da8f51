# The subject is often left out, so the usual verbs are here too.
first_person: >-
  eu, me, mim, comigo, meu, meus, minha, minhas, sou, estou, tô, tenho, gosto, adoro, amo, odeio, detesto, prefiro, quero, posso,
  consigo, preciso, faço, vou, uso, tomo, bebo, calço, visto, durmo, acordo, saio, chego, moro, torço, fui, fiz, nasci, deixei,
  guardei, coloquei, comprei, emprestei
relative_time: >-
  hoje, amanhã, ontem, anteontem, que vem, próxima semana, próximo mês, próximo ano, semana passada, mês passado, ano passado,
  esta semana, essa semana, este mês, esse mês, este ano, esse ano, semanas, anos de idade, por enquanto, atualmente, em breve
