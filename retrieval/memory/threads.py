"""The three layers that belong to one thread: working, short-term and topic."""

from collections.abc import Callable, Sequence

from ...core.storage import Caller
from ...core.storage.memory import Layer, Memories, Row, memory_id
from .records import Conversation, Exchange, ThreadMemory, Topics, Working

_LAYERS: tuple[Layer, ...] = ("working", "short_term", "topic")


class Threads:
    def __init__(self, rows: Memories) -> None:
        self._rows = rows

    async def get(self, caller: Caller, thread_id: str) -> ThreadMemory:
        return _read(await self._rows.get(caller, list(_ids(caller, thread_id).values())))

    async def change(
        self, caller: Caller, thread_id: str, changed: Callable[[ThreadMemory], ThreadMemory], goal: str = ""
    ) -> ThreadMemory:
        """Writes the layers that change. `goal` describes working memory, which is written only when it is given."""
        ids, after = _ids(caller, thread_id), []

        def work(found: dict[str, Row]) -> list[Row]:
            old = _read(list(found.values()))
            after.append(new := changed(old))
            layers = zip(
                _LAYERS,
                (new.working, new.conversation, new.topics),
                (goal, new.conversation != old.conversation and new.conversation.text,
                 new.topics != old.topics and new.topics.text),
                strict=True,
            )  # fmt: skip
            return [
                Row(id=ids[layer], layer=layer, thread_id=thread_id, text=text, body=record.model_dump())
                for layer, record, text in layers
                if text
            ]

        await self._rows.change(caller, list(ids.values()), work)
        return after[-1]

    async def summarised(self, caller: Caller, thread_id: str, covered: Sequence[Exchange], summary: str) -> None:
        """Does nothing if those exchanges have been deleted or summarised meanwhile."""

        def changed(memory: ThreadMemory) -> ThreadMemory:
            old = memory.conversation
            if old.unsummarised[: len(covered)] != list(covered):
                return memory
            new = Conversation(summary=summary, unsummarised=old.unsummarised[len(covered) :], recent=old.recent)
            return memory.model_copy(update={"conversation": new})

        await self.change(caller, thread_id, changed)


def _ids(caller: Caller, thread_id: str) -> dict[Layer, str]:
    return {layer: memory_id(caller, layer, thread_id) for layer in _LAYERS}


def _read(rows: Sequence[Row]) -> ThreadMemory:
    bodies = {row.layer: row.body for row in rows}
    return ThreadMemory(
        working=Working(**bodies.get("working", {})),
        conversation=Conversation(**bodies.get("short_term", {})),
        topics=Topics(**bodies.get("topic", {})),
        forgotten=[row.layer for row in rows if row.forgotten],
    )
