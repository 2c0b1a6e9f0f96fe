which_pause: {en: "Several things are waiting. Choose one with --id: $ids.", zh: 有多个事项在等待，请用 --id 指定：$ids。}
nothing_asked:
  en: That run was cut off, and is not waiting for an answer. Resume it with no decision to carry it on.
  zh: 该运行被中断，并未等待回答。不带任何决定执行 resume 即可继续。
one_decision: {en: "Give only one of --answer, --approve, --reject and --edit.", zh: --answer、--approve、--reject、--edit 只能选一个。}
choose: {en: "a to approve, e to edit, r to reject, or Enter to decide later", zh: 输入 a 批准，e 修改，r 拒绝；直接回车则稍后再定}
not_a_choice: {en: “$typed” is not one of the choices., zh: “$typed”不是可用的选项。}
no_editor: {en: The editor $editor failed. Set EDITOR to one that you have., zh: 编辑器 $editor 启动失败，请设置 EDITOR。}
bad_json: {en: "$path can't be read as JSON: $reason.", zh: 无法将 $path 读取为 JSON：$reason。}
bad_json_remedy: {en: Check the path and the file., zh: 请检查路径和文件内容。}
kept: {en: "The run is kept. Write it with: $command", zh: 运行结果已保留，可用此命令写出：$command}
both: {en: $first $second, zh: $first$second}
written: {en: Wrote $path, zh: 已写入 $path}
waiting: {en: "Waiting. Go on with: $command", zh: 等待回答。继续请运行：$command}
stopped: {en: "Stopped. Go on with: tallyloom resume $thread", zh: 已停止。继续请运行：tallyloom resume $thread}
bad_role: {en: “$text” is not COLUMN=ROLE., zh: “$text”不符合 列名=角色 的格式。}
bad_role_remedy: {en: "The roles are: $roles, or none.", zh: 可用角色：$roles，或 none。}
busy: {en: Waiting for the run that is going on in this thread., zh: 正在等待该会话中进行中的运行结束。}
bad_days: {en: "--days must be from 0 to 36,500.", zh: --days 须在 0 到 36500 之间。}
no_days: {en: "To delete threads by age, give --days or set TALLYLOOM_RETENTION_DAYS.", zh: 如需按时间删除会话，请指定 --days 或设置 TALLYLOOM_RETENTION_DAYS。}
pruned: {en: "Threads deleted: $threads. Stored files deleted: $files.", zh: 已删除 $threads 个会话、$files 个存储文件。}
would_prune: {en: "Threads that would be deleted: $threads.", zh: 将删除 $threads 个会话。}
backed_up: {en: "Copied $size MB to $path. To restore, set TALLYLOOM_HOME to it.", zh: 已将 $size MB 复制到 $path。恢复时请将 TALLYLOOM_HOME 指向该文件夹。}
