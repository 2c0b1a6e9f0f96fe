"""Word that something has changed. It carries no data: whoever hears it reads the database."""

import asyncio
import contextlib
from weakref import WeakValueDictionary

QUEUE = "queue"


def events_of(run_id: str) -> str:
    return f"events/{run_id}"


def jobs_of(run_id: str) -> str:
    return f"jobs/{run_id}"


class News:
    def __init__(self) -> None:
        self._awaited: WeakValueDictionary[str, asyncio.Event] = WeakValueDictionary()

    def next(self, topic: str) -> asyncio.Event:
        """Ask before reading, so that no change falls between the read and the wait."""
        return self._awaited.setdefault(topic, asyncio.Event())

    def tell(self, topic: str) -> None:
        if awaited := self._awaited.pop(topic, None):
            awaited.set()

    def tell_all(self) -> None:
        for topic in list(self._awaited):
            self.tell(topic)


async def heard(news: asyncio.Event, seconds: float) -> bool:
    with contextlib.suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            await news.wait()
    return news.is_set()
