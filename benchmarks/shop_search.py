"""A filtered product search, without rerank, against embedding the query plus a bare FAISS search.

    python benchmarks/shop_search.py [--products 50000] [--embedder NAME_OR_FOLDER] [--rounds 10]

The products are made up, with four variants each. Their vectors are random, since a flat index takes as long for any;
the queries are embedded by the real model.
"""

import argparse
import asyncio
import csv
import os
import tempfile
import time
from decimal import Decimal
from pathlib import Path
from random import Random
from statistics import median

import faiss
import numpy as np

from tallyloom.core.storage.shop import ShopStore
from tallyloom.examples.store import goods
from tallyloom.graph.services import open_services
from tallyloom.retrieval.knowledge.embedder import DEFAULT_MODEL
from tallyloom.retrieval.shop import Filters

TARGET = 2.0
COLOURS = ["Black", "White", "Navy", "Blue", "Red", "Green", "Grey", "Beige"]
SEARCHES = [
    ("waterproof running shoes", Filters(max_price=Decimal(120), size="42")),
    ("我跑步时遇到下雨，脚会湿", Filters(max_price=Decimal(100), size="41码", colour="蓝色")),
    ("a warm jacket for winter", Filters(size="M", colour="black")),
    ("linen dress", Filters(min_price=Decimal(50), max_price=Decimal(90))),
    ("something with a padded sleeve", Filters(max_price=Decimal(200))),
    ("适合送礼的东西", Filters(colour="red")),
    ("shoes", Filters()),
]


def write_catalogue(path: Path, count: int) -> None:
    random, kinds = Random(0), goods()
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(["Product ID", "Title", "Description", "Category", "Colour", "Size", "Price", "Stock"])
        for number in range(count):
            good = random.choice(kinds)
            about = [number, f"Model {number} {good.title.partition(' ')[2]}", good.description, good.category]
            price, sizes = round(float(good.price) * random.uniform(0.5, 1.5)), sorted({s for _, s in good.stock})
            for colour in random.sample(COLOURS, 4):
                writer.writerow([*about, colour, random.choice(sizes), price, random.randrange(8)])


async def load(path: Path) -> None:
    async with open_services() as services:
        for what in ("import", "the same again"):
            started = time.perf_counter()
            done = await services.shops.import_catalogue("local", path)
            print(f"{what}: {time.perf_counter() - started:.1f} s, {done.counts}")


async def measure(rounds: int) -> float:
    async with open_services() as services:
        embedder, store = services.knowledge.embedder, ShopStore(services.store.database)
        space, texts = await embedder.space(patient=True), [row.text for row in await store.listing("local")]
        matrix = np.random.default_rng(0).standard_normal((len(texts), space.dimension), np.float32)
        faiss.normalize_L2(matrix)
        await store.put_vectors("local", space.model, {t: v.tobytes() for t, v in zip(texts, matrix, strict=True)})
        bare = faiss.IndexFlatIP(space.dimension)
        bare.add(matrix)
        started = time.perf_counter()
        await services.shops.search("local", "shoes")
        print(f"a new process's first search: {time.perf_counter() - started:.1f} s")
        ratios = []
        for query, filters in SEARCHES:
            ours, theirs = [], []
            for _ in range(rounds):
                started = time.perf_counter()
                [vector] = await embedder.embed([query], query=True)
                bare.search(np.frombuffer(vector, np.float32)[None], 5)
                between = time.perf_counter()
                found = await services.shops.search("local", query, filters)
                ours.append(time.perf_counter() - between)
                theirs.append(between - started)
                assert found.hits and found.tier == "semantic" and not found.notes, query
            ratios.append(median(ours) / median(theirs))
            print(f"{1000 * median(ours):6.1f} ms against {1000 * median(theirs):6.1f} ms  {ratios[-1]:.2f}x  {query}")
    print(f"median {median(ratios):.2f}x, worst {max(ratios):.2f}x; the target is {TARGET:g}x")
    return max(ratios)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--products", type=int, default=50_000)
    parser.add_argument("--embedder", default=DEFAULT_MODEL)
    parser.add_argument("--rounds", type=int, default=10)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        write_catalogue(path := Path(folder, "products.csv"), options.products)
        os.environ.update(TALLYLOOM_HOME=folder, EMBEDDING_MODEL="none", RERANK_MODEL="none")
        asyncio.run(load(path))
        os.environ["EMBEDDING_MODEL"] = options.embedder
        raise SystemExit(asyncio.run(measure(options.rounds)) > TARGET)


if __name__ == "__main__":
    main()
