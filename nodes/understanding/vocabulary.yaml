# The words that requests are made of. An English word also matches its plural.

choices:
  interval:
    day: [by day, per day, each day, every day, day by day, daily, which day, best day, 按天, 按日, 每天, 每日, 逐日, 哪天, 哪一天]
    week: [by week, per week, each week, every week, week by week, weekly, which week, best week, 按周, 每周, 逐周, 各周, 哪周, 哪一周]
    month: [by month, per month, each month, every month, month by month, monthly, which month, what month, best month, worst month,
      and month, 按月, 按月份, 每月, 每个月, 逐月, 各月, 各月份, 分月, 月度, 月份, 哪个月, 哪些月]
    quarter: [by quarter, per quarter, each quarter, quarter by quarter, quarterly, which quarter, best quarter, 按季度, 按季, 每季度,
      每个季度, 各季度, 分季度, 哪个季度]
    year: [by year, per year, each year, year by year, yearly, annual, annually, which year, 按年, 按年份, 每年, 逐年, 各年, 哪一年]
  by:
    product: [product, item, sku, best seller, bestseller, top seller, 商品, 产品, 单品, 宝贝, 款式, 哪些款, 哪款, 哪个款, 爆款, 畅销款]
    category: [category, categories, product type, product category, product categories, 品类, 类目, 分类, 类别]
    brand: [brand, vendor, 品牌]
    region: [country, countries, region, province, state, city, cities, by market, come from, coming from, which market, 国家, 国别, 地区, 区域, 省份, 各省, 按省, 哪个省,
      哪些省, 每个省, 城市, 各国, 各地]
    channel: [channel, marketplace, by platform, which platform, 渠道, 各平台, 按平台, 哪个平台]
    customer: [customer, buyer, client, 客户, 顾客, 买家]
    size: [by size, which size, what size, per size, 尺码]
    colour: [colour, color, 颜色]
  measure:
    gross: [gross sales, gross revenue, sales before refunds, revenue before refunds, 退款前销售额]
    revenue: [revenue, turnover, takings, gmv, 销售额, 营收, 营业额, 收入, 成交额, 流水, 金额]
    units: [unit, units sold, quantity, quantities, piece, by volume, 销量, 件数, 销售量, 多少件]
    orders: [how many orders, number of orders, order count, by orders, most orders, 订单数, 订单量, 单量, 多少单, 多少订单]
    customers: [how many customers, how many buyers, number of customers, customer count, 客户数, 买家数, 多少客户, 多少个客户, 多少买家]
    basket: [average order value, order value, aov, basket, 客单价]
    refund_rate: [refund rate, return rate, 退款率, 退货率]
    margin_rate: [margin rate, margin percentage, 毛利率, 利润率]
    refunds: [refund, refunded, return, returned, 退款, 退货]
    margin: [margin, profit, profitable, profitability, 毛利, 利润, 赚钱]
  lowest:
    true: [worst, lowest, least, bottom, slowest, weakest, 最差, 最低, 最少, 垫底, 倒数, 最不好, 最不好卖]
  platform:
    taobao: [taobao, 淘宝]
    tmall: [tmall, 天猫]
    jd: [jd, jd.com, jingdong, 京东]
    douyin: [douyin, 抖音, 抖店]
    xiaohongshu: [xiaohongshu, rednote, little red book, 小红书]
    amazon: [amazon, 亚马逊]
    shopify: [shopify, 独立站]

# Before a column's name, these group by it.
per: ["by ", "per ", "each ", "which ", 按, 各, 每个, 哪个]

currencies:
  USD: ["$", usd, dollar, buck, 美元, 美金]
  EUR: [€, eur, 欧元]
  GBP: [£, gbp, pound, quid, 英镑]
  CNY: [¥, ￥, rmb, cny, yuan, 元, 块]
scales: {k: 1000, 千: 1000, 万: 10000}

# <NAME> in `limits`, `waiver` and `numbers` stands for one of these regular expressions, which may use those below it.
parts:
  CHARGE: '(?:(?:platform |平台)?<FEE>|returns?|refunds?|退货|退款|shipping|postage|运费|邮费)'
  MONEY: '<SIGN>(?P<n><DIGITS>|<WORDS>(?= ?(?:<UNIT>|and\b|each\b|[^a-z ]|$))|<HAN>(?=<UNIT>)|[一二两三四五六七八九]?[十百千]<HAN>?)(?![\d年月号%件单款折]|\.\d| ?(?:percent|units|pieces|days|weeks)\b) ?<UNIT>?'
  RATE: '(?:百分之)?(?P<n><DIGITS>|<WORDS>|<HAN>成?)(?: ?(?:%|per ?cent|个?点)|(?<=成)(?![半一二三四五六七八九])|(?<=百分之.)(?!<HAN>|\d)|(?<=百分之..))'
  COUNT: '(?P<n>(?<![\d.])\d{1,3}(?![\d.]\d|\d)|<WORDS>|<HAN>)'
  AMOUNT: '<SIGN>(?:(?!(?:19|20)\d\d(?! ?(?:<UNIT>|[件单以])))<DIGITS>|(?<=[$¥￥£€])<DIGITS>|<WORDS>|<HAN>(?=<UNIT>|[件单以]))(?![\d年月号天周季]|个[月季]| ?(?:day|week|month|quarter|year|st|nd|rd|th)s?\b) ?(?:<UNIT>|[%件单])?'
  LEAD: '(?:lead[ -]?times?|(?:production|supplier|factory|delivery|restocking) (?:takes?|needs?)|交期|货期|工期|(?:生产|备货|补货|工厂|到货)(?:周期|要|需要|得))'
  FEE: '(?:fees?|commission|扣点|佣金|费率|手续费|抽成|抽佣)'
  IS: '(?: (?:me|us|is|are|of|at|run|about|around|roughly|rate)\b|[ :：=是为约在到要率]|大概|差不多|[改换变][成为]|[涨降]到){0,6}'
  SIGN: '(?:[$¥￥£€] ?)?'
  UNIT: '(?:元|块钱?|美元|美金|欧元|英镑|[€£$]|(?:dollars?|bucks|yuan|euros?|pounds?|quid|usd|eur|gbp|rmb|cny)\b)'
  DIGITS: '(?<![\d.])\d{1,9}(?:,\d{3})*(?:[.,]\d{1,2}(?!\d)|\.\d{1,6})?(?:[千万]|k\b)?'
  WORDS: '\b(?:a hundred|<WORD>)(?:[ -](?:hundred(?: and)?|thousand|<WORD>)){0,4}\b'
  WORD: '(?:(?:thir|four|fif|six|seven|eigh|nine)teen|(?:twen|thir|for|fif|six|seven|eigh|nine)ty|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve)\b'
  HAN: '(?:[零一二两三四五六七八九十百千万]{1,8})'

limits:
  - '\b(?:(?:priced|costing) )?(?:under|over|below|above|(?:less|more|cheaper|fewer|higher|lower) than|at (?:least|most)|up to) <AMOUNT>'
  - '\b(?:priced )?between <AMOUNT> ?and <AMOUNT>'
  - '(?:[售单]价|价格|定价)?在?(?:(?:不?[低高大小少多]于|不?超过|不到|不足|[<>≤≥]=?) ?<AMOUNT>|<AMOUNT>(?:以[上下内]| ?(?:or|and) (?:less|more|under|over|up)\b))'
  - '(?:[售单]价|价格)?在?<SIGN><DIGITS><UNIT>? ?(?:[-–~到至]|to) ?(?:[$¥￥£€]<DIGITS>|<DIGITS> ?<UNIT>)(?:之间)?'

# "With no fees or returns" sets each slot that it names to 0.
waiver: '(?:\b(?:no|zero|without(?: any)?|ignor(?:e|ing)|excluding|not counting) |不[算含计收]|不考虑|没有|无)<CHARGE>(?:(?:,? (?:and|n?or) (?:no )?|, |[、和与及或])<CHARGE>){0,3}(?:的话|时)?(?= ?(?:$|[,.;?!，。；？！])| (?:what|how|on|at|for)\b|每|能|的?[毛净]?利)'
waived: {fee_rate: <FEE>, return_rate: return|refund|退, shipping: shipping|postage|运费|邮费}

numbers:
  fee_rate:
    - {is: '<FEE><IS><RATE>(?! returns?\b(?!\D{0,8}\d))', times: 0.01}
    - {is: '<RATE> ?(?:in |的)?(?:platform |平台)?<FEE>', times: 0.01}
    - {is: '(?:takes?|平台[抽扣收]) ?<RATE>', times: 0.01}
  return_rate:
    - {is: '(?:returns?|refunds?|退货|退款)<IS><RATE>', times: 0.01}
    - {is: '<RATE> ?(?:的|are |get )?(?:return(?:s|ed)?(?: rate)?|come back|退货率?)', times: 0.01}
  lead_days:
    - {is: '<LEAD>[^\d,，。;]{0,10}?<COUNT> ?(?:days?|天|日)'}
    - {is: '<LEAD>[^\d,，。;]{0,10}?<COUNT> ?(?:weeks?|周|个?星期)', times: 7}
    - {is: '<LEAD>[^\d,，。;]{0,10}?<COUNT> ?(?:months?|个月)(?!半)', times: 30}
    - {is: '<COUNT>[ -]?(?:days?''?|天的?) ?(?:of )?<LEAD>'}
    - {is: '<COUNT>[ -]?(?:weeks?''?|周的?) ?(?:of )?<LEAD>', times: 7}
  cost:
    - {is: '(?:(?:unit |landed )?cost(?:s|ing)?(?: price)?|cogs|wholesale(?: price)?|(?:buy|bought|make|source|get) (?:it |them )?(?:for|at)|(?:we|i) pa(?:y|id)|成本价?|进价|(?:进货|拿货|采购|出厂|批发|供货)价?)<IS><MONEY>'}
    - {is: '<MONEY> ?的?(?:unit )?(?:cost\b|landed\b|wholesale\b|to make\b|成本|进价|进的|拿的|拿货)'}
  price:
    - {is: '(?:(?:sell(?:s|ing)?|sold|priced?|pricing|retails?)(?: [a-z]+){0,3}? (?:at|for)|price|retail|rrp|charg(?:e|ing)|售价|定价?|零售价|标价|吊牌价|卖)<IS><MONEY>'}
    - {is: '(?:(?<!\bin )\bat |\ban? (?=[$¥£€]))<MONEY>'}
    - {is: '<MONEY>(?= ?(?:too |贵|会不会|是不是))'}
  top:
    - {is: '(?:\btop[ -]?|(?<=bottom )|(?<=best )|(?<=worst )|排名?前|(?<![之以目此提])前|(?<=倒数))(?!one\b)<COUNT>(?! ?(?:%|个?月|天|周|年|个?季度|days|weeks|months))(?:名|个|款|大|位)?'}
    - {is: '(?:^|(?<=the )|(?<=which )|(?<=our )|(?<=my )|(?<=me ))<COUNT>(?= (?:best|top|worst|biggest|largest|slowest|most|least|products|items|countries|customers))'}
    - {is: '(?<=[的哪])(?!一)<COUNT>[个款](?!月|季度|点)'}

# Channels that aren't a `platform`.
channels: [ebay, etsy, tiktok, instagram, facebook, walmart, temu, shopee, lazada, aliexpress, 拼多多, 快手, 唯品会, 得物, 视频号, 速卖通, 闲鱼]

# Filters that a request spells out, by role.
where:
  size: '(?:\bsize |尺码为?|(?=[a-z\d]{1,4}码))(?P<is>(?<![a-z\d])(?:\d?X{0,3}[SL]|M|\d{1,2}))(?![a-z\d])码?'
  customer: '(?:\bcustomer(?: id| number)?|客户(?:编号|id)?) ?#?(?!(?:19|20)\d\d(?!\d))(?P<is>[a-z]{0,3}-?\d{3,})'

# A `strong` cue always leaves something out, and a `weak` one only before a name or another value.
exclusion:
  strong: '\b(?:exclud(?:e|es|ing)|excl\b\.?|except(?:ing)?|(?:apart|aside) from|other than|not (?:including|counting)|ignor(?:e|ing)|leav(?:e|ing) out|omit(?:ting)?|don''t (?:include|count))(?![a-z])|不[含算]|不包[含括]|不考虑|排除|剔除|除[了去掉开]|去[掉除]|刨[去掉除]|扣除'
  weak: '\b(?:without|not|no|outside|besides|minus|(?:all|everything|everywhere|anything) but|remove|^drop|forget|swap|replace|skip|instead of|rather than|(?:isn|aren|weren)''t|(?:non|ex)[- ])(?![a-z])|不看|不要|不是|别看|别算|删掉|除|非'
  # Words of a cue that are no part of the name beside them.
  bare: '\b(?:non|ex)[- ](?=\0)|删掉|别[看算]'
  glue: ' |\b(?:the|in|for|from|of|to|on|any|all|our|(?:sales|orders) (?:in|to|from))\b|掉|在|来自'
  joiner: ',? ?(?:and|n?or|&)|[,/、和与跟及或]|以及'
  closing: '[的地区]{0,3}(?:[以之]外|除外|外(?![套衣穿贸]))'
  after: ' (?:excluded|aside|left out)\b|的?[先都就也]?(?:不算|不看|不要|去掉|排除|剔除)了?(?=[,，。;；]|$)|(?=[改换][成为])'

# Regular expressions. A list gives alternatives.
patterns:
  season:
    - '(?:\b(?:next|this|last|coming) |\b20\d\d )?(?:\b(?:spring|summer|autumn|winter)\b|(?<=this |next )fall\b|(?<=for |our )fall\b|(?<=\bin )fall\b|\bfall(?=/| \d| collection| range| season))(?:/(?:summer|winter))?(?: 20\d\d)?'
    - '(?:(?:20\d\d|[今明去]) ?年?)?(?:早[春秋]|初[春夏秋冬]|盛夏|春夏|秋冬|春秋|[春夏秋冬](?:季|天|装|款)|(?<=[今明\d])[春夏秋冬])季?'
  # Between two periods, the first is the one asked about. Before the only one, it is what to compare with.
  than: '\b(?:than|vs|versus|against|over|compared?|relative|with|on)\b|[比较]'
  base: '(?:\b(?:than|vs\.?|versus|against|compared? (?:with|to)|(?:up|down) on) |(?<![对环同占])比|较)$'
  # Around a period, these make it another one.
  edge_before: '\b(?:before|after|until|till|prior to|up to|(?:end|start|beginning|middle|week|weekend|days) of|early|late|mid)[ -]$|截[至止]到?$'
  edge_after: '[之以][前后]|[前后](?![\d一二两三四五六七八九十几])|[上中下]旬|[初底末]|第.周'
  occasion: '\b(?:black friday|cyber monday|prime day|singles day|(?:over|during|at|around|last) (?:christmas|easter)|weekends?|weekdays?|holidays)\b|双(?:十[一二]|1[12])|(?<!\d)618(?!\d)|黑五|年货节|春节|国庆|五一|周末|工作日|节假日|[大促活动]{2}期间'
  title:
    - '"[^"\n]{2,80}"|“[^”\n]{2,80}”|「[^」\n]{2,80}」|《[^》\n]{2,80}》'
    - '(?-i:\b[A-Z]{3,20}(?: [A-Z\d][A-Z\d/''-]{0,20}){2,12}\b)'
    - '(?:(?<=product )|(?<=item |code )|(?<=sku )|(?<=[款货]号))[a-z-]{0,8}\d{3}[\w-]{0,20}'
  # Places that aren't countries or provinces. The tools say so if the data doesn't have them.
  place:
    - '(?<=\bin )(?-i:[A-Z][a-z]{2,20}(?: [A-Z][a-z]{2,20})?)\b|\b(?:europe|(?-i:EU)|asia|scandinavia|overseas|abroad)\b'
    - '(?:广州|深圳|杭州|南京|苏州|成都|武汉|西安|长沙|郑州|青岛|济南|宁波|厦门|福州|合肥|沈阳|大连|昆明|东莞|佛山|无锡|温州)(?:市(?!场))?|华[东南北中]|[东西]北|西南|江浙沪|[欧亚非]洲|北美|东南亚|海外'
  # Abbreviations and titles in capitals, and what is typed in English in any language.
  either_language: '(?-i:\b[A-Z]{2,}\b)|\b(?:top|vs|ok|okay|gmv|sku)\b'

  # What stands around the name of some goods, of the topic that a request must have, and of a brand.
  goods_before: '\b(?:(?:sales|revenue|demand|orders|units|refunds|returns|margins?|prices?|stock|timing|window|bands?|cover|levels?) (?:of|for|from|on)|how many|price|pricing|charge for|launch|release|list|reorder|restock) (?:the |our |my |an? |new ){0,2}$'
  goods_after:
    - ' (?:sales|revenue|sell|sells|selling|sold)\b'
    - '的?(?:销量|销售|营收|卖得|卖了|卖的|退货|退款|库存|毛利|定价|怎么定价|该?卖多少|什么时候上|几月份?上|要?补货|这个(?:类目|品类|赛道|市场))'
  topic_before: '^$|(?:\b(?:for|in|into|of|on|about|an?|the|our|my|new|which|what|are|is|did|do|should|add|adding|sell|selling|stock|source|carry)|[:,]) $|(?:给|做|卖|上|进|看看|看下|分析|[,，:： ])$'
  topic_after: '的|[,，:： ]?(?:市场|行业|品类|类目|选品|选款|趋势|文案|标题)| (?:market|niche|trends?|category)\b'
  goods_ending: '(?<=[a-z]{2})(?<![sui''])s$|(?<=..)(?:wear|ware)$|[杯机器锅椅灯垫壳包伞毯板盒壶瓶架柜桌床纸笔刀粉霜膏液油茶酒粮巾被枕帘篮筐桶箱袋绳链镜扇炉碗盘筷勺罐烛具饰偶球车琴剂皂膜刷糖饼奶篷帐仪宝贴脑套衫裤裙鞋袜帽衣服][子儿]?$'
  quantity: '^[前头后]?[零一二两三四五六七八九十百千万几半\d]+个?(?:[成折月天周年件元块号]|季度|星期|礼拜)?$'
  audience: '(?:wo)?menswear|[男女][士童装款式生]?|儿童|童装|婴儿|宝宝|中老年|情侣|学生|亲子|宠物'
  versus_before: '(?:\b(?:vs\.?|versus|against|than) |对标)$'
  versus_after: ' ?(?:vs|versus)\b'
  brand_before: '(?:\b(?:vs\.?|versus|against|compare|benchmark|with|and|or|to|than|from|of|for) |[和跟与、给]|对[比标]一?下?|比较一?下?|分析一?下?|看[看下]|做个|加上|换成|还有|^) ?$'
  brand_after: '''s| ?(?:vs|versus|and|or)\b| ?[和跟与、,的比家]|相比|对比'
  # Chinese characters that mean little alone. `loose` ones count only inside a name, and `soft` ones anywhere in it.
  loose: '(?<![\u3400-\u9fff])[个时本全先可均外将已并应店强弱急才找拆拿挑换掉数此用等说超选问货品亲变只列够像]+|[个时本全先可均外将已并应店强弱急才找拆拿挑换掉数此用等说超选问货品亲变只列够像]+(?![\u3400-\u9fff])'
  soft: '[被地高低多少中能大小老家新里点个下出来去过着发开加进起打定算弄搞整拉排挺太很真快慢准行些件条种次样边面儿子哈哦嘛啦呗哇咯]'

  # A request for advice isn't one for a report on whatever dates and places it names.
  advice: '\b(?:should|worth|shall|ought|can (?:i|we)(?! see| get| have))\b|该|要不要|会不会|能不能|值得|合适|行不行'

  # A message that leans on the one before.
  refers: '^\W*(?:and|so|now|then|ok|okay|but|also)\b|(?:^\W*|\b(?:is|was|are|were|about|show|me|what''s) )(?:its|their)\b|\b(?:them|those|these(?! days)|this one|the (?:best|top|first|second|third) one|the same|same (?:for|but|again|thing))\b|\b(?:it|that)\W*$|\b(?:it|that) (?:by|for|in|with|down|at)\b|^\W*(?:那|再|然后|接着)|它|这[些款件]|这个(?![月季星礼类品])|刚才|上面|其中|同样|呢\W*$'
  goes_on: '\b(?:what about|how about|what if|instead)\b|^\W*(?:only|just|by)\b|^\W*(?:只看|只要|如果|要是|按)|换成|改成|改为'

  # One that leaves the subject, returns to an earlier one, repeats the last request, or compares the last two.
  fresh: '^\W*(?:(?:ok(?:ay)?|so|now)\W+)?(?:(?:an? )?(?:new|different|separate|unrelated|another) (?:topic|question|subject|thing)|unrelated|separately|on another note|something else|start(?:ing)? (?:over|again|fresh)|(?:forget|never ?mind) (?:that|it|all that)|(?:好的?[,，])?(?:换一?个(?:话题|问题)|另外?一个问题|新的?问题|重新开始|不说这个了|先不[说管看]这个了?|说点别的))[\s,.:;!，。：；！—-]+(?=\S)'
  back: '^\W*(?:(?:ok(?:ay)?|now|so|let''s|and)\W+)*(?:(?:go(?:ing)?|get(?:ting)?|switch) )?back to (?!school)|^(?:再|还是|我们)?(?:回到|说回|回过头看|切回)'
  again: '\b(?:(?<!thanks )(?<!you )(?<!hi )(?<!hello )again|refresh|re-?run|redo|once more|up to date|(?:and|what about|how about) now(?=\W*$))\b|再[来跑算查做看]一[遍次]|重新[算跑查来]|刷新|现在呢'
  # Comparisons that have none of `follow_up`'s words.
  compares: '\b(?:more|less|better|worse|higher|lower) than\b|(?<![占环同对])比(?![例率重如])'
  # A period that is counted from the last goal's, and not from today.
  steps: '\b(?:the )?(?:(?P<back>previous|prior|preceding)|following|next) (?P<unit>month|quarter|year)\b|(?:(?P<before>前一|上一|再上一?|再前一?)|后一|下一)个?(?P<han>月|季度|年)'
  language: '(?:\b(?:answer|reply|respond|write|report)s?(?: to)?(?: me| us)? )?\bin (?:english|chinese)\b(?! (?!please|instead)[a-z])|用(?:中文|英文|英语)(?:回答|回复|写报告|再?说一?遍?)?'
  # Around a channel whose name is an ordinary word, such as Online or Store, these show that it is meant.
  channel: '\b(?:in|via|through|vs|versus)[ -]<name>\b|\b<name> (?:channel|sales|orders|revenue|only|vs|versus)\b'
  # Shops that are called by a letter.
  lettered: '(?:[甲乙丙丁]|(?<![a-z\d])[a-z])(?:店铺?|家(?!居))'
  both: '\b(?:the two|both|them|these two|those two|side by side)\b|[这那]?两[个者家地款]|二者|它们|它俩'
  # "Not that but this" corrects, and doesn't add.
  corrects: '^\W*(?:no|nope|sorry|oops|actually|i meant)\b|\bi meant?\b|不对|错了|我是说|我说的是'
  # Takes away a slot by its name, which stands for <slot>.
  lifts: '\b(?:remove|drop|clear|lift|forget|ignore|without|no)(?: the| any| that)? <slot>(?: (?:filter|limit|restriction|breakdown|split|comparison)s?)?\b|\b(?:any|all(?: the)?|every|regardless of) <slot>\b|\bother(?= <slot>\b)|(?:其[他它余]|别的)(?=<slot>)|(?:去掉|取消|不要|去除|删掉|不限|不分|不按|所有|全部)<slot>(?:的?(?:筛选|限制|条件|过滤))?了?|把?<slot>(?:的?(?:筛选|限制|条件|过滤))?(?:去掉|取消|不限)'
  # These take a filter away, where "not" or "except" would ask for all the rest.
  drops: '\b(?:remove|drop|forget|filter|condition)\b|去掉|删掉|不看|不要|条件|筛选'
  # All that may stand beside a name that no list has, for it to be read as one.
  naming: '\b(?:and|or|now|ok|okay|so|then|what about|how about|what of|do|the|same|thing|but|for|in|with|to|too|also|as well|add|plus|include|only|just|instead|please|compare(?: that| it)?|vs|versus|against|no|sorry|i meant|try|swap|replace|switch)\b|那么?|呢|的|再|换成|改成|加上|还有|只看|看看|看|也|和|跟|与|对比|比较|比|一下|同样|一样|吧|了|[^\w\u3400-\u9fff]'
  this_document: '\b(?:th(?:is|e|ese|at)|attached) (?:attached )?(?:document|doc|pdf|contract|agreement|manual|handbook|slides?|deck|presentation|paper|letter|memo)s?\b|(?:这[份个篇些]?|该|附件[中里]?的?|上传的)(?:文档|pdf|合同|协议|手册|幻灯片|ppt|文章|资料)|文档[里中]'
  this_file: '\b(?:th(?:is|e|ese)|attached) (?:file|attachment|report)s?\b|\bsummari[sz]e\b|这[份个些]?(?:文件|报告)|附件|总结'
  opening: '^\W*(?:and|or)\b ?'
  # Words beside an edit that say nothing more.
  editing: '\b(?:filters?|conditions?|restrictions?|meant|switch(?: it)? to|(?:swap|replace)(?: it| that)? (?:with|for|to)|nope|oops|likewise|ditto|repeat|refresh|re-?run|redo)\b|(?:这个|那个|的)?(?:条件|筛选|限制)|也(?:来一[份个遍]|算上|加上|要|一起)|算上|带上|来一遍|不对|错了|刷新'

  # Pictures, actions, the web, how-to and analyses that no template makes. An intent whose keyword covers the match wins.
  needs_model:
    - '\b(?:sketch(?:es)?|draw(?! up)|drawings?|illustrat(?:e|ions?)|render|mock-?ups?|photoshoot|flat lay|on(?: a|-) ?(?:model|mannequin))\b'
    - '\b(?:make|create|generate|design|produce|shoot|give me|need|want)\b(?= (?:(?!with|without|missing|no\b)[\w-]+ ){0,4}(?:images?|photos?|pictures?|pics?|banners?|posters?|logos?|videos?)\b)'
    - '线稿|草图|手稿|效果图|款式图|设计图|示意图|上身图|模特图|场景图|白底图|[生出作配修抠]图|画[一个张幅出]|(?:生成|做|出|拍|设计|来|搞|弄)(?=[^,，。]{0,20}(?:(?<![缺没少无有])(?:图片|主图|照片)|海报|logo|banner|视频(?!文案|脚本|标题)))|[一几两]张(?=[^,，。]{0,20}图(?!表))'
    - 'https?://|\bwww\.|\b(?:google(?! shopping| ads)|(?:search|browse|check|on|from) the (?:web|internet)|(?:search|look|find|check)(?: \w+){0,3} online|news|scrape|crawl)\b|上网|联网|网上[查搜找看]|百度|谷歌|搜一?[下搜]|新闻|爬[取一虫]|抓取'
    - '(?:^|(?<=please )|(?<=you )|(?<=then )|(?<=and )|(?<=, ))(?:e-?mail|send(?! me| back)|forward|upload|download|fetch|save|export(?= (?:the|it|this|all|my|our|to)\b)|delete|publish|unpublish|translate|remind|notify|cancel|sync|book|post|(?:refund|update|mark down|put)(?= (?:order|all|every|the)\b)|place(?= an? )|(?:set|change|raise|lower|cut|increase|reduce)(?= (?:[\w'']+ ){0,4}(?:prices?|stock|inventory)\b))\b'
    - '\b(?:slack|whatsapp|every (?:morning|[a-z]{3,6}day))\b'
    - '发邮件|发给|发到|发送|推送|转发|通知|提醒我|保存|存[到成为]|导出|导入|上传到|下载|同步到|删除|翻译|定时|钉钉|飞书|(?:把|将|帮我|全部|批量)(?=[^,，。]{0,20}(?:下架(?!的)|上架(?:[了吧到]|$)|删了|取消(?!的)|[改调设][成为到] ?[\d¥￥]{1,4}(?![\d年月])|[降涨]价? ?\d))'
    - '\b(?:forecast|predict|projection|correlat\w+|median|percentile|cohorts?|retention|churn|lifetime value|ltv|rfm|repeat (?:customer|purchase|buyer|rate)s?|(?:new|returning) customers|conversion|traffic|ad spend|roas|roi|bought together|(?:by|per|each|which) (?:hour|weekday)|day of (?:the )?week|time of day|sentiment|complain\w*|tax|vat|(?:no|zero) (?:sales|orders)|never (?:sold|bought|ordered))\b'
    - '预测|预估|相关性|中位数|复购|回购|留存|流失|[新老]客|转化率|流量|访客|投产比|广告|连带|一起买|按小时|几点|时段|星期几|差评|评价里|投诉|(?:没有?|零|无)(?:销量|销售|订单|动销)'
    - '\b(?:mean(?=\W*$)|meaning of|definition|define|how do(?:es)? \w+ work|(?<=write a )(?:poem|letter|story|script|query)|(?<=write an )(?:e-?mail|essay)|how (?:do|can) (?:i|we|you|customers) (?:calculate|process|return|cancel|request|wash|get an?))\b|[什啥]么?意思|什么是|什么叫|怎么算的|如何计算|怎么(?:申请|办理|处理|操作)|流程|[写封](?:邮件|诗|代码)'

# A request with one of these is about dates, whatever its slots.
time: [when, trend, over time, why, grow, growth, change, rise, drop, season, launch, reorder, 什么时候, 趋势, 走势, 为什么, 增长, 变化, 上涨, 下降, 季节, 上新, 补货]
denial: [not, isn't, aren't, 不是, 不]

follow_up:
  add: [also, add, too, as well, include, plus, 再加, 加上, 还有, 也看, 再看看, 加入, 也加, 也算, 算上, 带上, 也要, 也一起, 也来, 加个, 加一个]
  compare: [compare, compared, against, versus, vs, 对比, 比较, 相比, 比一比, 比一下, 比呢, 比比, 比怎么样, 比如何, 比一下]
  narrow: [only, just, ones, what about, how about, instead, 只看, 只要, 仅, 的呢, 其中, 换成, 改成]

# In a follow-up, these take a slot away.
clears:
  lowest: [best, top, highest, biggest, 最好, 最高, 最多]
  regions: [all countries, all regions, every country, everywhere, worldwide, 所有国家, 所有地区, 全部地区, 全国]
  subject: [all products, every product, whole shop, whole store, 所有商品, 全部商品, 全店]
  period: [all time, all dates, whole period, 所有时间, 全部时间]

# What a follow-up calls the slots that it takes away.
slot_names:
  regions: [region, regions, country, countries, location, 地区, 区域, 省份, 国家]
  period: [period, date, dates, time, 时间, 日期, 月份]
  brands: [brand, brands, 品牌]
  subject: [product, products, category, 商品, 品类]
  attributes: [attribute, attributes, 属性]
  against: [comparison, 对比]
  season: [season, 季节]
# The same for one column of `where`. A kind of attribute, such as colour, goes by the lexicon's names.
column_names:
  channel: [channel, channels, platform, platforms, 渠道, 平台]
  size: [size, sizes, 尺码]
  customer: [customer, customers, 客户]
# Joins the ends of a range of periods.
range: {en: " to ", zh: 到}

# Words that name nothing, and so are neither goods nor unread.
fillers: [
  a, a table, able, about, above, absolutely, according, across, actually, add, advice, advise, after, afternoon, again, against, ago,
  ahead, all, all time, almost, along, already, alright, also, although, altogether, always, am, among, amongst, amount, an, analyse,
  analysis, analyze, and, another, answer, any, anyone, anything, anyway, anywhere, apart, appreciate, are, area, aren't, around, as,
  as well, asap, aside, ask, asked, asking, assess, at, attached, attention, available, average, avoid, aware, away, back, bad, badly,
  based, basically, be, became, because, become, becoming, been, before, begin, behind, being, believe, below, beside, besides, best,
  better, between, big, big picture, bigger, biggest, bit, board meeting, boss, both, bought, boutique, break, breakdown, brief, briefly,
  bring, bringing, broken down, brought, btw, build, business, but, buy, buying, by, calculate, call, came, can, can't, cannot, care, cause,
  caused, causing, certain, chance, change, changed, changing, chart, check, cheers, choice, choose, close, closer, collapse, collapsed,
  collection, come, comes, coming, company, compare, compared, comparing, comparison, concern, concerned, consider, considering, contribute,
  contributed, contribution, correct, could, couldn't, count, couple, crash, crashed, create, csv, curious, current, currently, dashboard,
  data, date, day, deal, decent, decide, decline, declined, declining, decrease, decreased, deep, definitely, detail, determine, develop,
  developing, did, didn't, differ, difference, different, dig, dip, dipped, direction, dive, do, does, doesn't, doing, don't, done, down,
  draft, drive, driver, drop, dropped, dropping, drove, due, during, each, early, earn, earned, earning, easy, either, else, end, enough,
  entire, especially, estimate, etc, evaluate, even, ever, every, everyone, everything, everywhere, exactly, example, excel, except,
  exclude, excluding, expand, expanding, expect, expected, explain, explore, fact, fairly, fall, fallen, falling, far, fare, fared, faring,
  fast, faster, fastest, feel, fell, few, few things, fewer, figure, file, finally, find, fine, first, focus, folks, follow, for, forget,
  forward, found, from, full, further, fyi, gain, gained, gave, general, generally, generate, generated, get, getting, give, given, giving,
  glance, go, goes, going, gone, good, got, graph, great, grew, gross, grow, growing, grown, growth, guess, guys, had, happen, happened,
  happening, has, hasn't, have, haven't, having, he, he's, hello, help, her, here, hey, hi, high, higher, highest, highlight, him, his, hit,
  honest, honestly, hope, hoping, how, how'd, how're, how's, however, huge, i, i'd, i'll, i'm, i've, idea, identify, if, ignore, ignoring,
  impact, important, in, include, including, increase, increased, info, information, insight, instead, interested, interesting, into,
  investigate, is, isn't, issue, it, it'll, it's, its, jump, jumped, just, keep, key driver, key figure, key number, key takeaway, kind,
  kindly, know, larger, largest, last, late, lately, later, latest, lead, leading, learn, leave, leave out, left, less, let, let's, level,
  like, likely, line, list, little, live, long, look, looking, lose, losing, loss, lost, lot, low, lower, made, main, major, make, making,
  manager, many, market, matter, maybe, me, mean, meeting, might, mind, mine, minus, mix, moment, money, month, more, morning, most, mostly,
  move, moved, moving, much, must, my, myself, name, near, nearly, need, net, never, new, next, nice, "no", none, nor, normally, not,
  nothing, notice, noticed, now, number, of, "off", often, ok, okay, "on", once, one, online, only, open, option, or, order, other, ought,
  our, ours, ourselves, out, outside, over, overall, overview, own, owner, part, particular, particularly, past, people, per, percent,
  percentage, perform, performance, performed, performing, perhaps, period, pick, picked, picking, place, plan, planning, please, pls,
  plummet, plummeted, plus, plz, point, poor, poorly, popular, position, possible, possibly, potential, prepare, present, pretty, previous,
  probably, problem, provide, pull, purchase, push, put, quarter, question, quick, quickly, quite, range, rank, ranked, ranking, rate,
  rather, read, ready, real, really, reason, reasonable, recap, recent, recently, recommend, recommendation, regarding, related, relative,
  remove, replace, swap, report, rest, result, review, right, rise, risen, rising, rose, roughly, run, rundown, running, said, sale, same, saw, say,
  saying, season, see, seem, seemed, seen, sell, seller, selling, send, sense, several, shall, shape, shaping, share, she, shift, shifted,
  shop, should, shouldn't, show, showing, shown, side, simple, since, single, situation, skip, slipped, slow, slowed, slowing, slump,
  slumped, small boutique, small shop, smaller, smallest, snapshot, so, sold, some, something, somewhat, soon, sorry, sort, specific,
  specifically, spend, spending, spent, spike, spiked, split, spreadsheet, start, started, starting, stat, statistic, status, stay, still,
  stop, store, strong, stronger, strongest, struggling, stuff, style, such, suddenly, suggest, suggestion, summarise, summarize, summary,
  suppose, sure, surge, surged, take, taken, taking, talk, tanked, team, tell, term, than, thank, thanks, that, that's, the, their, them,
  then, there, there's, these, they, they're, thing, think, thinking, this, this sheet, this table, those, though, thought, three, through,
  thx, till, time, to, today, together, tomorrow, too, took, top, total, toward, tracking, trade, trading, tried, try, trying, turn, two,
  type, typical, typically, ugh, under, understand, unless, until, up, update, upon, urgent, us, use, used, using, usual, usually, value,
  versus, very, view, visit, volume, vs, wanna, want, wanted, was, wasn't, way, we, we stand, we'd, we'll, we're, we've, weak, weaker, week,
  well, went, were, weren't, what, what'd, what's, whats, when, when's, where, where's, whether, which, while, who, who's, whole,
  whole period, why, why's, will, win, winner, wish, with, within, without, won't, wonder, wondering, word, work, worked, working,
  listing, variant, variation, record, row, dollar, pound, euro, yuan, usd, gbp, eur, cny, rmb, 人民币, 美元,
  worldwide, worried, worse, worth, would, wouldn't, write, wrong, yeah, year, "yes", yet, you, you'd, you're, your, yours,
  一下, 一个, 一些, 一件, 一份, 一共, 一套, 一家, 一批, 一条, 一样, 一次, 一款, 一段, 一波, 一点, 一点点, 一版, 一直, 一眼, 一篇, 一般,
  一起, 一遍, 万一, 上, 上升, 上去, 上来, 上涨, 上面, 下去, 下来, 下滑, 下跌, 下降, 下面, 不, 不了, 不会, 不到, 不同, 不够, 不太,
  不好, 不少, 不怎么, 不用, 不看, 不能, 不行, 不要, 不过, 不错, 与, 业绩, 东西, 两个, 严重, 为, 为了, 为什么, 为何, 为啥, 主力, 主推,
  主要, 么, 之前, 之后, 之外, 之间, 也, 也就是, 了, 了解, 事情, 于是, 人家, 什么, 什么样, 今后, 介绍, 从, 仔细, 他们, 他家, 以前,
  以及, 以后, 以外, 会, 会不会, 估计, 但是, 体现, 作为, 你, 你们, 使用, 供参考, 依据, 保持, 值不值, 值不值得, 值得, 假如, 做, 做一份,
  做个, 做做, 做得, 做的, 全国, 全年, 全店, 全部, 全部时间, 全面, 公司, 关于, 关注, 关键, 其中, 其他, 其它, 其实, 具体, 内容, 再, 写,
  写个, 准备, 减少, 几, 几个, 几件, 几天, 几家, 几款, 几种, 出个, 出了, 出来, 出现, 分享, 分别, 分布, 分开, 分析, 列一下, 列出, 列表,
  刚才, 判断, 别的, 到, 到底, 前面, 剩下, 办法, 加上, 加点, 包括, 协助, 单独, 卖, 卖不, 卖出, 卖掉, 占比, 却, 原因, 原来, 去掉, 参考,
  又, 及, 反而, 发现, 发生, 变化, 变得, 变成, 另外, 只是, 只有, 只看, 只要, 可以, 可否, 可能, 各, 各个, 各家, 各种, 各类, 各自, 合理,
  合计, 合适, 同时, 同样, 后面, 吗, 吧, 呀, 告诉, 告诉我, 呢, 周报, 咋, 咋回事, 咋样, 和, 咱, 咱们, 咱家, 哎, 哪, 哪个, 哪些, 哪儿,
  哪几, 哪几个, 哪几款, 哪块, 哪天, 哪家, 哪种, 哪类, 哪边, 哪里, 啊, 啥, 啥时候, 啥样, 啥的, 喂, 嗯, 回事, 回顾, 因为, 因素, 图表,
  在, 地方, 基于, 基本, 增加, 增长, 处于, 多不多, 多久, 多大, 多少, 大家, 大概, 大约, 大致, 好, 好不好, 好了, 好像, 好多, 如何, 如果,
  它, 它们, 它家, 完整, 定位, 实际, 家的, 容易, 对, 对不对, 对于, 对应, 对比, 导致, 小店, 就, 就是, 尽快, 尽量, 展示, 差, 差不多,
  已经, 市场, 市面, 市面上, 希望, 带来, 帮, 帮帮, 帮忙, 帮我, 干嘛, 平台, 平均, 并且, 应该, 店里, 店铺, 建议, 开会, 开始, 弄一下, 弄个,
  当下, 当前, 影响, 往上, 往下, 很多, 得, 得出, 怎么, 怎么办, 怎么回事, 怎么样, 怎样, 思路, 总, 总体, 总共, 总结, 总计, 总额, 情况,
  情形, 想, 想想, 想看, 想知道, 想要, 意见, 感觉, 我, 我们, 我家, 我店, 或, 或者, 或许, 所以, 所有, 所有时间, 手上, 手里, 打法, 打算,
  找出, 找到, 找找, 把, 把握, 投入, 报告, 报表, 拆分, 拆开, 拆解, 拉一下, 拉下, 拉个, 按, 按照, 按理, 换个, 换成, 排一下, 排个, 排名,
  排序, 排行, 接下来, 接着, 推荐, 提供, 提升, 提高, 搞, 搞个, 支持, 收到, 改为, 改成, 效果, 数字, 数据, 数量, 整个, 整体, 整理, 文件,
  新品, 新款, 新的, 方便, 方向, 方案, 方面, 时候, 时间, 明显, 明细, 是, 是不是, 是否, 是啥, 显示, 暴涨, 暴跌, 更, 更多, 更好, 最,
  最低, 最后, 最多, 最大, 最好, 最新, 最终, 最近, 最高, 有, 有些, 有何, 有哪些, 有啥, 有多少, 有无, 有没有, 有点, 期间, 未来, 本店,
  来一, 来个, 来看, 来着, 来说, 查, 查一下, 查看, 核心, 根据, 梳理, 概况, 概览, 款, 正在, 正常, 每, 每个, 比, 比一比, 比例, 比如,
  比比, 比较, 汇总, 没, 没啥, 没有, 没有人, 注意, 涨, 清单, 清楚, 点评, 然后, 然而, 特别, 状况, 状态, 现在, 现有, 现状, 理由, 生意,
  生成, 用来, 由于, 的, 的话, 目前, 直接, 相关, 相对, 相比, 看, 看一下, 看一看, 看一眼, 看下, 看到, 看看, 看起来, 真的, 瞅瞅, 瞧瞧,
  知道, 研究, 确定, 确认, 程度, 稍微, 究竟, 空间, 突然, 符合, 等等, 策略, 简单, 算一下, 算下, 算算, 类似, 类型, 累计, 细看, 经营, 结果,
  给, 给出, 给我, 统计, 继续, 维度, 综合, 老板, 考虑, 而, 而且, 能不能, 能否, 能够, 自动, 自家, 自己, 至于, 行不行, 行情, 表格, 表现,
  要, 要不要, 要是, 要求, 观察, 规划, 觉得, 角度, 解释, 计划, 计算, 订单, 认为, 让, 讲讲, 评价, 评估, 试试, 该, 详情, 详细, 说下,
  说明, 说说, 请, 请教, 请问, 谁, 谢谢, 贡献, 走势, 越来越, 跌, 跑一下, 跟, 较, 输出, 辛苦, 过去, 运营, 近期, 还, 还好, 还是, 还有,
  还能, 还行, 还要, 这, 这一季, 这个, 这么, 这些, 这件, 这份, 这几, 这块, 这季, 这家, 这批, 这条, 这样, 这次, 这款, 这种, 这类, 这股,
  这边, 这里, 进行, 适合, 选择, 通常, 通过, 那, 那个, 那么, 那些, 那款, 那种, 那边, 部分, 都, 都有, 重新, 重点, 针对, 钱, 销售, 门店,
  问下, 问题, 降, 除了, 随便, 需要, 非常, 顺便, 领导, 首先, 高不高, 麻烦,
]
