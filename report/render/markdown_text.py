"""Text written so that a Markdown reader gets back exactly that text."""

import re
import unicodedata
from itertools import groupby
from pathlib import PurePath

from .prose import Run
from .sources import Sources
from .wording import aside, one_line

# Only what could mean something is escaped, because many read the answer unrendered.
_ACTIVE = re.compile(
    r"[\\`*\[\]<|~]|&(?=#?\w+;)|(?<![^\W_])_|_(?![^\W_])|:(?=//)|(?<=www)\.|(?<=\w)@(?=[\w-]+\.)", re.IGNORECASE
)
_STARTS_BLOCK = re.compile(r"^(?:\d{1,9}(?=[.)](?: |$))|(?=#+(?: |$)|>|[-+](?: |$)|[-=:][-=: ]*$))", re.MULTILINE)
_AFTER_CITATION = re.compile(r"(?<=\d\])(?=[(:])")


def literal(text: str, *, cell: bool = False) -> str:
    escaped = _escape(one_line(text))
    return escaped if cell else _STARTS_BLOCK.sub(r"\g<0>\\", escaped)


def inline(runs: list[Run], sources: Sources) -> str:
    lines: list[list[Run]] = [[]]
    for run in runs:
        for place, text in enumerate(run.text.split("\n") if run.kind == "text" else [run.text]):
            if place:
                lines.append([])
            lines[-1].append(Run(text, run.kind, run.figure, run.bold, run.italic))
    written = (_STARTS_BLOCK.sub(r"\g<0>\\", _line(line, sources)) for line in lines)
    return "  \n".join(line for line in written if line)


def table(rows: list[list[str]], numeric: list[bool]) -> str:
    rule = ["---:" if right else "---" for right in numeric]
    return "\n".join(f"| {' | '.join(row)} |" for row in (rows[0], rule, *rows[1:]))


def destination(path: str) -> str:
    """Not percent-encoded, so that a reader can copy it and the server can tell its own folder in it."""
    text = one_line(PurePath(path).as_posix())
    return text if re.fullmatch(r"[\w/.:-]+", text) else "<" + re.sub(r"[<>\\&]", r"\\\g<0>", text) + ">"


def _escape(text: str) -> str:
    return _ACTIVE.sub(r"\\\g<0>", text)


def _line(runs: list[Run], sources: Sources) -> str:
    written, closed = "", ""
    for stars, styled in groupby(runs, lambda run: "**" * run.bold + "*" * run.italic):
        text = _words(list(styled), sources)
        core = text.strip()
        if not text:
            continue
        if not (stars and core):
            written += (" " if _blocks_emphasis(closed, text[0]) else "") + text
            closed = ""
            continue
        before, after = text[: text.index(core)], text[text.index(core) + len(core) :]
        if not before and (closed or _blocks_emphasis(core[0], written[-1:])):
            before = " "
        written += f"{before}{stars}{core}{stars}{after}"
        closed = "" if after else core[-1]
    return _AFTER_CITATION.sub(r"\\", written).strip()


def _words(runs: list[Run], sources: Sources) -> str:
    """Neighbouring runs are escaped together, since "&" and "lt;" are harmless only apart."""
    parts = []
    for cited, group in groupby(runs, lambda run: run.kind == "cite"):
        if cited:
            parts += dict.fromkeys(sources.mark(run.text) for run in group)
        else:
            suggested = aside(sources.language, "suggested")
            parts.append(_escape("".join(run.text + (suggested if sources.proposed(run) else "") for run in group)))
    return "".join(parts)


def _blocks_emphasis(inside: str, outside: str) -> bool:
    """CommonMark ignores stars with punctuation inside them and a letter outside, as in **注意：**库存."""
    return bool(inside and outside.strip()) and _punctuation(inside) and unicodedata.category(outside)[0] != "P"


def _punctuation(character: str) -> bool:
    return unicodedata.category(character)[0] in "PS"
