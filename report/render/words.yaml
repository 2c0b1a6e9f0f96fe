tag: {en: en, zh: zh-CN}
untitled: {en: Report, zh: 分析报告}
labelled: {en: "$label: ", zh: "$label："}
aside: {en: " ($text)", zh: "（$text）"}

alert: {en: Important, zh: 重要提示}
advice: {en: Recommendation, zh: 建议}
warning: {en: Caution, zh: 注意}
strengths: {en: Strengths, zh: 优势}
weaknesses: {en: Weaknesses, zh: 劣势}
opportunities: {en: Opportunities, zh: 机会}
threats: {en: Threats, zh: 威胁}
notes: {en: Notes, zh: 说明}
withheld_one:
  en: 1 statement was left out because it could not be checked against the sources.
  zh: 有 1 处内容无法与来源核对，未予显示。
withheld_many:
  en: $count statements were left out because they could not be checked against the sources.
  zh: 有 $count 处内容无法与来源核对，未予显示。

suggested: {en: suggested, zh: 建议值}
suggestion:
  en: A suggested target. It is not a measured value.
  zh: 这是建议的目标值，并非实际数据。
partial: {en: incomplete, zh: 不完整}
partial_legend: {en: Incomplete period, zh: 数据不完整的时段}
blank: {en: (blank), zh: （空）}
row: {en: Row $number, zh: 第 $number 行}
as_table: {en: The $count rows as a table, zh: 查看 $count 行数据}
no_rows: {en: No rows., zh: 暂无数据。}
no_values: {en: No values to draw., zh: 没有可绘制的数值。}
cut: {en: Showing $shown of $held rows., zh: 共 $held 行，显示其中 $shown 行。}
cut_at_end: {en: "Showing $shown rows; there are more.", zh: 仅显示 $shown 行，其余未列出。}
cut_of_more: {en: Showing $shown of more than $held rows., zh: 数据超过 $held 行，显示其中 $shown 行。}
measure: {en: "Values: $name.", zh: "指标：${name}。"}
cut_series: {en: Showing $shown of $held series., zh: 共 $held 组，显示其中 $shown 组。}
broken_bar: {en: "The bar for $name is cut short, so that the others can be compared.", zh: "“$name”远高于其他各项，条形已截断，未按比例绘制。"}
image: {en: Image, zh: 图片}
image_gone: {en: The image's file is no longer there., zh: 图片文件已不存在。}
in_stock: {en: In stock, zh: 有货}
sold_out: {en: Sold out, zh: 已售罄}
was: {en: was $price, zh: 原价 $price}
high: {en: High, zh: 最高}
low: {en: Low, zh: 最低}
last: {en: Last, zh: 最后一期}

sources: {en: Sources, zh: 数据来源}
source: {en: Source, zh: 来源}
hint: {en: Select any figure to see where it comes from., zh: 点击任一数字，即可查看出处。}
page: {en: page $number, zh: 第 $number 页}
query: {en: Query, zh: 查询语句}
formula: {en: Formula, zh: 计算公式}
workings: {en: Calculated and suggested figures, zh: 计算值与建议值}
close: {en: Close, zh: 关闭}
long_queries:
  en: Long queries are not printed. The Excel and HTML versions of this report hold every query, and the rows.
  zh: 较长的查询语句未在此列出。本报告的 Excel 和 HTML 版本含有全部查询语句和数据行。
figure: {en: Figure, zh: 数字}
taken_from: {en: Where it comes from, zh: 出处}
table: {en: Table, zh: 表}

# Not phrases: each language's short forms for large numbers on an axis, by power of ten.
magnitudes:
  en: {3: K, 6: M, 9: B, 12: T}
  zh: {4: 万, 8: 亿, 12: 万亿}
