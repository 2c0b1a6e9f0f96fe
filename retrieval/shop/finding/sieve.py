"""Which products pass, as arrays with a place for each. It is made once for each version of a catalogue."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

import numpy as np

from ..types import Filters
from .cards import Card
from .concepts import section_of
from .options import colour_fits, size_fits

Mask = Any
"""A NumPy array of booleans, by place."""


class Sieve:
    def __init__(self, cards: Mapping[int, Card], places: int) -> None:
        self._places = places
        self.everything = self._mask(list(cards))
        having: dict[str, list[int]] = {}
        naming: dict[str, list[int]] = {}
        for place, card in cards.items():
            for key in card.keys:
                having.setdefault(key, []).append(place)
            for kind in card.kinds or [""]:
                naming.setdefault(kind, []).append(place)
        self._having = {key: np.array(found) for key, found in having.items()}
        self._naming = {kind: np.array(found) for kind, found in naming.items()}
        self.with_fabric = self.having(key for key in having if section_of(key) == "fabric")

        variants = [(place, *variant) for place, card in cards.items() for variant in card.variants]
        owners, prices, available, sizes, colours = zip(*variants, strict=True) if variants else [()] * 5
        self._owners, self._prices = np.array(owners, np.intp), np.array(prices, np.float64)
        self._available = np.array(available, bool)
        self._sizes, self._colours = _Texts(sizes, size_fits), _Texts(colours, colour_fits)

    def having(self, keys: Iterable[str]) -> Mask:
        """Any of these."""
        return self._any(self._having, keys)

    def naming(self, kinds: Iterable[str]) -> Mask:
        """Products that call themselves just one of these. The empty kind is that of those that name none."""
        return self._any(self._naming, kinds)

    def passing(self, filters: Filters) -> Mask:
        return self._mask(self._owners[self._variants(filters)])

    def cheapest(self, filters: Filters, among: Mask, limit: int) -> list[int]:
        rows = np.flatnonzero(self._variants(filters) & among[self._owners])
        owners = self._owners[rows[np.argsort(self._prices[rows], kind="stable")]]
        return owners[np.sort(np.unique(owners, return_index=True)[1])[:limit]].tolist()

    def _variants(self, filters: Filters) -> Mask:
        kept = self._available.copy() if filters.in_stock else np.ones(len(self._prices), bool)
        bounds = ((filters.min_price, np.greater_equal), (filters.max_price, np.less_equal), (filters.below, np.less))
        for bound, holds in bounds:
            if bound is not None:
                kept &= holds(self._prices, float(bound))
        for wanted, texts in ((filters.size, self._sizes), (filters.colour, self._colours)):
            if wanted:
                kept &= texts.fitting(wanted)
        return kept

    def _any(self, index: Mapping[str, Any], keys: Iterable[str]) -> Mask:
        mask = self._mask([])
        for key in index.keys() & set(keys):
            mask[index[key]] = True
        return mask

    def _mask(self, places: Any) -> Mask:
        mask = np.zeros(self._places, bool)
        mask[np.asarray(places, np.intp)] = True
        return mask


class _Texts:
    """A text for each variant. There are few different ones, so each is judged once."""

    def __init__(self, texts: Iterable[str], fits: Callable[[str, str], bool]) -> None:
        self._codes: dict[str, int] = {}
        self._of_variant = np.array([self._codes.setdefault(text, len(self._codes)) for text in texts], np.intp)
        self._fits = fits

    def fitting(self, wanted: str) -> Mask:
        return np.array([self._fits(wanted, text) for text in self._codes], bool)[self._of_variant]
