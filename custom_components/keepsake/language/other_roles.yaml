# The words of roles.yaml, in languages that have no folder. A star stands for the rest of a compound word.
freezer: [frys, frysen, frysbox, fryser, pakastin, mrazák, 冷凍, 냉동, морозил, vrieskas, frysskåp*, frysar*, fryseren, frysare,
  frystir, frystikist*, pakastim*, sügavkülm*, saldētav*, šaldikl*, mraznič*, mrazničk*, fagyasztó*, congelator*, zamrzivač*,
  zamrzovaln*, ngrirës*, dondurucu*, izozkailu*, conxelador, rhewgell, reoiteoir, frostujo, friezer, tủ đông, замрзивач,
  замрзнувач, фризер, καταψύκτ, κατάψυξ, מקפיא, فريزر, مجمد, فریزر, फ्रीजर, फ़्रीज़र, ফ্রিজার, ตู้แช่แข็ง, საყინულე, սառցարան,
  冷凍庫, フリーザー]
fridge: [kylskåp*, kjøleskap*, køleskab*, jääkaappi, lednice, 冷蔵, 냉장, холодильник, yskas, kyl, kylen, ísskáp*, jääkaap*, külmik*,
  külmkap*, ledusskap*, šaldytuv*, lednič*, chladničk*, hűtőszekrény*, hűtő, frigider*, hladnjak*, frižider*, hladilnik*,
  frigorifer*, buzdolab*, hozkailu*, oergell, cuisneoir, fridujo, kuolkast, kulkas, tủ lạnh, фрижидер, хладилник, ψυγεί, מקרר,
  ثلاجة, یخچال, फ्रिज, ফ্রিজ, ตู้เย็น, მაცივარ, սառնարան]
wet: [regn, regnsensor, дожд, regnmätare, regnmåler, regngivare, nederbörd*, nedbør*, rigning, sade, sadeanturi, sadetunnistin,
  vihm*, lietus, lietaus, déšť, deště, dešťov*, dážď, dažďa, eső, esőérzékelő, ploaie, kiša, kiše, dež, dežja, yağmur*, pluja,
  choiva, euri*, glaw, báisteach, pluvo, reën, hujan, mưa, дощ, дъжд, киша, βροχ, גשם, مطر, باران, بارش, बारिश, বৃষ্টি, ฝน, წვიმ,
  անձրև, 雨, 빗물, 강우]
leak: [läck*]
outdoors: [ute, utomhus*]
outside: [ytterdörr*]
