# Each thing is paired with each town, which pads a home to any size up to 2,000.
en:
  sentence: "The {thing} from {town} is {place}"
  things: vase, poster, mug, figurine, postcard, tablecloth, snow globe, fridge magnet, carving, rug, teapot, fan, mask, print, bowl, candlestick, tile, puppet, tapestry, bell, plate, cushion, basket, flag, fossil, medal, music box, paperweight, photo album, shawl, seashell, sketch, spoon, statuette, tray, wall clock, watercolour, wind chime, bookend, coaster, drum, flute, jug, lantern, mirror
  places: in the attic trunk, on the landing shelf, in the study cabinet, on the mantelpiece, in the hall cupboard, under the guest bed, in the blue crate, on top of the bookcase, in the sideboard, in the cellar, behind the piano, in the bottom drawer
  towns: &towns Lisbon, Oslo, Kyoto, Lima, Cairo, Porto, Riga, Quito, Hanoi, Dakar, Bergen, Turin, Malta, Cusco, Fez, Graz, Split, Tartu, Bruges, Cadiz, Delft, Izmir, Jaipur, Krakow, Lyon, Manaus, Nairobi, Osaka, Parma, Rabat, Siena, Tunis, Utrecht, Verona, York, Zagreb, Accra, Basel, Dublin, Havana
pt-BR:
  sentence: "{thing} de {town} fica {place}"
  things: O vaso, O pôster, A caneca, O bibelô, O postal, A toalha, O globo de neve, O ímã, O entalhe, O tapete, O bule, O leque, A máscara, A gravura, A tigela, O castiçal, O azulejo, O fantoche, A tapeçaria, O sino, O prato, A almofada, O cesto, A bandeira, O fóssil, A medalha, A caixinha de música, O peso de papel, O álbum, O xale, A concha, O desenho, A colher, A estatueta, A bandeja, O relógio de parede, A aquarela, O móbile, O aparador de livros, O porta-copos, O tambor, A flauta, A jarra, A luminária, O espelho
  places: no baú do sótão, na prateleira do corredor, no armário do escritório, em cima da lareira, no armário da entrada, embaixo da cama de hóspedes, no caixote azul, em cima da estante, no bufê, no porão, atrás do piano, na última gaveta
  towns: *towns
zh-Hans:
  sentence: "从{town}带回来的{thing}在{place}"
  things: 花瓶, 海报, 马克杯, 小摆件, 明信片, 桌布, 水晶球, 冰箱贴, 木雕, 地毯, 茶壶, 扇子, 面具, 版画, 瓷碗, 烛台, 瓷砖画, 木偶, 挂毯, 铃铛, 盘子, 靠垫, 竹篮, 小旗, 化石, 纪念章, 八音盒, 镇纸, 相册, 披肩, 贝壳, 素描, 银勺, 雕像, 托盘, 挂钟, 水彩画, 风铃, 书立, 杯垫, 手鼓, 笛子, 陶罐, 灯笼, 铜镜
  places: 阁楼的箱子里, 走廊的架子上, 书房的柜子里, 电视柜上, 玄关柜里, 客房床底下, 蓝色收纳箱里, 书柜顶上, 餐边柜里, 地下室, 钢琴后面, 最下面的抽屉里
  towns: 大理, 丽江, 西安, 洛阳, 敦煌, 桂林, 厦门, 青岛, 拉萨, 苏州, 扬州, 绍兴, 泉州, 平遥, 大同, 开封, 喀什, 三亚, 威海, 烟台, 黄山, 婺源, 凤凰, 遵义, 昆明, 兰州, 银川, 西宁, 长春, 大连, 承德, 保定, 无锡, 镇江, 潮州, 珠海, 北海, 宜昌, 岳阳, 景德镇
