title: {en: Shoppers' searches, zh: 顾客的搜索}
complexity: simple
planner: false
examples:
  - What were visitors looking for that we don't have?
  - Which searches came back empty last week?
  - Show the top search terms in my shop
  - 买家都在搜什么
  - 哪些搜索没有结果
  - 顾客想买但店里没有的商品
keywords: [
  shoppers … search, shoppers … searched, shoppers … searching, customers … search for, customers … searched, customers … searching,
  visitors … search, visitors … searched, visitors … searching, people … searched for, people search for, people searching for,
  users … searched, users search for, buyers … searched, shoppers … looking for, shoppers … look for, visitors … looking for,
  customers looking for, customers look for, shoppers … ask for, shoppers … asking for, shoppers … asked for,
  shoppers … find, visitors … find, customers … not find, customers … couldn't find, customers … didn't find, searches, search terms, search queries, search log,
  zero result, zero-result, no results, unmet demand,
  顾客 … 搜, 客户 … 搜, 买家 … 搜, 用户 … 搜, 访客 … 搜, 客人 … 搜, 大家 … 搜, 顾客 … 没找到, 顾客 … 找不到, 买家 … 没找到, 用户 … 没找到,
  顾客想买, 顾客在找, 搜了什么, 搜了哪些, 没搜到, 搜不到, 搜索 … 没有结果, 搜索 … 没结果, 搜索 … 没找到, 无结果, 零结果, 搜索词, 搜索记录,
]
slots: [period, top]
tools: [shopper_searches]
plan:
  - {id: searches, tool: shopper_searches}
