first_person: ik, me, mij, mijn, m'n, mezelf, mijzelf
relative_time: >-
  vandaag, vanavond, vanochtend, vanmorgen, vanmiddag, vannacht, morgen, overmorgen, gisteren, gisteravond, geleden, volgende week, volgende maand,
  volgend jaar, vorige week, vorige maand, vorig jaar, deze week, dit weekend, deze maand, dit jaar, jaar oud, maanden oud, weken,
  momenteel, op dit moment, voorlopig, onlangs, binnenkort
