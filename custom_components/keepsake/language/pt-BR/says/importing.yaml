causes:
  too_deep: "há listas e objetos aninhados em mais de {detail} níveis"
  cells: "esta linha tem mais células que o cabeçalho. Ponha entre aspas duplas o texto que tiver vírgula ou ponto e vírgula"
  quote: "uma célula que começa com aspas duplas não termina com elas, ou é longa demais"
  other_list: "a lista {detail} ficaria de fora. Ponha todas as notas em uma só lista, chamada memories"
  mixed: "isto é JSON, mas há outro texto antes dele. Deixe só o JSON no arquivo"
