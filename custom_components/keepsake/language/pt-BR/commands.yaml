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

negations: não|nao|nunca

lists:
  device: >-
    (?:luz|luzes|iluminação|lâmpada|luminária|abajur|brilho|cor|ventilador|ventiladores|ar|aquecedor|aquecimento|termostato|
    temperatura|umidificador|purificador|cortina|persiana|janela|porta|portão|fechadura|válvula|registro|interruptor|tomada|
    tv|televisão|rádio|caixa|som|volume|música|mídia|faixa|playlist|timer|temporizador|cronômetro|alarme|aspirador|robô|
    cortador|café|cafeteira|chaleira|forno|cena|script|modo|lista|velocidade)s?
  room: (?:sala|quarto|cozinha|banheiro|escritório|varanda|corredor|garagem|jardim|casa|andar|chão)s?
  colour: vermelh[oa]s?|verdes?|azul|azuis|amarel[oa]s?|laranja|rox[oa]s?|rosa|branc[oa]s?
  order: >-
    (?:des)?lig(?:a|ue|ar)|acend(?:a|e|er)|apag(?:a|ue|ar)|(?:des)?ativ(?:a|e|ar)|(?:des)?tranc(?:a|ar)|(?:des)?tranque|
    paus(?:a|e|ar)|silenci(?:a|e|ar)|aument(?:a|e|ar)|diminu(?:a|i|ir)|abaix(?:a|e|ar)|aspir(?:a|e|ar)|anunci(?:a|e|ar)
  verb: >-
    <order>|abr(?:a|e|ir)|fech(?:a|e|ar)|coloc(?:a|ar)|coloque|põe|ponha|bot(?:a|e|ar)|ajust(?:a|e|ar)|defin(?:a|e|ir)|
    mud(?:a|e|ar)|alter(?:a|e|ar)|deix(?:a|e|ar)|inici(?:a|e|ar)|comec(?:a|e|ar)|par(?:a|e|ar)|toc(?:a|ar)|toque|
    pul(?:a|e|ar)|volt(?:a|e|ar)|cancel(?:a|e|ar)|continu(?:a|e|ar)|retom(?:a|e|ar)|reduz(?:a|ir)?|baix(?:a|e|ar)|
    sobe|suba|subir|faz|faça|fazer|prepar(?:a|e|ar)|limp(?:a|e|ar)|adicion(?:a|e|ar)|remov(?:a|e|er)|tir(?:a|e|ar)|
    cri(?:a|e|ar)|mand(?:a|e|ar)|esquent(?:a|e|ar)|escurec(?:a|e|er)|clarei[ae]|execut(?:a|e|ar)|troc(?:a|ar)|troque
  someone: eu|ele|ela|eles|elas|você|gente
  duration: (?:segundo|minuto|hora)s?

cues:
  question:
    - '^(?:o que|que horas|que dia|qual|quais|quem|onde|cadê|como|por que|quant[oa]s?|será|devo|você (?:sabe|acha|\w+ou)|quando (?:e|foi|vai))\b'
    - '^(?:está|estão|tá|tem|há|existe|ficou)\b(?! (?:muito|escuro|frio|calor|quente|na hora))'
    - '^(?:me (?:diz|diga|fala|fale|mostra|mostre|conta|conte)|(?:veja|vê|verifique|verifica|confira|confere|ver) se)\b|\b(?:status|ou não)\b'
  imperative:
    - '^(?:(?:des)?ligue|acenda|apague|abra|feche|coloque|ajuste|defina|deixe|aumente|diminua)\b'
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
    - '^(?:(?!(?:<someone>|não|o|a|de|que|vou)\b)\w+ )?<verb>(?: (?!<someone>\b)\S+){0,6} (?:<device>|<room>|<colour>)\b'
    - '^(?:toc(?:a|ar)|toque|pul(?:a|e|ar))\b|^(?:próxima|anterior) (?:música|faixa)'
    - '^(?:fal[ae]|deix[ae]) (?:\w+ )?mais (?:alto|baixo|claro|escuro|quente|frio)\b'
  hint:
    - '^(?!.*\b(?:<someone>|está|estão|era|foi)\b)(?=.*\b<device>\b)(?=.*\b(?:<colour>|<order>|<duration>|mais|menos|máximo|mínimo|anterior|\d+|(?:des)?ligad[oa]s?|aces[oa]s?|apagad[oa]s?)\b)(?:\S+ ?){1,10}$(?<!\be)'
    - '^(?:eu )?(?:quero|queria|preciso de|hora do)(?: \S+){0,3} <device>\b'
    - '^(?:está|tá) (?:muito )?(?:escuro|claro|alto)(?: demais)?(?: aqui)?$|^(?:silêncio|próxima|mais (?:alto|baixo))$'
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
  negated:
    - '\b(?:não|nunca|nem)\b'
  relative:
    - '\b(?:mais|menos|pouco|pouquinho|muito|demais|aument\w+|diminu\w+|a?baix[ae]r?|reduz\w*|sobe|suba|subir|escurec\w+|clare\w+|esquent\w+|esfri\w+|dobr\w+)\b'
    - '(?:^| )[-+]'
  absolute:
    - '\b(?:para|pra|até|no|ao) (?:o )?(?:-?\d|máximo|mínimo|metade|zero|dez|vinte|\w+[ei]nta\b|cem)'
  here:
    - '\b(?:aqui|daqui|[dn]?est[ea] (?:cômodo|quarto|sala|ambiente))\b'
  personal:
    - '\b(?:meus?|minhas?)\b'
  sensitive:
    - '\b(?:(?:des)?tran(?:c|qu)\w+|fechadura|alarme|portão|porta da garagem|válvula|registro)\b'
  wrong:
    - '^(?:não ,? ?)*(?:(?:isso )?(?:está|tá) )?errado\b|\b(?:você errou|\w+ errad[oa]$|não (?:era|foi|e) (?:isso|ess[ea])|não pedi|quis dizer)'
    - '^(?:não ?,? ?)+$|^(?:não , )?desfa\w+'
