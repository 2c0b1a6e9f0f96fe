verb_up: {en: rose, zh: 增长}
verb_down: {en: fell, zh: 下降}
side_up: {en: above, zh: 增长}
side_down: {en: below, zh: 下降}
effect_up: {en: added, zh: 拉高了}
effect_down: {en: took away, zh: 拉低了}
day: {en: day, zh: 日}
week: {en: week, zh: 周}
month: {en: month, zh: 月}
quarter: {en: quarter, zh: 季度}
year: {en: year, zh: 年}
at_day: {en: "on", zh: 在}
at_longer: {en: in, zh: 在}
when: {en: " for $period", zh: "${period}，"}
share_of: {en: Share of $measure, zh: "${measure}占比"}
of_sample: {en: "These are the listings in the sample, not the shop's orders or the whole market.", zh: 以上是样本中商品链接的数据，不是本店订单，也不代表整个市场。}

# totals
totals_title: {en: Totals, zh: 总览}
totals_revenue:
  en: Net revenue$when was $revenue, from $paid_orders paid orders.
  zh: "${when}净销售额为 ${revenue}，成交订单 ${paid_orders} 笔。"
totals_unpaid: {en: "Net revenue$when was $revenue: none of the $orders orders is a paid sale.", zh: "${when}净销售额为 ${revenue}：${orders} 笔订单中没有成交订单。"}
totals_shipping: {en: That is goods only; with shipping it is $with_shipping., zh: "这是商品金额，含运费为 ${with_shipping}。"}
totals_refunds:
  en: Refunds and returns took back $refunds, or $refund_rate of sales before refunds.
  zh: "退款退货 ${refunds}，占退款前销售额的 ${refund_rate}。"
totals_asked: {en: $measure$when came to $value., zh: "${when}${measure}为 ${value}。"}
totals_asked_customers: {en: There were $customers customers$when., zh: "${when}共有 ${customers} 位客户。"}
totals_asked_orders: {en: "There were $paid_orders paid orders$when, $of_all.", zh: "${when}成交订单 ${paid_orders} 笔，${of_all}。"}
totals_asked_basket:
  en: The average paid order$when was $basket, before refunds.
  zh: "${when}每笔成交订单金额为 ${basket}（退款前）。"
totals_asked_refunds:
  en: "Refunds and returns$when came to $refunds, or $refund_rate of the $gross sold before refunds."
  zh: "${when}退款率为 ${refund_rate}：退款退货 ${refunds}，退款前销售额 ${gross}。"
totals_asked_margin:
  en: "Gross margin$when was $margin, or $margin_rate of the $costed_revenue of revenue with a known cost."
  zh: "${when}毛利为 ${margin}，占有成本数据的销售额（${costed_revenue}）的 ${margin_rate}。"
totals_anonymous: {en: Sales that name no customer aren't counted., zh: 未填写客户的记录不计在内。}
totals_left_out:
  en: "This is $used alone: $others could not be combined with it, and is not counted."
  zh: "以上只统计了 ${used}；${others} 无法与它合并，未计入。"
totals_plain: {en: Net revenue$when was $revenue., zh: "${when}净销售额为 ${revenue}。"}
totals_units: {en: "$units units were sold$when, net of returns.", zh: "${when}净销量 ${units} 件。"}
totals_orders: {en: There were $orders orders$when., zh: "${when}共 ${orders} 笔订单。"}
totals_listings: {en: The sample holds $listings listings., zh: "样本共 ${listings} 个商品链接。"}
totals_listings_sold: {en: The $listings listings in the sample show $units sold., zh: "样本中 ${listings} 个商品链接的销量合计 ${units}。"}
totals_uncounted: {en: "Listings that give no count ($uncounted) are unknown, not zero.", zh: "其中 ${uncounted} 个没有销量数据，按未知处理，不按零计。"}
totals_gained:
  en: The $listings listings seen on both the first and the last day sold $gained in between.
  zh: "首末两天都采集到的 ${listings} 个商品链接，期间新增销量 ${gained}。"
totals_products: {en: The catalogue has $products products in $variants variants., zh: "商品目录共 ${products} 个商品、${variants} 个规格。"}
totals_variants: {en: The catalogue has $variants variants., zh: "商品目录共 ${variants} 个规格。"}
totals_published: {en: Shoppers see $published_products of the products., zh: "买家可见的商品有 ${published_products} 个。"}
totals_sold_out: {en: "Variants out of stock: $sold_out.", zh: "有 ${sold_out} 个规格缺货。"}
totals_rows: {en: The table has $row_count rows., zh: "该表共 ${row_count} 行。"}
note_refunds: {en: $refund_rate of sales before refunds, zh: "占退款前销售额 ${refund_rate}"}
note_margin: {en: $margin_rate of revenue with a known cost, zh: "占有成本的销售额 ${margin_rate}"}
note_paid_orders: {en: of $orders orders in all, zh: "全部订单 ${orders} 笔"}
note_order_numbers: {en: "of $orders order numbers, counting returns and entries of no value", zh: "含退货单和零金额单共 ${orders} 个单号"}
note_basket: {en: sales before refunds ÷ paid orders, zh: 退款前销售额 ÷ 成交订单数}
by_currency_title: {en: Totals in each currency, zh: 分币种合计}
by_currency: {en: "The amounts are in several currencies, so they aren't added: $amounts.", zh: "金额包含多种货币，因此不作合计：${amounts}。"}
gained_title: {en: Sales between the first and last day, zh: 首末两天之间的新增销量}
largest_title: {en: The largest listing, zh: 销量最高的商品链接}
largest_listing:
  en: One listing, $product, has $share of the $measure, so the total says little about the others.
  zh: "仅“${product}”一个链接就占${measure}的 ${share}，合计数不能代表其余商品。"

# ranking
ranking_title: {en: $measure by $group, zh: "各${group}${measure}"}
lowest_title: {en: "$measure by $group, lowest first", zh: "各${group}${measure}（从低到高）"}
summary_title: {en: All groups together, zh: 全部分组合计}
label_groups: {en: Groups, zh: 分组数}
label_listed: {en: Groups listed, zh: 列出的分组数}
label_total: {en: Total $measure, zh: "${measure}合计"}
label_listed_share: {en: Share of those listed, zh: 列出分组的合计占比}
label_unnamed: {en: On rows with no value, zh: 未填写的行合计}
rank_first: {en: "The top $group by $measure is $name, with $value.", zh: "${measure}最高的${group}是 ${name}，为 ${value}。"}
rank_first_share:
  en: "The top $group by $measure is $name, with $value, or $share of the total."
  zh: "${measure}最高的${group}是 ${name}，为 ${value}，占总计的 ${share}。"
rank_lowest: {en: "By $measure, $name is lowest, with $value.", zh: "${measure}最低的${group}是 ${name}，为 ${value}。"}
rank_tie: {en: "By $measure, $name and $second_name tie for $end, with $value.", zh: "${name} 与 ${second_name} 的${measure}并列${end}，均为 ${value}。"}
end_highest: {en: first, zh: 第一}
end_lowest: {en: last, zh: 最低}
rank_next_1: {en: Next is $second_name ($second_value)., zh: "其次是 ${second_name}（${second_value}）。"}
rank_next_2:
  en: Next are $second_name ($second_value) and $third_name ($third_value).
  zh: "其次是 ${second_name}（${second_value}）和 ${third_name}（${third_value}）。"
rank_spread: {en: "The $listed listed, out of $groups, make up $listed_share of the total.", zh: "在 ${groups} 个${group}中，列出的 ${listed} 个合计占 ${listed_share}。"}
rank_unnamed: {en: Rows with no $group add up to $unnamed and aren't ranked., zh: "未填写${group}的行合计 ${unnamed}，未参与排名。"}
rank_charge:
  en: That leaves aside $product ($value), which looks like a charge rather than goods.
  zh: "${product}（${value}）看起来是费用而非商品，未算在内。"
rank_one_line:
  en: "$name owes its place to one line, which is half or more of its $value. Check that line before acting on it."
  zh: "${name} 的 ${value} 中有一半以上来自同一行记录，请先核实这一行再做决定。"
charge_names:
  en: (?:[a-z]+ )?(?:postage|shipping|carriage|delivery|freight|fees?|charges?|commission|surcharge|adjustment)|manual|discount|tip|adjust .*
  zh: .*(?:运费|邮费|差价|补邮|手续费|服务费)(?:专拍|专用|链接)*
unranked: {en: "Not ranked, for lack of any figure for $measure ($count): $names", zh: "以下 ${count} 项没有${measure}数据，未参与排名：${names}"}
small_left_out: {en: Groups with fewer than $fewest paid orders are left out of the ranking by rate., zh: "成交订单少于 ${fewest} 笔的分组样本太小，未参与比率排名。"}
all_small: {en: "Every group has fewer than $fewest paid orders, so these rates may be chance.", zh: "各分组的成交订单都少于 ${fewest} 笔，比率可能只是偶然。"}
never_ordered: {en: "What had no paid order at all isn't among the lowest.", zh: 完全没有成交的项目不在末位排名里。}
no_groups: {en: "$file has no product, category or region column, which would add a ranking.", zh: "${file} 没有商品、品类或地区列，因此没有排名。"}
nothing_ranked: {en: "None found: no group has a figure for $measure. $scope", zh: "未找到：没有任何分组有${measure}数据。${scope}"}
all_zero: {en: "There is nothing to rank: the total of $measure is $value.", zh: "${measure}合计为 ${value}，没有可排名的项目。"}

# time_series
series_title: {en: $measure by $interval, zh: "每${interval}${measure}"}
label_growth: {en: Change on the $interval before, zh: 环比}
label_year_growth: {en: Change on a year before, zh: 同比}
label_gained: {en: Sold since the sighting before, zh: 较上次采集新增销量}
alike_title: {en: The same days of both periods, zh: 两期相同天数对比}
series_range:
  en: $measure peaked $at $when at $value; the lowest $interval was $low_when, at $low_value.
  zh: "${measure}最高的是${when}，为 ${value}；最低的是${low_when}，为 ${low_value}。"
series_latest:
  en: $at $when $measure came to $value, $growth_abs $side $before.
  zh: "${when}${measure}为 ${value}，较${before}${side} ${growth_abs}。"
series_ends_early: {en: $when is only a part $interval., zh: "${when}的数据尚不完整。"}
series_level: {en: $at $when $measure came to $value., zh: "${when}${measure}为 ${value}。"}
series_year: {en: $when was $year_growth_abs $side the year before., zh: "${when}同比${side} ${year_growth_abs}。"}
series_part:
  en: The $value shown for $when covers only $days.
  zh: "${when}的 ${value} 只包含${days}。"
series_alike:
  en: That is $growth_abs $side the same days of $before ($before_value).
  zh: "与${before}的相同天数（${before_value}）相比${side} ${growth_abs}。"
part_note:
  en: $when is a part $interval ($first to $last), so it is left out of highs, lows and growth.
  zh: "${when}不是完整的${interval}（${first} 至 ${last}），不参与最高、最低和增长率的比较。"
empty_periods: {en: "Periods with no rows at all ($count), starting with: $first.", zh: "有 ${count} 个期间没有任何记录，最早的是：${first}。"}
too_many_points: {en: $period would take more than $limit points., zh: "${period}按此粒度将超过 ${limit} 个数据点。"}
coarser: {en: Choose a longer interval or a shorter period., zh: 请改用更粗的时间粒度，或缩短时间范围。}
sightings_last: {en: At the last sighting ($period) $measure stood at $value., zh: "最近一次采集（${period}）的${measure}为 ${value}。"}
sightings_gain: {en: Listings that had been seen before sold $gained since then., zh: "此前采集过的商品链接新增销量 ${gained}。"}
sightings_note:
  en: Each period counts the listings seen in it, which may differ, so the periods' totals are not a measure of growth.
  zh: 每一期只统计当期采集到的商品链接，各期样本可能不同，合计数之差不代表增长。

# compare_groups
compare_title: {en: Key figures compared, zh: 主要指标对比}
everything_else: {en: All others, zh: 其余全部}
name_groups: {en: "Name between 1 and $most regions, brands or goods to compare.", zh: "请指定 1 到 ${most} 个要对比的地区、品牌或商品。"}
use_ranking: {en: "To see them all, use `ranking`.", zh: "如需查看全部，请使用 `ranking`。"}
group_means: {en: “$name” is read as $said., zh: "“${name}”对应数据中的${said}。"}
group_absent: {en: "None found for “$names” in $file, so the figures cover only the rest.", zh: "${file} 中未找到“${names}”，以下数字只包含其余各项。"}
compare_only: {en: "For $name, $measure came to $value.", zh: "${name} 的${measure}为 ${value}。"}
compare_share: {en: "$measure came to $value for $name, or $share of the total.", zh: "${name} 的${measure}为 ${value}，占总计的 ${share}。"}
compare_two: {en: "$measure came to $value for $name and $other_value for $other_name.", zh: "${name} 的${measure}为 ${value}，${other_name} 为 ${other_value}。"}
compare_ahead:
  en: "$name is ahead on $measure, with $value against $other_value for $other_name."
  zh: "${name} 的${measure}更高，为 ${value}，${other_name} 为 ${other_value}。"
compare_basket: {en: Its average paid order is $basket against $other_basket for $other_name., zh: "每笔成交订单金额分别为 ${basket} 和 ${other_basket}。"}
compare_refund_rate:
  en: Refunds are $refund_rate of its sales before refunds, against $other_refund_rate.
  zh: "退款占退款前销售额的比例分别为 ${refund_rate} 和 ${other_refund_rate}。"
compare_average_price: {en: Its average price is $average_price against $other_average_price for $other_name., zh: "均价分别为 ${average_price} 和 ${other_average_price}。"}
