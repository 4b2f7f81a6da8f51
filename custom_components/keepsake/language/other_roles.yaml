# The words of roles.yaml, in languages that have no folder. A star stands for the rest of a compound word.
freezer: [gefrier*, tiefkühl*, kühltruhe*, congélateur, congelador, congelatore, vriezer*, diepvries*, vrieskist, zamrażar*,
  frys, frysen, frysbox, fryser, pakastin, mrazák, 冷凍, 냉동, морозил]
fridge: [kühlschrank*, frigo, réfrigérateur, frigorífico, nevera, frigorifero, koelkast*, lodówk*, kylskåp*, kjøleskap*,
  køleskab*, jääkaappi, lednice, 冷蔵, 냉장, холодильник]
wet: [regen, regensensor, regenmelder, regenmesser, niederschlag*, pluie, lluvia, pioggia, deszcz*, regn, regnsensor, дожд]
leak: [leck*, wassermelder, fuite, fuga, perdita, lekkage, wyciek*, zalani*, läck*]
outdoors: [außen*, aussen*, draußen, garten*, balkon*, terrasse*, extérieur*, jardin, esterno, esterna, giardino, buiten*, tuin,
  zewnątrz, zewnętrzn*, ute, utomhus*]
outside: [haustür*, haustuer*, eingang*, wohnungstür*, garagentor, entrée, ingresso, voordeur, achterdeur, wejściow*, ytterdörr*]
detached: [garagentor, gartentor, portail, cancello, poort, brama]
