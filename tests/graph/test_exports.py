"""Files that are asked for in words, by name, or from Python."""

import json
import shutil
from pathlib import Path

import docx
import openpyxl
import pytest
import typst

from tallyloom.cli.asking import run_ask, run_resume
from tallyloom.core.errors import BadInput
from tallyloom.report.render.paper import fonts
from tests.support.orders import GOOD, ORDERS, REVENUE, cells, draft, up_to_report, write_orders
from tests.support.scripted_model import on
from tests.support.threads import talking


def made(result):
    return {Path(item.path).name: Path(item.path) for item in result.evidence if item.kind == "action"}


@pytest.fixture
def no_fonts(monkeypatch):
    monkeypatch.setattr(fonts, "installed", lambda: typst.Fonts(include_system_fonts=False))


async def test_a_file_comes_with_the_report_or_after_it_and_the_thread_keeps_its_subject(orders, home):
    async with talking() as talk:
        early = await talk("导出为PDF")
        assert (early.status, "还没有可导出的报告" in early.answer) == ("failed", True)

        first = await talk("Analyse sales in Germany and send me a Word report", orders)
        assert (first.goal, first.report.alerts) == ({"regions": ["Germany"]}, [])
        assert made(first) == {"report.docx": home / "made" / first.run_id / "report.docx"}
        assert "report.docx" in first.answer
        assert b"report.docx" not in first.export("md") + first.export("html")
        assert any("902.00" in each.text for each in docx.Document(made(first)["report.docx"]).paragraphs)

        excel = await talk("give me that as Excel")
        assert (excel.status, talk.ran) == ("completed", [])
        assert 902 in [
            v for sheet in openpyxl.load_workbook(made(excel)["report.xlsx"]) for r in sheet.values for v in r
        ]
        assert [excel.export(form) for form in ("md", "plan")] == [first.export(form) for form in ("md", "plan")]
        shutil.rmtree(home / "made" / excel.run_id)
        with pytest.raises(BadInput, match="only exported"):
            excel.export("pdf")

        named = await talk("save it as ../../_Q1_.md")
        assert made(named) == {"_Q1_.md": home / "made" / named.run_id / "_Q1_.md"}
        assert r"[\_Q1\_.md]" in named.answer
        plan = json.loads(made(await talk("把计划保存为每周.json"))["每周.json"].read_text())
        assert [task["tool"] for task in plan["tasks"]] == [task.tool for task in first.plan.tasks]
        both = made(await talk("Save it as week.json and save the plan as week.json"))
        assert {name: "answer" in json.loads(path.read_text()) for name, path in both.items()} == {
            "week.json": True,
            "week-plan.json": False,
        }
        assert list(made(await talk("Save it"))) == ["report.pdf"]
        refused = await talk("export it as PowerPoint")
        assert (refused.status, "docx (Word)" in refused.error.remedy) == ("failed", True)
        assert (await talk("And France?")).goal == {"regions": ["France"]}

        for number, words in enumerate(["Give me a Word report", "生成一份Word报告"]):
            fresh = await talk(words, orders, thread=f"new{number}")
            assert (fresh.intent, list(made(fresh))) == ("sales", ["report.docx"])


async def test_a_model_is_neither_called_for_a_file_nor_told_of_it(orders, scripted):
    model = scripted(*up_to_report(), on("report", draft()), on("review", GOOD))
    async with talking() as talk:
        first = await talk("How did sales go? Export it as a PDF.", orders)
        again = await talk("and as markdown")
    assert made(first)["report.pdf"].read_bytes().startswith(b"%PDF")
    assert (first.usage.model_calls, again.usage.model_calls) == (4, 0)
    assert "1,402.00" in made(again)["report.md"].read_text()
    assert ("How did sales go?" in str(model.requests), "PDF" in str(model.requests)) == (True, False)


async def test_a_file_that_cannot_be_made_costs_the_report_nothing(orders, no_fonts):
    async with talking() as talk:
        result = await talk("分析销售情况并导出PDF和Excel", orders)
    assert (result.status, list(made(result)), REVENUE in cells(result)) == ("completed", ["report.xlsx"], True)
    assert "fonts-noto-cjk" in result.report.alerts[0]


async def test_out_is_checked_before_the_run_and_what_fails_later_can_be_written_again(no_fonts, home, capsys):
    files = [write_orders(text=ORDERS.replace("Wool coat", "羊毛大衣"))]

    def ask(question, out, plan=None):
        return run_ask(question, files, [], "t", plan and Path(plan), False, Path(out), False)

    with pytest.raises(BadInput, match="fonts-noto-cjk"):
        await ask("销售怎么样", "r.pdf")
    assert capsys.readouterr().out == ""

    Path("r.pdf").write_text("last week's")
    with pytest.raises(BadInput, match=r"fonts-noto-cjk.*tallyloom resume t --out r\.pdf"):
        await ask("How did sales go?", "r.pdf")
    assert ("1,402.00" in capsys.readouterr().out, Path("r.pdf").read_text()) == (True, "last week's")

    for name, key in (("result.json", "evidence"), ("plan.json", "tasks"), ("week.plan.json", "tasks")):
        assert await run_resume("t", None, None, [], Path(name), False) == 0
        assert key in json.loads(Path(name).read_text())
    for name in ("result.json", "plan.json"):
        assert await ask("Again", "again.md", name) == 0
        assert "1,402.00" in Path("again.md").read_text()
