prompt:
  fits: "Zasady i osobowość mieszczą się w prompcie."
  cut:
    one: "1 wiersz zasad lub osobowości nie mieści się w prompcie i jest pomijany."
    few: "{count} wiersze zasad lub osobowości nie mieszczą się w prompcie i są pomijane."
    other: "{count} wierszy zasad lub osobowości nie mieści się w prompcie i jest pomijanych."
  remedy: "Zwiększ budżet promptu w opcjach Keepsake albo skróć guidelines.json i soul.json."
