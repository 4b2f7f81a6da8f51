sentences:
  recall_self:
    - "[<please>] (o que|do que|de que) [você|voce] [se] (lembra|sabe) (sobre|de) mim"
  recall:
    - "[<please>] (o que|do que|de que) [você|voce] [se] (lembra|recorda) (sobre|de|do|da|dos|das|a respeito (de|do|da)) {text}"
    - "[<please>] o que eu [te|lhe] (disse|falei|contei) sobre {text}"
  private:
    - "[<please>] (lembre|lembre-se|lembra|guarde|anote) (em particular|em privado|em segredo|(só|apenas) (para|pra) mim) [de] [que] {text}"
    - "[<please>] (só entre nós|em particular|em segredo) (lembre|lembre-se|lembra|guarde|anote) [de] que {text}"
  remember:
    - "[<please>] [na verdade|não|correção] (lembre|lembre-se|lembra|lembrar|[se] lembre|guarde|guardar|anote|anota|anotar|memorize|não [se] esqueça) [de] que {text}"
  remember_bare:
    - "[<please>] (lembre-se|lembre|lembra|anote|anota|memorize) {text}"
  forget:
    - "[<please>] (esqueça|esqueca|esquece|esquecer) [que|sobre|de|do|da|o que [eu] (disse|falei) sobre] {text} [<thanks>]"
    - "[<please>] (apague|apaga|exclua) a (lembrança|memória) (sobre|de|do|da|de que) {text}"
patterns:
  request: '^(você\s+)?(pode|poderia)\b|,\s*(ok|tá|viu)\?'
  reminder: '^(?:(?!\bque\b).)*?\b(lembre-se|lembr[ae]|particular|privado|segredo|mim)\W+(d[eoa]s?|disso|quando|me|nos|onde|como|qual|quem|o(?=\sque\b))\s(?!que\b)'
  not_a_fact: '^(dia|vez|noite)\b\s+(em\s+)?que\b|^o\s+que\b'
  second_request: '(\be|[.,;])\s+(depois\s+)?((des)?li(ga|gue)|acend[ae]|apag(a|ue))\s+[ao]s?\s+(luz|luzes|tv|ar|ventilador)\b|\bme\s+lembr[ae]\b'
  opening: '\b(lembr[ae]|anot[ae]|guarde|memorize|não\s+(se\s+)?esqueça)\b(?=(-se)?\s+(de\s+)?que\b)'
  referring_back: '\b(d?isso|isto|aquilo|disse|falei|contei)\b'
  long_enough: '\S+\s+\S+'
  pointing: '(?!)'
  verb: '\b(é|são|está|estão|fica|ficam|tem|gosta|gosto)\b'
  clause: |
    ^(?!(o\sque|que|qual|quais|quem|quando|onde|como|se|me|nos|d[eoa]s?|d?isso|d?aquel[ea]|\w+[aei]r\s(o|a|os|as|um|uma|para))\b)
    (?!([oa]s?|meu|minha|noss[oa])\s\S+\s(d[eoa]|para|em|n[oa])\s\S+$)
    ([oa]s?\s)?+((meu|minha|noss[oa])\s)?+\S+\s+\S+\s+\S
  preference: '\b(gost[oa]m?|ador[oa]m?|odei[oa]m?|detest[oa]m?|prefir[oa]|prefere|favorit[oa]|preferid[oa])\b'
  correction: '^\W*(na\s+verdade|correção|não,)|\bque\W+na\s+verdade\b'
  lead_in: '^na\sverdade,?\s|,?\s(por\sfavor|obrigad[oa])$|,\s*(ok|tá|viu)$'
  not_forgetting: '\besque\w+\s*[,.;!]|\besque\w+\s+(d?isso|d?isto)\s*([,.;!]|e\s)|\besque\w+\s+de\s+\w+[aei]r\b'
  not_a_topic: |
    ^(tudo\s+)?(d?isso|d?isto|d?aquilo|ess[ae]|el[ea]s?|tudo|mim|então|aí|por\s+favor|o\s+que\s+(eu\s+)?(disse|falei))(\s+(aí|tudo|então))?$
created:
  household: "Vou lembrar: {text}. Todos em casa podem me perguntar."
  private: "Vou lembrar: {text}. É particular, só para você."
reinforced:
  household: "Eu já sabia: {text}. Todos em casa podem me perguntar."
  private: "Eu já sabia: {text}. É particular, só para você."
replaced:
  household: "Vou lembrar {text} em vez de {old}. Todos em casa podem me perguntar."
  private: "Vou lembrar {text} em vez de {old}. É particular, só para você."
share_offer: "Quer que eu compartilhe com todos em casa?"
kept_private: "Tudo bem, continua particular."
household_offer: "Ou quer que eu guarde para todos em casa?"
not_stored: "Tudo bem, não guardei."
made_private: "Agora {text} é particular, só para você."
known_already: "Todos em casa já podiam me perguntar sobre {text}. Você pode me pedir para esquecer."
erased_instead: "Aqui não consigo guardar nada em particular, então apaguei o que você acabou de dizer."
replace_question: "Isso substitui {old}?"
replaced_after_all: "Pronto, substituí a antiga."
kept_both: "Tudo bem, fico com as duas."
recalled: "Eu lembro: {memories}."
said_by: "{text} (dito por {name})"
nothing: "Não lembro de nada sobre {topic}."
nothing_on_you: "Ainda não lembro de nada sobre você."
unknown_speaker: "Não sei quem está falando aqui."
forget_question: "Tenho guardado {text}. Devo esquecer isso de vez?"
forgotten: "Esqueci."
