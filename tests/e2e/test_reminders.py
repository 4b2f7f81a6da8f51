"""Reminders in a real Home Assistant that is killed."""

from datetime import timedelta

from scripts.live.process import Plan
from tests.scripted.telegram import ALEX
from tests.scripted.waiting import until

PLAN = Plan(demo_devices=False)
OPTIONS = {"encoder": "off"}


async def test_each_arrives_once_across_kills(house, telegram):
    async def remind(text, **delay):
        at = house.now() + timedelta(**delay)
        await house.admin.call("keepsake.remind", text=text, at=at.isoformat())

    async def arrival_of(text):
        await until(lambda: any(text in sent for sent in telegram.texts(ALEX)))

    await house.saved()
    await remind("before", seconds=1)
    await remind("during", minutes=30)
    await arrival_of("before")
    await house.kill()
    await house.start(at=house.now() + timedelta(hours=1))
    await arrival_of("during")
    await remind("after", seconds=1)
    await arrival_of("after")

    texts = [t.partition(": ")[2] for t in telegram.texts(ALEX) if "Reminder" in t]
    before, during, after = texts
    assert (before, after) == ("before", "after")
    assert during.startswith("during\nThis is late: it was due today at 10:")
