from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tallyloom.retrieval.shop.finding.concepts import entailed, loosely, mentions, section_of, vocabulary
from tallyloom.retrieval.shop.finding.needs import read_need
from tallyloom.retrieval.shop.finding.options import colour_fits, size_fits


@pytest.mark.parametrize(
    ("wanted", "fitting", "others"),
    [
        (
            "42",
            ["42码", "EU 42", "42 EU", "42.0", "EU 42 (US 9)", "41-43", "黑色 42", "40, 42"],
            ["42.5", "142", "4", ""],
        ),
        ("US 9", ["9", "us9", "EU 42 / US 9"], ["UK 9", "9.5"]),
        ("42.5", ["42,5", "42 1/2", "42½"], ["42", "5"]),
        ("medium", ["M", "m码", "中号", "S/M", "M(165/88A)", "M 建议100-120斤"], ["S", "XL", "One Size"]),
        ("2XL", ["XXL", "XX-Large"], ["XL", "XXXL", "L"]),
        ("L", ["Large"], ["X-Large", "Extra Large", "XL"]),
        ("均码", ["One Size", "OS"], ["M"]),
        ("500 ml", ["500ML"], ["750 ml", "500 g"]),
    ],
)
def test_sizes(wanted, fitting, others):
    assert [size for size in (*fitting, *others) if size_fits(wanted, size)] == fitting


@pytest.mark.parametrize(
    ("wanted", "fitting", "others"),
    [
        ("蓝色", ["Blue", "Navy", "深蓝色", "雾霾蓝", "Blau", "Black/Blue", "星空蓝"], ["Black", "绿色", ""]),
        ("navy", ["藏青色", "Navy Blue"], ["Blue"]),
        ("gray", ["Grey", "灰", "Charcoal"], ["Green"]),
        ("red or black", ["红色", "黑"], ["白色"]),
        ("Dune", ["dune", "Dune Wash"], ["Beige"]),
    ],
)
def test_colours(wanted, fitting, others):
    assert [colour for colour in (*fitting, *others) if colour_fits(wanted, colour)] == fitting


@pytest.mark.parametrize(
    ("text", "filters"),
    [
        ("blue running shoes under $100 in size 42", {"colour": "blue", "max_price": 100, "size": "42"}),
        ("有没有五百块以内的黑色跑鞋，42码", {"colour": "黑色", "max_price": 500, "size": "42"}),
        ("预算1,200元，XL码的外套", {"max_price": 1200, "size": "XL"}),
        ("a dress between 50 and 80 dollars in a medium", {"min_price": 50, "max_price": 80, "size": "MEDIUM"}),
        ("300到500元的鞋", {"min_price": 300, "max_price": 500}),
        ("boots over €99,50, no more than 200", {"min_price": Decimal("99.5"), "max_price": 200}),
        ("nothing over $80 please", {"max_price": 80}),
        ("不超过300的鞋", {"max_price": 300}),
        ("I don’t want to spend more than $100 on shoes", {"max_price": 100}),
        ("over 50 but not above 100", {"min_price": 50, "max_price": 100}),
        ("shoes, no less than $100", {"min_price": 100}),
        ("shoes that don't leak under $100", {"max_price": 100}),
        ("鞋子不能超过100元", {"max_price": 100}),
        ("不要300以上的", {"max_price": 300}),
        ("不低于300的鞋", {"min_price": 300}),
        ("shoes, I don't want black", {}),
        ("boots in size 42 or 43", {"size": "42 or 43"}),
        ("42或43码的鞋", {"size": "42或43"}),
        ("shoes under 300 g for kids 8-10", {}),
        ("green tea, 3岁以上", {}),
        ("a bag for my red dress, not black", {}),
    ],
)
def test_filters_are_read_from_a_sentence(text, filters):
    assert read_need(text).filters.model_dump(exclude_defaults=True) == filters


@given(
    st.lists(st.sampled_from([*"0159.,- $元万到码", "under ", "以内", "size ", "两百", "red"]), max_size=12).map(
        "".join
    )
)
def test_any_sentence_gives_sound_filters(text):
    need = read_need(text)
    assert all(bound is None or bound >= 0 for bound in (need.filters.min_price, need.filters.max_price))


def test_every_key_that_the_vocabulary_points_to_exists():
    data = vocabulary()
    lines = [line for name in ("kinds", "properties", "uses", "features", "needs", "parts") for line in data[name]]
    keys = {key for line in lines for each in mentions(line.split(",")[0].split(" + ")[0]) for key in each.keys}
    assert len(keys) > 200
    assert all(section_of(other) for key in {*keys, *data["loosely"]} for other in (*entailed(key), *loosely(key)))
