title:
  create: 添加自动化“{name}”
  update: 修改自动化“{name}”
  enable: 启用自动化“{name}”
  disable: 停用自动化“{name}”
  remove: 删除自动化“{name}”
summary:
  create: "{new}"
  update: "修改后：\n{new}\n\n修改前：\n{old}"
  enable: "以下内容将恢复执行：\n{new}"
  disable: "以下内容将暂停，直到重新启用：\n{old}"
  remove: "以下内容将不再执行：\n{old}"
  unreadable: （Home Assistant 无法理解这条自动化目前的写法。）
  hidden: （它涉及未向 Assist 公开的实体。）
undo:
  create: 在 Keepsake 的“决定”中撤销，即可删除它。
  update: 在 Keepsake 的“决定”中撤销，即可恢复之前的版本。
  enable: 在 Keepsake 的“决定”中撤销，即可再次停用。
  disable: 在 Keepsake 的“决定”中撤销，即可重新启用。
  remove: 在 Keepsake 的“决定”中撤销，即可恢复它。
needs_include: 等 configuration.yaml 加上用于加载 Keepsake 自动化的那一行后，它才会生效。可以在“设置 → 系统 → 修复”中让 Keepsake 帮你添加。
list:
  help: 查看或更改我管理的自动化
  none: 我还没有管理任何自动化。告诉我你希望在什么时候发生什么就行。
  heading: 我管理的自动化：
  enabled: "{name}（已启用）"
  disabled: "{name}（已停用）"
  unloaded: "{name}（未加载）"
  usage: 要更改其中一条：发送 /automations enable、disable 或 remove，后面跟上名称。要添加或修改，直接告诉我即可。
warning:
  sensitive: 这关系到家里的安全（{names}），请仔细核对。不能通过语音批准。
  unknown_reach: 它执行什么由模板决定，因此也可能涉及门锁和报警器。不能通过语音批准。
  open_target: 操作对象由模板决定，可能是以下任何一个：{kinds}。
  duplicate: “{name}”已经会在差不多同一时刻做同样的事。
  own_loop: 它会改变{entity}，而这又会触发它自己，可能反复触发。
  loop: 它会触发“{name}”，后者又通过{entity}再次触发它，可能形成循环。
  conflict: “{name}”会在差不多同一时刻对{entity}做不同的操作。
  reversed: 它会触发“{name}”，后者会马上把{entity}改回去。
  shared: “{name}”也会反向控制{entity}，两者可能互相抵消。
policy:
  action: 家庭策略不允许使用动作 {name}。
  trigger: 家庭策略不允许使用 {name} 触发器。
  entity: 家庭策略不允许自动化操作 {name}。
  event: 家庭策略不允许触发事件。
  templated: 家庭策略不允许用模板来选择动作、脚本或场景。请直接写出名称，或在模板前写明无害的域，例如 light.turn_ 或 notify.
  unreadable: 我读不到它的步骤，无法检查。
  through: 在“{name}”中：{breach}
refused:
  no_config: 缺少 `config`：请给出自动化的触发器和动作。
  no_id: 缺少 `id`：请给出自动化的 ID 或名称。
  not_a_mapping: "`config` 必须是包含 `triggers` 和 `actions` 的自动化，可以是映射、YAML 或 JSON。"
  several: "`config` 中有多条自动化，请一次只提一条。"
  syntax: "`config` 既不是 YAML 也不是 JSON（{detail}）。"
  tag: "`config` 不能使用 {tag} 这类 YAML 标签。"
  too_large: "`config` 超过了 64 KB（别名按展开后计算）。"
  too_deep: "`config` 的嵌套超过了 20 层。"
  repeated_key: "`config` 在同一处写了两次 `{name}`。"
  value: "`config` 含有自动化不能使用的值：{value}"
  masked: "`config` 中被隐藏的密码仍写作 {mask}，请给出真实的值。"
  blueprint: 蓝图在批准之后仍可能改变，请直接写出触发器和动作。
  empty: 自动化至少需要一个触发器和一个动作。
  invalid: Home Assistant 不接受这条自动化：{detail}
  try: "{problem}相近的有：{close}"
  no_entity: 没有 {name} 这个实体。
  no_exposed_entity: 向 Assist 公开的实体中没有 {name}。
  no_action: 没有 {name} 这个动作。
  no_device_id: 没有 {name} 这个设备。
  no_area_id: 没有 ID 为 {name} 的区域。
  no_floor_id: 没有 ID 为 {name} 的楼层。
  no_label_id: 没有 ID 为 {name} 的标签。
  no_state: "{name} 的状态不会是“{state}”，只可能是：{possible}"
  reaches_hidden: "{action} 的目标可能包含未向 Assist 公开的实体，请逐个写出实体。"
  reads_hidden: "模板 {template} 可能读取未向 Assist 公开的实体，请直接写出每个实体的 id，例如 states('sensor.outside')。"
  hears_hidden: 该事件触发器也会收到未向 Assist 公开的实体的信息，请改用状态触发器。
  wrong_domain: "{action} 对 {name} 不起作用，请使用 {right}。"
  nothing_there: "{action} 的目标中没有它能操作的东西。"
  bad_data: "{action} 会执行失败：{detail}"
  not_ours: 我没有管理名为“{name}”的自动化，也从不改动家里自己写的自动化。我管理的有：{close}
  none_yet: 我还没有管理任何自动化，也从不改动家里自己写的自动化。
  ambiguous: 有多条自动化叫“{name}”，请给出 ID：{close}
  unchanged: 这条自动化已经是这样了。
  exists: 这条自动化在此期间已被添加。
  gone: 这条自动化已经不存在了。
  uses_hidden: “{name}”用到了未向助手公开的实体。请用动作 keepsake.manage_automations 修改，或在 Keepsake 面板中撤销。
  already_enabled: “{name}”已经是启用状态。
  already_disabled: “{name}”已经是停用状态。
  changed_since: 它在此期间被编辑过，我不会覆盖别人的修改。
  not_loaded: Home Assistant 没有加载这条自动化。
  still_loaded: Home Assistant 仍在运行另一个文件中 ID 相同的自动化。
  reload_failed: Home Assistant 无法重新加载自动化（{detail}）。
  file_broken: 无法读取 {file}（{detail}），我没有改动它。
  file_not_a_list: "{file} 必须是自动化列表，每条以短横线开头。我没有改动它。"
  file_entangled: "{file} 中有其他条目依赖这一条或与它 ID 相同，请手动编辑。"
  file_too_large: "{file} 将超过 2 MB。"
  file_unwritable: 无法写入 {file}（{detail}）。
  config_broken: 配置本来就有错误，所以我没有改动它：{detail}
  config_rejected: 配置检查未通过，我已把 configuration.yaml 恢复原样：{detail}
  config_unusual: 我无法安全地修改这个 configuration.yaml，请自行添加这一行：{line}
backtest:
  ran: 在{period}里，它本会运行{times}。
  ran_by_hand: 在{period}里，它本会运行{times}；其中 {by_hand} 次的前后 10 分钟内有人手动做了同样的事。
  ran_alone: 在{period}里，它本会运行{times}；每次的前后 10 分钟内都没有人手动做同样的事。
  never: 在{period}里，它一次也不会运行。
  at_most: 在{period}里，它本会被触发{times}，但我无法判断当时条件是否成立。
  unsure: 此外还有{times}触发，我无法判断当时条件是否成立。
  days: "过去 {count} 天"
  hours: 目前仅有的几小时历史
  times: " {count} 次"
  impossible: 我无法用历史记录来检验它。
  no_history: 没有可读取的历史记录，所以我无法回测。
  too_much: 涉及的变化太多，所以我无法回测。
  no_trigger: 这个触发器无法回放，没有计入（{trigger}）。
  no_condition: 这个条件无法回放（{condition}）。
  not_recorded: 它需要的{name}的信息没有被记录。
  own_effect: 它读取{name}，同时也会改变它；回放依据的是实际发生的情况。
  overlap: 它在等待期间会忽略新的触发，所以实际次数可能更少。
describe:
  when: 时机：{triggers}
  only_if: 条件：{conditions}
  then: 执行：
  name: "{action}：{triggers}"
  never: 永不，因为所有触发器都已停用
  starts_on: 每次 Home Assistant 启动时它都会被启用，即使之前有人停用了它。
  starts_off: 每次 Home Assistant 启动时它都处于停用状态。
  variables: 变量：{values}
  trigger_variables: 触发器的变量：{values}
  also: 其他设置：{values}
  mode:
    restart: 如果运行期间再次被触发，它会停止并从头开始。
    queued: 如果运行期间再次被触发，新的一次会排队等候（总共最多 {max} 次）。
    parallel: 如果运行期间再次被触发，各次会同时运行（最多 {max} 次）。
  disabled: 已停用，会被跳过
  enabled_if: 仅当{conditions}时生效
  despite_errors: 即使这一步失败也继续
  timeout:
    go_on: 最多等 {value}，超时后照常继续
    stop: 最多等 {value}，超时则到此停止
  state_of: "{subject}的状态"
  value_template: 模板{attribute}根据{subject}算出的值
  compare:
    eq: "{subject}为{value}"
    ne: "{subject}不为{value}"
    gt: "{subject}高于 {value}"
    gteq: "{subject}不低于 {value}"
    lt: "{subject}低于 {value}"
    lteq: "{subject}不高于 {value}"
    available: "{subject}可用"
    hour: 当前的钟点
    whole: 去掉小数
    fallback: 没有数值时按 {value} 算
  or: 或
  or_clause: ；或
  quote: “{text}”
  with_settings: "{text}（{settings}）"
  attribute: "{subject}的{attribute}"
  lasting: "{text}并持续 {duration}"
  on_days: "{text}（{days}）"
  weekdays: [周一, 周二, 周三, 周四, 周五, 周六, 周日]
  hours: "{amount} 小时"
  minutes: "{amount} 分钟"
  seconds: "{amount} 秒"
  sunrise: 日出
  sunset: 日落
  earlier: "{event}前 {duration}"
  later: "{event}后 {duration}"
  limit_above: 高于 {above}
  limit_below: 低于 {below}
  limit_above_below: 高于 {above} 且低于 {below}
  trigger:
    anything: "{subject}有任何变化（包括属性）"
    becomes: 一旦{conditions}
    sun: "{moment}时"
    time: "{times}"
    state: "{subject}发生变化"
    from: "{text}，原为{states}"
    not_from: "{text}，原来不是{states}"
    to: "{text}，变为{states}"
    not_to: "{text}，变为{states}以外的状态"
    numeric: "{subject}变得{limits}"
    sentence: 有人说{commands}
    template: 模板{template}变为真
    enter: "{subject}进入{zone}"
    leave: "{subject}离开{zone}"
    start: Home Assistant 启动
    shutdown: Home Assistant 停止
    other: 触发器{kind}被触发
    other_of: "{subject}的触发器{kind}被触发"
  condition:
    always: 总是
    and: （{conditions}）
    or: （{conditions}）
    not: 并非（{conditions}）
    state: "{subject}为{states}"
    numeric: "{subject}{limits}"
    after: 在{after}之后
    before: 在{before}之前
    between: 在{after}到{before}之间
    days: 当天是{days}
    template: 模板{template}为真
    trigger: 由{ids}触发
    zone: "{subject}位于{zone}"
    is_up: 太阳已升起
    is_set: 太阳已落下
    other: 条件{kind}成立
    other_of: "{subject}的条件{kind}成立"
  kind:
    time_pattern: 时间符合某个规律
    turned_on: "{subject}开启"
    turned_off: "{subject}关闭"
    is_on: "{subject}处于开启状态"
    is_off: "{subject}处于关闭状态"
    opened: "{subject}被打开"
    closed: "{subject}被关上"
  target:
    device_id: 设备{name}
    area_id: 区域{name}
    floor_id: 楼层{name}
    label_id: 标签{name}
    everything: 全屋
    templated: 模板{template}选出的对象
    any_of: "{target}中任意一个"
    limited: "{target}的{kind}"
  domain:
    light: 灯
    switch: 开关
    fan: 风扇
    cover: 窗帘和卷帘门
    lock: 门锁
    valve: 阀门
    alarm_control_panel: 报警器
    climate: 温控器
    media_player: 媒体播放器
    homeassistant: 全部设备
  step:
    if: 如果{conditions}：
    otherwise: 否则：
    choose: 执行第一个符合的：
    parallel: 同时：
    sequence: 依次：
    repeat_count: 重复 {value} 次：
    repeat_for_each: 对 {value} 中的每一项：
    repeat_while: 当{value}时重复：
    repeat_until: 重复直到{value}：
    condition: 仅当{conditions}时继续
    delay: 等待 {value}
    wait_for_trigger: 等到：{value}
    wait_template: 等到{value}
    variables: 设置变量（{value}）
    unknown: 执行其他类型的步骤
    event: 触发事件 {value}
    stop: 停止
    set_conversation_response: 回答{value}
  action:
    plain: 执行动作 {action}
    aimed: 对{target}执行动作 {action}
    templated: 执行模板{action}选出的动作
    notify: 向 {target} 发送{message}
    templated_on: 对{target}执行模板{action}选出的动作
    script: 运行脚本{target}
  verb:
    turn_on: 打开{target}
    turn_off: 关闭{target}
    toggle: 切换{target}
    scene_turn_on: 激活场景{target}
    script_turn_on: 启动脚本{target}，不等它结束
    open_cover: 打开{target}
    close_cover: 关闭{target}
    open_valve: 打开{target}
    close_valve: 关闭{target}
    lock_open: 打开{target}的锁舌
    lock: 锁上{target}
    unlock: 解锁{target}
    alarm_disarm: 撤防{target}
    alarm_arm_away: 将{target}设为离家布防
    alarm_arm_home: 将{target}设为在家布防
    alarm_arm_night: 将{target}设为夜间布防
    press: 按下{target}
    media_play: 播放{target}
    media_pause: 暂停{target}
    set_temperature: 设置{target}
    set_hvac_mode: 设置{target}
    set_cover_position: 设置{target}
    set_value: 设置{target}
    select_option: 设置{target}
    volume_set: 设置{target}
  setting:
    brightness_pct: 亮度 {value}%
    temperature: "{value}°"
    position: 位置 {value}%
    brightness: 亮度 {value}/255
    transition: 渐变 {value} 秒
    rgb_color: 红绿蓝颜色值 {value}
    color_name: 颜色 {value}
    color_temp_kelvin: 色温 {value} K
    volume_level: 音量 {value}/1
