title: {en: Answer, zh: 回答}
complexity: simple
examples:
  - Hi there, what can you do?
  - What is in this file?
  - How long is our warranty?
  - What do the terms of carriage say about damaged parcels?
  - Look up the news on textile tariffs
  - Which columns does the spreadsheet have?
  - 在吗，你能做什么
  - 这个表里有哪些字段
  - 包邮门槛是多少
  - 供应商协议里对次品怎么约定的
  - 上网查一下棉价的新闻
  - 这份文件有多少行
keywords: [
  policy, policies, return policy, refund policy, returns policy, shipping policy, contract, agreement, warranty, terms~,
  document, database, employee, look up, search~, say about, column, how many rows, in this file, in the file, what can you do,
  who are you, this document, the document, this pdf, the pdf, handbook, manual~, knowledge base,
  have to return, allowed to return, can … be returned, return window, return period, returns window,
  可以退, 能退, 能不能退, 怎么退, 无理由, 退货期限, 退货流程, 退货条件,
  政策, 退货政策, 退款政策, 退换货, 合同, 协议, 规定, 规则, 条款, 文档, 数据库, 员工, 搜索~, 字段, 多少行, 哪些列, 你是谁,
  你能做什么, 手册, 知识库, 这份文档,
]
slots: [subject, attributes, brands, regions, where, period, interval, by, measure, top, lowest]
tools: [totals, ranking, time_series, compare_groups, describe_data, database, search_documents, read_document]
plan:
  - id: about
    tool: describe_data
    about: [column, how many rows, how many lines, what is in this, what is in the, what's in this, what's in the, describe the data, describe the file, describe this, date range, what dates, 字段, 多少行, 哪些列, 表里有什么, 文件里有什么, 时间范围]
  - id: whole
    tool: read_document
    args: {document: $request}
    optional: true
    about: [summarise, summarize, summary, sum up, overview, outline, gist, tldr, "tl;dr", key points, main points, takeaways, 总结, 概括, 摘要, 概述, 归纳, 要点, 大意, 主要内容, 讲了什么, 讲的是什么, 说了什么, 写了什么]
  - id: inside
    tool: read_document
    optional: true
    otherwise: true
    about: [what is this … about, what's this … about, what is it about, what is in this, what's in this, describe this, 文件里有什么, 文档里有什么]
  - id: web
    tool: web_search
    args: {query: $request}
    about: [search the web, search the internet, search online, web search, on the web, on the internet, look … up online, look up … online, look online, find … online, check online, google, latest news, news on, news about, in the news, 上网, 网上查, 网上搜, 网上找, 网上说, 联网, 全网, 网络搜索, 百度一下, 谷歌, 搜一下, 搜索一下, 新闻, 最新消息]
  - {id: search, tool: search_documents, args: {query: $request}, optional: true, otherwise: true}
  - id: data
    tool: database
    args: {question: $request}
    optional: true
    about: [database, table, how many, how much, list all, 数据库, 表里, 多少, 哪些]
  - {id: online, tool: web_search, args: {query: $request}, optional: true, otherwise: true}
replies:
  - to: [hello, hi, hey, good morning, good afternoon, good evening, help, what can you do, who are you, 你好, 您好, 嗨, 哈喽, 在吗, 早上好, 你是谁, 你能做什么, 帮助]
    text:
      en: Hello. Attach your orders, your catalogue or competitors' listings, and ask how sales went, what to stock or how to price.
      zh: 你好。上传订单、商品表或竞品数据后，可以问我卖得怎么样、该上什么款、该怎么定价。
  - to: [thanks, thank you, cheers, great, ok, bye, 谢谢, 多谢, 感谢, 好的, 辛苦了, 再见]
    text: {en: You're welcome., zh: 不客气。}
