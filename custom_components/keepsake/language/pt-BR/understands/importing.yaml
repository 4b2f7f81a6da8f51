names:
  text: [texto, nota, notas, anotação, anotações, memória, memórias, lembrança, lembranças, fato, fatos, conteúdo,
    informação, informações, descrição, detalhes, mensagem, comentário, comentários, observação, observações, obs, lembrete]
  subject: [título, assunto, tema, coisa, o quê]
  person: [pessoa, pessoas, dono, dona, proprietário, proprietária, usuário, usuária, morador, moradora, membro, quem,
    responsável, pertence a]
  maybe_person: [nome, para, de, por, autor, autora]
  shared: [compartilhado, compartilhada, compartilhar, público, pública]
  audience: [visibilidade, visível, acesso, compartilhado com, quem vê]
  secret: [segredo]
  bank: [tipo, categoria]
  tags: [etiquetas, etiqueta, marcadores]
  when: [quando, data, criado em]
  expires: [validade, expira, expira em, até, válido até]
lists: [memórias, notas, anotações, fatos, itens]
private: [privado, privada, privados, privadas, privacidade, particular, particulares, pessoal, pessoais, confidencial,
  confidenciais, sigiloso, sigilosa, segredo, segredos, secreto, secreta, só eu, só para mim, não compartilhar]
"yes": [sim, s, verdadeiro]
"no": [não, falso, nenhum]
household: [casa, todos, todas, todo mundo, família, compartilhado, compartilhada, público, pública]
me: [eu, meu, minha]
banks:
  facts: [fato, fatos]
  preferences: [preferência, preferências]
  goals: [meta, metas, objetivo, objetivos]
only: [só, só para, só pra, só pro, só para o, só para a, só do, só da, somente, somente para, apenas, apenas para]
