vital_cut:
  one: "1 kluczowy fakt nie mieści się w prompcie i znajduje go tylko wyszukiwanie."
  few: "{count} kluczowe fakty nie mieszczą się w prompcie i znajduje je tylko wyszukiwanie."
  other: "{count} kluczowych faktów nie mieści się w prompcie i znajduje je tylko wyszukiwanie."
window_remedy: "Okno kontekstu agenta zostawia Keepsake tyle tokenów: {tokens}. Zwiększ je w opcjach agenta lub na jego serwerze albo udostępnij mniej encji."
