sentences:
  recall_self:
    - "[<please>] (o que|do que|de que) [você|voce] [se] (lembra|sabe) (sobre|de) mim"
  recall:
    - "[<please>] (o que|do que|de que) [você|voce] [se] (lembra|recorda) (sobre|de|do|da|dos|das|a respeito (de|do|da)) {text}"
    - "[<please>] o que eu [te|lhe] (disse|falei|contei) sobre {text}"
  private:
    - "[<please>] (lembre|lembre-se|lembra|guarde|anote) (em particular|em privado|em segredo|(só|apenas) (para|pra) mim) [de] [que] {text}"
    - "[<please>] (só entre nós|em particular|em segredo) (lembre|lembre-se|lembra|guarde|anote) [de] que {text}"
    - "[<please>] (lembre|lembre-se|lembra|guarde|anote) [de] que {text} [e|mas] ((mantenha|guarde) [isso] [em] (segredo|privado|particular)|não conte (a|para|pra) ninguém|(só|apenas) (para|pra) mim|só entre nós|em particular|é (privado|particular|segredo))"
  remember:
    - "[<please>] [na verdade|não|correção] (lembre|lembre-se|lembra|lembrar|[se] lembre|guarde|guardar|anote|anota|anotar|memorize|não [se] esqueça) [de] que {text}"
  forget:
    - "[<please>] (esqueça|esqueca|esquece|esquecer) [que|sobre|de|do|da|o que [eu] (disse|falei) sobre] {text} [<thanks>]"
    - "[<please>] (apague|apaga|exclua) a (lembrança|memória) (sobre|de|do|da|de que) {text}"
patterns:
  request: '^(você\s+)?(pode|poderia)\b'
  not_a_fact: '^(dia|vez|noite)\b\s+(em\s+)?que\b'
  long_enough: '\S+\s+\S+'
  pointing: '(?!)'
  verb: '\b(é|são|está|estão|fica|ficam|tem|gosta|gosto)\b'
  preference: '\b(gost[oa]m?|ador[oa]m?|odei[oa]m?|detest[oa]m?|prefir[oa]|prefere|favorit[oa]|preferid[oa])\b'
  correction: '\b(na\s+verdade|correção|agora|mudou|em\s+vez)\b'
  lead_in: '^na verdade,? |,? (por favor|obrigad[oa])$'
  not_a_topic: |
    ^(d?isso|d?isto|d?aquilo|el[ea]s?|tudo|mim|por\s+favor|o\s+que\s+(eu\s+)?(disse|falei))(\s+(aí|tudo|então))?$
    |^(d?isso|d?isto)\s*[,.;!]|^(d?isso)\s+e\s
created:
  household: "Vou lembrar: {text}. Todos em casa podem me perguntar."
  private: "Vou lembrar: {text}. É particular, só para você."
reinforced:
  household: "Eu já sabia: {text}. Todos em casa podem me perguntar."
  private: "Eu já sabia: {text}. É particular, só para você."
replaced:
  household: "Vou lembrar {text} em vez de {old}. Todos em casa podem me perguntar."
  private: "Vou lembrar {text} em vez de {old}. É particular, só para você."
replace_question: "Isso substitui {old}?"
replaced_after_all: "Pronto, substituí a antiga."
kept_both: "Tudo bem, fico com as duas."
private_unknown: "Não sei quem está falando aqui, então não consigo manter isso em particular e não guardei. Conte pelo seu celular ou chat."
private_in_group: "Outras pessoas leem este chat, então não guardei isso. Conte em uma conversa particular."
recalled: "Eu lembro: {memories}."
said_by: "{text} (dito por {name})"
nothing: "Não lembro de nada sobre {topic}."
nothing_on_you: "Ainda não lembro de nada sobre você."
unknown_speaker: "Não sei quem está falando aqui."
forget_question: "Tenho guardado {text}. Devo esquecer isso de vez?"
forgotten: "Esqueci."
