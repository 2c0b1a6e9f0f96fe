"""Long-term memory: what a user has stated, for all their threads."""

from collections.abc import Sequence

from ...core.errors import BadInput
from ...core.storage import Caller
from ...core.storage.memory import Memories, Row, memories, memory_id
from ...core.words import Words
from .records import Preference

_say = Words(__file__)

MOST_NOTES = 10


class Preferences:
    def __init__(self, rows: Memories) -> None:
        self._rows = rows

    async def all(self, caller: Caller) -> list[tuple[Preference, str]]:
        """Each with its text, newest first."""
        rows = await self._rows.of_layer(caller, "long_term")
        return [(Preference(**row.body), row.text) for row in rows]

    async def state(self, caller: Caller, stated: Sequence[tuple[Preference, str]]) -> None:
        """A newer one replaces the older of its kind."""
        if len({each.key for each, _ in [*await self.all(caller), *stated] if each.slot == "note"}) > MOST_NOTES:
            raise BadInput(_say("too_many_notes", limit=MOST_NOTES), _say("too_many_notes_remedy"))
        rows = {
            key: Row(id=key, layer="long_term", text=text, body=each.model_dump())
            for each, text in stated
            if (key := memory_id(caller, "long_term", *each.key))
        }
        await self._rows.change(caller, [], lambda found: list(rows.values()))

    async def withdraw(self, caller: Caller, preference: Preference) -> None:
        await self._rows.erase(caller, memories.c.id == memory_id(caller, "long_term", *preference.key))
