"""The simulated process: takes an order as its argument, and prints what it saw."""

import json
import os
import signal
import sys
import traceback
from datetime import UTC, datetime

from .clock import SimulatedTime
from .order import Order

if __name__ == "__main__":
    clock = SimulatedTime(datetime.now(UTC))

    from homeassistant.runner import configure_event_loop

    from .days import Soak

    loop = clock.new_loop()
    configure_event_loop(loop)
    soak = Soak(Order(**json.loads(sys.argv[1])), clock)
    signal.signal(signal.SIGINT, lambda *_: setattr(soak, "interrupted", True))
    try:
        print(json.dumps(loop.run_until_complete(soak.run())))
    except Exception:  # noqa: BLE001 - it is printed
        traceback.print_exc()
        # An ordinary exit would wait for the recorder, which waits for the loop.
        os._exit(1)
