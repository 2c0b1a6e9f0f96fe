"""The prompts as they are assembled. After changing one, read the new text and run with UPDATE_SNAPSHOTS=1."""

import os
import re
from pathlib import Path

from tallyloom.graph import ask
from tests.support.orders import GOOD, sql_plan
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
