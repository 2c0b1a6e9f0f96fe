import pytest
from playwright.sync_api import expect

from tallyloom.report import components as c
from tallyloom.report.render import html_assets, to_html, to_html_fragment
from tests.support import reports as r
from tests.support.browser import chromium


@pytest.fixture(scope="module")
def browser():
    with chromium() as it:
        yield it


@pytest.fixture
def visit(browser, tmp_path):
    """Opens a page from a file. Afterwards it must have logged nothing and asked for nothing else."""
    path, seen, pages = tmp_path / "report.html", [], []

    def open_page(html, width=1000, **options):
        path.write_text(html, encoding="utf-8")
        pages.append(page := browser.new_page(viewport={"width": width, "height": 700}, **options))
        page.on("console", lambda message: seen.append(message.text))
        page.on("pageerror", lambda error: seen.append(str(error)))
        page.on("request", lambda request: seen.append(request.url))
        page.goto(path.as_uri())
        return page

    yield open_page
    for page in pages:
        page.close()
    assert seen == [path.as_uri()]


def test_figures_open_their_sources_by_click_and_by_keyboard(visit):
    page = visit(to_html(*r.every_component(), "en"))
    dialog = page.locator("dialog")

    page.locator(".text .figure").first.click()
    expect(dialog.locator(".marked")).to_have_text(["£1,234,567.50"])
    for part in ("Birch", "Scope Linen", "select brand, sum(amount)"):
        expect(dialog.get_by_text(part)).to_be_visible()
    page.keyboard.press("Escape")
    expect(page.locator(".text .figure").first).to_be_focused()

    page.locator(".swot .figure").press("Enter")
    expect(dialog.locator(".marked")).to_have_text(["£1,234,567.50", "£400,000.00"])
    expect(dialog.get_by_text("b / a")).to_be_visible()
    dialog.get_by_role("button", name="Close").click()

    page.get_by_role("link", name="45").click()
    expect(dialog.locator(".marked")).to_have_text(["free for 45 days"])
    page.mouse.click(5, 5)

    page.locator(".compare").get_by_role("link", name="95").click()
    expect(dialog.locator("tr:has(.marked) td")).to_have_text(["Birch", "£400,000.00", "95"])


def test_a_point_shows_its_value_and_opens_its_row_among_hundreds(visit):
    days = r.days(730)
    page = visit(to_html(c.Report(sections=[r.chart(days, "line_chart")]), [days], "en"))
    page.locator("svg.wide").hover(position={"x": 600, "y": 100})
    day, value = page.locator(".tip").inner_text().split("\nRevenue: ")
    assert value == f"£{dict(days.rows)[day]:,.2f}"
    page.mouse.down()
    page.mouse.up()
    expect(page.locator("dialog .marked")).to_have_text(value)
    expect(page.locator("dialog .marked")).to_be_in_viewport()


def test_hostile_markup_shows_as_text_and_fits_a_phone(visit):
    page = visit(to_html(*r.every_component(r.HOSTILE), "zh"), width=360, color_scheme="dark")
    assert page.title() == f"Title {r.HOSTILE}"
    expect(page.locator("h2").first).to_have_text(r.HOSTILE)
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    page.locator(".text .figure").first.click()
    expect(page.locator("dialog td").first).to_have_text(r.HOSTILE)
    assert page.evaluate("[window.hit, document.images.length, document.scripts.length]") == [None, 0, 1]


def test_without_a_script_a_figure_jumps_to_its_cell(visit):
    page = visit(to_html(*r.every_component(), "en"), java_script_enabled=False)
    page.locator(".text .figure").first.click()
    expect(page.locator("td:target")).to_have_text("£1,234,567.50")
    expect(page.locator("td:target")).to_be_in_viewport()


def test_a_fragment_added_to_another_page_works(visit):
    style, script = html_assets()
    page = visit(f"<!doctype html><meta charset=utf-8><style>{style}</style><script>{script}</script><body>")
    page.evaluate("html => { document.body.innerHTML = html }", to_html_fragment(*r.every_component(), "en"))
    page.locator(".metrics .figure").click()
    expect(page.locator("dialog .marked")).to_have_text("£1,234,567.50")


def test_a_product_links_only_to_the_web_and_its_price_opens_its_cell(visit):
    report, evidence = r.every_component()
    price = r.rich(r.figure("£1,234,567.50"))
    items = [
        c.ProductData(title=r.HOSTILE, price_label=price, url="javascript:alert(1)", in_stock=False, row=0),
        c.ProductData(title="Birch", url="https://example.com/birch", image="https://example.com/a.png", row=1),
    ]
    report.sections = [c.ProductsSection(data=c.ProductsData(evidence="brands", items=items))]
    page = visit(to_html(report, evidence, "en"))
    expect(page.locator(".goods h4")).to_have_text([r.HOSTILE, "Birch"])
    expect(page.locator(".goods h4 a")).to_have_attribute("href", "https://example.com/birch")
    expect(page.locator(".goods .tag")).to_have_text("Sold out")
    page.locator(".goods .figure").click()
    expect(page.locator("dialog .marked")).to_have_text("£1,234,567.50")
