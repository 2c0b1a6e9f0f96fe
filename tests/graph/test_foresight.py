"""The first plan is asked for while the model confirms the intent."""

import threading

from tallyloom.graph import ask
from tests.support.orders import FRANCE, GOOD, PLAN, REVENUE, cells, draft, sql_plan
from tests.support.scripted_model import on

TOTALS = {"tasks": [{"id": "sum", "tool": "totals"}]}


def ending():
    return on("report", draft()), on("review", GOOD)


def test_the_intent_and_the_plan_are_asked_for_at_once(scripted, orders):
    both = threading.Barrier(2, timeout=60)

    def when_both_are_asked(reply):
        return lambda request: (both.wait(), reply)[1]

    intent, plan = on("intent", when_both_are_asked({"intent": "sales"})), on("plan", when_both_are_asked(PLAN))
    scripted(intent, plan, *ending())
    result = ask("How did sales go?", orders)
    assert (result.plan.origin, result.usage.model_calls) == ("model", 4)
    assert REVENUE in cells(result)


async def test_a_plan_for_a_wrong_guess_is_stopped_and_not_waited_for(scripted, orders):
    from tallyloom.graph.runs import open_runs

    asked = threading.Event()

    def never(request):
        asked.set()
        server._server.stopped.wait()

    short = {"title": "Revenue", "sections": [{"type": "text", "text": "Net revenue was {sum.revenue}."}]}
    overruled = on("intent", lambda request: asked.wait(60) and {"intent": "question"})
    server = scripted(overruled, on("plan", never), on("plan", TOTALS), on("report", short))
    async with open_runs() as runs:
        started = await runs.start("How did sales go?", files=[orders])
        result, events = await runs.finished(started), [event async for event in runs.events(started.run_id)]
    assert (result.intent, result.plan.origin, result.report.alerts) == ("question", "model", [])
    assert [e.status for e in events if e.name == "plan"] == ["running", "cancelled", "running", "completed"]


def test_a_slot_that_the_model_adds_filters_the_plan_that_was_foreseen(scripted, orders):
    scripted(on("intent", {"intent": "sales", "slots": {"regions": ["France"]}}), on("plan", PLAN), *ending())
    result = ask("How did sales go for the France team?", orders)
    assert FRANCE in cells(result)
    assert REVENUE not in cells(result)


def test_sql_that_was_written_for_a_slot_which_the_model_drops_is_asked_for_again(scripted, orders):
    units = "select sum(Quantity) as units from orders"
    server = scripted(
        on("intent", {"intent": "sales", "slots": {"regions": ["Germany"]}}),
        on("plan", sql_plan(f"{units} where Country in ('France', 'Germany')")),
        on("plan", sql_plan(f"{units} where Country = 'Germany'")),
        on("report", {"title": "Units", "sections": [{"type": "text", "text": "Units sold were {t1.units}."}]}),
        on("review", GOOD),
    )
    result = ask("Our France team wants to know how sales went in Germany", orders)
    assert server.names.count("plan") == 2
    assert cells(result) == [8]


def test_a_model_that_takes_one_call_at_a_time_is_asked_in_order(scripted, orders, monkeypatch):
    monkeypatch.setenv("LLM_CONCURRENCY", "1")
    short = {"title": "Revenue", "sections": [{"type": "text", "text": "Net revenue was {sum.revenue}."}]}
    scripted({"intent": "question"}, TOTALS, short)
    assert ask("How did sales go?", orders).usage.model_calls == 3
