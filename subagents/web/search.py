"""Asks one service after another until one finds something, and holds the hits to the filters."""

import asyncio
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace

from ...core.errors import TallyloomError
from ...core.words import Phrase, Words, has_chinese, listed
from .client import Refused
from .engines import Engine
from .hits import Hit, distinct
from .pages import Reader
from .query import Query

_say = Words(__file__)

REST_SECONDS = {"account": 900.0, "busy": 30.0, "outage": 30.0, "request": 0.0}
RETRY_SECONDS = 0.5
_PAGE_SECONDS = 6.0
"""A hit already has a snippet, so its page isn't waited for long."""
_MOST_HITS = 20


class NothingFound(TallyloomError):
    problem_kind = "none_found"


@dataclass
class Found:
    hits: list[Hit] = field(default_factory=list)
    notes: list[Phrase] = field(default_factory=list)


class Searcher:
    def __init__(self, engines: Sequence[Engine], reader: Reader, pages: int) -> None:
        """`pages` is how many hits of a search may be fetched, where the service gives only snippets."""
        self.engines, self._reader, self._pages = engines, reader, pages
        self._resting: dict[str, tuple[float, Refused]] = {}

    async def search(self, query: Query) -> Found:
        """Raises `NothingFound` only if a service did answer."""
        found, failures, answered = Found(), [], False
        order = sorted(self.engines, key=lambda engine: not (engine.name == "Bocha" and has_chinese(query.text)))
        for engine in order:
            try:
                hits = await self._ask(engine, query, last=engine is order[-1] and not answered)
            except Refused as refused:
                failures.append(failure(engine, refused))
                continue
            found, answered = await self._kept(hits, engine, query), True
            if found.hits:
                break
        reasons = Phrase(en=" ".join(each.en for each in failures), zh="".join(each.zh for each in failures))
        if not answered:
            raise TallyloomError(_say("search_failed", reasons=reasons), _say("search_failed_remedy"))
        found.notes += [_say("failed_over", reasons=reasons)] if failures else []
        found.notes += [_say("query_cut", query=query.text)] if query.cut else []
        if not found.hits:
            said = [_say("nothing_found", query=query.text, filters=_filters(query)), *found.notes]
            cause = Phrase(en=" ".join(each.en for each in said), zh="".join(each.zh for each in said))
            raise NothingFound(cause, _say("nothing_found_remedy"))
        return found

    async def _ask(self, engine: Engine, query: Query, *, last: bool) -> list[Hit]:
        """With no service after it, one that was busy or down gets another try. A dead key never does."""
        until, refused = self._resting.get(engine.name, (0.0, None))
        if refused and time.monotonic() < until and (refused.fault == "account" or not last):
            raise refused.with_traceback(None)
        wider = replace(query, count=min(query.count + 3, _MOST_HITS))
        try:
            try:
                hits = await engine.ask(engine.client, wider)
            except Refused as first:
                if not (last and first.passing and (first.wait or 0) <= 3):
                    raise
                await asyncio.sleep(first.wait or RETRY_SECONDS)
                hits = await engine.ask(engine.client, wider)
        except Refused as error:
            self._resting[engine.name] = time.monotonic() + max(REST_SECONDS[error.fault], error.wait or 0), error
            raise
        self._resting.pop(engine.name, None)
        return [hit for hit in hits if hit]

    async def _kept(self, hits: list[Hit], engine: Engine, query: Query) -> Found:
        def fits(hit: Hit) -> bool:
            return query.on_site(hit.url) and (not hit.date or query.in_time(hit.date))

        hits = distinct(filter(fits, hits))[:_MOST_HITS]
        needs_date = bool(query.until) and not engine.keeps_dates
        if needs_date:
            hits.sort(key=lambda hit: not hit.date)
        most = 0 if engine.reads_pages else min(self._pages, query.count)
        if most:
            read = await asyncio.gather(*(self._with_page(hit, query) for hit in hits[:most]))
            hits = distinct(filter(fits, [*read, *hits[most:]]))
        hits = [hit for hit in hits if hit.text or hit.snippet or hit.goods]
        undated = sum(not hit.date for hit in hits) if needs_date else 0
        kept = [hit for hit in hits if hit.date or not needs_date][: query.count]
        return Found(kept, [_say("undated", count=undated)] if undated else [])

    async def _with_page(self, hit: Hit, query: Query) -> Hit:
        with suppress(TallyloomError):
            page = await self._reader.read(hit.url, _PAGE_SECONDS)
            if query.on_site(page.url):
                known = {"title": hit.title or page.title, "date": hit.date or page.date}
                return replace(hit, text=page.text, goods=page.goods, **known)
        return hit


def failure(engine: Engine, refused: Refused) -> Phrase:
    key = "service_misset" if refused.fault == "account" else "service_failed"
    return _say(key, service=engine.name, reason=refused.reason, settings=engine.settings)


def _filters(query: Query) -> Phrase:
    said = [
        *([_say("on_sites", sites=listed(list(query.sites)))] if query.sites else []),
        *([_say("between", since=query.since or "…", until=query.until)] if query.until else []),
    ]
    return _say("bracketed", text=listed(said)) if said else Phrase.same("")
