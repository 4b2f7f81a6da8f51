"""What words rule out of a reworded question, and which changes need no question."""

import pytest

from custom_components.keepsake.language.words import load_words
from custom_components.keepsake.memory.facts.asking import read_question
from custom_components.keepsake.memory.facts.clear_change import is_clear_change
from custom_components.keepsake.memory.facts.lexicon import lexicon_for
from custom_components.keepsake.memory.facts.paraphrases import find_paraphrases
from tests.memory.test_facts import answers, fact

POSSIBLE = """en | the lightbulbs are in the pantry | where are the light bulbs
en | the dog bed is in the hall | where is the dogbed
en | the milkman delivers on Tuesday | what day does the milk come
en | Jo takes 50 mg of sertraline | what dose of sertraline is Jo on
en | Jo's mum lives in Tucson | what city does Jo's mum live in
en | Jo's bus comes at 7:15 | what time does Jo catch the bus
en | we bought the sofa from Heals | where did we get the sofa from
en | the roof box is at Jo's brother's | who has our roof box
en | the router is in the hall | where is the router plugged in
en | Jo's bedtime is eight | what time is Jo's bedtime
en | Jo takes her tea black | how does Jo take her tea
pt-BR | a faxineira vem na sexta | qual o dia da faxina
zh-Hans | 刘洋最爱吃红烧肉 | 刘洋最喜欢什么菜"""
RULED_OUT = """en | the paintbrush is in the shed | where is the paint
en | the front door key is in the bowl | where is the back door key
en | the caravan is at Hill Farm | where is the caravan key
en | Jo's passport expires in May | when does Max's passport expire
en | the nursery closes at six | what time does the nursery open
en | Jo starts work at 7 | when does Jo finish work
en | Jo's favourite film is Up | what is Jo's favourite drink
en | Jo has violin with Mrs Cho | who teaches Jo piano
en | the car is insured with Admiral | who is the house insured with
en | the dog is called Biscuit | what food do we give the dog
en | we bought the sofa in 2019 | how much did the sofa cost
en | our locker is number 114 | how much is the locker
en | Jo's mum's birthday is 3 May | when is Jo's birthday
pt-BR | o aniversário da mãe do Ivo é dia 3 | quando é o aniversário do Ivo
en | the cot is at Grandma's | where did we buy the cot
en | Jo is in year 4 | when is Jo's birthday
pt-BR | o Ivo veste tamanho seis | quanto o Ivo calça
pt-BR | a gata toma vacina em março | qual o nome da gata
zh-Hans | 房租一个月四千五 | 房租几号交"""
CLEAR = """en | Jo has judo on Monday at 4 | Jo's judo has moved to Saturday
en | Jo has judo on Monday | Jo doesn't go to judo any more
en | Jo's shoe size is 2 | Jo's gone up to a size 3 shoe
en | the allotment rent is 45 quid a year | allotment rent is now 60 quid a year
en | Jo's teacher is Mrs Whitlock | Jo's teacher is now Mr Bains
en | the mortgage is with Nationwide | we switched the mortgage to Halifax
en | Jo's brother lives in Dundee | Jo's brother has moved to Perth
en | Jo's favourite dinner is pasta | Jo's favourite dinner is now fajitas
en | I lent the drill to Gareth | Gareth brought the drill back
en | the key is under the frog | the key is in the meter box now
pt-BR | o seguro do carro é da Porto | mudamos o seguro do carro para a Allianz
pt-BR | a barraca está no maleiro | a barraca não está mais no maleiro
zh-Hans | 家里宽带是电信的 | 宽带换成移动的了"""
UNCLEAR = """en | Jo has judo on Monday at 4 | Jo's judo has moved to five o'clock
en | Jo has judo on Monday | we cancelled Jo's judo
en | Jo has judo on Monday | Jo no longer likes judo
en | Jo has judo on Monday at 4 | Jo doesn't have judo at 4 any more
en | Jo plays chess on Monday | Jo now plays chess on Friday
en | the bus comes at 7 | the bus stopped
en | the boiler is in the loft | the boiler isn't working any more
en | Jo gets 3 pounds on Saturdays | Jo gets 4 pounds now
en | the baby is 60 cm | the baby is now 6 kg
en | the car is German | I moved the car to Leeds
en | the cleaner is Magda | the cleaner switched to Dettol
en | the plumber is Stan | the plumber changed the tap
en | I lent the drill to Gareth | Gareth wants the drill back
en | I lent the drill to Gareth | Gareth brought the saw back
en | I lent the drill to Gareth | Gareth hasn't brought the drill back
en | luca has judo on monday | lucas doesn't have judo any more
zh-Hans | 门是木头的 | 门改成白色了"""


@pytest.mark.parametrize("row", [*POSSIBLE.splitlines(), *RULED_OUT.splitlines()])
def test_another_thing_person_or_doing_rules_a_fact_out(row):
    language, text, said = row.split(" | ")
    lexicon = lexicon_for(load_words(language))
    found = find_paraphrases(lexicon, read_question(lexicon, said, "Sam"), [fact(text)])
    assert bool(found or answers(language, said, text)) == (row in POSSIBLE)


@pytest.mark.parametrize("row", [*CLEAR.splitlines(), *UNCLEAR.splitlines()])
def test_a_change_is_clear_only_if_nothing_true_is_lost(row):
    language, *texts = row.split(" | ")
    lexicon = lexicon_for(load_words(language))
    assert is_clear_change(lexicon, *map(fact, texts)) == (row in CLEAR.splitlines())
