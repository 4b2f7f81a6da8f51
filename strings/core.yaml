text:
  config:
    step:
      user:
        title: [Set up Keepsake, 设置 Keepsake, Configurar o Keepsake]
        description: ["Keepsake gives the assistant you already use a memory. You can submit this form as it is, and change it later.", "Keepsake 为你正在使用的助手增加记忆。可以直接提交此表单，以后再修改。", "O Keepsake dá memória ao assistente que você já usa. Você pode enviar este formulário como está e alterá-lo depois."]
        data: &form
          agent: [Conversation agent, 对话代理, Agente de conversa]
          ai_task: [AI Task entity, AI 任务实体, Entidade de tarefa de IA]
          notify: [Send messages to, 消息发送到, Enviar mensagens para]
        data_description: &form_help
          agent: ["The agent that answers. By default, that of your preferred voice assistant.", "负责回答的代理。默认使用首选语音助手的代理。", "O agente que responde. Por padrão, o do seu assistente de voz preferido."]
          ai_task: ["Writes briefings in the background. Without one, the agent does, with its tools withheld.", "在后台撰写简报。未选择时由代理撰写，且不会给它任何工具。", "Escreve os resumos em segundo plano. Sem ela, o agente escreve, sem acesso às ferramentas."]
          notify: ["Telegram chats or other notify entities. Without any, messages appear as notifications in Home Assistant.", "Telegram 聊天或其他通知实体。未选择时，消息显示为 Home Assistant 的通知。", "Chats do Telegram ou outras entidades de notificação. Sem nenhuma, as mensagens aparecem como notificações no Home Assistant."]
      reconfigure:
        title: [Reconfigure Keepsake, 重新配置 Keepsake, Reconfigurar o Keepsake]
        data: *form
        data_description: *form_help
      folder:
        title: [Choose a memory folder, 选择记忆文件夹, Escolha uma pasta de memória]
        description: ["PERMEAR is running and rewrites files in the usual folder, so Keepsake needs one of its own. To bring PERMEAR's memory along instead, remove PERMEAR first.", "PERMEAR 正在运行，并会改写默认文件夹中的文件，因此 Keepsake 需要单独的文件夹。如果想沿用 PERMEAR 的记忆，请先移除 PERMEAR。", "O PERMEAR está em execução e regrava arquivos na pasta padrão, então o Keepsake precisa de uma pasta própria. Para aproveitar a memória do PERMEAR, remova-o primeiro."]
        data:
          folder: &folder [Memory folder, 记忆文件夹, Pasta de memória]
        data_description:
          folder: ["A folder inside Home Assistant's configuration folder.", "Home Assistant 配置文件夹中的一个文件夹。", "Uma pasta dentro da pasta de configuração do Home Assistant."]
    error:
      unknown_entity: ["That entity doesn't exist.", 该实体不存在。, Essa entidade não existe.]
      own_agent: ["Keepsake can't wrap itself. Choose the agent that should answer.", "Keepsake 不能选择自己。请选择负责回答的代理。", "O Keepsake não pode usar a si mesmo. Escolha o agente que deve responder."]
      permear_folder: &permear ["PERMEAR is using that folder. Choose another one, or remove PERMEAR.", "PERMEAR 正在使用该文件夹。请另选一个，或移除 PERMEAR。", "O PERMEAR está usando essa pasta. Escolha outra ou remova o PERMEAR."]
      folder_not_allowed: &not_allowed ["The memory folder has to be a folder of its own inside the configuration folder (not www, which is public), or one that Home Assistant is allowed to use.", "记忆文件夹必须是配置文件夹中的独立文件夹（不能是公开的 www），或 Home Assistant 被允许使用的文件夹。", "A pasta de memória precisa ser uma pasta própria dentro da pasta de configuração (não www, que é pública), ou uma que o Home Assistant tenha permissão para usar."]
    abort:
      reconfigure_successful: [Keepsake has been reconfigured., Keepsake 已重新配置。, O Keepsake foi reconfigurado.]
  options:
    error:
      permear_folder: *permear
      folder_not_allowed: *not_allowed
    step:
      init:
        title: [Keepsake options, Keepsake 选项, Opções do Keepsake]
        sections:
          schedule:
            name: [Schedule, 时间表, Horários]
            data:
              briefing: [Daily briefing, 每日简报, Resumo do dia]
              briefing_time: [Briefing time, 简报时间, Horário do resumo]
              prebriefing: [Check the house during the day, 白天检查家中情况, Verificar a casa durante o dia]
              prebriefing_start: [First check, 首次检查, Primeira verificação]
              prebriefing_end: [Last check, 末次检查, Última verificação]
              prebriefing_minutes: [Time between checks, 检查间隔, Intervalo entre verificações]
              discovery: [Discover entities daily, 每天发现实体, Descobrir entidades diariamente]
              discovery_time: [Discovery time, 发现时间, Horário da descoberta]
              weekly_compile: [Weekly compile, 每周整理, Compilação semanal]
              weekly_day: [Day of the weekly compile, 每周整理的日期, Dia da compilação semanal]
              weekly_time: [Time of the weekly compile, 每周整理的时间, Horário da compilação semanal]
            data_description:
              briefing: [A short account of the day., 当天情况的简短汇总。, Um breve relato do dia.]
              briefing_time: ["One that was missed still goes out within three hours, but not after 23:00.", "错过的简报会在三小时内补发，但不会晚于 23:00。", "Um resumo perdido ainda sai em até três horas, mas não depois das 23:00."]
              prebriefing: [You only hear of it when something matters., 只在有要紧事时才通知你。, Você só é avisado quando algo importa.]
              prebriefing_start: &zone ["In Home Assistant's time zone.", 使用 Home Assistant 的时区。, No fuso horário do Home Assistant.]
              prebriefing_end: ["Smoke, gas, leaks and alarms are reported at any hour.", 烟雾、燃气、漏水和警报随时都会通知。, "Fumaça, gás, vazamentos e alarmes são avisados a qualquer hora."]
              prebriefing_minutes: [A check that finds nothing costs no model call., 没有发现问题的检查不会调用模型。, Uma verificação que não encontra nada não chama o modelo.]
              discovery: [Keeps the monitored entities in step with those exposed to Assist., 让监控的实体与公开给 Assist 的实体保持一致。, Mantém as entidades monitoradas alinhadas às expostas ao Assist.]
              discovery_time: *zone
              weekly_compile: [Finds habits and updates the profiles., 发现习惯并更新个人档案。, Encontra hábitos e atualiza os perfis.]
              weekly_day: [A missed week is caught up once., 错过的一周会补做一次。, Uma semana perdida é recuperada uma vez.]
              weekly_time: [Its report waits for the morning., 报告会等到早上再发送。, O relatório espera até a manhã.]
          memory:
            name: [Memory, 记忆, Memória]
            data:
              folder: *folder
              archive_days: [Keep each day for, 每天的记录保留, Guardar cada dia por]
              emotions: [Remember feelings, 记住情绪, Lembrar sentimentos]
            data_description:
              folder: ["Inside Home Assistant's configuration folder. Changing it moves no files: copy them over first to keep your memory.", "位于 Home Assistant 配置文件夹内。更改它不会移动文件：如需保留记忆，请先复制过去。", "Dentro da pasta de configuração do Home Assistant. Alterá-la não move arquivos: copie-os antes para manter a memória."]
              archive_days: [How long events and conversations stay in the archive. Facts stay until you forget them., 事件和对话在归档中保留多久。事实会一直保留，直到你让它忘记。, Por quanto tempo eventos e conversas ficam no arquivo. Fatos ficam até você mandar esquecer.]
              emotions: ["Feelings are private to their owner. When this is off, none are stored or recalled.", 情绪只有本人可见。关闭后不再保存或回忆情绪。, "Sentimentos são particulares de cada pessoa. Desligado, nenhum é guardado nem lembrado."]
          models:
            name: [Background model calls, 后台模型调用, Chamadas ao modelo em segundo plano]
            data:
              daily_calls: [Most calls a day, 每天最多调用次数, Máximo de chamadas por dia]
              timeout: [Wait for an answer, 等待回答的时间, Esperar por uma resposta]
            data_description:
              daily_calls: ["Past this, Keepsake uses its templates. Your own conversations don't count.", 超过后 Keepsake 会改用模板。你自己的对话不计入。, "Acima disso, o Keepsake usa seus modelos de texto. Suas conversas não contam."]
              timeout: [Allow more for a slow local model., 本地模型较慢时请调大。, Aumente para um modelo local lento.]
  selector:
    weekday:
      options:
        monday: [Monday, 星期一, Segunda-feira]
        tuesday: [Tuesday, 星期二, Terça-feira]
        wednesday: [Wednesday, 星期三, Quarta-feira]
        thursday: [Thursday, 星期四, Quinta-feira]
        friday: [Friday, 星期五, Sexta-feira]
        saturday: [Saturday, 星期六, Sábado]
        sunday: [Sunday, 星期日, Domingo]
    bank:
      options:
        facts: [Facts, 事实, Fatos]
        preferences: [Preferences, 偏好, Preferências]
        goals: [Goals, 目标, Metas]
        experience: [Experience, 经验, Experiência]
        emotions: [Emotions, 情绪, Emoções]
        sessions: [Day digests, 每日摘要, Sínteses do dia]
        versions: [Versions, 版本, Versões]
        history: [Conversation history, 对话历史, Histórico de conversas]
    entry_kind:
      options:
        event: [Event, 事件, Evento]
        interaction: [Conversation, 对话, Conversa]
        memory: [Memory, 记忆, Lembrança]
        error: [Error, 错误, Erro]
    goal_status:
      options:
        open: [Open, 进行中, Aberta]
        done: [Done, 已完成, Concluída]
        dropped: [Dropped, 已放弃, Abandonada]
  entity:
    todo:
      goals: {name: [Goals, 目标, Metas]}
  exceptions:
    memories_or_path: {message: [Give either the field memories or the field path., 请填写字段 memories 或字段 path，二选一。, Informe o campo memories ou o campo path.]}
    path_not_allowed: {message: ["The field {field} names {path}, which Home Assistant may not read. Put the file in the media folder, or in keepsake_exports in the configuration folder.", "Home Assistant 无权读取字段 {field} 中的 {path}。请把文件放到媒体文件夹，或配置文件夹的 keepsake_exports 中。", "O campo {field} indica {path}, que o Home Assistant não pode ler. Coloque o arquivo na pasta de mídia ou em keepsake_exports, na pasta de configuração."]}
    no_such_file: {message: ["The field {field} names {path}, which is not a file that can be read.", "字段 {field} 中的 {path} 不是可读取的文件。", "O campo {field} indica {path}, que não é um arquivo legível."]}
    import_too_large: {message: ["Nothing was imported: an import can be {limit} MB at most. Split it up.", "未导入任何内容：每次导入最多 {limit} MB，请拆分后再试。", "Nada foi importado: o limite é de {limit} MB. Divida o arquivo."]}
    import_unreadable: {message: ["Nothing was imported. Line {line}: {cause}.", "未导入任何内容。第 {line} 行：{cause}。", "Nada foi importado. Linha {line}: {cause}."]}
    import_invalid: {message: ["Nothing was imported. Number {number} of the memories: {cause}.", "未导入任何内容。第 {number} 条记忆：{cause}。", "Nada foi importado. Lembrança número {number}: {cause}."]}
    not_loaded: {message: ["Keepsake is not running. Look under Settings → Devices & services.", "Keepsake 未在运行。请查看“设置 → 设备与服务”。", "O Keepsake não está em execução. Veja em Configurações → Dispositivos e serviços."]}
    busy: {message: [Keepsake has too much waiting to be written. Try again in a moment., Keepsake 待写入的内容太多，请稍后再试。, O Keepsake tem muita coisa esperando para ser gravada. Tente de novo em instantes.]}
    missing_field: {message: ["The field {field} is required.", "必须填写字段 {field}。", "O campo {field} é obrigatório."]}
    unknown_field: {message: ["There is no field called {field}.", "没有名为 {field} 的字段。", "Não existe um campo chamado {field}."]}
    invalid_field: {message: ["The field {field} is not valid: {reason}", "字段 {field} 无效：{reason}", "O campo {field} não é válido: {reason}"]}
    empty_field: {message: ["The field {field} is empty.", "字段 {field} 为空。", "O campo {field} está vazio."]}
    too_long: {message: ["The field {field} is longer than {limit} characters.", "字段 {field} 超过了 {limit} 个字符。", "O campo {field} tem mais de {limit} caracteres."]}
    field_of_other_bank: {message: ["The bank {bank} has no field {field}. Choose the bank that it belongs to.", "记忆库 {bank} 没有字段 {field}。请选择它所属的记忆库。", "O banco {bank} não tem o campo {field}. Escolha o banco a que ele pertence."]}
    unknown_entity: {message: ["The field {field} names {entity_id}, which was not found.", "找不到字段 {field} 中的 {entity_id}。", "O campo {field} indica {entity_id}, que não foi encontrado."]}
    unknown_memory: {message: ["The field {field} names {id}, which is no memory that you can see.", "字段 {field} 中的 {id} 不是你能看到的记忆。", "O campo {field} indica {id}, que não é uma lembrança que você possa ver."]}
    not_yours: {message: ["The field {field} names {person}. Only that person or an administrator can reach their memories, and never from a shared conversation.", "字段 {field} 指向 {person}。只有本人或管理员可以访问其记忆，且不能在共享的对话中访问。", "O campo {field} indica {person}. Só essa pessoa ou um administrador pode acessar as lembranças dela, e nunca em uma conversa compartilhada."]}
    already_replaced: {message: ["The field replaces names {id}, which {newer} has replaced already.", "字段 replaces 中的 {id} 已被 {newer} 替换。", "O campo replaces indica {id}, que já foi substituída por {newer}."]}
    inferred_replaces_stated: {message: [Something inferred cannot replace what a person stated., 推断出的内容不能替换本人说过的内容。, Algo deduzido não pode substituir o que uma pessoa afirmou.]}
    secret: {message: ["The text looks like a password, code or token. Keepsake stores none of those, because its memory is plain files.", "这段文本像是密码、验证码或令牌。Keepsake 的记忆是普通文件，因此不会保存这类内容。", "O texto parece uma senha, um código ou um token. O Keepsake não guarda isso, porque a memória dele fica em arquivos comuns."]}
    emotions_off: {message: ["The bank emotions is switched off in Keepsake's options.", Keepsake 的选项中已关闭情绪记忆库（emotions）。, O banco emotions está desligado nas opções do Keepsake.]}
    emotion_needs_person: {message: ["An emotion is private, so it needs the field person.", 情绪是私密的，因此需要填写字段 person。, "Uma emoção é particular, então precisa do campo person."]}
    memory_full: {message: ["Keepsake holds at most {limit} memories. Forget some first.", "Keepsake 最多保存 {limit} 条记忆。请先忘记一些。", "O Keepsake guarda no máximo {limit} lembranças. Esqueça algumas primeiro."]}
    day_full: {message: ["The day log takes at most {limit} entries a day.", "每日记录每天最多 {limit} 条。", "O registro do dia aceita no máximo {limit} entradas por dia."]}
    disk_full: {message: ["Nothing was stored: the disk is full ({file}: {detail}).", "未保存任何内容：磁盘已满（{file}：{detail}）。", "Nada foi guardado: o disco está cheio ({file}: {detail})."]}
    read_only: {message: ["Nothing was stored: the memory folder is read-only ({file}: {detail}).", "未保存任何内容：记忆文件夹是只读的（{file}：{detail}）。", "Nada foi guardado: a pasta de memória é somente leitura ({file}: {detail})."]}
    disk: {message: ["Nothing was stored: the disk reported an error ({file}: {detail}).", "未保存任何内容：磁盘报告了错误（{file}：{detail}）。", "Nada foi guardado: o disco informou um erro ({file}: {detail})."]}
    broken_file: {message: ["{file} has a mistake on line {line}, so Keepsake won't change it. Correct it and try again.", "{file} 第 {line} 行有错误，Keepsake 不会修改它。请更正后重试。", "{file} tem um erro na linha {line}, então o Keepsake não vai alterá-lo. Corrija e tente de novo."]}
    unwritable_file: {message: ["{file} could not be rewritten. Settings → Repairs says why.", "无法改写 {file}。原因请看“设置 → 修复”。", "Não foi possível regravar {file}. Veja o motivo em Configurações → Reparos."]}
    newer_format: {message: ["{file} was written by a newer version of Keepsake, and is left untouched. Update Keepsake.", "{file} 由更新版本的 Keepsake 写入，不会被改动。请更新 Keepsake。", "{file} foi gravado por uma versão mais nova do Keepsake e não será alterado. Atualize o Keepsake."]}
    permear_folder: {message: *permear}
  issues:
    no_pipeline:
      title: ["Assist isn't using Keepsake's memory", Assist 尚未使用 Keepsake 的记忆, O Assist não está usando a memória do Keepsake]
      fix_flow:
        step:
          confirm:
            title: [Let a voice assistant talk to Keepsake, 让语音助手与 Keepsake 对话, Fazer um assistente de voz falar com o Keepsake]
            description: ["Memory only works when Assist talks to Keepsake, which passes each turn on to the agent you chose. Submit to switch this voice assistant over. You can switch it back under Settings → Voice assistants.", "只有当 Assist 与 Keepsake 对话时记忆才会生效，Keepsake 会把每轮对话转交给你选择的代理。提交即可切换此语音助手。可在“设置 → 语音助手”中改回。", "A memória só funciona quando o Assist fala com o Keepsake, que repassa cada fala ao agente escolhido. Envie para trocar este assistente de voz. Você pode desfazer em Configurações → Assistentes de voz."]
            data:
              pipeline: [Voice assistant, 语音助手, Assistente de voz]
            data_description:
              pipeline: [Only its conversation agent changes., 只会更改它的对话代理。, Só o agente de conversa dele muda.]
    broken_file:
      title: ["Keepsake can't read {file}", "Keepsake 无法读取 {file}", "O Keepsake não consegue ler {file}"]
      description: ["In {folder}, {file} has a mistake on line {line}: {cause}.\n\nKeepsake has left the file as it is, and goes on with the last good copy if there is one. Anything new waits safely until you have corrected it. This message then goes away by itself.", "{folder} 中的 {file} 第 {line} 行有错误：{cause}。\n\nKeepsake 没有改动该文件，如有上一份完好的副本会继续使用它。新内容会安全保存，等你更正后再写入。届时此消息会自动消失。", "Em {folder}, {file} tem um erro na linha {line}: {cause}.\n\nO Keepsake deixou o arquivo como está e segue com a última cópia boa, se houver. O que for novo espera em segurança até você corrigir. Depois esta mensagem some sozinha."]
    newer_file:
      title: ["{file} is from a newer Keepsake", "{file} 来自更新版本的 Keepsake", "{file} é de um Keepsake mais novo"]
      description: ["Keepsake won't read or change {file} in {folder}, because {cause}.\n\nUpdate Keepsake, or restore a backup made with this version.", "Keepsake 不会读取或修改 {folder} 中的 {file}，因为{cause}。\n\n请更新 Keepsake，或恢复用当前版本创建的备份。", "O Keepsake não vai ler nem alterar {file} em {folder}, porque {cause}.\n\nAtualize o Keepsake ou restaure um backup feito com esta versão."]
    unwritable_file:
      title: ["Keepsake can't save", Keepsake 无法保存, O Keepsake não consegue salvar]
      description: ["{file} in {folder} can't be written, because {cause}.\n\nFree up space under Settings → System → Storage, or check the disk. What was stored before is safe, and this message goes away once saving works again.", "无法写入 {folder} 中的 {file}，因为{cause}。\n\n请在“设置 → 系统 → 存储”中释放空间，或检查磁盘。之前保存的内容是安全的，恢复保存后此消息会自动消失。", "Não é possível gravar {file} em {folder}, porque {cause}.\n\nLibere espaço em Configurações → Sistema → Armazenamento ou verifique o disco. O que já foi guardado está seguro, e esta mensagem some quando for possível salvar de novo."]
    permear_folder:
      title: [PERMEAR is using the memory folder, PERMEAR 正在使用记忆文件夹, O PERMEAR está usando a pasta de memória]
      description: ["PERMEAR rewrites files in {folder}, so Keepsake has not started and has changed nothing.\n\nChoose another folder in Keepsake's options. Or remove PERMEAR and restart Home Assistant, and Keepsake adopts its memory.", "PERMEAR 会改写 {folder} 中的文件，因此 Keepsake 没有启动，也没有做任何改动。\n\n请在 Keepsake 的选项中另选文件夹；或者移除 PERMEAR 并重启 Home Assistant，Keepsake 会接管它的记忆。", "O PERMEAR regrava arquivos em {folder}, então o Keepsake não iniciou e não alterou nada.\n\nEscolha outra pasta nas opções do Keepsake. Ou remova o PERMEAR e reinicie o Home Assistant, e o Keepsake adota a memória dele."]
    agent_keeps_tools:
      title: [Keepsake needs an AI Task entity, Keepsake 需要 AI 任务实体, O Keepsake precisa de uma entidade de tarefa de IA]
      description: ["Keepsake can't keep {agent} from controlling your devices, so it sends it nothing in the background. Briefings use a template instead.\n\nTo have a model write them, reconfigure Keepsake and choose an AI Task entity.", "Keepsake 无法阻止 {agent} 控制你的设备，因此不会在后台向它发送任何内容。简报将改用模板。\n\n若要让模型撰写简报，请重新配置 Keepsake 并选择一个 AI 任务实体。", "O Keepsake não consegue impedir {agent} de controlar seus dispositivos, então não envia nada a ele em segundo plano. Os resumos usam um texto padrão.\n\nPara que um modelo os escreva, reconfigure o Keepsake e escolha uma entidade de tarefa de IA."]
    undelivered:
      title: ["Messages aren't reaching {target}", "消息无法送达 {target}", "As mensagens não chegam a {target}"]
      description: ["Keepsake kept trying to send a message to {target}, and gave up.\n\nCheck the integration that it belongs to. For Telegram, make sure that the chat has not blocked the bot. This goes away with the next message that gets through.", "Keepsake 多次尝试向 {target} 发送消息，最终放弃。\n\n请检查它所属的集成。如果是 Telegram，请确认该聊天没有屏蔽机器人。下一条消息送达后此提示会消失。", "O Keepsake tentou várias vezes enviar uma mensagem para {target} e desistiu.\n\nVerifique a integração correspondente. No Telegram, confira se o chat não bloqueou o bot. Este aviso some com a próxima mensagem entregue."]
  services:
    remember:
      name: [Remember, 记住, Lembrar]
      description: [Stores a memory. Restating one reinforces it., 保存一条记忆。重复陈述会加深它。, Guarda uma lembrança. Repeti-la a reforça.]
      sections:
        goal: {name: [For a goal, 目标字段, Para uma meta]}
        experience: {name: [For an experience, 经验字段, Para uma experiência]}
        emotion: {name: [For an emotion, 情绪字段, Para uma emoção]}
      fields:
        text: {name: &text [Text, 文本, Texto], description: [What to remember., 要记住的内容。, O que lembrar.]}
        bank: {name: &bank [Bank, 记忆库, Banco], description: ["The kind of memory. By default, a fact.", 记忆的种类，默认为事实。, "O tipo de lembrança. Por padrão, um fato."]}
        person: &owner {name: &person [Person, 人员, Pessoa], description: ["Whose private memory it is. Without one, it is the household's.", 这条私密记忆属于谁。不填则属于全家。, "De quem é esta lembrança particular. Sem ninguém, é da casa."]}
        tags: {name: [Tags, 标签, Etiquetas], description: [Words that help to find it., 便于查找的词。, Palavras que ajudam a encontrá-la.]}
        expires: {name: [Expires, 过期时间, Expira em], description: [When it stops being true., 它从何时起不再成立。, Quando deixa de valer.]}
        replaces: {name: [Replaces, 替换, Substitui], description: [The ID of the memory that this one corrects., 被更正的那条记忆的 ID。, O ID da lembrança que esta corrige.]}
        priority: &priority {name: [Priority, 优先级, Prioridade], description: [P0 is the most important., P0 最重要。, P0 é a mais importante.]}
        status: &status {name: [Status, 状态, Situação], description: [How the goal stands., 目标的当前状态。, Como a meta está.]}
        due: &due {name: [Due date, 截止日期, Prazo], description: [When it should be reached., 应在何时完成。, Quando deve ser alcançada.]}
        progress: &progress {name: [Progress, 进展, Progresso], description: ["A note on progress, which gets today's date.", 一条进展记录，会标上今天的日期。, "Uma nota de progresso, que recebe a data de hoje."]}
        problem: {name: [Problem, 问题, Problema], description: [What went wrong., 出了什么问题。, O que deu errado.]}
        solution: {name: [Solution, 解决办法, Solução], description: [What fixed it., 如何解决的。, O que resolveu.]}
        root_cause: {name: [Root cause, 根本原因, Causa raiz], description: [Why it happened., 为什么会发生。, Por que aconteceu.]}
        applies_to: {name: [Applies to, 适用范围, Aplica-se a], description: ["The device, integration or situation.", 相关的设备、集成或情形。, "O dispositivo, a integração ou a situação."]}
        feeling: {name: [Feeling, 感受, Sentimento], description: ["In a word, such as happy or worried.", 用一个词描述，例如开心或担心。, "Em uma palavra, como feliz ou preocupado."]}
        intensity: {name: [Intensity, 强度, Intensidade], description: ["How strong it was, from 0 to 10.", 强烈程度，0 到 10。, "A força, de 0 a 10."]}
        trigger: {name: [Trigger, 起因, Motivo], description: [What brought it on., 由什么引起。, O que o provocou.]}
    recall:
      name: [Recall, 回忆, Recordar]
      description: ["Searches the memories that you may see, best match first.", 搜索你能看到的记忆，最相关的排在前面。, "Busca nas lembranças que você pode ver, da mais à menos relevante."]
      fields:
        query: {name: [Query, 查询, Busca], description: [A question or a few words., 一个问题或几个词。, Uma pergunta ou algumas palavras.]}
        limit: {name: [Limit, 数量上限, Limite], description: [The most memories to return., 最多返回多少条记忆。, O máximo de lembranças a retornar.]}
        bank: {name: *bank, description: [Searches only this kind of memory., 只搜索这一类记忆。, Busca só neste tipo de lembrança.]}
        person: &other {name: *person, description: ["Reaches this person's private memories. Only an administrator may name someone else.", 访问此人的私密记忆。只有管理员可以指定他人。, Acessa as lembranças particulares desta pessoa. Só um administrador pode indicar outra pessoa.]}
        min_relevance: {name: [Minimum relevance, 最低相关度, Relevância mínima], description: [Leaves out weaker matches. 0 leaves out none., 排除相关度更低的结果。0 表示不排除。, Descarta resultados mais fracos. 0 não descarta nenhum.]}
    forget:
      name: [Forget, 忘记, Esquecer]
      description: ["Erases a memory for good, with the turn it came from and whatever was made from it.", 彻底删除一条记忆，连同它的来源对话及由它产生的内容。, "Apaga uma lembrança de vez, com a fala de onde veio e tudo o que derivou dela."]
      fields:
        id: {name: [ID, ID, ID], description: ["The memory's ID, as Recall gives it.", “回忆”返回的记忆 ID。, "O ID da lembrança, como Recordar informa."]}
        person: *other
    append_daily:
      name: [Add to the day log, 添加到每日记录, Adicionar ao registro do dia]
      description: ["Notes something for today's briefing.", 为今天的简报记下一件事。, Anota algo para o resumo de hoje.]
      fields:
        text: {name: *text, description: [What happened., 发生了什么。, O que aconteceu.]}
        kind: {name: [Kind, 类型, Tipo], description: [Conversations and memories can be searched later., 对话和记忆以后可以搜索。, Conversas e lembranças podem ser buscadas depois.]}
        person: *owner
    monitor_entity:
      name: [Monitor entity, 监控实体, Monitorar entidade]
      description: [Chooses what is watched and which changes go into the day log., 选择监控哪些实体，以及哪些变化写入每日记录。, Escolhe o que é observado e quais mudanças entram no registro do dia.]
      fields:
        entity_id: {name: [Entities, 实体, Entidades], description: [One or more entities., 一个或多个实体。, Uma ou mais entidades.]}
        monitor: {name: [Monitor, 监控, Monitorar], description: [Turn this off to stop watching them., 关闭即停止监控。, Desligue para parar de observá-las.]}
        events: {name: [States to log, 要记录的状态, Estados a registrar], description: ["Such as on or open. With no states and no limits, every change is logged.", 例如 on 或 open。未设置状态和阈值时记录每次变化。, "Como on ou open. Sem estados nem limites, toda mudança é registrada."]}
        above: {name: [Above, 高于, Acima de], description: [Logs when the reading rises above this., 读数高于此值时记录。, Registra quando a leitura sobe acima disto.]}
        below: {name: [Below, 低于, Abaixo de], description: [Logs when the reading falls below this., 读数低于此值时记录。, Registra quando a leitura cai abaixo disto.]}
        for: {name: [For, 持续时间, Durante], description: [How long it has to last first., 需要先持续多久。, Quanto tempo precisa durar antes.]}
        notify: {name: [Notify, 通知, Notificar], description: ["Also tells you at once, every time, at any hour.", 同时每次都立即通知你，不分时段。, "Também avisa na hora, toda vez, a qualquer horário."]}
    briefing:
      name: [Briefing, 简报, Resumo do dia]
      description: ["Writes today's briefing.", 撰写今天的简报。, Escreve o resumo de hoje.]
      fields:
        send: {name: [Send, 发送, Enviar], description: [Turn this off to get it only as a response., 关闭后只作为响应返回。, Desligue para recebê-lo só como resposta.]}
    update_goal:
      name: [Update goal, 更新目标, Atualizar meta]
      description: [Changes a goal or notes progress on it., 修改目标或记录进展。, Altera uma meta ou anota o progresso dela.]
      fields:
        id: {name: [ID, ID, ID], description: ["The goal's ID, as Remember or Recall gives it.", “记住”或“回忆”返回的目标 ID。, "O ID da meta, como Lembrar ou Recordar informa."]}
        status: *status
        priority: *priority
        due: *due
        note: *progress
        person: *other
    emotion_trend:
      name: [Emotion trend, 情绪趋势, Tendência das emoções]
      description: [Sums up how you have been feeling., 汇总你最近的情绪。, Resume como você tem se sentido.]
      fields:
        days: {name: [Days, 天数, Dias], description: [How far back to look., 回看多少天。, Quantos dias olhar para trás.]}
        person: *other
    import_memories:
      name: [Import memories, 导入记忆, Importar lembranças]
      description: [Adds memories from a list or a file. Those that are there already are skipped., 从列表或文件添加记忆。已存在的会被跳过。, Adiciona lembranças de uma lista ou de um arquivo. As que já existem são ignoradas.]
      fields:
        memories: {name: [Memories, 记忆, Lembranças], description: ["A list. Each has a text, and may have id, bank, person, speaker, when and conversation_id.", 一个列表。每项包含 text，还可以包含 id、bank、person、speaker、when 和 conversation_id。, "Uma lista. Cada item tem text e pode ter id, bank, person, speaker, when e conversation_id."]}
        path: {name: [Path, 路径, Caminho], description: [A JSON or JSON Lines file in a folder that Home Assistant may read., Home Assistant 有权读取的文件夹中的 JSON 或 JSON Lines 文件。, Um arquivo JSON ou JSON Lines em uma pasta que o Home Assistant possa ler.]}
    export_memories:
      name: [Export memories, 导出记忆, Exportar lembranças]
      description: [Writes the memories that you may see to a file in keepsake_exports., 把你能看到的记忆写入 keepsake_exports 中的文件。, Grava as lembranças que você pode ver em um arquivo em keepsake_exports.]
      fields:
        person: *other
    doctor:
      name: [Doctor, 诊断, Diagnóstico]
      description: ["Checks each part of Keepsake, and says what to do about any that is not well.", 检查 Keepsake 的各个部分，并给出问题的解决办法。, Verifica cada parte do Keepsake e diz o que fazer com as que não estão bem.]
icons:
  entity:
    todo:
      goals: {default: "mdi:flag-checkered"}
  services:
    update_goal: {service: "mdi:flag-outline"}
    emotion_trend: {service: "mdi:emoticon-outline"}
    import_memories: {service: "mdi:import"}
    export_memories: {service: "mdi:export"}
    doctor: {service: "mdi:stethoscope"}
    remember: {service: "mdi:head-plus-outline", sections: {goal: "mdi:flag-outline", experience: "mdi:wrench-outline", emotion: "mdi:emoticon-outline"}}
    recall: {service: "mdi:head-question-outline"}
    forget: {service: "mdi:head-remove-outline"}
    append_daily: {service: "mdi:notebook-plus-outline"}
    monitor_entity: {service: "mdi:eye-outline"}
    briefing: {service: "mdi:newspaper-variant-outline"}
actions:
  remember:
    fields:
      text: {required: true, example: The spare key is in the shed, selector: {text: {multiline: true}}}
      bank: &bank_field {selector: {select: {translation_key: bank, options: [facts, preferences, goals, experience, emotions, sessions, versions, history]}}}
      person: &person_field {selector: {entity: {domain: person}}}
      tags: {selector: {text: {multiple: true}}}
      expires: {selector: {datetime: }}
      replaces: &plain {selector: {text: }}
      goal:
        collapsed: true
        fields:
          priority: {selector: {select: {options: [P0, P1, P2]}}}
          status: {selector: {select: {translation_key: goal_status, options: [open, done, dropped]}}}
          due: {selector: {date: }}
          progress: *plain
      experience:
        collapsed: true
        fields: {problem: *plain, solution: *plain, root_cause: *plain, applies_to: *plain}
      emotion:
        collapsed: true
        fields:
          feeling: *plain
          intensity: {selector: {number: {min: 0, max: 10}}}
          trigger: *plain
  recall:
    fields:
      query: {required: true, example: "Where is the spare key?", selector: {text: }}
      limit: {default: 5, selector: {number: {min: 1, max: 50}}}
      bank: *bank_field
      person: *person_field
      min_relevance: {selector: {number: {min: 0, max: 1, step: 0.05}}}
  forget:
    fields:
      id: {required: true, selector: {text: }}
      person: *person_field
  append_daily:
    fields:
      text: {required: true, example: A parcel was delivered, selector: {text: {multiline: true}}}
      kind: {default: event, selector: {select: {translation_key: entry_kind, options: [event, interaction, memory, error]}}}
      person: *person_field
  monitor_entity:
    fields:
      entity_id: {required: true, selector: {entity: {multiple: true}}}
      monitor: {default: true, selector: {boolean: }}
      events: {example: "on", selector: {text: {multiple: true}}}
      above: &any_number {selector: {number: {mode: box, step: any}}}
      below: *any_number
      for: {selector: {duration: }}
      notify: {selector: {boolean: }}
  briefing:
    fields:
      send: {default: true, selector: {boolean: }}
  update_goal:
    fields:
      id: {required: true, selector: {text: }}
      status: {selector: {select: {translation_key: goal_status, options: [open, done, dropped]}}}
      priority: {selector: {select: {options: [P0, P1, P2]}}}
      due: {selector: {date: }}
      note: *plain
      person: *person_field
  emotion_trend:
    fields:
      days: {default: 14, selector: {number: {min: 1, max: 3650, mode: box}}}
      person: *person_field
  import_memories:
    fields:
      memories: {example: '[{"text": "The spare key is in the shed"}]', selector: {object: }}
      path: {example: /media/memories.jsonl, selector: {text: }}
  export_memories:
    fields:
      person: *person_field
  doctor:
