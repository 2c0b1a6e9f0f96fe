"""Quoting the documents that the shop has marked public."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass

from pydantic import Field

from ...core.evidence import Passage
from ...retrieval.knowledge import Knowledge
from ..knowledge.searching import passage
from ..tool import Arguments, Output, ToolContext
from .cards import cut
from .reply import say, told

MOST_QUERIES = 6
_PASSAGES = 4
_QUOTED = 700


class Queries(Arguments):
    queries: list[str] = Field(max_length=MOST_QUERIES)
    """The most exact first. Each is searched alone, because a passage has to match most of a query's words."""
    unsure: bool = False


@dataclass(frozen=True)
class Policies:
    knowledge: Knowledge

    async def quote(self, args: Queries, context: ToolContext) -> Output:
        searches = (self.knowledge.search(context.caller, query, _PASSAGES, public=True) for query in args.queries)
        found = [hit for each in await asyncio.gather(*searches) for hit in each.hits]
        close = [hit for hit in found if hit.close]
        hits = list({hit.text: hit for hit in close or ([] if args.unsure else found)}.values())[:_PASSAGES]
        if not hits:
            return told(context, say("decline" if args.unsure else "no_policy"))
        passages = [passage(hit, f"p{n}", context) for n, hit in enumerate(hits, 1)]
        return told(context, say("quote" if close else "nearest", text=quoted(passages)), *passages, explains=True)


def quoted(passages: Sequence[Passage]) -> str:
    """The best, and as many more as fit whole: the best alone may be only a document's opening line."""
    texts = [f"{item.title}\n{item.text}".strip() for item in passages]
    quote = cut(texts[0], _QUOTED)
    for text in texts[1:]:
        quote += f"\n\n{text}" * (len(quote + text) <= _QUOTED)
    return quote
