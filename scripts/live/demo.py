"""Boot a real Home Assistant on loopback, with demo devices and Keepsake."""

import argparse
import asyncio
import contextlib
import signal
import sys
import tempfile
import textwrap
from pathlib import Path

from .client import RefusedError
from .house import House
from .log import complaints
from .process import Plan, is_free, local_time_zone
from .sample_week import furnish

RESTART_EXIT_CODE = 100
CHANGES = [
    ("lock.unlock", "lock.front_door", "unlocked"),
    ("cover.open_cover", "cover.garage_door", "open"),
    ("light.turn_on", "light.bed_light", "on"),
]
SENTENCES = [
    "Remember that the spare key is in the shed",
    "What do you remember about the spare key?",
]


def read_arguments() -> argparse.Namespace:
    """Read the command line, and exit on a mistake."""
    parser = argparse.ArgumentParser(prog="scripts/demo", description=__doc__)
    add = parser.add_argument
    add("--once", action="store_true", help="exit instead of serving the UI")
    add("--ollama", metavar="URL", help="use a real model on this Ollama server")
    add("--model", metavar="NAME", help="the model to use there, already pulled")
    add("--port", type=int, help="the UI's port (by default 8123, or any free one)")
    arguments = parser.parse_args()
    if bool(arguments.ollama) != bool(arguments.model):
        parser.error("--ollama and --model go together")
    if arguments.port is None:
        arguments.port = 8123 if is_free(8123) else None
    elif not (0 < arguments.port < 2**16 and is_free(arguments.port)):
        parser.error(f"port {arguments.port} is not free")
    return arguments


async def set_up(house: House, ollama: str | None, model: str) -> None:
    """Add Keepsake, over the model if there is one, and let Assist talk to it."""
    form = {}
    if ollama:
        form["agent"], form["ai_task"] = await house.add_ollama(ollama, model)
    await house.add_keepsake(**form)
    await house.talk_to()


async def live_a_little(house: House, sentences: list[str]) -> None:
    """Change some states, talk, and ask for the briefing."""
    alex = house.admin
    await alex.call("keepsake.monitor_entity", entity_id=[c[1] for c in CHANGES])
    print("\nAround the house")
    for action, entity_id, state in CHANGES:
        await alex.call(action, entity_id=entity_id)
        changed = await house.wait_for_state(entity_id, state)
        print(f"  {changed['attributes']['friendly_name']}: {state}")

    print("\nThrough Assist")
    for sentence in sentences:
        print(f"  Alex:     {sentence}")
        print(f"  Keepsake: {(await alex.say(sentence)).speech}")

    briefing = await alex.call("keepsake.briefing")
    print(f"\nThe briefing (written by: {briefing['written_by']})")
    for line in briefing["message"].splitlines():
        print(textwrap.fill(line, 86, initial_indent="  ", subsequent_indent="  "))


async def serve(house: House) -> None:
    """Keep the house up until it is stopped."""
    print(f"\nOpen {house.url}/keepsake and log in as one of the sample residents:")
    for user, role in (house.admin, "admin"), (house.resident, "not an admin"):
        print(f"  {user.username} / {user.password}  ({role})")
    print(f"The memory folder is {house.memory}")
    print("Press Ctrl+C to stop. The sample home is then deleted.")
    while True:
        if await house.process.ended() != RESTART_EXIT_CODE:
            return
        await house.start()


async def run(arguments: argparse.Namespace, config: Path) -> None:
    """Run the demo in a new configuration folder."""
    loop = asyncio.get_running_loop()
    for ending in signal.SIGINT, signal.SIGTERM, signal.SIGHUP:
        loop.add_signal_handler(ending, asyncio.current_task().cancel)
    plan = Plan(clock=None, time_zone=local_time_zone(), port=arguments.port)
    print("Starting Home Assistant")
    async with House(config, plan) as house:
        version = (await house.admin.ws("get_config"))["version"]
        await set_up(house, arguments.ollama, arguments.model)
        print(f"Home Assistant {version} is running, with Keepsake set up")
        question = ["Where do we keep the spare key?"] if arguments.ollama else []
        await live_a_little(house, SENTENCES + question)
        if not arguments.once:
            print("\nAdding a sample week for the panel")
            await furnish(house)
        if found := complaints(house.log):
            raise RuntimeError("\n".join(found))
        if not arguments.once:
            await serve(house)


def main() -> None:
    """Run the demo, and leave nothing behind."""
    arguments = read_arguments()
    with (
        tempfile.TemporaryDirectory(prefix="keepsake-demo-") as config,
        contextlib.suppress(KeyboardInterrupt, asyncio.CancelledError),
    ):
        try:
            asyncio.run(run(arguments, Path(config)))
        except (RuntimeError, RefusedError) as error:
            sys.exit(f"The demo stopped. {error}")


if __name__ == "__main__":
    main()
