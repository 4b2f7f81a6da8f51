"""Only a clear change replaces a fact."""

from datetime import UTC, datetime

import pytest

from custom_components.keepsake.language.words import load_words
from custom_components.keepsake.memory.records import Bank, Memory
from custom_components.keepsake.memory.restating import restating_for

NOW = datetime(2027, 3, 1, tzinfo=UTC)
CLEAR = """en | the tent is in the shed | I moved the tent to the loft
en | the tent is in the shed | the tent has been moved from the shed to the loft
en | the spare key is in the shed | the spare key is now under the mat
en | we keep the passports in the desk | I've put the passports in the safe
en | the spare key is with the neighbours | the spare key is in the shed now
en | the bins go out on Monday | the bins now go out on Friday
en | the dentist is on Monday at 3 | the dentist has been moved to Friday at 10
en | spare key is in the shed | the spare key is in the meter box now
en | our broadband is with Zen | we've switched our broadband to Plusnet
en | the rent is 900 | the rent has gone up to 950
en | our vet is Dr Patel | our vet is now Dr. Jones
en | my favourite colour is red | my favourite colour is now green
en | Gran lives in York | Gran moved to Leeds
en | Sam works at Tesco | Sam now works at Aldi
en | Sam eats fish | Sam no longer eats fish
en | I like olives | I don't like olives any more
pt-BR | a barraca está no galpão | mudei a barraca para o sótão
pt-BR | a chave fica na gaveta | a chave agora fica no armário
pt-BR | o lixo passa na segunda | o lixo agora passa na sexta
zh-Hans | 帐篷在棚子里 | 我把帐篷搬到阁楼了
zh-Hans | 备用钥匙在抽屉里 | 备用钥匙现在在车库里"""
DOUBTFUL = """en | the key is in the shed | the key is under the mat
en | the dentist is on Monday | the dentist is on Friday
en | the dentist is on Monday at 3 | the dentist is now on Friday
en | the tent is in the shed and the poles are in the car | I moved the tent to the loft
en | the spare key is in the shed | I moved the key to the loft
en | Sam eats fish | Sam doesn't eat fish
en | hot is left, cold is right | left is cold, right is hot
en | bin 1 is for paper | bin 2 is now for paper
en | there is a smoke alarm in the hall | there is now a smoke alarm in the nursery
en | my son is in the choir | my son is now in the football team
en | Sam has the key to flat 1 | Sam now has the key to flat 2
pt-BR | a chave está na gaveta | a chave está no armário
zh-Hans | 钥匙在抽屉里 | 钥匙在车库里"""
BOTH_TRUE = """en | Mum is on warfarin | Mum is now in hospital
en | Mum is on warfarin | Mum is now on statins
en | Mum lives in York | Mum is now in the garden
en | the car is in my name | the car is now in the garage
en | the car is under warranty | I moved the car to the garage
en | the printer is on the guest network | the printer is now in the study
en | the car is red | the car is now insured
en | our vet is expensive | our vet is now Dr Jones
en | the tent is in the shed | the new tent is now in the loft
en | the tent is in the shed | I moved the tent pegs to the loft
en | the towels are in the cupboard | the towels are now also in the bathroom
en | the batteries are in the drawer | I put some batteries in the car
en | the bikes are in the shed in winter | the bikes are now in the garden
en | the bins go out on Monday | the bins now go out at 7
en | the shop opens at 9 | the shop now closes at 5
en | Sam is allergic to nuts | Sam is now allergic to eggs
en | Sam takes 5 mg of ramipril | Sam now takes 10 mg of atorvastatin
en | Sam has piano on Monday | Sam now has judo on Friday
en | bus 12 goes to town | bus 14 now goes to town
en | Luca is at the office | Lucas is now at the office
en | Andrea likes tea | Andreas likes tea
en | Andrea likes tea | Andreas no longer likes tea
en | Sam feeds the cat, Jo walks the dog | Jo feeds the cat, Sam walks the dog
en | the key is in the shed | the key is now not in the loft
en | the milk is in the fridge | the milk is now in short supply
en | our boiler is with Worcester | our boiler is now Vaillant
en | the cake is for Sam | the cake is now with Jo
en | the car is German | the car is now Sam's
en | I live in York | I left early
en | Gran lives alone | Gran now lives in Leeds
en | my favourite mug is blue | my favourite mug is now chipped
en | the plumber left the gate open | the plumber left early
en | the shop changed owner | the shop changed its hours
en | Sam drives to work | Sam now drives the van
zh-Hans | 空调遥控器在抽屉里 | 空调滤网现在在柜子里
pt-BR | a mamãe toma varfarina | a mamãe agora está no hospital
pt-BR | há um alarme no corredor | agora há um alarme no quarto
pt-BR | a lixeira 1 é para papel | a lixeira 2 agora é para papel
zh-Hans | 妈妈在吃华法林 | 妈妈现在在医院
zh-Hans | 走廊有一个报警器 | 现在卧室有一个报警器
zh-Hans | 1号桶放纸 | 2号桶现在放纸"""


def judged(rows, **how):
    found = {}
    for row in rows.splitlines():
        language, *texts = row.split(" | ")
        old, new = (fact(text) for text in texts)
        found[row] = restating_for(load_words(language)).judge(old, new, **how)
    return found


def fact(text, speaker="Alex", **more):
    return Memory(
        id=text,
        bank=Bank.FACTS,
        text=text,
        when=NOW,
        source="",
        speaker=speaker,
        **more,
    )


@pytest.mark.parametrize(
    ("rows", "corrects", "allowed"),
    [
        (CLEAR, False, {"replaces"}),
        (DOUBTFUL, False, {"may_replace"}),
        (BOTH_TRUE, False, {"may_replace", "unrelated"}),
        (BOTH_TRUE, True, {"may_replace", "unrelated"}),
    ],
    ids=["clear", "doubtful", "both true", "both true, called a correction"],
)
def test_what_a_statement_means_for_an_older_one(rows, corrects, allowed):
    found = judged(rows, corrects=corrects)
    assert {row: got for row, got in found.items() if got not in allowed} == {}


def test_two_speakers_own_things_are_not_one_thing():
    judge = restating_for(load_words("en")).judge
    old = fact("my keys are in the bowl", "Sam")
    assert judge(old, fact("I moved my keys to the drawer")) == "unrelated"
    assert judge(old, fact("I moved my keys to the drawer", "Sam")) == "replaces"


def test_what_lapses_does_not_replace_what_lasts():
    judge = restating_for(load_words("en")).judge
    new = fact("the car is now in the street", expires=NOW)
    assert judge(fact("the car is in the garage"), new) == "may_replace"
