common_words: >-
  a al algo ahora antes como con cuando de del desde después el él ella ellos en encanta encantan era es esa ese eso esta está están este esto estoy favor fue gusta gustan ha han hay he la las le les lo los
  más me mi mí mis mucho muy ni no normalmente nos nuestra nuestro nunca o para pero por prefiere prefiero puede que qué quien quiere quiero se ser si sí siempre sin sobre solo son soy su suele suelo sus
  también te tengo tiene todo todos tu tú un una unas unos usa vez y ya yo
