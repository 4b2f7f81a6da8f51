"""The people, chats and messages of the Telegram stand-in. All are samples."""

import time
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Chat:
    """A private chat, which is also its user, or a group (a negative id)."""

    id: int
    name: str
    topics: bool = False

    @property
    def private(self):
        return self.id > 0

    def as_json(self):
        if self.private:
            return {"id": self.id, "type": "private", "first_name": self.name}
        return {
            "id": self.id,
            "type": "supergroup",
            "title": self.name,
            "is_forum": self.topics,
        }

    def as_user(self):
        return {"id": self.id, "is_bot": False, "first_name": self.name}


ALEX = Chat(1001, "Alex")
SAM = Chat(1002, "Sam")
STRANGER = Chat(1999, "Stranger")
FAMILY = Chat(-1002001, "Family", topics=True)


@dataclass
class Message:
    """A message as it now stands in a chat. `text` is what a reader sees."""

    id: int
    chat: Chat
    sender: dict
    text: str
    topic: int | None = None
    reply_to: Message | None = None
    parse_mode: str | None = None
    silent: bool = False
    keyboard: list = field(default_factory=list)
    earlier_texts: list = field(default_factory=list)
    attachment: dict = field(default_factory=dict)
    date: int = field(default_factory=lambda: int(time.time()))

    @property
    def buttons(self):
        """The callback data of each button, by label."""
        return {b["text"]: b.get("callback_data") for row in self.keyboard for b in row}

    def as_json(self):
        message = {
            "message_id": self.id,
            "date": self.date,
            "chat": self.chat.as_json(),
            "from": self.sender,
            "text": self.text,
        }
        if self.attachment:
            message |= {"text": None, "caption": self.text or None, **self.attachment}
        elif self.text.startswith("/"):
            length = len(self.text.split()[0])
            message["entities"] = [
                {"type": "bot_command", "offset": 0, "length": length}
            ]
        if self.topic is not None:
            message |= {"message_thread_id": self.topic, "is_topic_message": True}
        if self.reply_to is not None:
            message["reply_to_message"] = self.reply_to.as_json()
        if self.keyboard:
            message["reply_markup"] = {"inline_keyboard": self.keyboard}
        if self.earlier_texts:
            message["edit_date"] = int(time.time())
        return message
