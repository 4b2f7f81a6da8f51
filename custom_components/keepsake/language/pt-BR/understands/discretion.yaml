sentences:
  share_last:
    - "[<please>] (compartilhe|compartilha|compartilhar) (isso|isto|essa lembrança) com (todos|todo mundo|a família|a casa) [em casa]"
  share:
    - "[<please>] (compartilhe|compartilha|compartilhar) [a lembrança (sobre|de que)|o que eu disse sobre|que] {text} com (todos|todo mundo|a família|a casa) [em casa]"
patterns:
  # "Em off" opens a sentence or follows a verb of saying; a device is also put "em off".
  "off": |
    (^\W*|\b(falar|falando|conversar|dizer|isso\s+é|isto\s+é|foi|fica|estamos|aqui)\s+)em\s+off\b|\bextraoficialmente\b
    |\bfora\s+do\s+registro\b|\bn[ãa]o\s+((precisa|é\s+pra|é\s+para)\s+)?(registr|grav|anot|guard|salv|memoriz|armazen)(e|a|ar)\s+(nada\s+d)?(isso|isto)\b
  only_off: '^\W*((por\s+favor|vamos|agora)\W+)*<off>(\W+(agora|por\s+favor))*\W*$'
  back: '^\W*((ok|certo|pode|já)\W+)*(voltar|volte|volta)\s+a\s+(registrar|gravar|anotar)\W*$'
  filler: ah|opa|ops|ih|n[ãa]o|espera|pera|pera[íi]|desculpa|na\s+verdade|ali[áa]s|olha|mas|e|por\s+favor|t[áa]|viu|hein|ok|pensando\s+bem|deixa|esquece
  last_words: (isso|aquilo|o)\s+que\s+(eu\s+)?(te\s+)?(disse|falei|contei|acabei\s+de\s+(dizer|falar|contar))
  take_back: |
    ^\W*(<filler>\W+){0,6}
    ((isso(\s+a[íi])?|aquilo|<last_words>)\s+(foi|era)\s+(em\s+off|fora\s+do\s+registro)
      |n[ãa]o\s+(registr|grav|anot|guard|salv)[ae]\s+<last_words>
      |(esque[cç][ae]|apag(a|ue))\s+o\s+que\s+(eu\s+)?acabei\s+de\s+(dizer|falar|contar))
    (\W+<filler>){0,4}\W*$
  keep: |
    (^\W*|[.,;:!?—]\s*|\b(por\s+favor|pode|poderia|quero\s+que(\s+você)?|vamos)\s+)((ok|ei|ah|e|então|também|só)\s+)*
    (lembr(e|ar)(?!\s+(quando|como|onde|qual|quem|o\s+que)\b)|lembra\s+(que|disso)|memoriz[ae]r?|guard[ae]r?|salv[ae]r?|anot[ae]r?
    |não\s+(se\s+)?esqueça|adicion[ae]r?\b.{0,60}\bmetas?)\b
    |^\W*nova\s+meta\b|\bnossa\s+(nova\s+)?meta\b
