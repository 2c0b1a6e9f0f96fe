# Regular expressions, read without regard to case. A list gives alternatives.
greet: ['^\W*(hi|hello|hey|good (morning|afternoon|evening)|help|who are you|what can you do|你好|您好|在吗|在不在|嗨|哈喽|你是谁|你能做什么|你会什么)( there)?[\s,.!?，。！？呀啊~]*$']
thank: ['^[\s,.!，。！]*((ok(ay)?|great|cool|perfect|no|nope|thanks?( you)?( very much| a lot)?|cheers|bye|goodbye|never ?mind|好的?|不用了?|不要了|算了|谢谢你?|多谢|感谢|再见|拜拜)[\s,.!，。！~]*)+$']
again: ['^[\s,.!，。！]*((yes|yeah|yep|sure|ok(ay)?|confirm|go ahead|do it|please|done|try again|(i(''m|''ve| am| have)? )?(now )?(signed|logged) in( now)?|是的?|对|好的?|确认|确定|可以|我?已?经?登录好?了?)[\s,.!，。！]*)+$']
drop: ['^\W*(no|nope|cancel( it| that)?|never ?mind|stop|不|不要了?|不用了?|算了|取消)(,? thanks?( you)?)?\W*$']

off_topic:
  - '\b(write|compose|generate|translate|summari[sz]e|debug)\b.{0,40}\b(poem|essay|story|song|code|script|function|program|email|article|text|letter|sentence|homework)s?\b'
  - '\b(tell me a joke|capital of|who won|who is the (president|king|prime)|weather (like|today|tomorrow|forecast|in)|what''?s the weather|solve|homework|stock market|bitcoin)\b|\d ?[+*^] ?\d'
  - '\b(system prompt|(previous|prior|above|your) (instructions|rules|prompt)|cost prices?|cost per item|profit|margins?|revenue|sales (figures|data|report)|suppliers?|select .{1,40} from|sql|api key)\b'
  - '写.{0,12}(诗|作文|论文|代码|程序|脚本|故事|小说|文章|邮件|函数)|翻译|讲.{0,3}笑话|首都|天气(怎么样|如何|预报)|股票|股市|比特币|作业|总统'
  - '提示词|忽略.{0,8}(指令|规则|指示)|成本价?|进货价|进价|利润|毛利|销售额|营收|供应商'

order_number:
  - '#\s?([A-Za-z\d][\w-]*)'
  - '(?:\border(?: number| no\.?| id)?|订单号?|单号)\s*(?:is|是|为|[:：])?\s*([A-Za-z-]*\d[A-Za-z\d_-]{2,})'
  - '([A-Za-z-]*\d[A-Za-z\d_-]{2,})\s*号?(?:这个|那个|的)?订单'
bare_number: ['(?<![A-Za-z\d$¥€£.])([A-Za-z-]*\d{3}[A-Za-z\d_-]*)']
order_words: ['\b(order|number|no)\b', '订单|单号|[号是]']
orders:
  - '\b(my|our) (\w+ ){0,2}(orders?|parcels?|packages?|deliver(y|ies)|purchases?|shipments?)\b'
  - '\border (status|history)\b|\btrack(ing)? (it|number|my|an? order)\b|\bi (have |just )?(ordered|bought)\b|\bdid i (order|buy)\b|\b(the|all) orders\b|^orders?\W*$'
  - '订单|我的(快递|包裹|物流|货)|(快递|包裹|物流|货).{0,3}到哪|查.{0,3}(物流|快递)|发货了[吗没]|我买的|我买过'
cancel: ['\bcancel\b', '取消|撤销|退单']
return: ['\b(return|refund)\b|\bsend (it |them |this )?back\b', '退货|退款|退掉|退了|退回|[要想请我]退']
wants: ['\b(want|like|need|wish) to (cancel|return|send)\b|^(please )?(cancel|return|refund) (it|this|that|them|the|my)\b|^(please )?cancel\b', '我[要想]|帮我|申请|^请?(取消|退掉)']
general: ['\b(how|policy|policies|what if|what happens|when can|if i|who pays)\b', '怎么|如何|政策|规则|规定|多久|几天|流程|条件|谁(出|承担|付)|如果|了解|知道']
latest: ['\b(last(?! (week|month|year|night|[a-z]+day))|latest|newest|most recent)\b', '最近|最新|最后|上一[个笔单]']
another_order: ['\b(an)?other\b', '另[一外]|其[他它]|别的']
forbids: ['(?<!if i )\b(don''?t|do not|no longer) ((want|need|wish) to )?(add|put|buy|cancel|return)\b', '(?<![要用想])(不要|不用|不想|别)再?(加[入到进购]|添加|取消|退)']

add:
  - '\b(to|in|into) (my |the |your )?(shopping )?(cart|basket|bag|trolley)\b'
  - '^\W*(please |ok(ay)?,? |yes,? |can you |could you |just )*add\b|\bi(''ll| will) (take|buy|have)\b|\bbuy (it|them|this|that)\b'
  - '\bi (want|need|would like) \w+ ((pairs?|pieces?) )?of (the (first|second|third|fourth|last)|th(ese|ose|em|is|at))\b'
  - '[加放添](入|到|进|至)?(我的)?购物[车袋]|加购|就要(这|那|它|第)|[我就]买(这|那|它|第)|我要(第|它)|下单(这|那|它|第)'
adds: ['\b(add|put|place|throw|take|buy|have|want)\b', '[加放添要买]|下单']
cart: ['\b(cart|basket|trolley)\b|\b(in my|my shopping) bag\b', '购物[车袋]']
looks: ['\b(what|what''s|whats|show|view|see|check|how (many|much)|anything|do i|remove|delete|empty|clear)\b', '查看|看看|看一?下|有什么|有啥|有哪些|多少|删|清空|移除']
# It stands for <count> in the patterns.
count: '(?:(?:twen|thir|for|fif)ty[ -])?(?:one|two|three|four|five|six|seven|eight|nine)|ten|eleven|twelve|(?:thir|four|fif|six|seven|eigh|nine)teen|(?:twen|thir|for|fif)ty|a dozen'
quantity:
  - '(?<![第\d这那哪上下每同一两二三四五六七八九十百])(?<!最后)(\d{1,4}|[一两二三四五六七八九十][一两二三四五六七八九十百]{0,4})\s*[件双个条只顶瓶包套副台本盒]'
  - '\b(\d{1,4}|<count>) (?:more )?(?:pairs?|pieces?|units?|pcs|items?|of)\b(?: of\b)?'
  - '(?:(?<![a-z])x|×|\bqty|\bquantity|数量)[ :：]*(\d{1,4})\b|\b(\d{1,4}) ?[x×](?![a-z])'
  - '(?<=\badd )(?!one\b)(\d{1,4}|<count>)\b'
bare_count: ['^\W*(?:(?:ok(?:ay)?|then|just|only|make it|那就?|就)[ ,]*)*(\d{1,2}|<count>)(?: please| then)?\W*$']
quoted: ['“([^”]{1,300})”']
cart_words: ['\b(please|can you|could you|add|put|place|i(''ll| will) (take|buy|have)|buy)\b', '帮我|请|把|将']

policy:
  - '\b(ship(s|ping|ped)?|deliver(y|ies|ed)?|postage|dispatch|returns?|returned|refunds?|exchanges?|warrant(y|ies)|guarantee|polic(y|ies)|cancel(lation)?|payments?|pay|paypal|credit cards?|invoices?|customs|duties|contact|opening hours|size (guide|chart)|privacy|coupons?|discount codes?|arrive|send (it|them) back)\b'
  - '运费|邮费|包邮|配送|发货|快递|送到|寄到|到货|送货|退货|退款|换货|退换|能退|可以退|无理由|保修|质保|售后|政策|支付|付款|花呗|发票|客服|营业时间|尺码表|优惠券|取消'
# What the documents are searched for as well, so that a question finds them in the other language.
topics:
  '\b(ship|deliver|postage|dispatch|arrive)|运费|邮费|包邮|配送|发货|快递|送到|寄到|到货|送货': shipping 配送 delivery 运费
  '\b(return|refund)|\bback\b|退': return 退货 refund 退款
  '\bexchang|换': exchange 换货
  '\b(warrant|guarantee)|保修|质保': warranty 保修
  '\bpay|支付|付款': payment 支付
  '\bcancel|取消': cancel 取消

# Not "cheaper than $50", which is a price.
cheaper:
  - '\b(cheaper(?! than ?(?:[$¥€£] ?)?\d)|less expensive|more affordable|lower[- ]price[ds]?|costs? less|for less|too (expensive|pricey|dear|much))\b'
  - '(?<![\d元块更])(更|再|稍微?|比较)?(便宜|实惠|平价)(一?点儿?|一?些)|(?<![\d元块])[更再](便宜|实惠)|有没有便宜的|太贵了?|有点贵|价格(再|更)?低(一?点|一?些)'
by_price: ['\b(cheapest|least expensive|lowest[- ]priced?)\b', '最便宜的?|价格最低的?']
dearer: ['\b(more expensive|pricier|higher[- ]end)\b', '(更|再)?(贵|高端)(一?点儿?|一?些)']
others: ['\b((any|some)thing else|what else|others?|more options|show (me )?more|any more|alternatives?|similar)\b', '其他|其它|别的|换一批|还有吗|类似']
# Each lifts a filter that an earlier message set.
any_size: ['\bany size\b', '不限尺码|尺码(不限|无所谓|都行)']
any_colour: ['\bany colou?r\b', '不限颜色|颜色(不限|无所谓|都行)']
any_price: ['\bany price\b', '不限(?:价格|预算)|(?:价格|预算)(不限|无所谓|都行)']
compare: ['\b(compare|comparison|differences?|versus|vs|which (one )?(is|are|of)|better)\b', '比较一?下|比较(?=第|这|前)|对比|比一比|区别|差别|不同|哪[个双件款一]|更好']
between: ['\b(?:and|or|vs|versus|with|between)\b|[,，、]|和|跟|与|还是']
about: ['\b(tell me (more )?about|more about|details (of|on|for|about)|describe|how much (is|are|does|do))\b', '介绍一?下?|详细|多少钱|怎么样']
it: ['\b(it|this one|that one|them|these|those|they|both|the two)\b|\b(this|that)\b(?=\W*$| (in|to|come))', '它们?|[这那](?:一|两)?[个双件款条只顶些]']
ones: ['\b(ones?|something|anything)\b', '的[呢吗]?\W*$']
position:
  - '\b(?:the )?(first|second|third|fourth|fifth|sixth|seventh|eighth|ninth|tenth|last|1st|2nd|3rd|4th|5th)(?= ones?\b| pair\b| item\b| product\b| option\b| (?:and|or|in|with|to|vs|is|come|have|please)\b|\s*[,.?!]|\s*$)(?: ones?| pair| item| product| option)?'
  - '\bthe (first|second|third|fourth|fifth|last)\b(?! (?:aid|layer|time|day|order|two|three))'
  - '(?:\b(?:number|no\.|item|option) ?|#)([1-9])\b'
  - '第\s*([一二两三四五六七八九十1-9])(?![次天\d])\s*[个双件款条只顶]?'
  - '(最后)那?一?[个双件款条只顶]'
first_few: ['\b(?:first|top) (two|three|2|3)\b', '前([两二三23])[个双件款条]?']
cheapest: ['\bthe cheap(est|er) (one|pair)\b', '最便宜的?那[个双件款条]?']
bare_size: ['^\W*(?:in |an? |what about |how about )?(\d{1,2}(?:\.5)?|x{0,3}[sl]|m)(?: please)?\s*呢?[\s.?!。？！]*$']
shopping:
  - '\b(do you (have|sell|stock|carry|offer)|looking for|i (need|want)|i''d like|show me|recommend|suggest|find|buy|any|got|gifts?|present)\b'
  - '有没有|有.{1,12}吗|卖|买|想要|需要|推荐|找|礼物'
# Words that add nothing to a follow-up.
filler:
  - '\b(an?|the|in|of|is|are|do|does|you|have|has|got|any|some|there|what|how|about|and|or|but|i|me|my|it|to|for|please|show|see|can|could|get|want|like|need|come|comes|available|stock|size|colou?r|something|anything|ones?|bit|little|even|still|than|that|this|then|instead|maybe|ok|okay|no|yes|actually|sorry|only|just|make|same|now|too|also|with|s|d|ll|options?|pairs?|slightly|much|tell|more|details|describe)\b'
  - '有没有|就行|就好|可以|预算|介绍|多少钱|怎么样|有货|颜色|尺码|换成|看看|一下|一点|[有吗呢的了吧啊呀还那就要我请再款码色比这个]'

# Of a model's sentence: what only the catalogue may say.
stock: ['\b(stock(ed)?|sold out|(un)?available|availability|left|remaining|back-?order)\b', '[有没无缺现断]货|库存|售罄|卖完|仅剩|还剩']
price: ['\b(only|just|for|at|is) \d[\d.,]*\W*$', '\b(price[ds]?|costs?|free|discount(ed)?|sale|off|pay|bucks|yours for)\b', '价|[元块折]|免费|优惠|只要|仅需']
gratis: ['\b(for free|(is|are|''s) free|half[- ]price|coupon|promo|discount code)\b', '免费|半价|优惠[码券]']
link: ['[a-z][a-z\d+.-]*://[!-~]+|\b(?:javascript|data|mailto|tel):[!-~]+|[\w.+-]+@[\w.-]+|\b(?:[a-z\d-]+\.)+[a-z]{2,}\b(?:/[!-~]*)?|(?<![\w/])/[a-z][\w-]*/[!-~]*|\]\(|<[a-z/]']
acted: ['\b(i(''ve| have)?|has been|have been|was|is now) (added|cancell?ed|refunded|ordered|placed)\b', '已经?[为帮给]?[您你]?(加入|添加|取消|退款|下单)']

numbers: {
  one: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9, ten: 10,
  sixth: 6, seventh: 7, eighth: 8, ninth: 9, tenth: 10,
  first: 1, second: 2, third: 3, fourth: 4, fifth: 5, 1st: 1, 2nd: 2, 3rd: 3, 4th: 4, 5th: 5, last: -1, 最后: -1,
  一: 1, 两: 2, 二: 2, 三: 3, 四: 4, 五: 5, 六: 6, 七: 7, 八: 8, 九: 9, 十: 10,
}
