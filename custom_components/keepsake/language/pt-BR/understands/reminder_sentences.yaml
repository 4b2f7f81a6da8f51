keywords: [lembr, record, toque, esquec, avis, notifi, cham, alert, diga, diz, fal, recado, mensage, adi, soneca, feito, pronto, fiz, cancel, mud, pass, deixa]
possessive: ""

rules:
  polite: "(por favor|por gentileza|ei|oi|ok|ah|e|então|olha|[você|vc] (pode|poderia|consegue)|tem como|dá (para|pra)|[eu] (quero|queria|preciso|gostaria) que [você])"
  remind: "(lembre|lembra|lembrar|lembrasse|relembre|relembra|relembrar|recorde|recorda|recordar)"
  tell: "(avise|avisa|avisar|notifique|notifica|alerte|alerta|d(á|ê) um toque|chame|chama)"
  say: "(diga|diz|dizer|fale|fala|falar)"
  other: "((ele|ela|eles){pronoun=1}|(todo mundo|todos|a família){everyone=1}|[o|a] [meu|minha] {name:person})"
  to_other: "(para|pra|pro|ao|à|a) <other>"
  make: "(cri(e|a|ar)|adicion(e|a|ar)|defin(a|e|ir)|coloque|coloca[r]|ponha|põe|bot(e|a|ar)|faça|faz[er]|agend(e|a|ar)|program(e|a|ar)|marque|marca[r]|configur(e|a|ar)|[me] (mand|envi)(e|a|ar))"
  when: "((quando|assim que|logo que|depois que|na hora [em] que|da próxima vez que|se){opener=1})"
  subject: "(eu{speaker=1}|ele|ela|eles|a gente|nós|[o|a] [meu|minha] {name:who})"
  arrive: "(chegar[mos|em]|voltar[mos|em]|estiver|entrar)"
  place: "[meu|minha] {name:place}"
  is: "(estiver|for|ficar|estiverem|forem)"
  state:
    - "((terminar|acabar|parar|finalizar|concluir) [de (lavar|secar|bater)|o ciclo]|<is> pront(o|a)){state=finished}"
    - "(carregar|(terminar|acabar) de carregar|<is> carregad(o|a)){state=charged}"
    - "(ligar|acender|<is> (ligad|aces)(o|a)){state=on}|(desligar|apagar|<is> (desligad|apagad)(o|a)){state=off}"
    - "(abrir|<is> abert(o|a)){state=open}|(fechar|<is> fechad(o|a)){state=closed}"
    - "(trancar|<is> trancad(o|a)){state=locked}|(destrancar|<is> destrancad(o|a)){state=unlocked}"
    - "(começar|iniciar){state=started}"
  one: "[[o] [meu] [próximo]|([o] [meu] último|esse|este|aquele){latest=1}] lembrete [{words:which}]"
  many: "[todos] [os] [meus|nossos] [próximos] lembretes [{words:which}]{all=1}"
  some: "(<one>|<many>)"
  it: "(isso|ele|esse){implied=1}"
  move: "(mud(e|a|ar)|alter(e|a|ar)|pass(e|a|ar)|mov(a|e|er)|remarque|remarca[r]|reagend(e|a|ar)|troque|troca[r])"
  postpone: "adi(e|a|ar)"

phrases:
  cues:
    - "((me|nos{everyone=1}) <remind>|<remind> (me|nos{everyone=1}|a gente{everyone=1}|eu))"
    - "<remind> [ao] <other>"
    - "(<make>|[eu] (quero|queria|preciso [de]|gostaria de) [<make>]) [um|o|outro] [novo] (lembrete|aviso) [(para|pra) mim|<to_other>] [aí] [para|pra] [eu]{sure=1}"
    - "lembrar de{kind=timed}"
    - "[novo] lembrete [para|pra]"
    - "não (me (deixe|deixa)|(deixe|deixa) eu) esquecer"
    - "[eu] (quero|queria|preciso|gostaria de) ser lembrad(o|a)"
    - "(me (<tell>|<say>)|(<tell>|<say>) me){kind=tell}"
    - "(<say> <to_other>|<tell> (<other>|<to_other>)){kind=message}"
    - "[deix(e|a|ar)|d(ê|á|ar)] [um|uma] (recado|mensagem) <to_other>{kind=message}"
  asides: ["<polite>"]
  closings: ["(por favor|obrigad(o|a)|(para|pra) mim|tá|tá bom|ok|viu)"]
  lead_ins:
    - "(<polite>|não [se] (esqueça|esquece) de|para|pra)"
    - "(<make>|quero|preciso de) um (alarme|alerta)"
  connectors:
    - "((de|(para|pra) [eu]|[de] que [eu] (preciso [de]|tenho (que|de))){connector=to}|([de] que|dizendo [que]){connector=that}|(sobre|do|da|dos|das){connector=about})"
  questions:
    - "[de|aí|de novo] (onde|aonde|qual|quais|quem|como|quanto[s]|quanta[s]|quando|o que|por que|que (horas|dia)|se)"
    - "(a|o|da|do|dos) [minha|meu|meus] (senha|nome|número|endereço|código|compromissos|agenda)"
    - "(o|a|um|uma|meu|minha|muito|alguém){untimed=1}"
  not_texts: ["(é|está|estava|foi|não (tocou|chegou|veio))"]
  question_words: []
  conditions: ["(quando|assim que|logo que|se|caso)"]
  standing_orders: ["(sempre que|(toda|cada) vez que|todas as vezes que)"]
  belonging: ["(para|pra|de|da|do|desde|sobre)"]
  belonging_after: []
  not_messages:
    - "((uma|outra) (piada|história|charada)|(qual|quem|como|onde|quando|o que|que horas|se))"
  pronouns: ["(disso|isso|dela|dele)"]
  not_statements: ["(não|nunca|por que|como|quem|quando|timer|temporizador|obrigad(o|a)|esqueceu|isso|cancel(e|a|ar))"]
  triggers:
    - "(<when> [<subject>]|ao) <arrive> ((em|para|pra|a|na) casa [do trabalho|da escola]|{open_ended=1})"
    - "(<when> [<subject>]|ao) <arrive> (no|na|ao|à|em|para o|para a|pro|pra) <place>"
    - "(<when> [<subject>]|ao) (sair|saírem|sairmos|estiver saindo|for embora){leaving=1} (de casa|(do|da|de) <place>|{open_ended=1})"
    - "<when> [o|a|os|as] [meu|minha] {name:device} <state>"
    - "<when> <state> [o|a] {name:device}{open_ended=1}"
  after_trigger: ["(de|que|para|pra|sobre|por favor|hoje|amanhã)"]
  openers: ["<when>"]
  closers: []
  managing:
    - "[[eu] tenho|tem|há|chegou] [algum|alguma] (recado[s]|mensagem|mensagens) [nov(o|a)[s]]{do=messages}"
    - "((leia|lê|ler|toque|mostr(e|a|ar)|quais são) [os|as] (meus recados|minhas mensagens)|alguém [me] deixou [algum|um|alguma] (recado|mensagem)){do=messages}"
    - "([me] (mostr(e|a|ar)|list(e|a|ar)|leia|lê|ler|diga|diz|fala|fale|exib(a|ir))|[quero] ver|(quais|qual|quando) [são|é]) <some>{do=list}"
    - "((quais|que|quantos) lembretes [[eu] tenho|existem|há]|([eu] tenho|tem|há|existe) [algum|um] lembrete[s]|[os] meus lembretes) [{words:which}]{do=list}"
    - "(cancel(e|a|ar)|apague|apaga[r]|exclu(a|i|ir)|remov(a|e|er)|delet(e|a|ar)|tir(e|a|ar)|limp(e|a|ar)|desativ(e|a|ar)|esqueça|esquece|desmarque|desmarca[r]) <some>{do=cancel}"
    - "(não (precisa [mais] me lembrar|me (lembre|lembra)) [mais]|(pare|para) de me lembrar) {words:which}{do=cancel}"
    - "(cancel(e|a) <it>|[não] deixa (pra|para) lá{implied=1}){do=cancel}"
    - "((marque|marca[r]) (<some>|<it>) como (feito|concluído)[s]|conclu(a|i|ir) <one>){do=done}"
    - "([já] [está|tá] (feito|pronto)|já fiz [isso]){implied=1}{do=done}"
    - "(<postpone>|soneca) (<it>|[o] lembrete{latest=1}|{implied=1}) [[por|de|em|para|pra|até] {words:to}]{do=snooze}"
    - "(me <remind>|<remind> me) ((de novo|novamente) [{words:to}]|mais tarde|depois){implied=1}{do=snooze}"
    - "(<move>|<postpone>) (<one>|<it>) (para|pra|pro) {words:to}{do=move}"
    - "<move> <one>{do=move}"
    - "(<postpone>|atras(e|a|ar)|(adiant|antecip)(e|a|ar){sign=-1}) <one> (em|por) {words:by}{do=move}"
  choice_edges: ["(o|a|de|do|da|para|pra|sobre|que|eu|tenho|marcado[s])"]
  not_choices: ["e (cri(e|a)|me lembr(e|a))"]
  before_name: ["(<polite>|é|sou|eu sou|aqui é|para|pra|pro|o|a)"]
  places_in_list: ["[o|a] ({ordinal:place}|últim(o|a){place=-1}) [lembrete]"]
  chores: ["[eu|nós|a gente] [(já|acabei de|acabamos de){recent=1}] {words:what}"]
  chore_lead_ins: ["(<polite>|(lembre|lembra|anote|anota) [se] [de] que)"]
  chore_fillers:
    - "(<polite>|obrigad(o|a)|de novo|novamente|(me|nos) <remind> [disso]|<remind> me [disso]|[isso] (precisa|tem que|deve) ser feito|(preciso|tenho que) fazer [isso]|repita|repete)"
  not_chores: ["(não|nunca|vou|vamos|vai|preciso|precisamos|tenho|temos|quero|devo|posso|esqueci|se|está|estou|é|<remind>)"]
  timed_statements: ["(é|são|está|estão|estou|foi|será|vai|vou|vamos|tem|tenho|chego|chega|volto|saio|sai|vem|começa|termina|abre|fecha)"]
  send_now: ["(não|[não] [pode] [manda|mande|mandar|envia|envie|enviar] (agora [mesmo]|já)|[não] faz parte do recado) [por favor|obrigad(o|a)]"]
  send_later: ["(sim|isso [mesmo]|claro|ok|pode [ser]|[sim] (espere|espera)|depois|mais tarde|nessa hora) [por favor|obrigad(o|a)]"]
  never_mind:
    - "[não|ah] (deixa [(pra|para) lá|quieto]|esquece|esqueça|cancel(a|e|ar)|não [precisa|obrigad(o|a)]|nada)"
