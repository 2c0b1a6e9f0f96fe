"""The keyword index: BM25 in tantivy. It holds terms and ids, and no text. Every method blocks."""

import shutil
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

import tantivy
from tantivy import Occur
from tantivy import Query as Match

from .query import Query
from .scoring import SYNONYM_WEIGHT, rarity
from .terms import terms

_WRITER_BYTES = 50_000_000


class Keywords:
    def __init__(self, folder: Path | None = None) -> None:
        """With no folder it lives in memory."""
        builder = tantivy.SchemaBuilder()
        builder.add_text_field("terms", tokenizer_name="whitespace", index_option="freq")
        builder.add_text_field("document", tokenizer_name="raw", index_option="basic")
        builder.add_unsigned_field("id", fast=True)
        self._schema = builder.build()
        self._index = tantivy.Index(self._schema, path=folder and str(folder))
        self._index.config_reader("manual")
        self._searcher = self._index.searcher()

    def documents(self) -> set[str]:
        return {key for key, count in self._searcher.terms_with_prefix("document", "", Match.all_query()) if count}

    def update(self, gone: Iterable[str], new: Iterable[tuple[int, str, str]]) -> None:
        """Drops documents by key, and adds passages as (id, document, text), in one commit."""
        writer = self._index.writer(_WRITER_BYTES, 1)
        try:
            for key in gone:
                writer.delete_documents_by_term("document", key)
            for number, key, text in new:
                entry = tantivy.Document(terms=" ".join(terms(text)), document=key)
                entry.add_unsigned("id", number)
                writer.add_document(entry)
            writer.commit()
        finally:
            writer.wait_merging_threads()
        self._index.reload()
        self._searcher = self._index.searcher()

    def has(self, term: str) -> bool:
        return self._searcher.doc_freq("terms", term) > 0

    def rarity(self, term: str) -> float:
        return rarity(self._searcher.doc_freq("terms", term), self._searcher.num_docs)

    def search(self, query: Query, limit: int, among: Sequence[str] | None = None) -> dict[int, float]:
        """Scores by passage, as shares of what a passage with each of the query's terms would get.

        `among` names the only documents to look in.
        """
        wanted = [self._term(term) for term in query.terms]
        for forms in query.synonyms:
            known = [form for form in forms if all(map(self.has, form))]
            if others := [Match.boolean_query([(Occur.Must, self._term(term)) for term in form]) for form in known]:
                wanted.append(Match.boost_query(Match.disjunction_max_query(others), SYNONYM_WEIGHT))
        if not wanted:
            return {}
        match = Match.boolean_query([(Occur.Should, m) for m in wanted])
        if among is not None:
            only = Match.const_score_query(Match.term_set_query(self._schema, "document", list(among)), 0.0)
            match = Match.boolean_query([(Occur.Must, match), (Occur.Must, only)])
        hits = self._searcher.search(match, limit, count=False).hits
        ids = self._searcher.fast_field_values("id", [address for _, address in hits])
        whole = sum(map(self.rarity, query.terms))
        return {int(number or 0): score / whole for number, (score, _) in zip(ids, hits, strict=True)}

    def _term(self, term: str) -> Match:
        return Match.term_query(self._schema, "terms", term, "freq")


def on_disk(folder: Path, level: Callable[[Keywords], Keywords]) -> Keywords:
    """The index in this folder, as `level` has brought it up to date."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        return level(Keywords(folder))
    except ValueError:  # a damaged index
        shutil.rmtree(folder)
        folder.mkdir()
        return level(Keywords(folder))
