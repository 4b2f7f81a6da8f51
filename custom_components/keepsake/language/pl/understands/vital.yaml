# Most words are listed by their beginnings, which covers every case.
kinds:
  allergy: >-
    epipen, adrenalina, adrenalinę, adrenaliny, katar sienny, pokrzywka, pokrzywkę, pokrzywki, reaguje na, reaguję na, źle reaguje, źle reaguję,
    reakcja, reakcję, puchnie, puchnę, puchną, obrzęk, obrzęku, wysypka, wysypkę, wysypki, dusi się, duszności, nie toleruje, nie toleruję,
    nie trawi, nie trawię, szkodzi, szkodzą
  condition: >-
    chory, chora, choruje, choruję, chorują, cierpi na, cierpię na, niedobór, niedobory, po operacji, rak, raka, rakiem, guz, guza, chemia, chemię,
    poziom cukru, wysoki cukier, niski cukier, wysokie ciśnienie, niskie ciśnienie, na ciśnienie, grupa krwi, grupę krwi,
    zawał, zawale, zawału, wada serca, wadę serca, chore serce, słabe serce, na serce, migotanie, bajpasy, udar, udarze, udaru, tętniak, tętniaka,
    napady, drgawki, zawroty głowy, mdleje, mdleję, omdlenia, pochp, bezdech, bezdechy, dna moczanowa, dna moczanową, dnę moczanowa, dnę moczanową,
    toczeń,
    refluks, zgaga, zgagę, wrzody, nerki, nerek, wątroba, wątrobę, wątroby, wątrobą, trzustka, trzustkę, trzustki, stomia, stomię, cewnik,
    stwardnienie, porażenie, rwa kulszowa, rwa kulszową, rwę kulszowa, rwę kulszową, jaskra, jaskrę, zaćma, zaćmę, ataki paniki, stany lękowe,
    lunatykuje, lunatykuję, krztusi się, azs
  medicine: >-
    lek, leki, leku, leków, lekach, lekami, lekiem, tabletka, tabletkę, tabletki, tabletek, kapsułka, kapsułkę, kapsułki, dawka, dawkę, dawki,
    krople do oczu, krople do uszu, na receptę, apap, ibuprom, polopiryna, polopirynę, acard, euthyrox, letrox, ketonal, pyralgina, pyralginę,
    zyrtec, kwas foliowy, metformax, glucophage
  diet: >-
    dieta, dietę, diety, dietą, diecie, wege, bez mięsa, bez nabiału, bez cukru dodanego, koszerne, koszernie, pości, poszczę, abstynent,
    abstynentem, abstynentką, abstynentka, nie je, nie jem, nie jemy, nie jedzą, nie jada, nie jadam, nie pije, nie piję, nie pijemy, nie może jeść,
    nie może pić, nie może brać, nie mogę jeść, nie mogę pić, nie mogę brać, nie mogą jeść, nie mogą pić, nie mogą brać, nie wolno jeść,
    nie wolno pić, nie wolno brać, nie powinien jeść, nie powinien pić, nie powinien brać, nie powinna jeść, nie powinna pić, nie powinna brać,
    przestał jeść, przestał pić, przestała jeść, przestała pić, przestałem jeść, przestałem pić, przestałam jeść, przestałam pić, je tylko,
    jem tylko, trujący dla, trująca dla, trujące dla, toksyczny dla, toksyczna dla, toksyczne dla
  pregnancy: >-
    ciąża, ciąży, ciążę, ciążą, spodziewa się dziecka, spodziewam się dziecka, spodziewamy się dziecka, termin porodu, in vitro, położna, położnej,
    położną, karmi piersią, karmię piersią, cesarka, cesarce, połogu, wcześniak, wcześniakiem
  access: >-
    na wózku, wózek inwalidzki, balkonik, balkonikiem, balkonika, chodzik, chodzikiem, chodzika, o kulach, o lasce, kuleje, utyka, leżący, leżąca,
    głuchy, głucha, aparat słuchowy, aparat słuchowego, aparat słuchowe, aparatu słuchowy, aparatu słuchowego, aparatu słuchowe, aparaty słuchowy,
    aparaty słuchowego, aparaty słuchowe, słabo słyszy, słabo słyszę, słabo widzi, słabo widzę, język migowy, język migowego, język migowym,
    języka migowy, języka migowego, języka migowym, językiem migowy, językiem migowego, językiem migowym,
    pies przewodnik, jąka się, w spektrum, brajla, brajlem
beginnings: >-
  alergi, uczulon, uczuleni, uczula, anafila, nietoleranc, nadwrażliw, celiaki, laktoz, glutenu, glutenem, bezgluten, bezlaktoz, histamin, chorob, schorzeni, przewlekł, zaburzeni, astm, cukrzyc, diabetyk, padaczk, nadciśnieni, niedociśnieni,
  niedoczynno, nadczynno, niewydolno, tarczyc, arytmi, rozrusznik, miażdżyc, zakrzep, hemofili, anemi, niedokrwisto, nowotw, białaczk, chłoniak, czerniak, chemioterapi, radioterapi, przeszczep, dializ, migren, egzem, łuszczyc, reumat,
  przepuklin, kamic, parkinson, alzheimer, demencj, otępieni, depresj, nerwic, dwubiegun, schizofreni, anoreksj, uzależni, alkoholik, alkoholiczk, autyz, autyst, asperger, dysleks, zdiagnoz, diagnoz, hipoglik, borelioz, endometrioz,
  lekarstw, insulin, inhalator, zastrzyk, antybiotyk, steryd, przeciwzakrzep, przeciwból, przeciwhistamin, antydepres, antykoncep, suplement, aspiryn, paracetamol, ibuprofen, penicylin, warfaryn, heparyn, morfin, kodein, miligram,
  wegetarian, wegan, weganin, peskatarian, muzułman, ciężarn, trymestr, niepełnospraw, inwalid, niewidom, niedowidz, niedosłysz, niesłysząc, głuchoniem, daltoni, sparaliż, amputac, endoprotez, protez
endings: >-
  cylina, cylinę, cyliny, mycyna, mycynę, mycyny, cyklina, cyklinę, cykliny, statyna, statynę, statyny, formina, forminę, forminy, ksetyna, ksetynę,
  ksetyny, tralina, tralinę, traliny, dypina, dypinę, dypiny, tyroksyna, tyroksynę, tyroksyny, prazol, prazolu, ololu, prilu, sartanu, azepamu,
  fenak, fenaku, profenu, fobia, fobię, opatia, opatię, algię
pairs:
  - - >-
      nie, nigdy, bez, unika, unikam, unikać, zakaz, odstawił, odstawiła, odstawiłem, odstawiłam, odstawili, odstawiliśmy, ogranicza, ograniczam,
      rzucił, rzuciła, rzuciłem, rzuciłam, rzucili, rzuciliśmy, wymiotuje, wymiotuję, swędzi, niedobrze, wzdęcia, brzuch, żołądek, szpital, szpitala,
      szpitalu, niebezpieczny, niebezpieczna, niebezpieczne, lekarz, zabronił, zabroniła, uważać
    - >-
      orzechy, orzechów, orzechach, orzechami, orzeszki, orzeszków, orzeszkach, migdały, migdałów, sezam, sezamu, sezamie, owoce morza, owoców morza,
      owocach morza, krewetki, krewetek, krewetkach, ryb, ryby, rybach, jaj, jajka, jajek, jajkach, mleko, mleka, mleku, nabiał, nabiału, nabiale,
      sera, pszenica, pszenicy, soi, mięso, mięsa, wieprzowina, wieprzowiny,
      wołowina, wołowiny, żelatyna, żelatyny, cebula, cebuli, czosnek, czosnku, cukier, cukru, słodycze, słodyczy, soli, alkohol, alkoholu, wina,
      piwa, kofeina, kofeiny, grejpfruta, grejpfrutów, truskawki, truskawek, truskawkach, miodu, seler, selera, lateks, lateksu, pyłki, pyłków,
      użądlenie, użądleniu, pszczoły, pszczół
  - - >-
      nie może, nie mogę, nie wolno, nie powinien, nie powinna, trudno, trudności, problem, problemy, kłopot, kłopoty, ledwo, słabo, źle, z trudem,
      pomocy, traci, stracił, straciła, nie umie
    - >-
      chodzi, chodzić, chodzeniem, chodzeniu, schody, schodach, schodami, schodów, dźwigać, podnosić, schylać, klękać, słyszy, słuch, słuchem, widzi,
      wzrok, wzrokiem, mówić, połykać, połykaniem, gryźć, oddychać, oddychaniem, pływać, równowagą, równowagę, zostawać sam, zostawać sama, biodro,
      biodrem, kolano, kolanem, kolanami, kręgosłup, kręgosłupem, sercem, płuca, płucami
  - - bierze, biorę, brać, przyjmuje, przyjmuję, zażywa, zażywam, dostaje, łyka, łykam
    - >-
      dziennie, codziennie, co rano, rano, wieczorem, co wieczór, na noc, przed snem, na czczo, do posiłku, po posiłku, po jedzeniu, przed jedzeniem, jednostek, jednostki, krople, kropli, ml
harmless: >-
  tabletka do zmywarki, tabletka do prania, tabletka do basenu, tabletkę do zmywarki, tabletkę do prania, tabletkę do basenu, tabletki do zmywarki,
  tabletki do prania, tabletki do basenu, tabletek do zmywarki, tabletek do prania, tabletek do basenu, kapsułka do kawy, kapsułka do ekspresu,
  kapsułka do prania, kapsułkę do kawy, kapsułkę do ekspresu, kapsułkę do prania, kapsułki do kawy, kapsułki do ekspresu, kapsułki do prania,
  bierze prysznic, bierze kąpiel, bierze udział, biorę prysznic, biorę kąpiel, biorę udział, choroba filipińska, chemia domowa, chemia domową,
  chemia gospodarcza, chemię domowa, chemię domową, chemię gospodarcza
serving:
  drink: '\b(kaw[aey]|herbat[aey]|kakao|lemoniad[aey]|sok)\b'
  taste: '\b(cukier|cukru|cukrem|mlek(o|a|iem)|miod(u|em)?)\b'
  need: '\b(nie\s(moze|moge|wolno|powin\w+)|musi|musze|unika\w*|zakaz\w*|lekarz\w*|zabroni\w+|brzuch\w*|zo.ad\w+|wzdecia|wymiot\w+|szpital\w*|bo|poniewaz)\b'
