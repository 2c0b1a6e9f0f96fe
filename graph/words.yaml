crashed: {en: "The run failed unexpectedly ($error).", zh: 运行意外失败（$error）。}
try_again: {en: "Try again. If it fails again, report it with the log.", zh: 请重试；若仍然失败，请附上日志反馈。}
bad_thread: {en: "A thread's id is 1 to 128 letters, digits or any of . : @ _ -", zh: "会话编号须为 1 到 128 个字母、数字或 . : @ _ -"}
no_run: {en: There is no such run., zh: 该运行不存在。}
already_ended: {en: "That run has ended, so there is nothing to cancel.", zh: 该运行已结束，无法取消。}
draining: {en: The server is stopping., zh: 服务器正在停止。}
draining_remedy: {en: Try again once it is back., zh: 请在其恢复后重试。}
bad_key: {en: An idempotency key is 1 to $limit characters., zh: 幂等键须为 1 到 $limit 个字符。}
bad_title: {en: A title is 1 to $limit characters., zh: 标题须为 1 到 $limit 个字符。}
bad_page: {en: "A page holds 1 to $limit events, after a sequence number of 0 or more.", zh: 每页须为 1 到 $limit 个事件，起始序号不得小于 0。}
bad_trace_format: {en: A trace exports as json or markdown., zh: 运行轨迹只能导出为 json 或 markdown。}
too_many_files: {en: A thread takes at most $limit files., zh: 每个会话最多 $limit 个文件。}
too_many_files_remedy: {en: Combine them., zh: 请合并后再试。}
lacks_db: {en: "The run began with --db $names, which was not given this time.", zh: 该运行开始时使用了 --db $names，但本次未提供。}
lacks_db_remedy:
  en: "It still waits. Go on with `tallyloom resume $thread` and the same --db: passwords are never stored."
  zh: 运行仍在等待。请运行 tallyloom resume $thread 并带上相同的 --db（密码不会被保存）。
lacks_tools: {en: "The run began with tools that this process lacks: $names.", zh: 该运行开始时使用的工具在当前进程中不存在：$names。}
lacks_tools_remedy: {en: It still waits. Resume it from a program that has them., zh: 运行仍在等待。请在具备这些工具的程序中继续。}
no_checkpoint: {en: That run's checkpoints are not in the home folder., zh: 主目录中没有该运行的检查点。}
no_checkpoint_remedy: {en: "Resume it with the checkpointer that it began with, or cancel it.", zh: 请使用其开始时的检查点存储继续，或取消该运行。}
no_end: {en: The run's checkpoints don't match its log., zh: 该运行的检查点与日志不一致。}
stopped: {en: The program that began this run was stopped., zh: 发起该运行的程序已被停止。}
stopped_remedy: {en: "Go on with: tallyloom resume $thread", zh: 继续请运行：tallyloom resume $thread}
deadly: {en: "The process died $times times at the same point of this run, so it is not tried again.", zh: 进程在该运行的同一位置崩溃了 $times 次，因此不再重试。}
deadly_remedy:
  en: "It may need more memory than there is. Try a smaller file or a narrower question, and see the server's log."
  zh: 可能是内存不足。请改用较小的文件或缩小问题范围，并查看服务器日志。
no_question: {en: This thread is not waiting for a clarification., zh: 该会话没有等待澄清的问题。}
no_question_remedy: {en: Send the text as `message`., zh: 请将内容作为 message 发送。}
