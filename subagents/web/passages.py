"""Cuts a page down to the parts that bear on a query, word for word."""

import math
import re
from collections import Counter
from collections.abc import Iterator
from functools import cache, lru_cache, partial

from ...core.lexicon import find_terms
from ...core.words import has_chinese
from .cues import cue
from .hits import Hit

GAP = "…"
_PIECE = 280
_WORD = re.compile(r"[^\W_\u3400-\u9fff]{2,}")
_PART = re.compile(rf".{{1,{_PIECE}}}(?:$|(?<=[\s，、]))|.{{1,{_PIECE}}}[\d.,%万亿]{{0,20}}")
"""It never ends inside a number, whose first digits would read as another."""
_SENTENCE_END = re.compile(r"(?<=[。！？；])|(?<=[.!?] )(?=[A-Z\"“])")


def excerpt(hit: Hit, query: str, size: int) -> str:
    """In the page's order, with `GAP` where something is left out. The snippet stands in for a page that misses."""
    wanted, whole = _terms(query), hit.text or hit.goods.replace("\f", "\n")
    held = cache(partial(_held, wanted))
    pieces = _distinct_pieces(whole)
    if hit.snippet not in whole:
        # What came instead of the page may be a login form or a robot check.
        if not whole or len(held(hit.snippet)) > len(set().union(*map(held, pieces))):
            pieces = _distinct_pieces(hit.snippet)
        elif _numbers(hit.snippet) - _numbers(whole):
            pieces = _distinct_pieces(f"{hit.snippet}\n{whole}")
    if sum(map(len, pieces)) <= size // 2:
        return "\n".join(pieces)
    scores = _scores(pieces, list(map(held, pieces)))
    chosen, room, floor = [], size, max(scores) / 4
    for place in sorted(range(len(pieces)), key=lambda place: -scores[place]):
        if scores[place] >= floor and len(pieces[place]) <= room:
            chosen.append(place)
            room -= len(pieces[place])
    lines = []
    for place in sorted(chosen):
        lines += [GAP] if lines and place - 1 not in chosen else []
        lines.append(pieces[place])
    return "\n".join(lines)


def _distinct_pieces(text: str) -> list[str]:
    return list(dict.fromkeys(_pieces(text)))


def _pieces(text: str) -> Iterator[str]:
    """Paragraphs, the long ones cut between sentences. Short lines stay together, so a price keeps its name."""
    piece = ""
    for line in filter(None, map(_unmarked, text.splitlines())):
        if piece and (len(piece) + len(line) > _PIECE or (len(piece) > 40 and piece[-1] in ".!?。！？")):
            yield piece
            piece = ""
        piece += "\n" if piece else ""
        for sentence in _SENTENCE_END.split(line):
            for part in _PART.findall(sentence):
                if len(piece) + len(part) > _PIECE and piece.strip():
                    yield piece.strip()
                    piece = ""
                piece += part
    if piece.strip():
        yield piece.strip()


def _unmarked(line: str) -> str:
    line = re.sub(r"^#+ |^[-|: ]+$", "", line.strip())
    return " · ".join(cell.strip() for cell in line.strip("|").split("|")) if line.startswith("|") else line


def _scores(pieces: list[str], held: list[set[str]]) -> list[float]:
    """A rare word of the query counts for more, and a piece with a figure for half as much again."""
    counts = Counter(term for terms in held for term in terms)
    scores = [
        sum(math.log(1 + len(pieces) / counts[term]) for term in terms) * (1.5 if re.search(r"\d", piece) else 1)
        for piece, terms in zip(pieces, held, strict=True)
    ]
    # "It costs $40" has none of the words, but follows a piece that has.
    return [
        max(score, scores[place - 1] / 3 if place and re.search(r"\d", pieces[place]) else 0)
        for place, score in enumerate(scores)
    ]


def _terms(text: str) -> set[str]:
    """Stems, pairs of Chinese characters, and the lexicon's keys, which are the same in both languages."""
    pairs = re.findall(r"(?=([\u3400-\u9fff]{2}))", text)
    return {*_stems(cue("common").sub(" ", text)), *pairs, *_keys(text)}


def _held(wanted: set[str], text: str) -> set[str]:
    """The wanted terms that a text has. It runs over whole pages, so it looks only for the kinds that are wanted."""
    found = wanted.intersection(_stems(text)) | {term for term in wanted if has_chinese(term) and term in text}
    return found | wanted.intersection(_keys(text)) if any(term[0] == "#" for term in wanted) else found


def _stems(text: str) -> Iterator[str]:
    return map(_stem, _WORD.findall(text.casefold()))


@lru_cache(maxsize=20_000)
def _stem(word: str) -> str:
    return re.sub(r"(?<=\w{3})(?:ing|ed|ies|es|(?<!s)s|e|y)$", "", word)


def _keys(text: str) -> list[str]:
    return [f"#{term.key}" for term in find_terms(text)]


def _numbers(text: str) -> set[str]:
    return set(re.findall(r"\d+(?:[.,]\d+)*", text))
