sentences:
  waiting:
    - "(qué (hay|está|queda)|hay algo|algo) (pendiente|esperando|en espera) [de (aprobar|aprobación|decidir|decisión)|[mi] aprobación|una decisión]"
    - "[<please>] (muéstrame|mostrame|muestra|mostrar|enséñame|lista|dime) [las|mis] (propuestas|decisiones) [pendientes|abiertas]"
    - "(qué (tengo que|hay que|falta [por]) aprobar|hay algo (que|para|por) aprobar|qué necesita [mi] aprobación)"
    - "[hay|tengo|qué] [alguna] (propuesta|propuestas) [hay] (pendiente|pendientes)"
  undo:
    - "[<please>] (deshaz|deshacé|deshaga|deshacer|revierte|revertir) ((esa|la|la última|mi última) (automatización|aprobación)|el último cambio de [la] automatización) [<thanks>]"
