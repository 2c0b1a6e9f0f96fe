# ruff: noqa: E501 - rows of files

import csv
import datetime as dt
import io
from decimal import Decimal
from pathlib import Path
from urllib.parse import urlsplit

import pytest
import xlsxwriter
from hypothesis import given
from hypothesis import strategies as st

from tallyloom.core.errors import BadInput
from tallyloom.retrieval.shop.reading.catalogue import read_catalogue
from tallyloom.retrieval.shop.reading.cells import as_text, first_link, read_stock, safe_url
from tallyloom.retrieval.shop.reading.orders import read_orders
from tests.support.documents import write

BASE = "https://shop.example"

CLASSIC = (
    "Handle,Title,Body (HTML),Published,Option1 Name,Option1 Value,Option2 Name,Option2 Value,Variant SKU,"
    "Variant Inventory Tracker,Variant Inventory Qty,Variant Inventory Policy,Variant Price,Variant Compare At Price,"
    "Cost per item,Image Src,Status"
)
NEWER = (
    "URL handle,Title,Description,Published on online store,Option1 name,Option1 value,Option2 name,Option2 value,SKU,"
    "Inventory tracker,Inventory quantity,Continue selling when out of stock,Price,Compare-at price,"
    "Cost per item,Product image URL,Status"
)
SHOPIFY = """
boot,Fell Boot,"<p>Dry &amp; warm.</p><script>steal()</script>",TRUE,Size,41,Color,Tan,B1,shopify,3,deny,90.00,120.00,31.17,https://cdn.example/a b.jpg,active
boot,,,,,42,,Tan,B2,shopify,0,deny,95.00,,31.17,,
boot,,,,,43,,Tan,B3,shopify,-2,continue,95.00,95.00,31.17,,
boot,,,,,,,,,,,,,,,https://cdn.example/side.jpg,
mug,Mug,,true,Title,Default Title,,,,,0,deny,8.5,,,javascript:alert(1),active
soon,Soon,,TRUE,Title,Default Title,,,,shopify,1,deny,5,,,,draft
old,Old,,TRUE,Title,Default Title,,,,shopify,1,deny,5,,,,archived
back,Back room,,FALSE,Size,S,,,,shopify,1,deny,5,,,,active
back,,,,,M,,,,shopify,1,deny,5,,,,
"""

WOO_ROWS = """
10;variable;TEE;Tee;1;visible;Soft.\\nLight.;;;1;7;0;;;;Farbe;Blau, Rot;Größe;S, M
11;variation;;Tee - Blau;1;visible;;;;1;parent;0;14,90;19,90;TEE;Farbe;Blau;Größe;
12;variation;TEE-R;Tee - Rot, S;1;visible;;;2026-01-31 23:59:59;0;0;0;9,90;1.019,90;id:10;Farbe;Rot;Größe;S
13;variation;;Tee - Rot, M;0;visible;;;;1;4;0;;19,90;TEE;Farbe;Rot;Größe;M
20;simple, virtual;;Voucher;1;visible;;2026-04-01;;backorder;;0;20;25;;Material;Paper\\, thick;;
30;variable;CAP;Cap;-1;visible;;;;1;;0;;;;Farbe;Blau;;
31;variation;;Cap - Blau;1;visible;;;;1;;0;;9;CAP;Farbe;Blau;;
40;simple;;Secret;1;hidden;;;;1;;0;;9;;;;;
51;variation;;Lost;1;visible;;;;1;;0;;9;id:50;;;;
"""
WOO_HEADERS = [
    "ID;Type;SKU;Name;Published;Visibility in catalog;Description;Date sale price starts;Date sale price ends;In stock?;"
    "Stock;Backorders allowed?;Sale price;Regular price;Parent;Attribute 1 name;Attribute 1 value(s);Attribute 2 name;"
    "Attribute 2 value(s)",
    "ID;类型;SKU;名称;已发布;在列表页可见;描述;促销开始日期;促销截止日期;有货？;库存;允许缺货下单？;促销价格;常规售价;父级;属性 1 名称;属性 1 值;属性 2 名称;属性 2 值",
    "ID;Typ;Artikelnummer;Name;Veröffentlicht;Sichtbarkeit im Katalog;Beschreibung;Datum, an dem Angebotspreis beginnt;"
    "Datum, an dem Angebotspreis endet;Vorrätig?;Lager;Lieferrückstände erlaubt?;Angebotspreis;Regulärer Preis;"
    "Übergeordnetes Produkt;Attribut 1 Name;Attribut 1 Wert(e);Attribut 2 Name;Attribut 2 Wert(e)",
]


def read(text, decimal="", encoding="utf-8"):
    path = text if isinstance(text, Path) else write("products.csv", text, encoding)
    found = read_catalogue(path, BASE, dt.date(2026, 3, 1), decimal)
    return {entry.product.title: entry.product for entry in found.entries}, found


def offers(product):
    return [(*v.options.values(), str(v.price), v.stock, v.available) for v in product.variants]


@pytest.mark.parametrize("headers", [CLASSIC, NEWER])
def test_shopify(headers):
    products, found = read(headers + SHOPIFY)
    boot, mug = products.values()
    assert (found.platform, boot.handle, boot.url) == ("shopify", "boot", f"{BASE}/products/boot")
    assert (boot.description, boot.image) == ("Dry & warm.", "https://cdn.example/a%20b.jpg")
    assert offers(boot) == [
        ("41", "Tan", "90.00", 3, True),
        ("42", "Tan", "95.00", 0, False),
        ("43", "Tan", "95.00", 0, True),
    ]
    assert [(v.compare_at, v.backorder) for v in boot.variants] == [(120, False), (None, False), (None, True)]
    assert (offers(mug), mug.image) == ([("8.50", None, True)], "")
    assert found.left_out == {
        "draft": ["Soon"],
        "archived": ["Old"],
        "unpublished": ["Back room"],
        "unsafe_link": ["Mug"],
    }
    assert "31.17" in str(found.entries[0].private)
    assert "31.17" not in boot.model_dump_json()


@pytest.mark.parametrize("headers", WOO_HEADERS)
def test_woocommerce(headers):
    products, found = read(headers + WOO_ROWS)
    tee, voucher = products.values()
    assert (found.platform, tee.description, tee.url) == ("woocommerce", "Soft.\nLight.", f"{BASE}/?p=10")
    assert offers(tee) == [
        ("Blau", "S", "14.90", 7, True),
        ("Blau", "M", "14.90", 7, True),
        ("Rot", "S", "1019.90", 0, False),
    ]
    assert [v.platform_id for v in (*tee.variants, *voucher.variants)] == ["11", "11", "12", "20"]
    assert [each["pooled"] for each in found.entries[0].private.values()] == [False, True, False]
    assert (offers(voucher), voucher.variants[0].backorder) == ([("25.00", None, True)], True)
    assert voucher.attributes == {"Material": "Paper, thick"}
    assert found.left_out == {
        "no_parent": ["Lost"],
        "disabled": ["Tee - Rot, M"],
        "draft": ["Cap"],
        "hidden": ["Secret"],
    }


def test_woocommerce_after_a_spreadsheet_has_moved_its_columns_and_rewritten_its_dates():
    text = (WOO_HEADERS[0] + WOO_ROWS).replace("2026-01-31", "1/31/2026")
    products, _ = read("\n".join(";".join(reversed(line.split(";"))) for line in text.splitlines()))
    assert offers(products["Tee"])[2] == ("Rot", "S", "1019.90", 0, False)
    with pytest.raises(BadInput, match="year first"):
        read(text.replace("2026-04-01", "01/04/2026"))


def test_woocommerce_in_an_unknown_language_is_read_by_its_default_places():
    headers = [f"kolumna {chr(97 + n % 26) * (1 + n // 26)}" + " (cm)" * (18 <= n <= 21) for n in range(39)]
    cells = {
        0: "7",
        1: "simple",
        3: "Kubek",
        4: "1",
        6: "visible",
        11: "taxable",
        13: "1",
        14: "3",
        24: "8,50",
        25: "12",
    }
    rows = [[(cells | more).get(n, "") for n in range(39)] for more in ({}, {0: "8", 3: "Szkic", 4: "-1"})]
    csv.writer(text := io.StringIO()).writerows([headers, *rows])
    products, _ = read(text.getvalue())
    assert {title: offers(product) for title, product in products.items()} == {"Kubek": [("8.50", 3, True)]}


def test_a_chinese_table_with_a_title_merged_cells_words_for_stock_and_columns_that_are_private():
    products, found = read(
        "春季商品表\n商品名称,颜色,尺码,售价（元）,库存,状态,材质,供应商,批发价\n"
        '衬衫,白色,M,"1,299",5,在售,棉,老王,400\n,白色,L,"1,299",缺货,,,老王,400\n'
        "帽子,黑色、灰色,均码,59,有货,在售,,老王,20\n围巾,红色,,面议,3,在售,,老王,20\n旧款,,,9,3,已下架,,老王,2\n新款,,,9,3,待审核,,老王,2\n",
        encoding="gb18030",
    )
    assert offers(products["衬衫"]) == [("白色", "M", "1299.00", 5, True), ("白色", "L", "1299.00", 0, False)]
    assert offers(products["帽子"]) == [("黑色", "均码", "59.00", None, True), ("灰色", "均码", "59.00", None, True)]
    assert (found.currencies, products["衬衫"].attributes) == ({"CNY"}, {"材质": "棉"})
    assert found.left_out == {"unpublished": ["旧款", "新款"], "no_price": ["围巾 / 红色"]}
    assert found.unused == ["供应商", "批发价"]


def test_a_workbook_whose_ids_number_the_variants():
    with xlsxwriter.Workbook("goods.xlsx") as book:
        rows = [
            ["ID", "Name", "Size", "Price", "Sale price", "Qty"],
            [1, "Tee", "S", 20, 15, 2],
            [2, "Tee", "M", 20, "", 0],
        ]
        for name, table in {
            "Goods": [*rows, [3, "Cap", "", 9.5, "", 1]],
            "Archived": [rows[0], [4, "Old", "", 1, "", 1]],
        }.items():
            sheet = book.add_worksheet(name)
            for number, row in enumerate(table):
                sheet.write_row(number, 0, row)
    products, _ = read(Path("goods.xlsx"))
    assert {title: offers(product) for title, product in products.items()} == {
        "Tee": [("S", "15.00", 2, True), ("M", "20.00", 0, False)],
        "Cap": [("9.50", 1, True)],
    }
    assert [variant.platform_id for variant in products["Tee"].variants] == ["1", "2"]


def test_a_doubtful_decimal_mark_is_asked_for():
    with pytest.raises(BadInput, match="--decimal"):
        read("Title;Price\nSofa;1.299\nBed;2.499\n")
    assert offers(read("Title;Price\nSofa;1.299\nBed;2.499\n", "comma")[0]["Sofa"]) == [("1299.00", None, True)]


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("Order ID,Product,Price\n1,Tee,5\n", "shop orders"),
        ("Title,Cost\nTee,5\n", "Title and Price"),
        ("Title,Price\nTee,$5\nCap,€6\n", "EUR, USD"),
        ("", "empty"),
    ],
)
def test_a_file_that_is_no_catalogue_is_refused(text, said):
    with pytest.raises(BadInput, match=said):
        read(text)


def test_shopifys_orders():
    found = read_orders(
        write(
            "orders.csv",
            "Name,Email,Financial Status,Fulfillment Status,Currency,Total,Created at,Lineitem quantity,Lineitem name,"
            "Lineitem price,Cancelled at,Billing Name,Id\n"
            "#1001,Ann@x.example,paid,fulfilled,USD,55.00,2026-02-01 10:00:00 -0500,2,Tee - S,20.00,,Ann Lee,5501\n"
            "#1001,Ann@x.example,,,,,2026-02-01 10:00:00 -0500,1,Cap,10.00,,,\n"
            "#1002,,refunded,unfulfilled,USD,10.00,2026-02-03 10:00:00 -0500,1,Cap,10.00,2026-02-04 10:00:00 -0500,Bo,5502\n",
        )
    )
    first, second = found.placed.values()
    assert (first.email, first.order.id, first.order.status) == ("ann@x.example", "#1001", "paid, fulfilled")
    assert (first.order.total, first.order.placed) == (55, dt.date(2026, 2, 1))
    assert [(line.title, line.quantity) for line in first.order.lines] == [("Tee - S", 2), ("Cap", 1)]
    assert (second.customer, second.email, second.order.status) == ("", "", "cancelled, refunded")


def test_woocommerces_orders_where_customer_0_is_nobody():
    path = write(
        "orders.csv",
        "order_id,order_date,status,customer_id,order_total,tracking_number,line_item_1,line_item_2\n"
        "71,02/03/2026,wc-completed,007,30.00,0012,name:Tee|sku:T1|quantity:2,name:Cap|quantity:1\n"
        "72,03/03/2026,wc-processing,0,9.00,,name:Cap|quantity:1,\n"
        "73,04/03/2026,wc-processing,5,9.00,,name:Cap|quantity:1,\n73,04/03/2026,wc-processing,6,9.00,,name:Tee|quantity:1,\n",
    )
    with pytest.raises(BadInput, match="--dates"):
        read_orders(path)
    found = read_orders(path, dates="dmy")
    first, guest = found.placed.values()
    assert (first.customer, guest.customer, found.left_out) == ("007", "", {"two_customers": ["73"]})
    assert (first.order.placed, first.order.status, first.order.tracking) == (dt.date(2026, 3, 2), "completed", "0012")
    assert (first.order.total, [(x.title, x.quantity) for x in first.order.lines]) == (
        Decimal(30),
        [("Tee", 2), ("Cap", 1)],
    )


def test_a_persons_name_is_not_a_customers_id():
    with pytest.raises(BadInput, match="Customer ID"):
        read_orders(write("orders.csv", "Order ID,Customer name,Total\n1,Ann Lee,5\n"))


def test_the_first_of_several_pictures():
    lists = ["https://a/1.jpg, https://a/2.jpg", "https://a/w_1,h_2/1.jpg|https://a/2.jpg", "/1.jpg; /2.jpg"]
    assert list(map(first_link, lists)) == ["https://a/1.jpg", "https://a/w_1,h_2/1.jpg", "/1.jpg"]


PIECES = [
    "javascript:",
    "data:",
    "https:",
    "http:",
    "/",
    "//",
    "\\",
    "\t",
    " ",
    "a.b",
    "@",
    '"',
    "<b>",
    "&lt;",
    "[",
    ":",
    "1",
]


@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=2), max_size=7).map("".join))
def test_any_cell_gives_a_safe_link_plain_text_and_a_sound_count(text):
    url = safe_url(text, BASE)
    assert not url or (urlsplit(url).scheme in ("http", "https") and "@" not in urlsplit(url).netloc)
    assert not set(url) & set("\"'<> \\\t")
    assert len(as_text(text * 900)) <= 4_000
    stock = read_stock(text)
    assert stock is None or stock.units is None or (stock.units >= 0 and stock.available == (stock.units > 0))
