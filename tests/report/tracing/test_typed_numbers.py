import pytest

from tallyloom.core.evidence import Column, Table
from tests.support.traced_shop import said, shown, sources

TRUE = [
    ("Net revenue was £2,500,000.40 from 9,120 orders.", ["t1[1].revenue", "t1[1].orders"]),
    ("The Netherlands brought in £384,661.54.", ["t2[2].revenue"]),
    ("Dutch buyers aside, Germany's sales were £215k.", ["t2[3].revenue"]),
    ("Revenue was £385,000 in the Netherlands and £215,339 in Germany.", ["t2[2].revenue", "t2[3].revenue"]),
    ("Germany and France had 2,013 and twelve orders respectively.", ["t2[3].orders", "t2[4].orders"]),
    ("The UK (£1.8M) is far ahead of the Netherlands (£0.38M).", ["t2[1].revenue", "t2[2].revenue"]),
    ("The Netherlands, ahead of Germany, had 95 orders.", ["t2[2].orders"]),
    ("Germany is a steady market. It has a return rate of 6.4%.", ["t2[3].refund_rate"]),
    ("The UK accounts for over 70% of revenue.", ["t2[1].share"]),
    ("Nov revenue was £861,756.25, up 72.4% on October.", ["t3[3].revenue", "t3[3].growth"]),
    ("Revenue rose from £500,000 in October to £861,756 in November 2023.", ["t3[2].revenue", "t3[3].revenue"]),
    ("November had 3,140 orders, up from 1,820.", ["t3[3].orders", "t3[2].orders"]),
    ("In December revenue fell 28%.", ["t3[4].growth"]),
    ("Monthly revenue peaked at £861,756.25.", ["t3[3].revenue"]),
    ("The Willow cakestand sold 12,345 units, up from 9,100.", ["t4[1].units", "t4[1].previous_units"]),
    ("WILLOW CAKESTAND 3 TIER sells for ¥199.", ["t4[1].price"]),
    ("2023年11月销售额为86.2万英镑，环比增长72.4%。", ["t3[3].revenue", "t3[3].growth"]),
    ("荷兰的销售额约38万，占比15.4%。", ["t2[2].revenue", "t2[2].share"]),
    ("英国贡献了七成销售额。", ["t2[1].share"]),
    ("11月比10月增长72%。", ["t3[3].growth"]),
    ("德国和法国的订单数分别为2013单和12单。", ["t2[3].orders", "t2[4].orders"]),
    ("茶歇裙卖出412件，售价329元。", ["t4[3].units", "t4[3].price"]),
    ("柳木三层蛋糕架售出1.2万件。", ["t4[1].units"]),
    ("The Netherlands earned £169,323 more than Germany.", ["t2[2].revenue - t2[3].revenue"]),
    ("November orders were up 72.5% on October.", ["(t3[3].orders - t3[2].orders) / t3[2].orders"]),
    ("Germany and France together brought in £315,338.86.", ["sum(t2[3].revenue, t2[4].revenue)"]),
    ("Germany had 22% of orders.", ["t2[3].orders / t1.orders"]),
    ("The top 2 countries make up 87.4% of revenue.", ["sum(t2[1].revenue, t2[2].revenue) / t1.revenue"]),
    ("The Netherlands averages £4,049 per order.", ["t2[2].revenue / t2[2].orders"]),
    ("The UK's revenue is 4.7 times that of the Netherlands.", ["t2[1].revenue / t2[2].revenue"]),
    ("Revenue more than doubled between September and November.", ["t3[3].revenue / t3[1].revenue"]),
    ("9月到11月，销售额从40万增长到86万。", ["t3[1].revenue", "t3[3].revenue"]),
    ("Orders peaked at 3,140 in November and dropped to 2,230 in December.", ["t3[3].orders", "t3[4].orders"]),
    ("Germany's orders were 2013.", ["t2[3].orders"]),
    ("The shop sold to four countries.", ["count(t2.country)"]),
    ("Revenue rose for two consecutive months to November.", ["count(t3[2].revenue, t3[3].revenue)"]),
    ("Shoppers can return goods within 30 days [p1].", ["Returns are accepted within 30 days."]),
    ("退货期限为30天[p1]。", ["Returns are accepted within 30 days."]),
    ("Your cost is ¥80.", ["My cost is ¥80 a piece and the platform fee is 5%."]),
    ("The analysis covers 48,210 rows.", ["48,210 rows matched, from 2023-09-01 to 2024-01-09"]),
]


@pytest.mark.parametrize(("text", "expected"), TRUE)
def test_a_true_number_is_kept_and_leads_to_its_source(text, expected):
    report = said(text)
    assert report.withheld == []
    assert sources(report) == expected


@pytest.mark.parametrize(
    "text",
    [
        "The Netherlands brought in £384,661.45.",
        "Germany brought in £384,661.54.",
        "Spain brought in £384,661.54.",
        "The Netherlands brought in $384,661.54.",
        "The Netherlands brought in £2,500,000.40.",
        "Total revenue was £384,661.54.",
        "October revenue was £861,756.25.",
        "November 2022 revenue was £861,756.25.",
        "Revenue in 2023 was £861,756.25.",
        "In November the Netherlands brought in £384,661.54.",
        "Revenue was £215,339 in the Netherlands and £385,000 in Germany.",
        "France and Germany had 2,013 and twelve orders respectively.",
        "Germany has a return rate of 8.6%.",
        "Germany's share is 6.4%.",
        "Germany had 2,013 customers.",
        "Refunds were £2,500,000.40.",
        "Profit was £2,500,000.40.",
        "The Willow cakestand sold 9,100 units.",
        "France had eleven orders.",
        "France is small. It had 95 orders.",
        "The UK accounts for over 80% of revenue.",
        "The UK accounts for nearly 70% of revenue.",
        "The Netherlands brought in £384,661.54 [t3].",
        "Germany earned £169,323 more than the Netherlands.",
        "Revenue rose for four consecutive months.",
        "Shoppers can return goods within 14 days [p1].",
        "Shoppers can return goods within 30 weeks [p1].",
        "Germany's margin is 5%.",
        "Germany's orders were 2019.",
        "Germany averages 2,013 orders a month.",
        "November revenue rose 72.4% year on year.",
        "2023年10月销售额为86.2万英镑。",
        "德国的销售额约38万。",
        "英国贡献了三成销售额。",
        "茶歇裙卖出329件。",
        "总销量为1.2万件。",
    ],
)
def test_a_number_that_the_spoken_row_and_column_do_not_hold_is_withheld(text):
    report = said(text)
    assert len(report.withheld) == 1
    assert report.figures == []


@pytest.mark.parametrize(
    "text",
    [
        "The top 10 products sold well in Q4 2023, around 双11 and 618.",
        "Size 38 of SKU 22423 sold out on 9 December, in the last 30 days.",
        "There are three reasons, and one of them is price.",
        "Two markets, Germany and France, look steady.",
        "七分袖和三件套是一个值得关注的方向，千万不要忽视。",
    ],
)
def test_what_is_no_figure_passes_untouched(text):
    assert shown(text) == text
    assert said(text).figures == []


def test_one_as_a_subject_is_no_count_and_what_a_listing_costs_is_its_price():
    columns = [Column(name="listings", unit="count"), Column(name="brands", unit="count")]
    columns += [Column(name="median_price", unit="money"), Column(name="leader_share", unit="percent")]
    evidence = [Table(id="t", source="s", columns=columns, rows=[[200, 6, 62, 0.5]])]
    for text in ("The median listing costs {t.median_price}.", "It is open, but one brand has {t.leader_share}."):
        assert len(said(text, evidence=evidence).figures) == 1
    assert said("The sample has 200 listings and one brand.", evidence=evidence).withheld


def test_the_reason_names_the_cell_that_was_meant_in_the_runs_language():
    assert "{t2[3].revenue} is £215,338.86" in said("Germany's revenue was £9,999.").withheld[0].reason
    assert "{t2[3].revenue} 是 £215,338.86" in said("德国的销售额为9,999英镑。").withheld[0].reason


def test_a_row_named_by_two_columns_needs_both():
    columns = [Column(name="brand"), Column(name="month", unit="date"), Column(name="units", unit="count")]
    rows = [["Aster", "2024-03", 510], ["Aster", "2024-04", 620], ["Birch", "2024-03", 730], ["Birch", "2024-04", 840]]
    evidence = [Table(id="t", source="s", columns=columns, rows=rows)]
    assert sources(said("Birch sold 730 units in March and 840 in April.", evidence=evidence)) == [
        "t[3].units",
        "t[4].units",
    ]
    assert said("Birch sold 620 units in April.", evidence=evidence).withheld
    assert said("Birch sold 730 units.", evidence=evidence).withheld


def test_columns_that_are_years_are_told_apart_and_their_scale_is_read():
    columns = [
        Column(name="line"),
        *(Column(name=f"y{y}", label=f"{y} (in thousands)", unit="number") for y in (2023, 2024)),
    ]
    evidence = [Table(id="t", source="s", columns=columns, rows=[["Knitwear", 1250, 1730], ["Denim", 90, 75]])]
    assert sources(said("Knitwear came to 1.73 million in 2024.", evidence=evidence)) == ["t[1].y2024"]
    assert said("Knitwear came to 1.73 million in 2023.", evidence=evidence).withheld
