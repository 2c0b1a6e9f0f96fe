bad_address: {en: "The address of a database ($where) can't be read.", zh: 无法识别数据库地址（$where）。}
bad_address_remedy:
  en: Write mysql://user:password@host:3306/shop, postgresql://user:password@host:5432/shop, or a SQLite file's path.
  zh: 请写成 mysql://用户:密码@主机:3306/库名、postgresql://用户:密码@主机:5432/库名，或 SQLite 文件的路径。
unknown_kind: {en: "$kind databases are not supported.", zh: 不支持 $kind 数据库。}
unknown_kind_remedy: {en: "Use SQLite, MySQL, MariaDB or PostgreSQL, or export the tables as files.", zh: 请使用 SQLite、MySQL、MariaDB 或 PostgreSQL，或把数据表导出为文件。}
no_database: {en: "The address of a database ($where) names no database.", zh: 数据库地址（$where）中没有库名。}
no_database_remedy: {en: "End the URL with its name, as in …/shop, or set MYSQL_DATABASE.", zh: 请在地址末尾写上库名（如 …/shop），或设置 MYSQL_DATABASE。}
no_file: {en: "There is no SQLite file at $path.", zh: 找不到 SQLite 文件 $path。}
no_file_remedy: {en: "Check the path. In a URL, an absolute path takes four slashes: sqlite:////data/shop.db.", zh: 请检查路径。URL 中的绝对路径要写四个斜杠：sqlite:////data/shop.db。}
no_driver: {en: "The driver for $kind is not installed.", zh: 尚未安装 $kind 的驱动。}
no_driver_remedy: {en: "Install the extra: pip install 'tallyloom[$extra]'.", zh: "请安装：pip install 'tallyloom[$extra]'。"}
unreachable: {en: "The database $name can't be opened: $reason", zh: 无法连接数据库 $name：$reason}
unreachable_remedy:
  en: Check that it is running, and its address, user and password. `tallyloom doctor` tries it again.
  zh: 请确认数据库正在运行，并检查地址、用户名和密码。可运行 `tallyloom doctor` 重试。
write_mysql: {en: "Write one SELECT in MySQL's dialect, with backticks round column names.", zh: 请用 MySQL 方言写一条 SELECT，列名加反引号。}
write_sqlite: {en: "Write one SELECT in SQLite's dialect, with double quotes round column names.", zh: 请用 SQLite 方言写一条 SELECT，列名加双引号。}
write_postgres: {en: "Write one SELECT in PostgreSQL's dialect, with double quotes round column names.", zh: 请用 PostgreSQL 方言写一条 SELECT，列名加双引号。}
not_allowed: {en: "A query can't use “$what”.", zh: 查询中不能使用“$what”。}
not_allowed_remedy: {en: "Use only tables, columns, values and built-in functions.", zh: 请只使用表、列、常量和内置函数。}
unknown_function: {en: "The function $name is unknown here, or does more than compute.", zh: 函数 $name 在此数据库中不存在，或不是纯计算函数。}
unknown_function_remedy: {en: "Use this database's built-in functions for numbers, text and dates.", zh: 请使用该数据库内置的数值、文本和日期函数。}
unknown_column: {en: "There is no column $column.", zh: 没有名为 $column 的列。}
columns_of: {en: "$table has: $columns.", zh: $table 的列：$columns。}
own_database: {en: "$name is Tallyloom's own database, which is never a source.", zh: $name 是 Tallyloom 自己的数据库，不能用作数据源。}
own_database_remedy: {en: "Name the shop's database, and keep Tallyloom's state in a database of its own.", zh: 请指定店铺的数据库，并为 Tallyloom 单独使用一个数据库。}
