"""Threads that are kept for one kind of work."""

import threading

from custom_components.keepsake.storage.own_threads import OwnThreads


async def test_work_stays_on_one_thread_and_is_still_done_after_closing():
    threads = OwnThreads("test")
    used = {await threads.run(threading.current_thread) for _ in range(20)}
    threads.close()()

    (own,) = used
    assert not own.is_alive()
    assert await threads.run(threading.current_thread) is not own
    assert threads.offer(threading.current_thread).cancel()
