ask:
  keep: "Posso guardar {name} como segredo? Só conto para você, em particular."
  keep_for_everyone: "Não sei quem está falando aqui, então qualquer pessoa poderia me pedir {name}, até em um alto-falante compartilhado. Posso guardar como segredo para todos?"
  change: "Posso trocar o que tenho em {name} por este?"
  forget: "Posso esquecer {name} de vez?"
  allow: "Posso contar {name} para {people}, quando me perguntarem em particular?"
  allow_everyone: "Posso contar {name} para qualquer pessoa, até em alto-falantes compartilhados e em grupos?"
kept: "Guardei {name} como segredo, {who}."
changed: "Pronto. {name} agora é {who}."
listed: "{name} é {who}."
who:
  you: "só para você"
  people: "para {people}"
  residents: "para cada morador, em particular"
  everyone: "para todos"
not_kept: "Tudo bem, não guardei."
read_back: "{name}: {value}"
none: "Não tenho nenhum código que eu possa contar aqui."
which: "Tenho {name}. Repita com o nome de um deles."
not_here: "Outras pessoas podem nos ouvir aqui. Pergunte pelo seu celular ou pela sua conversa."
not_yours: "Só quem me contou esse código pode mudá-lo."
only_in_person: "Só falo de códigos com uma pessoa, não por uma ação ou por outro assistente."
words:
  kinds: [senha, palavra-passe, código, codigo, pin, combinação, combinacao, segredo, chave]
  kinds_plural: [senhas, códigos, codigos, combinações, segredos]
  asking: [qual, quais, me diga, me diz, me dizer, me fala, me fale, me falar, me passa, me passe, me passar, me dá, me lembra, preciso,
    esqueci, não lembro, não sei, você sabe, você lembra, você tem, mostre, mostra]
  keeping: [lembra disso, lembre disso, guarda isso, guarde isso, anota aí, anota isso, salva isso, como segredo]
  listing: [liste, lista, listar, que]
  forgetting: [esqueça, esqueca, esquece, esquecer, apague, apaga, apagar, remova, exclua]
  allowing: [compartilhe, compartilha, compartilhar, deixe, deixa, permita, libere, libera, pode, podem, conte, passe]
  withdrawing: [pare, parar, para de, não, nao, revogue, privada, privado, ninguém, só eu, só para mim, só pra mim]
  everyone: [todos, todo mundo, a família, toda a família, a casa toda, qualquer pessoa]
  other: [onde, por que, quando, quem, nunca, mudar, mude, trocar, troque, não esqueça, não se esqueça, se]
  being: [é, eh, agora é]
  having: []
  joining: [e, mas, porque]
  small: [o, a, os, as, um, uma, meu, minha, meus, minhas, nosso, nossa, eu, você, me, isso, esse, essa, de, do, da, dos, das, para, pra,
    pro, "no", na, em, com, como, sobre, era, ser, tem, ter, saber, ouvir, ver, usar, pedir, por favor, obrigado, obrigada, ei, oi, ok,
    ah, então, só, também, mesmo, de novo, agora, nova, novo, hoje, mais, aí, keepsake, lembre, lembra, lembrar, lembre-se, disso,
    memorize, guarde, guarda, guardar, guardou, salve, salva, salvar, anote, anota, anotar, quero, poderia, número, mudou, mudei, troquei,
    tá, torne]
same:
  wifi: [internet, rede, rede wifi]
  bicicleta: [bike]
  visita: [visitas, convidados, hóspedes, visitantes]
