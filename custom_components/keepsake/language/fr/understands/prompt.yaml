first_person: je, j'ai, j'aime, j'adore, j'habite, j'étais, j'avais, j, me, moi, mon, ma, mes, mien, mienne
relative_time: >-
  aujourd'hui, ce soir, demain, hier, semaine prochaine, mois prochain, année prochaine, an prochain, semaine dernière, mois dernier, année dernière,
  an dernier, cette nuit, cette semaine, ce week-end, ce mois, cette année, ce matin, cet après-midi, ans, semaines, actuellement, en ce moment,
  pour l'instant, récemment, bientôt
