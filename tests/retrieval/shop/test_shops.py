# ruff: noqa: E501 - rows of files

import shutil
import subprocess
import sys
from decimal import Decimal

import pytest

from tallyloom.core.errors import BadInput
from tallyloom.examples.store import write_store
from tallyloom.graph.services import open_services
from tallyloom.retrieval.shop import Filters
from tallyloom.retrieval.shop.finding import ranking
from tests.support.documents import embeddings, stand_in, write

WATERPROOF = {"stormline-runner", "ridge-trail", "drizzle-runner", "puddle-jogger"}
HEAD = "Product ID,Title,Description,Colour,Size,Price,Stock\n"


@pytest.fixture
async def shops():
    async with open_services() as services:
        yield services.shops


async def found(shops, query, shop="local", **filters):
    hits = (await shops.search(shop, query, Filters(**filters))).hits
    return [hit.product.handle or hit.product.platform_id for hit in hits]


def counts(done):
    return done.added, done.changed, done.removed, done.unchanged


async def test_needs_find_products_in_either_language_with_no_model_of_any_kind(shops):
    for language in ("en", "zh"):
        await shops.import_catalogue(language, write_store(language, language).products)
        for need in ("我跑步时遇到下雨，脚会湿", "my feet get wet when I run", "waterproof running shoes", "防水跑鞋"):
            assert set(await found(shops, need, language)) == WATERPROOF, need
        assert await found(shops, "羽绒服", language) == await found(shops, "a down jacket", language) == ["frost-down"]
        assert set(await found(shops, "running shoes, not waterproof", language)) == {"breeze-runner", "cloud-marathon"}
        for need in ("a laptop", "高跟鞋", "waterproof sandals", "皮夹克", "trombone", "量子力学"):
            nothing = await shops.search(language, need)
            assert (nothing.hits, nothing.filtered_out) == ([], False), need
    # The mesh shoes are cheaper still, and are not what was asked for.
    cheaper = await shops.search("en", "waterproof running shoes", Filters(below=Decimal(69)))
    assert (cheaper.hits, cheaper.filtered_out) == ([], True)
    assert (await shops.search("en", "cashmere scarf")).filtered_out
    assert await found(shops, "", "en", max_price=20) == ["pace-socks", "daily-tee"]
    assert await shops.shop("local") is None


async def test_filters_hold_on_one_variant_and_before_the_best_are_cut(shops, monkeypatch):
    monkeypatch.setattr(ranking, "_FEW", 20)
    crowd = "".join(f"{n},Trail Boot,A trail boot for the trail.,Black,42,200,5\n" for n in range(300))
    cheap = "".join(f"s{n},Sock {n},,Black,42,5,5\n" for n in range(30))
    mixed = "m,Boot,,Blue,41,50,5\nm,Boot,,Black,42,50,5\nm,Boot,,Blue,42,150,5\nm,Boot,,Blue,43,50,0\n"
    plain = "p,Plain Walker,Not bad on a trail.,Navy,EU 42,80,1\np,Plain Walker,,Blue,EU 42,90,1\n"
    await shops.import_catalogue("local", write("a.csv", HEAD + crowd + cheap + mixed + plain))
    assert await found(shops, "trail", max_price=100) == ["p"]
    assert await found(shops, "boot", colour="蓝色", size="42码", max_price=100) == []
    assert await found(shops, "boot", colour="blue", size="43") == []
    [hit] = (await shops.search("local", "boot", Filters(colour="蓝色", size="42"))).hits
    assert [variant.price for variant in hit.variants] == [150]
    [hit] = (await shops.search("local", "walker", Filters(colour="blue"))).hits
    assert [variant.options["Colour"] for variant in hit.variants] == ["Blue"]
    assert await shops.products("local", [hit.variants[0].id, "nothing", "x:other"]) == [hit.product]
    assert await shops.products("other", [hit.product.id]) == []
    assert not (await shops.search("local", "walker", without=[hit.product.id])).hits


async def test_importing_again_changes_and_embeds_only_what_differs(backend, monkeypatch):
    first = HEAD + "a,Kite,Flies.,,,10,1\nb,Yoyo,Spins.,,,5,1\nc,Drum,Loud.,,,7,1\nd,Flute,,,,7,1\n"
    second = HEAD + "a,Kite,Flies.,,,12,1\nb,Yoyo,Glows.,,,5,1\nd,Flute,,,,7,1\ne,Harp,,,,9,1\n"
    with stand_in(lambda path, body: embeddings(body)) as server:
        monkeypatch.setenv("EMBEDDING_BASE_URL", server.url)
        monkeypatch.setenv("EMBEDDING_MODEL", "m")
        async with open_services() as importer, open_services() as serving:
            done = await importer.shops.import_catalogue(
                "local", write("a.csv", first), url="x.example", currency="cad"
            )
            assert (counts(done), done.embedded) == ((4, 0, 0, 0), 4)
            assert await found(serving.shops, "drum") == ["c"]
            done = await importer.shops.import_catalogue("local", write("a.csv", second))
            assert (
                counts(done),
                server.calls[-1][1]["input"] in (["Yoyo\nGlows.", "Harp"], ["Harp", "Yoyo\nGlows."]),
            ) == ((1, 2, 1, 1), True)
            assert (await found(serving.shops, "drum"), await found(serving.shops, "glows")) == ([], ["b"])
            kite = await serving.shops.search("local", "kite", Filters(min_price=Decimal(11)))
            assert (kite.tier, kite.notes, kite.hits[0].variants[0].price) == ("semantic", [], 12)
            with pytest.raises(BadInput, match="no product that can be sold"):
                await importer.shops.import_catalogue("local", write("a.csv", "Title,Price,Published\nKite,5,no\n"))
            done = await importer.shops.import_catalogue("local", write("a.csv", second))
            assert (counts(done), done.embedded) == ((0, 0, 0, 4), 0)
            shop = await serving.shops.shop("local")
            assert (shop.url, shop.currency, shop.products) == ("https://x.example", "CAD", 4)


async def test_the_reranker_orders_only_what_passed(monkeypatch):
    def by_length(path, body):
        return 200, {"results": [{"index": n, "relevance_score": len(d)} for n, d in enumerate(body["documents"])]}

    with stand_in(by_length) as server:
        monkeypatch.setenv("RERANK_URL", server.url)
        async with open_services() as services:
            rows = "a,Hat,,,,5,1\nb,Hat,A longer text.,,,5,1\nc,Hat,The longest text of all.,,,50,1\n"
            await services.shops.import_catalogue("local", write("a.csv", HEAD + rows))
            assert await found(services.shops, "hat", max_price=10) == ["b", "a"]


@pytest.mark.sqlite
async def test_another_process_imports_and_the_caches_are_rebuilt(shops, home):
    await shops.import_catalogue("local", write("a.csv", HEAD + "a,Kite,,,,10,1\n"))
    assert await found(shops, "kite") == ["a"]
    for file in (home / "cache" / "shop").rglob("*.json"):
        file.write_text("damaged")
    command = "from tallyloom.cli.app import app; app()"
    file = write("b.csv", HEAD + "b,Drum,,,,10,1\n")
    subprocess.run([sys.executable, "-c", command, "shop", "import", file], check=True, capture_output=True)
    assert (await found(shops, "kite"), await found(shops, "drum")) == ([], ["b"])
    shutil.rmtree(home / "cache")
    async with open_services() as anew:
        assert await found(anew.shops, "drum") == ["b"]


async def test_orders_belong_to_their_customer_and_shop(backend):
    head = "Order,Customer ID,Email,Date,Status,Product,Qty,Price\n"
    old = "#9,c1,A@x.example,2026-01-05,paid,Tee,2,10\n#9,c1,A@x.example,2026-01-05,paid,Cap,1,5\n#10,c2,,2026-01-06,paid,Cap,1,5\n"
    new = "#10,c2,,2026-01-06,shipped,Cap,1,5\n#11,c1,,2026-02-01,paid,Cap,1,5\n#12,,,2026-02-01,paid,Cap,1,5\n"
    async with open_services() as services:
        shops = services.shops
        done = [counts(await shops.import_orders("local", write("o.csv", head + rows))) for rows in (old, new, new)]
        assert done == [(2, 0, 0, 0), (2, 1, 0, 0), (0, 0, 0, 3)]
        assert [(order.id, order.total) for order in await shops.orders("local", "c1")] == [("#11", 5), ("#9", 25)]
        assert [order.id for order in await shops.orders("local", "a@X.example")] == ["#9"]
        assert [order.status for order in await shops.orders("local", "c2", "10")] == ["shipped"]
        for shop, customer, number in [
            ("local", "c1", "#10"),
            ("local", "", ""),
            ("local", "C1", ""),
            ("other", "c1", ""),
        ]:
            assert await shops.orders(shop, customer, number) == []
        assert await shops.shop("local") is None
