text:
  options:
    error:
      unknown_person: &unknown_person [Choose a person who exists in Home Assistant., 请选择 Home Assistant 中存在的人员。, Escolha uma pessoa que exista no Home Assistant.]
      telegram_id: ["A Telegram account is a number, such as 123456789, and not a name.", "Telegram 账号是一串数字（如 123456789），不是用户名。", "Uma conta do Telegram é um número, como 123456789, e não um nome."]
      linked_twice: ["An account, device or notify entity can belong to one person only.", 一个账号、设备或通知实体只能属于一个人。, "Uma conta, um dispositivo ou uma entidade de notificação só pode pertencer a uma pessoa."]
      own_fallback: ["Keepsake can't be its own fallback agent.", Keepsake 不能作为自己的备用代理。, O Keepsake não pode ser o seu próprio agente reserva.]
      heartbeat_template: ["Each wording needs $text, may use $days, and can have up to 500 characters.", "每条措辞都必须包含 $text，可以使用 $days，最多 500 个字符。", "Cada frase precisa de $text, pode usar $days e ter até 500 caracteres."]
    step:
      init:
        sections:
          people:
            name: [People, 家庭成员, Pessoas]
            data:
              links: [Who is who, 身份关联, Quem é quem]
            data_description:
              links: ["People who sign in to Home Assistant are known already. Link their Telegram accounts, and devices that only they use.", "登录 Home Assistant 的人已能被识别。可在此关联他们的 Telegram 账号和个人专用的设备。", "Quem entra no Home Assistant já é reconhecido. Vincule as contas do Telegram e os dispositivos que só essa pessoa usa."]
          assistant:
            name: [Assistant, 助手, Assistente]
            data:
              prompt_tokens: [Prompt budget, 提示词预算, Orçamento do prompt]
              fallback_agent: [Fallback agent, 备用代理, Agente reserva]
              reply_timeout: [Longest wait for a reply, 等待回答的最长时间, Espera máxima por uma resposta]
              learn_from_talk: [Learn from conversations, 从对话中学习, Aprender com as conversas]
              learn_after: [Silence before learning, 学习前的静默时间, Silêncio antes de aprender]
              telegram_chat: [Answer on Telegram, 在 Telegram 中回答, Responder no Telegram]
              telegram_chats: [More Telegram chats, 更多 Telegram 聊天, Mais chats do Telegram]
            data_description:
              prompt_tokens: [About how many tokens Keepsake may add to each prompt., Keepsake 在每次提示词中大约最多加入多少个词元。, Quantos tokens o Keepsake pode acrescentar a cada prompt.]
              fallback_agent: ["Answers when the first agent fails, unless a tool has already run. It gets the same memories.", "第一个代理失败且尚未运行任何工具时由它回答。它会收到同样的记忆。", "Responde quando o primeiro agente falha, a menos que uma ferramenta já tenha rodado. Recebe as mesmas lembranças."]
              reply_timeout: [After this the agent counts as failed., 超过此时间即视为代理失败。, "Depois disso, considera-se que o agente falhou."]
              learn_from_talk: ["Costs about one model call a conversation, and none for device commands.", "每段对话大约调用一次模型，设备指令不会调用。", "Custa cerca de uma chamada ao modelo por conversa, e nenhuma para comandos de dispositivos."]
              learn_after: [A conversation counts as over after this long., 静默这么久后即视为对话结束。, A conversa é dada por encerrada depois desse tempo.]
              telegram_chat: [In the Telegram chats that messages are sent to., 在接收消息的 Telegram 聊天中回答。, Nos chats do Telegram para os quais as mensagens são enviadas.]
              telegram_chats: ["Keepsake answers in these too, but sends them no briefings or alerts.", "Keepsake 也会在这些聊天中回答，但不会发送简报或警报。", "O Keepsake também responde nestes, mas não envia resumos nem alertas a eles."]
          heartbeat:
            name: [Bringing things up, 主动提起, Puxar assunto]
            data:
              heartbeat_chance: [Chance, 概率, Chance]
              heartbeat_minutes: [Least time between two, 最短间隔, Intervalo mínimo]
              heartbeats_a_day: [Most in a day, 每天最多次数, Máximo por dia]
              silent_from: [Silent from, 静默开始, Silêncio a partir de]
              silent_until: [Silent until, 静默结束, Silêncio até]
              heartbeat_on_satellites: [Also on voice satellites, 语音卫星上也启用, Também nos satélites de voz]
              silent_while: [Silent while any of these is on, 以下任一项开启时保持静默, Silêncio enquanto algum destes estiver ligado]
              busy_words: [More do-not-disturb words, 更多勿扰词, Mais palavras de não perturbe]
              goal_templates: [Wordings for a goal, 提起目标的措辞, Frases para uma meta]
              experience_templates: [Wordings for an experience, 提起经验的措辞, Frases para uma experiência]
              moment_templates: [Wordings for a happy moment, 提起开心时刻的措辞, Frases para um momento feliz]
              topic_templates: [Wordings for a recurring topic, 提起常聊话题的措辞, Frases para um assunto recorrente]
            data_description:
              heartbeat_chance: ["How likely a reply in a chat is to bring something up. 0 turns it off.", "聊天中的回答主动提起某事的概率。0 表示关闭。", "A probabilidade de uma resposta puxar um assunto. 0 desliga."]
              heartbeat_minutes: &each [For each person., 按每个人分别计算。, Para cada pessoa.]
              heartbeats_a_day: *each
              silent_from: &night [Nothing is brought up at night., 夜间不会主动提起任何事。, Nada é puxado à noite.]
              silent_until: *night
              heartbeat_on_satellites: [Others in the room may hear it., 房间里的其他人可能会听到。, Outras pessoas no cômodo podem ouvir.]
              silent_while: ["A calendar, a guest mode switch, or anything else that is on or off.", 日历、访客模式开关或任何有开关状态的实体。, "Um calendário, um interruptor de modo visita ou qualquer coisa que ligue e desligue."]
              busy_words: ["Like “I'm busy”, each of these buys three hours of quiet.", "和“我很忙”一样，说出这些词后会安静三小时。", "Como “estou ocupado”, cada uma garante três horas de sossego."]
              goal_templates: &wording ["Yours replace the built-in ones. $text stands for the subject, and $days for a number of days.", "填写后将取代内置措辞。$text 代表内容，$days 代表天数。", "As suas substituem as de fábrica. $text é o assunto, e $days um número de dias."]
              experience_templates: *wording
              moment_templates: *wording
              topic_templates: *wording
  selector:
    links:
      fields:
        person: {name: &person [Person, 人员, Pessoa]}
        telegram_id: {name: [Telegram account number, Telegram 账号数字 ID, Número da conta do Telegram]}
        devices: {name: [Their own devices, 个人专用设备, Dispositivos próprios]}
        notify: {name: [Notify entities that only they read, 只有此人会看的通知实体, Entidades de notificação que só essa pessoa lê]}
  issues:
    telegram_sender:
      title: ["Who is {name} on Telegram?", "Telegram 上的 {name} 是谁？", "Quem é {name} no Telegram?"]
      fix_flow:
        error:
          unknown_person: *unknown_person
        step:
          confirm:
            title: [Link a Telegram account, 关联 Telegram 账号, Vincular uma conta do Telegram]
            description: ["{name} (account {id}) wrote to Keepsake on Telegram. Choose who that is, and they get their own private memory there.\n\nAnyone can pick any name on Telegram, so be sure: the account will see that person's memories and have their rights.", "{name}（账号 {id}）在 Telegram 上给 Keepsake 发了消息。选择对应的人员后，此人就能在那里使用自己的私密记忆。\n\nTelegram 上的名字可以随意设置，请务必确认：该账号将能看到此人的记忆并拥有其权限。", "{name} (conta {id}) escreveu para o Keepsake no Telegram. Escolha quem é, e essa pessoa terá lá a sua memória privada.\n\nQualquer um pode usar qualquer nome no Telegram, então tenha certeza: a conta verá as lembranças dessa pessoa e terá os direitos dela."]
            data:
              person: *person
            data_description:
              person: [Whose account it is., 该账号属于谁。, De quem é a conta.]
  exceptions:
    off_record:
      message: ["This conversation is off the record, so nothing was stored.", 这段对话不作记录，因此没有保存任何内容。, "Esta conversa está em off, então nada foi guardado."]
    private_unknown:
      message: ["It isn't known who is speaking, so this can't be kept private. Nothing was stored.", 不知道是谁在说话，无法保密，因此没有保存。, "Não se sabe quem está falando, então isso não pode ficar privado. Nada foi guardado."]
    private_in_group:
      message: ["Others can read this chat, so nothing private was stored.", 其他人能看到这个聊天，因此没有保存私密内容。, "Outras pessoas leem este chat, então nada privado foi guardado."]
    unknown_subject:
      message: ["Nothing that is remembered matches “{subject}”.", "没有与“{subject}”相符的记忆。", "Nenhuma lembrança corresponde a “{subject}”."]
    ambiguous_entity:
      message: ["Several entities are called “{name}”. Name the area as well.", "有多个实体叫“{name}”，请同时指明区域。", "Várias entidades se chamam “{name}”. Informe também a área."]
    unknown_device:
      message: ["No device called “{name}” is exposed to the assistant.", "没有名为“{name}”的设备向助手公开。", "Nenhum dispositivo chamado “{name}” está exposto ao assistente."]
    safety_stays_watched:
      message: ["{name} is a safety sensor, so an assistant may not stop watching it. A person can, in the Keepsake panel.", "{name} 是安全传感器，助手不能停止对它的监控。可由人在 Keepsake 面板中操作。", "{name} é um sensor de segurança, então um assistente não pode deixar de vigiá-lo. Uma pessoa pode, no painel do Keepsake."]
    nobody_to_ask:
      message: ["This can't be undone, and nobody can be asked here. Tell Keepsake yourself, or use its panel.", "此操作不可撤销，而这里无法向任何人确认。请亲自告诉 Keepsake，或使用它的面板。", "Isso não pode ser desfeito, e aqui não há a quem perguntar. Diga você mesmo ao Keepsake ou use o painel."]
  services:
    share_memory:
      name: [Share a memory, 分享记忆, Compartilhar uma lembrança]
      description: [Lets everyone at home know one of your private memories., 让全家都能知道你的一条私密记忆。, Deixa todos em casa saberem de uma das suas lembranças privadas.]
      fields:
        id: {name: [ID, ID, ID], description: ["The memory's ID, as Recall gives it.", 回想操作返回的记忆 ID。, "O ID da lembrança, como a ação de consulta o informa."]}
    use_tool:
      name: [Use a tool, 使用工具, Usar uma ferramenta]
      description: ["Runs one of the assistant's tools, with the same limits as for a model. The script blueprints call this.", "运行助手的某个工具，限制与模型相同。脚本蓝图会调用此操作。", "Executa uma das ferramentas do assistente, com os mesmos limites de um modelo. Os blueprints de script chamam esta ação."]
      fields:
        tool: {name: [Tool, 工具, Ferramenta], description: [Which tool to run., 要运行的工具。, Qual ferramenta executar.]}
        arguments: {name: [Arguments, 参数, Argumentos], description: ["The tool's arguments, by name.", 按名称给出的工具参数。, "Os argumentos da ferramenta, por nome."]}
icons:
  services:
    share_memory: {service: "mdi:share-variant-outline"}
    use_tool: {service: "mdi:tools"}
actions:
  share_memory:
    fields:
      id: {required: true, selector: {text: }}
  use_tool:
    fields:
      tool: {required: true, selector: {select: {options: [remember, recall, forget, goals, day, monitor]}}}
      arguments: {example: '{"date": "yesterday"}', selector: {object: }}
