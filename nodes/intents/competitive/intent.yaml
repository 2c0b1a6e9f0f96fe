title: {en: Competitor comparison, zh: 竞品分析}
complexity: full
examples:
  - How do we stack up against Halvorn?
  - Put Verrane and Pimlow side by side for coats
  - Who are our strongest rivals in jeans?
  - Strengths and weaknesses of Tansby
  - Which competing brand is growing fastest?
  - Benchmark the brands in these listings
  - Where can we differ from the other sellers?
  - Do a SWOT of our shirts against the competition
  - 对比一下禾未集和澜序的大衣
  - 我们和小满橙相比有什么优劣势
  - 牛仔裤的主要竞争对手有哪些
  - 给野禾间做个 SWOT
  - 哪个竞品品牌涨得最快
  - 分析一下同行的价格和销量
  - 怎么和头部店铺做出差异化
  - 这几个品牌的衬衫谁更强
keywords: [
  competitor, competitive, competition, competing, compete, rival, SWOT, benchmark, stack up, side by side, strengths, weaknesses,
  compare brands, compare the … brands,
  other brands, other sellers, other shops, leading brands, top brands~, which brands~, market share,
  market leader, players, compare us, us against, we compare, up against, differentiate, stand out, beating, beat us, outsell,
  outselling, ahead of us, than us, who sells, who leads, competitors' listings~, competitor listings~,
  竞品, 竞争对手, 对手, 竞对, 对标, 同行, 友商, 别家, 优劣势, 优缺点, 优势, 劣势, 短板, 差异化, 品牌对比, 头部品牌, 头部店铺,
  竞争格局, 竞争力, 份额, 市占率, 差在哪~, 差距~, 比我们, 比我家, 比咱, 摸底, 牌子, 哪些品牌~, 哪个品牌~, 我们跟, 我们和,
  我们与,
]
signals: [brands]
cues: [compare, compared, comparison, vs, versus, against, 对比, 比较, 相比, 比一比, 比一下, 比比, 区别, 谁更, 哪家, difference, differ, better than, stronger]
slots: [brands, subject, attributes, regions, where, period]
required: [brands]
tools: [compare_brands, price_bands, title_attributes, attribute_trends]
plan:
  - {id: market, tool: marketplace_listings, optional: true}
  - {id: web, tool: web_listings, args: {about: competitive}, optional: true}
  - {id: brands, tool: compare_brands, deps: [market, web]}
outline:
  - {heading: {en: The brands, zh: 品牌对标}, tasks: [brands]}
  - {heading: {en: From the marketplace, zh: 平台数据}, tasks: [market]}
  - {heading: {en: From the web, zh: 网络信息}, tasks: [web]}
