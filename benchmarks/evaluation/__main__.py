"""Puts 42 questions on the example shop to the model in your settings, or to the rules if there is none.

python -m benchmarks.evaluation [--language en|zh] [--first N] [--at-once 4] [--keep DIR]

Each question has a new home folder, and the shop's orders end on 31 December 2025. The marks:
  intent  it is one of those listed for the question
  plan    every task ran, and the plan was the model's own if there is a model
  answer  the prose or the headline figures hold the number, or name the right one before any of its rivals
  own     the answer is right, in a report that the model wrote
With --keep, each result is saved there and is not asked for again, so a slow evaluation can be stopped and carried on.
"""

import argparse
import datetime as dt
import json
import os
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from itertools import chain
from pathlib import Path
from typing import Any

import yaml

from tallyloom.core.settings import load_settings
from tallyloom.examples import write_shop

from .marking import is_right
from .truth import answer_to

END = dt.date(2025, 12, 31)
MARKS = ("intent", "plan", "answer", "own")
COUNTS = ("withheld", "calls", "tokens in", "tokens out")

Question = dict[str, Any]


def questions(languages: list[str]) -> list[Question]:
    """The languages take turns, so that the first few are a fair sample."""
    listed = yaml.safe_load(Path(__file__).with_name("questions.yaml").read_text(encoding="utf-8"))
    named = [
        [q | {"id": f"{each}{n:02}", "language": each} for n, q in enumerate(listed[each], 1)] for each in languages
    ]
    return list(chain.from_iterable(zip(*named, strict=True)))


def result_of(question: Question, shop: Path, kept: Path) -> dict[str, Any]:
    saved = kept / f"{question['id']}.json"
    if not saved.exists():
        names = question.get("files", ["orders"])
        files = [file for name in names for file in sorted([*shop.glob(f"{name}.csv"), *shop.glob(f"{name}/*.md")])]
        command = [Path(sys.executable).with_name("tallyloom"), "ask", question["ask"], "--json"]
        with tempfile.TemporaryDirectory() as home:
            env = os.environ | {"TALLYLOOM_HOME": home, "TALLYLOOM_DATABASE_URL": ""}
            done = subprocess.run([*command, *(f"--file={file}" for file in files)], env=env, capture_output=True)
        if not done.stdout:
            sys.exit(done.stderr.decode())
        saved.write_bytes(done.stdout)
    return json.loads(saved.read_bytes())


def marked(question: Question, result: dict[str, Any], shop: Path, has_model: bool) -> dict[str, int]:
    plan, report, usage = result["plan"] or {"tasks": []}, result["report"], result["usage"]
    ran = bool(plan["tasks"]) and all(task["status"] == "completed" for task in plan["tasks"])
    right = is_right(report, answer_to(question, shop))
    return {
        "intent": result["intent"] in question.get("intents", ["sales", "question"]),
        "plan": ran and plan["origin"] == ("model" if has_model else "template"),
        "answer": right,
        "own": right and result["stages"].get("report") == "model",
        "withheld": len(report["withheld"]) if report else 0,
        "calls": usage["model_calls"],
        "tokens in": usage["input_tokens"],
        "tokens out": usage["output_tokens"],
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--language", choices=["en", "zh"])
    parser.add_argument("--first", type=int)
    parser.add_argument("--at-once", type=int, default=4)
    parser.add_argument("--keep", type=Path)
    args, model = parser.parse_args(), load_settings().model
    languages = [args.language] if args.language else ["en", "zh"]
    asked, rows = questions(languages)[: args.first], []
    print(f"Model: {model or 'none'}\n{'':9}{''.join(f'{name:>11}' for name in (*MARKS, *COUNTS))}")
    with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor(args.at_once) as threads:
        kept, shops = args.keep or Path(folder), {language: Path(folder, language) for language in languages}
        kept.mkdir(parents=True, exist_ok=True)
        for language, shop in shops.items():
            write_shop(shop, language, end=END)
        results = threads.map(lambda question: result_of(question, shops[question["language"]], kept), asked)
        for question, result in zip(asked, results, strict=True):
            rows.append(row := marked(question, result, shops[question["language"]], bool(model)))
            cells = [*("yes" if row[name] else "NO" for name in MARKS), *(row[name] for name in COUNTS)]
            print(f"{question['id']:9}{''.join(f'{cell:>11}' for cell in cells)}  {question['ask']}", flush=True)
    for name in [*languages, "all"]:
        own = [row for question, row in zip(asked, rows, strict=True) if name in ("all", question["language"])]
        print(f"{f'{name}: {len(own)}':9}{''.join(f'{sum(r[n] for r in own):>11,}' for n in (*MARKS, *COUNTS))}")


if __name__ == "__main__":
    main()
