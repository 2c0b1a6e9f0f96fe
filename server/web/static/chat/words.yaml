skip: {en: Skip to the message box, zh: 跳到输入框}
retry: {en: Try again, zh: 重试}
search: {en: Search, zh: 搜索}
delete: {en: Delete, zh: 删除}
remove: {en: Remove, zh: 移除}

greeting: {en: "What would you like to know about your shop?", zh: 想了解店铺的什么情况？}
promise:
  en: Attach your orders, products or documents. Every figure in the answer opens its source.
  zh: 上传订单、商品表或文档，回答里的每个数字都能查到出处。
samples_of_example: {en: Try it on a made-up clothing shop, zh: 用一家虚构的服装店试试}
samples_of_files: {en: Ask about these files, zh: 可以这样问}
attach_example: {en: Attach the example shop, zh: 添加示例店铺}
example_shop: {en: Example shop, zh: 示例店铺}
sample_sales: {en: "Why did sales change last month?", zh: 上个月销售额为什么变了？}
sample_sales_hint: {en: "Price, volume and mix, from the orders", zh: 从订单里拆出价格、销量和结构的影响}
sample_selection: {en: "Which dresses are worth stocking?", zh: 连衣裙有什么选品机会？}
sample_selection_hint: {en: "Price bands and styles, from rivals' listings", zh: 从竞品数据里找价格带和款式}
sample_reorder: {en: "What should I reorder?", zh: 哪些款要补货？}
sample_reorder_hint: {en: "Days of cover, from stock and orders", zh: 结合库存和订单算可售天数}
sample_policy: {en: "What does our policy say about exchanges?", zh: 我们的退货政策是什么？}
sample_policy_hint: {en: A quoted answer from the shop's policies, zh: 引用店铺政策原文作答}
sample_overview: {en: "How did sales go?", zh: 销售情况怎么样？}
sample_overview_hint: {en: "Revenue, orders and their trend", zh: 销售额、订单数和走势}
sample_best: {en: "Which products sold best?", zh: 哪些商品卖得最好？}
sample_best_hint: {en: A ranking by net revenue, zh: 按净销售额排名}
sample_stock: {en: "How healthy is the stock?", zh: 库存状况怎么样？}
sample_stock_hint: {en: Its value and what is sold out, zh: 库存金额、售罄和断码}
sample_market: {en: "What is worth stocking?", zh: 有什么选品机会？}
sample_market_hint: {en: "Price bands and styles, from the listings", zh: 从商品列表里找价格带和款式}
sample_summary: {en: Summarise the document, zh: 总结一下这份文档}
sample_summary_hint: {en: "Its main points, quoted", zh: 摘出要点并引用原文}

threads: {en: Threads, zh: 会话}
new_thread: {en: New thread, zh: 新建会话}
untitled: {en: Untitled, zh: 未命名会话}
search_threads: {en: Search threads, zh: 搜索会话}
no_threads: {en: Your threads will be listed here., zh: 你的会话会显示在这里。}
no_threads_found: {en: No thread has those words., zh: 没有找到相关会话。}
show_more: {en: Show more, zh: 显示更多}
show_sidebar: {en: Show the sidebar, zh: 展开侧边栏}
hide_sidebar: {en: Hide the sidebar, zh: 收起侧边栏}
today: {en: Today, zh: 今天}
yesterday: {en: Yesterday, zh: 昨天}
last_week: {en: Last 7 days, zh: 近 7 天}
thread_menu: {en: "Options for “$title”", zh: "“$title”的操作"}
thread_title: {en: The thread's title, zh: 会话标题}
rename: {en: Rename, zh: 重命名}
delete_thread: {en: "Delete this thread?", zh: 删除这个会话？}
delete_thread_hint: {en: "“$title” will be deleted with its reports and files. This can't be undone.", zh: "“$title”及其报告和文件都将被删除，且无法恢复。"}
thread_gone: {en: That thread has expired or was deleted., zh: 该会话已过期或已被删除。}
conversation: {en: Conversation, zh: 对话}
show_earlier: {en: Show earlier questions, zh: 显示更早的提问}
to_newest: {en: Go to the newest text, zh: 回到最新内容}

message: {en: Message, zh: 消息}
placeholder: {en: "Ask about sales, stock, prices or rivals", zh: 问问销售、库存、定价或竞品}
placeholder_answer: {en: "Answer here, or ask something else", zh: 在这里回答，或另提问题}
placeholder_paused: {en: A new question cancels the one that waits, zh: 提出新问题会取消上面待确认的任务}
send: {en: Send, zh: 发送}
sending: {en: Sending, zh: 正在发送}
still_running: {en: "Wait for the answer, or stop it, and then send this.", zh: 请等回答完成或先停止，再发送。}
review_plan: {en: Review the plan first, zh: 先确认计划}

attachments: {en: Attached files, zh: 已添加的文件}
drop_here: {en: Drop tables or documents to attach them, zh: 松开即可添加表格或文档}
uploading: {en: Uploading, zh: 正在上传}
reading: {en: Reading…, zh: 正在读取…}
upload_failed: {en: "A file could not be attached, so the question was not sent. Send it again to go on without the file.", zh: 有文件未能添加，问题尚未发送。再次发送将不带该文件继续。}
thread_files: {en: This thread's files, zh: 本会话的文件}
how_read: {en: How the files were read, zh: 文件的读取结果}
document: {en: Document, zh: 文档}
document_hint: {en: Its passages are searched and quoted in this thread., zh: 本会话会检索并引用其中的段落。}
row_count: {en: $count rows, zh: $count 行}
row_count_one: {en: 1 row, zh: 1 行}
table_count: {en: $count tables, zh: $count 张表}
table_count_one: {en: 1 table, zh: 1 张表}
page_count: {en: $count pages, zh: $count 页}
page_count_one: {en: 1 page, zh: 1 页}
passage_count: {en: $count passages, zh: $count 个段落}
passage_count_one: {en: 1 passage, zh: 1 个段落}
column: {en: Column, zh: 列}
role: {en: Read as, zh: 识别为}
total: {en: Total, zh: 合计}
role_of: {en: Role of $name, zh: "“$name”列的角色"}
no_role: {en: (no role), zh: （不指定）}
guessed: {en: guessed, zh: 推测}
roles_hint: {en: "Analyses find columns by their roles. If one is wrong, change it here.", zh: 分析按角色取用各列，识别有误可在这里更正。}
role_saved: {en: "Saved, also for later files with these headers.", zh: 已保存，今后表头相同的文件也会沿用。}
grain_order_lines: {en: Order lines, zh: 订单明细}
grain_orders: {en: Orders, zh: 订单}
grain_variants: {en: Product variants, zh: 商品规格}
grain_listings: {en: Listings, zh: 商品列表}
grain_snapshots: {en: Listing snapshots, zh: 商品快照}
grain_unknown: {en: Table, zh: 表格}
type_text: {en: text, zh: 文本}
type_integer: {en: whole number, zh: 整数}
type_decimal: {en: decimal, zh: 小数}
type_date: {en: date, zh: 日期}
type_datetime: {en: date and time, zh: 日期时间}
type_boolean: {en: yes or no, zh: 是或否}
roles:
  en: {date: Date, paid_date: Date paid, order_id: Order ID, customer: Customer, region: Region, channel: Channel,
    status: Status, currency: Currency, product: Product, product_id: Product ID, sku: SKU, brand: Brand or seller,
    category: Category, size: Size, colour: Colour, price: Unit price, list_price: List price, cost: Unit cost,
    quantity: Quantity, amount: Line amount, order_total: Order total, paid: Amount paid, refund: Refund,
    discount: Discount, shipping: Shipping, stock: Stock, sold: Units sold, rating: Rating, reviews: Reviews,
    published: Published, description: Description, seo_title: SEO title, seo_description: SEO description,
    image: Image, url: URL}
  zh: {date: 日期, paid_date: 付款日期, order_id: 订单号, customer: 客户, region: 地区, channel: 渠道, status: 状态,
    currency: 币种, product: 商品名称, product_id: 商品 ID, sku: SKU, brand: 品牌或店铺, category: 类目, size: 尺码,
    colour: 颜色, price: 单价, list_price: 原价, cost: 单位成本, quantity: 数量, amount: 金额, order_total: 订单总额,
    paid: 实付金额, refund: 退款, discount: 优惠, shipping: 运费, stock: 库存, sold: 销量, rating: 评分, reviews: 评价数,
    published: 是否上架, description: 描述, seo_title: SEO 标题, seo_description: SEO 描述, image: 图片, url: 链接}

starting: {en: Starting…, zh: 正在开始…}
reconnecting: {en: Reconnecting. The work goes on…, zh: 正在重新连接，任务不受影响…}
rewriting: {en: Improving the draft…, zh: 正在改进初稿…}
waiting_for_you: {en: Waiting for you, zh: 等你确认}
task_count: {en: $count tasks, zh: $count 项任务}
task_count_one: {en: 1 task, zh: 1 项任务}
stage_intent: {en: Reading the question, zh: 理解问题}
stage_precheck: {en: Checking what is needed, zh: 检查所需信息}
stage_decompose: {en: Planning, zh: 制定计划}
stage_execute: {en: Gathering evidence, zh: 查询数据}
stage_report: {en: Writing, zh: 撰写报告}
stage_reflect: {en: Reviewing, zh: 评审报告}

tool_totals: {en: Totals, zh: 汇总指标}
tool_ranking: {en: Ranking, zh: 排名}
tool_time_series: {en: Trend over time, zh: 时间走势}
tool_compare_groups: {en: Comparison, zh: 分组对比}
tool_sales_change: {en: Change in sales, zh: 销售变化归因}
tool_sales_funnel: {en: Payments and refunds, zh: 付款与退款}
tool_sales_margin: {en: Margin, zh: 毛利}
tool_sales_checks: {en: Unusual orders, zh: 异常订单检查}
tool_price_bands: {en: Price bands, zh: 价格带}
tool_title_attributes: {en: Attributes in titles, zh: 标题属性}
tool_opportunities: {en: Opportunities, zh: 选品机会}
tool_compare_brands: {en: Brands compared, zh: 品牌对比}
tool_attribute_trends: {en: Attribute trends, zh: 属性趋势}
tool_assortment: {en: Assortment, zh: 商品结构}
tool_stock_check: {en: Stock check, zh: 库存检查}
tool_reorder: {en: Reordering, zh: 补货建议}
tool_price_advice: {en: Pricing, zh: 定价建议}
tool_launch_window: {en: Launch window, zh: 上新时机}
tool_write_copy: {en: Product copy, zh: 商品文案}
tool_sql_query: {en: SQL query, zh: SQL 查询}
tool_describe_data: {en: Data overview, zh: 数据概览}
tool_database: {en: Database question, zh: 数据库问答}
tool_web: {en: Web research, zh: 联网调研}
tool_web_search: {en: Web search, zh: 联网搜索}
tool_read_page: {en: Reading a page, zh: 读取网页}
tool_web_listings: {en: Listings from the web, zh: 采集在售商品}
tool_marketplace_listings: {en: Marketplace listings, zh: 平台在售商品}
tool_shopper_searches: {en: What shoppers searched for, zh: 顾客搜索记录}
tool_knowledge: {en: Document question, zh: 文档问答}
tool_search_documents: {en: Document search, zh: 文档检索}
tool_read_document: {en: Reading a document, zh: 阅读文档}
tool_errand: {en: Errand with tools, zh: 调用工具办事}
tool_make_image: {en: Image, zh: 生成图片}

sources_count: {en: $count sources, zh: $count 个来源}
sources_count_one: {en: 1 source, zh: 1 个来源}
draft_writing: {en: Writing…, zh: 正在撰写…}
draft_reviewing: {en: This is the first draft. It is being reviewed…, zh: 这是初稿，正在评审…}
draft_rewriting: {en: This is the first draft. The review asked for a better one…, zh: 这是初稿，正按评审意见改写…}
draft_replaced: {en: This replaced the first draft after review., zh: 评审后已用此稿替换初稿。}

pause_clarify: {en: A question for you, zh: 需要你补充}
pause_plan: {en: Review the plan, zh: 请确认计划}
pause_action: {en: Approval needed, zh: 需要你批准}
pause_gone: {en: That was already answered or stopped., zh: 这一项已被处理或已停止。}
your_answer: {en: Your answer, zh: 你的回答}
answer: {en: Answer, zh: 回答}
not_answered: {en: Not answered, zh: 未回答}
approve: {en: Approve, zh: 批准}
edit: {en: Edit, zh: 修改}
reject: {en: Reject, zh: 拒绝}
approve_edited: {en: Approve with edits, zh: 按修改批准}
edit_json: {en: Edit as JSON, zh: 以 JSON 编辑}
discard_edits: {en: Discard edits, zh: 放弃修改}
bad_json: {en: "“$name” is not valid JSON: $reason", zh: "“$name”不是有效的 JSON：$reason"}
after_tasks: {en: after $tasks, zh: 在 $tasks 之后}
plan_approved: {en: You approved the plan., zh: 你已批准计划。}
plan_edited: {en: You approved the plan with edits., zh: 你已修改并批准计划。}
plan_rejected: {en: You rejected the plan., zh: 你已拒绝计划。}
action_approved: {en: You approved $tool., zh: 你已批准 $tool。}
action_edited: {en: You approved $tool with edits., zh: 你已修改并批准 $tool。}
action_rejected: {en: You rejected $tool., zh: 你已拒绝 $tool。}

ask_again: {en: Ask again, zh: 重新提问}
not_copied: {en: "The browser refused to copy. Export it as Markdown instead.", zh: 浏览器不允许复制，请改用 Markdown 导出。}
export: {en: Export, zh: 导出}
format_pdf: {en: PDF, zh: PDF}
format_pdf_hint: {en: To print or send, zh: 用于打印或转发}
format_docx: {en: Word, zh: Word}
format_docx_hint: {en: "To edit, with charts", zh: 可编辑，含图表}
format_xlsx: {en: Excel, zh: Excel}
format_xlsx_hint: {en: The tables and their queries, zh: 数据表及其查询}
format_html: {en: Web page, zh: 网页}
format_html_hint: {en: Figures open their sources, zh: 数字可点开出处}
format_md: {en: Markdown, zh: Markdown}
format_md_hint: {en: Plain text, zh: 纯文本}
format_plan: {en: Plan, zh: 计划}
format_plan_hint: {en: JSON to run again, zh: 可再次运行的 JSON}

review: {en: Review, zh: 评审}
draft_number: {en: Draft $number, zh: 第 $number 稿}
kept: {en: Shown above, zh: 已采用}
verdict_rules: {en: "Composed from the evidence by rules, so it has no scores.", zh: 由规则根据证据生成，因此没有评分。}
verdict_passed: {en: Passed the review., zh: 评审通过。}
verdict_sent_back: {en: The review found faults., zh: 评审发现了问题。}
verdict_unusable: {en: It could not be used., zh: 此稿无法使用。}
verdict_not_reviewed: {en: "Its figures were checked, but the reviewer gave no scores.", zh: 数字已核对，但未取得评分。}
verdict_checked: {en: Its figures were checked. Short answers are not scored., zh: 数字已核对，简短回答不评分。}
score_data_consistency: {en: Data consistency, zh: 数据一致}
score_goal_alignment: {en: Goal alignment, zh: 切题}
score_actionability: {en: Actionability, zh: 可执行}
withheld: {en: Withheld, zh: 未予显示的内容}
withheld_count: {en: $count withheld, zh: $count 处未显示}
withheld_hint: {en: These could not be checked against the sources. Don't rely on them., zh: 以下内容无法与来源核对，请勿采信。}

library: {en: Knowledge and memory, zh: 知识库与记忆}
knowledge: {en: Knowledge base, zh: 知识库}
knowledge_hint: {en: Documents here are searched and quoted in every thread., zh: 这里的文档可在所有会话中检索和引用。}
add_documents: {en: Add documents, zh: 添加文档}
for_shoppers: {en: Shoppers may be answered from them, zh: 可用于回答顾客}
public: {en: Open to shoppers, zh: 顾客可见}
no_documents: {en: "No documents yet. Add or drop policies, manuals or past reports.", zh: 还没有文档。可添加或拖入店铺政策、手册或往期报告。}
document_added: {en: Added $name., zh: 已添加 $name。}
document_replaced: {en: Replaced $name., zh: 已替换 $name。}
document_unchanged: {en: $name was already here., zh: $name 已在知识库中。}
remove_document: {en: "Remove this document?", zh: 移除这份文档？}
remove_document_hint: {en: "“$name” will no longer be searched or quoted.", zh: "“$name”将不再被检索或引用。"}
try_search: {en: Search the documents, zh: 检索文档}
searching: {en: Searching…, zh: 正在检索…}
no_hits: {en: The documents don't say., zh: 文档中没有相关内容。}
memory: {en: Memory, zh: 记忆}
memory_hint: {en: "What Tallyloom remembers of you. What you delete is no longer used.", zh: 这是 Tallyloom 记住的内容，删除后将不再使用。}
layer: {en: Kind of memory, zh: 记忆类型}
layer_long_term: {en: Preferences, zh: 偏好}
layer_analysis: {en: Past findings, zh: 往期结论}
layer_topic: {en: Topics, zh: 话题}
layer_short_term: {en: Recent messages, zh: 近期对话}
layer_working: {en: Work in progress, zh: 当前工作}
no_preferences: {en: "None yet. Say one in a thread, such as “We sell on Amazon”.", zh: 还没有偏好。在会话里说一句即可，例如“我们主要做抖音”。}
no_memories: {en: Nothing is remembered here., zh: 这里还没有记忆。}
forget: {en: Forget, zh: 删除}
forget_all: {en: Forget all of these, zh: 全部删除}
forget_all_hint: {en: "All under “$layer” will be deleted. This can't be undone.", zh: "“$layer”下的全部记忆都将被删除，且无法恢复。"}

status_title: {en: Model and sources, zh: 模型与数据源}
offline: {en: The server can't be reached, zh: 无法连接服务器}
no_model: {en: "No model: reports are composed by rules", zh: 未配置模型，报告由规则生成}
no_model_hint: {en: "To use one, set OPENAI_BASE_URL, OPENAI_API_KEY and LLM_MODEL, and restart the server.", zh: 如需使用模型，请设置 OPENAI_BASE_URL、OPENAI_API_KEY 和 LLM_MODEL 并重启服务。}
model_hint: {en: "Plans, writes and reviews", zh: 负责规划、撰写和评审}
database_down: {en: $name can't be reached, zh: $name 无法连接}
document_count: {en: $count documents, zh: $count 份文档}
document_count_one: {en: 1 document, zh: 1 份文档}
notice_count: {en: $count notices, zh: $count 条提示}
notice_count_one: {en: 1 notice, zh: 1 条提示}
source_web_search: {en: Web search, zh: 联网搜索}
source_make_image: {en: Images, zh: 图片生成}
added_tools: {en: $count connected tools, zh: $count 个外部工具}
added_tools_one: {en: 1 connected tool, zh: 1 个外部工具}
asks_first: {en: Asks first, zh: 需批准}
connected_tools: {en: Connected tools, zh: 外部工具}
no_databases: {en: Databases, zh: 数据库}
no_databases_hint: {en: "To query one, put its URL in TALLYLOOM_SOURCES.", zh: 如需查询数据库，请把连接地址写入 TALLYLOOM_SOURCES。}
