text:
  options:
    step:
      init:
        sections:
          weekly:
            name: [Habits and the weekly report, 习惯与每周报告, Hábitos e relatório semanal]
            data:
              habits: [Look for habits, 寻找习惯, Procurar hábitos]
              suggestions: [Suggest automations, 建议自动化, Sugerir automações]
              report: [Weekly report, 每周报告, Relatório semanal]
              report_time: [Time of the report, 报告时间, Horário do relatório]
            data_description:
              habits: ["Keeps eight weeks of what people did with exposed or monitored devices. No model sees it.", "保存八周内家人对已公开或受监控设备的操作记录。这些记录不会发给任何模型。", "Guarda oito semanas do que as pessoas fizeram com os dispositivos expostos ou monitorados. Nenhum modelo vê isso."]
              suggestions: ["At most three a week. Nothing runs until an administrator approves it.", "每周最多三条。管理员批准之前不会运行。", "No máximo três por semana. Nada é executado antes da aprovação de um administrador."]
              report: ["What was learned, changed and suggested. A week with no news has no report.", "学到、更改和建议的内容。没有新内容的一周不会发送报告。", "O que foi aprendido, alterado e sugerido. Uma semana sem novidades não tem relatório."]
              report_time: ["Suggestions and questions wait for this time too.", "建议和问题也会等到这个时间再发送。", "As sugestões e as perguntas também esperam por este horário."]
  exceptions:
    unknown_version: {message: ["The field {field} names version {version}, which is not kept. The Keepsake panel lists those that are.", "字段 {field} 中的版本 {version} 不存在或已不再保留。Keepsake 面板列出了保留的版本。", "O campo {field} indica a versão {version}, que não está guardada. O painel do Keepsake lista as que estão."]}
  services:
    weekly_compile:
      name: [Weekly compile, 每周整理, Compilação semanal]
      description: ["Finds habits, tidies the memories, and updates the insights, profiles and persona from the last seven days.", "发现习惯、整理记忆，并根据最近七天更新洞察、个人档案和人设。", "Encontra hábitos, organiza as lembranças e atualiza as percepções, os perfis e a persona com base nos últimos sete dias."]
      fields:
        dry_run: {name: [Dry run, 试运行, Simulação], description: ["Shows what would change, and writes nothing.", "只显示会有哪些更改，不写入任何内容。", "Mostra o que mudaria, sem gravar nada."]}
    rollback:
      name: [Roll back, 回滚, Reverter]
      description: ["Puts the persona, profiles and insights back as a version left them. This makes a new version, so it can be undone.", "把人设、个人档案和洞察恢复到某个版本的状态。回滚会生成新版本，因此也可以撤销。", "Devolve a persona, os perfis e as percepções ao estado de uma versão. Isso cria uma nova versão, então pode ser desfeito."]
      fields:
        version: {name: [Version, 版本, Versão], description: ["The version to go back to. To undo one, give the number before it.", "要恢复到的版本。要撤销某个版本，请填它前面的那个编号。", "A versão à qual voltar. Para desfazer uma, informe o número anterior a ela."]}
icons:
  services:
    weekly_compile: {service: "mdi:calendar-sync-outline"}
    rollback: {service: "mdi:history"}
actions:
  weekly_compile:
    fields:
      dry_run: {default: false, selector: {boolean: }}
  rollback:
    fields:
      version: {required: true, example: 3, selector: {number: {min: 1, mode: box}}}
