# Comandos aprendidos. Cada parte é explicada em en/commands.yaml.

courtesy:
  before: ei|oi|olá|ola|ok|keepsake|assistente|com licença
  request: >-
    você pode|voce pode|vc pode|pode|você poderia|voce poderia|poderia|podia|você consegue|dá para|dá pra|tem como|
    será que você pode|quero que você|gostaria que você|faça o favor de
  anywhere: por favor|por gentileza|pfv|pf
  after: obrigado|obrigada|muito obrigado|muito obrigada|valeu|para mim|pra mim
  tag: pode ser|faz favor|se puder
  particle: ""

script: ""

negations: não|nao|nunca

small_words: o|a|os|as|um|uma|de|do|da|para|pra|no|na|é|agora

teaching:
  opening: '(?:(?:ok|por favor|de agora em diante|a partir de agora)[, ]+)*(?:quando|sempre que|se|toda vez que) (?:eu|a gente|alguém) (?:disser|falar|digo|falo|diz)\b'
  closing: '\s+(?:então|por favor|você)$'
  link: '^(?:(?:então|por favor|quero que você|você)\s+)+'
  joint: '\s*[,;]\s+(?:e\s+)?(?:depois\s+)?|\s+(?:e depois|e|depois)\s+'

lists:
  device: >-
    (?:luz|luzes|iluminação|lâmpada|luminária|abajur|brilho|cor|ventilador|ventiladores|ar|aquecedor|aquecimento|termostato|
    temperatura|umidificador|purificador|cortina|persiana|janela|porta|portão|fechadura|válvula|registro|interruptor|tomada|
    tv|televisão|rádio|caixa|som|volume|música|mídia|faixa|playlist|timer|temporizador|cronômetro|alarme|aspirador|robô|
    cortador|grama|limpeza|vídeo|áudio|base|doca|temporizadores|aspiradores|interruptores|café|cafeteira|chaleira|forno|cena|script|modo|lista|velocidade)s?
  room: (?:sala|quarto|cozinha|banheiro|escritório|varanda|corredor|garagem|jardim|casa|andar|chão)s?
  colour: vermelh[oa]s?|verdes?|azul|azuis|amarel[oa]s?|laranja|rox[oa]s?|rosa|branc[oa]s?
  order: >-
    (?:des)?lig(?:a|ue|ar)|acend(?:a|e|er)|apag(?:a|ue|ar)|(?:des)?ativ(?:a|e|ar)|(?:des)?tranc(?:a|ar)|(?:des)?tranque|
    paus(?:a|e|ar)|silenci(?:a|e|ar)|aument(?:a|e|ar)|diminu(?:a|i|ir)|abaix(?:a|e|ar)|aspir(?:a|e|ar)|anunci(?:a|e|ar)|
    (?:des)?mut(?:a|e|ar)|reproduz(?:a|ir)?|transmit(?:a|e|ir)
  verb: >-
    <order>|abr(?:a|e|ir)|fech(?:a|e|ar)|coloc(?:a|ar)|coloque|põe|ponha|bot(?:a|e|ar)|ajust(?:a|e|ar)|defin(?:a|e|ir)|
    mud(?:a|e|ar)|alter(?:a|e|ar)|deix(?:a|e|ar)|inici(?:a|e|ar)|comec(?:a|e|ar)|par(?:a|e|ar)|toc(?:a|ar)|toque|
    pul(?:a|e|ar)|volt(?:a|e|ar)|cancel(?:a|e|ar)|continu(?:a|e|ar)|retom(?:a|e|ar)|reduz(?:a|ir)?|baix(?:a|e|ar)|
    sobe|suba|subir|faz|faça|fazer|prepar(?:a|e|ar)|limp(?:a|e|ar)|adicion(?:a|e|ar)|remov(?:a|e|er)|tir(?:a|e|ar)|
    cri(?:a|e|ar)|mand(?:a|e|ar)|esquent(?:a|e|ar)|escurec(?:a|e|er)|clarei[ae]|execut(?:a|e|ar)|troc(?:a|ar)|troque|pôr|
    (?:elimin|abort|junt|retorn|termin|complet|restaur|levant|avanc|acrescent|interromp|suspend|exclu|encerr|acion|regul|configur|
    retroced|repet|repit|desc|ergu|envi|lev|retir|subtra|program|rod|varr|toc|prossegu|prossig)(?:a|e|i|ar|er|ir)|mar(?:ca|car|que)|traga|traz(?:er)?
  someone: eu|ele|ela|eles|elas|você|gente
  duration: (?:segundo|minuto|hora)s?

cues:
  question:
    - '^(?:o que|que horas|que dia|qual|quais|quem|onde|cadê|como|por que|quant[oa]s?|será|devo|você (?:sabe|acha|\w+ou)|quando (?:e|foi|vai))\b'
    - '^(?:está|estão|tá|tem|há|existe|ficou)\b(?! (?:muito|escuro|frio|calor|quente|na hora))'
    - '^(?:me (?:diz|diga|fala|fale|mostra|mostre|conta|conte)|(?:veja|vê|verifique|verifica|confira|confere|ver) se)\b|\b(?:status|estado|restante|ou não)\b'
  imperative:
    - '^(?:(?:des)?ligue|acenda|apague|abra|feche|coloque|ajuste|defina|deixe|aumente|diminua)\b'
  verb_first:
    - '^(?!para )<verb>\b'
  lesson:
    - '^(?:.{0,20} )?(?:quando|sempre que|se|vez que) (?:\w+ ){1,2}(?:disser|falar) .* <verb> \w+'
  task:
    - '^(?:escrev|redi[jg]|resum|traduz|analis|compar|pesquis|investig|diagnosti|calcul|planej|organiz|automatiz)\w{0,3} \w+'
    - '^(?:me ajud[ae]|ajude me) a\b'
    - '^(?:cri|fa[zc]|mont|adicion|alter|edit|remov|apag)\w* .*\b(?:automação|automações|rotina|plano|relatório|roteiro|orçamento)\b'
    - '^(?:sempre que|toda vez que|todo dia|todos os dias|toda noite)\b.*\b(?:<order>|avis[ae])\b'
  story:
    - '\b(?:quando (?:eu )?era|criança eu|na infância|antigamente|costumav\w+|ontem|anteontem|(?:semana|noite) passada|(?:ano|mês) passado|anos atrás|lembro|naquela época|outro dia)\b'
    - '\b(?:eu|ele|ela|gente|mãe|pai) (?:(?:sempre|nunca|já|não) )?(?:\w{2,}(?:ava|ei|ou)|fui|foi|era|tinha|fiz|disse|sempre|nunca)\b'
    - '\b(?:adoro|odeio|prefiro|gosto|detesto|acho que|sinto)\b|^(?:imagin[ae]|e se)\b'
  sociable:
    - '\b(?:como (?:você está|vai)|tudo bem|você (?:acha|gosta|já)|seu favorito|sua favorita|devo|piada|história)\b'
  long:
    - '^(?:\S+ ){26}'
  command:
    - '^(?:agora |me )?<order>\b'
    - '^(?:(?!(?:<someone>|não|o|a|de|que|vou)\b)\w+ )?<verb>(?: (?!<someone>\b)\S+){0,8} (?:<device>|<room>|<colour>)\b'
    - '^(?:toc(?:a|ar)|toque|pul(?:a|e|ar)|avis[ae] a todos|limp(?:a|e|ar) aqui)\b|^(?:par[ae]|volt[ae])$|^(?:próxim[oa]|anterior) <device>'
    - '^(?:fal[ae]|deix[ae]) (?:\w+ )?mais (?:alto|baixo|claro|escuro|quente|frio)\b'
  hint:
    - '^(?!.*\b(?:<someone>|está|estão|era|foi)\b)(?=.*\b<device>\b)(?=.*\b(?:<colour>|<order>|<duration>|mais|menos|máximo|mínimo|anterior|seguinte|\d+|(?:des)?ligad[oa]s?|aces[oa]s?|apagad[oa]s?)\b)(?:\S+ ?){1,10}$(?<!\be)'
    - '^(?:eu )?(?:quero|queria|preciso de|hora do)(?: \S+){0,3} <device>\b'
    - '^(?:está|tá) (?:muito )?(?:escuro|claro|alto)(?: demais)?(?: aqui)?$|^(?:silêncio|próxima|mais (?:alto|baixo))$'
    - '^(?:em|dentro de|depois de|daqui a|após) (?:\S+ ){1,2}<duration>\b(?!.*\b(?:<someone>|vou|vamos|vai)\b).* (?:<order>|<verb> (?:\S+ ){0,3}<device>)\b'
    - '^(?:marque|marcar|risque|riscar|complete|completar|termine|conclua|exclu(?:a|ir)?|(?:adicion|acrescent|remov)(?:a|e|ar|er)|coloc(?:a|ar)|coloque)(?: (?!<someone>\b)\S+){1,8}$'
    - '^(?!para |volta |faz )<verb>(?: (?!<someone>\b)\S+){1,16} <device>\b|^<verb> .* de compras$'
    - '^(?:eu )?(?:quero|queria|gostaria de|preciso|vamos|bora|que tal|é hora de|hora de) (?:\w+ )?<verb>(?: \S+){0,4} <device>\b'
    - '^(?:está|tá) (?:muito|bem|meio) (?:escuro|claro)(?: aqui)? n[oa] <room>$|\b(?:<device>|<room>) precisa (?:ser|de) (?:uma )?(?:limp|aspir|(?:des)?lig)'
    - '^próxim\w* <device>'
  talk:
    - '^(?=.*\b(?:<someone>|meu|minha|estou|tô|tenho)\b)(?:\S+ ){4}'
    - '^(?:\S+ ){9}'
    - '^(?:eu )?(?:estou|tô) (?:muito |tão )?(?:triste|feliz|sozinh[oa]|preocupad[oa]|entediad[oa])\b'
  follow_up:
    - '^(?:e|também|mas|então|depois|não|sim|claro|isso|agora [oa]|na verdade|ou|quis dizer|desfa\w+)\b'
    - '\b(?:outr[oa]s?|ess[ea]s?|aquel[ea]s?|el[ea]s?|isso|de novo|novamente|também|mesm[oa]|resto|ambos|de volta|l[oa]s?$)\b'
  conditional:
    - '\b(?:se|caso|quando|enquanto|até que|depois|antes|amanhã|mais tarde|daqui a|de sempre|de costume|favorit[oa]|preferid[oa]|aleatóri[oa]|altern[ae]r?|que (?:está|estão|estiver\w*)|como eu gosto)\b'
    - '\b(?:em|por) (?:\S+ ){1,3}<duration>\b|\bàs \d|\d:\d'
  pleasantry:
    - '^(?:obrigad[oa]|valeu|oi|olá|ok|por favor|beleza|tá bom)$'
  negated:
    - '\b(?:não|nunca|nem)\b'
  relative:
    - '\b(?:mais|menos|pouco|pouquinho|muito|demais|aument\w+|diminu\w+|a?baix[ae]r?|reduz\w*|sobe|suba|subir|escurec\w+|clare\w+|esquent\w+|esfri\w+|dobr\w+)\b'
    - '\b(?:frio|calor)\b|(?:^| )[-+](?! ?\d)|^[-+]|\+'
  absolute:
    - '\b(?:para|pra|até|no|ao) (?:o )?(?:-?\d|máximo|mínimo|metade|zero|dez|vinte|\w+[ei]nta\b|cem)'
  contrast:
    - '\b(?:lig|deslig|acend|apag|abr|fech|ativ|desativ|paus|aument|diminu|próxim|anterior|máxim|mínim|tod|acab)'
    - '\b(?:mais|menos|fim|dia|tarde|<colour>|zero|dois|três|quatro|cinco|dez|vinte|\w+[ei]nta|cem)\b|\S*\d\S*'
  here:
    - '\b(?:aqui|daqui|[dn]?est[ea] (?:cômodo|quarto|sala|ambiente))\b'
  personal:
    - '\b(?:meus?|minhas?)\b'
  sensitive:
    - '\b(?:(?:des)?tran(?:c|qu)\w+|fechadura|alarme|portão|porta da garagem|válvula|registro)\b'
  amends:
    - '\b(?:quis dizer|eu disse|outr[oa]|desfa\w+|volt[ae]|<device>|<room>)\b'
  bare_no:
    - '^(?:não ?,? ?)+$'
  wrong:
    - '^(?:não ,? ?)*(?:(?:isso )?(?:está|tá) )?errado\b|\b(?:você errou|\w+ errad[oa]$|não (?:era|foi|e) (?:isso|ess[ea])|não pedi|quis dizer)'
    - '^(?:não ?,? ?)+$|^(?:não , )?desfa\w+'
