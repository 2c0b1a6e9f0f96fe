chat: {en: Chat, zh: 对话}
loading: {en: Loading…, zh: 加载中…}
none: {en: None, zh: 无}
comma: {en: ", ", zh: 、}

start_title: {en: See how an answer is made, zh: 看清每个回答的来龙去脉}
start_hint: {en: "Ask a question and watch each stage, task and model call as it happens.", zh: 提出问题，实时查看每个阶段、任务和模型调用。}
start_thread: {en: "The thread $thread has no run yet. Ask here, or wait: its first run will open by itself.", zh: 会话 $thread 还没有运行记录。可以在这里提问；它的首次运行开始后也会自动打开。}
no_such_run: {en: "That run has expired or was deleted, or the link is wrong.", zh: 该运行已过期或被删除，也可能是链接有误。}
no_such_thread: {en: "The link's thread_id is not valid. An id has up to 128 letters, digits and _ . : @ -", zh: "链接中的 thread_id 无效。ID 最多 128 个字符，只能包含文字、数字和 _ . : @ -"}
recent: {en: Recent runs, zh: 最近的运行}
ask_placeholder: {en: "Why did November's sales rise?", zh: 十一月的销售额为什么上涨？}
ask_first: {en: Write a question first., zh: 请先输入问题。}
uploading: {en: Uploading $percent%, zh: 正在上传 $percent%}
reading: {en: Reading the files…, zh: 正在读取文件…}
run: {en: Run, zh: 运行}
same_plan: {en: Keep this plan, zh: 沿用本次计划}
rerun: {en: Rerun, zh: 重新运行}
rerun_hint: {en: "It runs in this thread, with the thread's files and any that you add. A run that is waiting for an answer is stopped.", zh: 在本会话中运行，使用会话已有的文件和新添加的文件。正在等待答复的运行会被停止。}
new_question: {en: New question, zh: 新问题}
new_question_hint: {en: It starts a new thread., zh: 将开始一个新会话。}
no_question: {en: A run with no question, zh: 没有问题的运行}
run_of: {en: Run $number of $count, zh: 第 $number 次运行，共 $count 次}
answer_in_chat: {en: Answer in the chat, zh: 去对话中答复}

status_queued: {en: Queued, zh: 排队中}
status_progress: {en: Progress, zh: 进度}
status_started: {en: Started, zh: 已开始}
status_idle: {en: Not used yet, zh: 尚未使用}
unused: {en: Not used, zh: 未使用}

metric_time: {en: Time, zh: 耗时}
metric_events: {en: Events, zh: 事件}
metric_role: {en: Active role, zh: 当前角色}
metric_tools: {en: Tool calls, zh: 工具调用}
metric_files: {en: Files, zh: 文件}
metric_connection: {en: Connection, zh: 连接}
waited: {en: and $time paused, zh: 另暂停 $time}
model_time: {en: $time with the model, zh: 其中模型 $time}
cursor: {en: "up to #$sequence", zh: 最新序号 $sequence}
no_model_time: {en: No model call, zh: 未调用模型}
beside: {en: with $roles, zh: 同时：$roles}
failed_count: {en: $count failed, zh: $count 次失败}
tools: {en: $count tool calls, zh: 工具 $count 次}
tools_one: {en: 1 tool call, zh: 工具 1 次}
models: {en: $count model calls, zh: 模型 $count 次}
models_one: {en: 1 model call, zh: 模型 1 次}
no_calls: {en: No calls, zh: 无调用}
file_counts: {en: $attached attached · $made made, zh: 附件 $attached 个 · 生成 $made 个}
connection_connecting: {en: Connecting, zh: 连接中}
connection_live: {en: Live, zh: 实时}
connection_reconnecting: {en: Reconnecting, zh: 重连中}
connection_paused: {en: Standing by, zh: 待命}
connection_closed: {en: Closed, zh: 已结束}
connection_lost: {en: Lost, zh: 已断开}
connection_note_connecting: {en: Loading events, zh: 正在加载事件}
connection_note_live: {en: Following the run, zh: 正在跟随运行}
connection_note_reconnecting: {en: Nothing will be missed, zh: 不会遗漏事件}
connection_note_paused: {en: Until the run goes on, zh: 运行继续后自动跟随}
connection_note_closed: {en: All events received, zh: 已收到全部事件}
connection_note_lost: {en: The run is gone, zh: 运行已不存在}

roles: {en: Roles, zh: 角色}
all_roles: {en: Show all roles, zh: 显示全部角色}
role_main: {en: Main, zh: 主控}
role_web: {en: Web, zh: 网络搜索}
role_database: {en: Database, zh: 数据库}
role_knowledge: {en: Knowledge, zh: 知识库}
role_report: {en: Report, zh: 报告}
role_files: {en: Files, zh: 文件}
role_analytics: {en: Analytics, zh: 数据分析}
role_copy: {en: Copy, zh: 文案}
role_image: {en: Images, zh: 图片}
role_errand: {en: Errand, zh: 事务}
role_tools: {en: Other tools, zh: 其他工具}

flow: {en: Flow, zh: 执行流程}
flow_help: {en: "The flow. Plus and minus zoom, 0 fits, and the arrow keys move it.", zh: 执行流程。加号和减号缩放，0 适应窗口，方向键平移。}
zoom_in: {en: Zoom in, zh: 放大}
zoom_out: {en: Zoom out, zh: 缩小}
fit: {en: Fit, zh: 适应窗口}
input: {en: Input, zh: 输入}
output: {en: Output, zh: 输出}
tasks: {en: $count tasks, zh: $count 个任务}
tasks_one: {en: 1 task, zh: 1 个任务}
went_back: {en: Sent back $count times, zh: 退回 $count 次}
went_back_one: {en: Sent back once, zh: 退回 1 次}
first_draft: {en: The first draft, zh: 初稿}
drafts: {en: $count drafts, zh: 共 $count 稿}
reused: {en: reused, zh: 复用}
origin_model: {en: model, zh: 模型}
origin_template: {en: template, zh: 模板}
origin_user: {en: yours, zh: 自定}
verdict_passed: {en: passed, zh: 通过}
verdict_sent_back: {en: sent back, zh: 退回}
verdict_unusable: {en: unusable, zh: 不可用}
verdict_not_reviewed: {en: not reviewed, zh: 未评审}
verdict_checked: {en: checked, zh: 已校验}

event_intent: {en: Intent, zh: 意图识别}
event_precheck: {en: Precheck, zh: 信息预检}
event_memory_search: {en: Memory search, zh: 记忆检索}
event_decompose: {en: Plan, zh: 任务拆解}
event_execute: {en: Execute, zh: 执行任务}
event_report: {en: Report, zh: 撰写报告}
event_reflect: {en: Review, zh: 反思评审}
event_quality_review: {en: Verdict, zh: 质量评分}
event_interrupt: {en: Pause, zh: 暂停}
event_result: {en: Result, zh: 结果}
event_summary: {en: Summary, zh: 对话摘要}
event_error: {en: Error, zh: 错误}
event_done: {en: Done, zh: 结束}
kind_run: {en: Run, zh: 运行}
kind_stage: {en: Stage, zh: 阶段}
kind_task: {en: Task, zh: 任务}
kind_model: {en: Model, zh: 模型}
kind_tool: {en: Tool, zh: 工具}
kind_token: {en: Text, zh: 文本}
kind_model_call: {en: Model call, zh: 模型调用}
kind_tool_call: {en: Tool call, zh: 工具调用}

timeline: {en: Timeline, zh: 时间线}
at_once: {en: up to $count tasks at once, zh: 最多 $count 个任务并行}
paused_here: {en: Paused here. The wait is left out., zh: 在此暂停，等待时间不计入。}
nothing_yet: {en: Nothing has started yet., zh: 尚未开始。}

inspector: {en: Inspector, zh: 详情}
whole_run: {en: The whole run, zh: 整次运行}
inspect_hint: {en: "Select a node, a bar or an event to inspect it.", zh: 选择节点、时间条或事件，即可查看详情。}
tab_overview: {en: Overview, zh: 概览}
tab_input: {en: Input, zh: 输入}
tab_output: {en: Output, zh: 输出}
tab_raw: {en: Raw, zh: 原始}
tab_error: {en: Error, zh: 错误}
fact_question: {en: Question, zh: 问题}
fact_intent: {en: Intent, zh: 意图}
fact_review: {en: Review, zh: 评审}
fact_role: {en: Role, zh: 角色}
fact_tool: {en: Tool, zh: 工具}
fact_needs: {en: Needs, zh: 依赖}
fact_reused_from: {en: Reused from, zh: 复用自}
fact_started: {en: Started, zh: 开始}
fact_took: {en: Took, zh: 耗时}
fact_time: {en: Time, zh: 时间}
fact_model: {en: Model, zh: 模型}
fact_tokens: {en: Tokens, zh: Token}
fact_part_of: {en: Part of, zh: 所属}
fact_event: {en: Event, zh: 事件}
fact_event_id: {en: Event id, zh: 事件 ID}
fact_thread_id: {en: Thread id, zh: 会话 ID}
fact_run_id: {en: Run id, zh: 运行 ID}
tokens: {en: "$read in, $written out", zh: 输入 $read，输出 $written}
steps: {en: Steps, zh: 步骤}
first_steps: {en: The first $shown of $count steps, zh: 前 $shown 个步骤，共 $count 个}
belongs_to: {en: Belongs to, zh: 所属步骤}
nothing_here: {en: Nothing was logged here., zh: 没有记录。}
no_events: {en: It has no events., zh: 没有事件。}
no_error: {en: No error., zh: 没有错误。}
show_all: {en: Show all $count characters, zh: 显示全部 $count 个字符}
first_rows: {en: The first $shown of $count rows, zh: 前 $shown 行，共 $count 行}

run_data: {en: Events and results, zh: 事件与结果}
tab_events: {en: Events, zh: 事件}
tab_report: {en: Report, zh: 报告}
tab_files: {en: Files, zh: 文件}
tab_data: {en: Raw data, zh: 原始数据}
search_events: {en: Search events, zh: 搜索事件}
filter_status: {en: Filter by status, zh: 按状态筛选}
any_status: {en: Any status, zh: 全部状态}
events: {en: $count events, zh: $count 个事件}
events_one: {en: 1 event, zh: 1 个事件}
events_of: {en: $shown of $count, zh: $shown / $count}
no_match: {en: No event matches., zh: 没有符合条件的事件。}
draft: {en: A draft so far. Review may replace it., zh: 当前为草稿，评审后可能被替换。}
no_report_yet: {en: The report will appear here as it is written., zh: 报告撰写时会显示在这里。}
no_report: {en: This run gave no report., zh: 本次运行没有生成报告。}
files_made: {en: Made by this run, zh: 本次运行生成}
files_attached: {en: Attached to the thread, zh: 会话的附件}
table_size: {en: "$name: $count rows, $columns columns", zh: $name：$count 行，$columns 列}
table_size_one: {en: "$name: 1 row, $columns columns", zh: $name：1 行，$columns 列}
passages: {en: $count passages, zh: $count 个段落}
passages_one: {en: 1 passage, zh: 1 个段落}
download: {en: Download, zh: 下载}
trace_json: {en: Trace as JSON, zh: 运行轨迹 JSON}
trace_markdown: {en: Trace as Markdown, zh: 运行轨迹 Markdown}
result_json: {en: Result, zh: 结果 JSON}
plan_json: {en: Plan, zh: 计划 JSON}
