no_token: {en: This needs a token., zh: 需要令牌。}
bad_token: {en: The token is not valid., zh: 令牌无效。}
expired_token: {en: The token or session has expired., zh: 令牌或登录已过期。}
bad_claims: {en: "The token's claims are not valid ($faults).", zh: 令牌的声明不正确（$faults）。}
token_remedy: {en: "Send a current one as `Authorization: Bearer TOKEN`.", zh: "请以 `Authorization: Bearer TOKEN` 发送有效的令牌。"}
no_secret: {en: "JWT_SECRET is not set, so there is nothing to sign a token with.", zh: 未设置 JWT_SECRET，无法签发令牌。}
no_secret_remedy: {en: "Set it to 32 or more random characters, the same as the server's.", zh: 请将其设为至少 32 个随机字符，并与服务器保持一致。}
no_keys: {en: The identity provider's keys can't be fetched., zh: 无法获取身份提供方的公钥。}
no_keys_remedy: {en: "Try again. If it lasts, check JWKS_URL and the server's log.", zh: 请重试；若持续失败，请检查 JWKS_URL 和服务器日志。}
shopper: {en: A shopper's token can't use this route., zh: 顾客令牌不能使用此接口。}
shopper_remedy: {en: Use a token with the role analyst., zh: 请使用 analyst 角色的令牌。}
not_local: {en: "This server has no credentials, so it answers only its own machine.", zh: 服务器未设置凭据，只响应本机的请求。}
not_local_remedy: {en: "Use http://localhost, or set API_TOKEN.", zh: 请使用 http://localhost，或设置 API_TOKEN。}
other_site: {en: Another site's page can't call this server., zh: 其他网站的页面不能调用本服务器。}
other_site_remedy: {en: "Use the server's own pages. A proxy must pass the Host header on.", zh: 请使用本服务器的页面；代理须原样转发 Host 请求头。}
not_loopback: {en: "The server has no credentials, so it won't listen on $host.", zh: 服务器未设置凭据，不能监听 $host。}
not_loopback_remedy: {en: "Set API_TOKEN, JWT_SECRET or JWKS_URL, or use --host 127.0.0.1.", zh: 请设置 API_TOKEN、JWT_SECRET 或 JWKS_URL，或使用 --host 127.0.0.1。}
not_listening: {en: "Can't listen on $host:$port: $reason.", zh: 无法监听 $host:$port：$reason。}
not_listening_remedy: {en: Choose another --host or --port., zh: 请换一个 --host 或 --port。}

too_many_requests: {en: You are over the limit of $limit requests a minute., zh: 已超过每分钟 $limit 次请求的上限。}
too_many_logins: {en: This address is over the limit of $limit failed logins a minute., zh: 该地址已超过每分钟 $limit 次登录失败的上限。}
too_many_streams: {en: Your tenant is at its limit of $limit open streams., zh: 你的租户已达到 $limit 个并发事件流的上限。}
too_many_remedy: {en: Try again after the seconds in Retry-After., zh: 请在 Retry-After 指明的秒数后重试。}
too_large: {en: The request is over the limit of $limit., zh: 请求超过 $limit 的上限。}
too_long: {en: The message is over the limit of $limit characters., zh: 消息超过 $limit 个字符的上限。}
too_long_remedy: {en: "Shorten it, or upload the text as a file.", zh: 请缩短消息，或将文本作为文件上传。}
too_deep: {en: The JSON is nested over $limit levels deep., zh: JSON 嵌套超过 $limit 层。}
too_many_files: {en: A thread takes at most $limit files., zh: 每个会话最多 $limit 个文件。}
too_many_files_remedy: {en: "Combine them, or use a new thread.", zh: 请合并文件，或新建会话。}
too_large_remedy: {en: Send less., zh: 请减少发送的内容。}
bad_json: {en: "The body is not valid JSON in UTF-8: $reason.", zh: 请求体不是有效的 UTF-8 JSON：$reason。}
not_json: {en: "Send the body as JSON, with `Content-Type: application/json`.", zh: "请以 JSON 发送请求体，并设置 `Content-Type: application/json`。"}
wide_number: {en: A number in the body is too large. Send it as text., zh: 请求体中有数字过大，请以文本形式发送。}
stalled: {en: No more of the body came for $seconds s. Send it again., zh: 已有 $seconds 秒未收到请求体，请重新发送。}

crashed: {en: The request failed unexpectedly., zh: 请求意外失败。}
crashed_remedy: {en: "Try again. If it fails again, report it with the server's log.", zh: 请重试；若仍然失败，请附上服务器日志反馈。}

no_run_here: {en: There is no such run in this thread., zh: 该会话中没有这个运行。}
no_file: {en: There is no such file., zh: 该文件不存在。}
file_in_use: {en: A question has already used this file., zh: 该文件已被提问使用。}
file_in_use_remedy: {en: "Upload another of its name to replace it, or use a new thread.", zh: 可上传同名文件替换它，或新建会话。}
unknown_filter: {en: "Unknown filter: $names. Use layer or thread_id.", zh: 未知的筛选条件：$names。请使用 layer 或 thread_id。}
worker_on_sqlite: {en: "A worker takes its runs from PostgreSQL, and TALLYLOOM_DATABASE_URL is not set.", zh: 工作进程从 PostgreSQL 领取任务，但未设置 TALLYLOOM_DATABASE_URL。}
worker_on_sqlite_remedy: {en: "Set it, or run `tallyloom serve`, which does its own runs.", zh: 请设置该项，或运行 tallyloom serve（它会自行执行任务）。}
worker_idle: {en: "TALLYLOOM_WORKER_RUNS is 0, so this worker would do nothing.", zh: TALLYLOOM_WORKER_RUNS 为 0，该工作进程不会执行任何任务。}
worker_idle_remedy: {en: Set it to 0 only for servers., zh: 请仅对服务器将其设为 0。}
