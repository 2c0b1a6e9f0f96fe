"""BM25 over a few hundred texts, for which building an index would cost more than the search."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

from .query import Query
from .scoring import SYNONYM_WEIGHT, rarity
from .terms import terms

_SATURATION, _LENGTH_WEIGHT = 1.2, 0.75


class FewTexts:
    def __init__(self, texts: Sequence[str]) -> None:
        counted = list(map(_counted, texts))
        self.terms = [counts for counts, _ in counted]
        mean = sum(length for _, length in counted) / max(len(counted), 1) or 1
        self._norms = [_SATURATION * (1 - _LENGTH_WEIGHT + _LENGTH_WEIGHT * length / mean) for _, length in counted]

    def rarity(self, term: str) -> float:
        return rarity(len([1 for counts in self.terms if term in counts]), len(self.terms))

    def search(self, query: Query) -> dict[int, float]:
        """Scores by position, on the scale of `Keywords.search`."""
        scores = Counter[int]()
        for term in query.terms:
            scores.update(self._scores(term))
        for forms in query.synonyms:
            best: dict[int, float] = {}
            for form in filter(None, forms):
                each = [self._scores(term) for term in form]
                for n in set(each[0]).intersection(*each[1:]):
                    best[n] = max(best.get(n, 0.0), SYNONYM_WEIGHT * sum(own[n] for own in each))
            scores.update(best)
        whole = sum(map(self.rarity, query.terms))
        return {n: score / whole for n, score in scores.items()}

    def _scores(self, term: str) -> dict[int, float]:
        held = [(n, counts[term]) for n, counts in enumerate(self.terms) if term in counts]
        weight = rarity(len(held), len(self.terms)) * (_SATURATION + 1)
        return {n: weight * count / (count + self._norms[n]) for n, count in held}


@lru_cache(maxsize=1_000)
def _counted(text: str) -> tuple[Counter[str], int]:
    found = terms(text)
    return Counter(found), len(found)
