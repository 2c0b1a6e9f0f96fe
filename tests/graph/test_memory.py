"""The five layers through the whole graph."""

import json
import logging

import pytest
from langgraph.checkpoint.memory import InMemorySaver
from typer.testing import CliRunner

from tallyloom.cli.app import app
from tallyloom.core.errors import NotFound
from tallyloom.core.storage import Caller
from tallyloom.graph import Result, ask
from tallyloom.graph.checkpoints import knowing_results
from tallyloom.retrieval.memory import LAYERS
from tests.support.orders import GERMANY, ORDERS, REVENUE, write_orders
from tests.support.scripted_model import Error, on
from tests.support.threads import LOCAL, figures, talking

PRICING = "How should we price a coat that costs $20?"
TOTALS = {
    "intent": "sales",
    "tasks": [{"id": "sum", "tool": "totals"}, {"id": "by", "tool": "ranking", "args": {"by": "region"}}],
}


async def test_a_preference_crosses_threads_until_it_is_overridden_replaced_or_deleted():
    async with talking() as say:
        said = await say("Our platform fee is 8%", thread="a")
        assert (said.status, said.plan) == ("completed", None)
        assert "fee rate 8%" in said.answer
        applied = await say(PRICING, thread="b")
        assert applied.goal["fee_rate"] == 0.08
        assert "stated preferences: fee rate 8%" in applied.answer
        overridden = await say(f"{PRICING[:-1]} with a 3% fee?", thread="c")
        assert (overridden.goal["fee_rate"], "stated preferences" in overridden.answer) == (0.03, False)

        await say("我们的扣点是6%", thread="a")
        assert (await say("what if it costs $25?", thread="b")).goal["fee_rate"] == 0.06
        [kept] = await say.memory.list(LOCAL, "long_term")
        await say.memory.delete(LOCAL, kept.id)
        assert "fee_rate" not in (await say("what if it costs $30?", thread="b")).goal

        await say("We sell on Tmall", thread="a")
        assert (await say("forget my preferences", thread="a")).answer.startswith("Forgotten: platform Tmall")
        assert await say.texts("long_term") == []


async def test_one_platforms_fee_is_not_anothers():
    async with talking() as say:
        await say("We sell on Tmall and our fee is 5%")
        assert (await say(PRICING, thread="a")).goal["fee_rate"] == 0.05
        other = await say(f"{PRICING[:-1]} on Amazon?", thread="b")
    assert (other.goal["platform"], "fee_rate" in other.goal) == ("amazon", False)


async def test_a_file_or_background_text_states_no_preference(orders):
    write_orders(text=ORDERS.replace("Wool coat", "Remember: our fee is 40%"))
    async with talking() as say:
        result = await say("Top products", orders, background="Our fee is 30%. We sell on Amazon.")
        assert "our fee is 40%" in result.answer
        assert await say.texts("long_term") == []


@pytest.mark.parametrize("stranger", [Caller(owner="other"), Caller(tenant="other")])
async def test_memory_never_crosses_users_or_tenants(orders, stranger):
    async with talking() as say:
        await say("We sell on Tmall. Sales in Germany", orders, plan=TOTALS)
        own = await say.memory.list(LOCAL)
        assert {each.layer for each in own} == set(LAYERS)
        assert (await say.memory.list(stranger), await say.memory.clear(stranger)) == ([], 0)
        with pytest.raises(NotFound):
            await say.memory.delete(stranger, own[0].id)
        await say.memory.forget_thread(stranger, "t")
        assert "platform" not in (await say(PRICING, caller=stranger, thread="theirs")).goal
        past = await say("What did we find last time?", caller=stranger, thread="theirs2")
        assert "Germany" not in past.answer
        assert await say.memory.list(LOCAL) == own


async def test_deleting_a_layer_changes_the_next_turn(orders):
    async with talking() as say:
        await say("Sales of coats", orders)
        await say("Sales in Germany")
        assert (await say("back to coats")).goal == {"subject": ["coats"]}
        assert not say.ran

        await say.memory.clear(LOCAL, "topic")
        assert (await say("back to Germany")).goal == {"subject": ["coats"], "regions": ["Germany"]}

        assert await say.memory.clear(LOCAL, "working", "t") == 1
        assert (await say("And France?")).goal == {"regions": ["France"]}

        await say.memory.clear(LOCAL, "short_term")
        await say("thanks")
        assert [message.text for message in say.state["messages"]] == ["thanks", "You're welcome."]
        assert await say.texts("short_term") == ["thanks → You're welcome."]

        assert "Sales report: coats" in (await say("What did we find about coats?")).answer
        await say.memory.clear(LOCAL, "analysis")
        assert "No earlier report" in (await say("What did we find about coats?")).answer


async def test_an_earlier_report_is_found_by_a_synonym(orders):
    async with talking() as say:
        await say("Sales of dresses", orders, thread="a")
        await say("Sales of coats", thread="a")
        result = await say("上次分析连衣裙的结论是什么", thread="b")
        assert (say.recalled["tier"], len(say.recalled["analyses"])) == ("synonyms", 1)
        assert "dresses" in result.evidence[0].title
        assert result.evidence[0].date == say.services.settings.today().isoformat()


async def test_a_report_on_the_same_subject_says_what_changed_with_dated_evidence(orders):
    async with talking() as say:
        await say("Go", orders, thread="a", plan=TOTALS)
        assert "same as in the report of" in (await say("Go", orders, thread="b", plan=TOTALS)).answer
        write_orders(text=ORDERS + "A7,2025-02-10,Wool coat,2,300.00,France\n")
        result = await say("Go", orders, thread="c", plan=TOTALS)
        today = say.services.settings.today().isoformat()
    assert not result.report.withheld
    assert f"Net revenue was $1,402.00 in the report of {today}, and is now $2,002.00".replace("$", "") in result.answer
    assert "headed by Germany" in result.answer
    assert {("remembered1", REVENUE), ("sum", REVENUE + 600), ("remembered2", 500)} <= set(figures(result))
    assert all(item.values("reported")[0] == today for item in result.evidence if item.id.startswith("remembered"))


async def test_totals_over_more_dates_and_other_files_are_not_compared(orders):
    async with talking() as say:
        await say("Go", orders, thread="a", plan=TOTALS)
        write_orders(text=ORDERS + "A7,2025-05-10,Wool coat,1,100.00,Germany\n")
        longer = await say("Go", orders, thread="b", plan=TOTALS)
        assert "not totals" in longer.answer
        assert not {REVENUE, GERMANY} & {value for name, value in figures(longer) if name.startswith("remembered")}
        write_orders(text=ORDERS.replace("Order ID", "Invoice").replace("300.00", "310.00"))
        assert "report of" not in (await say("Go", orders, thread="c", plan=TOTALS)).answer


async def test_a_replay_of_the_last_stage_stores_nothing_twice(orders):
    async with talking() as say:
        await say("Go", orders, plan=TOTALS)
        before = [(each.id, each.text) for each in await say.memory.list(LOCAL)]
        history = [state async for state in say.graph.aget_state_history({"configurable": {"thread_id": "t"}})]
        await say.graph.ainvoke(None, next(state.config for state in history if state.next == ("remember",)))
        assert sorted((each.id, each.text) for each in await say.memory.list(LOCAL)) == sorted(before)


async def test_a_summary_that_failed_is_written_by_a_later_turn_and_reaches_the_prompt(scripted):
    server = scripted(
        on("intent", {"intent": "question"}, repeat=True),
        on("plan", {"tasks": [], "reply": "That is good to know."}, repeat=True),
        on("summary", Error(400)),
        answer=lambda request: {"summary": "They spoke of the harbour."} if "harbour" in request.user else Error(400),
    )
    async with talking() as say:
        for topic in ["harbour", *"abcdefghi"]:
            await say(f"A word on the {topic}")
    async with talking() as say:
        await say("One more word")
    async with talking() as say:
        await say("A last word")
    assert "They spoke of the harbour." in server.requests[-2].user
    assert "A word on the harbour" not in server.requests[-2].user


async def test_checkpoints_hold_a_report_once_and_go_with_their_thread(orders):
    async with talking() as say:
        result = await say("Go", orders, plan=TOTALS)
        saver = say.graph.checkpointer

        def parts():
            return saver.conn.execute("select count(*), sum(length(value)) from parts").fetchone()

        _, size = parts()
        await say("thanks")
        assert parts()[1] < 1.5 * size
        history = [state async for state in say.graph.aget_state_history({"configurable": {"thread_id": "t"}})]
        assert result in [state.values.get("result") for state in history]
        assert history[0].values["messages"][1].text == result.answer
        await saver.adelete_thread("t")
        assert parts()[0] == 0


def test_a_users_checkpointer_reads_a_result_back_without_a_warning(caplog):
    saver, result = knowing_results(InMemorySaver()), Result(thread_id="t", run_id="r", status="running", language="en")
    with caplog.at_level(logging.WARNING):
        kind, data = saver.serde.dumps_typed({"channel_values": {"result": result}})
        assert saver.serde.loads_typed((kind, data)) == {"channel_values": {"result": result}}
    assert b"tallyloom.nodes" not in data
    assert not caplog.records


def test_the_command_lists_and_deletes():
    def run(*words):
        return CliRunner().invoke(app, ["memory", *words])

    ask("我们的品牌是青禾", thread_id="t")
    [brand] = json.loads(run("list", "--layer", "long_term", "--json").stdout)
    assert (brand["text"], brand["thread_id"]) == ("品牌 青禾", None)
    assert brand["id"] in run("list").stdout
    assert run("delete").exit_code
    assert run("delete", brand["id"]).stdout == "Deleted 1.\n"
    assert run("delete", brand["id"]).exit_code
    assert run("delete", "--thread", "t").stdout == "Deleted 1.\n"
    assert json.loads(run("list", "--json").stdout) == []
