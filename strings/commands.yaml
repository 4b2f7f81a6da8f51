text:
  options:
    error:
      own_task_agent: ["Keepsake can't hand tasks to itself. Choose another agent, or none.", "Keepsake 不能把任务交给自己。请选择其他代理，或留空。", "O Keepsake não pode passar tarefas a si mesmo. Escolha outro agente, ou nenhum."]
    step:
      init:
        sections:
          commands:
            name: [Learned commands, 学会的指令, Comandos aprendidos]
            data:
              learn: [Learn commands, 学习指令, Aprender comandos]
              ask_if_alike: [Ask about similar wordings, 说法相近时先询问, Perguntar sobre frases parecidas]
              task_agent: [Agent for tasks, 处理任务的代理, Agente para tarefas]
            data_description:
              learn: ["What the model has done the same way three times is then done without it. Rules that exist keep working when this is off.", "模型以相同方式做过三次的事，之后不再需要模型。关闭后，已有规则仍然有效。", "O que o modelo fez três vezes do mesmo jeito passa a ser feito sem ele. As regras existentes continuam valendo com isto desligado."]
              ask_if_alike: ["Ask “Shall I do movie time?” when something close to a rule is said. Otherwise the model gets the rule as a hint.", "说法与某条规则相近时，先问“要执行电影时间吗？”。关闭后，规则只作为提示交给模型。", "Pergunta “Quer que eu execute hora do filme?” quando alguém diz algo parecido com uma regra. Desligado, o modelo recebe a regra como dica."]
              task_agent: ["A stronger agent for writing, planning and other long tasks. It sees the same memories as your usual agent.", "用于写作、规划等较长任务的更强代理。它能看到与常用代理相同的记忆。", "Um agente mais forte para escrever, planejar e outras tarefas longas. Ele vê as mesmas lembranças que o agente de sempre."]
  exceptions:
    unknown_rule: {message: ["The field {field} names no rule: {id}.", "字段 {field} 没有对应的规则：{id}。", "O campo {field} não corresponde a nenhuma regra: {id}."]}
    too_many_rules: {message: ["There are {limit} rules already. Delete some first.", "已有 {limit} 条规则，请先删除一些。", "Já existem {limit} regras. Exclua algumas primeiro."]}
    rule_not_exported: {message: ["The rule was not exported. {reason}", "规则未导出。{reason}", "A regra não foi exportada. {reason}"]}
  selector:
    rule_operation:
      options:
        list: [List, 列出, Listar]
        enable: [Enable, 启用, Ativar]
        disable: [Disable, 停用, Desativar]
        delete: [Delete, 删除, Excluir]
        export: [Export as an automation, 导出为自动化, Exportar como automação]
  services:
    manage_rules:
      name: [Manage rules, 管理规则, Gerenciar regras]
      description: ["Lists, switches, deletes or exports the commands that Keepsake runs without a model.", "列出、启停、删除或导出 Keepsake 无需模型即可执行的指令。", "Lista, ativa, desativa, exclui ou exporta os comandos que o Keepsake executa sem modelo."]
      fields:
        operation:
          name: [Operation, 操作, Operação]
          description: ["What to do. An export becomes a proposal for an admin to approve.", "要做什么。导出会生成一个等待管理员批准的提议。", "O que fazer. Uma exportação vira uma proposta para um administrador aprovar."]
        id:
          name: [Rule, 规则, Regra]
          description: ["The rule's ID, from the list.", "规则的 ID，可从列表获得。", "O ID da regra, obtido na lista."]
  entity:
    sensor:
      without_model:
        name: [Answered without a model, 无需模型的回答, Respondido sem modelo]
        state_attributes:
          calls_saved: {name: [Model calls saved, 节省的模型调用, Chamadas ao modelo poupadas]}
          rules: {name: [Rules, 规则, Regras]}
icons:
  services:
    manage_rules: {service: "mdi:lightning-bolt-outline"}
  entity:
    sensor:
      without_model: {default: "mdi:lightning-bolt-outline"}
actions:
  manage_rules:
    fields:
      operation: {required: true, default: list, selector: {select: {translation_key: rule_operation, options: [list, enable, disable, delete, export]}}}
      id: {selector: {text: }}
