text:
  selector:
    automation_operation:
      options:
        list: [List, 列出, Listar]
        create: [Create, 创建, Criar]
        update: [Update, 修改, Alterar]
        enable: [Enable, 启用, Ativar]
        disable: [Disable, 停用, Desativar]
        remove: [Remove, 删除, Remover]
  exceptions:
    proposal_refused: {message: ["{reason}", "{reason}", "{reason}"]}
  issues:
    include_missing:
      title: ["Home Assistant doesn't load Keepsake's automations yet", Home Assistant 尚未加载 Keepsake 的自动化, O Home Assistant ainda não carrega as automações do Keepsake]
      fix_flow:
        step:
          confirm:
            title: [Add one line to configuration.yaml, 在 configuration.yaml 中添加一行, Adicionar uma linha ao configuration.yaml]
            description:
              - "Keepsake keeps its automations in a file of its own, apart from yours. Home Assistant needs this line to load them:\n\n`{line}`\n\nSubmit to add it. Keepsake backs up configuration.yaml, checks the configuration, and puts the file back if the check fails. No restart is needed, and the line is harmless if you remove Keepsake later."
              - "Keepsake 把它的自动化放在单独的文件里，与你的分开。Home Assistant 需要这一行才能加载它们：\n\n`{line}`\n\n提交即可添加。Keepsake 会先备份 configuration.yaml，再检查配置；检查不通过就恢复原样。无需重启，以后删除 Keepsake 时这一行也不会造成问题。"
              - "O Keepsake guarda as automações dele em um arquivo próprio, separado das suas. O Home Assistant precisa desta linha para carregá-las:\n\n`{line}`\n\nEnvie para adicioná-la. O Keepsake faz uma cópia do configuration.yaml, verifica a configuração e restaura o arquivo se a verificação falhar. Não é preciso reiniciar, e a linha é inofensiva se você remover o Keepsake depois."
        abort:
          not_added: ["{reason}", "{reason}", "{reason}"]
          not_loaded: [Keepsake is not running., Keepsake 未在运行。, O Keepsake não está em execução.]
    policy_broken:
      title: [The policy in guidelines.json has a mistake, guidelines.json 中的策略有错误, A política em guidelines.json tem um erro]
      description: ["{reason}", "{reason}", "{reason}"]
  services:
    manage_automations:
      name: [Manage automations, 管理自动化, Gerenciar automações]
      description: ["Lists Keepsake's automations, or proposes a change. Nothing changes until an administrator approves.", 列出 Keepsake 的自动化，或提议一项改动。管理员批准之前不会有任何改变。, "Lista as automações do Keepsake ou propõe uma mudança. Nada muda até um administrador aprovar."]
      fields:
        operation: {name: [Operation, 操作, Operação], description: [What to do., 要做什么。, O que fazer.]}
        id: {name: [Automation, 自动化, Automação], description: ["The ID, entity ID or name of the automation to change.", 要改动的自动化的 ID、实体 ID 或名称。, "O ID, o ID da entidade ou o nome da automação a mudar."]}
        config: {name: [Configuration, 配置, Configuração], description: ["The whole automation, to create or update it: a mapping, YAML or JSON.", 用于创建或修改的完整自动化：映射、YAML 或 JSON。, "A automação inteira, para criar ou alterar: um mapeamento, YAML ou JSON."]}
        exposed_only: {name: [Exposed entities only, 仅限已公开的实体, Somente entidades expostas], description: ["Allow only entities that are exposed to Assist. Always so during a conversation.", 只允许已向 Assist 公开的实体。对话期间始终如此。, "Permite só entidades expostas ao Assist. É sempre assim durante uma conversa."]}
icons:
  services:
    manage_automations: {service: "mdi:robot-outline"}
actions:
  manage_automations:
    fields:
      operation: {required: true, example: list, selector: {select: {translation_key: automation_operation, options: [list, create, update, enable, disable, remove]}}}
      id: {example: Porch light at sunset, selector: {text: }}
      config: {selector: {object: }}
      exposed_only: {default: false, selector: {boolean: }}
