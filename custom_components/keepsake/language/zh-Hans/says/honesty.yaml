done: "已完成。"
looked: "我查过了，但助手没有给出回答。"
unsure: "助手在处理时中断了，我无法确定是否已经执行。"
nothing_done: "助手没能调用工具，所以什么都没有执行。"
partly_done: "助手只完成了一部分，其余的没能执行。"
failed: "没有成功：{reason}。"
failed_for: "对{target}的操作没有成功：{reason}。"
reasons:
  argument: "我找不到与这个请求对应的设备或操作"
  permission: "我没有权限这样做"
  environment: "设备或服务报告了错误"
  network: "设备或服务没有响应"
  result: "结果与要求不符"
corrections:
  saved: "说明一下：我并没有保存这条内容。说“记住……”我就会保存。"
  forgotten: "说明一下：我并没有删除任何记忆。说“忘记……”我就会删除。"
  created: "说明一下：我并没有创建或设置任何东西。"
  operated: "说明一下：我并没有操作家里的任何设备。"
  reminded: "说明一下：我并没有设置提醒。说“……点提醒我……”我就会设置。"
  changed: "说明一下：我并没有做任何更改。"
log:
  tool: "工具 {tool} 失败：{failure}"
  agent: "{agent}没有回答：{failure}"
  failures:
    argument: 参数有误
    permission: 没有权限
    environment: 对方出错
    network: 网络问题
    result: 结果无法使用
