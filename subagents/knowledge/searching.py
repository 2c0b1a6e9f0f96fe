"""The search tool. Nothing relevant is an answer too, and the nearest passage is never passed off as one."""

from collections.abc import Sequence

from pydantic import Field

from ...core.errors import TallyloomError
from ...core.evidence import Passage
from ...core.words import Phrase, Words, listed
from ...report.draft import Block, Text
from ...retrieval.knowledge import Found, Hit, Knowledge
from ...retrieval.knowledge.limits import QUERY_CHARACTERS
from ..tool import Arguments, Output, ToolContext

_say = Words(__file__)

_SHOWN = 3
_NEAR_THE_BEST = 0.75


class NotInDocuments(TallyloomError):
    problem_kind = "none_found"


class Query(Arguments):
    query: str = Field(min_length=1)
    top: int = Field(default=5, ge=1, le=20)


async def search_documents(knowledge: Knowledge, args: Query, context: ToolContext) -> Output:
    query = args.query[:QUERY_CHARACTERS]
    found = await knowledge.search(context.caller, query, args.top, thread_id=context.thread_id)
    close = [hit for hit in found.hits if hit.close]
    # A model can judge whether a passage on the topic answers the question. Without one, only close ones count.
    hits = found.hits if context.model else _answering(close)
    if not hits:
        raise _nothing(found, context)
    evidence = [passage(hit, f"p{n}", context) for n, hit in enumerate(hits, 1)]
    notes = [*found.notes, *([] if found.tier == "semantic" or found.notes else [_say(f"tier_{found.tier}")])]
    notes += [] if close else [_say("only_related")]
    if unsaid := [word for word in hits[0].missing if all(word in hit.missing for hit in hits)]:
        notes += [] if context.model else [_say("unsaid", words=listed(unsaid[:5]))]
    shown = [item for item, hit in zip(evidence, hits, strict=True) if hit.close]
    sections = quoted(shown[:_SHOWN] if context.model else shown)
    return Output(evidence=[*evidence], sections=sections, notes=[note.say(context.language) for note in notes])


def _answering(close: Sequence[Hit]) -> list[Hit]:
    """Those near the best. Asked for by its heading, a section is given with the parts that repeat fewer words."""
    near = [hit for hit in close if hit.score >= _NEAR_THE_BEST * close[0].score][:_SHOWN]
    sections = {hit.source for hit in near if hit.named}
    return [hit for hit in close if hit in near or (hit.named and hit.source in sections)]


def passage(hit: Hit, name: str, context: ToolContext) -> Passage:
    return Passage(id=context.evidence_id(name), source=hit.source, title=hit.heading, text=hit.text, page=hit.page)


def quoted(passages: Sequence[Passage]) -> list[Block]:
    return [Text(text=f"{{{item.id}.text}}") for item in passages]


def _nothing(found: Found, context: ToolContext) -> TallyloomError:
    def joined(phrases: Sequence[Phrase]) -> str:
        return " ".join(phrase.say(context.language) for phrase in phrases)

    if not found.complete:
        return TallyloomError(joined(found.notes))
    hints = [_say("nearest", source=f"{h.source} ({h.heading})" if h.heading else h.source) for h in found.hits[:1]]
    hints += [_say("tables_need_model")] if context.data.tables and not context.model else []
    return NotInDocuments(_say("not_in_documents"), joined([*hints, *found.notes]))
