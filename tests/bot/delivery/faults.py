"""Ways in which Telegram lets the bot down."""

import asyncio


def fail_once(pub, error, method="sendMessage"):
    """The next call of the method fails: with the exception, or with the error body, that is given."""

    async def fault(name, _):
        if name != method:
            return None
        pub.telegram.faults.clear()
        if isinstance(error, Exception):
            raise error
        return error

    pub.telegram.faults.append(fault)


def hold_up(pub, chat):
    """Until the returned event is set, nothing reaches that chat."""
    released = asyncio.Event()

    async def fault(_, parameters):
        if parameters.get("chat_id") == chat:
            await released.wait()

    pub.telegram.faults.append(fault)
    return released
