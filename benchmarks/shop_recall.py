"""Recall@5 of the product search on model-labelled needs, and how often it rightly finds nothing.

    python benchmarks/shop_recall.py [--embedder NAME_OR_FOLDER] [--reranker NAME_OR_FOLDER] [--misses]

Each need is searched as the shopper wrote it, with no model to rewrite it, in a catalogue of each language.
"""

import argparse
import asyncio
import csv
import os
import tempfile
from itertools import product
from pathlib import Path
from statistics import mean

from tallyloom.core.words import Language, read_yaml
from tallyloom.examples.store import goods
from tallyloom.graph.services import open_services
from tallyloom.retrieval.knowledge.embedder import DEFAULT_MODEL
from tallyloom.retrieval.shop import Filters, Shops

LANGUAGES: list[Language] = ["en", "zh"]
LABELS = read_yaml(Path(__file__).with_name("shop_needs.yaml"))


def write_catalogue(path: Path, language: Language) -> Path:
    rows = [[good.handle, good.title, good.description, 1] for good in goods(language)]
    for key, text in LABELS["goods"].items():
        rows.append([key, *text.split(" | ")[LANGUAGES.index(language)].split(": ", 1), 1])
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([["Product ID", "Title", "Description", "Price"], *rows])
    return path


async def found(shops: Shops, shop: str, text: str) -> list[str]:
    return [hit.product.platform_id for hit in (await shops.search(shop, text, Filters(), 5)).hits]


async def measure(name: str, folder: Path, misses: bool) -> None:
    recalls: dict[str, list[float]] = {}
    shown, right, refused = 0, 0, []
    async with open_services() as services:
        for shop in LANGUAGES:
            done = await services.shops.import_catalogue(shop, write_catalogue(folder / f"{shop}.csv", shop))
            trial = await services.shops.search(shop, "shoes")
            assert not trial.notes, (trial.notes, done.notes)
        for asked, shop in product(LANGUAGES, LANGUAGES):
            for line in LABELS["needs"]:
                *texts, meant = line.split(" | ")
                hits = await found(services.shops, shop, text := texts[LANGUAGES.index(asked)])
                good = len(set(hits) & set(meant.split()))
                recalls.setdefault(f"{asked}>{shop}", []).append(good / len(meant.split()))
                shown, right = shown + len(hits), right + good
                if misses and good < len(meant.split()):
                    print(f"  {asked}>{shop} {text}: {hits}, wanted {meant}")
            for line in LABELS["unmet"]:
                hits = await found(services.shops, shop, text := line.split(" | ")[LANGUAGES.index(asked)])
                refused.append(not hits)
                if misses and hits:
                    print(f"  {asked}>{shop} {text}: {hits}, wanted nothing")
    each = "  ".join(f"{pair} {mean(values):.2f}" for pair, values in recalls.items())
    overall = mean(map(mean, recalls.values()))
    print(
        f"{name:<16} recall@5 {overall:.2f} ({each})  precision {right / shown:.2f}  nothing fits {mean(refused):.2f}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--embedder", default=DEFAULT_MODEL, help="`none` measures only keywords")
    parser.add_argument("--reranker", default="Xenova/ms-marco-MiniLM-L-6-v2", help="or `none`")
    parser.add_argument("--misses", action="store_true", help="list what went wrong")
    options = parser.parse_args()
    ways = {("none", "none"): "keywords"}
    if options.embedder != "none":
        ways = ways | {(options.embedder, options.reranker): "hybrid + rerank"} | {(options.embedder, "none"): "hybrid"}
    with tempfile.TemporaryDirectory() as folder:
        for (embedder, reranker), name in sorted(ways.items(), key=lambda way: (way[1] != "keywords", way[1])):
            os.environ.update(TALLYLOOM_HOME=folder, EMBEDDING_MODEL=embedder, RERANK_MODEL=reranker)
            asyncio.run(measure(name, Path(folder), options.misses))


if __name__ == "__main__":
    main()
