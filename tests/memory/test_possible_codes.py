"""Secrets that no "password is" in a spaced script announces."""

import pytest

from custom_components.keepsake.memory.secrets import (
    MASK,
    holds_secret,
    is_about_banking,
    may_hold_code,
    redact,
)


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("wifi密码是床前明月光", "床前明月光"),
        ("保险箱的口令是芝麻开门，别弄错", "芝麻开门"),
        ("路由器密码：我爱北京", "我爱北京"),
        ("邮箱密码就是一帆风顺啊", "一帆风顺"),
        ("平板的密码是小猫咪2020", "小猫咪2020"),
        ("电脑开机密码是xiaogou456", "xiaogou456"),
    ],
)
def test_a_passphrase_in_chinese_characters_is_masked(text, value):
    assert redact(text) == text.replace(value, MASK)


@pytest.mark.parametrize(
    "text",
    [
        "wifi密码是什么来着",
        "密码是不是改了",
        "密码是我的生日",
        "密码是我妈妈设的",
        "密码是八位数",
        "密码是个大麻烦",
        "密码为什么总不对",
        "密码本是蓝色封面",
        "密码是写在路由器背面",
        "语音口令是打开客厅灯",
        "the parcel is RR123456785GB",
        "DE89 3704 0044 0532 0130 01 is no account",
    ],
)
def test_talk_of_a_password_and_other_long_numbers_are_left_alone(text):
    assert not holds_secret(text)


@pytest.mark.parametrize(
    "iban",
    [
        "DE89 3704 0044 0532 0130 00",
        "gb82 west 1234 5698 7654 32",
        "PT50000201231234567890154",
        "NL91-ABNA-0417-1643-00",
    ],
)
@pytest.mark.parametrize("sentence", ["pay it to {} by friday", "账号{}是我的"])
def test_an_iban_is_a_banks_secret(iban, sentence):
    assert redact(sentence.format(iban)) == sentence.format(MASK)
    assert is_about_banking(sentence.format(iban))


@pytest.mark.parametrize(
    "text",
    [
        "to get into the shed you dial 5 8 1 3",
        "disney plus is sunflower77",
        "its two six four eight on the little box by the porch",
        "o controle dos pais da tv é zero sete zero sete",
        "电视的儿童模式用7391",
    ],
)
def test_what_nothing_explains_may_be_a_code(text):
    assert may_hold_code(text)


@pytest.mark.parametrize(
    "text",
    [
        "the keypad battery is CR2032",
        "the dishwasher is a Bosch SMS46GI01E",
        "the house was built in 1987",
        "the paint is RAL 9010",
        "the tank holds 1250 litres",
        "the plumber is on 07700 900123",
        "gran lives at 1274 Maple Street",
        "the bus leaves at 0745",
        "the vet is at info@vet24.example",
        "our 12-year-old likes covid-19 jokes",
        "the lamp is light.desk_2",
        "房租是4350元",
    ],
)
def test_ordinary_numbers_are_no_codes(text):
    assert not may_hold_code(text)
