from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tallyloom.graph import open_graph
from tallyloom.nodes.intents import load_intents
from tests.support.errands import invoke
from tests.support.orders import GOOD, sql_plan
from tests.support.scripted_model import on


def skill(folder, front, body="Count every unit twice over."):
    Path(folder).mkdir(parents=True, exist_ok=True)
    Path(folder, "SKILL.md").write_bytes(f"---\n{front}\n---\n{body}\n".encode())


async def test_a_skill_loads_without_a_restart_and_its_body_is_read_only_when_chosen(scripted, orders, one_at_a_time):
    server = scripted(
        on("intent", {"intent": "question"}),
        on("plan", {"tasks": [], "reply": "Hello."}),
        on("intent", {"intent": "stocktake"}),
        on("plan", sql_plan("select sum(Quantity) as units from orders")),
        on("report", {"title": "Units", "sections": [{"type": "text", "text": "There are {t1.units} units."}]}),
        on("review", GOOD),
    )
    async with open_graph() as graph:
        await invoke(graph, {"messages": ["Hello"]})
        skill(".agents/skills/stocktake", "name: stocktake\ndescription: Our way of counting.")
        result = await invoke(graph, {"messages": ["Do the usual count"], "files": [orders]})
    before, _, chosen, planner, writer, _ = (request.system for request in server.requests)
    assert (result.intent, "Our way" in before, "Our way" in chosen) == ("stocktake", False, True)
    assert ["twice over" in prompt for prompt in (chosen, planner, writer)] == [False, True, True]


def test_the_projects_skill_replaces_the_users():
    skill("user/count", "name: count\ndescription: The user's.")
    skill("project/count", "name: count\ndescription: The project's.")
    assert load_intents([Path("user"), Path("project")])["count"].description == "The project's."


@pytest.mark.parametrize(
    ("front", "description"),
    [
        ("description: >\n  Two\n  lines", "Two lines"),
        ("description: Use when: stock is low", "Use when: stock is low"),
        ("description: Odd keys\r\n1: one\r\ntrue: yes\r\nmetadata: {version: 2}\r", "Odd keys"),
        ("name: 盘点\ndescription: 月末盘点", "月末盘点"),
    ],
)
def test_front_matter_is_read_as_people_write_it(front, description):
    skill("skills/盘点", front)
    assert load_intents([Path("skills")]).by_name["盘点"].description == description


@pytest.mark.parametrize(
    ("front", "body", "reason"),
    [
        ("name: bad", "", "needs a description"),
        ("description: [unclosed", "", "while parsing"),
        ("description: !!python/object/apply:os.getcwd []", "", "constructor"),
        ("name: sales\ndescription: Mine.", "", "built-in intent"),
        ("description: Long.", "x" * 100_001, "at most 100,000 bytes"),
    ],
    ids=range(5),
)
def test_a_bad_skill_is_skipped_with_its_reason_and_the_rest_load(front, body, reason):
    skill("skills/bad", front, body)
    skill("skills/good", "description: Fine.")
    intents = load_intents([Path("skills")])
    assert "good" in intents.by_name and not intents["sales"].plain
    assert [reason in skipped and skipped.startswith("bad: ") for skipped in intents.skipped] == [True]


@given(st.lists(st.sampled_from([*"-:[]{}&*!|>#'\"\n ", "name", "description", "a", "中", "\n  "]), max_size=25))
def test_any_front_matter_is_loaded_or_skipped(pieces):
    skill("skills/any", "".join(pieces))
    intents = load_intents([Path("skills")])
    assert len(intents.skipped) + sum(intent.plain for intent in intents.by_name.values()) == 1


def test_an_intents_words_may_be_in_one_language():
    skill("own/check", "description: 查库存")
    rest = "title: 库存\noutline: [{heading: 结果, tasks: [a]}]\nown_slots: {depot: {label: 仓库}}"
    Path("own/check/intent.yaml").write_text(rest, encoding="utf-8")
    intent = load_intents([Path("own")]).by_name["check"]
    assert (intent.title.en, intent.outline[0].heading.zh, intent.own_slots["depot"].label.en) == (
        "库存",
        "结果",
        "仓库",
    )
