spaced: true
script: {letter: "", shared_with: []}
expansions:
  please: "(por favor|porfa|oye [por favor]|oiga|hey|ok|vale|che|bueno|ah [y]|y [también]|también|keepsake|[por favor|oye] [me] (puedes|podés|puede|podrías|podría) [por favor]|(quiero|necesito|quisiera|me gustaría) que)"
  thanks: "(por favor|porfa|[muchas] gracias)"
signs:
  words: >-
    el la los las un una unos unas de del al y que es esta estan estoy soy somos eres fue tengo tiene tienen tenemos hay mi mis tu tus su sus nuestro nuestra ella ellos nosotros usted
    se le les lo te nos para por pero porque como cuando donde quien cual muy mucho mas menos eso esto ese esa este aqui ahora hoy ayer manana nunca siempre nada nadie algo todo todos entre sobre
    desde hasta tambien si ni en voy vamos va puede puedo puedes quiero quiere hace gusta recuerda dime digas cuentes guardes sepa quede favor gracias hola casa puerta mama abuela abuelo hijo hija
    nueva nuevo toma tomo dos tres cuatro cinco seis siete ocho nueve cero uno
  stems: >-
    contrasena contrasenya contracena clave codigo combinacion candado cerradura tarjeta secreto secreta confianza confidencial privado sorpresa extraoficial incognito nosotros nosotras
    guardes guardar grabes registres almacenes recuerdes alergi enferm embaraz medicament pastilla insulina
bare_letters: "áa ée íi óo úu üu ñn"
