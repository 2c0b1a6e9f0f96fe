title: {en: Catalogue and stock, zh: 商品与库存盘点}
examples:
  - Which styles are missing sizes?
  - How much money is tied up in inventory?
  - How long will my stock last?
  - Draw up this week's purchase order
  - Find the slow movers that I should clear
  - Audit my product export for blank fields
  - Which items are marked down or still drafts?
  - Are we running low on any jeans?
  - 盘一下现在的库存
  - 库存一共压了多少钱
  - 现有的货还够卖几天
  - 给我出一份翻单清单
  - 有没有滞销积压的款
  - 商品资料有哪些没填全
  - 哪些商品在打折或者还没上架
  - 牛仔裤是不是快没货了
keywords: [
  stock~, catalogue, catalog, assortment, inventory, product feed, product data, our range~, stock level, stock value,
  stock check, stock report, in stock, out of stock, low stock, low on, my stock, our stock, on hand, stockout, sold out,
  selling out, sell out, running low, run out, running out, reorder, re-order, restock, replenish, replenishment, purchase order,
  overstock, overstocked, excess, sitting on, tied up, dead stock, slow mover, slow moving, not selling, aren't selling,
  isn't selling, clearance, of cover, broken size, missing size, size run, sizes … missing, sizes … left, markdown, marked down,
  discounted~, unpublished, missing field, blank field, products … missing, missing image, how many skus, are left, have left,
  is left, left in, topping up, top up, order more, do we have~, days of supply, how many … sold out,
  库存, 存货, 仓库, 盘点, 缺货, 断货, 断码, 缺码, 尺码全, 售罄, 卖光, 卖完, 卖空, 卖不动, 没货, 有货, 补货, 要补, 该补,
  还剩, 快断, 快没, 余量, 补多少, 翻单, 返单, 追单, 滞销, 积压, 压货, 压了, 清仓, 可售天数, 够卖, 还能卖几天, 周转, 货值,
  货盘, 商品结构, 商品资料, 商品信息, 漏填, 没填, 未上架, 没上架, 在售, 在打折, 多少个sku, 多少sku,
]
slots: [subject, attributes, brands, where, lead_days]
own_slots:
  cover_days:
    kind: number
    label: {en: days of cover, zh: 备货天数}
    hint: how many days a reorder should last
    pattern: '((?:(?:to last|enough for|cover (?:of|for))\s+|(?:备货|备足|够卖|备)\s*)\d+\s*(?:days?|天)|\d+ days?''? (?:of )?(?:cover|stock|supply))'
tools: [stock_check, reorder, assortment]
plan:
  - {id: asked, tool: reorder, about: [reorder, re-order, restock, replenish, days of cover, overstock, 补货, 补多少, 翻单, 可售天数, 积压]}
  - {id: stock, tool: stock_check}
  - {id: reorder, tool: reorder}
  - {id: range, tool: assortment}
outline:
  - {heading: {en: Cover and reordering, zh: 可售天数与补货}, tasks: [asked]}
  - {heading: {en: Stock, zh: 库存与断码}, tasks: [stock]}
  - {heading: {en: Cover and reordering, zh: 可售天数与补货}, tasks: [reorder]}
  - {heading: {en: The range, zh: 商品结构}, tasks: [range]}
