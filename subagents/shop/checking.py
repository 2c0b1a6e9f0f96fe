"""What a model may not tell a shopper in its own words: a price, stock, a link, or that something was done."""

import re
import unicodedata
from collections.abc import Sequence

from ...core.evidence import Evidence, Passage, Table
from ...core.numbers import find_numbers
from .cues import cue, has

MOST_CHARACTERS = 700

_SENTENCE = re.compile(r".+?(?:[。！？]+|[.!?]+(?:\s+|$)|\n+|$)", re.DOTALL)
_DIGITS = re.compile(r"\d+(?:[.,]\d+)*")


def sayable(text: str, evidence: Sequence[Evidence]) -> str:
    """The sentences that may go on to have their figures traced."""
    table = next((item for item in evidence if isinstance(item, Table)), None)
    known = [f"{item.title} {item.text}" for item in evidence if isinstance(item, Passage)]
    known = _folded(" ".join([*known, *map(str, table.values("options") if table else ())]))
    titles = sorted((_folded(str(title)) for title in (table.values("title") if table else ())), key=len, reverse=True)
    kept = ""
    for sentence in _SENTENCE.findall(re.sub(r"[*`{}]", "", text[: 4 * MOST_CHARACTERS])):
        bare = _folded(sentence)
        for title in titles:
            bare = bare.replace(title, " ")
        if len(kept + sentence) <= MOST_CHARACTERS and _is_sayable(bare, known, of_products=table is not None):
            kept += sentence
    return kept.strip()


def _is_sayable(sentence: str, known: str, *, of_products: bool) -> bool:
    links = [found[0].rstrip(".,;:!?)") for found in cue("link").finditer(sentence)]
    if has("acted", sentence) or not set(_DIGITS.findall(sentence)) <= set(_DIGITS.findall(known)):
        return False
    if not of_products:
        return {*links} <= {found[0].rstrip(".,;:!?)") for found in cue("link").finditer(known)}
    # A description is no source for these: it may be out of date, or written to mislead.
    numbers = find_numbers(sentence)
    priced = any(n.kind in ("money", "discount") for n in numbers) or (numbers and has("price", sentence))
    return not (links or priced or has("stock", sentence) or has("gratis", sentence))


def _folded(text: str) -> str:
    text = unicodedata.normalize("NFKC", text).casefold().replace("’", "'")
    return "".join(character for character in text if unicodedata.category(character) != "Cf")
