import io

import docx
import pytest
from rich.console import Console

from tallyloom.core.evidence import Column
from tallyloom.nodes.writing.writer import Written
from tallyloom.report.draft import Draft, Products
from tallyloom.report.render import to_docx, to_markdown, to_terminal
from tallyloom.report.tracing import bind
from tests.support.reports import table

MONEY = [Column(name=name, unit="money", currency="USD") for name in ("price", "price_max", "compare_at", "cost")]
COLUMNS = [Column(name="id"), Column(name="title"), Column(name="url"), Column(name="stock", unit="count"), *MONEY]
ROWS = [["a", "Shoe [x]", "/products/a", 3, 59.9, 59.9, 80, 21.37], ["b", "Boot", None, 0, 5, 9, None, 1.37]]


def bound(rows=ROWS, **block):
    goods = table(COLUMNS, rows)
    return bind(Draft(sections=[Products(evidence="t", **block)]), [goods], "en"), [goods], "en"


def test_cards_take_their_values_from_the_table_and_nothing_else_from_it():
    report, evidence, language = bound(rows=ROWS)
    shoe, boot = report.model_dump(mode="json")["sections"][0]["data"]["items"]
    assert (shoe["price"], shoe["currency"], shoe["url"], shoe["in_stock"]) == (59.9, "USD", "/products/a", True)
    assert (boot["price_label"]["text"], boot["in_stock"]) == ("$5.00 – $9.00", False)
    assert [figure.cells[0].value for figure in report.figures] == [59.9, 80, 5, 9]
    markdown = to_markdown(report, evidence, language)
    assert "1. [Shoe \\[x\\]](/products/a) · **$59.90** (was $80.00)" in markdown
    console = Console(file=io.StringIO(), width=60)
    console.print(to_terminal(report, evidence, language))
    word = "".join(docx.Document(io.BytesIO(to_docx(report, evidence, language))).element.xpath("//w:t/text()"))
    for said in (console.file.getvalue(), word):
        assert "$5.00 – $9.00 · Sold out" in said
    assert ".37" not in report.model_dump_json() + markdown + word


def test_a_draft_picks_rows_and_one_that_is_not_there_is_withheld():
    def picked(*rows):
        return bind(Draft(sections=[Products(evidence="t", rows=list(rows))]), [table(COLUMNS, ROWS)], "en")

    assert [item.id for item in picked("b", 1).sections[0].data.items] == ["b", "a"]
    assert (picked("hat").sections, len(picked("hat").withheld)) == ([], 1)


@pytest.mark.parametrize("url", ["javascript:alert(1)", "//other.example/a", "/\\other.example", "/\t/other", "a.html"])
def test_only_a_web_address_or_a_path_on_the_site_is_a_link(url):
    report, _, _ = bound([["a", "Shoe", url, 1, 5, None, None, None]])
    assert report.sections[0].data.items[0].url is None


def test_the_analysts_writer_is_not_offered_products():
    assert "products" not in str(Written.model_json_schema())
