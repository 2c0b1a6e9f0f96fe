"""The command as users run it: a process of its own each time."""

import json
import os
import pty
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.forked import run_command as run
from tests.support.orders import sql_plan, write_json, write_orders
from tests.support.programs import require
from tests.support.scripted_model import Error


def test_the_report_goes_to_standard_output_and_progress_to_standard_error_in_any_locale(orders, monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "gbk")
    command = [require("tallyloom"), "ask", "How did sales go?", "--file", orders, "--out", "r.html"]
    done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, text=True, timeout=120)
    assert done.returncode == 0
    assert "1,402.00" in done.stdout
    assert "decompose" in done.stderr
    assert "decompose" not in done.stdout
    assert "1,402.00" in Path("r.html").read_text()


def test_a_paused_thread_is_resumed_by_another_process(orders):
    paused = run("ask", "Sales?", "--file", orders, "--review-plan", "--thread", "w1", "--json")
    assert (paused.returncode, json.loads(paused.stdout)["pending"][0]["kind"]) == (3, "plan")
    assert "tallyloom resume w1 --approve" in paused.stderr
    os.remove(orders)

    refused = run("resume", "w1", "--edit", write_json({"tasks": [{"id": "a", "tool": "guess"}]}))
    assert (refused.returncode, "unknown tool guess" in refused.stderr) == (2, True)
    done = run("resume", "w1", "--edit", write_json(sql_plan("select sum(Quantity) from orders")), "--json")
    result = json.loads(done.stdout)
    assert (done.returncode, result["evidence"][0]["rows"]) == (0, [[11]])
    assert result["run_id"] == json.loads(paused.stdout)["run_id"]
    assert run("resume", "w1", "--approve").returncode == 2
    assert json.loads(run("resume", "w1", "--json").stdout) == result


def test_at_a_terminal_it_asks_instead_of_exiting(orders):
    keyboard, terminal = pty.openpty()
    os.write(keyboard, b"perhaps\na\n")
    done = run("ask", "Sales?", "--file", orders, "--review-plan", terminal=os.ttyname(terminal))
    assert (done.returncode, "1,402.00" in done.stdout) == (0, True)
    os.close(terminal)
    os.close(keyboard)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["ask", "Sales?", "--file", "gone.csv"], "gone.csv does not exist"),
        (["ask", "销售怎么样", "--file", "empty.csv"], "empty.csv"),
        (["ask", "Sales?", "--file", "noise.csv"], "noise.csv"),
        (["ask", "Sales?", "--plan", "empty.csv"], "can't be read as JSON"),
        (["ask", "Sales?", "--out", "r.exe"], ".html"),
        (["resume", "nobody", "--approve"], "no thread nobody"),
        (["inspect", "empty.csv", "--role", "a=boss"], "The roles are"),
        (["serve", "--host", "0.0.0.0"], "no credentials"),
    ],
)
def test_bad_input_exits_with_2_and_names_the_cause(words, cause):
    Path("empty.csv").touch()
    Path("noise.csv").write_bytes(bytes(range(256)) * 8)
    done = run(*words)
    assert (done.returncode, done.stdout) == (2, "")
    assert cause in done.stderr
    assert "Traceback" not in done.stderr


def test_a_corrected_role_is_remembered_for_files_with_the_same_headers():
    header = "order_id,date,product,quantity,price,K2\n"
    first = write_orders("may.csv", header + "1,2025-05-20,Cap,2,10,8\n")
    run("inspect", first, "--role", "K2=price")
    second = write_orders("june.csv", header + "2,2025-06-20,Cap,3,10,7\n")
    [table] = json.loads(run("inspect", second, "--json").stdout)["tables"]
    columns = {column["name"]: column for column in table["columns"]}
    assert (table["name"], table["rows"], columns["K2"]["role"], columns["quantity"]["total"]) == (
        "june",
        1,
        "price",
        3,
    )
    assert "21.00" in run("ask", "Sales?", "--file", second).stdout


def test_doctor_passes_with_no_model_and_fails_on_a_wrong_key(scripted):
    assert run("doctor").returncode == 0
    server = scripted(Error(401, "Incorrect API key"))
    done = run("doctor")
    assert (done.returncode, "OPENAI_API_KEY" in done.stdout, server.key in done.stdout) == (1, True, False)


def test_help_imports_no_graph():
    script = "import sys, tallyloom.cli.app; print([m for m in ('langgraph', 'pydantic') if m in sys.modules])"
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout == "[]\n"
