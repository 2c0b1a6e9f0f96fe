closed: {en: The shopping assistant is off for this shop., zh: 该店铺未开启购物助手。}
closed_remedy: {en: "Its owner turns it on with `tallyloom shop import FILE`.", zh: "店主可运行 `tallyloom shop import FILE` 开启。"}
origin: {en: This site may not use the shop's assistant., zh: 该网站无权使用这家店铺的购物助手。}
origin_remedy: {en: The shop's owner can add it to TALLYLOOM_SHOP_ORIGINS., zh: 店主可将它加入 TALLYLOOM_SHOP_ORIGINS。}
other_shop: {en: The token is for another shop., zh: 该令牌属于另一家店铺。}
other_shop_remedy: {en: Sign in to this one., zh: 请登录本店账号。}
no_conversation: {en: There is no such conversation., zh: 该对话不存在。}
no_conversation_remedy: {en: Leave out thread_id to begin a new one., zh: 去掉 thread_id 即可开始新的对话。}
too_long: {en: The message is over the limit of $limit characters., zh: 消息超过 $limit 个字符的上限。}
too_long_remedy: {en: Please shorten it., zh: 请缩短后再发送。}
too_fast: {en: That is a lot of messages., zh: 消息发送得太频繁了。}
too_fast_remedy: {en: Please try again in a minute., zh: 请一分钟后再试。}
too_many: {en: The assistant has reached today's limit of messages., zh: 今天的消息数量已达上限。}
too_many_remedy: {en: Please try again tomorrow., zh: 请明天再试。}
busy: {en: The assistant is not available just now., zh: 购物助手暂时不可用。}
busy_remedy: {en: Please try again in a moment., zh: 请稍后再试。}
failed: {en: "Sorry, I can't do that just now. Please try again later.", zh: 抱歉，暂时无法处理，请稍后再试。}
