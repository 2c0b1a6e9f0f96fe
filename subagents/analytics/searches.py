"""What shoppers searched for in the shop, and what they didn't find."""

import datetime as dt
from collections import Counter
from collections.abc import Sequence

from pydantic import Field

from ...core.evidence import MAX_ROWS, Cell, Column, Table
from ...core.intervals import Period
from ...core.periods import resolve_period
from ...core.words import Words, listed
from ...report.draft import Metric, Metrics
from ...retrieval.shop import Search, Shops
from ...retrieval.shop.shops import SEARCHES
from ..tool import Arguments, Output, Tool, ToolContext
from .errors import NoneFound
from .scope import Name
from .wording import Voice, grid, refs

_words = Words(__file__, "searches.yaml")

_DAYS = 30
_SHOWN = 20


class SearchesArguments(Arguments):
    period: Name | None = Field(default=None, description="by default the last 30 days")
    top: int = Field(default=_SHOWN, ge=1, le=MAX_ROWS)


def searches_tool(shops: Shops) -> Tool[SearchesArguments]:
    async def run(args: SearchesArguments, context: ToolContext) -> Output:
        shop, today = context.caller.tenant, context.today
        days = resolve_period(args.period, today) if args.period else None
        first, last = _span(days, today)
        if not (searches := await shops.searches(shop, first, last)):
            if not await shops.shop(shop):
                raise NoneFound(_words("no_shop"), _words("no_shop_remedy"))
            raise NoneFound(_words("no_searches", first=first, last=last), _words("no_searches_remedy"))
        say = Voice(_words, context.language)
        return _output(searches, say("scope", count=f"{len(searches):,}", first=first, last=last), args.top, context)

    return Tool("shopper_searches", "What shoppers searched for in the shop, and didn't find.", SearchesArguments, run)


def _span(period: Period | None, today: dt.date) -> tuple[dt.date, dt.date]:
    return (period.start, period.end) if period else (today - dt.timedelta(_DAYS - 1), today)


def _output(searches: Sequence[Search], scope: str, top: int, context: ToolContext) -> Output:
    say = Voice(_words, context.language)

    def table(name: str, columns: str, rows: list[list[Cell]]) -> Table:
        units = {"query": "text", "filters": "text", "why": "text", "last": "date", "share": "percent"}
        return Table(
            id=context.evidence_id(name),
            source=say("source"),
            title=say(f"title_{name or 'missed'}"),
            columns=[
                Column.model_validate({"name": c, "label": say(c), "unit": units.get(c, "count")})
                for c in columns.split()
            ],
            rows=rows[:top],
            query=say(f"query_{name or 'missed'}"),
            scope=scope,
            truncated=len(rows) > top,
        )

    missed = [search for search in searches if search.outcome != "found"]
    counts: list[Cell] = [len(searches), len(missed), len(missed) / len(searches), len({s.shopper for s in searches})]
    totals = table("totals", "searches missed share shoppers", [counts])
    cells = refs(totals)
    metrics = Metrics(items=[Metric(label=say(name), value=cells[name]) for name in ("searches", "missed", "share")])
    output = Output(evidence=[totals], sections=[metrics], findings=[say.finding(say("summary", **cells))])
    if missed:
        unmet = table("", "query filters why searches shoppers last", _grouped(missed, say))
        firsts = listed([say("one", **refs(unmet, row)) for row in range(min(len(unmet.rows), 3))])
        output.evidence.insert(0, unmet)
        output.findings.append(say.finding(say("commonest", searches=firsts), tone="warning"))
        output.sections.append(grid(unmet))
    if met := Counter(search.query.casefold() for search in searches if search.outcome == "found" and search.query):
        output.evidence.append(found := table("found", "query searches", [[*each] for each in met.most_common()]))
        output.sections.append(grid(found))
    output.notes = [say("only_newest", count=f"{SEARCHES:,}")] if len(searches) == SEARCHES else []
    return output


def _grouped(searches: Sequence[Search], say: Voice) -> list[list[Cell]]:
    """Those of most shoppers first, so that one who repeats a search doesn't make it look wanted."""
    groups: dict[tuple[str, str, str], list[Search]] = {}
    for search in searches:
        asked = search.filters.model_dump(exclude_defaults=True, exclude={"in_stock"})
        filters = listed([say(name, value=value) for name, value in asked.items()]).say(say.language)
        groups.setdefault((search.query.casefold(), filters.casefold(), search.outcome), []).append(search)
    counted = [(len({each.shopper for each in group}), key, group) for key, group in groups.items()]
    return [
        [group[0].query or say("anything"), key[1], say(key[2]), len(group), shoppers, group[0].at.date().isoformat()]
        for shoppers, key, group in sorted(counted, key=lambda each: (-each[0], -len(each[2]), each[1]))
    ]
