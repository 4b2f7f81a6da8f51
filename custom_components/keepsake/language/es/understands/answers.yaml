sentences:
  agree:
    - "[pues|bueno|ah] (sí|sip|claro [que sí]|vale|ok|okay|okey|dale|de acuerdo|por supuesto|desde luego|correcto|exacto|eso es|así es|está bien|perfecto|bueno|de una|venga|órale|ándale|sale|va|simón|obvio|cómo no|seguro|efectivamente|confirmo|confirmado|apruebo|aprobado|afirmativo) [sí|claro|vale|dale|por favor] [adelante|hazlo|hacelo|hágalo|(olvída|bórra|elimína|reempláza|sustitúye|guárda|recuérda|recordá|compárte|compartí|cámbia|apruéba)(lo|la)|lo apruebo] [por favor|porfa|gracias]"
    - "[por favor] (adelante|hazlo|hacelo|hágalo|que sí|lo apruebo|apruébalo) [por favor|gracias]"
  refuse:
    - "[pues|mejor|que|claro que|creo que|ahora] (no|nop) [no] [gracias|por favor|mejor no|espera|esperá|para|todavía no|lo hagas|hace falta|déja(lo|la) [así|como está]|lo (borres|olvides|guardes|compartas|cambies)|(guarda|conserva|deja) (los dos|las dos|ambos|ambas)] [gracias]"
    - "(cancela|cancelar|cancélalo|para nada|ni hablar|de ninguna manera|negativo|rechazo|recházalo|déja(lo|la) [así|como está]|(guarda|conserva|deja) (los dos|las dos|ambos|ambas)|da igual|no importa) [por favor|gracias]"
