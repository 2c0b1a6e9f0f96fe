"""PDF, DOCX and XLSX, each read back by a library that didn't write it."""

import datetime as dt
import io
import os

import docx
import openpyxl
import pdfplumber
import pypdfium2
import pytest
import typst
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image as Pillow

from tallyloom.core.evidence import ActionResult, Column, Image
from tallyloom.report import components as c
from tallyloom.report.render import to_docx, to_pdf, to_xlsx
from tallyloom.report.render.paper import fonts
from tests.support.reports import (
    GROWTH,
    MONTH,
    NAME,
    ORDERS,
    REVENUE,
    chart,
    every_component,
    figure,
    grid,
    table,
    text,
)

MARKUP = '=1+1 #read("main.typ") $a$ <b>x</b> *y* @z'


@pytest.fixture
def no_fonts(monkeypatch):
    monkeypatch.setattr(fonts, "installed", lambda: typst.Fonts(include_system_fonts=False))


def pages(content):
    return [page.get_textpage().get_text_bounded() for page in pypdfium2.PdfDocument(content)]


def squeezed(words):
    return "".join("".join(words).split())


def word_text(content):
    return "".join(docx.Document(io.BytesIO(content)).element.xpath("//w:t/text()"))


def book(report, evidence):
    return openpyxl.load_workbook(io.BytesIO(to_xlsx(report, evidence, "en")))


def sheet_text(content):
    sheets = openpyxl.load_workbook(io.BytesIO(content))
    return [str(value) for sheet in sheets for row in sheet.values for value in row if value is not None]


READERS = {"pdf": (to_pdf, pages), "docx": (to_docx, word_text), "xlsx": (to_xlsx, sheet_text)}


@pytest.mark.parametrize("form", READERS)
def test_markup_stays_text_and_figures_lead_to_their_sources(form):
    write, read = READERS[form]
    said = squeezed(read(write(*every_component(MARKUP), "en")))
    expected = [f"{place} {MARKUP}" for place in ("Title", "Alert", "Note", "Method", "Scope", "Brand", "orders --")]
    expected += ["£1,234,567.50[1]", "199 (suggested)", "1 statement was left out", "“free for 45 days”"]
    expected += ["Birch · Revenue: £400,000.00", "https://example.com/a%28b%29"]
    assert [words for words in expected if squeezed(words) not in said] == []
    assert "777,123" not in said


def test_chinese_is_real_text_in_an_embedded_font_in_every_style():
    if not (fonts.Fonts().families()["chinese"] or os.environ.get("CI")):
        pytest.skip("needs a Chinese font")
    report, evidence = every_component("亚麻裙")
    drawn = table([NAME, REVENUE], [["羊毛衫", 5], ["围巾", 3]], "drawn")
    report.sections += [text("*斜体* **粗体** `代码`"), chart(drawn)]
    content = to_pdf(report, [*evidence, drawn], "zh")
    with pdfplumber.open(io.BytesIO(content)) as pdf:
        letters = [letter for letter in pdf.chars if "\u4e00" <= letter["text"] <= "\u9fff"]
    assert set("亚麻裙斜体粗代码羊毛衫") <= {letter["text"] for letter in letters}
    assert not any(
        latin in letter["fontname"] for letter in letters for latin in ("Libertinus", "DejaVu", "Liberation")
    )
    assert all(f"Title 亚麻裙 {n} /" in " ".join(page.split()) for n, page in enumerate(pages(content), 1))


def test_with_no_chinese_font_a_pdf_says_what_to_install_and_word_loses_nothing(no_fonts):
    names = table([NAME, REVENUE], [["亚麻裙", 5], ["Coat", 3]])
    report = c.Report(title="English", sections=[chart(names)])
    with pytest.raises(fonts.MissingFont, match="fonts-noto-cjk"):
        to_pdf(report, [names], "en")
    said = word_text(to_docx(report, [names], "en"))
    assert "亚麻裙£5.00" in said
    assert "fonts-noto-cjk" in said


def test_a_character_that_no_font_has_is_named_and_not_drawn_as_a_box(no_fonts):
    [page] = pages(to_pdf(c.Report(sections=[text("Café 🦩\ufe0f float")]), [], "en"))
    assert "Café [U+1F9A9] float" in page


def test_wide_and_long_tables_stay_inside_the_margins_under_repeated_headers():
    columns = [NAME, *(REVENUE.model_copy(update={"name": f"r{n}", "label": f"Zone{n}x"}) for n in range(12))]
    wide = table(columns, [["W" * 90, *(1e7 + n for n in range(12))]], "wide")
    long = table([NAME, ORDERS], [[f"Item{n}x", n] for n in range(90)], "long")
    report = c.Report(sections=[grid(wide), grid(long)])
    content = to_pdf(report, [wide, long], "en")
    said = pages(content)
    assert all(f"£10,000,{n:03}.00" in said[0] for n in range(12))
    listing = [page for page in said if "Item" in page]
    assert len(listing) > 1
    assert all("Name Orders" in page for page in listing)
    with pdfplumber.open(io.BytesIO(content)) as pdf:
        letters = pdf.pages[0].chars
    assert max(letter["x1"] for letter in letters) < 540  # A4, less 20 mm
    assert max(letter["x1"] for letter in letters if letter["text"] == "W") < min(
        letter["x0"] for letter in letters if letter["text"] == "£"
    )
    tables = docx.Document(io.BytesIO(to_docx(report, [wide, long], "en"))).tables
    assert [bool(each.rows[0]._tr.xpath("w:trPr/w:tblHeader")) for each in tables] == [True] * len(tables)
    assert [cell.text for cell in tables[-1].rows[-1].cells] == ["Item89x", "89"]


def test_a_tall_chart_goes_on_over_the_page_with_each_bar_once():
    names = table([NAME, ORDERS], [[f"Item{n}x", 100 - n] for n in range(50)])
    said = pages(to_pdf(c.Report(sections=[chart(names)]), [names], "en"))
    assert [n for n in range(50) if "".join(said).count(f"Item{n}x") != 1] == []
    assert "Item49x" not in said[0]


def test_pictures_are_embedded_and_no_folder_of_this_machine_is_named(tmp_path):
    Pillow.new("RGB", (40, 20), "red").save(tmp_path / "good.webp")
    (tmp_path / "cut.png").write_bytes(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR")
    images = [
        Image(id=name[:3], source="image", path=str(tmp_path / name), media_type="")
        for name in ("good.webp", "cut.png")
    ]
    saved = ActionResult(id="a", source="files", text=f"Wrote {tmp_path}/note.md about /products/hats/red")
    sales = table([NAME, ORDERS], [["Hat", 2]])
    sections = [*(c.ImageSection(data=c.ImageData(evidence=image.id)) for image in images), chart(sales)]
    given_ = c.Report(sections=sections), [*images, saved, sales], "en"
    pdf, word = to_pdf(*given_), to_docx(*given_)
    with pdfplumber.open(io.BytesIO(pdf)) as opened:
        assert [image["srcsize"] for image in opened.images] == [(40, 20)]
    assert len(docx.Document(io.BytesIO(word)).inline_shapes) == 2
    for said in (" ".join(pages(pdf)), word_text(word)):
        assert "no longer there" in said
        assert "Wrote note.md about /products/hats/red" in said
        assert tmp_path.name not in squeezed(said)


def test_each_table_has_a_sheet_with_real_numbers_and_dates_and_its_query():
    code = Column(name="code", unit="count")
    rows = [
        ["2025-03", "007", 1234.5, -0.125, 2**60],
        ["2025-03-02", "=SUM(A1)", None, 0.5, 3],
        ["2025-Q1", "", 1, 0, 1],
    ]
    used = table([MONTH, NAME, REVENUE, GROWTH, code], rows, title="Sales", query="select 1")
    unused = table([NAME], [["x"]], "other", title="Sales")
    made = book(c.Report(sections=[chart(used, y=["revenue"])]), [unused, used])
    assert made.sheetnames == ["Report", "1 Sales", "2 Sales"]
    sheet = made["1 Sales"]
    assert [[cell.value for cell in row[:5]] for row in sheet["1:3"]] == [
        ["Month", "Name", "Revenue", "Growth", "code"],
        [dt.datetime(2025, 3, 1), "007", 1234.5, -0.125, str(2**60)],
        [dt.datetime(2025, 3, 2), "=SUM(A1)", None, 0.5, 3],
    ]
    assert (sheet["A4"].value, sheet["B3"].data_type, len(sheet._charts)) == ("2025-Q1", "s", 1)
    formats = [sheet[place].number_format.split(";")[0] for place in ("A2", "A3", "C2", "D2")]
    assert formats == ["yyyy-mm", "yyyy-mm-dd", '"£"#,##0.00', "+#,##0.0%"]
    assert "select 1" in [cell.value for cell in sheet["A"]]


AWKWARD = [
    "=",
    "'",
    "History",
    "[a]:*?/\\",
    "\x00\x1b",
    "\ud800",
    "🦩" * 20,
    "<r>",
    "</r>",
    "{=A1}",
    "\n",
    " ",
    '"',
    "x" * 40,
]


@settings(derandomize=True, max_examples=12, deadline=None)
@given(st.lists(st.sampled_from(AWKWARD), max_size=3).map("".join))
def test_no_text_breaks_a_workbook_or_becomes_a_formula(word):
    report, evidence = every_component("Linen")
    odd = table([NAME], [["a"]], "odd").model_copy(update={"title": word, "rows": [[word], [f"<r>{word}</r>"]]})
    made = book(report.model_copy(update={"title": word}), [*evidence, odd])
    assert len(made.sheetnames) == 4
    assert made.worksheets[-1]["A3"].value.startswith("<r>")
    assert not [cell for sheet in made for row in sheet for cell in row if cell.data_type == "f"]


@pytest.mark.parametrize("form", READERS)
def test_control_characters_huge_cells_and_deep_lists_break_nothing(form):
    write, read = READERS[form]
    huge = table([NAME, ORDERS], [["word " * 8000, 1], ["bell\x07\x00 \ufffe end", 2]], title="t" * 500)
    content = write(c.Report(sections=[grid(huge), text("> - " * 30 + "deep"), text("")]), [huge], "en")
    said = squeezed(read(content))
    assert all(words in said for words in ("wordword", "…", "bell", "end", "deep"))


def test_a_total_is_not_put_down_to_a_name_that_shares_its_row():
    summary = table([NAME, ORDERS], [["Birch", 200]])
    cell = c.CellRef(evidence="t", row=0, column="orders", value=200)
    total = c.Figure(text="200", status="traced", evidence=["t"], cells=[cell])
    said = word_text(to_docx(c.Report(sections=[text(figure("200"))], figures=[total]), [summary], "en"))
    assert said.endswith("200Orders")
