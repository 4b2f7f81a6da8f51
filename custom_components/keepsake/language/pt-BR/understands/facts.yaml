head_first: true
plural: "(?<=[a-z]{2}[rz])es$|(?<=[a-z])(oes|aes|ao)$|(?<=[a-z]{2}[aeiou])(ns|m|s)$"
same_endings: "ãa"
verb_form: "(ei|ou|eu|iu|i|amos|aram|ad[ao]s?|id[ao]s?)$"
own_verb: "(?<!nd)(?<![aiã]d)(?<!ã)(o|ei|[íi])$(?<!foi)(?<!vai)(?<!sai)(?<!cai)"
participle: "[ai]d[ao]s?$"
roles:
  grammar: >-
    nós, a gente, você, voce, se, me, lhe, nos, lá, ali, aqui, aí, mesmo, mesma, muito, só, sempre, ainda, normalmente, todo, toda, todos, todas, cada, por favor, ei, oi, ok, então, né, afinal, é que, foi que, que,
    sabe, lembra, diz, diga, fala, dizer, pode, posso, podemos, tem que, tenho que, temos que, tem de, deve, devo, por, pelo, pela, sobre, sem, tipo de, marca de, costuma, vai, vou, vamos, de volta, já, atualmente
  article: o, a, os, as, nosso, nossa, nossos, nossas, seu, sua, esse, essa, este, esta, aquele, aquela
  indefinite: um, uma, uns, umas, há, existe, alguns, algumas
  pronoun: ele, ela, eles, elas, isso, dele, dela
  of: de, do, da, dos, das, do nosso, da nossa, dos nossos, das nossas
  self: eu, mim, tenho, sou, estou, tô
  own: meu, minha, meus, minhas
  clause: e, mas, ou, porque, pois, enquanto, exceto, até
  negation: não, nunca, nem, nada
  being: é, são, está, estão, tá, tão, fica, ficam, ficou, era, eram, estava, estavam, tava, ficava, ficavam, foi, foram, ser, estar, chama, chamam, sou, estou, tô
  past: era, eram, estava, estavam, tava, ficava, ficavam
  does: ""
  having: tem, têm, temos, tenho, tinha, está com, tá com, estão com, ficou com, fica com
  keeping: foi parar, foram parar, guardar, colocar, botar, pôr, pus, pôs, deixar, achar, encontrar, esconder, enfiar, mover
  placing: morar, viver, pendurar, estacionar
  holding: emprestar, pegou emprestado, pegou emprestada, está com, tá com, estão com
  weak: entregar, chegar, usar, usa, usam, uso, dá, dão, precisar, tomar, levar, pegar, comprar, pedir, fazer, faz, faço, vem, vêm, vir, passar, acontecer, começar, pagar, vestir, buscar, cair, dar, ir
  buying: comprar, compra, compro, comprei, comprou, compramos
  verb: >-
    gostar, adorar, amar, preferir, prefiro, odiar, odeio, odeia, detestar, comer, beber, trabalhar, ensinar, jogar, dirigir, dormir, durmo, limpar, lavar, consertar, arrumar, cortar, pintar, renovar, vencer, acabar, terminar,
    abrir, fechar, sair, sai, saem, visitar, ligar, torcer, torço, estudar, aprender, assistir, ouvir, querer, custar, cobrar, pesar, medir, cuidar, quebrar, vender, calçar, nascer, acordar, tocar, regar, atender
  liking: gosto, gosta, adoro, adora, odeio, odeia, amo, ama
  place: em, no, na, nos, nas, num, numa, dentro, embaixo, debaixo, sob, atrás, ao lado, do lado, perto, em cima, entre, na frente, no fundo
  near: para, pra, pro, com, ao, à
  spot: >-
    galpão, sótão, garagem, porão, cozinha, corredor, varanda, quarto, banheiro, escritório, sala, jardim, quintal, despensa, lavanderia, área, depósito, escada, entrada, gaveta, armário, guarda roupa, prateleira,
    estante, cômoda, mesa, bancada, cama, sofá, pia, geladeira, freezer, caixa, lata, pote, bolsa, cesto, vaso, cofre, pasta, tapete, gancho, porta, carro, mala, mochila, baú, rack, maleiro, rua, avenida, criado mudo, porta luvas, porta malas
  day: >-
    segunda, terça, quarta, quinta, sexta, sábado, domingo, segunda feira, terça feira, quarta feira, quinta feira, sexta feira, fim de semana, amanhã, hoje, ontem, janeiro, fevereiro, março, abril, maio, junho, julho, agosto,
    setembro, outubro, novembro, dezembro, todo dia, todos os dias
  period: dia, semana, mês, meses, ano, quinzena, verão, inverno
  daypart: manhã, tarde, noite, madrugada, cedo
  clock: meio dia, meia noite
  clock_lead: às, as, das, até
  clock_unit: h, hora, horas
  day_lead: dia, todo dia
  day_unit: ""
  number: >-
    zero, dois, duas, três, quatro, cinco, seis, sete, oito, nove, dez, onze, doze, treze, catorze, quatorze, quinze, dezesseis, dezessete, dezoito, dezenove, vinte, trinta, quarenta, cinquenta, sessenta, setenta, oitenta,
    noventa, cem, cento, duzentos, trezentos, quinhentos, mil, meio, meia
  ordinal: primeiro, primeira, segundo, terceiro, terceira, último, última, próximo, próxima
  unit: libra, grau, xícara, mg, ml, grama, kg, quilo, real, reais, litro, cm, centímetro, metro, volt, watt, polegada, gota
  size: p, m, g, gg, pp, pequeno, médio, grande, casal, solteiro, queen, king
  generic: tamanho, nome, número, horário, data, coleta, aula, treino, ensaio, consulta, prazo, operadora, empresa, fornecedor, cópia, marca, tipo, coisa, conta, boleto, pessoa, moça, moço, homem, lugar, dona, seu
  optional: casa, família, prédio, apartamento, velho, velha, antigo, antiga, atual, novo, nova, próximo, próxima, principal
  modifier: bom, boa, ótimo, ótima, ruim, caro, cara, barato, atrasado, doente, quebrado, quebrada, sujo, suja, novo, nova, velho, velha
  kin: mãe, mamãe, pai, papai, esposa, marido, filho, filha, criança, bebê, irmão, irmã, avó, avô, vó, vô, vovó, vovô, tia, tio, primo, prima, neto, neta, sogro, sogra, sobrinho, sobrinha, namorado, namorada, cunhado, cunhada
  job: >-
    dentista, médico, médica, veterinário, veterinária, pediatra, encanador, eletricista, mecânico, diarista, faxineira, jardineiro, babá, professor, professora, treinador, síndico, síndica, zelador, porteiro, contador,
    contadora, advogado, advogada, barbeiro, cabeleireiro, cabeleireira, fisioterapeuta, chefe, vizinho, vizinha, pedreiro, cuidadora, cardiologista, farmácia, manicure
  naming: nome, chama, chamam
  business: banco, loja, mercado, supermercado, farmácia, hospital, clínica, academia
  single: favorito, favorita, preferido, preferida, melhor, nome, endereço, cor, internet, seguro, banco, escola, plano, operadora, vaga
  now: agora, hoje em dia, a partir de agora, daqui pra frente, ultimamente, na verdade, já está, já tá, novo, nova, depois do, depois da, este ano, esse ano, esse semestre
  changed: >-
    mudei, mudou, mudamos, mudaram, troquei, trocou, trocamos, trocaram, passou, passei, passamos, passaram, remarquei, remarcou, remarcaram, remarcada, remarcado, adiou, adiaram, adiada, adiado, antecipou, subiu, baixou,
    aumentou, aumentei, diminuiu, reduziu, alterei, alterou, renovei, renovamos, devolveu, devolvi, devolveram, assumiu, virou, substituiu, transferi, migramos, pintamos, pintei, em vez, no lugar, passou a, comecei a, começou a
  fetched: levei, levou, tirei, guardei, coloquei, botei, trouxe, busquei, peguei, achei, deixei
  ended: parei, parou, paramos, larguei, largou, deixei de, deixou de, desisti, cancelei, cancelamos, cancelou, vendi, vendemos, vendeu, aposentou, saiu, saí, fechou, acabou, já não, mais, morreu, joguei fora
  category: >-
    comida, prato, fruta, legume, bebida, remédio, medicamento, dose, time, esporte, instrumento, matéria, idioma, cidade, bairro, país, escola, cor, modelo, sabor, raça, temperatura, pressão, profissão, preço, valor
  numbered: ""
  title: dr, dra, doutor, doutora, sr, sra, dona
  becomes: para, pra, pro
  over: mais, já não, parei, parou, paramos, larguei, largou, deixei de, deixou de, desisti
  returned: de volta, devolveu, devolvi, devolveram
  with_negation: mais
  living: mora, moram, moro, moramos
  relocated: mudou, mudei, mudamos, mudaram
  adding: também, outro, outra, extra, às vezes, mais um, mais uma
  unreal: vou, vamos, vai, talvez, quero, queria, queremos, poderia, podia, devia, deveria, seria, pensando, imagina, pretendo, preciso, por favor, quase, se eu, se a gente
  hedge: acho, parece, disse, falou, ouvi, provavelmente, espero
  passing: hoje, ontem, por enquanto, essa semana, esta semana, dessa vez, desta vez, no momento
  latest: última vez, por último
  earlier: antes, anteriormente, antigamente, antes disso
  asks: >-
    onde, aonde, cadê, quem, quando, qual, quais, que, o que, o quê, quanto, quanta, quantos, quantas, que horas, a que horas, que hora, que dia, que dias, qual dia, qual o dia, qual é o dia, quais dias, que mês, que número, que tamanho,
    como se chama, como chama, como é o nome, de quanto em quanto tempo
  wants_place: onde, aonde, cadê
  wants_person: quem
  wants_time: quando, de quanto em quanto tempo
  wants_day: que dia, que dias, qual dia, qual o dia, qual é o dia, quais dias, que mês, data
  wants_clock: que horas, a que horas, que hora, horário
  wants_number: ""
  wants_amount: quanto, quanta, quantos, quantas, que número, número
  quantity: quanto, quanta, quantos, quantas
  wants_size: que tamanho, tamanho, medida, largura, altura
  wants_phone: telefone, número de telefone, número do telefone, whatsapp
  wants_name: nome, como se chama, como chama, como é o nome, operadora, empresa
  wants_thing: qual, quais, que, o que, o quê
  timer: timer, temporizador, cronômetro
  house: >-
    hora, horas, data, dia, hoje, amanhã, tempo, clima, previsão, fora, temperatura, umidade, timer, temporizador, cronômetro, falta, resta, luz, luzes, lâmpada, lâmpadas, interruptor, ventilador, ventiladores, porta, portas, janela,
    janelas, fechadura, trancada, trancadas, cortina, cortinas, persiana, persianas, sensor, sensores, dispositivo, dispositivos, termostato, bateria, nível, estado, status, brilho, volume, tocando, música, aberta, abertas, aberto,
    fechada, fechadas, fechado, ligada, ligadas, ligado, ligados, desligada, desligadas, desligado, acesa, acesas, apagada, apagadas, casa, lista, compras, graus, minutos
same:
  - gostar, adorar, amar, preferir, prefiro, favorito, favorita, preferido, preferida
  - odiar, odeio, odeia, detestar
  - vencer, vencimento, acabar, terminar, expirar
  - renovar, renovação, vencer
  - emprestar, pegou emprestado, pegou emprestada
  - consertar, arrumar
  - torcer, torço
  - sair, sai, saem, saída
  - dormir, durmo
  - aniversário, nascer, nascimento, niver, faz anos
  - casamento, casou, casamos, casaram, aniversário de casamento
  - custar, preço, valor, cobrar
  - alergia, alérgico, alérgica
  - internet, wifi, wi fi, banda larga
  - energia, eletricidade
  - plano de saúde, convênio
  - reciclável, reciclagem, coleta seletiva, lixo reciclável
  - tv, televisão
  - geladeira, refrigerador
  - carro, automóvel, veículo
  - bicicleta, bike
  - guarda roupa, roupeiro
  - reserva, sobressalente
  - quadro de luz, quadro de energia, disjuntor, quadro de força
  - ar condicionado, split
  - foto, fotografia
  - remédio, medicamento
  - carteirinha, carteira, caderneta
  - vacina, vacinação
  - médico, médica, doutor, doutora, dr, dra
  - veterinário, veterinária, vet
  - professor, professora, prof
  - síndico, síndica
  - diarista, faxineira
  - faxina, limpeza, limpar
  - cabeleireiro, cabeleireira, barbeiro
  - contador, contadora
  - vizinho, vizinha
  - encanador, bombeiro hidráulico
  - futebol, bola, pelada
  - cachorro, cachorra, cão, cadela
  - gato, gata
  - escola, colégio
  - mercado, supermercado
  - mãe, mamãe, mainha
  - pai, papai, painho
  - avó, vó, vovó
  - avô, vô, vovô
  - sapato, calçado, tênis, calçar
  - cobertor, coberta, manta
  - guarda chuva, sombrinha
  - celular, telefone
  - botijão, bujão
  - manual, instruções
  - escritura, matrícula do imóvel
  - pagar, pagamento
  - entregar, entrega
  - farmácia, drogaria
  - igreja, missa, culto
  - gasolina, combustível
includes:
  - cor = vermelho, vermelha, laranja, amarelo, amarela, verde, azul, roxo, rosa, marrom, preto, preta, branco, branca, cinza, bege, lilás, prata, pintar, tinta
  - comida = comer, ração
  - calibragem, pressão, calibrar = libra, psi
  - custar = $, real, reais
  - combustível = etanol, álcool, diesel
  - carro = ipva
  - café = expresso, cappuccino, pingado
  - time = torcer, torço
  - médico = pediatra, cardiologista
  - babá = fica com as crianças
  - pizza = pizzaria
  - instrumento = piano, violino, violão, guitarra, flauta
  - esporte = futebol, vôlei, judô, natação, basquete
  - endereço = rua, avenida
