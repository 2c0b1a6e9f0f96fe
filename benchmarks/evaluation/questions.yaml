# Made-up questions on the example shop, with model-labelled intents. Each is asked of the shop in its own language.
#   intents  any of these is right; by default, sales and question
#   files    orders by default
#   of       what truth.py computes: a measure, with `where` its filters, and with `most` or `least` a group's name
#   is       a value that stands in the shop's policies, or follows from the question by hand
en:
  - {ask: "What was our net revenue in March 2025?", of: revenue, where: {month: 2025-03}}
  - {ask: "How many days do customers have to return an item?", files: [policies], intents: [question], is: 30}
  - {ask: "Which product brought in the most revenue in 2025?", of: revenue, where: {month: 2025}, most: product}
  - {ask: "How many units do we have in stock altogether?", files: [catalogue], intents: [catalogue, question], of: stock}
  - {ask: "How much revenue came from Germany in 2024?", of: revenue, where: {month: 2024, region: Germany}}
  - {ask: "I sell a dress at $80 and it costs me $30. With no fees, shipping or returns, what is my profit on each?", files: [], intents: [pricing, question], is: 50}
  - {ask: "Which competitor has the most listings?", files: [listings], intents: [competitive, question], of: listings, most: brand}
  - {ask: "How much did we refund in 2025?", of: refunds, where: {month: 2025}}
  - {ask: "What does shipping to Australia cost?", files: [policies], intents: [question], is: 15}
  - {ask: "Which month of 2025 had the highest sales?", of: revenue, where: {month: 2025}, most: month}
  - {ask: "What is our stock worth at cost?", files: [catalogue], intents: [catalogue, question], of: stock_value}
  - {ask: "Why did sales fall in December 2025? Name the product that lost the most.", of: change, where: {month: 2025-12}, least: product}
  - {ask: "What was the revenue from Amazon in the second quarter of 2025?", of: revenue, where: {month: [2025-04, 2025-05, 2025-06], channel: Amazon}}
  - {ask: "Which product has the highest refund rate?", of: refund_rate, most: product}
  - {ask: "From what order value is shipping to Canada free?", files: [policies], intents: [question], is: 120}
  - {ask: "Which competitor charges the most on average?", files: [listings], intents: [competitive, pricing, question], of: average_price, most: brand}
  - {ask: "How much did coats bring in during 2025?", of: revenue, where: {month: 2025, category: Coat}}
  - {ask: "Which country bought the least, by revenue?", of: revenue, least: region}
  - {ask: "How many variants are sold out?", files: [catalogue], intents: [catalogue, question], of: sold_out}
  - {ask: "What was our gross margin in dollars in 2025?", files: [orders, catalogue], of: margin, where: {month: 2025}}
  - {ask: "Which fabric is rising fastest among competitors' listings?", files: [listings], intents: [trend], is: linen, among: [linen, chiffon, cotton, viscose, satin, wool, silk, cashmere, denim]}
zh:
  - {ask: "2025年6月的净销售额是多少？", of: revenue, where: {month: 2025-06}}
  - {ask: "无理由退货的期限是几天？", files: [policies], intents: [question], is: 7}
  - {ask: "2025年哪个品类的销售额最高？", of: revenue, where: {month: 2025}, most: category}
  - {ask: "现在一共有多少件库存？", files: [catalogue], intents: [catalogue, question], of: stock}
  - {ask: "浙江省2025年贡献了多少销售额？", of: revenue, where: {month: 2025, region: 浙江省}}
  - {ask: "一件衬衫卖200元，成本80元，不算佣金、运费和退货，每件赚多少？", files: [], intents: [pricing, question], is: 120}
  - {ask: "哪个竞品品牌在售的商品最多？", files: [listings], intents: [competitive, question], of: listings, most: brand}
  - {ask: "2024年退款总额是多少？", of: refunds, where: {month: 2024}}
  - {ask: "发往新疆满多少包邮？", files: [policies], intents: [question], is: 399}
  - {ask: "2024年哪个月卖得最好？", of: revenue, where: {month: 2024}, most: month}
  - {ask: "库存按成本算值多少钱？", files: [catalogue], intents: [catalogue, question], of: stock_value}
  - {ask: "2025年12月销售额为什么下降？哪个商品跌得最多？", of: change, where: {month: 2025-12}, least: product}
  - {ask: "2025年第三季度抖音渠道的销售额是多少？", of: revenue, where: {month: [2025-07, 2025-08, 2025-09], channel: 抖音}}
  - {ask: "哪个商品的退款率最高？", of: refund_rate, most: product}
  - {ask: "运费险最多赔多少钱？", files: [policies], intents: [question], is: 12}
  - {ask: "哪个竞品品牌的均价最高？", files: [listings], intents: [competitive, pricing, question], of: average_price, most: brand}
  - {ask: "2025年连衣裙卖了多少钱？", of: revenue, where: {month: 2025, category: 连衣裙}}
  - {ask: "哪个渠道的销售额最低？", of: revenue, least: channel}
  - {ask: "有多少个SKU已经断货？", files: [catalogue], intents: [catalogue, question], of: sold_out}
  - {ask: "2025年的毛利额是多少？", files: [orders, catalogue], of: margin, where: {month: 2025}}
  - {ask: "竞品里哪种面料的热度上升最快？", files: [listings], intents: [trend], is: 亚麻, among: [亚麻, 雪纺, 棉, 粘胶, 缎面, 羊毛, 真丝, 羊绒, 牛仔]}
