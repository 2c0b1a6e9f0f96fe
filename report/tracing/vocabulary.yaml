# The words by which a sentence speaks of a column. Plurals and case don't matter; the longest phrase wins.

# What is measured, and in which units it can come. A word may stand under several measures.
measures:
  revenue:
    units: [money]
    words: [revenue, rev, sales, turnover, gmv, takings, income, earned, earning, brought in, sold, selling, seller, spend,
      spent, 销售额, 销售, 营收, 收入, 营业额, 成交额, 成交金额, 销售金额, 流水, 业绩, 卖, 畅销, 热销]
  units:
    units: [count]
    words: [unit, quantity, qty, volume, piece, pcs, item, sales, sold, selling, seller, demand, 销量, 销售量, 销售, 件, 件数,
      数量, 售出, 已售, 月销, 卖, 畅销, 热销, 需求]
  orders:
    units: [count]
    words: [order, transaction, invoice, purchase, 订单, 订单数, 订单量, 单量, 单, 笔]
  customers:
    units: [count]
    words: [customer, cust, buyer, shopper, client, 客户, 顾客, 买家, 客户数, 人]
  basket:
    units: [money]
    words: [basket, aov, average order, average order value, order value, average paid order, per order, an order, 客单价,
      笔单价, 每单, 每笔, 平均订单金额]
  refunds:
    units: [money, count]
    words: [refund, refunded, return, returned, cancelled, cancellation, 退款, 退货, 退回, 取消]
  price:
    units: [money]
    words: [price, priced, pricing, unit price, selling price, sale price, sells for, sell for, sells at, sell at, sold at,
      listing costs, charge, per unit, cheapest, dearest, expensive, cheaper, 价, 价格, 单价, 售价, 定价, 价位, 便宜, 贵, 卖]
  cost:
    units: [money]
    words: [cost, unit cost, cogs, 成本, 进价, 进货价]
  margin:
    units: [money]
    words: [margin, profit, gross margin, gross profit, profitable, 毛利, 利润, 毛利润, 盈利]
  stock:
    units: [count, money]
    words: [stock, inventory, on hand, are left, is left, 只剩, 还剩, 仅剩, 库存, 存货, 现货]
  listings:
    units: [count]
    words: [listing, product, item, sku, variant, style, supply, 链接, 链接数, 商品, 商品数, 款, 款数, 单品, 规格, 供给]
  reviews:
    units: [count]
    words: [review, 评价, 评论]
  rating:
    units: [number]
    words: [rating, rated, star, 评分]
  shipping:
    units: [money]
    words: [shipping, ship, postage, 包邮, freight, 运费, 邮费]
  score:
    units: [number, count]
    words: [score, scoring, scored, 得分, 分数]
  days:
    units: [count, number]
    words: [day, 天, 天数]
  discount:
    units: [money]
    words: [discount, markdown, marked down, 折扣, 优惠]
  conversion:
    units: [count]
    words: [conversion, converts, 转化]
  repeats:
    units: [count, money]
    words: [repeat, repurchase, retention, 复购, 回购]
  traffic:
    units: [count]
    words: [traffic, visitor, visit, click, 访客, 流量, 点击]

# What is done to a measure.
qualifiers:
  share: [share, pct, proportion, accounted for, accounts for, accounting for, account for, makes up, make up, made up, contributed, contributes, 占, 占比,
    份额, 比例, 比重]
  growth: [growth, change, changed, grew, grow, growing, rose, rise, rising, fell, fall, falling, increase, increased,
    decrease, decreased, decline, declined, drop, dropped, gain, gained, jumped, climbed, slipped, shrank, up, down, delta,
    yoy, year on year, year over year, mom, 增长, 增幅, 增速, 增加, 上涨, 上升, 涨幅, 下降, 下滑, 下跌, 减少, 降幅, 跌幅, 回落, 变化, 变动, 环比, 同比]
  previous: [previous, prior, prev, before, earlier, baseline, last year, 上期, 上月, 上个月, 上周, 上年, 去年, 同期, 对比期, 基期, 此前]
  yearly: [yoy, year on year, year over year, 同比]
  average: [average, avg, mean, averaged, averaging, 平均, 均]
  median: [median, 中位, 中位数]
  gross: [gross, before refunds, before returns, 退款前, 退货前]
  net: [net, after refunds, after returns, net of returns, net of refunds, 净, 扣除退款后, 扣除退款, 退款后]
  rate: [rate, ratio, 率]
  value: [value, amount, worth, 金额, 货值]

# A column with one of these is not what the plain measure means: "revenue" alone is never last year's.
marked: [previous, gross, yearly]

# Measures that are one measure over another.
ratios: {basket: [revenue, orders], price: [revenue, units]}

# Phrases that hold one of the words above and mean something else.
decoys: [tie up, tied up, tying up, 单链接, 单个链接, a unit, 每件, 单件, a day, per day, 每天, 当天, 今天, 冬天, 夏天, 春天, 秋天, 天猫, 天丝, in order to, up to, out of stock, sold out, price band, price range, price point, as a share of, 价格带, 价格段, 价位段, 简单,
  名单, 清单, 单一, 单个, 单独, 单日, 单月, 单位, 条件, 文件, 事件, 邮件, 付款, 价值, 性价比, 卖点, 卖家, 人气, 均为, 均衡, 效率]

# Words that say nothing about which row or column is meant.
fillers: >-
  a an the and or of in on at to for from by with as is are was were be been has have had it its s this that these those
  their his her our your we you they he she which what who how while than then but not no all each per so if do does did
  there also after only just about over under into out more most less least very total overall number count new other one
  的 得 了 是 在 和 与 及 为 有 达 到 约 个 这 那 其 中 也 都 而 但 等 将 共 总
