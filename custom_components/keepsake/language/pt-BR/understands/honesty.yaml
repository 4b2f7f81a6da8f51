claims:
  saved: |
    \b(salvei|guardei|anotei|registrei|memorizei)\b|\bvou\s+(me\s+)?lembrar(\s+(disso|que|de)\b|\W*$)|\blembrarei\b
    |(^\W*(\w+,\s+)?(já\s+)?|\b(isso|tudo|preferência|informação|(seu|sua)\s.{1,40})\s+(já\s+)?)(foi|está|ficou)\s+(salv|anotad|registrad|memorizad)[oa]\b(?!\s+que\b)
    |^\W*((ok|pronto)\W+)?salvo\W*$
  forgotten: |
    \b(já|pronto,?)\s+esqueci\b|\b(apaguei|removi|excluí)\b.{0,60}\b(memória|lembrança)s?\b|\b(foi|está)\s+esquecid[oa]\b
  created: |
    \b(criei|configurei|agendei|adicionei|programei|defini)\b.{0,60}\b(automação|timer|temporizador|alarme|rotina|cena|script|meta|evento|lista\s+de\s+compras)\b
    |\b(automação|timer|rotina|meta)\s+(foi\s+)?(criad|agendad|configurad|adicionad)[oa]\b
    |^\W*(\w+,\s+)?(alarme|timer)\s+(definid|programad)o\b
  reminded: |
    \bvou\s+((te|lhe)\s+(lembrar|avisar|notificar|acordar)|lembrar\s+você|(lembrá|avisá)-l[oa]|avisar|(passar|dar|deixar)\s+o\s+recado)\b
    |\b(te|lhe)\s+(aviso|lembro|avisarei|lembrarei)\b(?!\s+que\b)|\bavisarei\b|\beu\s+aviso\b
    |\bvocê\s+(vai\s+receber|receberá)\s+uma?\s+(lembrete|aviso|notificação)|\bvocê\s+será\s+(lembrad|avisad|notificad)[oa]\b
    |\b(criei|configurei|agendei|adicionei|programei|defini|coloquei)\b.{0,40}\blembretes?\b
    |\blembrete\s+(foi\s+|está\s+)?(criad|agendad|configurad|adicionad|definid|programad)o\b
  operated: |
    ^\W*((ok|pronto|certo|claro|feito)\W+)?(eu\s+)?(já\s+)?((liguei|desliguei|acendi|tranquei|destranquei|abri|fechei)\s+[oa]s?\s|apaguei\s+as?\s+(luz|lâmpada)
    |\b(ajustei|aumentei|diminuí|abaixei)\s+[oa]\s+(termostato|temperatura|ar|brilho|volume)\b)
  changed: |
    \b(atualizei|alterei|mudei|corrigi|modifiquei|editei|ajustei|troquei|substituí|renomeei|remarquei|adiei|cancelei|removi|apaguei|excluí|adicionei|desativei|ativei|enviei|marquei|consertei|resolvi\s+isso)\b(?!\s+de\s+ideia)
    |\b(acabei\s+de|acabo\s+de)\s+(atualizar|alterar|mudar|corrigir|trocar|cancelar|remover|adicionar)\b
    |\bfiz\s+a\s+(alteração|mudança|correção|atualização)\b
    |(^\W*((ok|pronto|certo|feito)\W+)?(já\s+)?((foi|está|tudo)\s+)?|\b(isso|memória|informação|registro|anotação|preferência|automação|lista|configuração)\s+(já\s+)?((foi|está)\s+)?)
      (atualizad|alterad|corrigid|modificad|cancelad|removid|excluíd|adicionad|desativad)[oa](\W*$|\s+(com\s+sucesso|para)\b)
presents: ':\s*\n\s*\S|:\s*["“].{40}|\b(versão|rascunho|poema|história|receita|verso|parágrafo)\b'
taking_note: '^\W*((ok|certo)\W+)?anotado\b(\W*$|,)|\bvou\s+(ter|manter)\s+isso\s+em\s+mente\b'
nothing_new: '^\W*(obrigad[oa]|valeu|ótimo|ok|(lembre(-se)?|não\s+esqueça)(\s+disso)?)\W*$'
success: |
  ^\W*(feito|pronto|ok|certo|claro)\b|\b(está|estão|foi|foram)\s+(ligad|desligad|aces|apagad|abert|fechad|trancad)[oa]s?\b|\bcom\s+sucesso\b|\bagora\s+vai\b
admission: '\bnão\s+(consegui|consigo|pude|posso|foi\s+possível|deu\s+certo|encontrei)\b|\bfalhou\b'
denial: '\b(não(?!\s+se\s+preocupe)|nunca|(?<!de\s)nada|nenhuma?|verifique|confira|certifique)\b|\b(como|o\s+que)\s+(eu\s+)?(já\s+)?\w+ei\b'
condition: '\b(se\s+você\s+(me\s+)?(disser|pedir|contar)|se\s+(você\s+)?(quiser|preferir)|quer\s+que)\b'
earlier: '\b((?<!minutos\s)(?<!hora\s)antes(?!\s+d[aeo]s?\b)|ontem|mais\s+cedo|semana\s+passada|anteriormente|atrás)\b'
outcome: '\b(agora\s+(está|estão)|foi|foram)\s+(ligad|desligad|aces|apagad|abert|fechad|trancad)[oa]s?\b'
asking_back: '\b(você|quem)\s+(já\s+)?(\w+ou|\w+eu|\w+iu|fez)\b|\bcomo\s+você\s+sabe\b'
