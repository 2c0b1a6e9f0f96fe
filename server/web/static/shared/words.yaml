unreachable: {en: The server can't be reached. Check the connection and try again., zh: 无法连接服务器，请检查网络后重试。}
server_error: {en: The server answered with status $status. Try again., zh: 服务器返回状态码 $status，请重试。}

login_title: {en: Log in to Tallyloom, zh: 登录 Tallyloom}
login_hint: {en: "This server needs a token: its API_TOKEN, or one that was issued to you.", zh: 此服务器需要令牌：可使用它的 API_TOKEN，或签发给你的令牌。}
login_expired: {en: Your login has expired. Log in again to carry on where you were., zh: 登录已过期，重新登录即可继续。}
login_token: {en: Token, zh: 令牌}
login_refused: {en: "That token is not valid, or has expired.", zh: 令牌无效或已过期。}
login: {en: Log in, zh: 登录}
logout: {en: Log out, zh: 退出登录}

other_language: {en: 中文, zh: EN}
switch_language: {en: 切换到中文, zh: Switch to English}
switch_theme: {en: Switch between dark and light, zh: 切换深色或浅色}
trace: {en: Trace, zh: 运行轨迹}
stop: {en: Stop, zh: 停止}
attach: {en: Attach files, zh: 添加文件}
remove_file: {en: Remove $name, zh: 移除 $name}
close: {en: Close, zh: 关闭}
cancel: {en: Cancel, zh: 取消}
copy: {en: Copy, zh: 复制}
copied: {en: Copied, zh: 已复制}

milliseconds: {en: $value ms, zh: $value 毫秒}
seconds: {en: $value s, zh: $value 秒}
minutes: {en: $minutes min $seconds s, zh: $minutes 分 $seconds 秒}

status_pending: {en: Pending, zh: 待执行}
status_running: {en: Running, zh: 运行中}
status_waiting: {en: Waiting, zh: 等待中}
status_completed: {en: Completed, zh: 已完成}
status_failed: {en: Failed, zh: 失败}
status_cancelled: {en: Stopped, zh: 已停止}
status_rejected: {en: Rejected, zh: 已拒绝}
status_skipped: {en: Skipped, zh: 已跳过}
