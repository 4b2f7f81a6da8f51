text:
  options:
    step:
      init:
        sections:
          alerts:
            name: [Alerts, 提醒, Alertas]
            data:
              sensitivity: [Sensitivity, 灵敏度, Sensibilidade]
              quiet_start: [Quiet from, 免打扰开始, Silêncio a partir de]
              quiet_end: [Quiet until, 免打扰结束, Silêncio até]
            data_description:
              sensitivity: [What doesn't make it into an alert waits for the briefing., 没有立即提醒的事会留到简报里。, O que não vira alerta espera pelo resumo do dia.]
              quiet_start: ["Smoke, gas, leaks and alarms are reported at any hour.", 烟雾、燃气、漏水和警报随时都会通知。, "Fumaça, gás, vazamentos e alarmes são avisados a qualquer hora."]
              quiet_end: [Set both to the same time to have no quiet hours., 两个时间相同即表示没有免打扰时段。, Use o mesmo horário nos dois para não ter horário de silêncio.]
  selector:
    sensitivity:
      options:
        low: ["Low: only my own limits, and a warm fridge or freezer", 低：只提醒我设定的界限和冰箱升温, "Baixa: só os meus limites, e geladeira ou freezer quente"]
        normal: ["Normal: also doors, locks and outages", 标准：还包括门、锁和掉线, "Normal: também portas, fechaduras e quedas"]
        high: ["High: also low batteries, silent sensors and new errors", 高：还包括低电量、无上报的传感器和新错误, "Alta: também baterias fracas, sensores mudos e erros novos"]
  exceptions:
    unknown_finding: {message: [That finding is no longer known., 该发现已不存在。, Essa ocorrência não existe mais.]}
    unknown_mute: {message: [That is not muted., 该项没有被静音。, Isso não está silenciado.]}
    safety_not_mutable: {message: ["Smoke, gas, leak and alarm alerts can't be muted.", 烟雾、燃气、漏水和警报提醒不能静音。, "Alertas de fumaça, gás, vazamento e alarme não podem ser silenciados."]}
    too_many_mutes: {message: ["There are {limit} mutes already. Undo some first.", "已有 {limit} 条静音，请先撤销一些。", "Já há {limit} itens silenciados. Desfaça alguns primeiro."]}
  services:
    prebriefing:
      name: [Pre-briefing, 巡查, Verificar a casa]
      description: ["Checks the house, and sends an alert only if something new matters.", 检查家中情况，只在有新的要紧事时发送提醒。, Verifica a casa e só envia um alerta se algo novo importar.]
      fields:
        send: {name: [Send, 发送, Enviar], description: [Turn this off to get the findings only as a response., 关闭后只作为响应返回。, Desligue para receber as ocorrências só como resposta.]}
    discover_entities:
      name: [Discover entities, 发现实体, Descobrir entidades]
      description: ["Brings the monitored entities in step with those exposed to Assist, keeping your own choices.", 让监控的实体与公开给 Assist 的实体保持一致，并保留你的选择。, "Alinha as entidades monitoradas às expostas ao Assist, mantendo as suas escolhas."]
  entity:
    sensor:
      health:
        name: [Health, 健康状况, Saúde]
        state:
          ok: [OK, 正常, OK]
          attention: [Needs attention, 需要注意, Precisa de atenção]
          critical: [Critical, 紧急, Crítica]
      last_briefing: {name: [Last briefing, 上次简报, Último resumo]}
      memory_count: {name: &memories [Memory count, 记忆数量, Número de lembranças]}
      model_calls_today: {name: &calls [Model calls today, 今日模型调用, Chamadas ao modelo hoje]}
    switch:
      pause: {name: [Pause, 暂停, Pausar]}
    event:
      report:
        name: [Report, 报告, Relato]
        state_attributes:
          event_type:
            state:
              finding: [Finding, 发现, Ocorrência]
              briefing: [Briefing, 简报, Resumo do dia]
  system_health:
    info:
      loaded: [Running, 运行中, Em execução]
      paused: [Paused, 已暂停, Pausado]
      memories: *memories
      encoder: [Search by meaning, 语义搜索, Busca por significado]
      file_problems: [Files with problems, 有问题的文件, Arquivos com problemas]
      watched_entities: [Watched entities, 监控的实体, Entidades monitoradas]
      open_findings: [Open findings, 未解决的发现, Ocorrências em aberto]
      model_calls_today: *calls
      messages_waiting: [Messages waiting, 待发送的消息, Mensagens na fila]
icons:
  services:
    prebriefing: {service: "mdi:home-search-outline"}
    discover_entities: {service: "mdi:magnify-scan"}
  entity:
    sensor:
      health: {default: "mdi:home-heart", state: {attention: "mdi:home-alert-outline", critical: "mdi:home-alert"}}
      last_briefing: {default: "mdi:newspaper-variant-outline"}
      memory_count: {default: "mdi:notebook-outline"}
      model_calls_today: {default: "mdi:counter"}
    switch:
      pause: {default: "mdi:pause-circle-outline"}
    event:
      report: {default: "mdi:bell-outline"}
actions:
  prebriefing:
    fields:
      send: {default: true, selector: {boolean: }}
  discover_entities: {}
