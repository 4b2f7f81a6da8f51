"""What goes wrong, and when. Each mishap comes round every two weeks."""

import resource
from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from tests.scripted.ollama import Cut, Failure, Held, ScriptedOllama
from tests.scripted.telegram import ScriptedTelegram

from . import model

HOUR = 3600
CYCLE = 14
NO_TELEGRAM_ALL_EVENING = 12
type Mishap = tuple[float, Callable[[], Awaitable[None] | None]]


@dataclass(frozen=True)
class Breakable:
    """The parts of a soaked home that a mishap gets at."""

    ollama: ScriptedOllama
    telegram: ScriptedTelegram
    set_wall_clock: Callable[[float], None]
    reload: Callable[[], Awaitable[None]]
    let_recorder_work: Callable[..., Awaitable[None]]


def mishaps(home: Breakable, day: int) -> list[Mishap]:
    """Return a day's mishaps by their second of the day. Most straddle the briefing."""

    def model_answers(reply: object) -> Callable[[], None]:
        return lambda: setattr(home.ollama, "default", reply)

    def step(hours: float) -> Callable[[], None]:
        return lambda: home.set_wall_clock(hours * HOUR)

    def between(start: float, begin: Callable, stop: float, end: Callable) -> list:
        return [(start * HOUR, begin), (stop * HOUR, end)]

    async def fill_disk() -> None:
        await home.let_recorder_work(enabled=False)
        _limit_files_to(1000)

    async def free_disk() -> None:
        _limit_files_to(resource.getrlimit(resource.RLIMIT_FSIZE)[1])
        await home.let_recorder_work(enabled=True)

    well = model_answers(model.answer)
    ollama, telegram = home.ollama, home.telegram
    schedule = {
        2: between(19, ollama.stop, 23, ollama.start),
        3: between(20, telegram.stop, 21.5, telegram.start),
        4: between(12, fill_disk, 14, free_disk),
        5: [(21 * HOUR - 0.5, home.reload), (21 * HOUR + 0.5, home.reload)],
        6: [(21.2 * HOUR, step(-1))],
        7: between(8, model_answers(Failure()), 23, well),
        8: [(20.5 * HOUR, step(1))],
        9: [*between(20.5, fill_disk, 21.5, free_disk), (21.6 * HOUR, home.reload)],
        10: between(20.8, model_answers(Held()), 21.3, well),
        11: between(18, model_answers(Cut()), 22, well),
        NO_TELEGRAM_ALL_EVENING: between(20, telegram.stop, 23.9, telegram.start),
        13: [(11 * HOUR, home.reload)],
    }
    return schedule.get(day % CYCLE, [])


def _limit_files_to(size: int) -> None:
    """Have the kernel refuse longer files, in mid-write, as on a full disk."""
    hard = resource.getrlimit(resource.RLIMIT_FSIZE)[1]
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, hard))
