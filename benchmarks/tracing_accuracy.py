"""Figure tracing on the accuracy shared task: machine-written game reports in which people marked the errors.

    python benchmarks/tracing_accuracy.py --data DIR

caught    of the spans marked NUMBER, those that the tracer refuses, each on its own account
kept      of the digits and number words in no marked span, whose value is in some cell, those that it doesn't refuse
hidden    of the spans marked NUMBER, those whose sentence is withheld for any reason
shown     of the `kept` numbers' sentences that have no marked error at all, those that are shown whole

The sport is described only here, through the columns' labels and aliases. Games 1 to 30 were used for tuning.
"""

import argparse
import csv
import json
import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from tallyloom.core.evidence import Column, Table
from tallyloom.report.tracing.checker import Checker, Indexed

WORDS = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"]
FIELD = ("FG", "shooting", "shot", "the field", "the floor", "field goal")
THREES = ("3Pt", "three-point", "3-point", "three-pointers", "the arc", "long range", "deep", "threes")
FREE = ("FT", "free throw", "charity stripe", "the line")
SCORING = ("points", "scored", "scoring", "scorer")
PLAYER = {
    "PTS": SCORING,
    "REB": ("rebounds", "boards"),
    "AST": ("assists",),
    "STL": ("steals",),
    "BLK": ("blocks", "blocked shots"),
    "TO": ("turnovers",),
    "MIN": ("minutes",),
    "PF": ("fouls",),
    **dict.fromkeys(("FGM", "FGA", "FG_PCT"), FIELD),
    **dict.fromkeys(("FG3M", "FG3A", "FG3_PCT"), THREES),
    **dict.fromkeys(("FTM", "FTA", "FT_PCT"), FREE),
}
TEAM = {
    "PTS": (*SCORING, "defeated", "beat", "outscored"),
    "WINS": ("wins", "record"),
    "LOSSES": ("losses", "record"),
    "REB": ("rebounds", "boards", "rebounding", "rebounded"),
    "AST": ("assists",),
    "TOV": ("turnovers",),
    "FG_PCT": FIELD,
    "FG3_PCT": THREES,
    "FT_PCT": FREE,
    **{f"PTS_QTR{q}": (f"Q{q}", *SCORING, "outscored") for q in range(1, 5)},
}


def column(name: str, aliases: tuple[str, ...]) -> Column:
    return Column(name=name, unit="percent" if name.endswith("PCT") else "count", aliases=aliases)


def cell(name: str, text: str) -> float | None:
    return None if not text.isdigit() else int(text) / 100 if name.endswith("PCT") else int(text)


def tables(game: dict[str, Any]) -> list[Table]:
    box, lines = game["box_score"], (game["home_line"], game["vis_line"])
    players = [[name, *(cell(key, box[key][i]) for key in PLAYER)] for i, name in box["PLAYER_NAME"].items()]
    teams = [
        [f"{line['TEAM-CITY']} {line['TEAM-NAME']}", line["TEAM-CITY"], line["TEAM-NAME"]]
        + [cell(key, line[f"TEAM-{key}"]) for key in TEAM]
        for line in lines
    ]
    naming = [Column(name=name) for name in ("team", "city", "nickname")]
    return [
        Table(
            id="players",
            source="box",
            columns=[Column(name="player"), *map(column, *zip(*PLAYER.items(), strict=True))],
            rows=players,
        ),
        Table(id="teams", source="box", columns=[*naming, *map(column, *zip(*TEAM.items(), strict=True))], rows=teams),
    ]


def sentences(tokens: list[str]) -> Iterator[tuple[str, dict[int, tuple[int, int]]]]:
    """Each sentence as it would be typed, with where each token (counted from 1) stands in it."""
    text, spans = "", {}
    for number, token in enumerate(tokens, 1):
        closes = re.fullmatch(r"[.,)%-]|'\w*|n't", token) or text.endswith(("(", "-")) or not text
        text += token if closes else " " + token
        spans[number] = (len(text) - len(token), len(text))
        if token == "." or number == len(tokens):
            yield text, spans
            text, spans = "", {}


def score(game: dict[str, Any], text: str, marks: list[dict[str, str]], verbose: bool) -> Counter[str]:
    evidence, tokens, tally = tables(game), text.split(), Counter[str]()
    sources = [game["home_line"], game["vis_line"], *game["box_score"].values()]
    held = {value for source in sources for value in source.values()}
    ranges = [(range(int(m["DOC_TOKEN_START"]), int(m["DOC_TOKEN_END"]) + 1), m["TYPE"]) for m in marks]
    marked = {number for numbers, _ in ranges for number in numbers}
    checker = Checker(Indexed(evidence), "en")
    for sentence, spans in sentences(tokens):
        verdict = checker.check(sentence)
        refused = {n for n, (a, b) in spans.items() if any(a < end and start < b for start, end in verdict.refused)}
        wrong = [numbers for numbers, kind in ranges if kind == "NUMBER" and numbers[0] in spans]
        values = {n: str(WORDS.index(t)) if (t := tokens[n - 1].lower()) in WORDS else t for n in spans}
        right = [n for n, value in values.items() if n not in marked and value.isdigit() and value in held]
        missed = [numbers[0] for numbers in wrong if not refused & set(numbers)]
        lost = [n for n in right if n in refused]
        clean = bool(right) and not marked & spans.keys()
        tally.update(wrong=len(wrong), caught=len(wrong) - len(missed), hidden=len(wrong) * bool(verdict.faults))
        tally.update(right=len(right), kept=len(right) - len(lost), clean=clean, shown=clean and not verdict.faults)
        for kind, numbers in (("missed", missed), ("lost", lost)) if verbose else ():
            for start, end in (spans[number] for number in numbers):
                print(f"{kind}: {sentence[:start]}>>{sentence[start:end]}<<{sentence[end:]}")
    return tally


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--data", type=Path, required=True)
    parser.add_argument("--verbose", action="store_true", help="print the tuning half's misses and false alarms")
    options = parser.parse_args()
    games_file = next(options.data.rglob("gsml.csv"), None) or parser.error(f"no gsml.csv under {options.data}")

    def read(name: str) -> list[str]:
        return games_file.with_name(name).read_text(encoding="utf-8").splitlines()

    games = {game["shared_task_text_id"]: game for game in map(json.loads, read("shared_task.jsonl"))}
    marks, halves = list(csv.DictReader(read("gsml.csv"))), [Counter[str](), Counter[str]()]
    for position, row in enumerate(csv.DictReader(read("games.csv"))):
        own = [mark for mark in marks if mark["TEXT_ID"] == row["TEXT_ID"] + ".txt"]
        tuning = position < len(games) // 2
        halves[not tuning] += score(games[row["TEXT_ID"]], row["GENERATED_TEXT"], own, options.verbose and tuning)
    rates = (("caught", "wrong"), ("kept", "right"), ("hidden", "wrong"), ("shown", "clean"))
    for name, tally in (("tuning half", halves[0]), ("other half", halves[1]), ("all", halves[0] + halves[1])):
        print(f"{name:12}", *(f"{a} {tally[a]}/{tally[b]} = {tally[a] / tally[b]:.1%}  " for a, b in rates))


if __name__ == "__main__":
    main()
