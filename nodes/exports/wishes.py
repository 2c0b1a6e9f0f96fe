"""Reads a request for the files that it asks for, by rule, and gives back the rest of it."""

import re
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

from ...core.words import read_yaml

TEXT_FORMATS = ("md", "html", "json", "csv")

_MOST_CLAUSES = 6
_ENDS = 500  # of a long request; what stands between is pasted text, and slow to search
_CLAUSE = 80
_QUOTES = "\"“”「」'‘’ "
_LOOSE_ENDS = " \t\n,;:，；：、-–—"


@dataclass(frozen=True)
class Wish:
    formats: list[str]
    """Some may be formats that can't be made."""
    rest: str
    """Empty when the request is for nothing but the files."""
    guessed: bool = False
    """It said "save", and named no format."""
    names: dict[str, str] = field(default_factory=dict)
    """What it called the files, by format, as typed."""
    fresh: bool = False
    """It spoke of "a report", which needn't exist yet."""


def read_wish(request: str) -> Wish | None:
    text, said = request, list[tuple[str, str]]()
    if not _pattern("hint").search(request):
        return None
    while len(said) < _MOST_CLAUSES and (match := _first_request(_masked(text))):
        kept = [match.span(group) for group in ("keep", "more") if match.groupdict().get(group)]
        gone = [place for place in range(*match.span()) if not any(a <= place < b for a, b in kept)]
        said.append(("".join(text[place] for place in gone), "".join(match.string[place] for place in gone)))
        text = text[: match.start()] + "".join(text[a:b] for a, b in kept) + text[match.end() :]
    if not said:
        return None
    if refused := _pattern("turned_down").search(_masked(text)):
        text = text[: refused.start()] + text[refused.end() :]
    words, masks = " ".join(words for words, _ in said), "".join(mask for _, mask in said)
    rest = (
        re.sub(r"[,，]\s*(?=[,.，。!?！？])|(?<=[.。!?！？])\s*[.。!?！？]\s*$", "", text)
        .strip(_LOOSE_ENDS)
        .lstrip(".。 ")
    )
    formats = list(dict.fromkeys(form for words, mask in said for form in _formats(words, mask)))
    return Wish(
        formats=formats,
        rest=rest if _pattern("courtesy").sub("", rest) else "",
        guessed=not (re.search("[▓▒░]", masks) or _pattern("exporting").search(words) or "plan" in formats),
        names={form: name for words, mask in said for form, name in _names(words, mask).items()},
        fresh=bool(_pattern("fresh").search(words)),
    )


def _first_request(masked: str) -> re.Match[str] | None:
    for pattern in _patterns("requests"):
        for match in pattern.finditer(masked):
            before = re.split(r"[,;.!?，。；！？\n]", masked[max(match.start() - _CLAUSE, 0) : match.start()])[-1]
            opens_clause = re.match(r"\s*(?:and\b|then\b|并|然后)", match[0])
            if opens_clause or not _pattern("vetoes").search(before):
                return match
    return None


def _formats(words: str, mask: str) -> list[str]:
    listed = [words[slice(*run.span())] for run in re.finditer("[▓▒]+", mask)]
    # What follows a name may decide whether it is one, as in 网页版.
    named = [found.lastgroup or "" for text in listed for found in _pattern("format").finditer(text + "版")]
    named += [form for _, form in _files(words, mask) if form]
    if _pattern("plan").search(words) and set(named) <= {"json"}:
        return ["plan"]
    return named or ["xlsx" if _pattern("data").search(words) else "pdf"]


def _names(words: str, mask: str) -> dict[str, str]:
    """A name with no ending is for every format of its clause."""
    files = _files(words, mask)
    return {
        form: name
        for form in _formats(words, mask)
        for name, own in files
        if own in (None, form) or (own, form) == ("json", "plan")
    }


def _files(words: str, mask: str) -> list[tuple[str, str | None]]:
    """Each name without its quotes and its ending, and the format that the ending gives."""
    files = list[tuple[str, str | None]]()
    for run in re.finditer("░+", mask):
        name = words[slice(*run.span())].strip(_QUOTES)
        stem, dot, ending = name.rpartition(".")
        found = _pattern("format").fullmatch(ending) if dot else None
        files.append((stem, found.lastgroup) if found else (name, None))
    return files


def _masked(text: str) -> str:
    """As long as the text, so that a place in one is the same place in the other."""

    def blank(match: re.Match[str]) -> str:
        kinds = {found.lastgroup for found in _pattern("format").finditer(match[0] + "版")}
        return ("▒" if kinds <= set(TEXT_FORMATS) else "▓") * len(match[0])

    text = re.sub("[▓▒░]", "_", text)
    if len(text) > 2 * _ENDS:
        text = text[:_ENDS] + "_" * (len(text) - 2 * _ENDS) + text[-_ENDS:]
    text = _pattern("only_a_word").sub(lambda match: "_" * len(match[0]), text)
    text = _pattern("file").sub(lambda match: "░" * len(match[0]), text)
    text = _pattern("list").sub(blank, text)
    for pattern in _patterns("names"):
        for start, end in [match.span("name") for match in pattern.finditer(text)]:
            text = text[:start] + "░" * (end - start) + text[end:]
    return text


@cache
def _grammar() -> dict[str, Any]:
    grammar = read_yaml(Path(__file__).with_name("wishes.yaml"))
    formats = grammar["formats"]
    word = f"(?:{'|'.join(formats.values())})s?(?![a-z0-9_])"
    one = rf"(?<![a-z0-9_])\.?{word}"
    joint = r"<kind><式>\s*(?:,? ?(?:and|or|&)|[,/+、和与及或]|以及|还有)\s*(?:as |in )?(?:an? |一[份个])?"
    return grammar | {
        "format": "|".join(f"(?P<{name}>{spelt})" for name, spelt in formats.items()),
        "list": f"{one}(?:{joint}{one}){{0,7}}",
        "file": rf"(?:(?<![\w./~-])[a-z0-9_./~-]|(?<=[为成到至 ])[^\W为成到至])[^\s,，。为成到至]{{0,80}}?\.{word}",
        "hint": f"{one}|export|save|download|a file|导出|下载|保存",
    }


def _compiled(source: str) -> re.Pattern[str]:
    parts = _grammar()["parts"]
    while (filled := re.sub(r"(?<!\?P)<(\w+)>", lambda name: parts[name[1]], source)) != source:
        source = filled
    return re.compile(source, re.IGNORECASE)


@cache
def _pattern(name: str) -> re.Pattern[str]:
    source = _grammar()[name]
    return _compiled(source if isinstance(source, str) else "|".join(source))


@cache
def _patterns(name: str) -> list[re.Pattern[str]]:
    return [_compiled(source) for source in _grammar()[name]]
