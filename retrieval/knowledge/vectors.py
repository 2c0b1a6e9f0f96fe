"""The FAISS index of one model's vectors, filled from the database. Every method blocks."""

import threading
from collections.abc import Collection, Iterable, Sequence
from typing import Any

import faiss
import numpy as np


class Vectors:
    """Exact search: at 100,000 passages it costs about as much as embedding the query, and misses nothing."""

    def __init__(self, model: str, dimension: int) -> None:
        self.model = model
        self.documents: dict[str, list[int]] = {}
        self._index: Any = faiss.IndexIDMap2(faiss.IndexFlatIP(dimension))
        self._held: set[int] = set()
        self._lock = threading.Lock()

    def add(self, rows: Sequence[tuple[int, str, bytes]]) -> None:
        """Passages as (id, document, vector)."""
        matrix = np.frombuffer(b"".join(row[2] for row in rows), np.float32).reshape(-1, self._index.d)
        with self._lock:
            self._index.add_with_ids(matrix, np.array([row[0] for row in rows], np.int64))
            for number, key, _ in rows:
                self.documents.setdefault(key, []).append(number)
                self._held.add(number)

    def drop(self, keys: Iterable[str]) -> None:
        with self._lock:
            if ids := [number for key in keys for number in self.documents.pop(key)]:
                self._index.remove_ids(np.array(ids, np.int64))
                self._held.difference_update(ids)

    def search(self, vector: bytes, limit: int, also: Collection[int], among: Any = None) -> dict[int, float]:
        """The cosines of the nearest passages, and of these. `among` is an array that says which ids may be nearest."""
        query, only = np.frombuffer(vector, np.float32), None
        if among is not None:
            bits = np.packbits(among, bitorder="little")
            selector = faiss.IDSelectorBitmap(len(bits), faiss.swig_ptr(bits))
            only = faiss.SearchParameters(sel=selector)  # pyright: ignore[reportCallIssue]
        with self._lock:
            cosines, ids = self._index.search(query[None], limit, params=only)
            found = dict(zip(ids[0].tolist(), cosines[0].tolist(), strict=True))
            found.pop(-1, None)
            if rest := [number for number in also if number not in found and number in self._held]:
                found |= zip(rest, (self._index.reconstruct_batch(rest) @ query).tolist(), strict=True)
        return found
