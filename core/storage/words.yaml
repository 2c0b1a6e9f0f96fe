full: {en: "Nothing more can be stored: the disk is full or failing ($reason).", zh: 无法继续写入：磁盘已满或出现故障（$reason）。}
full_remedy:
  en: Free some space, for instance with `tallyloom prune`, and try again. What was stored before is intact.
  zh: 请释放磁盘空间（例如运行 tallyloom prune）后重试。此前保存的内容完好无损。
busy: {en: Another program holds the home folder's database., zh: 主目录的数据库正被其他程序占用。}
busy_remedy: {en: Try again in a moment., zh: 请稍后重试。}
no_thread: {en: There is no thread $thread., zh: 会话 $thread 不存在。}
no_thread_remedy: {en: "Check its id, and that TALLYLOOM_HOME is the same as when it began.", zh: 请检查会话编号，并确认 TALLYLOOM_HOME 与创建时一致。}
deleting: {en: The thread $thread is being deleted., zh: 会话 $thread 正在删除。}
deleting_remedy: {en: Use another thread., zh: 请使用其他会话。}
key_reused: {en: That idempotency key was used for another request., zh: 该幂等键已用于另一个请求。}
key_reused_remedy: {en: Use a new key for each new request., zh: 每个新请求请使用新的幂等键。}
too_many_runs: {en: "$limit runs are unfinished, which is the limit.", zh: 未完成的运行已达上限 $limit 个。}
too_many_runs_remedy: {en: "Wait for one to end, or cancel one.", zh: 请等待其中一个结束，或取消一个。}
too_many_tokens: {en: Today's $limit tokens are spent., zh: 今日的 $limit 个 token 已用完。}
too_many_tokens_remedy: {en: The count starts again at midnight UTC., zh: 额度将在 UTC 零点重置。}
not_waiting: {en: "That run has ended, so nothing waits for an answer.", zh: 该运行已结束，没有等待回答的事项。}
not_waiting_remedy: {en: Ask a new question in its thread., zh: 请在该会话中提出新的问题。}
unknown_pause: {en: "Nothing is waiting under the id $ids.", zh: 没有编号为 $ids 的待办事项。}
unknown_pause_remedy: {en: Use an id from the result's `pending`., zh: 请使用结果中 pending 里的编号。}
still_waiting: {en: "The run waits for a decision on: $ids.", zh: 该运行正在等待对以下事项的决定：$ids。}
no_home: {en: There is nothing to back up in $home., zh: $home 中没有可备份的内容。}
no_home_remedy: {en: Check TALLYLOOM_HOME., zh: 请检查 TALLYLOOM_HOME。}
bad_target: {en: "The backup can't go to $path: $reason.", zh: 无法备份到 $path：$reason。}
bad_target_remedy: {en: "Name a new or empty folder, outside the home folder.", zh: 请指定主目录之外的新文件夹或空文件夹。}
target_used: {en: something is there already, zh: 该位置已有内容}
target_inside: {en: it is inside the home folder, zh: 该位置在主目录之内}
overtaken: {en: A later message in the thread has replaced that run., zh: 该运行已被会话中更新的消息取代。}
newer: {en: $place was written by a newer Tallyloom., zh: $place 由更新版本的 Tallyloom 写入。}
newer_remedy: {en: "Upgrade, or use another home folder or database.", zh: 请升级，或改用其他主目录或数据库。}
foreign: {en: "The database $place has a table $table that another program made.", zh: 数据库 $place 中已有其他程序创建的表 $table。}
foreign_remedy:
  en: Give Tallyloom an empty database of its own. A database that it should analyse goes in TALLYLOOM_SOURCES.
  zh: 请为 Tallyloom 单独准备一个空数据库。要分析的数据库请填入 TALLYLOOM_SOURCES。
not_postgres: {en: TALLYLOOM_DATABASE_URL is not a PostgreSQL URL., zh: TALLYLOOM_DATABASE_URL 不是 PostgreSQL 地址。}
not_postgres_remedy:
  en: Write it as postgresql://USER:PASSWORD@HOST:PORT/DATABASE, or leave it unset for SQLite in the home folder. A database that Tallyloom should analyse goes in TALLYLOOM_SOURCES.
  zh: 请写成 postgresql://用户:密码@主机:端口/数据库；不设置则使用主目录中的 SQLite。要分析的数据库请填入 TALLYLOOM_SOURCES。
no_extra: {en: "TALLYLOOM_DATABASE_URL is set, but the PostgreSQL packages aren't installed.", zh: 已设置 TALLYLOOM_DATABASE_URL，但未安装 PostgreSQL 所需的软件包。}
no_extra_remedy: {en: 'Install them with pip install "tallyloom[postgres]".', zh: '请运行 pip install "tallyloom[postgres]"。'}
bad_url: {en: TALLYLOOM_DATABASE_URL can't be read., zh: 无法解析 TALLYLOOM_DATABASE_URL。}
bad_url_remedy:
  en: "Write it as postgresql://USER:PASSWORD@HOST:PORT/DATABASE, with only libpq's parameters after it. In the password, write % as %25."
  zh: "请写成 postgresql://用户:密码@主机:端口/数据库，其后只能跟 libpq 的参数。密码中的 % 写作 %25。"
not_utf8: {en: "The database $place has the encoding $encoding, which can't hold all text.", zh: 数据库 $place 的编码是 $encoding，无法保存所有文字。}
not_utf8_remedy: {en: Create one with `createdb --encoding UTF8 --template template0`., zh: 请用 createdb --encoding UTF8 --template template0 新建数据库。}
cannot_open: {en: "Tallyloom's database at $place can't be opened: $reason.", zh: 无法打开 Tallyloom 的数据库 $place：$reason。}
cannot_open_remedy:
  en: Check TALLYLOOM_DATABASE_URL, that PostgreSQL is running, that the database exists, and that the user may create tables in it.
  zh: 请检查 TALLYLOOM_DATABASE_URL，并确认 PostgreSQL 已启动、数据库已存在，且该用户有建表权限。
away: {en: Tallyloom's database isn't answering., zh: Tallyloom 的数据库没有响应。}
away_remedy: {en: "Try again in a moment. If this lasts, check that PostgreSQL is running.", zh: 请稍后重试。如果一直如此，请确认 PostgreSQL 是否在运行。}
busy_postgres: {en: Tallyloom's database is busy., zh: Tallyloom 的数据库正忙。}
too_long: {en: A name or an id is too long to store., zh: 名称或编号过长，无法保存。}
too_long_remedy: {en: Keep it under 500 characters., zh: 请控制在 500 个字符以内。}
not_moved:
  en: "$home holds a SQLite database whose threads, knowledge and memory are not in the PostgreSQL database that TALLYLOOM_DATABASE_URL names. Stop Tallyloom and run `tallyloom migrate` to copy them there before you store anything new, or use another TALLYLOOM_HOME."
  zh: $home 中的 SQLite 数据库保存的会话、知识和记忆不在 TALLYLOOM_DATABASE_URL 指定的 PostgreSQL 数据库中。请在写入新内容之前停止 Tallyloom 并运行 tallyloom migrate，或改用其他 TALLYLOOM_HOME。
left_behind:
  en: "$home is used with a PostgreSQL database, but TALLYLOOM_DATABASE_URL is not set, so this process sees only what is in SQLite. Set it, or delete $marks to stay on SQLite."
  zh: $home 已与 PostgreSQL 数据库配合使用，但未设置 TALLYLOOM_DATABASE_URL，本进程只能看到 SQLite 中的内容。请设置该变量；若要继续使用 SQLite，请删除 $marks。
not_shared:
  en: "$home is not the folder that this PostgreSQL database was first used with, so it lacks the files that other processes store. Set TALLYLOOM_HOME to the shared folder. If this is meant to be it from now on, create the empty file $mark."
  zh: $home 不是该 PostgreSQL 数据库最初使用的文件夹，缺少其他进程保存的文件。请将 TALLYLOOM_HOME 设为共享文件夹；若今后就用此文件夹，请创建空文件 $mark。
two_databases:
  en: "$home is also used with another PostgreSQL database, so no stored file is ever deleted from it. If the other is gone, delete the files beside $mark."
  zh: $home 还被另一个 PostgreSQL 数据库使用，因此其中保存的文件不会被删除。如果另一个数据库已不再使用，请删除 $mark 旁边的其他文件。
no_pg_dump: {en: "A backup of PostgreSQL needs the program pg_dump, which is not on the PATH.", zh: 备份 PostgreSQL 需要 pg_dump，但 PATH 中没有该程序。}
no_pg_dump_remedy: {en: "Install PostgreSQL's client programs, in the server's version or a later one.", zh: 请安装与服务器同版本或更高版本的 PostgreSQL 客户端程序。}
dump_failed: {en: "pg_dump could not copy $place: $reason.", zh: pg_dump 无法备份 $place：$reason。}
dump_failed_remedy: {en: "Check TALLYLOOM_DATABASE_URL, and that pg_dump is not older than the server.", zh: 请检查 TALLYLOOM_DATABASE_URL，并确认 pg_dump 的版本不低于服务器。}
bad_home: {en: "The home folder $home can't be used: $reason.", zh: 无法使用主目录 $home：$reason。}
bad_home_remedy: {en: Set TALLYLOOM_HOME to a folder that you can write to., zh: 请将 TALLYLOOM_HOME 设为可写的文件夹。}
no_target: {en: "TALLYLOOM_DATABASE_URL is not set, so there is nowhere to move to.", zh: 未设置 TALLYLOOM_DATABASE_URL，没有可迁移的目标。}
no_target_remedy: {en: Set it to the URL of an empty PostgreSQL database., zh: 请将其设为一个空的 PostgreSQL 数据库的地址。}
no_source: {en: There is no SQLite database in $home., zh: $home 中没有 SQLite 数据库。}
source_in_use: {en: Another process is using the SQLite database in $home., zh: $home 中的 SQLite 数据库正被其他进程使用。}
source_in_use_remedy: {en: "Stop every Tallyloom server and command that uses it, and run this again.", zh: 请停止所有使用它的 Tallyloom 服务和命令后重试。}
source_damaged: {en: "The SQLite database in $home can't be read: $reason.", zh: 无法读取 $home 中的 SQLite 数据库：$reason。}
source_damaged_remedy: {en: Restore it from a backup., zh: 请从备份恢复。}
target_not_empty: {en: "The database $place is not empty: it has rows in $table. Nothing was copied.", zh: 数据库 $place 不是空的：表 $table 中已有数据。未复制任何内容。}
target_not_empty_remedy: {en: "If you have moved already, there is nothing more to do. Otherwise name a new database.", zh: 如果已经迁移过，则无需再操作；否则请指定一个新数据库。}
miscount: {en: "$table has $found rows in PostgreSQL and $wanted in SQLite, so the move was undone.", zh: 表 $table 在 PostgreSQL 中有 $found 行，在 SQLite 中有 $wanted 行，迁移已撤销。}
miscount_remedy: {en: "The SQLite database is as it was. Keep using it, and report this.", zh: SQLite 数据库保持原样。请继续使用它，并反馈此问题。}
