sentences:
  stop:
    - "[<please>] (pare|para|parar) de (falar (disso|nisso|sobre isso)|tocar (nesse|neste) assunto|me lembrar disso|mencionar isso)"
    - "[<please>] não (fale|fala|toque|toca) mais (disso|nisso|sobre isso|nesse assunto|neste assunto)"
busy: |
  \b(estou|tô|to|estamos)\s+((muito|meio|bem)\s+)?(ocupad[oa]s?|com\s+pressa|em\s+(uma\s+)?reunião|dirigindo|trabalhando|sem\s+tempo)\b
  |\bnão\s+(me\s+)?(perturbe|incomode|interrompa)\b|\bagora\s+não\b|\bme\s+deix[ae]\s+em\s+paz\b
happy: 'feliz|felicidade|alegre|alegria|contente|orgulho(s[oa])?|animad[oa]|empolgad[oa]|grat[oa]|gratidão|aliviad[oa]|alívio|happy|joy|proud|excited'
naming: |
  \b(o|do|da|no|na|meu|minha|nosso|nossa|sobre\s+a)\s+((nov|velh)[oa]\s+)?(?P<thing>[a-zà-ú]{4,20})\b
dull: >-
  tempo clima previsão temperatura hora casa sala quarto cozinha banheiro porta janela manhã tarde noite semana
  mesmo mesma melhor outro outra coisa resto momento nome verdade música volume alarme lista minha nosso nossa
