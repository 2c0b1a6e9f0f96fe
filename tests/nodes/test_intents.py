import pytest

from tallyloom.graph import ask
from tests.support.orders import GOOD, cells, draft
from tests.support.scripted_model import on

SKILL = """---
name: export-check
description: >
  Which countries the shop
  depends on.
---
Always name the smallest market.
"""
INTENT = """
title: {en: Export check, zh: 出口检查}
keywords: [export exposure, 出口依赖]
slots: [period]
tools: [ranking]
plan: [{id: lands, tool: ranking, args: {by: region}}]
outline: [{heading: {en: Markets, zh: 市场}, tasks: [lands]}]
"""


def add(home, skill=SKILL, intent=INTENT):
    folder = home / "intents" / "export-check"
    folder.mkdir(parents=True)
    (folder / "SKILL.md").write_text(skill, encoding="utf-8")
    (folder / "intent.yaml").write_text(intent, encoding="utf-8")


def test_a_folder_and_nothing_else_adds_an_intent(home, orders):
    add(home)
    result = ask("What was our export exposure in January 2025?", orders)
    assert (result.intent, result.goal) == ("export-check", {"period": "January 2025"})
    assert result.report.title == "Export check: January 2025"
    assert "## Markets" in result.answer
    assert {"France", 300} <= set(cells(result))


def test_the_prompts_and_the_tool_filter_are_derived_from_the_folder(home, orders, scripted, one_at_a_time):
    add(home)
    server = scripted(
        on("intent", {"intent": "export-check"}),
        on("plan", {"tasks": [{"id": "lands", "tool": "ranking", "args": {"by": "region"}}]}),
        on("report", draft("Germany brought in {lands[1].revenue}.")),
        on("review", GOOD),
    )
    ask("Are we too reliant on one place?", orders)
    intent, plan, report, _ = server.requests
    assert "- export-check: Which countries the shop depends on." in intent.system
    assert ("- ranking(" in plan.system, "- totals(" in plan.system) == (True, False)
    assert report.system.endswith("Always name the smallest market.")


@pytest.mark.parametrize(
    ("skill", "intent", "reason"),
    [
        ("Just text.", INTENT, "front matter"),
        (SKILL, INTENT.replace("[ranking]", "[rankings]"), "unknown tools: rankings"),
        (SKILL, INTENT + "keyword: [typo]", "keyword"),
        (SKILL, "plan: [", "flow"),
    ],
)
def test_a_bad_folder_is_skipped_with_its_reason(home, orders, skill, intent, reason):
    add(home, skill, intent)
    notes = ask("How did sales go?", orders).report.notes
    assert [reason in note for note in notes if "export-check" in note] == [True]
