"""The knowledge base as a LangChain retriever."""

import asyncio
import threading
import weakref
from concurrent.futures import Future
from typing import Any

from langchain_core.documents import Document
from langchain_core.retrievers import BaseRetriever
from pydantic import Field, PrivateAttr

from ...core.settings import load_settings
from ...core.storage import Caller, Store, open_store
from .base import Knowledge
from .results import Found


class KnowledgeRetriever(BaseRetriever):
    """Searches the knowledge base that the settings name. It opens on first use, and keeps its indexes and model."""

    k: int = 5
    caller: Caller = Field(default_factory=Caller)
    thread_id: str = ""
    public: bool = False

    _opening: threading.Lock = PrivateAttr(default_factory=threading.Lock)
    _open: tuple[Knowledge, asyncio.AbstractEventLoop] | None = PrivateAttr(None)

    def _get_relevant_documents(self, query: str, *, run_manager: Any) -> list[Document]:
        found = self._search(query).result()
        shared = {"tier": found.tier, "notes": [note.en for note in found.notes]}
        return [Document(hit.text, metadata=hit.model_dump(exclude={"text"}) | shared) for hit in found.hits]

    def _search(self, query: str) -> Future[Found]:
        """On a loop of its own, so that it serves plain code, a notebook and any number of other loops alike."""
        with self._opening:
            if not self._open:
                settings = load_settings()
                store, loop = open_store(settings), asyncio.new_event_loop()
                self._open = Knowledge(settings, store), loop
                threading.Thread(target=_serve, args=[*self._open, store], daemon=True, name="tallyloom-kb").start()
                weakref.finalize(self, loop.call_soon_threadsafe, loop.stop).atexit = False
        knowledge, loop = self._open
        search = knowledge.search(self.caller, query, self.k, thread_id=self.thread_id, public=self.public)
        return asyncio.run_coroutine_threadsafe(search, loop)


def _serve(knowledge: Knowledge, loop: asyncio.AbstractEventLoop, store: Store) -> None:
    loop.run_forever()
    loop.run_until_complete(knowledge.aclose())
    loop.close()
    store.close()
