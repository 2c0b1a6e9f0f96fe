"""The `database` sub-agent: a question in, one checked query and its rows out."""

import asyncio
import re
from collections.abc import Sequence

from pydantic import BaseModel, Field

from ...core.errors import BadInput, TallyloomError
from ...core.evidence import Table
from ...core.words import Words
from ...retrieval.tables.select import parse_select
from ..loop import Agent, Done, sub_agent
from ..tool import Output, Tool, ToolContext
from .focus import Focus, brief, focuses
from .places import Place, needs_tables, place_of, places
from .query import run_checked
from .typed import typed_figures

_say = Words(__file__)


class Attempt(BaseModel):
    sql: str = Field(max_length=20_000)
    source: str | None = None


async def _run(args: Attempt, context: ToolContext) -> Output:
    place, sql = await asyncio.to_thread(_prepared, args, context)
    given = " ".join([context.request, *(output.model_dump_json() for output in context.inputs.values())])
    if doubts := await asyncio.to_thread(_guessed_ids, place, sql, given):
        focus = await _focus(place, context.request, context)
        sql, doubts = await asyncio.to_thread(_looked_up, place, sql, given, focus)
    output = await run_checked(place, sql, context)
    output.alerts += [_say("unexplained", test=test).say(context.language) for test in doubts]
    return output


def _prepared(args: Attempt, context: ToolContext) -> tuple[Place, str]:
    from ...retrieval.databases.scopes import stored_tables
    from .repair import repaired

    if not (sql := re.sub(r"\A```(?:sql)?|```\Z", "", args.sql.strip()).strip()):
        raise TallyloomError(_say("unanswerable"), _say("unanswerable_remedy"))
    place = _place(sql, args.source, context)
    sql = place.checked(repaired(sql, place.dialect, place.schema, context.request))
    # The user's numbers may be shown back. The question's may be the planner's own.
    if figures := typed_figures(sql, context.request, place.dialect):
        raise BadInput(_say("typed", figure=figures[0]), _say("compute_remedy"))
    if not stored_tables(parse_select(sql, place.dialect)):
        raise BadInput(_say("no_table_read"), _say("compute_remedy"))
    return place, sql


def _guessed_ids(place: Place, sql: str, given: str) -> list[str]:
    from .keys import unexplained

    return unexplained(sql, place.dialect, place.schema, given)


def _looked_up(place: Place, sql: str, given: str, focus: Focus | None) -> tuple[str, list[str]]:
    """The query with the ids of named rows looked up, and the guesses that remain."""
    from .keys import by_name

    sql = place.checked(by_name(sql, place.dialect, place.schema, focus.mentions if focus else [], given))
    return sql, _guessed_ids(place, sql, given)


def _place(sql: str, source: str | None, context: ToolContext) -> Place:
    """Models put a table's name or a dialect in `source`. The query's tables then decide."""
    known = any(place.name.lower() == str(source).lower() for place in places(context.data))
    return place_of(sql, source if known else None, context.data)


async def _focus(place: Place, question: str, context: ToolContext) -> Focus | None:
    return next((each for each in await focuses(question, context) if each.place.name == place.name), None)


async def _check(question: str, found: Sequence[tuple[Done, Output]], context: ToolContext) -> str | None:
    from .review import doubts

    done, output = found[-1]
    result, source = output.evidence[0], done.args.get("source")
    assert isinstance(result, Table)
    try:
        focus = await _focus(_place(result.query, str(source), context), question, context)
    except TallyloomError:
        return None  # The source has gone down since, and the result stands.
    return await doubts(question, result, focus) if focus else None


_QUERY = Tool("database_query", "Runs the sub-agent's SELECT.", Attempt, _run)

DATABASE = sub_agent(
    Agent("database", __file__, [_QUERY], steps=4, brief=brief, check=_check, direct=True),
    "Answers one question from any table or database: finds the tables, writes SQL and mends it. "
    "Put the whole question in, with its filters and the figures wanted.",
    needs_tables,
)
