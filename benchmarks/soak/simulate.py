"""The simulated process: takes an order as its argument, and prints what it saw.

That is a line of JSON for each day, and one more at the end.
"""

import json
import os
import signal
import sys
import traceback
from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from scripts.live.process import Plan

from .clock import SimulatedTime
from .order import Order

if __name__ == "__main__":
    order, start = Order(**json.loads(sys.argv[1])), datetime.now(UTC)
    if order.first_day:
        day = date.fromisoformat(order.first_day) + timedelta(days=order.lived)
        start = datetime.combine(day, time(0, 5), ZoneInfo(Plan.time_zone))
    clock = SimulatedTime(start)

    from homeassistant.runner import configure_event_loop

    from .days import Soak

    loop = clock.new_loop()
    configure_event_loop(loop)
    soak = Soak(order, clock)
    signal.signal(signal.SIGINT, lambda *_: setattr(soak, "interrupted", True))
    try:
        print(json.dumps(loop.run_until_complete(soak.run())))
    except Exception:  # noqa: BLE001 - it is printed
        traceback.print_exc()
        # An ordinary exit would wait for the recorder, which waits for the loop.
        os._exit(1)
