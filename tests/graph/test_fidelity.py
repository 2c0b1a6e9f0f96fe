"""A report is about the rows that it says it is about, whatever the plan's author did."""

import pytest
from langgraph.types import Command

from tallyloom.graph import ask, open_graph
from tests.support.errands import invoke
from tests.support.orders import (
    FRANCE,
    GERMANY,
    GOOD,
    REVENUE,
    cells,
    draft,
    sql_plan,
    statuses,
    up_to_report,
    write_orders,
)
from tests.support.scripted_model import on


def totals(**args):
    return {"tasks": [{"id": "sum", "tool": "totals", "args": args}]}


def written():
    return [on("report", draft()), on("review", GOOD)]


@pytest.mark.parametrize("nothing", [None, [], ""])
def test_an_empty_argument_does_not_lift_the_goals_filter(scripted, orders, nothing):
    scripted(*up_to_report(totals(regions=nothing)), *written())
    assert "Net revenue was 500.00." in ask("How did sales go in France?", orders).answer


def test_a_task_can_lift_the_filter_beside_one_that_keeps_it(scripted, orders):
    plan = {"tasks": [*totals()["tasks"], {"id": "all", "tool": "totals", "args": {"regions": "*"}}]}
    scripted(*up_to_report(plan), *written())
    assert {FRANCE, REVENUE} <= set(cells(ask("How did sales go in France?", orders)))


@pytest.mark.parametrize(
    ("question", "plan", "fault"),
    [
        ("How did sales go in France?", totals(regions=["Germany"]), 'regions "France"'),
        ("How did sales go in France?", totals(regions="*"), 'regions "France"'),
        ("How did sales go in France?", sql_plan("select sum(Quantity) from orders"), 'regions "France"'),
        ("How did sales go?", totals(period="last month"), "doesn't ask for period"),
        ("How did sales go?", totals(subject=["all products"]), "doesn't ask for subject"),
        ("How did sales go?", sql_plan("select 987654.32 as revenue from orders"), "987654.32 typed"),
        ("How did sales go?", sql_plan('select count(*) as "Orders (up 73%)" from orders'), "73% typed"),
        ("How did sales go?", sql_plan("select * from (values (4120)) as t(revenue)"), "4120 typed"),
    ],
)
def test_a_plan_that_strays_from_the_request_goes_back(scripted, orders, question, plan, fault):
    server = scripted(*up_to_report(plan), on("plan", totals()), *written())
    ask(question, orders)
    assert fault in server.requests[2].user


def test_an_exclusion_never_becomes_a_filter_for_what_it_excludes(scripted, orders):
    wrong = {"intent": "sales", "slots": {"regions": ["France"]}}
    scripted(on("intent", wrong), *up_to_report(totals()), *written())
    result = ask("How did sales go, excluding France?", orders)
    assert (result.goal, "excluding France" in result.report.alerts[0]) == ({}, True)


@pytest.mark.parametrize("slots", [{"measure": "revenue"}, {"measure": "revenue", "by": ["eBay"]}])
def test_a_filter_that_the_model_loses_or_takes_for_a_grouping_is_put_back(scripted, slots):
    orders = write_orders(text="Order ID,Date,Channel,Amount\nA1,2025-01-01,eBay,70\nA2,2025-01-02,Etsy,20\n")
    where = {"channel": ["eBay"]}
    scripted(on("intent", {"intent": "sales", "slots": slots}), on("plan", totals(where=where)), *written())
    result = ask("What was the revenue from eBay?", orders)
    assert (result.goal, "70.00" in result.answer) == ({"measure": "revenue", "where": where}, True)


def test_sloppy_ids_are_mended_without_another_call(scripted, orders):
    best = {"id": "top-goods", "tool": "ranking", "args": {"by": "product"}}
    plan = {
        "tasks": [*totals()["tasks"], best, {"id": 2, "tool": "totals", "args": {"subject": "${top-goods.product}"}}]
    }
    scripted(*up_to_report(plan), *written())
    assert statuses(ask("How did sales go?", orders)) == dict.fromkeys(["sum", "topgoods", "t2"], "completed")


def test_a_reply_made_without_reading_the_data_says_so(scripted, orders):
    scripted(on("intent", {"intent": "question"}), on("plan", {"tasks": [], "reply": "The coat is a fine one."}))
    assert "No data was read" in ask("Is it any good?", orders).answer


async def test_an_edited_plan_loses_the_labels_that_no_longer_fit_it(orders):
    async with open_graph() as graph:
        await invoke(graph, {"messages": ["Sales in France"], "files": [orders]}, context={"review_plan": True})
        result = await invoke(graph, Command(resume={"decision": "edit", "value": totals(regions=["Germany"])}))
    assert GERMANY in cells(result)
    assert (result.goal, "France" in result.answer) == ({}, False)


def test_an_answer_that_brings_a_corrected_file_is_reported_from_that_file_alone():
    header = "order_id,date,product,quantity,price\n"
    asked = ask("Sales by month", write_orders(text=header + "1,01/02/2025,Cap,1,11\n2,03/04/2025,Cap,1,22\n"))
    mended = write_orders(text=header + "1,2025-02-01,Cap,1,500\n2,2025-04-03,Cap,1,700\n")
    result = ask("Here it is again", mended, thread_id=asked.thread_id)
    assert (result.run_id, 1200 in cells(result), 33 in cells(result)) == (asked.run_id, True, False)


@pytest.mark.parametrize(
    ("second", "fault"),
    [
        ("select count(*) from orders where Product = '${t1[0].n}'", "not a reference"),
        ("select count(*) from orders where Product = '${t1[*].n}'", "cut"),
    ],
)
def test_a_reference_that_would_give_a_wrong_value_is_refused(orders, second, fault):
    many = sql_plan("select a.Product as n from orders a, orders b, orders c")["tasks"]
    result = ask("Run it", orders, plan={"tasks": [*many, {"id": "t2", "tool": "sql_query", "args": {"sql": second}}]})
    assert fault in (result.error or result.plan.tasks[1].error).cause


def test_huge_cells_are_kept_to_what_a_checkpoint_can_hold(orders):
    result = ask(
        "Run it", orders, plan=sql_plan("select 2::hugeint ** 70 as a, 1::hugeint << 70 as b, repeat('x', 9999)")
    )
    assert [*result.evidence[0].rows[0][:2], len(result.evidence[0].rows[0][2])] == [2.0**70, 2.0**70, 2001]
