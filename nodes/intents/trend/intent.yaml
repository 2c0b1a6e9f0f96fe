title: {en: Trends, zh: 流行趋势}
complexity: full
examples:
  - Which fabrics are gaining in shirts?
  - What is trending in skirts right now?
  - Are square necklines still popular?
  - Show the colour trends for knitwear
  - Which styles are fading?
  - What are shoppers moving towards this season?
  - Is linen on the way up or down?
  - Which words in product titles are catching on?
  - 衬衫最近流行什么面料
  - 半身裙哪些元素在涨
  - 方领还流行吗
  - 看看大衣的流行色
  - 哪些版型已经过时了
  - 这一季什么风格比较火
  - 亚麻的热度是在上升还是下降
  - 卫衣的流行风向有什么变化
keywords: [
  trend~, trends in, trends for, trending, trendy, fashionable, in style, in fashion, in vogue, in demand, on the rise, rising in,
  way out, out of fashion, out of style, is … still in, are … still in, still growing, still popular, getting popular,
  more popular, popularity, popular~, what's hot, are hot, is hot, catching on, gaining, fading, dying out, losing steam,
  losing ground, momentum, emerging, comeback, taking off, fashion trend, style trend, colour trend, color trend, fabric trend,
  silhouette~, fabrics~, necklines~, materials~, people wearing, people buying, going out, dated, outdated, craze, hype,
  which fabric, what fabric, rising fastest, fabric … rising, fabric … falling,
  趋势~, 流行, 流行趋势, 流行色, 潮流, 风向, 风口, 这股风, 热度, 热门, 过时, 过气, 退潮, 降温, 在涨, 起量, 走红, 走俏,
  爱穿, 爱买, 还有人买, 还有人穿, 花色~, 受欢迎, 时兴, 比较火, 最火, 很火, 正火, 火不火, 火吗, 还火, 会火, 火起来, 啥火,
  什么火, 面料火, 颜色火, 风格火, 款式火, 款火, 爆款元素, 元素, 什么颜色~, 什么面料, 什么风格, 风格趋势, 版型~, 廓形~, 领型~,
  面料~, 风格~,
]
slots: [subject, attributes, brands, regions, where, period, season]
required: [subject]
tools: [attribute_trends, title_attributes, price_bands]
plan:
  - {id: market, tool: marketplace_listings, optional: true}
  - {id: web, tool: web_listings, args: {about: trend}, optional: true}
  - {id: trends, tool: attribute_trends}
outline:
  - {heading: {en: What rises and falls, zh: 属性涨跌}, tasks: [trends]}
  - {heading: {en: From the marketplace, zh: 平台数据}, tasks: [market]}
  - {heading: {en: From the web, zh: 网络信息}, tasks: [web]}
