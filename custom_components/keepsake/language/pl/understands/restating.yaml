filler: [jest, są, to, się, że, ja, naprawdę, bardzo, dość, po prostu, zawsze, zwykle, zazwyczaj, właściwie, teraz, nadal, wciąż, też, także, nasz,
  nasza, nasze, my, trzymamy, znajduje się, znajdują się, leży, leżą, proszę]
same:
  lubię: [uwielbiam, kocham, lubie]
  lubi: [uwielbia, kocha]
  nie lubię: [nienawidzę, nie znoszę, nie cierpię, nie lubie]
  nie lubi: [nienawidzi, nie znosi, nie cierpi]
  nie: [nigdy nie, już nie]
  w: [we, wewnątrz]
  z: [ze]
  stopni: [stopnie, stopień]
# A verb's ending says who is meant, so the commonest such verbs are listed.
first_person: [ja, mnie, mi, mną, mój, moj, moja, moje, mojego, mojej, moją, mojemu, moi, moim, moich, jestem, mam, lubię, nie lubię, wolę, wole,
  jem, jadam, piję, biorę, biore, pracuję,
  mieszkam, chodzę, chodze, jeżdżę, śpię, wstaję, noszę, nosze, gram, biegam, ćwiczę, uczę, studiuję, muszę, musze, mogę, moge, chcę, potrzebuję, używam, trzymam,
  parkuję, będę, boję, słucham, oglądam, czytam, kibicuję, kończę, zaczynam, wracam, nazywam, choruję, palę, słodzę, ważę, byłem, byłam, miałem,
  miałam,
  kupiłem, kupiłam, urodziłem, urodziłam, zaparkowałem, zaparkowałam]
places: [w, na, pod, za, przy, obok, koło, nad, u]
being: [jest, są, leży, leżą]
