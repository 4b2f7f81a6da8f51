stopped: "Certo, não toco mais nesse assunto."
nothing_to_stop: "Não puxei nenhum assunto ultimamente. Para apagar uma lembrança, diga “esqueça …”."
templates:
  goal:
    - "Aliás, “$text” está sem novidades há $days dias. Vou gostar de saber como anda."
    - "Estava pensando na meta “$text”. Conte se houver novidade."
  experience:
    - "Isso me lembra algo de antes: “$text”."
  moment:
    - "Ainda gosto de lembrar de quando você me contou “$text”."
  topic:
    - "Aliás, o assunto “$text” apareceu em $days dias diferentes ultimamente. Estou aqui se quiser conversar."
