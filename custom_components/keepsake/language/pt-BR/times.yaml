numbers:
  language: pt
  cardinal: [spellout-cardinal-masculine, spellout-cardinal-feminine]
  ordinal: [spellout-ordinal-masculine]
  year: [spellout-cardinal-masculine]
variants: []
date_orders: [day_first]

rules:
  at: "([lá] (às|à|ao|pelas|pela)|(por volta|perto|em torno) (das|da|do)|(para|pra|até{ending=1}) (as|a|o)|pras|umas) [umas]"
  sharp: "(em ponto|mais ou menos)"
  half_day: "(a[.]m[.]{meridiem=am}|p[.]m[.]{meridiem=pm})"
  h: "(h|hs|hr|hrs|hora|horas)"
  minute: "(e (meia{minute=30}|um quarto{minute=15}|{1..59:minute} [minuto[s]|min]))"
  twelve: "(meio dia{hour=12}{meridiem=pm}|meia noite{hour=24})"
  digital:
    - "{padded:hour}(:{digits2:minute}[:{digits2:second}][<h>]|h[{digits2:minute}[min]]){clock=literal}"
    - "{0..99:hour}(:{digits2:minute}[:{digits2:second}][<h>]|h{digits2:minute}[min]){clock=written}"
  to_hour: "(({1..29:to} [minutos]|um quarto{to=15}) (para|pra|pras|pro) [as|a|o] ({1..24:hour} [<h>]|<twelve>))"
  part: "(manhã{part=morning}|tarde{part=afternoon}|(noite|noitinha){part=night}|madrugada{part=dawn}|tardinha{part=evening})"
  in_part: "((de|da|à|pela|na|durante a|na parte da) <part>)"
  name: "((segunda|2°){weekday=0}|(terça|3°){weekday=1}|(quarta|4°){weekday=2}|(quinta|5°){weekday=3}|(sexta|6°){weekday=4})"
  weekend_day: "(sábado{weekday=5}|domingo{weekday=6})"
  weekday: "(<name> [feira]|<weekend_day>)"
  full_weekday: "(<name> feira|<weekend_day>)"
  weekdays: "(<name>s [feira[s]]|<weekend_day>s)"
  listed: "[e] [às|aos|na|no|toda|todo] (<weekday>|<weekdays>)"
  more_days: "[ <listed>][ <listed>][ <listed>][ <listed>][ <listed>]"
  workdays: "{weekday=0}{weekday=1}{weekday=2}{weekday=3}{weekday=4}"
  "on": "(em|no|na|até [o|a]{ending=1})"
  this: "([n]est(e|a)|[n]ess(e|a)|dest(e|a)|dess(e|a))"
  month: "(jan[eiro]{month=1}|fev[ereiro]{month=2}|mar[ço]{month=3}|abr[il]{month=4}|mai[o]{month=5}|jun[ho]{month=6}|jul[ho]{month=7}|ago[sto]{month=8}|set[embro]{month=9}|out[ubro]{month=10}|nov[embro]{month=11}|dez[embro]{month=12})"
  day: "({1..31:day}[°]|primeiro{day=1}|catorze{day=14}|quatorze{day=14})"
  year: "({1900..2199:year}|{year:year})"
  short_year: "({digits4:year}|{digits2:year})"
  slash: "(/|-|.)"
  nth: "(primeir(o|a){nth=1}|segund(o|a){nth=2}|terceir(o|a){nth=3}|quart(o|a){nth=4}|quint(o|a){nth=5}|últim(o|a){nth=-1})"
  of_month: "(do mês|de <month> [de <year>]|<this> mês{months=0}|do (próximo mês|mês que vem){months=1}|de (cada|todo) mês{every=months})"
  holiday:
    - "[dia de] natal{month=12}{day=25}"
    - "[domingo de] páscoa{easter=0}"
    - "sexta [feira] (santa|da paixão){easter=-2}"
    - "véspera de natal{month=12}{day=24}"
    - "(réveillon|véspera de ano novo){month=12}{day=31}"
    - "[dia de] ano novo{month=1}{day=1}"
  unit:
    - "(segundo[s]|seg){unit=seconds}|(minuto[s]|minutinho[s]|min[s]){unit=minutes}|(<h>|horinha[s]){unit=hours}"
    - "dia[s]{unit=days}|semana[s]{unit=weeks}|quinzena[s]{times=15}{unit=days}"
    - "(mês|meses){unit=months}|ano[s]{unit=years}"
  amount: "({0..9999:amount}|{decimal:amount}|mei(o|a){amount=0.5}|(catorze|quatorze){amount=14}|um quarto de{amount=0.25})"
  one_length: "<amount> <unit> [e mei(o|a){more=0.5}]"
  length:
    - "<one_length>[ [e] <one_length>][ [e] <one_length>]"
    - "{1..99:amount} <h>{unit=hours} [e] {1..59:amount}{unit=minutes}"
  every: "(todo|toda|todos [os]|todas [as]|[a|em] cada)"
  number: "({0..9999:n}|mil)"

pieces:
  - "[<at>] <digital> [<half_day>] [<sharp>]"
  - "<at> {0..24:hour}(h|hs){clock=written} [<minute>] [<sharp>]"
  - "{0..24:hour}(h|hs){clock=written}{needs=start}"
  - "(<at>|{needs=start}) {0..24:hour} <h> [<minute>] [<sharp>]"
  - "[<at>] {0..24:hour} [<h>] [<minute>] (<half_day> [<minute>]|<in_part>)"
  - "<at> {0..24:hour} (<minute>|<sharp>|.{digits2:minute})"
  - "<at> {0..24:hour}{needs=end}"
  - "(às|pelas|pras) {0..24:hour}{needs=previous}"
  - "{0..24:hour} [<minute>]<alone>"
  - "[<at>] <twelve> [<minute>] [<sharp>]"
  - "(<at>|{needs=start}) [faltando] <to_hour>"
  - "[logo|bem] [cedo] <in_part> [cedo|cedinho]"
  - "[a] <part><alone>"
  - "[logo|bem] (cedo|cedinho){part=morning}{needs=start}"
  - "(no (fim|final) da tarde|à tardinha|ao anoitecer){part=evening}"
  - "(na hora do|no horário do) almoço{part=midday}"
  - "<this> <part>{days=0}"
  - "[na] noite passada{days=-1}{part=night}"
  - "[ainda|até{ending=1}] (hoje|hj) [mesmo]{days=0}"
  - "[até{ending=1}] amanhã{days=1}"
  - "depois de amanhã{days=2}"
  - "[a|à] (<this>|[n]a mesma|no mesmo) [mesm(o|a)] (hora|horário){clock=now}({needs=next}|{needs=previous})"
  - "[<on>] (fim|final) (do|<this>) ano{month=12}{day=31}"
  - "[em] (meados|no meio) <of_month>{day=15}"
  - "[<on>] {1900..2199:year} [<slash>] (<month> [<slash>] <day>|<day> [<slash>|de] <month>)"
  - "ontem{days=-1}"
  - "(anteontem|antes de ontem){days=-2}"
  - "[<on>] <full_weekday><more_days>"
  - "<on> <weekday><more_days>{needs=end}"
  - "<weekday><more_days>{needs=start}"
  - "<weekday>{needs=end}"
  - "[<on>] <weekday> {1..31:day}{needs=end}"
  - "<this> <weekday>{which=this}"
  - "[<on>|<this>] (próxim(o|a) <weekday>{which=next}|<weekday> que vem{which=next}|últim(o|a) <weekday>{which=last}|<weekday> passad(o|a){which=last})"
  - "(<this> semana{weeks=0}|[na|da|a] (próxima semana|semana que vem|semana seguinte){weeks=1}|[na|da|a] semana passada{weeks=-1})"
  - "[no|<this>] ((fim|final) de semana [que vem{weeks=1}|passado{weeks=-1}]|próximo (fim|final) de semana){weekend=1}"
  - "(<this> mês{months=0}|[no|do] (próximo mês|mês que vem){months=1}|[no|do] mês passado{months=-1})"
  - "(<this> ano{years=0}|[no|do] (próximo ano|ano que vem){years=1}|[no|do] ano passado{years=-1})"
  - "[<on>|a] [próximo] [dia] <day> [de] <month> [[de] <year>]"
  - "[<on>] [dia] (<month><slash>{1..31:day}|{1..31:day}<slash><month>)[<slash><short_year>]"
  - "[<on>] {digits4:year}<slash>{1..12:month}<slash>{1..31:day}"
  - "[<on>] [dia] {1..31:pair}(/{1..31:pair}[/<short_year>]|-{1..31:pair}-<short_year>|.{1..31:pair}.<short_year>){needs=end}"
  - "[<on>|o] [próximo] dia <day> [do {1..12:month}|<of_month>]"
  - "[<on>] (último dia{day=-1}|primeiro dia{day=1}|(fim|final){day=-1}|(começo|início){day=1}) <of_month>"
  - "[<on>|<every>{every=months}] <nth> (<weekday>|dia útil<workdays>) <of_month>"
  - "em <month> [de <year>]{needs=end}"
  - "em <year>{needs=end}"
  - "(<on>|{needs=start}) <holiday>{needs=end}"
  - "(em|daqui [a]|dentro de|depois de|após) [uns|umas|cerca de|mais] <length>{role=offset}"
  - "((há|faz) <length> [atrás]|<length> atrás){role=offset}{sign=-1}"
  - "<length> (depois|antes{sign=-1}|a partir) (de|do|da|das){role=shift}{needs=next}"
  - "([a] cada (<length>|<unit>)|<every> <unit>|uma vez (por|ao|a cada) <unit>){role=every}"
  - "de ({1..999:n}|meia|hora) em (<length>|hora{unit=hours}){role=every}"
  - "(dia sim dia não{every=days}|semana sim semana não{every=weeks}|mês sim mês não{every=months}|em dias alternados{every=days}){interval=2}"
  - "<weekday> sim [<weekday>|outra|outro] não{every=weeks}{interval=2}"
  - "[a] cada {2..8:interval} <weekdays>{every=weeks}"
  - "(diariamente{every=days}|todo santo dia{every=days}|semanalmente{every=weeks}|quinzenalmente{every=weeks}{interval=2}|mensalmente{every=months}|anualmente{every=years})"
  - "<every> <part>[s]{every=days}"
  - "(<every> (<weekday>|<weekdays>)|(às|aos|nas|nos) <weekdays>)<more_days>{every=weeks}"
  - "((<every>|em|nos) dia[s] (útil|úteis|de semana)|de segunda [feira] (a|até) sexta [feira])<workdays>{every=weeks}"
  - "(<every> (fim|final)|(<every>|nos|aos) (fins|finais)) de semana{weekday=5}{weekday=6}{every=weeks}"
  - "<every> dia[s] <day> (do mês|de cada mês|{needs=end}){every=months}"
  - "<every> [dia] <day> de <month>{every=years}"
  - "(por|durante|pelos próximos|pelas próximas) <length>{role=lasting}{needs=repeat}"
  - "(a partir (de|do|da|das)|começando){starting=1}{needs=next}"
  - "até [o|a]{ending=1}{needs=next}{needs=repeat}"
  - "(menos|exceto|tirando|fora) [no[s]|na[s]|ao[s]|às|de|o[s]|a] ((<weekday>|<weekdays>)<more_days>|(fim|final|fins|finais) de semana{weekday=5}{weekday=6}){skipping=1}"
  - "e [de novo]{also=1}{needs=previous}{needs=next}{needs=repeat}"
  # A bare "não" may as well rule the second time out.
  - "[ah|ops|não] (pera[í]|espera|desculpa|quer dizer|ou melhor|aliás|na verdade|digo){correcting=1}{needs=previous}{needs=next}"
  - "[mais|uns] <length>{role=offset}<alone>"
  - "(bom dia|boa (tarde|noite)|segunda (via|dose|vez|parcela|mão)|(quarta|quinta|sexta) (série|dose|vez|parcela)){ignore=1}"
  - "(café|remédio[s]|comprimido[s]|jornal|turno|lanche|chá|aula|ração) da <part>{ignore=1}"
joiners: ["(de|do|da|em|no|na|e|-)"]
followers:
  - "(de|do|da|que|para|pra|pro|sobre|e|com|por|se|quando|porque|eu|me|no|na|em|não|tem|tenho|é|o|a|lembr(e|a|ar)|avis(e|a|ar))"
unread_before:
  - "<number> [<slash>|:|ou|e|a]"
  - "((antes|depois) [de|do|da|das]|após|desde|entre|exceto|menos|não|ou|próxim(o|a)|últim(o|a)|outr(o|a)|cada|tod(o|a)|(fim|final|começo|início|meio|véspera) (de|do|da))"
unread_after:
  - "(útil|úteis)"
  - "[<slash>|:|ou|e|às|até [as]] {2..9999:n}"
  - "(<unit>|atrás|antes|até|exceto|menos|ou|e meia|retrasad(o|a)|utc|gmt|[no] horário de|[de] (janeiro|fevereiro|março|abril|maio|junho|julho|agosto|setembro|outubro|novembro|dezembro))"
unread_anywhere:
  - "(<length>|alguns <unit>|no dia|na noite) (antes|depois|de antecedência|anterior|seguinte)"
  - "(daqui a pouco|mais tarde|(em|daqui a|a cada) (alguns|algumas|uns dias)|de vez em quando|na véspera|mesm(o|a) (hora|horário))"
  - "(antes|depois|na hora) (do|da|de) (almoço|jantar|janta|café|dormir|trabalho|aula|escola)"
  - "(ao|no) (amanhecer|pôr do sol|nascer do sol|acordar)"
  - "(entre [as] <number>[<h>] e|das <number>[<h>] (às|até))"
  - "<number> vezes (por|ao|na) <unit>"
  - "(fim|final|começo|início|meio) d(o|a) (dia|semana|ano)"
  - "({0..99:n}:{digits2:n}|(às|das) {0..99:n} <h>|{0..99:n}h|dia {0..99:n})"
  - "(na páscoa|no carnaval|no feriado|no meu aniversário|no dia d(as|os) (mães|pais|namorados|crianças))"
morning_words: ["(acordar|acorde|acorda)"]
answer_fillers:
  - "(ah|hum|ok|tá|sim|não|bom|por favor|obrigad(o|a)|talvez|pode ser|então|na verdade|quis dizer|que tal|melhor|me lembr(e|a)|para|pra|mesmo)"
choices:
  - "[o|a] (primeir(o|a){choice=0}|segundo{choice=1}|segunda opção{choice=1}|últim(o|a){choice=-1}) [opção]"

say:
  weekdays: [segunda-feira, terça-feira, quarta-feira, quinta-feira, sexta-feira, sábado, domingo]
  on_weekdays: [na segunda-feira, na terça-feira, na quarta-feira, na quinta-feira, na sexta-feira, no sábado, no domingo]
  rule_weekdays: [segunda-feira, terça-feira, quarta-feira, quinta-feira, sexta-feira, sábado, domingo]
  months: [janeiro, fevereiro, março, abril, maio, junho, julho, agosto, setembro, outubro, novembro, dezembro]
  halves: [[24, ""]]
  clock: {one: "à {hour}h{minute}", other: "às {hour}h{minute}"}
  full_hour: {one: "à {hour}h", other: "às {hour}h"}
  yesterday: ontem
  today: hoje
  tomorrow: amanhã
  day: "{on_weekday}, {date}"
  date: "{day} de {month}"
  date_with_year: "{day} de {month} de {year}"
  moment: "{day} {clock}"
  or: " ou "
  every:
    minutes: {one: a cada minuto, other: "a cada {count} minutos"}
    hours: {one: a cada hora, other: "a cada {count} horas"}
    days: {one: todo dia, other: "a cada {count} dias"}
    weeks: {one: toda semana, other: "a cada {count} semanas"}
    months: {one: todo mês, other: "a cada {count} meses"}
    years: {one: todo ano, other: "a cada {count} anos"}
  workdays: de segunda a sexta
  weekends: sábado e domingo
  nth: {1: primeira, 2: segunda, 3: terceira, 4: quarta, 5: quinta, -1: última}
  nth_day: "na {nth} ocorrência de {day}"
  month_day: "no dia {day}"
  last_day: no último dia
  rule_days: "{rule}, {days}"
  rule_months: "{rule} de {months}"
  starting: "{rule}, começando {start}"
  until: "{rule}, até {end}"
  count: {one: "{rule}, uma vez", other: "{rule}, {count} vezes ao todo"}
ask:
  missing: "Quando?"
  unclear: "Não tenho certeza do horário. Em que dia e a que horas?"
  ambiguous: "Você quer dizer {options}?"
  no_day: "Em que dia?"
  no_clock: "A que horas?"
  passed: "Isso seria {time}, que já passou. Para quando você quer?"
