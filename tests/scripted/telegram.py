"""A stand-in for Telegram's Bot API, with its limits and its refusals."""

import asyncio
import contextlib
import itertools
import json
import time
from collections import deque

from aiohttp import web

from .loopback import LoopbackServer
from .telegram_chats import ALEX, FAMILY, SAM, STRANGER, Chat, Message
from .telegram_markup import MarkupError, shown_text
from .waiting import until

__all__ = ["ALEX", "FAMILY", "SAM", "STRANGER", "Bot", "Chat", "ScriptedTelegram"]

TEXT_LIMIT = 4096
CALLBACK_DATA_LIMIT = 64
CALLBACK_ANSWER_LIMIT = 200


class RefusalError(Exception):
    def __init__(self, status, description, **parameters):
        super().__init__(description)
        self.status = status
        self.body = {"ok": False, "error_code": status, "description": description}
        if given := {name: value for name, value in parameters.items() if value}:
            self.body["parameters"] = given


def _bad_request(reason):
    return RefusalError(400, f"Bad Request: {reason}")


class Bot:
    """One bot: what it has sent, and a way for people to write to it."""

    def __init__(self, bot_id, name, chats):
        self.id = bot_id
        self.name = name
        self.token = f"{bot_id}:scripted"
        self.allowed = tuple(chats)
        self.notify = {}
        """The notify entity of each allowed chat, once Home Assistant has the bot."""
        self.entry_id = None
        self._chats = {chat.id: chat for chat in chats}
        self.files = {}
        self._messages = {}
        self._ids = itertools.count(1)
        self._updates = []
        self._news = asyncio.Event()
        self._unanswered = set()
        self.holds_polls = True
        self.now = lambda: time.time()  # noqa: PLW0108 - a test may freeze it later
        """Telegram's clock, for a house that has moved its own."""
        self.reset()

    def reset(self):
        """Forget what was sent, and end any outage."""
        self.sent = []
        self.refused = []
        self.answers = []
        self.typing = []
        self.down = False
        self.held = None
        """An event. Until it is set, a message arrives but gets no answer."""
        self._failures = deque()

    @property
    def user(self):
        return {
            "id": self.id,
            "is_bot": True,
            "first_name": self.name,
            "username": f"sample_{self.id}_bot",
        }

    def sent_to(self, chat=None):
        return [message for message in self.sent if chat in (None, message.chat)]

    def texts(self, chat=None):
        return [message.text for message in self.sent_to(chat)]

    async def wait_for_sent(self, count=1, chat=None):
        """Return the messages sent, once there are `count` of them."""
        await until(lambda: len(self.sent_to(chat)) >= count, f"{count} messages")
        return self.sent_to(chat)

    def fail_next(
        self, count=1, *, status=502, retry_after=None, migrated_to=None, after=0
    ):
        """Let `after` messages through, then refuse `count`."""
        if retry_after is not None:
            status = 429
        if migrated_to is not None:
            status = 400
        reason = {
            400: "Bad Request: group chat was upgraded to a supergroup chat",
            403: "Forbidden: bot was blocked by the user",
            429: f"Too Many Requests: retry after {retry_after}",
        }.get(status, "Bad Gateway")
        refusal = RefusalError(
            status, reason, retry_after=retry_after, migrate_to_chat_id=migrated_to
        )
        self._failures.extend([None] * after + [refusal] * count)

    def say(
        self, chat, text, *, sender=None, topic=None, reply_to=None, age=0, **attached
    ):
        """Write to the bot, `age` seconds ago. A group needs a `sender`.

        A `voice` is its bytes. With that, a `photo` or a `location`, text is a caption.
        """
        self._chats[chat.id] = chat
        user = (sender or chat).as_user()
        message = Message(next(self._ids), chat, user, text, topic, reply_to)
        message.date = int(self.now()) - age
        file = {"file_id": str(message.id), "file_unique_id": str(message.id)}
        if voice := attached.get("voice"):
            self.files[file["file_id"]] = voice
            details = {"duration": 1, "mime_type": "audio/ogg", "file_size": len(voice)}
            message.attachment = {"voice": file | details}
        elif attached.get("photo"):
            message.attachment = {"photo": [file | {"width": 90, "height": 90}]}
        elif attached.get("location"):
            message.attachment = {"location": {"latitude": 1.0, "longitude": 2.0}}
        self._messages[chat.id, message.id] = message
        self._announce(message=message.as_json())
        return message

    def edit(self, message, text):
        """Edit what someone wrote to the bot."""
        message.earlier_texts.append(message.text)
        message.text = text
        self._announce(edited_message=message.as_json())

    def press(self, message, label=None, *, sender=None, data=None):
        """Press a button; `data` is for one that has since been taken away."""
        query_id = str(next(self._ids))
        self._unanswered.add(query_id)
        self._announce(
            callback_query={
                "id": query_id,
                "from": (sender or message.chat).as_user(),
                "message": message.as_json(),
                "chat_instance": str(message.chat.id),
                "data": message.buttons[label] if data is None else data,
            }
        )
        return query_id

    def _announce(self, **update):
        self._updates.append({"update_id": next(self._ids), **update})
        self._news.set()

    async def handle(self, method, fields):
        if method == "getUpdates":
            return await self._poll(fields)
        try:
            result = self._serve(method, fields)
        except RefusalError as refusal:
            self.refused.append((method, str(refusal)))
            raise
        if method == "sendMessage" and self.held:
            await self.held.wait()
        return result

    def _serve(self, method, fields):
        if self.down:
            raise RefusalError(502, "Bad Gateway")
        match method:
            case "getMe":
                return self.user
            case "getChat":
                return self._chat_info(fields)
            case "getFile":
                return dict.fromkeys(
                    ("file_id", "file_unique_id", "file_path"), fields["file_id"]
                )
            case "sendMessage":
                return self._send(fields)
            case "editMessageText" | "editMessageReplyMarkup":
                return self._rewrite(fields, with_text=method == "editMessageText")
            case "answerCallbackQuery":
                self._answer(fields)
            case "sendChatAction":
                self.typing.append(self._chat(fields))
            case "deleteMessage":
                message = self._message(fields, "delete")
                del self._messages[message.chat.id, message.id]
            case "deleteWebhook":
                pass
            case _:
                raise RefusalError(404, "Not Found")
        return True

    async def _poll(self, fields):
        offset = int(fields.get("offset", 0))
        self._updates = [u for u in self._updates if u["update_id"] >= offset]
        if self.holds_polls and not self._updates:
            self._news.clear()
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(float(fields.get("timeout", 0))):
                    await self._news.wait()
        return self._updates[:100]

    def _chat(self, fields):
        if (chat := self._chats.get(int(fields["chat_id"]))) is None:
            raise _bad_request("chat not found")
        return chat

    def _chat_info(self, fields):
        gifts = ("unlimited_gifts", "limited_gifts", "unique_gifts")
        gifts += ("premium_subscription", "gifts_from_channels")
        return self._chat(fields).as_json() | {
            "accent_color_id": 0,
            "max_reaction_count": 11,
            "accepted_gift_types": dict.fromkeys(gifts, False),
        }

    def _message(self, fields, verb):
        key = self._chat(fields).id, int(fields["message_id"])
        if key not in self._messages:
            raise _bad_request(f"message to {verb} not found")
        return self._messages[key]

    def _send(self, fields):
        if self._failures and (refusal := self._failures.popleft()):
            raise refusal
        chat = self._chat(fields)
        message = Message(next(self._ids), chat, self.user, _text(fields))
        message.parse_mode = fields.get("parse_mode")
        message.silent = fields.get("disable_notification") == "true"
        message.keyboard = _keyboard(fields)
        if "message_thread_id" in fields:
            if not chat.topics:
                raise _bad_request("message thread not found")
            message.topic = int(fields["message_thread_id"])
        if "reply_parameters" in fields:
            replied = {"chat_id": chat.id} | json.loads(fields["reply_parameters"])
            message.reply_to = self._message(replied, "be replied")
        self._messages[chat.id, message.id] = message
        self.sent.append(message)
        return message.as_json()

    def _rewrite(self, fields, *, with_text):
        message = self._message(fields, "edit")
        text = _text(fields) if with_text else message.text
        keyboard = _keyboard(fields)
        if (text, keyboard) == (message.text, message.keyboard):
            raise _bad_request("message is not modified")
        message.earlier_texts.append(message.text)
        message.text, message.keyboard = text, keyboard
        return message.as_json()

    def _answer(self, fields):
        text = fields.get("text", "")
        if fields["callback_query_id"] not in self._unanswered:
            raise _bad_request("query is too old or query ID is invalid")
        if len(text) > CALLBACK_ANSWER_LIMIT:
            raise _bad_request("MESSAGE_TOO_LONG")
        self._unanswered.remove(fields["callback_query_id"])
        self.answers.append(text)


def _text(fields):
    try:
        text = shown_text(fields.get("text", ""), fields.get("parse_mode")).strip()
    except MarkupError as error:
        raise _bad_request(f"can't parse entities: {error}") from error
    if not text:
        raise _bad_request("message text is empty")
    # The stricter reading of the limit: an emoji counts as two.
    if len(text.encode("utf-16-le")) // 2 > TEXT_LIMIT:
        raise _bad_request("message is too long")
    return text


def _keyboard(fields):
    rows = json.loads(fields.get("reply_markup", "{}")).get("inline_keyboard", [])
    for button in itertools.chain.from_iterable(rows):
        size = len(button.get("callback_data", "").encode())
        if "url" not in button and not 1 <= size <= CALLBACK_DATA_LIMIT:
            raise _bad_request("BUTTON_DATA_INVALID")
    return rows


class ScriptedTelegram(LoopbackServer):
    """The Bot API endpoint, for any number of bots."""

    def __init__(self):
        super().__init__()
        self.bots = {}

    def add_bot(self, name="Home", chats=(ALEX, SAM, FAMILY)):
        bot = Bot(7001 + len(self.bots), name, chats)
        self.bots[bot.token] = bot
        return bot

    def routes(self):
        return [
            web.post("/bot{token}/{method}", self._call),
            web.get("/file/bot{token}/{path}", self._file),
        ]

    async def _file(self, request):
        bot = self.bots[request.match_info["token"]]
        return web.Response(body=bot.files[request.match_info["path"]])

    async def _call(self, request):
        fields = dict(await request.post())
        try:
            if (bot := self.bots.get(request.match_info["token"])) is None:
                raise RefusalError(401, "Unauthorized")  # noqa: TRY301
            result = await bot.handle(request.match_info["method"], fields)
        except RefusalError as refusal:
            return web.json_response(refusal.body, status=refusal.status)
        return web.json_response({"ok": True, "result": result})
