"""A crash while a send is held up at the far end."""

import shutil


async def crash_in_mid_send(keepsake, held, sending):
    """Start again from the folder as it was while the message was on its way."""
    copy = keepsake.folder.with_name("at_the_crash")
    await keepsake.runtime.memory.store.use(
        lambda _: shutil.copytree(keepsake.folder, copy)
    )
    held.set()
    await sending
    await keepsake.stop()
    shutil.rmtree(keepsake.folder)
    copy.rename(keepsake.folder)
    await keepsake.reload()
