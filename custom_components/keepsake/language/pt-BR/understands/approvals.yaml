sentences:
  waiting:
    - "(o que (está|esta|tá|tem)|(tem|há) (algo|alguma coisa)) (pendente|esperando|aguardando) [[por] [minha] (aprovação|decisão)]"
    - "(o que (falta|tenho para)|(tem|há) algo para) aprovar"
    - "[<please>] (mostre|mostra|liste|lista) [as] propostas [pendentes]"
  undo:
    - "[<please>] (desfaça|desfaz|desfazer) (a última|essa|a) (automação|aprovação) [<thanks>]"
