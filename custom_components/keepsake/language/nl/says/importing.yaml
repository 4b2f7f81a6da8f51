causes:
  too_deep: "lijsten en objecten zijn meer dan {detail} diep genest"
  cells: "deze rij heeft meer cellen dan de kop. Zet dubbele aanhalingstekens om een tekst met een komma of puntkomma"
  quote: "een cel die met een dubbel aanhalingsteken begint, eindigt daar niet mee of is veel te lang"
  other_list: "de lijst {detail} zou worden overgeslagen. Zet alle notities in één lijst, met de naam memories"
  mixed: "dit is JSON, maar er staat andere tekst voor. Laat alleen de JSON in het bestand staan"
