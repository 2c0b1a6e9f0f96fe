partial: {en: "This report is partial. $problem", zh: 这份报告不完整。$problem}
model_off: {en: "$problem The run went on without the model.", zh: $problem 本次运行已改为不使用模型。}
unusable_reply: {en: "Its reply could not be used, even on a second try.", zh: 模型的回复重试后仍无法使用。}
fallback_intent: {en: "The request was read by rules, not by the model. $cause", zh: 问题改由规则解析，而非模型。$cause}
fallback_headers: {en: The model could not label the unknown columns. $cause, zh: 模型未能识别未知的列。$cause}
fallback_plan: {en: The model gave no plan. $cause, zh: 模型未能给出计划。$cause}
fallback_report: {en: The model failed to write a draft. $cause, zh: 模型未能完成撰写。$cause}
fallback_review: {en: The model gave no review. $cause, zh: 模型未能完成评审。$cause}
intent_skipped: {en: "An intent's folder was skipped: $reason", zh: 已跳过一个意图文件夹：$reason}
unknown_intent: {en: "The plan names the unknown intent $name. The intents are: $known.", zh: 计划中的意图 $name 不存在。可用意图：$known。}

empty_request: {en: There is no question., zh: 没有收到问题。}
empty_request_remedy: {en: "End the messages with the user's question, such as “How did sales go?”.", zh: 请输入问题，例如“最近卖得怎么样”。}
long_request: {en: The question is over $limit characters., zh: 问题超过 $limit 个字符。}
long_request_remedy: {en: "Attach tables as files, and pass long text as background.", zh: 表格请作为文件上传，长文本请放入 background。}
bad_options: {en: "The run's options are not valid: $faults.", zh: 运行选项无效：$faults。}

replaced: {en: The new $name replaces the one attached earlier., zh: 新上传的 $name 已替换之前的同名文件。}
bad_attachment: {en: The attachment $name holds no readable data., zh: 附件 $name 中没有可读取的数据。}
bad_attachment_remedy: {en: "Attach its content as base64, or give its path in `files`.", zh: 请以 base64 附上内容，或在 files 中给出路径。}
too_many_files: {en: A thread takes at most $limit files., zh: 每个会话最多 $limit 个文件。}
too_many_files_remedy: {en: "Combine them, or start a new thread.", zh: 请合并文件，或新建会话。}

ask_slot: {en: "What is the $slot?", zh: "请问${slot}是什么？"}
still_missing: {en: "The answers didn't give the $slot, so nothing was run.", zh: 两次回答都没有给出$slot，因此未执行分析。}
wrong_decision: {en: "This pause doesn't take “$given”. It takes: $allowed.", zh: 当前暂停不接受“$given”，可用的操作：$allowed。}
bad_answer: {en: An answer is a text of 1 to $limit characters., zh: 回答须为 1 到 $limit 个字符的文本。}
review_plan: {en: "Approve, edit or reject this plan.", zh: 请批准、修改或拒绝这份计划。}
cannot_review: {en: A graph with no checkpointer can't pause for a plan's review., zh: 没有检查点的图无法暂停以审核计划。}
needs_checkpointer: {en: "Use open_graph(), or turn review_plan off.", zh: 请使用 open_graph()，或关闭 review_plan。}

no_data: {en: "This needs data, and no file is attached.", zh: 这项分析需要数据，但还没有上传文件。}
no_data_remedy: {en: "Attach your orders, catalogue or competitors' listings, and ask again.", zh: 请上传订单、商品表或竞品数据后再提问。}
no_earlier_report: {en: No earlier report on that is remembered., zh: 记忆中没有与此相关的历史报告。}
only_documents: {en: "No table is attached, so only the documents were searched. For an analysis, attach your data.", zh: 没有上传表格，因此只检索了文档。如需分析，请上传数据。}
other_data: {en: "Attach a file that has it, and ask again.", zh: 请上传相应的文件后再提问。}
needs_model: {en: This request needs a model., zh: 这个问题需要模型才能回答。}
needs_model_remedy:
  en: Set OPENAI_BASE_URL, OPENAI_API_KEY and LLM_MODEL. Without one, ask for an analysis of an attached file, such as “How did sales go?”.
  zh: 请设置 OPENAI_BASE_URL、OPENAI_API_KEY 和 LLM_MODEL。没有模型时，可以上传文件并提出分析类问题，例如“最近卖得怎么样”。
needs_working_model: {en: "The one that is set up gave no usable plan. Try again, or run `tallyloom doctor`.", zh: 已配置的模型没有给出可用的计划。请重试，或运行 tallyloom doctor。}
stray_value: {en: "“$given” takes no value. To change what runs, use “edit”.", zh: “$given”不能附带内容。如需修改，请使用“edit”。}
nothing_read: {en: No data was read for this answer., zh: 这条回答没有查询任何数据。}
not_needed: {en: "Stopped, because the request turned out to mean something else.", zh: 请求的含义与初步判断不同，此调用已停止。}
