import pytest
from hypothesis import given
from hypothesis import strategies as st

from tallyloom.nodes.intents import load_intents
from tallyloom.nodes.understanding.followup import guess_goal
from tallyloom.nodes.understanding.language import language_of
from tallyloom.nodes.understanding.phrases import mentions
from tallyloom.retrieval.tables.profile import ColumnProfile, TableProfile


@pytest.fixture(scope="module")
def read():
    intents = load_intents()
    assert intents.skipped == []

    def goal_after(*turns, tables=()):
        goal = None
        for turn in turns:
            goal = guess_goal(turn, goal, intents, tables).goal
        return goal

    return goal_after


@pytest.mark.parametrize(
    ("said", "intent", "slots"),
    [
        ("Are cargo pants worth carrying?", "selection", {"subject": ["cargo pants"]}),
        ("明年春天想上一批风衣，有什么机会", "selection", {"subject": ["风衣"], "season": "明年春天"}),
        ("Alder versus Birch in leggings", "competitive", {"brands": ["Alder", "Birch"], "subject": ["leggings"]}),
        ("青禾和云杉的衬衫竞品分析", "competitive", {"brands": ["青禾", "云杉"], "subject": ["衬衫"]}),
        ("What's hot in knitwear right now?", "trend", {"subject": ["knitwear"]}),
        ("最近流行什么领型", "trend", {}),
        ("What fabric is gaining in competitors' listings?", "trend", {}),
        ("Which rival has the fewest listings?", "competitive", {}),
        ("How many of our variants have sold out?", "catalogue", {}),
        ("Revenue in euros for 2024", "sales", {"period": "2024", "measure": "revenue"}),
        ("How long do buyers have to return a parcel?", "question", None),
        ("顾客几天内可以退货？", "question", None),
        (
            "What's my break-even on coats with 15% fees and 20% returns?",
            "pricing",
            {"subject": ["coats"], "fee_rate": 0.15, "return_rate": 0.2},
        ),
        (
            "进价45元的衬衫在抖音怎么定价",
            "pricing",
            {"subject": ["衬衫"], "cost": 45, "currency": "CNY", "platform": "douyin"},
        ),
        ("Price a scarf that costs €14,50", "pricing", {"subject": ["scarf"], "cost": 14.5, "currency": "EUR"}),
        ("When should we launch sandals? Lead time is 6 weeks", "launch", {"subject": ["sandals"], "lead_days": 42}),
        ("Write a title for a waterproof hillside jacket", "copy", {"subject": ["waterproof hillside jacket"]}),
        ("哪些商品缺货了", "catalogue", {}),
        (
            "What were the 5 worst products last quarter?",
            "sales",
            {"top": 5, "lowest": True, "by": ["product"], "period": "last quarter"},
        ),
        ("Top dresses by revenue", "sales", {"subject": ["dresses"], "measure": "revenue"}),
        ("Compare Spain and Italy", "sales", {"regions": ["Spain", "Italy"]}),
        ("Sales in March against April", "sales", {"period": "March", "against": "April"}),
        ("Compare sales in March and April", "sales", {"period": "April", "against": "March"}),
        ("今年和去年的销售额比怎么样", "sales", {"period": "今年", "against": "去年", "measure": "revenue"}),
        ("浙江省上个月卖了多少", "sales", {"regions": ["浙江省"], "period": "上个月"}),
        ("Are sales up on last year?", "sales", {"against": "last year"}),
        ("Sales of size M hoodies", "sales", {"subject": ["hoodies"], "where": {"size": ["M"]}}),
        ("Sales of red or black hoodies", "sales", {"subject": ["black hoodies", "red hoodies"]}),
        ('Sales of "price tag gift set"', "sales", {"subject": ["price tag gift set"]}),
        ("高压锅上个月卖得如何", "sales", {"subject": ["高压锅"], "period": "上个月"}),
        ("儿童雨衣有没有机会", "selection", {"subject": ["儿童雨衣"]}),
        ("Compare Alder and Birch kettles", "competitive", {"brands": ["Alder", "Birch"], "subject": ["kettles"]}),
        (
            "成本一百二，售价两百九十九，退货率三成，扣点百分之五",
            "pricing",
            {"cost": 120, "price": 299, "return_rate": 0.3, "fee_rate": 0.05},
        ),
        ("Price a mug that costs 5, ignoring fees", "pricing", {"subject": ["mug"], "cost": 5, "fee_rate": 0}),
        (
            "Margin at 20, cost 5, no returns, fees 3%",
            "pricing",
            {"cost": 5, "price": 20, "fee_rate": 0.03, "return_rate": 0},
        ),
        ("Margin at 20, cost 5. I have no returns data", "pricing", {"cost": 5, "price": 20}),
        (
            "进价30卖90，不考虑退货和邮费的话利润多少",
            "pricing",
            {"cost": 30, "price": 90, "return_rate": 0, "shipping": 0},
        ),
        ("Price a mug that costs twenty-five dollars", "pricing", {"subject": ["mug"], "cost": 25, "currency": "USD"}),
        ("What is the capital of France?", "question", None),
        ("What's our refund policy?", "question", None),
        ("运费谁出", "question", None),
    ],
)
def test_a_request_is_read_into_its_intent_and_slots(read, said, intent, slots):
    goal = read(said)
    assert goal.intent == intent
    assert slots is None or goal.slots == slots


@pytest.mark.parametrize(
    ("turns", "scenario", "intent", "slots"),
    [
        (["Sales in January", "February"], "modify", "sales", {"period": "February"}),
        (["Sales in May", "Compare with April"], "compare", "sales", {"period": "May", "against": "April"}),
        (["Sales in Spain", "Compare that with Italy"], "compare", "sales", {"regions": ["Spain", "Italy"]}),
        (["Sales in May vs April", "And June?"], "modify", "sales", {"period": "June"}),
        (["Sales in May", "What about refunds?"], "modify", "sales", {"period": "May", "measure": "refunds"}),
        (["Sales in Spain", "Sales by brand, and quickly"], "new_topic", "sales", {"by": ["brand"]}),
        (["Worst 5 products", "And the best?"], "modify", "sales", {"top": 5, "by": ["product"]}),
        (["Trends in coats", "How did hats do in May?"], "new_topic", "sales", {"subject": ["hats"], "period": "May"}),
        (["大衣卖得如何", "把大衣改成衬衫"], "modify", "sales", {"subject": ["衬衫"]}),
        (["Sales in Spain and Italy", "Drop Italy"], "modify", "sales", {"regions": ["Spain"]}),
        (
            ["风衣有什么选品机会", "只看卡其色的"],
            "deepen",
            "selection",
            {"subject": ["风衣"], "attributes": ["卡其色"]},
        ),
        (
            ["Sales in January", "February too"],
            "compare",
            "sales",
            {"period": "January to February", "interval": "month"},
        ),
        (["Sales in January", "February too", "and June?"], "modify", "sales", {"period": "June"}),
        (["Sales in January", "also March"], "compare", "sales", {"period": "March", "against": "January"}),
        (["五月卖得如何", "四月也加上"], "compare", "sales", {"period": "四月到五月", "interval": "month"}),
        (["Sales in May", "sorry, I meant June"], "modify", "sales", {"period": "June"}),
        (["Sales in May", "and June?", "compare the two"], "compare", "sales", {"period": "June", "against": "May"}),
        (["Sales in Texas", "And California?"], "modify", "sales", {"regions": ["California"]}),
        (["Sales in Spain", "Narnia too"], "compare", "sales", {"regions": ["Spain", "Narnia"]}),
        (
            ["Sales of hats in Spain", "the same for coats"],
            "modify",
            "sales",
            {"subject": ["coats"], "regions": ["Spain"]},
        ),
        (["Sales of hats in Spain", "no country filter"], "modify", "sales", {"subject": ["hats"]}),
        (["大衣和衬衫卖得如何", "去掉衬衫"], "modify", "sales", {"subject": ["大衣"]}),
        (["Compare Alder and Birch", "swap Birch for Cedar"], "modify", "competitive", {"brands": ["Alder", "Cedar"]}),
        (["Sales in Texas", "what about New Hampshire?"], "modify", "sales", {"regions": ["New Hampshire"]}),
        (["Sales in Texas", "and North Dakota?"], "modify", "sales", {"regions": ["North Dakota"]}),
        (["大衣怎么定价", "进价涨到80"], "deepen", "pricing", {"subject": ["大衣"], "cost": 80}),
        (["Top 5 products", "just 3"], "modify", "sales", {"top": 3, "by": ["product"]}),
        (
            ["Which coats should we stock?", "only wool", "only black", "only red"],
            "modify",
            "selection",
            {"subject": ["coats"], "attributes": ["wool", "red"]},
        ),
        (["Which coats should we stock?", "When should we launch?"], "deepen", "launch", {"subject": ["coats"]}),
        (["Which coats should we stock?", "New topic: how should we price?"], "new_topic", "pricing", {}),
        (["广东卖得如何", "和浙江比"], "compare", "sales", {"regions": ["广东", "浙江"]}),
        (["五月卖得如何", "跟四月比"], "compare", "sales", {"period": "五月", "against": "四月"}),
        (["德国卖得如何", "比利时呢"], "modify", "sales", {"regions": ["比利时"]}),
        (["Sales in Spain", "is that more than Italy?"], "compare", "sales", {"regions": ["Spain", "Italy"]}),
        (["Sales of hats", "what was their margin?"], "modify", "sales", {"subject": ["hats"], "measure": "margin"}),
        (["Sales in Spain", "Which brands grew their sales?"], "new_topic", "sales", {"by": ["brand"]}),
        (["Sales of black wool coats", "any color"], "modify", "sales", {"subject": ["wool coats"]}),
        (["Sales of black coats", "red ones"], "deepen", "sales", {"subject": ["coats"], "attributes": ["red"]}),
        (["Sales in Spain", "and the other countries?"], "deepen", "sales", {"by": ["region"]}),
        (["Sales of size M hats", "all sizes"], "modify", "sales", {"subject": ["hats"]}),
        (["Sales in Spain", "in Chinese please"], "modify", "sales", {"regions": ["Spain"]}),
        (["Sales in January 2025", "and the previous month?"], "modify", "sales", {"period": "December 2024"}),
        (["2024年第四季度卖得如何", "下一个季度呢"], "modify", "sales", {"period": "2025年第1季度"}),
        (["Sales in 2024", "the previous year"], "modify", "sales", {"period": "2023"}),
        (["Which fabrics are rising in coats?", "what about colours?"], "modify", "trend", {"subject": ["coats"]}),
        (["对比一下甲店和B店的卫衣"], "new", "competitive", {"subject": ["卫衣"], "brands": ["甲店", "B店"]}),
        (["Sales of hats", "and tell me a joke"], "new_topic", "question", {}),
        (["Sales in May", "thanks again"], "new_topic", "question", {}),
        (["风衣有什么选品机会", "那怎么定价"], "deepen", "pricing", {"subject": ["风衣"]}),
        (["风衣有什么选品机会", "包邮政策是什么"], "new_topic", "question", {}),
    ],
)
def test_a_follow_up_edits_the_goal(read, turns, scenario, intent, slots):
    goal = read(*turns)
    assert (goal.scenario, goal.intent, goal.slots) == (scenario, intent, slots)


def test_names_are_matched_against_the_datas_values_but_ordinary_words_are_not(read):
    columns = [
        ColumnProfile(name="Vendor", type="text", role="brand", values=["Gap", "old pine"]),
        ColumnProfile(name="Courier", type="text", values=["Post"]),
    ]
    tables = [TableProfile(name="t", file="t.csv", rows=2, grain="order_lines", columns=columns)]
    assert read("Sales of Old Pine by courier", tables=tables).slots == {"brands": ["old pine"], "by": ["Courier"]}
    assert read("Sales of Gap", tables=tables).slots == {"brands": ["Gap"]}
    assert "brands" not in read("Is there a gap in coats?", tables=tables).slots


def test_a_channel_named_in_ordinary_words_is_a_filter_where_it_is_meant(read):
    column = ColumnProfile(name="Channel", type="text", role="channel", values=["Online store", "Store", "Amazon"])
    tables = [TableProfile(name="orders", file="", rows=3, grain="order_lines", columns=[column])]
    assert read("Sales in the online store", tables=tables).slots == {"where": {"channel": ["Online store"]}}
    assert read("Sales in store", tables=tables).slots == {"where": {"channel": ["Store"]}}
    assert read("How are sales at my store?", tables=tables).slots == {}
    assert read("Sales of size M on Amazon", "all channels", tables=tables).slots == {"where": {"size": ["M"]}}


def test_a_platform_is_a_channel_in_the_datas_spelling_and_unread_without_one(read):
    columns = [ColumnProfile(name="Channel", type="text", role="channel", values=["Tmall flagship", "Shop"])]
    tables = [TableProfile(name="t", file="t.csv", rows=2, grain="order_lines", columns=columns)]
    assert read("天猫的生意怎么样", tables=tables).slots == {"where": {"channel": ["Tmall flagship"]}}
    assert read("天猫的生意怎么样").unread == ["天猫"]


@pytest.mark.parametrize(
    ("said", "slots", "unread"),
    [
        ("Sales of cardigans under $60", {"subject": ["cardigans"]}, ["under $60"]),
        ("售价两百元以下的衬衫卖得如何", {"subject": ["衬衫"]}, ["售价两百元以下"]),
        ("Sales excluding the UK in 2011", {"period": "2011"}, ["excluding the UK"]),
        ("Sales, not counting Spain, Italy and France", {}, ["not counting Spain, Italy and France"]),
        ("Sales in France but not Germany", {"regions": ["France"]}, ["not Germany"]),
        ("non-UK sales", {}, ["non-UK"]),
        ("Sales without refunds", {}, ["without refunds"]),
        ("Sales except December", {}, ["except December"]),
        ("剔除连衣裙上个月卖得如何", {"period": "上个月"}, ["剔除连衣裙"]),
        ("广东和浙江以外的生意", {}, ["广东和浙江以外"]),
        ("南非的除湿机卖得如何", {"regions": ["南非"], "subject": ["除湿机"]}, []),
        ("Sales in March, April and May", {}, ["March", "April", "May"]),
        ("Sales before March", {}, ["before March"]),
        ("双十一卖了多少", {}, ["双十一"]),
        ("Hey, my boss wants a quick rundown of sales, thanks", {}, []),
        ("麻烦帮我拉一下店里的销售数据，老板急着要", {}, []),
    ],
)
def test_what_the_rules_cannot_apply_is_unread_and_never_another_filter(read, said, slots, unread):
    goal = read(said)
    assert (goal.intent, goal.slots, goal.unread) == ("sales", slots, unread)


def test_an_exclusion_stays_unread_through_follow_ups(read):
    goal = read("Sales in 2011", "without the UK", "by month")
    assert (goal.slots, goal.unread) == ({"period": "2011", "interval": "month"}, ["without the UK"])


@pytest.mark.parametrize(
    "said",
    [
        "Email the March sales to Ana",
        "Make a photo of our best seller",
        "Forecast revenue",
        "Which products had no sales in May?",
        "How do I cancel an order?",
        "把大衣的价格改成399",
        "上网查查流行趋势",
        "各省的复购率",
    ],
)
def test_a_request_beyond_the_templates_is_not_answered_as_another(read, said):
    assert read(said).intent == read("Sales in Spain", said).intent
    assert read(said).intent == ("image" if "photo" in said else "question")


@pytest.mark.parametrize(
    ("text", "before", "language"),
    [
        ("How are 连衣裙 selling?", "zh", "en"),
        ("Alder和Birch对比", "en", "zh"),
        ("United Kingdom的销售", "en", "zh"),
        ("Germany", "zh", "zh"),
        ("2024", "en", "en"),
        ("帮我 check 一下 top 10 sales", "en", "zh"),
        ("连衣裙 top 10", "en", "zh"),
        ("SET OF 3 CAKE TINS", "zh", "zh"),
        ("revenue", "zh", "en"),
    ],
)
def test_the_language_goes_by_the_sentence_and_not_its_names(text, before, language):
    assert language_of(text, before) == language


PIECES = [
    "top ",
    "not ",
    "除",
    "3",
    "十",
    "%",
    "cost ",
    "$",
    "，",
    " vs ",
    "May",
    "上个月",
    "dress",
    "裙",
    "fee ",
    "(",
    "\\",
    "\0",
    "İ",
    ".",
    ",",
]


@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=4), max_size=12).map("".join))
def test_any_text_is_read_and_no_slot_is_invented(read, text):
    goal = read("Sales in Spain", text)
    for word in goal.slots.get("subject", []):
        assert all(part in text for part in word.split())


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("What is this file about?", True),
        ("What does our policy say about exchanges?", False),
        ("About what is this?", False),
        ("Describe this", True),
    ],
)
def test_a_phrase_with_a_gap_needs_all_its_parts_in_order(text, found):
    assert mentions(text, ["what is this … about", "describe this"]) == found
