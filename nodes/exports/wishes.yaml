# How people ask for a file. These are regular expressions, matched without regard to case; <name> stands for a part.
# Before they are matched, each list of formats ("PDF and Excel") is blanked out with ▓, or with ▒ if it holds only
# formats that can also be a style of text, and each file's name with ░.

formats:
  pdf: pdf
  docx: (?:ms |microsoft )?word|docx?
  xlsx: (?:ms |microsoft )?excel(?:\s(?:workbook|spreadsheet))?|xlsx?|spreadsheet|workbook|电子表格?|表格文件
  md: markdown|md
  html: html?|网页(?=版|文件|格式)
  json: json
  csv: csv
  pptx: pptx?|powerpoint|幻灯片

parts:
  F: "[▓▒]+"
  start: (?:^|(?<=[,;:!?，。；：！？\n])|(?<=\.\s)|(?<=\s[-–—]\s)|\b(?=(?:and|then)\s)|(?=并|然后|再|同时|顺便|最后))\s*
  end: (?=\s*(?:$|[,;!?，。；！？\n]|\.(?:\s|$)|(?:and|then|so|not|instead of|rather than)\b|并|然后|再|同时|顺便))
  words: "[^,;!?，。；！？\\n]{1,300}?"

  lead: >-
    (?:(?:and|then|also|now|just|please|pls|kindly|ok|okay|finally|is it possible to|let['’]s|(?:i|we)(?:['’]d like| would like| want| need) to|(?:can|could|would|will) you|(?:can|could|may) (?:i|we))\s+){0,5}
  store: (?:export|save|download|output)
  make: >-
    (?:<store>|give|send|get|have|make|create|generate|produce|prepare|write|put|turn|convert|print|render|attach|provide|deliver|build|(?:i|we)(?:['’]d| would) like|(?:i|we) (?:want|need))(?:\s+(?:me|us))?
  it: >-
    (?:it|them|everything|(?:all (?:of )?)?(?:(?:the|this|that|these|those|my|your|our)\s+)?(?:(?:\w+['’]s|last|latest|whole|full|same|above|previous|final|underlying|raw)\s+)?(?:report|results?|analysis|answer|findings|data|tables?|numbers|figures|evidence|plan|above|output)|(?:all (?:of )?)?(?:this|that|these|those)(?: one)?|the same)
  a: (?:(?:an?|one)\s+)?(?:(?:downloadable|printable|nice|single)\s+)?
  kind: (?:\s+(?:files?|documents?|docs?|reports?|versions?|format|cop(?:y|ies)|sheets?|page|export|download|attachment)){0,2}
  called: (?:,?\s+(?:named|called)|[,.]?\s+(?:and\s+)?(?:(?:call|name)\s+(?:it|them|the file)|(?:with the )?file\s?name:?))\s+
  name: (?:["“「'‘][^"”」'’\n]{1,80}["”」'’]|[^,;!?，。；！？\n▓▒]{1,80}?(?=(?:\s+please|[吧吗])?<end>))
  # With these, "to Excel" is no address for the report.
  not_a_target: >-
    \b(?:how|what|why|who|when|is|are|was|were|did|does|do|not|don['’]?t|wants?|needs?|ways?|able|likely|going|order(?=\sto)|help|i|have|us|we|compared?|relative|according|refers?|access|similar|new(?=\sto)|moved?|moving|switch\w*|add|upload\w*|connect\w*)\b
  tail: >-
    (?:<called>░+|\s+(?:please|pls|too|as well|instead|again|now|thanks|for (?:me|us|download|later|next \w+|(?:my|our|the) (?:boss|team|manager|client|meeting|records))|to (?:me|download|share|print)|with (?:the )?charts|(?:that )?(?:i|we) can (?:download|share|print|send)|so (?:that )?(?:i|we) can [\w ]{1,40})){0,3}

  请: (?:(?:并且?|然后|再|同时|顺便|最后|请你?|麻烦你?|帮我|帮忙|给我|能不能|能否|可不可以|可以|能|也|还|那|直接|现在|另外|我想|我?需?要)\s*){0,5}
  存: (?:导出|下载|另存|保存|输出|存)
  做: (?:<存>|导|生成|转换|转|整理|制作|做|打印|出|写|发给?我|给我|来|我?想?需?要|换|改|弄)
  它: >-
    (?:(?:这|那|该|此|本|刚才|刚刚|上面|以上|上述|上一|当前|完整|整|全部|所有)(?:个|份|些|次|张)?的?){0,2}(?:(?:(?:分析|执行|查询)的?)?(?:报告|报表|结果|数据|表格|内容|计划|分析|明细)|它)?
  份: (?:一?[份个张])?\s*
  式: \s*(?:格式|文件|文档|版本?|表格?|报告|报表|形式|的){0,3}
  叫: '[，,]?\s*(?:并|文件)?(?:(?:文件名|名字|名称)(?:就?叫做?|为|是|用|[:：])|命名为|[取起]名[为叫]?|名为|(?<![，,])就?叫做?)\s*'
  吧: (?:<叫>░+|发给?我|给我|下载|导出|出来|一份|一下|就行|即可|看看|好吗|可以吗|行吗|[吧吗呢啊呀]){0,3}

# In order. `keep` and `more` are the words that still say what to analyse.
requests:
  - <start><lead><make>\s+(?:<it>\s+)?(?:(?:out |up )?(?:as|in|to|into)\s+)?<a><F><kind>(?:\s+(?:of|for|from|with)\s+<it>)?<tail><end>
  - <start><lead>(?:<make>\s+the\s+<F>\s+(?:version|export)|(?:<store>|send(?:\sme)?)\s+the\s+<F><kind>)<tail><end>
  - <start><lead><store>\s+(?:<it>\s+)?(?:as|to|into)\s+░+<tail><end>
  - <start><lead>(?:<it>\s+)?(?:as|in)\s+<a><F><kind><tail><end>
  - ^\s*<lead>(?:(?:what|how) about |to )?<a><F><kind><tail>(?=[\s,.!?]*(?:please|thanks)?[\s.!?]*$)
  - (?<=[,.?!，。？！])\s*<F><kind>\s+please<end>
  - <start><lead><store>\s+<it>(?:\s+(?:as|to|in|into)\s+a file)?<tail><end>
  - ^\s*<lead>(?:export|download)<tail><end>
  - <start><lead><make>\s+<it>\s+(?:as|in)\s+a file<tail><end>
  - (?P<keep><start>(?:(?:and|then)\s+){0,2})<lead>(?:<store>|put)\s+(?P<more><words>)\s+(?:(?:as|to|in|into)\s+<a><F><kind>|(?:as|to|into)\s+░+)<tail><end>
  - (?P<keep><start>(?:(?:and|then)\s+){0,2})<lead>(?:<make>\s+<a>|an?\s+|(?=<F>\s+(?:export|report|version)))<F><kind>\s+(?:of|on|about|for|with|showing|covering|listing)\s+
  - (?P<keep><start>(?:(?:and|then)\s+){0,2})<lead><make>\s+<a><F><kind>\s+(?=(?:comparing|analy[sz]ing|explaining|summari[sz]ing)\b)
  - (?P<keep><start>(?:(?:and|then)\s+){0,2})<lead><make>\s+<a><F>\s+(?=(?:[\w-]+\s+){0,3}(?:report|analysis|summary|breakdown)\b)
  - \s+as\s+<a><F><kind><tail>(?:<end>|(?=\s+(?:for|by|with|from)\s))
  - \s+in\s+<a>(?:▓+<kind>|▒+\s+file)<tail><end>
  - (?P<keep>^(?!.*<not_a_target>).{1,300}?)(?:\s+(?:to|into|->|→)\s+<a>|,\s*)▓+<kind><tail>(?=[\s,.!]*(?:please|thanks)?[\s.!]*$)
  - \s*[(（]\s*(?:as |in )?<a>▓+<kind>\s*[)）](?=[\s.?。？]*$)

  - <start><请>(?:[把将]?<它>)<请><做>(?!分析<F>)(?:一下)?<它>[为成到至的]?<份><F><式><吧><end>
  - <start><请>(?:[把将]?<它>)<请><存><它>[为成到至]\s*░+<吧><end>
  - <start><请>(?:[把将]?<它>)[用以按]\s*<F><式>(?:<做>|呈现|提供)<它><吧><end>
  - ^\s*<请><F><式>(?:也要|也来)?<吧>(?=[\s。！？!?]*$)
  - <start><请>(?:[把将]?<它>)(?:导出|下载|保存)(?:一下)?<它>(?:[为成到]文件)?(?:下来)?<吧><end>
  - (?P<keep><start>)<请>[把将](?P<more><words>)<做>[为成到至]?<份>(?:<F><式>|░+)<吧><end>
  - (?P<keep><start>)<请><存>(?![的了过])(?P<more><words>)[为成到至]<份>(?:<F><式>|░+)<吧><end>
  - (?P<keep><start>)<请>(?:导出|生成|制作|(?:做|出|写|给我|来|要)(?=一?份|一?个))<份>(?![的了过])(?P<more>(?:(?![这那该从])[^,;!?，。；！？\n]){1,100}?)的?\s*<F><式><吧><end>
  - (?P<keep><start>)<请>(?:导出|生成|制作|做|出|写|给我|来|要)<份><F>\s*(?:格式|版本?)?的?(?![里中内上]|文[件档])(?=<words>(?:报告|报表|分析)<吧><end>)
  - <请>(?:导出|另存|保存|输出|生成|做成|转成|转为|转(?=▓)|导[到成]|存[为成到]|整理成)[为成到至]?<份><F><式><吧><end>
  - (?<=报告|报表)\s*[(（]?<F>\s*(?:格式|版本?)[)）]?<end>
  - (?<=[，,。])\s*<F>\s*(?:格式|版本?)<吧><end>

# Names that their ending alone doesn't show: those with spaces or quotes, and those that have no ending.
names:
  - '[▓▒](?:<kind><called>|<式><叫>)(?P<name><name>)'
  - (?P<name>(?<![a-z0-9])["“「'‘][^"”」'’\n]{0,80}░["”」'’])
  - \b<store>\s+(?:<it>\s+)?as\s+(?!an?\s)(?P<name>(?:[\w-]+\s){1,4}░+)
  - <存>[为成]\s*(?P<name>[^\s,，。░]{1,20}░+)

# Earlier in the same clause, these say that no file is wanted.
vetoes:
  - \b(?:don['’]?t|do not|never|no need (?:to|for)|can['’]?t|cannot|always)\s+<make>\b
  - \b(?:how (?:(?:do|can|would|should) (?:i|we|you)|to)|from now on|(?:i|we) (?:have|keep|kept|track) (?:my|our|the|it|them|some))\b
  - \b(?:not|is|are|it['’]s|uploaded|attached|exported|saved|stored|kept|available|sold|comes?|came|opens?|such|same)\s*$
  - (?:不要|不用|无需|不需要|不必|别再|^别|不能|无法|没法|怎么(?!样)|怎样|如何(?=把|将|才|$)|以后|每次)[^，。]{0,12}$
  - "[不别无没]$"
# "As Excel, not PDF".
turned_down: '[\s,，]*(?:\b(?:not|instead of|rather than)\s+(?:as |in )?<a>|而?不[要是用]\s*)<F><kind><式>'
# "In a word" and "one word" are not the program.
only_a_word: \b(?:a|one) word\b(?!\s+(?:files?|doc|documents?|reports?|version|copy|and|or|(?:\w+ ){1,3}report)\b)
plan: \bplan\b|计划
data: \b(?:data|tables?|numbers|figures|evidence)\b|数据|表格|明细
# Asks for a report that may not exist yet.
fresh: \ban?\s.*\breport\b|(?:生成|做|写|一份).*报[告表]
# With a format named, these are ours even where another tool saves files.
exporting: \b(?:export|download)\b|导出|下载
courtesy: >-
  (?:\b(?:thanks?|thank you|ok|okay|great|good|nice|perfect|yes|no|actually|please|and|then|also|now|looks|that['’]s|cool|sorry)\b|好的?|谢谢你?|多谢|不错|很好|可以|嗯|行|请|[\W_])*
