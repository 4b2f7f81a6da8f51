# The English file explains each list.
passwords: [senha, senhas, palavra-passe, password, frase secreta, frase de recuperação, chave de api, chave da api,
  chave do wifi, chave da rede, chave de acesso, chave secreta, chave privada, token de acesso, resposta secreta,
  pergunta de segurança, pergunta de seguranca, pergunta secreta]
pins: [pin, cvv, cvc, puk, código de segurança]
codes: [código, codigo, códigos, combinação, combinacao, segredo, token]
locks: [fechadura, cadeado, cofre, tranca, trava, teclado da porta, teclado do portão, porta-chaves, caixa de chaves, caixinha de chave, caixa eletrônico,
  alarme da casa, alarme de casa, central de alarme, bloqueio de tela]
doors: [alarme, porta, portão, portao, garagem, portaria, interfone, armário, armario, mala, cancela, depósito, bicicletário]
clocks: [alarme]
networks: [wifi, roteador do wifi]
guest_networks: [wifi de visita, wifi da visita, wifi de visitas, wifi das visitas, wifi de convidados, wifi dos convidados, wifi de hóspedes,
  wifi dos hóspedes, rede de visitas, rede de convidados, rede de visitantes]
logins: [login, acesso, credenciais]
cards: [cartão, cartao, cartões, visa, mastercard, débito, crédito]
guarded: [segurança, seguranca, acesso, entrada, prédio, predio, condomínio, desarmar, desarme, destrancar, verificação,
  cartão, celular, tablet, casa, apartamento, bicicleta, bike, elevador, banco, entrar, abrir, desbloqueio]
keys: [número, numero, números]
banks: [banco, bancária, bancaria, bancário, internet banking, caixa eletrônico, conta corrente, poupança, pix, saque, cvv, cvc,
  nubank, itaú, itau, bradesco, santander, app da caixa, conta da caixa, caixa tem, caixa econômica, sicredi, sicoob, picpay,
  mercado pago, paypal, corretora, frase de recuperação]
other_meanings: [cartão de memória, gerenciador de senhas, dica de senha, número da porta, senha da fila, senha de atendimento]
public: [erro, falha, postal, cep, área, país, ddd, desconto, promocional, cupom, barras, rastreio, rastreamento, produto, cor,
  tinta, fonte, reserva, modelo, peça, série, pedido, nota fiscal, protocolo, cartucho, pilha, bateria, lâmpada, filtro,
  tamanho, preço, valor, telefone, voo, ônibus, boleto, versão, nome, velocidade, encomenda, ano]
numbered: [sala, quarto, apartamento, apto, endereço, rua, avenida, placa, ramal, matrícula, quilometragem, leitura, aluguel, custa, custou, linha, usuário]
units: [metros, centímetros, milímetros, quilos, reais, graus, horas, minutos, dias, meses, anos, vezes, caracteres, dígitos, letras, mega]
being: [é, eh, era, são, será, vai ser, ficou, continua, virou]
# "É" typed without its accent, which is also "and".
bare_being: [e]
towards: [para, pra, como]
changing: [mudei, mudou, mudamos, mude, muda, mudar, troquei, trocou, trocamos, troque, troca, trocar, alterei, altere, alterar,
  defini, coloquei, atualize, guarde, salve, anote]
fillers: [agora, ainda, foi, tipo, só, mesmo, também]
naming: [como]
belonging: [do, da, de, dos, das, para, pra, pro, "no", na, aqui, lá, nova, novo, atual, que eu uso]
it: [ela, ele]
joining: [e, mas, porque, quando, que, se, ou, então]
pairing: [e, ou]
unlocking: [desarmar, desarme, desarma, desarmo, destrancar, destranque, destranca, destrava, desbloquear, desbloqueie,
  desbloqueia, desbloqueio, abre, abrir, abro, entro, entrar]
means: [com, usando]
entering: [uso, digite, digita, digitar, tecle, aperte, aperta, disque]
keeping: [lembre, lembra, guarde, guarda, anote, anota, aí, por favor]
asking: [qual, onde, quem, por que]
indefinite: [um, uma, qualquer, toda]
determiners: [o, a, os, as, um, uma, minha, meu, nossa, nosso, sua, seu, aquela, aquele, essa, esse, esta, este]
pronouns: [eu, nós, você, ele, ela, eles, mim]
placing: [na, "no", nas, nos, em, atrás, embaixo, debaixo, dentro, perto, com, de, do, da]
openers: [está, fica, não, muito, bem, tão, meio, mesma, igual, anotada, escrita, guardada, algo, ontem, hoje, amanhã, acessar,
  usar, conectar, sempre, nunca, mais, menos, super, diferente, chamado, chamada, impossível]
remarks: [errada, certa, correta, incorreta, inválida, válida, fraca, forte, longa, comprida, curta, secreta, segura, nova, antiga,
  fácil, difícil, necessária, obrigatória, importante, boa, bom, ruim, outra, segredo, lento, lenta, rápido, aberto, aberta,
  grande, enorme, complicada, simples, pessoal, péssimo, instável, demais]
endings: [ada, ado, ida, ido, ando, endo, mente, ável, ível]
descriptions: [nome, aniversário, data, número, mesma, padrão, problema, endereço, placa, coisa, sempre]
trailers: [tudo junto, tudo minúsculo, tudo em minúsculas, sem espaço, sem espaços, por favor, obrigado, obrigada, lembre disso,
  lembra disso, anota aí, guarda isso, não esqueça, tá, viu, agora, hoje]
digits: {zero: "0", um: "1", uma: "1", dois: "2", duas: "2", três: "3", tres: "3", quatro: "4", cinco: "5", seis: "6", meia: "6",
  sete: "7", oito: "8", nove: "9", dez: "10", onze: "11", doze: "12", treze: "13", catorze: "14", quatorze: "14", quinze: "15",
  dezesseis: "16", dezessete: "17", dezoito: "18", dezenove: "19", vinte: "20", trinta: "30", quarenta: "40", cinquenta: "50",
  sessenta: "60", setenta: "70", oitenta: "80", noventa: "90", cem: "100", cento: "100", duzentos: "200", trezentos: "300",
  quatrocentos: "400", quinhentos: "500", seiscentos: "600", setecentos: "700", oitocentos: "800", novecentos: "900", mil: "1000"}
