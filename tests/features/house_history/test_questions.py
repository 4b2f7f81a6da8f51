"""The questions, in each language, against one recorded week."""

from datetime import UTC, datetime

import pytest

from custom_components.keepsake.features.house_history.core.questions import (
    load_question_reader,
)
from custom_components.keepsake.language.words import load_words

POWER = {"unit_of_measurement": "W", "device_class": "power"}
ENERGY = {
    "unit_of_measurement": "kWh",
    "device_class": "energy",
    "state_class": "total_increasing",
}
CELSIUS = {"unit_of_measurement": "°C", "device_class": "temperature"}
NAMES = {
    "en": (
        "Dishwasher",
        "Dishwasher energy",
        "Hall light",
        "Front door",
        "Mum",
        "Bedroom",
    ),
    "pt-BR": (
        *("Lava-louças", "Energia da lava-louças", "Luz do corredor"),
        *("Porta da frente", "Mamãe", "Quarto"),
    ),
    "zh-Hans": ("洗碗机", "洗碗机用电量", "走廊灯", "前门", "妈妈", "卧室"),
}
QUESTIONS = {
    "en": {
        "yesterday at 8 pm. That lasted 1 hour 30 minutes": [
            "When did the dishwasher last run?",
            "when did the dish washer last run",
            "um when was the last time the dishwasher ran",
            "Can you tell me when the dishwasher was last on, please?",
            "when did we last use the dishwasher",
            "How long did the dishwasher run for?",
        ],
        "Dishwasher ran twice this week.": [
            "How many times has the dishwasher run this week?",
            "this week how often did we run the dishwasher",
        ],
        "Dishwasher came on twice": [
            "how many times was the dishwasher on since monday"
        ],
        "for 3 hours 15 minutes yesterday": [
            "How long was the heating on yesterday?",
            "how many hours did the thermostat run yesterday",
            "Yesterday, for how long did we have the heating on?",
        ],
        "for 1 hour on Tuesday": ["How long was the heating on Tuesday?"],
        "Mum last got home yesterday at 5:42 pm": [
            "What time did Mum get home?",
            "when did mum come back",
        ],
        "Mum left home yesterday at 8:10 am": ["when did mum leave yesterday"],
        "Mum was out for 9 hours 32 minutes": ["How long was Mum out yesterday?"],
        "came on today at 3:05 am. The cause was the device itself": [
            "Why did the hall light come on?",
            "why did the hall lights turn on at 3 am",
            "who turned on the hall light last night",
            "why's the hall light on",
        ],
        "has been on for 8 hours 55 minutes": ["How long has the hall light been on?"],
        "Front door opened twice in the last three days": [
            "how many times was the front door opened in the last three days"
        ],
        "Front door didn't open today": ["How many times did the door open today?"],
        "was 15.5 °C, today at 4 am": [
            "What was the lowest temperature in the bedroom last night?",
            "how cold did it get in the bedroom",
            "whats the minimum bedroom temperature today",
        ],
        "was 21 °C, yesterday at 3 pm": ["how warm did the bedroom get yesterday"],
        "1.25 kWh yesterday": [
            "How much energy did the dishwasher use yesterday?",
            "what was the dishwasher's electricity consumption yesterday",
        ],
        "Mum got home yesterday at 5:42 pm.": ["what happened at home yesterday"],
    },
    "pt-BR": {
        "pela última vez ontem às 20h. Durou 1 hora e 30 minutos": [
            "Quando a lava-louças funcionou pela última vez?",
            "quando foi a ultima vez que a lava loucas rodou",
            "que horas a lava louças foi ligada",
        ],
        "duas vezes": ["Quantas vezes a lava-louças funcionou esta semana?"],
        "por 3 horas e 15 minutos ontem": [
            "Quanto tempo o aquecimento ficou ligado ontem?",
            "o aquecedor ficou ligado por quanto tempo ontem",
        ],
        "ontem às 17h42": [
            "Que horas a mamãe chegou em casa?",
            "quando chegou a mamae",
        ],
        "hoje às 3h05. A causa foi o próprio dispositivo": [
            "Por que a luz do corredor acendeu?",
            "quem ligou a luz do corredor",
        ],
        "há 8 horas e 55 minutos": ["Há quanto tempo a luz do corredor está acesa?"],
        "abriu duas vezes nos últimos 3 dias": [
            "quantas vezes a porta da frente foi aberta nos últimos 3 dias"
        ],
        "15,5 °C": ["Qual foi a temperatura mínima no quarto hoje?"],
        "1,25 kWh ontem": [
            "Quanta energia a lava-louças gastou ontem?",
            "qual foi o consumo da lava louças ontem",
        ],
        "Mamãe chegou em casa ontem": ["O que aconteceu em casa ontem?"],
    },
    "zh-Hans": {
        "昨天晚上8点。持续了1小时30分钟": [
            "洗碗机上次是什么时候运行的？",
            "洗碗机最后一次运行是什么时候",
            "洗碗機上次什麼時候開的",
        ],
        "2次": ["这周洗碗机运行了几次？"],
        "昨天开了3小时15分钟": ["昨天暖气开了多久？", "暖气昨天一共开了多长时间"],
        "昨天下午5点42分": ["妈妈几点到家的？", "妈妈昨天什么时候回来的"],
        "原因是设备自身": [
            "走廊灯为什么亮了？",
            "为什么走廊的灯自己开了",
            "谁开的走廊灯",
        ],
        "已经8小时55分钟了": ["走廊灯开了多久了？"],
        "打开了2次": ["最近三天前门开了几次"],
        "15.5 °C": ["今天卧室的最低温度是多少？", "卧室昨晚最低多少度"],
        "1.25 kWh": ["洗碗机昨天用了多少电？", "昨天洗碗机用了几度电"],
        "妈妈在昨天下午5点42分到家": ["昨天家里发生了什么？"],
    },
}
NOT_OURS = [
    "When did I last change the filter?",
    "When did the war end?",
    "Why did the chicken cross the road?",
    "how long was the film on yesterday",
    "When did the secret lamp come on?",
    "When does the dishwasher finish?",
    "When will the dishwasher run?",
    "How long was the heating on tomorrow?",
    "When did the dishwasher get home?",
    "What was the highest temperature in Paris yesterday?",
    "Why did the hall light come on and turn it off",
    "what happened in the match yesterday",
    "When is Mum home?",
    "Why did Mum leave?",
    "What happened yesterday?",
]


async def a_week(past, language="en", **form):
    dishwasher, energy, light, door, mum, bedroom = NAMES[language]
    past.add("switch.dishwasher", dishwasher, "off")
    past.add("sensor.dishwasher_energy", energy, "10", **ENERGY)
    past.add("light.hall", light, "off")
    past.add("light.secret", "Secret lamp", "off", exposed=False)
    past.add("binary_sensor.door", door, "off", device_class="door")
    past.add("person.mum", mum, "home")
    past.add("sensor.t", "Aqara 1", "19", area=bedroom, **CELSIUS)
    past.add("climate.home", "Nest", "heat", hvac_action="idle")
    past.play("switch.dishwasher", "02 09:00 on", "02 10:00 off")
    past.play("switch.dishwasher", "04 20:00 on", "04 21:30 off")
    past.play("sensor.dishwasher_energy", "02 10:00 11", "04 21:30 12.25")
    for when, action in (
        *(("03 23:00", "heating"), ("04 01:00", "idle")),
        *(("04 06:00", "heating"), ("04 08:15", "idle")),
    ):
        past.set(when, "climate.home", "heat", hvac_action=action)
    past.play("person.mum", "04 08:10 not_home", "04 09:00 Work", "04 17:42 home")
    past.play("binary_sensor.door", "04 08:09 on", "04 08:10 off")
    past.play("binary_sensor.door", "04 17:43 on", "04 17:44 off")
    past.play("sensor.t", "04 15:00 21", "04 22:00 18", "05 04:00 15.5", "05 08:00 19")
    past.play("light.secret", "05 01:00 on")
    past.play("light.hall", "05 03:05 on")
    await past.start("05 12:00", **form)


@pytest.mark.parametrize("language", QUESTIONS)
async def test_the_common_questions_need_no_model(past, language):
    await a_week(past, language)
    wrong = {}
    for expected, questions in QUESTIONS[language].items():
        for question in questions:
            if expected not in (answer := await past.ask(question, language=language)):
                wrong[question] = answer
    assert not wrong, "\n".join(map(str, wrong.items()))


async def test_other_questions_go_on_to_the_agent(past, ollama):
    await a_week(past, agent=ollama.agent)
    for question in NOT_OURS:
        ollama.queue("Let me think.")
        assert await past.ask(question) == "Let me think.", question


async def test_a_question_and_its_answer_are_no_memory(past):
    await a_week(past)
    assert "8 pm" in await past.ask("When did the dishwasher last run?")
    await past.keepsake.settle()
    assert await past.keepsake.recall("dishwasher last run") == []


@pytest.mark.parametrize(
    ("language", "sentence"),
    [
        ("en", "Tell me when the dishwasher is done"),
        ("en", "tell me when I get home"),
        ("en", "Tell me when the dishwasher has finished"),
        ("pt-BR", "Que horas a mamãe chega em casa hoje?"),
        ("zh-Hans", "妈妈今天几点回来"),
        ("zh-Hans", "洗碗机什么时候结束"),
    ],
)
def test_what_is_yet_to_happen_is_no_history(language, sentence):
    reader = load_question_reader(load_words(language), None)
    readings = reader.read(sentence, datetime(2026, 3, 5, 12, tzinfo=UTC))
    subjects = {"", "the dishwasher", "a mamãe", "妈妈", "洗碗机"}
    assert subjects.isdisjoint(reading.subject for reading in readings)
