"""One web question, put to Tallyloom and its peers against the same stand-ins on loopback.

python -m benchmarks.peers [--envs DIR] [--rounds 5] [--only NAME ...]

The model takes 0.5 s a call, and the search 0.3 s for five pages of 1,500 characters. Each peer is installed from PyPI
into an environment of its own under DIR. Each contender is one warm process. They take turns, and a figure is the
median of the rounds. The characters are those of the requests' JSON bodies, schemas included.
"""

import argparse
import json
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from statistics import median

from tests.support.scripted_model import ScriptedModel
from tests.support.web import KEY, Server

from .stand_ins import Model, in_a_row, search
from .timing import MARK

AT_ONCE = 20
BASELINE = "deepagents"
CONTENDERS = {
    "tallyloom": [],
    "tallyloom_queue": [],
    BASELINE: ["deepagents==0.7.32", "langchain-openai", "tavily-python"],
    "gpt_researcher": ["gpt-researcher==0.15.1"],
}

Process = subprocess.Popen[str]


def python_for(name: str, envs: Path) -> str:
    if not (packages := CONTENDERS[name]):
        return sys.executable
    python, done = str(envs / name / "bin" / "python"), envs / name / ".installed"
    if not done.exists():
        subprocess.run([sys.executable, "-m", "venv", envs / name], check=True)
        pip = ["uv", "pip", "install", "--python", python] if shutil.which("uv") else [python, "-m", "pip", "install"]
        subprocess.run([*pip, "--quiet", *packages], check=True)
        done.touch()
    return python


@contextmanager
def started(name: str, python: str, services: dict[str, str]) -> Iterator[Process]:
    """With none of the user's settings, so that it reaches only the stand-ins."""
    with tempfile.TemporaryDirectory() as folder:
        own = {"PATH": os.environ["PATH"], "HOME": folder, "TALLYLOOM_HOME": folder, "EMBEDDING_MODEL": "none"}
        command, pipe = [python, str(Path(__file__).with_name(f"with_{name}.py"))], subprocess.PIPE
        with subprocess.Popen(command, cwd=folder, env=own | services, stdin=pipe, stdout=pipe, text=True) as process:
            yield process


def timed(process: Process, count: int) -> dict[str, float]:
    assert process.stdin and process.stdout
    print(count, file=process.stdin, flush=True)
    took = json.loads(next(line for line in process.stdout if line.startswith(MARK)).removeprefix(MARK))
    assert not took.pop("wrong"), f"{process.args} gave a wrong answer"
    return took


def measure(processes: dict[str, Process], model: Model, rounds: int) -> dict[str, dict[str, float]]:
    figures: dict[str, dict[str, float]] = {}
    for name, process in processes.items():
        timed(process, AT_ONCE)
        model.calls.clear()
        timed(process, 1)
        figures[name] = {"row": in_a_row(model.calls), "sent": sum(call.characters for call in model.calls)}
    for label, count in (("one", 1), ("many", AT_ONCE)):
        turns = [{name: timed(process, count) for name, process in processes.items()} for _ in range(rounds)]
        for name in processes:
            figures[name][label] = median(turn[name]["seconds"] for turn in turns)
            figures[name]["cpu"] = median(turn[name]["cpu"] for turn in turns) / count
    return figures


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--envs", type=Path, default=Path(".peers"))
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--only", nargs="+", choices=CONTENDERS, default=list(CONTENDERS))
    args = parser.parse_args()
    pythons, model = {name: python_for(name, args.envs.absolute()) for name in {BASELINE, *args.only}}, Model()
    with ScriptedModel(answer=model) as chat, Server(search) as web, ExitStack() as stack:
        services = chat.env | {"TAVILY_API_KEY": KEY, "TAVILY_BASE_URL": web.url}
        names = [name for name in CONTENDERS if name in pythons]
        processes = {name: stack.enter_context(started(name, pythons[name], services)) for name in names}
        figures = measure(processes, model, args.rounds)
    base = figures[BASELINE]
    print(f"{'':16} calls in a row  characters     one warm run     {AT_ONCE} at once   CPU a run")
    for name, own in figures.items():
        times = [f"{own[label]:5.2f} s ({own[label] / base[label]:.2f}x)" for label in ("one", "many")]
        print(f"{name:16} {own['row']:14} {own['sent']:11,}  {'  '.join(times)}  {1000 * own['cpu']:5.0f} ms")


if __name__ == "__main__":
    main()
