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
