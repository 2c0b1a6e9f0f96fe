"""Follow-ups through the whole graph: edits, reuse, and questions about the last report."""

import time
from pathlib import Path

from langchain_core.tools import tool

from tallyloom.nodes.memory import reuse
from tests.support.errands import errands
from tests.support.orders import FEBRUARY, FRANCE, GERMANY, GOOD, JANUARY, ORDERS, PLAN, REVENUE, draft, write_orders
from tests.support.scripted_model import on
from tests.support.threads import figures, talking


def plan(*tasks):
    return {"tasks": [{"id": name, "tool": used, "args": args} for name, used, args in tasks]}


def revenue(result, name="totals"):
    return next(item for item in result.evidence if item.id == name).values("revenue")


async def test_too_adds_a_month_and_a_bare_month_replaces(orders):
    async with talking() as say:
        await say("Sales in January", orders)
        both = await say("February too")
        assert (revenue(both), revenue(both, "series")) == ([JANUARY + FEBRUARY], [JANUARY, FEBRUARY])
        assert revenue(await say("and February?")) == [FEBRUARY]


async def test_a_place_that_the_data_lacks_is_replaced_and_said_to_be_missing(orders):
    async with talking() as say:
        await say("Top products in Texas", orders)
        result = await say("And California?")
    assert (result.status, result.goal["regions"]) == ("completed", ["California"])
    assert "“California”" in result.answer


async def test_a_task_is_reused_under_its_new_id_until_its_file_changes(orders):
    by_region = {"by": "region"}
    async with talking() as say:
        first = await say("Go", orders, plan=plan(("revenue", "ranking", by_region)))
        again = await say("Go", plan=plan(("b", "ranking", by_region), ("c", "totals", {})))
        assert (say.reused, say.ran) == (["b"], ["c"])
        assert not again.report.withheld
        assert ("b", GERMANY) in figures(again)
        assert {name.replace("revenue", "b") for name, _ in figures(first)} <= {item.id for item in again.evidence}

        write_orders(text=ORDERS + "A7,2025-02-28,Wool coat,1,300.00,Germany\n")
        changed = await say("Go", orders, plan=plan(("b", "ranking", by_region)))
        assert (say.reused, revenue(changed, "b")) == ([], [GERMANY + 300, FRANCE])


async def test_a_live_source_is_reused_only_briefly_and_an_action_never(scripted, monkeypatch):
    calls = []

    @tool
    def rate(currency: str) -> str:
        """Today's exchange rate."""
        calls.append(currency)
        return "It is steady."

    rate.metadata = {"readOnlyHint": True}
    scripted(
        on("intent", {"intent": "question", "scenario": "deepen"}, repeat=True),
        on("plan", plan(("r", "rate", {"currency": "EUR"})), repeat=True),
        on("report", {"sections": [{"type": "text", "text": "The rate is steady [r]."}]}, repeat=True),
    )
    async with talking([rate]) as say:
        await say("How is the euro?")
        result = await say("Is the euro calm then?")
        assert (calls, say.reused) == (["EUR"], ["r"])
        assert "seconds ago" in result.answer
        await say("Refresh the euro")
        assert len(calls) == 2
        monkeypatch.setattr(reuse, "LIVE_SECONDS", 0)
        time.sleep(0.01)
        await say("Is the euro calm then?")
        assert len(calls) == 3


async def test_questions_about_the_last_report_are_answered_from_its_cells(orders):
    async with talking() as say:
        await say("Sales by month and by country", orders)
        for question, value in [
            ("what was January's figure?", JANUARY),
            ("第二名是谁", FRANCE),
            ("How much was Germany?", GERMANY),
            ("what was the net revenue again?", REVENUE),
        ]:
            result = await say(question)
            assert ([v for _, v in figures(result)], say.ran, result.report.withheld) == ([value], [], []), question
        why = await say("why is that?")
        assert why.report.figures
        assert not say.ran
        # The goal is still the report's, and what its evidence doesn't hold is computed.
        assert (await say("and only France?")).goal == {"interval": "month", "by": ["region"], "regions": ["France"]}
        assert say.ran


async def test_a_row_of_the_last_ranking_can_be_the_next_subject(orders):
    async with talking() as say:
        ranked = await say("Top products", orders)
        second = await say("How did the second one do in February?")
    assert second.goal["subject"] == [ranked.evidence[0].rows[1][0]]


async def test_a_job_about_the_last_report_is_given_that_report(scripted, orders):
    server = scripted(
        on("intent", {"intent": "task"}),
        on("errand", {"tool": "finish", "args": {"answer": "There is nowhere to save it."}}, repeat=True),
        on("report", draft()),
    )
    async with talking(errands([])) as say:
        report = await say("Go", orders, plan=PLAN)
        await say("Save that report to a file")
    assert report.report
    assert report.answer.strip() in server.requests[server.names.index("errand")].user


async def test_a_whole_question_does_not_take_the_last_reports_country(orders):
    async with talking() as say:
        await say("Sales by month in Germany", orders)
        assert revenue(await say("What was revenue in January?")) == [JANUARY]


async def test_a_slot_edit_needs_no_intent_call_and_why_needs_only_the_writer(scripted, orders, one_at_a_time):
    server = scripted(
        on("intent", {"intent": "sales", "slots": {"regions": ["Germany"]}}),
        on("plan", PLAN, times=2),
        on("report", draft(), repeat=True),
        on("review", GOOD, times=2),
        on("intent", {"intent": "question", "from_report": True}),
    )
    async with talking() as say:
        await say("Sales in Germany", orders)
        await say("And France?")
        assert server.names[4:] == ["plan", "report", "review"]
        assert "Sales in Germany" in server.requests[5].user
        why = await say("why is that?")
        assert (server.names[7:], figures(why)[0]) == (["report"], ("sum", FRANCE))
        await say("Is that any good?")
        assert (server.names[8:], say.ran) == (["intent", "report"], [])


async def test_a_new_topic_inherits_nothing_even_if_the_model_carries_a_slot_over(scripted, orders):
    germany = {"intent": "sales", "slots": {"regions": ["Germany"]}}
    server = scripted(
        on("intent", germany),
        on("intent", germany | {"scenario": "new_topic"}),
        on("plan", PLAN, times=2),
        on("report", draft(), times=2),
        on("review", GOOD, times=2),
    )
    async with talking() as say:
        await say("Sales in Germany", orders)
        result = await say("How is business?")
    assert (result.goal, revenue(result, "sum")) == ({}, [REVENUE])
    assert "Sales in Germany" not in server.requests[5].user


async def test_with_only_a_document_a_sales_word_goes_to_the_document():
    Path("returns.md").write_text("# Refunds\n\nRefunds take five working days to reach the card.\n")
    async with talking() as say:
        result = await say("How long do refunds take?", "returns.md")
    assert result.intent == "question"
    assert "five working days" in result.answer
