"""What a fact answers, what may outdate it, and what its days mean."""

from datetime import UTC, datetime

import pytest

from custom_components.keepsake.language.words import load_words
from custom_components.keepsake.memory.facts.answering import closest, find_fits
from custom_components.keepsake.memory.facts.asking import read_question
from custom_components.keepsake.memory.facts.changing import find_suspects
from custom_components.keepsake.memory.facts.clear_change import is_clear_change
from custom_components.keepsake.memory.facts.dating import dated
from custom_components.keepsake.memory.facts.lexicon import lexicon_for
from custom_components.keepsake.memory.facts.scraps import is_scrap
from custom_components.keepsake.memory.records import Bank, Memory
from tests.memory.test_superseding import BOTH_TRUE, DOUBTFUL

MONDAY = datetime(2027, 3, 1, 10, tzinfo=UTC)
# Alex said each fact, and Sam asks.
ANSWERED = """en | the spade is leaning against the garage | where did the spade end up
en | our broadband is with Zen | who's our internet provider
en | I lent the drill to Gareth | who's got the drill
en | Jo has our spare key | where is the spare key
en | I wear a 42 shirt | what is Alex's shirt size
en | owen has hockey saturdays at 7 am | what time is Owen's hockey practice
en | the mortgage is with TD | which bank is our mortgage with
en | Mick Daly sweeps the chimney | who sweeps our chimney
en | the vet's number is 555 0142 | what's the vet's phone number
en | I play bridge on Tuesdays | who plays bridge
en | the router is behind the tv | do you know where the router is
en | our GP is Dr Walsh | who's our doctor
en | noah is in grade three | what grade is Noah in
en | the water bill is due on the tenth | when do we pay the water bill
en | Jo will only eat cheerios | what does Jo eat
pt-BR | faço pilates segunda às sete | que horas é o pilates do Alex
pt-BR | nosso gato se chama Frevo | como é o nome do gato
pt-BR | os documentos do carro ficam no porta-luvas | cadê o documento do carro
zh-Hans | 帐篷被小王借走了 | 帐篷借给谁了
zh-Hans | 房贷每月十五号扣 | 房贷几号还
zh-Hans | 麻将在电视柜下面 | 麻将放在哪里了"""
UNANSWERED = """en | the cat carrier is on the wardrobe | where is the cat
en | the sledge is behind the shed | where is the shed
en | the shed key is in the garage | where is the garage key
en | winter tyres are in the loft | where are the summer tyres
en | the tent is not in the shed | where is the tent
en | my keys are in the bowl | where are my keys
en | my mum's birthday is 3 May | when is Alex's birthday
en | Luca's birthday is 3 May | when is Lucas's birthday
en | archie wears size 11 shoes | what size shoes do I wear
en | the cleaner comes on Friday | who is the cleaner
en | the plumber mended the tap | who is the plumber
en | the rent goes out on the 3rd | how much is the rent
en | daycare closes at 6 | when does daycare open
en | Jo has swimming on Monday at the pool | when does Jo get home
en | Jo has swimming on Monday at the pool | where is Jo
en | the window cleaner is Bob | who is the cleaner
en | our first car was yellow | what colour is the car
en | Jo has asthma | what does Jo need
en | the passports are in the red box | what colour are the passports
en | Jo takes the number 12 bus to school | what school does Jo go to
pt-BR | a chave do carro está na gaveta | onde está o carro
pt-BR | o porteiro da noite é o Severino | quem é o porteiro do dia
pt-BR | o aniversário do avô é dia 3 | quando é o aniversário da avó
zh-Hans | 羽毛球拍在后备箱 | 乒乓球拍在哪
zh-Hans | 房贷每月十五号扣 | 房贷多少钱"""
SUSPECTED = """en | owen has hockey saturdays at 7 | hockey got moved to sunday mornings
en | I play bridge on Tuesdays | I've given up the bridge
en | the mortgage is with TD | we refinanced the mortgage with RBC
en | our vet is Dr Patel on Mill Lane | our vet is now doctor jones
en | my coffee order is a latte | I've switched to espresso
en | our internet is with Rogers | we cancelled Rogers and went with Bell
en | daycare closes at 5:45 | daycare closes at six now
pt-BR | o isopor ficou na casa do Beto | busquei o isopor, tá na despensa
pt-BR | faço pilates segunda | saí do pilates
zh-Hans | 乐乐周六下午练跆拳道 | 跆拳道改成周日上午了"""
UNSUSPECTED = """en | the big torch is on the fridge | the head torch is now in the car
en | Jo has swimming on Monday | Jo now has judo on Friday
en | archie has asthma | archie has moved to a new school
en | the dog's name is Bran | I took the dog for a walk
en | Mum is on warfarin | Mum is now in hospital
en | Jo has a spare key | my mum also has a spare key now
en | we get groceries at Kroger | we got groceries at Aldi today
pt-BR | os documentos do carro ficam no cofre | os documentos da moto ficam na gaveta
zh-Hans | 燃气卡在抽屉里 | 水卡在鞋柜里"""
CLEAR = """en | the torch lives on top of the fridge | the torch is in the car now
en | Jo's judo is on Monday at 4 | Jo's judo has moved to Friday at five
pt-BR | a faxina é na quinta-feira | a faxina passou pra segunda
zh-Hans | 钢琴课是周六上午十点 | 钢琴课改到周日下午两点了"""
UNCLEAR = """en | the cleaner is in the kitchen | the cleaner is in the garden now
en | archie is in the top bed | archie is in the garden now
en | Jo has piano on Monday | Jo now has piano on Friday
en | the bus leaves at 7 | the bus now comes at 8
en | the cat sleeps in the basket | the cat is in the garden now
en | the bins go out on Monday | the bins now come back on Tuesday"""
# The last column is the day of March after which it lapses.
DATED = """Kev comes tomorrow at 3 | Kev comes on Tuesday 2 March 2027 at 3 | 2
Gran is staying until tomorrow | Gran is staying until Tuesday 2 March 2027 | 2
the roofer is coming on Friday | the roofer is coming on Friday 5 March 2027 | 5
the party is on 14 March | the party is on Sunday 14 March 2027 | 14
I've got an exam on Friday | I've got an exam on Friday 5 March 2027 | 5
I booked the flight on Friday | I booked the flight on Friday |
I lent it last Friday | I lent it on Friday 26 February 2027 |
the bins go out on Friday | the bins go out on Friday |
Jo's birthday is tomorrow | Jo's birthday is on 2 March |
the party is every year on 9 May | the party is every year on 9 May |
I lent Jo the drill yesterday | I lent Jo the drill on Sunday 28 February 2027 |
I moved the tent today | I moved the tent on Monday 1 March 2027 |
from tomorrow Jo takes the bus | from Tuesday 2 March 2027 Jo takes the bus |
my passport expires next month | my passport expires in April 2027 |
o Zé vem amanhã às 3 | o Zé vem na terça-feira, 2 de março de 2027 às 3 | 2
o lixo passa na sexta | o lixo passa na sexta |
水管工明天下午三点来 | 水管工2027年3月2日周二下午三点来 | 2
钟点工每周五来 | 钟点工每周五来 |
朵朵晚上周三学游泳 | 朵朵晚上周三学游泳 |"""


def fact(text):
    return Memory(
        id=text, bank=Bank.FACTS, text=text, when=MONDAY, source="", speaker="Alex"
    )


def answers(language, said, *texts):
    lexicon = lexicon_for(load_words(language))
    fits = find_fits(lexicon, read_question(lexicon, said, "Sam"), map(fact, texts))
    return [m.text for m in closest([fit for fit in fits if not fit.needs_meaning])]


@pytest.mark.parametrize("row", [*ANSWERED.splitlines(), *UNANSWERED.splitlines()])
def test_a_fact_answers_only_what_it_says(row):
    language, text, said = row.split(" | ")
    assert answers(language, said, text) == [text] * (row in ANSWERED)


def test_a_tie_gives_both_and_a_wider_one_neither():
    keys = [f"the {kind} key is in the hall" for kind in ("shed", "car", "bike")]
    assert sorted(answers("en", "where is the key", *keys[:2])) == sorted(keys[:2])
    assert answers("en", "where is the key", *keys) == []


@pytest.mark.parametrize("row", [*SUSPECTED.splitlines(), *UNSUSPECTED.splitlines()])
def test_a_change_is_traced_to_its_fact(row):
    language, old, new = row.split(" | ")
    found = find_suspects(lexicon_for(load_words(language)), fact(new), [fact(old)])
    assert any(not each.needs_meaning for each in found) == (row in SUSPECTED)


@pytest.mark.parametrize("row", DATED.splitlines())
def test_a_day_is_stored_as_a_date(row):
    said, text, last = (part.strip() for part in row.split("|"))
    stored = dated(fact(said), MONDAY, load_words("en"))
    assert stored.text == text
    assert (str(stored.expires.day) if stored.expires else "") == last
    assert dated(stored, MONDAY, load_words("en")) == stored


@pytest.mark.parametrize(
    ("language", "scraps", "talk"),
    [
        ("en", ["Yes.", "is it raining"], ["When I was small we had a goat"]),
        ("pt-BR", ["sim, obrigado", "que horas são"], ["vou viajar, o que levo?"]),
        ("zh-Hans", ["好的，谢谢", "今天下雨吗"], ["我什么都吃"]),
    ],
)
def test_a_scrap_states_nothing(language, scraps, talk):
    words = load_words(language)
    assert [text for text in scraps + talk if is_scrap(words, text)] == scraps


@pytest.mark.parametrize("rows", [CLEAR, UNCLEAR, DOUBTFUL, BOTH_TRUE], ids=range(4))
def test_only_a_plain_new_place_or_time_is_clear(rows):
    for row in rows.splitlines():
        language, *texts = row.split(" | ")
        lexicon = lexicon_for(load_words(language))
        assert is_clear_change(lexicon, *map(fact, texts)) == (rows is CLEAR), row
