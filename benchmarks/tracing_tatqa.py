"""False alarms of figure tracing on TAT-QA, whose answers over financial tables and text are all correct.

    python benchmarks/tracing_tatqa.py --data DIR

A sentence is the question, a colon and the gold answer. A false alarm is that answer's number being refused.

table, text   answers that are one number copied from the table, or from a paragraph
arithmetic    answers that need arithmetic, typed as a plain number
formula       gold derivations whose operands are all cells, written as references; here a false alarm is
              the formula being refused or giving another value
control       `table` answers swapped for another cell's number; here refusal is right
"""

import argparse
import json
import random
import re
from collections import Counter
from pathlib import Path
from typing import Any

from tallyloom.core.evidence import Column, Evidence, Passage, Table
from tallyloom.report.tracing.checker import Checker, Indexed
from tallyloom.report.tracing.faults import Fault
from tallyloom.report.tracing.formula import resolve
from tallyloom.report.tracing.sources import Sources

AMOUNT = re.compile(
    r"[$€£]?\s*(\(|-)?\s*[$€£]?\s*(\d[\d,]*(?:\.\d+)?)\s*\)?\s*%?\s*\)?(?: (?:million|billion|thousand))?"
)
YEAR = re.compile(r"(?:19|20)\d\d")


def amount(text: str) -> float | None:
    match = AMOUNT.fullmatch(text.strip())
    if not match or YEAR.fullmatch(text.strip()):
        return None
    return float(match[2].replace(",", "")) * (-1 if match[1] else 1)


def table_of(grid: list[list[str]], scale: str) -> Table:
    """The lines above the first amount are the header, and a line with no amounts heads those under it."""
    top = next((i for i, line in enumerate(grid) if any(amount(cell) is not None for cell in line[1:])), len(grid))
    labels = [" ".join(line[i] for line in grid[:top] if line[i]) for i in range(1, len(grid[0]))]
    columns = [Column(name=f"c{i}", label=label, unit="number") for i, label in enumerate(labels)]
    rows = [[line[0], *map(amount, line[1:])] for line in grid[top:]]
    rows = [row for row in rows if any(cell is not None for cell in row[1:])]
    return Table(id="t", source="report", title=f"(in {scale}s)", columns=[Column(name="item"), *columns], rows=rows)


def refused(question: str, answer: str, evidence: list[Evidence]) -> bool:
    opening = " ".join(re.sub(r"[?{}\[\]]", "", question).split()) + ": "
    verdict = Checker(Indexed(evidence), "en").check(opening + " ".join(answer.split()))
    return any(end > len(opening) for _, end in verdict.refused) or bool(verdict.faults and not verdict.refused)


def as_formula(derivation: str, table: Table) -> str | None:
    cells = {
        abs(value): f"abs(t[{r}].{column.name})"
        for r, row in enumerate(table.rows, 1)
        for column, value in zip(table.columns, row, strict=True)
        if isinstance(value, float)
    }
    text = re.sub(r"[$%,€£]", "", derivation).replace("[", "(").replace("]", ")")
    if not re.fullmatch(r"[\d\s.()+*/-]+", text):
        return None
    parts = re.split(r"(\d+(?:\.\d+)?)", text)
    for i in range(1, len(parts), 2):
        constant = (parts[i] in ("1", "100") and float(parts[i]) not in cells) or (
            parts[i] in "2345" and parts[i - 1].strip().endswith("/")
        )
        if not constant and float(parts[i]) not in cells:
            return None
        parts[i] = parts[i] if constant else cells[float(parts[i])]
    return "".join(parts)


def misfires(formula: str, answer: float, table: Table) -> bool:
    try:
        quantity = resolve(formula, Sources([table])).quantity
    except Fault:
        return True
    return not quantity or all(abs(float(quantity.value) * scale - answer) > 0.011 for scale in (1, 100))


def trials(context: dict[str, Any], question: dict[str, Any], chance: random.Random) -> dict[str, bool]:
    scale, answer, asked = question["scale"], question["answer"], question["question"]
    table = table_of(context["table"]["table"], scale)
    passages = [Passage(id=f"p{p['order']}", source="report", text=p["text"]) for p in context["paragraphs"]]
    evidence: list[Evidence] = [table, *passages]
    unit = {"percent": "%", "": ""}.get(scale, f" {scale}")
    if question["answer_type"] == "arithmetic":
        found = {"arithmetic": refused(asked, f"{answer:,}{unit}", evidence)}
        formula = as_formula(question["derivation"], table)
        return found | ({"formula": misfires(formula, answer, table)} if formula else {})
    if question["answer_type"] != "span" or (value := amount(answer[0])) is None:
        return {}
    said = answer[0] + ("" if re.search("[%a-z]", answer[0]) or "(" in answer[0] else unit)
    if question["answer_from"] == "text":
        return {"text": refused(asked, said, evidence)}
    others = sorted({abs(cell) for row in table.rows for cell in row if isinstance(cell, float)} - {abs(value)})
    control = {"control": refused(asked, f"{chance.choice(others):,.10g}{unit}", evidence)} if others else {}
    return {"table": refused(asked, said, evidence)} | control


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--data", type=Path, required=True)
    parser.add_argument("--verbose", action="store_true", help="print the false alarms of the first 60 tables")
    options = parser.parse_args()
    path = next(options.data.rglob("tatqa_dataset_dev.json"), None) or parser.error(f"no TAT-QA under {options.data}")
    tried, refusals, chance = Counter[str](), Counter[str](), random.Random(0)
    for position, context in enumerate(json.loads(path.read_text(encoding="utf-8"))):
        for question in context["questions"]:
            for kind, refusal in trials(context, question, chance).items():
                tried[kind] += 1
                refusals[kind] += refusal
                if options.verbose and refusal and kind != "control" and position < 60:
                    print(kind, position, question["question"], question["answer"], question["derivation"], sep=" | ")
    for kind in ("table", "text", "arithmetic", "formula", "control"):
        print(f"{kind:11} refused {refusals[kind]}/{tried[kind]} = {refusals[kind] / tried[kind]:.1%}")


if __name__ == "__main__":
    main()
