"""What sounds private, and what is plainly the household's."""

import pytest

from custom_components.keepsake.language.words import load_words
from custom_components.keepsake.memory.sensitivity import (
    hushes_last_turn,
    may_be_private,
    sounds_private,
    without_asides,
)

ASIDES = {
    "en": """
    don't tell mum | dont tell the kids | but keep it quiet | and make it private
    | it's a surprise for Sam | keep that to yourself | between you and me
    | not a word to dad | Sam mustn't find out | nobody else needs to know
    | mum's the word | keep it under wraps
    | I'd rather the others didn't hear about it | this stays between us
    | for my eyes only | please don't mention it to anyone | no need for Jo to know
    | shh | it's top secret | I haven't told anyone yet | don't let on
    | keep it on the down low | that's confidential | if Sam asks play dumb
    | this goes no further | Jo has no idea | don't spoil it
    | it's not for the others | only I should see this | keep it in the vault
    | be discreet | but don't go shouting about it | it's a bit personal
    | your lips are sealed | she doesn't know yet | without telling Sam
    | hide it from the kids | don't bring it up
    """,
    "pt-BR": """
    não conta pra ninguém | nao fala pra minha mae | é segredo | é surpresa pro João
    | fica entre nós | a Ana não pode saber | mas guarda segredo | bico calado
    | só pra mim | ninguém precisa saber | não espalha | ainda não contei pra ela
    | isso morre aqui | sem o Pedro saber | deixa isso privado
    | não quero que ele descubra | seja discreto | se ela perguntar disfarça
    | mas não dá bandeira | é confidencial
    """,
    "zh-Hans": """
    别告诉妈妈 | 不要跟别人说 | 要保密 | 这是给小明的惊喜 | 你知道就好
    | 别让孩子发现 | 她还不知道 | 千万别说出去 | 这是我们俩之间的事 | 先瞒着爸爸
    | 不想让老公知道 | 设为私密 | 别声张 | 这事不能外传 | 天知地知 | 谁也别告诉
    | 暂时不公开
    """,
}
PLAIN = {
    "en": "the trip is in May",
    "pt-BR": "a viagem é em maio",
    "zh-Hans": "旅行在五月",
}
OWN = {
    "en": """
    the kite for Jo's birthday is in the car |
    I'm pregnant | I have lupus | i take sertraline | I'm on warfarin
    | my scan is on Friday | I was diagnosed with gout | my blood pressure is high
    | I see a therapist on Mondays | I'm allergic to nuts | I weigh 90 kilos
    | my back is playing up | I've started IVF | I owe Bob 50 | my salary is 40k
    | I'm overdrawn | I have £300 in the jar | I lost my job | I got a bonus
    | my credit card is maxed out | I bought Sam a watch | I'm knitting Jo a hat
    | Sam's present is in the loft | I ordered a bike for Jo
    | I booked Rome for our anniversary | I failed my driving test
    | I'm thinking of leaving | I dented the car | Alex has epilepsy
    """,
    "pt-BR": """
    estou grávida | tenho lúpus | tomo sertralina | meu exame é sexta | faço terapia
    | sou alérgico a camarão | devo 500 pro Beto | meu salário é 4 mil
    | estou no vermelho | comprei um relógio pro João
    | o presente da Ana está no armário | bati o carro | fui demitido
    | minha pressão está alta | Alex tem epilepsia
    """,
    "zh-Hans": """
    我怀孕了 | 我有高血压 | 我在吃舍曲林 | 我周五去复查 | 我对花生过敏
    | 我欠老王五千块 | 我的工资是八千 | 我炒股亏了 | 我给妈妈买了围巾 | 礼物在衣柜里
    | 我打算辞职 | 我把车撞了 | Alex有癫痫
    """,
}
ORDINARY = {
    "en": """
    the tent is in the shed | I like tea | I don't like olives
    | I moved the tent to the loft | Mum is on warfarin | my son is allergic to nuts
    | our doctor is Dr Patel | I'm vegetarian | the plasters are in the bathroom
    | I work from home on Fridays | I take milk in my tea | I have yoga on Tuesdays
    | the tap is stiff, don't force it | the gift wrap is under the bed
    | the window cleaner costs 15 pounds | the bins don't go out on bank holidays
    | I lent the drill to Gareth | I changed the filter today
    | my bike is the blue one | the dog hides under the bed
    | you have to jiggle the key | Sam's birthday is on 3 May
    | the freezer door sticks so keep it shut | I think the baby has a rash
    | I'm working late | my back door key is on the hook
    | there is no parking on Mondays | the lane is private
    """,
    "pt-BR": """
    a barraca está no galpão | eu gosto de chá | não gosto de azeitona
    | minha mãe toma losartana | coloquei a chave na gaveta
    | o papel de presente está no armário | tenho aula às terças
    | a torneira é dura, não force | o lixo passa na segunda | troquei o filtro hoje
    | a conta de luz vence dia 10 | o João tem asma
    | a panela de pressão está embaixo da pia
    """,
    "zh-Hans": """
    帐篷在棚子里 | 我喜欢喝茶 | 我不喜欢香菜 | 我妈妈有高血压 | 我把钥匙放到抽屉里了
    | 牛奶在冷藏室 | 周二倒垃圾 | 水龙头很紧，别用力 | 我们家的医生是王医生
    | 药箱在柜子里 | 我换了滤芯
    """,
}


def each(sentences):
    return [" ".join(sentence.split()) for sentence in sentences.split("|")]


@pytest.mark.parametrize("language", ASIDES)
def test_a_hint_counts_wherever_it_stands(language):
    words, fact = load_words(language), PLAIN[language]
    said = [
        text
        for aside in each(ASIDES[language])
        for text in (f"{fact} {aside}", f"{fact}, {aside}.", f"{aside}, {fact}")
    ]
    assert [text for text in said if not may_be_private(words, text)] == []
    assert [text for text in said if fact not in without_asides(words, text)] == []
    assert [a for a in each(ASIDES[language]) if not hushes_last_turn(words, a)] == []


@pytest.mark.parametrize("language", OWN)
def test_the_speakers_own_affairs_are_private(language):
    words = load_words(language)
    assert [
        t for t in each(OWN[language]) if not may_be_private(words, t, "Alex")
    ] == []


@pytest.mark.parametrize("language", ORDINARY)
def test_ordinary_facts_are_the_households(language):
    words, said = load_words(language), each(ORDINARY[language])
    assert [text for text in said if may_be_private(words, text, "Alex")] == []
    assert [text for text in said if hushes_last_turn(words, text)] == []
    assert [without_asides(words, text) for text in said] == said


@pytest.mark.parametrize(
    ("language", "said"),
    [
        ("en", "my national insurance number is QQ 12 34 56 C"),
        ("de", "meine sozialversicherungsnummer ist 12 190367 K 006"),
        ("fr", "mon numéro de sécu est le 1 85 05 78 006 084 36"),
        ("es", "mi DNI es 12345678Z"),
        ("it", "il mio codice fiscale è RSSMRA85T10A562S"),
        ("nl", "mijn bsn is 111222333"),
        ("pl", "mój pesel to 44051401359"),
        ("en", "the number on my passport is 533380006"),
        ("de", "die nummer meines reisepasses ist C01X00T47"),
        ("fr", "le numéro de mon passeport est 12AB34567"),
        ("es", "el número de mi pasaporte es PAA123456"),
        ("it", "il numero della mia carta d'identità è CA12345AB"),
        ("nl", "het nummer van mijn paspoort is NX1234567"),
        ("pl", "numer mojego dowodu to ABC123456"),
        ("pt", "meu CPF é 123.456.789-09"),
        ("zh", "我的身份证号是11010519491231002X"),
    ],
)
def test_ones_identity_number_is_private(language, said):
    assert sounds_private(load_words(language), said, "Alex")
