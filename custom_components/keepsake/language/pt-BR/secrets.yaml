passwords: [senha, senhas, palavra-passe, frase secreta, chave de api, chave da api, chave do wifi, chave do wi-fi,
  chave de acesso, chave secreta, chave privada, token de acesso]
pins: [pin]
codes: [código, codigo, códigos, combinação, combinacao, segredo]
guarded: [alarme, porta, portão, portao, garagem, fechadura, cadeado, cofre, segurança, seguranca, acesso, entrada, prédio,
  portaria, desarmar, desarme, destrancar, destranque, verificação, cartão]
locked: [alarme, porta, portão, portao, garagem, fechadura, cadeado, cofre]
logins: [login, acesso, credenciais]
being: [agora é, é, eh, são]
unlocking: [desarmar, desarme, desarma, destrancar, destranque, destranca, desbloquear, desbloqueie]
means: [com, usando]
public: [erro, falha, postal, área, país, desconto, promocional, cupom, barras, rastreio, rastreamento, produto, cor, fonte,
  reserva]
links: [é, eh, era, são, será, vai ser, para, pra, agora, ficou]
reverse_links: [é a, é o, é minha, é meu, é nossa, como]
openers: [na, "no", nas, nos, em, atrás, embaixo, debaixo, dentro, perto, com, de, do, da, o, a, os, um, uma, minha, meu, nossa,
  nosso, sua, seu, aquela, essa, esta, está, fica, não, muito, bem, tão, mesma, igual, que, qual, onde, anotada, escrita,
  guardada, e, mas, ou, porque, mim, ele, ela, você, algo, ontem, hoje, amanhã, entrar, acessar, abrir, usar, conectar]
remarks: [errada, certa, correta, incorreta, inválida, válida, fraca, forte, longa, curta, secreta, segura, nova, antiga,
  fácil, difícil, diferente, necessária, obrigatória, importante, boa, ruim, outra]
digits: [zero, um, dois, três, tres, quatro, cinco, seis, meia, sete, oito, nove]
belonging: [do, da, de, dos, das, para, pro, aqui, nova, mudou]
joining: [e, mas, porque, quando, que]
