import asyncio
import datetime as dt
from contextlib import closing
from decimal import Decimal
from pathlib import Path

import pytest

from tallyloom.core.errors import BadInput
from tallyloom.retrieval.tables import Warehouse, check_select, warehouse
from tallyloom.retrieval.tables.profile import TableProfile
from tests.support.forked import run_script
from tests.support.tables import dataset

ORDERS = "order,sku,product,qty,price\n1,B1,Belt,3,0.10\n1,C1,Cap,1,0.20\n2,B1,Belt,1,0.10\n3,Z9,Tie,1,0.05\n"
ENDLESS = "SELECT sum(a.range * b.range) FROM range(100000000) a, range(100000000) b"
TABLES = [TableProfile(name="sales", file="sales.csv", rows=0, grain="unknown", columns=[])]


@pytest.fixture
def data():
    with closing(Warehouse([dataset(ORDERS, "sales.csv")])) as opened:
        yield opened


async def test_money_is_exact_and_rows_are_capped(data):
    total = await data.query("SELECT sum(qty * price) AS 收入 FROM sales; -- done")
    assert (total.columns, total.rows, total.truncated) == (["收入"], [(Decimal("0.65"),)], False)
    capped = await data.query("SELECT sku FROM sales ORDER BY sku DESC -- last first", limit=2)
    assert (capped.rows, capped.truncated) == ([("Z9",), ("C1",)], True)


async def test_an_empty_warehouse_answers_and_zoned_times_come_back():
    with closing(Warehouse()) as data:
        rows = await data.query("SELECT '2025-07-14 10:00'::TIMESTAMPTZ AS a, 1 AS a")
        assert (rows.rows, data.links) == ([(dt.datetime(2025, 7, 14, 10), 1)], [])


def _come_and_go():
    datasets = [dataset(ORDERS, "sales.csv")]
    with closing(Warehouse(datasets)) as kept:
        kept.cursor()
        for _ in range(120):
            with closing(Warehouse(datasets)) as other:
                other.cursor().close()


def test_runs_come_and_go_on_a_file_that_another_has_open_without_hanging():
    done = run_script("from tests.retrieval.tables.test_warehouse import _come_and_go; _come_and_go()")
    assert done.returncode == 0, done.stderr


async def test_files_with_one_name_are_both_there_and_can_be_opened_twice():
    datasets = [dataset(ORDERS, "sales.csv"), dataset("sku,stock\nB1,4\n", "Sales.xlsx")]
    with closing(Warehouse(datasets)) as one, closing(Warehouse(datasets)) as two:
        counts = await asyncio.gather(
            *(d.query(f"SELECT count(*) FROM {t.name}") for d in (one, two) for t in d.tables)
        )
    assert [table.name for table in one.tables] == ["sales", "sales_2"]
    assert [rows.rows[0][0] for rows in counts] == [4, 1, 4, 1]


async def test_a_slow_query_times_out_without_harming_another(data):
    slow, quick = await asyncio.gather(
        data.query(ENDLESS, timeout=0.2), data.query("SELECT count(*) FROM sales"), return_exceptions=True
    )
    assert "stopped after 0.2 s" in str(slow) and quick.rows == [(4,)]


@pytest.mark.parametrize("delay", [0, 0.2])
async def test_cancelling_stops_the_query_itself(data, delay):
    task = asyncio.create_task(data.query(ENDLESS))
    await asyncio.sleep(delay)
    task.cancel()
    with pytest.raises(asyncio.CancelledError):
        await task
    # This waits for every worker thread, so it would hang on a query that ran on.
    await asyncio.wait_for(asyncio.get_running_loop().shutdown_default_executor(), 20)


async def test_a_query_past_the_memory_limit_is_refused(monkeypatch):
    monkeypatch.setattr(warehouse, "MEMORY_LIMIT", "30MB")
    with closing(Warehouse()) as data, pytest.raises(BadInput, match="more than 30MB"):
        await data.query("SELECT count(DISTINCT range::VARCHAR) FROM range(50000000)")


async def test_a_faulty_query_gives_duckdbs_hint(data):
    with pytest.raises(BadInput, match=r'"prise" not found.*"price"'):
        await data.query("SELECT prise FROM sales")


@pytest.mark.parametrize(
    "sql",
    [
        "FROM read_csv('{file}')",
        "FROM '{file}'",
        "COPY sales TO '{file}'",
        "DROP VIEW sales",
        "SELECT 1; DROP VIEW sales",
        "SET memory_limit = '9GB'",
    ],
)
async def test_the_engine_itself_neither_writes_nor_reads_files(data, sql):
    own = Path("own.csv").absolute()
    own.write_text("a\n1\n")
    with pytest.raises(BadInput) as caught:
        await data.query(sql.format(file=own))
    assert str(own.parent) not in str(caught.value) and own.read_text() == "a\n1\n"
    assert len((await data.query("FROM sales")).rows) == 4


async def test_a_lost_cache_file_is_reported_without_its_path():
    loaded = dataset(ORDERS, "sales.csv")
    loaded.path.unlink()
    with pytest.raises(BadInput, match=r"^The loaded copy of sales\.csv is missing"):
        await Warehouse([loaded]).query("SELECT 1")


@pytest.mark.parametrize(
    "sql",
    [
        "WITH a AS (SELECT * FROM Sales), b AS (SELECT * FROM a) SELECT * FROM b UNION ALL SELECT * FROM a;",
        "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 3) SELECT * FROM n",
        "select 'drop table x; --' as \"delete\" from sales; -- update",
        "FROM sales QUALIFY row_number() OVER (PARTITION BY sku) = 1",
        "(SELECT * FROM main.sales, unnest([1, 2]), generate_series(1, 3), range(2))",
    ],
)
def test_any_read_only_select_passes_the_check(sql):
    assert check_select(sql, TABLES) is None


@pytest.mark.parametrize(
    ("sql", "cause"),
    [
        ("", "Only one"),
        ("DELETE FROM sales", "Only one"),
        ("SELECT 1; SELECT 2", "Only one"),
        ("SELECT * INTO copied FROM sales", "Only one"),
        ("WITH gone AS (DELETE FROM sales RETURNING *) SELECT * FROM gone", "Only one"),
        ("PRAGMA database_list", "Only one"),
        ("SELECT * FROM read_csv('own.csv')", "only the uploaded tables"),
        ("SELECT * FROM sales, LATERAL read_text('own.csv')", "only the uploaded tables"),
        ("SELECT current_setting('home_directory')", "only the uploaded tables"),
        ("SELECT * FROM 'own.csv'", "no table called own.csv"),
        ("SELECT * FROM orders", "The tables are: sales"),
        ("SELECT * FROM information_schema.tables", "no table called"),
        ("WITH duckdb_databases AS (FROM duckdb_databases) FROM duckdb_databases", "no table called"),
        ("SELECT * FROM (WITH pg_settings AS (SELECT 1) SELECT 1), pg_settings", "no table called"),
        ("SELECT FROM WHERE (", "can't be parsed"),
        ("SELECT 'open", "can't be parsed"),
        pytest.param("SELECT " + "(" * 3000 + "1" + ")" * 3000, "nested too deeply|can't be parsed", id="deep"),
        pytest.param("SELECT " + "1, " * 10_000 + "1", "20,000 characters", id="long"),
    ],
)
def test_anything_else_fails_the_check(sql, cause):
    with pytest.raises(BadInput, match=cause):
        check_select(sql, TABLES)


def links(*contents):
    with closing(
        Warehouse([dataset(content, f"{name}.csv") for name, content in zip("ab", contents, strict=True)])
    ) as data:
        return data.links


def test_the_best_link_has_the_unique_side_on_the_right():
    best, by_title = links("货号,品名,成本\nB1,Belt,1\nB2,Belt,1\nC1,Cap,2\n", ORDERS)
    assert (best.left_table, best.left_column, best.right_table, best.right_column) == ("b", "sku", "a", "货号")
    assert (best.left_unique, best.right_unique, best.coverage) == (False, True, 0.75)
    assert (by_title.role, by_title.right_unique) == ("product", False)


def test_columns_link_by_name_too_but_never_without_shared_values():
    assert links(ORDERS, "sku,cost\nX1,1\nX2,2\n") == []
    (link,) = links("Depot,qty\nN,1\nN,2\n", "depot,manager\nN,Ann\nS,Bo\n")
    assert (link.left_column, link.right_column, link.role) == ("Depot", "depot", None)
