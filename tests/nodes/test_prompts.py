"""The prompts as they are assembled. After changing one, read the new text and run with UPDATE_SNAPSHOTS=1."""

import os
import re
from pathlib import Path

from tallyloom.examples import write_shop
from tallyloom.graph import ask
from tests.support.orders import GOOD, ORDERS, PLAN, draft, sql_plan, write_orders
from tests.support.scripted_model import on

SNAPSHOT = Path(__file__).with_name("prompts.txt")


def test_the_planner_the_writer_and_the_reviewer_are_told_what_the_snapshot_says(scripted, orders, home):
    folder = home / "intents" / "count"
    folder.mkdir(parents=True)
    (folder / "SKILL.md").write_text("---\nname: count\ndescription: Counts things.\n---\nGive the count first.\n")
    (folder / "intent.yaml").write_text("slots: [regions]\nkeywords: [tally]\n")
    server = scripted(
        on("intent", {"intent": "count"}),
        on("plan", sql_plan("select Country, sum(Quantity) as units from orders group by 1 order by 2")),
        on("report", {"title": "Units", "sections": [{"type": "text", "text": "Germany took {t1[2].units} units."}]}),
        on("review", GOOD),
    )
    ask("Tally them up", orders)
    calls = [call for call in server.requests if call.name != "intent"]
    sent = "".join(f"=== {call.name}\n{call.system}\n---\n{call.user}\n" for call in calls)
    sent = re.sub(r"Today: [\d-]+", "Today: <date>", sent)
    if os.environ.get("UPDATE_SNAPSHOTS"):
        SNAPSHOT.write_text(sent, encoding="utf-8")
    assert sent == SNAPSHOT.read_text(encoding="utf-8")


def test_each_prompt_begins_with_a_part_that_no_request_or_file_changes(scripted, orders):
    replies = {"intent": {"intent": "sales"}, "plan": PLAN, "report": draft(), "review": GOOD}
    server = scripted(*(on(name, reply, times=2) for name, reply in replies.items()))
    ask("How did sales go?", orders)
    other = write_orders("other.csv", ORDERS.replace("Germany", "Spain"))
    ask("Tell me how our revenue did in 2025", other)
    for name in replies:
        first, second = (call for call in server.requests if call.name == name)
        assert first.messages[0] == second.messages[0] and first.user != second.user


def test_the_writer_of_an_analysis_with_many_tables_sees_its_main_ones_whole(scripted):
    tools = ["opportunities", "price_bands", "title_attributes", "attribute_trends"]
    plan = {"tasks": [{"id": tool, "tool": tool} for tool in tools]}
    said = {"title": "Dresses", "sections": [{"type": "text", "text": "The score is {opportunities[1].score}."}]}
    server = scripted(answer=lambda call: {"intent": {"intent": "selection"}, "report": said}.get(call.name, GOOD))
    result = ask("Which dresses should we stock next?", write_shop("shop").listings, plan=plan)
    sent = next(call.user for call in server.requests if call.name == "report")
    for table in (item for item in result.evidence if item.id in tools[:2]):
        assert len(table.rows) > 3 and f"\n{len(table.rows)}|{table.rows[-1][0]}|" in sent
