import pytest
from bs4 import BeautifulSoup

from tallyloom.report.render.html_markdown import from_markdown


def drawn(text):
    return BeautifulSoup(from_markdown(text), "html.parser")


def test_tables_code_and_links_are_drawn_without_inline_styles():
    page = drawn(
        "| a | b |\n|:-:|--:|\n| x | 1 |\n\n```sql\nselect '<table>'\n```\n\n"
        "[shop](https://example.com/a) [报告.pdf](/api/runs/r1/files/报告.pdf)"
    )
    assert [(cell.text, cell.attrs) for cell in page.select(".scroll td")] == [("x", {}), ("1", {"class": ["n"]})]
    assert page.pre.text == "select '<table>'\n"
    links = ["https://example.com/a", "/api/runs/r1/files/%E6%8A%A5%E5%91%8A.pdf"]
    assert [link["href"] for link in page("a")] == links


@pytest.mark.parametrize(
    "text",
    [
        "<script>alert(1)</script><img src=x onerror=alert(1)>",
        "[a](javascript:alert(1)) [b](JaVa&#83;cript:x) <vbscript:x> [c](data:text/html,x)",
        "[a](//example.com) [b](/api/logout) [c](/api/runs/r1/files/../../x)",
        "![a](data:image/png;base64,AAAA) ![b](/api/status)",
    ],
)
def test_markup_images_and_other_addresses_stay_text(text):
    assert {element.name for element in drawn(text).article.find_all()} == {"p"}
