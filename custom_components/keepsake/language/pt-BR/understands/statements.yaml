roles:
  definite: o, a, os, as, nosso, nossa, nossos, nossas, do, da, dos, das, de, seu, sua
  indefinite: um, uma, uns, umas, há, existe, alguns, algumas, metade
  self: eu
  own: meu, minha, meus, minhas
  filler: muito, realmente, sempre, ainda, nós, a gente, se, me, já, todo, toda, feira, hoje, de volta, por favor
  change: agora, na verdade, hoje em dia, a partir de agora, em vez disso
  ended: já não, parou de, parei de
  adding: também, outro, outra, segundo, extra, às vezes
  negation: não, nunca
  past: era, eram, estava, estavam, ficava, foi, foram
  being: é, são, está, estão, tá, fica, ficam, sou, estou, guardada, guardado, guardadas, guardados, chama, chamado, chamada
  keeping: guardamos, guardo, guarda
  having: tem, têm, temos, tenho
  relocating: mudei, mudamos, mudou, mudaram
  moving: >-
    movi, movemos, moveu, coloquei, colocamos, colocou, pus, botei, guardei, guardou, levei, levamos, levou, deixei, deixou, passei,
    emprestei, movida, movido, levada, levado
  changing: troquei, trocamos, trocou, remarquei, remarcada, remarcado, adiada, adiado, passou, subiu, baixou, aumentou, alterei, alterado, alterada
  living: mora, moro, moram, moramos, vive, vivo
  exclusive: trabalha, trabalho, dirige, dirijo, estuda, estudo
  liking: gosta, gosto, adora, adoro, ama, amo, curte, curto, prefere, prefiro
  disliking: odeia, odeio, detesta, detesto
  verb: >-
    vai, vão, vem, vêm, sai, saem, passa, começa, termina, abre, fecha, toma, tomo, quer, quero, precisa, custa, come, como, bebe, bebo, usa, uso, calça, pesa, chega, vence, joga, acorda
  place: em, no, na, nos, nas, dentro, embaixo, debaixo, sob, atrás, ao lado, perto, em cima
  link: para, pra, pro, com, às, à, ao, sobre
  origin: desde
  joining: e, mas, ou, porque, quando, exceto, enquanto, que, durante, até, depois, antes
  weekday: segunda, terça, quarta, quinta, sexta, sábado, domingo, segundas, terças, quartas, quintas, sextas, sábados, domingos, amanhã
  month: janeiro, fevereiro, março, abril, maio, junho, julho, agosto, setembro, outubro, novembro, dezembro, verão, inverno
  clock: h, hora, horas, meio dia, manhã, tarde, noite
  number: dois, duas, três, quatro, cinco, seis, sete, oito, nove, dez, onze, doze, vinte
  spot: >-
    galpão, sótão, garagem, porão, cozinha, corredor, varanda, quarto, banheiro, escritório, sala, jardim, quintal, despensa, lavanderia, área, depósito, escada, entrada,
    gaveta, armário, guarda roupa, prateleira, estante, cômoda, mesa, bancada, cama, sofá, pia, geladeira, freezer, caixa, lata, pote, bolsa, cesto, vaso, cofre, pasta,
    tapete, gancho, porta, carro, mala, mochila, vizinho, vizinha
  person: mãe, mamãe, pai, papai, esposa, marido, filho, filha, crianças, bebê, irmão, irmã, avó, avô, vovó, vovô, tia, tio, amigo, amiga, ele, ela
  attribute: nome, número, telefone, endereço, favorito, favorita, preferido, preferida, tamanho, cor, operadora
  title: dr, dra, doutor, doutora, sr, sra, dona
  new: novo, nova
object_marker: ""
verb_ending: "(?<=[a-z]{2})[aeo]$"
