settings: "As configurações do Keepsake mudaram: {names}"
from_to: "{name}, de {before} para {after}"
separator: "; "
other_setting: outra configuração
decimal_mark: ","
values:
  "on": "ativado"
  "off": "desativado"
  unset: não definido
# By the name of the file, or of its folder.
files:
  soul: A personalidade do assistente mudou
  users: Os perfis dos moradores mudaram
  insights: Os hábitos, padrões ou pendências mudaram
  guidelines: As regras da casa mudaram
  monitored_entities: A lista de dispositivos monitorados mudou
  rules: Os comandos aprendidos foram editados à mão
  reminders: Os lembretes foram editados à mão
  banks: Memórias foram editadas à mão
  daily: O registro de um dia foi editado à mão
  archive: O registro de um dia anterior foi editado à mão
  other: Um arquivo da pasta de memória foi editado à mão
