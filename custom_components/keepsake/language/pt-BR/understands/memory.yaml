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
    - "[<please>] (apague|apaga|apagar|exclua|exclui|deleta|delete) (a (lembrança|memória|anotação)|[tudo] o que ([você|voce] (sabe|lembra)|[eu] [te] (disse|falei|contei))) (sobre|de|do|da|de que) {text} [<thanks>]"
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
