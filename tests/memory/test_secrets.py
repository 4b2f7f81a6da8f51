import pytest
from hypothesis import given, seed
from hypothesis import strategies as st

from custom_components.keepsake.memory.secrets import (
    MASK,
    holds_secret,
    mask_values,
    redact,
)

# Split, so that secret scanners don't take these samples for real keys.
BOT = "123456789:" + "AAF1x" * 7
JWT = "eyJ" + "hbGciOiJIUzI1NiJ9.eyJpc3MiOiJzYW1wbGUifQ.c2FtcGxl"
KEY = "sk-" + "proj-Ab12Cd34Ef56Gh78Ij90"

SECRETS = [
    ("the wifi password is hunter2", "hunter2"),
    ("Remember that the Wi-Fi password is sunflower.", "sunflower"),
    ("my password is correct horse battery staple", "correct horse battery staple"),
    ("the password for the router is marmalade", "marmalade"),
    ("the password to the NAS is Tr0ub4dor&3, don't lose it", "Tr0ub4dor&3"),
    ("I changed the password to bluebell", "bluebell"),
    ('the password is "on the fridge"', "on the fridge"),
    ("the password's swordfish", "swordfish"),
    ("the wifi password is my little pony", "my little pony"),
    ("the wifi password is salt and vinegar and the bins go out", "salt and vinegar"),
    ("the guest wifi is purple monkey dishwasher", "purple monkey dishwasher"),
    ("remember the wifi password sunflower", "sunflower"),
    ("the wifi key is apples", "apples"),
    ("the code for the wifi is blue horse", "blue horse"),
    ("sunflower is the wifi password", "sunflower"),
    ("save my password, it's bluebell", "bluebell"),
    ("the key safe is 1930", "1930"),
    ("the padlock on the shed is double four seven one", "double four seven one"),
    ("the key safe is nineteen thirty", "nineteen thirty"),
    ("the bike lock is 4, 8, 2, 1", "4, 8, 2, 1"),
    ("to get in the garage it's 4821", "4821"),
    ("use 4471 to open the key safe", "4471"),
    ("the alarm is one nine three zero", "one nine three zero"),
    ("the keypad nobody uses, that is 3157", "3157"),
    ("remember green tea is the wifi password", "green tea"),
    ("punch in 8846 at the gate", "8846"),
    ("use 5555 5555 5555 4444 for the trip", "5555 5555 5555 4444"),
    ("it is 3782-822463-10005", "3782-822463-10005"),
    ("pay with " + "four two " * 8 + "today", ("four two " * 8).strip()),
    ("my card number is 1234 5678 9012 3456", "1234 5678 9012 3456"),
    ("o cadeado é mil novecentos e trinta", "mil novecentos e trinta"),
    ("wifi password是abc12345", "abc12345"),
    ("wifi password: sunflower", "sunflower"),
    ("wifi password hunter22", "hunter22"),
    ("hunter22 is the wifi password", "hunter22"),
    ("the alarm code is 4821", "4821"),
    ("the code for the front door is 19 73", "19 73"),
    ("garage code 7731#", "7731#"),
    ("the gate code is C1972X", "C1972X"),
    ("my PIN is 0042", "0042"),
    ("card pin 0042", "0042"),
    ("the garage keypad is 5566", "5566"),
    ("our wifi pass is Blue!Sky", "Blue!Sky"),
    ("mqtt://sam:pa/ss@broker.example", "pa/ss"),
    ("Refused key=AbC123xyz789", "AbC123xyz789"),
    ("the alarm code is four eight two one", "four eight two one"),
    ("4821 is the alarm code", "4821"),
    ("disarm the alarm with 4821", "4821"),
    ("the combination of the safe is 12-34-56", "12-34-56"),
    ("the alarm is 4821", "4821"),
    ("the side gate is 1234#, and it sticks", "1234#"),
    ("the login is user / pass", "pass"),
    ("the login for the router is admin/sunflower.", "sunflower"),
    ("Netflix login: sam@example.com, hunter2", "hunter2"),
    ("o alarme é 4821", "4821"),
    ("o login do roteador é admin / girassol", "girassol"),
    ("门禁是4821，别忘了", "4821"),
    ("路由器账号是admin/abc123", "abc123"),
    ("a senha do wifi é girassol", "girassol"),
    ("o código do alarme é 4821", "4821"),
    ("minha senha e casa2024", "casa2024"),
    ("记住wifi密码是abc12345，别忘了", "abc12345"),
    ("门锁密码482100", "482100"),
    ("大门的密码是四八二一", "四八二一"),
    ("我把密码改成了sunflower", "sunflower"),
    ("Cannot open rtsp://admin:p@ss!@camera.example/stream", "p@ss!"),
    ("GET https://example.com/v1?lat=1&appid=0a1b2c&x=2", "0a1b2c"),
    ("GET https://example.com/v1?access_token=abcdef&x=2", "abcdef"),
    ("Bad config {'user': 'sam', 'password': 'two words'}", "two words"),
    ('Sent {"api_key": "abcdef", "n": 1}', "abcdef"),
    ("Bad data {'code': '4821'}", "4821"),
    ("login(password=swordfish, user=sam)", "swordfish"),
    ("client_secret: abcdef", "abcdef"),
    ("Authorization: Bearer abc123def456", "abc123def456"),
    ("Authorization: Basic dXNlcjpwYXNz", "dXNlcjpwYXNz"),
    ("POST /api/webhook/f00dfeed99 failed", "f00dfeed99"),
    (f"https://example.com/bot{BOT}/getMe", BOT),
    (f"rejected {JWT} today", JWT),
    (f"use {KEY}", KEY),
]

HARMLESS = [
    "the spare key is in the shed",
    "the keypad battery is CR2032",
    "the ink cartridge code is 305XL",
    "the part number for the lock is 44120",
    "the price of the safe is 1299",
    "I never give the wifi password to guests",
    "the password is my dog's name",
    "the password is the same as before",
    "the password was changed last week",
    "a good password is memorable",
    "I don't know what the password is these days",
    "the guest wifi is atrocious",
    "the guest wifi is 2.4GHz only",
    "the door is 2040 by 826",
    "the shed was 1250",
    "the garage opens at 0800",
    "the lock was fitted in 2019",
    "the wifi is 500mbps",
    "my alarm is seven thirty",
    "the order number is 4111 1111 1111 1111",
    "call 4111 1111 1111 1112",
    "the phone is 356938035643809",
    "my postcode is 90210",
    "my zip code is 90210",
    "error code 500",
    "the door lock shows error code 500",
    "the washing machine shows code 4021",
    "the password is on the fridge",
    "the wifi password is written under the router",
    "what is the wifi password?",
    "the password is wrong",
    "I forgot the password and dinner is ready",
    "remind me to change the password tomorrow at 1030",
    "I need the password to log in",
    "the dress code is smart casual",
    "set the alarm to 0630",
    "my alarm is 0630",
    "the door is 1981 mm high",
    "the power in the garage is 3500",
    "the login is slow/broken",
    "the login is slow, sorry",
    "the login is example.com/account",
    "the login is https://example.com:8123/auth",
    "the rolling pin is in the drawer",
    "the relay is on GPIO pin 17",
    "unlock the door with the spare key",
    "Invalid password for user sam",
    "The access token has expired",
    "Token is invalid",
    "Invalid password: try again",
    "pin the note to board 123",
    "the door code changed on 2026-03-02",
    "see https://example.com:8123/@sam",
    "max_tokens=4096 exceeded",
    "Request failed {'code': 'invalid_request', 'password': None}",
    "see https://example.com:8123/lovelace?edit=1",
    "a senha está na geladeira",
    "a senha é muito fraca",
    "esqueci a senha e fiquei sem internet",
    "o código de erro é 500",
    "密码在冰箱上",
    "wifi密码是什么？",
    "错误代码是500",
]


@pytest.mark.parametrize(("text", "secret"), SECRETS)
def test_a_secret_is_masked_and_the_rest_kept(text, secret):
    assert holds_secret(text)
    assert redact(text) == text.replace(secret, MASK)
    assert not holds_secret(redact(text))


@pytest.mark.parametrize("text", HARMLESS)
def test_talk_about_secrets_is_no_secret(text):
    assert not holds_secret(text)
    assert redact(text) == text


def test_every_secret_in_a_text_is_masked():
    text = "The alarm code is 4821 and the wifi password is hunter2. Thanks"
    assert redact(text, "…") == "The alarm code is … and the wifi password is …. Thanks"


def test_a_known_secret_is_masked_however_spaced_but_not_inside_a_word():
    text = "19 30, 1930s, 119305, Pass, passport"
    assert mask_values(text, ["1930", "pass"]) == (
        f"{MASK}, {MASK}s, 119305, {MASK}, passport"
    )


@seed(5)
@given(
    st.lists(
        st.sampled_from(["password", "密码", "code", " is ", "=", "'", "4821", " "])
        | st.text(max_size=5)
    ).map("".join)
)
def test_a_text_changes_only_if_it_holds_a_secret(text):
    assert (redact(text) != text) == holds_secret(text)
