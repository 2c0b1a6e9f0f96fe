from tallyloom.core.storage import Caller
from tallyloom.examples.store import write_store
from tallyloom.retrieval.shop import Filters
from tests.support.documents import write
from tests.support.scripted_model import on
from tests.support.threads import talking

ORDERS = "Order ID,Customer ID,Date,Product,SKU,Quantity,Unit price,Order total,Shipping\n"


def sql(text):
    return {"tasks": [{"id": "t", "tool": "sql_query", "args": {"sql": text}}]}


async def revenue(talk, *files, **how):
    result = await talk("Totals", *files, plan={"tasks": [{"id": "t", "tool": "totals"}]}, **how)
    return result.evidence[0].values("revenue")[0] if result.evidence else None, result.answer


async def test_the_analyst_has_the_shops_tables_unless_a_file_could_be_taken_for_them():
    async with talking() as talk:
        shops = talk.services.shops
        await shops.import_catalogue(
            "local", write("a.csv", "Title,SKU,Price,Cost,Stock\nTee,T,$10,4,3\nCap,C,$5,1,2\n")
        )
        first = write("o.csv", ORDERS + "1,c1,2026-01-05,Tee,T,2,10,28,3\n1,c1,2026-01-05,Cap,C,1,5,28,3\n")
        await shops.import_orders("local", first)
        stock = await talk("Stock at cost", plan=sql('select sum(stock * "unit cost") as cost from shop_catalogue'))
        assert stock.evidence[0].rows == [[14]]
        total, answer = await revenue(talk)
        assert (total, "the shop's imported orders" in answer) == (25, True)
        await shops.import_orders("local", write("o2.csv", ORDERS + "2,c2,2026-01-06,Cap,C,1,5,8,3\n"))
        assert (await revenue(talk))[0] == 30
        assert (await revenue(talk, first, thread="attached"))[0] == 25
        assert (await revenue(talk, thread="theirs", caller=Caller(tenant="other")))[0] is None
        assert await shops.tables(Caller(owner="shopper:c1"), []) == []


async def search(shops):
    await shops.import_catalogue("local", write_store("store").products)
    asked = [("a", "Guitar", {}), ("b", "guitar", {}), ("a", "rain jacket", {"size": "XS"}), ("c", "jeans", {})]
    for who, query, filters in [*asked, asked[0]]:  # the last is a replay
        found = await shops.search("local", query, Filters(**filters))
        await shops.record_search(Caller(owner=f"shopper:{who}"), query, query, Filters(**filters), found)


async def test_what_shoppers_did_not_find():
    async with talking() as talk:
        closed = await talk("What did shoppers search for and not find?", thread="closed")
        assert "No shop is open" in closed.answer
        await search(talk.services.shops)
        for question, size in [
            ("What did shoppers search for and not find?", "size xs"),
            ("顾客搜了什么没找到", "尺码 xs"),
        ]:
            result = await talk(question, thread=size[:1].encode().hex())
            rows = [(row[0].lower(), row[1], row[3], row[4]) for row in result.evidence[0].rows]
            assert (result.intent, rows) == ("searches", [("guitar", "", 2, 2), ("rain jacket", size, 1, 1)])
            assert {figure.status for figure in result.report.figures} == {"traced"}
            assert ("75" in result.answer, result.report.withheld) == (True, [])


async def test_with_a_model_the_searches_need_no_plan(scripted, monkeypatch):
    monkeypatch.setenv("LLM_CONCURRENCY", "1")  # or a plan is begun for the guessed intent, while it is confirmed
    draft = {
        "title": "Unmet",
        "sections": [{"type": "text", "text": "{searches[1].query} was searched for {searches[1].searches} times."}],
    }
    server = scripted(on("intent", {"intent": "searches"}), on("report", draft))
    async with talking() as talk:
        await search(talk.services.shops)
        result = await talk("Is there demand that my range misses?")
    assert server.names == ["intent", "report"]
    assert "guitar was searched for 2 times" in result.answer.lower()
