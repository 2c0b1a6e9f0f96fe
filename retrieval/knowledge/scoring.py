"""Which passages are best, and whether even the best has to do with the query."""

import math
from collections.abc import Callable, Collection, Mapping
from typing import NamedTuple

from .query import Query

SYNONYM_WEIGHT = 0.5
"""Against the query's own words."""
_MEANING = 0.52
"""Its weight against keywords."""
_FAINT_KEYWORDS, _FAINT_LIKENESS = 0.55, 0.4
"""A best match that is fainter, as keywords are across languages, is not stretched to full marks."""


class Match(NamedTuple):
    coverage: float
    """The share of the query that the passage says, in its words or their synonyms. Rare words count for more."""
    likeness: float | None
    missing: tuple[str, ...]
    by_synonym: bool

    @property
    def related(self) -> bool:
        if self.likeness is None:
            return self.coverage >= 0.3
        return self.close or self.coverage / 2 + self.likeness >= 0.32

    @property
    def close(self) -> bool:
        """A passage with a small part of the query is alike because of that part: "wash a coat", "wash a dress".

        One that is as alike with none of its words is a paraphrase or a translation.
        """
        explained = 0.15 <= self.coverage < 0.4
        return self.coverage >= 0.5 or (self.likeness or 0.0) >= (0.65 if explained else 0.42)


def rarity(holding: int, among: int) -> float:
    """BM25's weight of a term. It is highest for one that no text has."""
    return math.log(1 + (max(among - holding, 0) + 0.5) / (holding + 0.5))


def fused(keywords: Mapping[int, float], likeness: Mapping[int, float]) -> list[tuple[int, float]]:
    """Best first. Scores are added, not ranks: that keeps how far ahead the best match is."""
    best = max([*keywords.values(), _FAINT_KEYWORDS])
    nearest = max([*likeness.values(), _FAINT_LIKENESS])
    weight = _MEANING if likeness else 0.0
    scores = {
        key: (1 - weight) * keywords.get(key, 0.0) / best + weight * max(likeness.get(key, 0.0), 0.0) / nearest
        for key in {*keywords, *likeness}
    }
    return sorted(scores.items(), key=lambda item: (-item[1], item[0]))


def matcher(query: Query, rarity: Callable[[str], float]) -> Callable[[Collection[str], float | None], Match]:
    """Gives a function of a passage's terms and its likeness to the query."""

    def rarest(form: frozenset[str]) -> float:
        return max(map(rarity, form), default=0.0)

    # The 1 keeps a word from counting for nothing among a handful of passages that all have it.
    weights = [(1 + min(map(rarest, (c.own, *c.synonyms)))) * (0.25 if c.framing else 1) for c in query.concepts]

    def match(held: Collection[str], likeness: float | None) -> Match:
        shares = [concept.share_in(held) for concept in query.concepts]
        coverage = sum(w * s for w, s in zip(weights, shares, strict=True)) / (sum(weights) or 1)
        said = list(zip(query.concepts, shares, strict=True))
        missing = tuple(concept.word for concept, share in said if share < 0.5 and not concept.framing)
        by_synonym = any(share == 1 and not all(term in held for term in concept.own) for concept, share in said)
        return Match(coverage, likeness, missing, by_synonym)

    return match
