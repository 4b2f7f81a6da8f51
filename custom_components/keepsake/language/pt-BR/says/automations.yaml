title:
  create: Adicionar a automação “{name}”
  update: Alterar a automação “{name}”
  enable: Ativar a automação “{name}”
  disable: Desativar a automação “{name}”
  remove: Remover a automação “{name}”
summary:
  create: "{new}"
  update: "Daqui em diante:\n{new}\n\nAté agora:\n{old}"
  enable: "Isto voltará a acontecer:\n{new}"
  disable: "Isto vai parar até ser ativado de novo:\n{old}"
  remove: "Isto não acontecerá mais:\n{old}"
  unreadable: (O Home Assistant não entende esta automação do jeito que está escrita.)
  hidden: (Ela envolve entidades que não estão expostas ao Assist.)
undo:
  create: Desfazer, nas Decisões do Keepsake, remove a automação.
  update: Desfazer, nas Decisões do Keepsake, traz de volta a versão anterior.
  enable: Desfazer, nas Decisões do Keepsake, desativa a automação de novo.
  disable: Desfazer, nas Decisões do Keepsake, ativa a automação de novo.
  remove: Desfazer, nas Decisões do Keepsake, traz a automação de volta.
needs_include: >-
  Ela começa quando o configuration.yaml tiver a linha que carrega as automações do Keepsake.
  O Keepsake pode adicioná-la para você em Configurações → Sistema → Reparos.
list:
  help: Listar ou mudar as minhas automações
  none: Ainda não cuido de nenhuma automação. Diga o que deve acontecer, e quando.
  heading: "As automações de que eu cuido:"
  enabled: "{name} (ativada)"
  disabled: "{name} (desativada)"
  unloaded: "{name} (não carregada)"
  usage: "Para mudar uma: /automations enable, disable ou remove, e o nome dela. Para criar ou alterar, é só me dizer."
warning:
  sensitive: Isto afeta a segurança da casa ({names}). Confira com cuidado. Não pode ser aprovado por voz.
  unknown_reach: Um template escolhe o que ela faz, então pode alcançar fechaduras e alarmes. Não pode ser aprovada por voz.
  open_target: "Um template escolhe o alvo, que pode ser qualquer um entre: {kinds}."
  duplicate: “{name}” já faz isso mais ou menos no mesmo momento.
  own_loop: Ela altera {entity}, que também a dispara, então pode ficar disparando a si mesma.
  loop: Ela dispara “{name}”, que a dispara de novo por meio de {entity}. As duas podem entrar em ciclo.
  conflict: “{name}” faz outra coisa com {entity} mais ou menos no mesmo momento.
  reversed: Ela dispara “{name}”, que logo desfaz a mudança em {entity}.
  shared: “{name}” também controla {entity}, no sentido contrário. Uma pode desfazer a outra.
policy:
  action: A política da casa não permite a ação {name}.
  trigger: A política da casa não permite gatilhos {name}.
  entity: A política da casa não permite que automações mexam em {name}.
  event: A política da casa não permite disparar eventos.
  templated: A política da casa não permite que um template escolha uma ação, um script ou uma cena. Informe o nome, ou escreva um domínio inofensivo antes do template, como em light.turn_ ou notify.
  unreadable: Não consigo ler os passos, então não posso conferi-los.
  through: "Em “{name}”: {breach}"
refused:
  no_config: "Falta `config`: informe os gatilhos e as ações da automação."
  no_id: "Falta `id`: informe o id ou o nome da automação."
  not_a_mapping: "`config` precisa ser uma automação com `triggers` e `actions`, como mapeamento, YAML ou JSON."
  several: "`config` contém várias automações. Proponha uma de cada vez."
  syntax: "`config` não é YAML nem JSON ({detail})."
  tag: "`config` não pode usar tags de YAML como {tag}."
  too_large: "`config` passa de 64 KB, contando o que os aliases representam."
  too_deep: "`config` tem mais de 20 níveis de aninhamento."
  repeated_key: "`config` traz `{name}` duas vezes no mesmo lugar."
  value: "`config` contém um valor que uma automação não aceita: {value}"
  masked: "`config` contém {mask} onde um código ou senha foi ocultado. Informe o valor real."
  blueprint: Blueprints podem mudar depois de aprovados. Escreva os gatilhos e as ações.
  empty: Uma automação precisa de pelo menos um gatilho e uma ação.
  invalid: "O Home Assistant rejeita esta automação: {detail}"
  try: "{problem} Nomes parecidos: {close}"
  no_entity: Não existe a entidade {name}.
  no_exposed_entity: Nenhuma entidade {name} está exposta ao Assist.
  no_action: Não existe a ação {name}.
  no_device_id: Não existe o dispositivo {name}.
  no_area_id: Não existe área com o id {name}.
  no_floor_id: Não existe andar com o id {name}.
  no_label_id: Não existe etiqueta com o id {name}.
  no_state: "{name} nunca fica “{state}”. Pode ficar: {possible}"
  reaches_hidden: O alvo de {action} pode incluir entidades não expostas ao Assist. Informe as entidades uma a uma.
  reads_hidden: "O template {template} poderia ler entidades não expostas ao Assist. Escreva o id de cada entidade, como em states('sensor.outside')."
  hears_hidden: Esse gatilho de evento também ouviria entidades não expostas ao Assist. Use um gatilho de estado.
  wrong_domain: "{action} não tem efeito em {name}. Use {right}."
  nothing_there: Não há nada no alvo de {action} em que a ação tenha efeito.
  bad_data: "{action} falharia: {detail}"
  not_ours: "Não cuido de nenhuma automação “{name}”, e nunca altero as da própria casa. Entre as minhas estão: {close}"
  none_yet: Ainda não cuido de nenhuma automação, e nunca altero as da própria casa.
  ambiguous: "Várias automações se chamam “{name}”. Informe o id: {close}"
  unchanged: A automação já é exatamente assim.
  exists: Essa automação foi adicionada nesse meio-tempo.
  gone: Essa automação não existe mais.
  uses_hidden: “{name}” usa entidades que não estão expostas ao assistente. Altere-a com a ação keepsake.manage_automations ou desfaça-a no painel do Keepsake.
  already_enabled: “{name}” já está ativada.
  already_disabled: “{name}” já está desativada.
  changed_since: Houve uma edição nesse meio-tempo, e eu não sobrescrevo edições.
  not_loaded: O Home Assistant não carregou a automação.
  still_loaded: O Home Assistant ainda executa uma automação com esse id, vinda de outro arquivo.
  reload_failed: O Home Assistant não conseguiu recarregar as automações ({detail}).
  file_broken: "Não foi possível ler {file} ({detail}). Deixei como está."
  file_not_a_list: "{file} precisa ser uma lista de automações, cada uma começando com um hífen. Deixei como está."
  file_entangled: Outras entradas de {file} dependem desta ou têm o mesmo id. Edite o arquivo à mão.
  file_too_large: "{file} passaria de 2 MB."
  file_unwritable: Não foi possível gravar {file} ({detail}).
  config_broken: "A configuração já tem um erro, então deixei como está: {detail}"
  config_rejected: "A verificação da configuração falhou, então restaurei o configuration.yaml: {detail}"
  config_unusual: "Não consigo alterar este configuration.yaml com segurança. Adicione você mesmo esta linha: {line}"
backtest:
  ran: "{period}, ela teria sido executada {times}."
  ran_by_hand: "{period}, ela teria sido executada {times}; em {by_hand} delas, alguém fez o mesmo à mão com até 10 minutos de diferença."
  ran_alone: "{period}, ela teria sido executada {times}, nunca a menos de 10 minutos de alguém fazer o mesmo à mão."
  never: "{period}, ela nunca teria sido executada."
  at_most: "{period}, ela teria sido disparada {times}, mas não sei dizer se as condições valiam."
  unsure: Fora isso, foi disparada {times} sem que eu saiba dizer se as condições valiam.
  days: {one: No último dia, other: "Nos últimos {count} dias"}
  hours: Nas poucas horas de histórico até agora
  times: {one: uma vez, other: "{count} vezes"}
  impossible: Não consegui testá-la no histórico.
  no_history: Não consegui testá-la, porque não há histórico gravado para ler.
  too_much: Não consegui testá-la no histórico, porque envolve mudanças demais.
  no_trigger: Este gatilho não pode ser reproduzido e não foi contado ({trigger}).
  no_condition: Esta condição não pode ser reproduzida ({condition}).
  not_recorded: O que ela precisa saber sobre {name} não é gravado.
  own_effect: Ela também altera {name}, que ela mesma consulta; o teste usa o que de fato aconteceu.
  overlap: Ela ignora gatilhos enquanto espera, então pode ter sido executada menos vezes.
describe:
  when: "Quando: {triggers}"
  only_if: "Somente se: {conditions}"
  then: "Então:"
  name: "{action}: {triggers}"
  never: nunca, pois todos os gatilhos estão desativados
  starts_on: Ela é ativada sempre que o Home Assistant inicia, mesmo que alguém a tenha desativado.
  starts_off: Ela fica desativada sempre que o Home Assistant inicia.
  variables: "Variáveis: {values}"
  trigger_variables: "Variáveis dos gatilhos: {values}"
  also: "Outros ajustes: {values}"
  mode:
    restart: Se for disparada enquanto ainda está rodando, ela para e recomeça.
    queued: Se for disparada enquanto ainda está rodando, a nova execução espera a vez (no máximo {max} ao todo).
    parallel: Se for disparada enquanto ainda está rodando, as execuções seguem lado a lado (no máximo {max}).
  disabled: desativado, então é ignorado
  enabled_if: só vale se {conditions}
  despite_errors: continuando mesmo se isto falhar
  timeout:
    go_on: por no máximo {value}, e depois continuar mesmo assim
    stop: por no máximo {value}, senão parar aqui
  state_of: o estado de {subject}
  value_template: o que o template {attribute} calcula de {subject}
  compare:
    eq: "{subject} estiver {value}"
    ne: "{subject} não estiver {value}"
    gt: "{subject} estiver acima de {value}"
    gteq: "{subject} for pelo menos {value}"
    lt: "{subject} estiver abaixo de {value}"
    lteq: "{subject} for no máximo {value}"
    available: "{subject} estiver disponível"
    hour: a hora do dia
    whole: sem casas decimais
    fallback: valendo {value} se não tiver um número
  or: " ou "
  or_clause: "; ou "
  quote: “{text}”
  with_settings: "{text} ({settings})"
  attribute: "{attribute} de {subject}"
  lasting: "{text} por {duration}"
  on_days: "{text}, se for {days}"
  weekdays: [segunda, terça, quarta, quinta, sexta, sábado, domingo]
  hours: {one: 1 hora, other: "{amount} horas"}
  minutes: {one: 1 minuto, other: "{amount} minutos"}
  seconds: {one: 1 segundo, other: "{amount} segundos"}
  sunrise: nascer do sol
  sunset: pôr do sol
  earlier: "{duration} antes do {event}"
  later: "{duration} depois do {event}"
  limit_above: acima de {above}
  limit_below: abaixo de {below}
  limit_above_below: entre {above} e {below}
  trigger:
    anything: "{subject} mudar de qualquer forma, mesmo em um detalhe"
    becomes: assim que {conditions}
    sun: ao {moment}
    time: às {times}
    state: "{subject} mudar"
    from: "{text} de {states}"
    not_from: "{text} de algo diferente de {states}"
    to: "{text} para {states}"
    not_to: "{text} para algo diferente de {states}"
    numeric: "{subject} ficar {limits}"
    sentence: alguém disser {commands}
    template: o template {template} se tornar verdadeiro
    enter: "{subject} entrar em {zone}"
    leave: "{subject} sair de {zone}"
    start: o Home Assistant iniciar
    shutdown: o Home Assistant parar
    other: o gatilho {kind} disparar
    other_of: o gatilho {kind} disparar para {subject}
  condition:
    always: sempre
    and: ({conditions})
    or: ({conditions})
    not: não ({conditions})
    state: {one: "{subject} estiver {states}", other: "{subject} estiverem {states}"}
    numeric: "{subject} estiver {limits}"
    after: for depois de {after}
    before: for antes de {before}
    between: for entre {after} e {before}
    days: for {days}
    template: o template {template} for verdadeiro
    trigger: o disparo vier de {ids}
    zone: "{subject} estiver em {zone}"
    is_up: o sol tiver nascido
    is_set: o sol tiver se posto
    other: a condição {kind} valer
    other_of: a condição {kind} valer para {subject}
  kind:
    time_pattern: o relógio seguir um padrão
    turned_on: "{subject} ligar"
    turned_off: "{subject} desligar"
    is_on: "{subject} estiver ligado"
    is_off: "{subject} estiver desligado"
    opened: "{subject} abrir"
    closed: "{subject} fechar"
  target:
    device_id: dispositivo {name}
    area_id: área {name}
    floor_id: andar {name}
    label_id: etiqueta {name}
    everything: toda a casa
    templated: o que o template {template} escolher
    any_of: qualquer um entre {target}
    limited: "{kind} ({target})"
  domain:
    light: as luzes
    switch: os interruptores
    fan: os ventiladores
    cover: as cortinas e os portões
    lock: as fechaduras
    valve: as válvulas
    alarm_control_panel: os alarmes
    climate: os termostatos
    media_player: os reprodutores de mídia
    homeassistant: tudo
  step:
    if: "Se {conditions}:"
    otherwise: "Senão:"
    choose: "Fazer o primeiro que se aplicar:"
    parallel: "Ao mesmo tempo:"
    sequence: "Em ordem:"
    repeat_count: "Repetir {value} vezes:"
    repeat_for_each: "Para cada item de {value}:"
    repeat_while: "Repetir enquanto {value}:"
    repeat_until: "Repetir e parar quando {value}:"
    condition: Continuar somente se {conditions}
    delay: Esperar {value}
    wait_for_trigger: "Esperar por isto: {value}"
    wait_template: Esperar e seguir quando {value}
    variables: Definir variáveis ({value})
    unknown: Executar um passo de outro tipo
    event: Disparar o evento {value}
    stop: Parar
    set_conversation_response: Responder {value}
  action:
    plain: Executar a ação {action}
    aimed: Executar a ação {action} em {target}
    templated: Executar a ação que o template {action} escolher
    notify: Enviar {message} para {target}
    templated_on: Executar em {target} a ação que o template {action} escolher
    script: Executar o script {target}
  verb:
    turn_on: Ligar {target}
    turn_off: Desligar {target}
    toggle: Alternar {target}
    scene_turn_on: Ativar a cena {target}
    script_turn_on: Iniciar o script {target}, sem esperar por ele
    open_cover: Abrir {target}
    close_cover: Fechar {target}
    open_valve: Abrir {target}
    close_valve: Fechar {target}
    lock_open: Abrir o trinco de {target}
    lock: Trancar {target}
    unlock: Destrancar {target}
    alarm_disarm: Desarmar {target}
    alarm_arm_away: Armar {target} no modo ausente
    alarm_arm_home: Armar {target} no modo em casa
    alarm_arm_night: Armar {target} no modo noturno
    press: Pressionar {target}
    media_play: Reproduzir {target}
    media_pause: Pausar {target}
    set_temperature: Ajustar {target}
    set_hvac_mode: Ajustar {target}
    set_cover_position: Ajustar {target}
    set_value: Ajustar {target}
    select_option: Ajustar {target}
    volume_set: Ajustar {target}
  setting:
    brightness_pct: brilho de {value}%
    temperature: para {value}°
    position: posição {value}%
    brightness: brilho {value} de 255
    transition: transição de {value} s
    rgb_color: cor {value} em vermelho, verde e azul
    color_name: cor {value}
    color_temp_kelvin: temperatura de cor de {value} K
    volume_level: volume {value} de 1
