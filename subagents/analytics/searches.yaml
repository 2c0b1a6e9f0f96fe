no_shop: {en: "No shop is open, so nobody has searched it.", zh: 店铺尚未开通，还没有顾客的搜索记录。}
no_shop_remedy: {en: "Load a catalogue with `tallyloom shop import FILE`, and add the widget.", zh: 请用 `tallyloom shop import FILE` 导入商品，并在网站上添加挂件。}
no_searches: {en: No shopper searched the shop from $first to $last., zh: $first 至 $last 没有顾客搜索过。}
no_searches_remedy: {en: Ask about another period., zh: 请换一个时间段。}
only_newest: {en: Only the newest $count searches of the period were counted., zh: 只统计了该时段最近的 $count 次搜索。}

source: {en: shoppers' searches, zh: 顾客搜索记录}
scope: {en: "$count searches from $first to $last", zh: $first 至 $last 的 $count 次搜索}
title_missed: {en: Searches that found nothing, zh: 没有结果的搜索}
title_found: {en: Searches that found products, zh: 有结果的搜索}
title_totals: {en: All searches, zh: 全部搜索}
query_missed: {en: "Searches with no product, counted by their words and filters", zh: 没有找到商品的搜索，按搜索词和筛选条件计数}
query_found: {en: "Searches with a product, counted by their words", zh: 找到商品的搜索，按搜索词计数}
query_totals: {en: A count of all searches and of those with no product, zh: 全部搜索及其中没有找到商品的次数}

query: {en: Searched for, zh: 搜索词}
filters: {en: Filters, zh: 筛选条件}
why: {en: Why, zh: 原因}
searches: {en: Searches, zh: 搜索次数}
shoppers: {en: Shoppers, zh: 顾客数}
last: {en: Last searched, zh: 最近一次}
missed: {en: Found nothing, zh: 无结果次数}
share: {en: Share that found nothing, zh: 无结果占比}

anything: {en: (anything), zh: （不限）}
nothing: {en: no such product, zh: 没有这类商品}
filtered_out: {en: "not at that price, size or colour, or sold out", zh: 价格、尺码或颜色不符，或已售罄}
min_price: {en: from $value, zh: $value 起}
max_price: {en: up to $value, zh: 不超过 $value}
below: {en: under $value, zh: 低于 $value}
size: {en: size $value, zh: 尺码 $value}
colour: {en: $value, zh: $value}

summary: {en: "Of $searches searches by shoppers, $missed found nothing ($share).", zh: 顾客共搜索 $searches 次，其中 $missed 次没有结果（$share）。}
commonest: {en: "Most wanted and not found, with how often: $searches.", zh: 最常搜索却没找到的是：$searches。}
one: {en: “$query” ($searches), zh: “$query”（$searches 次）}
