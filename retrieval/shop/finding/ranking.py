"""The best products among those that pass, and whether even the best is what was asked for. It all blocks."""

from typing import NamedTuple

import numpy as np

from ...knowledge.embedder import Space
from ...knowledge.scoring import fused, matcher
from ...knowledge.terms import terms
from ...knowledge.vectors import Vectors
from ..types import Filters, Product
from .asking import Ask
from .cards import keyword_text
from .index import Snapshot, document
from .sieve import Mask

_CANDIDATES = 50
_FEW = 1_000
"""Up to this many products are named to the keyword index. Of more, it is cheaper to ask for extra hits."""
_NEAR_THE_BEST = 0.6


class Meaning(NamedTuple):
    space: Space
    vector: bytes
    vectors: Vectors


class Candidate(NamedTuple):
    id: str
    score: float
    likeness: float | None
    certain: bool


def candidates(
    now: Snapshot, ask: Ask, meaning: Meaning | None, filters: Filters, out: set[str], *, by_price: bool
) -> list[Candidate]:
    """Best first. A query that asks for nothing gives the cheapest, as does an exact one `by_price`."""
    allowed = ask.possible & now.sieve.passing(filters)
    allowed[[now.places[int(key, 16)] for key in out if key in now.cards]] = False
    if not ask.query.concepts or (by_price and ask.exact and (allowed & ask.certain).any()):
        among = allowed & ask.certain if ask.query.concepts else allowed
        return [Candidate(now.ids[p], 0.0, None, True) for p in now.sieve.cheapest(filters, among, _CANDIDATES)]
    if not allowed.any():
        return []
    keywords, likeness = _by_keywords(now, ask, allowed), {}
    if meaning:
        cosines = meaning.vectors.search(meaning.vector, _CANDIDATES, keywords, allowed)
        likeness = meaning.space.likeness(ask.query.text, cosines)
    order = fused(keywords, likeness)
    return [Candidate(now.ids[p], score, likeness.get(p), bool(ask.certain[p])) for p, score in order]


def relevant(now: Snapshot, ask: Ask, found: list[tuple[Candidate, Product]]) -> list[tuple[Candidate, Product]]:
    match, best = matcher(ask.query, now.keywords.rarity), found[0][0].score if found else 0.0

    def fits(candidate: Candidate, product: Product) -> bool:
        if candidate.certain:
            return True
        held = set(terms(keyword_text(product, now.cards[product.id])))
        coverage, likeness = match(held, None).coverage, candidate.likeness
        if candidate.score < _NEAR_THE_BEST * best:
            return False
        if ask.names_goods:
            return coverage >= 0.6 or (likeness or 0.0) >= 0.5
        if likeness is None:
            return coverage >= (0.5 if ask.terse else 0.3)
        return coverage >= 0.5 or coverage / 2 + likeness >= (0.45 if ask.terse else 0.3)

    return [each for each in found if fits(*each)]


def _by_keywords(now: Snapshot, ask: Ask, allowed: Mask) -> dict[int, float]:
    """The best of those allowed, and not those allowed of the best."""
    count, among, limit = int(np.count_nonzero(allowed)), None, _CANDIDATES
    if count <= _FEW:
        among = [document(key := now.ids[place], now.cards[key]) for place in np.flatnonzero(allowed).tolist()]
    else:
        limit *= 4
    while True:
        scores = now.keywords.search(ask.query, limit, among)
        places = ((now.places.get(number), score) for number, score in scores.items())
        kept = [(place, score) for place, score in places if place is not None and allowed[place]]
        if among is not None or len(kept) >= _CANDIDATES or len(scores) < limit:
            return dict(kept[:_CANDIDATES])
        limit *= max(2, min(8, 2 * _CANDIDATES // (len(kept) + 1)))
