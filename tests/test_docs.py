"""The docs' examples run, and their links lead somewhere."""

import json
import os
import re
import shlex
import subprocess
import sys
from itertools import chain
from pathlib import Path

import pytest

from tallyloom.core.settings import Settings
from tallyloom.examples import write_shop
from tallyloom.graph import ask, graph
from tests.support.forked import run_command, run_script

ROOT = Path(__file__).parents[1]
PAGES = [*ROOT.glob("README*.md"), *ROOT.glob("docs/**/*.md")]


def blocks(page, language):
    return re.findall(
        rf"^```{language}\n(.*?)^```", (ROOT / page).read_text(encoding="utf-8"), re.DOTALL | re.MULTILINE
    )


def run_line(line):
    if re.fullmatch(r"tallyloom [^|&;<>$`*]+", line):  # it needs no shell
        return run_command(*shlex.split(line, comments=True)[1:])
    return subprocess.run(["sh", "-ec", line], stdin=subprocess.DEVNULL, capture_output=True, text=True, timeout=300)


@pytest.mark.parametrize(
    "page", ["README.md", "README.zh.md", *(f"docs/{name}.md" for name in ("command", "python", "tools", "catalogue"))]
)
def test_a_pages_commands_and_snippets_run(page, monkeypatch):
    monkeypatch.setenv("PATH", f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}")
    write_shop("shop")
    lines = [line for block in blocks(page, "sh") if not block.startswith("make ") for line in block.splitlines()]
    scripts = blocks(page, "python")
    assert lines or scripts
    for done in chain(map(run_line, lines), map(run_script, scripts)):
        assert done.returncode == 0, done.stderr
        assert "✗" not in done.stderr


def test_the_example_plan_runs():
    result = ask("Run it", write_shop("shop").orders, plan=json.loads(blocks("docs/plans.md", "json")[0]))
    assert {task.status for task in result.plan.tasks} == {"completed"}


def test_the_example_intent_loads(home, orders):
    folder = home / "intents" / "export-check"
    folder.mkdir(parents=True)
    (folder / "SKILL.md").write_text(blocks("docs/intents.md", "markdown")[0], encoding="utf-8")
    (folder / "intent.yaml").write_text(blocks("docs/intents.md", "yaml")[0], encoding="utf-8")
    assert ask("我们的出口依赖怎么样", orders).report.title == "出口检查"


def test_the_drawing_is_the_graphs_own():
    drawn = graph.get_graph().draw_mermaid(with_styles=False)
    assert blocks("docs/architecture.md", "mermaid") == [drawn.expandtabs(2)]


def test_links_lead_to_files_that_exist():
    links = [(page, link) for page in PAGES for link in re.findall(r"\]\((?!http)([^)#]+)", page.read_text("utf-8"))]
    assert links
    assert [link for page, link in links if not (page.parent / link).exists()] == []


def test_every_setting_is_documented_and_in_the_example_file():
    names = [field.validation_alias.choices[0] for field in Settings.model_fields.values()]
    docs = "".join(page.read_text("utf-8") for page in PAGES)
    assert [name for name in names if name not in docs or name not in (ROOT / ".env.example").read_text()] == []
