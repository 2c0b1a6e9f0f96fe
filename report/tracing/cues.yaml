# Turns of phrase, as regular expressions matched without regard to case. Each entry's lines are alternatives.
# In the text that they see, a row's name is a run of ◊ and a number is a run of #.

clause_break:
  - '[,;，；。()（）—\n]|(?<=\s)[-–](?=\s[a-z])|\b(?:while|whereas|but|then|although|though|because|which|who|before(?=\s\w+ing)|as(?=\s(?:it|he|she|they|the|◊)))\b|而|但|随后|其中|因为'
conjunction: ['\band\b|并且?|且']

# Between two names or two numbers of one list.
listed: ['(?:''s)?\s*(?:,\s*(?:and\s+)?|and\s+|&\s*|、|和|与|及|以及)\s*(?:the\s+)?']
# Between two numbers that share what follows them: 10–15 orders, 8 of 12 orders.
paired: ['\s*(?:[-–—~～/至到和、]|,?\s*and|to|or|vs\.?|(?:-\s*)?(?:out\s)?(?:of(?:\sthe|\sits)?|for)(?:\s*-)?)\s*']
versus: ['\s*(?:[-–:比]|to|vs\.?|against)\s*']
# Between a number and the name after it that it belongs to.
belongs_to:
  - '\s*(?:[a-z-]+\s+){0,3}?(?:in|for|from|at|during|on|by|to|of|was|is)\s+(?:the\s+)?(?:(?:month|week)\sof\s)?'
  - '\s(?=◊+\s*(?:[,;.]|and\b|$))|\s*[(（]\s*|\s*[^\W\d]{0,6}(?:来自|出现在|是|为)\s*'
# Between a number and the measure after it.
counts: ['\+?\s*-?\s*(?:(?:in|of|from|at|worth\sof)\s+)?(?:(?:the|its|his|her|their|all|total|more|fewer|new|paid|unique|distinct)\s+){0,2}|\s*[多余]?[个位名条次家]?的?\s*']
# Between a measure and the number after it, when nothing else can be meant.
amounts_to:
  - '\s*(?:(?:in|for|of|from)\s(?:the\s)?◊+\s*)?◊*\s*(?:(?:of|was|were|is|are|at|to|by|reached|totall?ed|came|stood|stands|hit|about|around|only|just|now|also)\s+){0,3}[:：(（]?\s*'
  - '\s*[也则仅约共]?(?:为|是|达|达到|有|了|至|到|合计)?了?约?\s*'
counts_rows: ['\s*[个款种家]?']
row_noun: ['product|item|sku|style|listing|variant|customer|(?:day|week|month|quarter|year|period)s?|商品|单品|款|链接|客户']
one_phrase: ['\s*-?\s*']
# Before a measure that only qualifies another: "after fees and returns", "a unit".
aside: ['(?:\b(?:after|excluding|including|net\sof|less|per|each|every)\s(?:\w+\sand\s)?|扣除[^\W\d]{0,8}|不含|每)$']
# Words that carry a sentence on without bringing in a new measure.
linking: ['\b(?:against|versus|vs|compared|ahead|behind|followed|next|second|third|whereas|earlier|ago|year|month|last|respectively|around|nearly|almost|roughly|now|still|down|up)\b|其次|分别|则|仅|只|较|比|从|由|去年|上月|整体']
onward: ['#\S*\s(?:[^\s,;]+\s){0,3}to\s(?:about\s)?#']
among: ['\bamong\b|之中|当中|[品类款]中']

# Before a name that the subject is compared with or set apart from.
baseline:
  - '(?:\b(?:than|vs\.?|versus|against|compared\s(?:with|to)|ahead\sof|behind|over|after|above|below|since|beating|beat|trailing|trails|unlike|times|twice)|(?:\b(?:up|down|higher|lower)|\b(?:rose|fell|grew|dropped|climbed|increased|decreased|declined))\s(?:from|on))\s(?:(?:in|that|of|the|for|last)\s){0,3}$'
  - '(?:(?<![占环同])比|较|高于|低于|超过|仅次于|领先于?|落后于?|相对于?|不及)\s*$'
baseline_after_change: ['\s*(?:[a-z]+\s+)?(?:from|on)\s+(?:the\s+)?']
excepted: ['(?:\b(?:after|outside(?:\sof)?|excluding|except(?:\sfor)?|besides|apart\sfrom|aside\sfrom|other\sthan|behind|beyond|without)\s(?:the\s)?|除了?|除去|仅次于|不含|不算)\s*$']
excepted_after: ['\s*(?:以外|之外|aside\b)']
# Around a name whose own value the number is not, and for a number that is all the others'.
left_out: ['(?:\b(?:outside(?:\sof)?|excluding|except(?:\sfor)?|(?:apart|aside)\sfrom|other\sthan|without)\s(?:the\s)?|\bnon-|除了?|除去|不含|不算)\s*$']
the_rest: ['\b(?:the\s(?:rest|others?|remaining)|all\sothers?|every(?:one|thing)\selse)\b|其余|其他|剩下']
span_edge: ['(?:\b(?:from|to|until|through|since|between|by)\s|[–至到从自]\s*|截至\s*)$']
span_edge_after: ['\s*(?:to\b|[–至到起]|以来)']
pronoun: ['^\W*(?:(?:it|its|they|their|this\s(?:brand|product|month|market))\b|其(?![他余次中])|该|它)']
another: ['\b(?:rivals?|competitors?|next|second|third|runner|others?|rest|average|median|leader|last|previous|lowest|highest|peak)\b|其次|对手|竞品|其他|其余|平均|第[二三]|最']

whole: ['\b(?:total|overall|altogether|in\sall|whole|entire|shop|store|across)\b|总|合计|整体|全[店部年]|共']
out_of: ['(?:\bof\s(?:the\s|an?\s)?|占\s*|\bvs\.?\s|against\s(?:the\s|an?\s)?|than\s(?:the\s)?)$']
earlier_value: ['(?:\b(?:from|vs\.?|versus|against|compared\s(?:with|to)|than|after)\s(?:(?:about|around|just|only|the)\s)?|(?:从|由|较|比)(?:(?:去年同期|上个?[月周期])的)?\s*)$']
earlier_after: ['\s*(?:[a-z]+\s){0,2}(?:a|the|last)\s(?:(?:previous|prior)\s)?(?:year|month|week|quarter|period|day)']
new_value: ['(?:\b(?:to|at|reach(?:ing)?)\s(?:(?:about|around|just|only|nearly|over|an?)\s)?|[至到达为]了?\s*约?\s*)$']
last_year: ['\b(?:last|previous|prior)\syear|\ba\syear\s(?:ago|earlier|before)|year[- ]o(?:n|ver)[- ]year|\byoy\b|同比|去年|上年']
last_period: ['\b(?:month|week|quarter)[- ]o(?:n|ver)[- ]|\bmom\b|\b(?:previous|prior)\s(?:month|week|quarter)|\b(?:month|week|quarter)\s(?:earlier|before)|环比|[较比]上个?[月周季]']
latest: ['\b(?:latest|last|this|current|recent|final|previous|prior)\s(?:full\s)?(?:month|week|quarter|year|day|period)|[本上当]个?[月周期]|最[近新后]|今年|去年']
spread: ['\brang(?:e[sd]?|ing)\b|\bbetween\b|\bup\sto\b|\bas\s(?:low|high|much|little)\sas|\b(?:max|min)(?:imum)?\b|区间|之间|不等']
first_rows: ['(?:\btop[ -]?|前\s?)(\d{1,2}|[a-z]+|[二两三四五六七八九十])']

# What a number derived from cells must be called.
says_difference: ['\b(?:differen\w+|gap|chang\w+|more|less|fewer|ahead|behind|margin|lead|by|extra|add(?:ed|ing)|lost)\b|[差多少]|变[化动]|领先|落后|环比|同比']
says_share: ['\b(?:share|of|account\w*|ma[kd]e\w*\sup|contribut\w+|represent\w*|proportion|ratio|rate|percentage|margin)\b|[占率]|份额|比[例重]|贡献']
says_sum: ['\b(?:total\w*|together|combined|sum|between\sthem|altogether|overall|in\sall)\b|合计|[共总]|加起来|累计|全年']
says_average: ['\b(?:averag\w+|mean|per|each|an?\s(?:month|week|day|order|unit))\b|均|每']
streak_after: ['[\s-]*(?:(?:consecutive|straight|successive)\b|(?:[a-z-]+\s+){1,4}?(?:in\sa\srow|running)\b)']
streak_before: ['连续第?\s*$']

rise:
  - '\b(?:rose|risen|rises|rising|grew|grown|grows|growing|increas(?:ed|es|ing)|climb(?:ed|s|ing)|jump(?:ed|s)|surg(?:ed|es|ing)|soar(?:ed|s)|gained|rebounded)\b'
  - '(?:\b(?:is|are|was|were|went|been)\s(?:\w+ly\s)?|(?<=[,(:])\s?|^)up\b(?!\sto\b)|(?<!makes\s)(?<!make\s)(?<!made\s)(?<!making\s)(?<!takes\s)(?<!ties\s)(?<!tie\s)(?<!tied\s)(?<!tying\s)\bup(?=\s(?:by\s|from\s|about\s|nearly\s)?#)'
  - '增长(?![率点空潜最放])|上[涨升扬]|增加|攀升|回升|大[涨增]|[涨增升](?=[了至到])|走高'
fall:
  - '\b(?:fell|fallen|falls(?!\s(?:in|on|within|between|short|into))|falling|dropp(?:ed|ing)|drops|declin(?:ed|es|ing)|decreas(?:ed|es|ing)|slipped|slid|dipped|shr[au]nk|shrinking|plunged|slumped|sank)\b'
  - '(?:\b(?:is|are|was|were|went|been)\s(?:\w+ly\s)?|(?<=[,(:])\s?|^)down\b(?!\sto\b)|(?<!marked\s)\bdown(?=\s(?:by\s|from\s|about\s|nearly\s)?#)'
  - '下[降滑跌]|减少|回落|萎缩|大[跌降]|[跌降](?=[了至到])|走低|负增长'
# These give a direction to the number beside them, and claim nothing without one.
rise_named: ['\b(?:rise|increase|gain|jump|growth|uplift)\b|[增涨]幅']
fall_named: ['\b(?:fall|drop|decline|decrease|dip|loss|reduction)\b|[降跌]幅']
takes_away: ['\b(?:took|takes?|taking|shaved|knocked|wiped)(?:\s(?:off|away|out))\b|\b(?:lost|cost|subtracted|removed)\b|拖累|拉低|损失']
more: ['\b(?:higher|more(?!\sthan\s#)|greater|larger|bigger|above|ahead|outsold|outsells|exceed(?:s|ed))\b|高[于出]|超过|领先|(?:[多高]|多[卖赚])了?(?=\s?#)']
less: ['\b(?:lower|(?:less|fewer)(?!\sthan\s#)|smaller|below|behind|trail(?:s|ed))\b|低于|少于|不及|落后|(?:[少低]|少[卖赚])了?(?=\s?#)']
by_amount: ['\s*(?:(?:by|of|about|around|nearly|almost|over|roughly|just|only|some|another|a\sfurther|more\sthan|\w+ly)\s+){0,3}[(（]?|\s*[了达为约近超过]{0,3}\s*']
unreal:
  - '\b(?:not|never|no|nor|without|if|unless|whether|should|would|could|may|might|will|can|to\skeep|expect\w*|likely|risk|when|why|usually|tends?)\b|n[''’]t\b|[?？]'
  - '未(?!付款)|[没若]|不(?![到足及])|并非|如果|一旦|是否|可能|预计|有望|将|(?<![机社])会(?!员)|建议|(?<![供对相效])应|可以|避免|为什么|为何|通常'

highest:
  - '(?<!at\s)\b(?:highest|largest|biggest|greatest|strongest|fastest|busiest|dearest|peak(?:ed|s)?|(?:the|sold|sells|grew|rose|fell)\smost(?!\s(?:recent|of|important|likely))|most\s(?:expensive|popular|profitable))\b'
  - '最[高大多快贵强旺]|峰值|顶峰|见顶'
best:
  - '(?<!at\s)\b(?:best(?!\s(?:to|way|time|window|bet|chance|opportunit))|best-?sell\w+|top(?![\s-]*(?:\d|#|two|three|four|five|ten|up|of))|leads(?!\sto)|leading(?!\sto)|leader|led(?!\s(?:to|by))|led\sby|number\sone|no\.\s?1)\b'
  - '最[好佳]|最畅销|最受欢迎|居首|榜首|冠军|领跑|首位'
lowest: ['(?<!at\s)\b(?:lowest|smallest|fewest|weakest|slowest|cheapest|quietest|the\sleast|trough)\b|最[低小少慢弱淡]|最便宜|谷底']
worst: ['\bworst\b|最差|垫底']
ranked:
  - '\b(?:is|was|are|were|came|comes|ranks|ranked|placed|finished)\s(first|second|third|fourth|fifth)\b(?![\s-](?:highest|largest|biggest|best|lowest|smallest|worst|strongest|most|seen|sold|listed))'
  - '(?:排名|位[居列]|排在?|名列|居|[额量])第([一二三四五1-5])(?![季周天个批])|第([一二三四五1-5])(?=[大高名])'
rank_before: ['\b(second|third|fourth|fifth|2nd|3rd|4th|5th|next)[\s-]$']
not_alone: ['\b(?:one\sof|among|some\sof|two\sof|three\sof|near|nearly|almost|(?:from|below|off|than|to|after|before|of)\s(?:the|its|their)|(?:two|three|four|five|#+))\s(?:(?:the|our|its|your)\s)?(?:◊+(?:''s)?\s)?$|[较比距于]\s*◊*\s*的?$']
not_alone_after: ['[^,;，；。]{0,30}(?:\bsince\b|之一|以来|的(?:前|[两三四五#]|几))|[\s-]*(?:markets|months|products|brands|sellers|countries|regions|categories|items|days|weeks)\b']
abroad: ['\b(?:export|overseas|foreign|international|abroad|non-)|海外|出口|境外|国外']
remainder: ['^\W*(?:others?|all\sothers?|the\srest|rest|total|all|unknown)\b|^(?:其他|其它|其余|合计|总计|全部|未知)']

advises:
  - '(?:^|[,;:(]|\b(?:and|or|then|so|to)\s)[\s*_]*(?:try|test|aim|set|raise|cut|lower|reduce|increase|lift|keep|hold|cap|limit|offer|run|add|launch|restock|reorder|buy|order(?=\s(?:#|about|around|at|an?|another))|price(?=\s(?:it|the|at|new|them|◊))|stock(?=\s(?:#|up|about))|allocate|shift|move|plan|start|bring|grow|discount(?=\s(?:it|the|them|by|◊))|mark|review(?=\s(?:it|the|in|after))|check|push|bundle|prepare|spend(?=\s(?:#|about|up))|focus|clear|trial|list|allow|give|expand|boost|improve|rerun|send|promote|chase|introduce|extend|pause|place)\b(?!\s(?:of|was|were|is)\b)'
  - '\b(?:should|recommend\w*|suggest(?:ed)?|propos\w+|consider|advis\w+|targets?|targeting|goal|aim(?:ing)?|budget|to\stry|worth\s(?:trying|testing)|(?:you|we)\s(?:could|can|might))\b'
  - '建议|不妨|[可宜](?:以|先|将|把|考虑|尝试|试)|(?<![供对相效])应[该当将把]?|目标|争取|力争|尝试|试[销卖行投]|考虑|推荐|计划|控制在|(?<!需)(?<!需要)[补备]货(?!成本|金额|[后前的])|首[单批]|试单|定[在为]|[提调][高升低整]?[至到](?!了)|预留|预算'
states:
  - '\b(?:was|were|had|has|have|sold|earned|made|brought|reached|rose|fell|grew|dropped|totall?ed|accounted|accounts|sells|earns|brings|holds|makes|stands|currently|already|because|since|given|despite|which|whose|where|that)\b'
  - '已经?|因为|由于|鉴于|上[月周]|去年|了|高达|仅|只有|◊\s*的[^\W\d]{0,5}(?:为|是|达)'
supposes: ['\b(?:if|would|could|should|might|will|can)\b|如果|若|假[设如]|可(?![售比])|(?<![功性产])能|将|(?<![机社])会(?!员)|预计']
# What follows these is offered as a fact, however the sentence began.
gives_reason: ['\b(?:because|since|given|despite|already|which|whose|as(?=\s(?:it|its|they|their|the|◊))|typically|usually)\b|因为|由于|鉴于|毕竟|通常|普遍|◊[''’]s\s(?:\w+\s){1,3}(?:is|of)\b']
deadline: ['\b(?:within|every|after)\s$']
deadline_after: ['\s*个?(?:小时|天|周|月)(?:[之以]?[后内])']
outsiders: ['\b(?:competitors|rivals|shoppers|customers|buyers|industry|the\smarket)\b|竞品|对手|同行|行业|市场|顾客|买家']
# In the heading of a column that holds a tool's own advice.
recommended: ['\bto\s(?:re)?order\b|\b(?:recommended|suggested)\b|建议']
# These make a number a fact, unless it is where something is to be moved to.
possesses: ['\b(?:its|their|current|existing|today|now)\b|◊[''’]s?\s|目前|当前|现[有在价]|[其该]']
moves_to: ['(?:\b(?:to|by|within|under|below|above)\s(?:about\s|around\s)?|(?:[至到在]|提[升高]|降低|[上下]调|[补备]货)\s*约?\s*)$']
stated_past: ['\b(?:was|were|had|sold|earned|made|brought|reached|rose|fell|grew|dropped|totall?ed|accounted|currently)\b|已经?|目前|当前|了']
states_now: ['\b(?:is|are|with|up|down)\b|[为是达占有]']
aims_at:
  - '(?:\b(?:to|at|by|within|for|of|under|below|above|over|around|about|near|between|an?|another|first|extra|least|most|in|after|every|is|be|than|roughly)|[:：])[\s*]*$'
  - '(?:[至到在为按以约价补订留减满打出]|不超过|不低于|至少|提[升高]|降低|增加|减少|[上下]调|增长|[:：])[\s*]*$'
stated_after: ['\s*(?:[a-z]+\s){0,2}(?:sold|so\sfar|last\s(?:month|week|year)|to\sdate|(?:were|was|came|come|comes)\b)']

# Small numbers that count the report's own parts, or point back at things already named.
rhetorical_after:
  - '[\s-]*(?:(?:key|main|clear|simple|next|quick|big|major|important|practical|possible|other|more)\s){0,2}(?:reason|thing|step|finding|takeaway|action|way|factor|caveat|recommendation|suggestion|option|idea|priorit|insight|question|issue|risk|opportunit|driver|part|area|theme|signal|lever|move|pattern|point\sto|points?\s(?:stand|to\s(?:note|watch)))'
  - '\s*[个条种类大项]?(?:主要|关键|核心)?(?:原因|建议|方面|方向|问题|要点|步|因素|结论|发现|风险|机会|动作|特点|维度|阶段|点)'
# "And one brand has half": the one is a subject, as at the start of a sentence.
joins_clause: ['\b(?:and|but|yet|while|because|since|though|although|as|where|that)\s(?:(?:just|only)\s)?$']
subject_of: ['\s\w+\s(?:alone\s)?(?:ha[sd]|holds|held|takes|took|accounts|accounted|makes|made|sells|sold|leads|led|brings|brought|dominate[sd])\b']
rhetorical_before: ['(?:\b(?:the|these|those|both|other|all)\s|[这那各每同另]|首末|前后|头尾|首尾)\s*$']

time_unit: ['[\s-]*个?(?:(?:working|business|calendar)\s)?(?:(hours?\b|小时)|(days?\b|天|日|工作日)|(weeks?\b|周|星期)|(months?\b|月)|(years?\b|年))']
bounded: ['\b(?:more|less|fewer)\sthan\s$']
of_value: ['(?:\b(?:of|an?|is|are)\s|[:：]\s*)$']
from_name: ['(?:从|由|较|\bfrom\s)\s*◊+\s*(?:的|[''’]s)?\s*$']
negative: ['\b(?:minus|negative|gap|difference|lost|loses?|losing|cost|short|cut|took|refund\w*|return\w*|reduc\w+|drag\w*|offset)\b|[负亏损退差]|拖累|拉低']
rate_named: ['\b(?:growth|share|rate|pace)\b|增[速幅]|增长率|占比|份额']
against: ['\b(?:against|vs\.?|versus|compared\s(?:with|to))\s$']
respective: ['\brespectively\b|分别']
or_beyond: ['#\sor\s(?:less|more|under|over|below|above)|#\s*及?以[上下内]|(?:\b(?:under|below|above|over)\s|不[高低]于\s*|不超过\s*)#']
price_name: ['(?:\bprice|break.even|价)$']
at_price: ['(?:\bat(?:\sa\sprice\sof)?|按|定[在价为]|卖)\s*$']
quartile: ['quartile|\bp[27]5\b|四分位']
fastest: ['fastest|slowest|最[快慢]']
beside_name: ['◊[\s(（:：#–-]*(?:at\sleast\s|[，,]?为?\s*至少\s*)?$']
# What a superlative may be followed or led by, and still be about a table's main measure.
plain_subject: ['\b(?:market|country|region|brand|product|item|category|channel|seller|performer|month|week|day|quarter|year|full|whole|far|way|contributor|team)\b|市场|国家|地区|品牌|商品|品类|渠道|月份|表现|完整']
refers_back: ['^\W*(?:(?:it|its|they|their|this|that|these|next)\b|[其该它这]|按此)|\bits\b']
# Between the two numbers, or the two dates, of "from … to …".
route: ['\s*(?:[^\W\d]{0,4}[至到]了?|to|[–-])\s*']
# Between a verb or a superlative and the number that goes with it.
arrives_at: ['\s*(?:\w+ly\s)?(?:to|at|of|by)\s(?:about\s|just\s)?|\s*[了至到为达]{0,2}\s*']
multiple_of: ['\s*(?:(?:that|those)\sof\s|as\s\w+\sas\s)?(?:the\s)?']
# Four digits that would be a year, if they weren't all that a measure is said to be.
yearlike_amount: ['(?:\b(?:was|were|is|are)|[:：为是有])\s*((?:19|20)\d\d)(?=\s*(?:[.,;](?!\d)|[。，；]|$))']
# Four digits with none of the words that lead to a year, or follow one.
yearlike: ['(?<![\w.,/#-])(?<!\bin\s)(?<!\bthe\s)(?<!our\s)(?<!\bfor\s)(?<!since\s)((?:19|20)\d\d)(?![\w/%-]|[.,]\d)|(?<=[\u3400-\u9fff])((?:19|20)\d\d)(?=天|[。，；]|$)']
# Between a number and the noun after it that it is the size of: "a 5% monthly drop".
amount_of: [' *(?:[a-z-]+ )?|\s*的']
