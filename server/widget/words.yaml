title: {en: Shopping assistant, zh: 购物助手}
open: {en: Open the shopping assistant, zh: 打开购物助手}
close: {en: Close, zh: 关闭}
restart: {en: New conversation, zh: 新对话}
message: {en: Your message, zh: 输入消息}
placeholder: {en: "What are you looking for?", zh: 想找点什么？}
send: {en: Send, zh: 发送}
log: {en: Conversation, zh: 对话记录}
greeting:
  en: Hi! I'm this shop's AI assistant. Tell me what you need, or ask about shipping, returns or your order.
  zh: 你好！我是本店的 AI 助手。告诉我你想找什么，也可以问配送、退换货或订单。
ask_shipping: {en: "How long does shipping take?", zh: 配送需要多久？}
ask_returns: {en: "What is your return policy?", zh: 退货政策是什么？}
ask_orders: {en: "Where is my order?", zh: 我的订单到哪了？}
working: {en: One moment, zh: 请稍候}
sold_out: {en: Sold out, zh: 已售罄}
add: {en: Add to cart, zh: 加入购物车}
ask_add: {en: Add $item to my cart, zh: 把$item加入购物车}
choose: {en: Choose…, zh: 请选择}
next: {en: Continue, zh: 继续}
confirm: {en: Confirm, zh: 确认}
reject: {en: Not now, zh: 暂不}
added: {en: Added to your cart., zh: 已加入购物车。}
cancelled: {en: Nothing was changed., zh: 未做任何更改。}
sign_in: {en: Sign in, zh: 登录}
retry: {en: Try again, zh: 重试}
no_variant: {en: The shop's site doesn't list this option., zh: 店铺网站上没有这个规格。}
no_cart: {en: The cart can't be reached from here. Please use the product's page., zh: 这里无法使用购物车，请到商品页面添加。}
offline: {en: I can't be reached just now. Please try again in a moment., zh: 暂时连接不上，请稍后再试。}
unavailable: {en: The assistant isn't available on this site just now., zh: 购物助手暂未开放。}
limited: {en: I need a short break. Please try again $when., zh: 我需要休息一下，请$when再试。}
too_long: {en: "That is a bit long for me. Could you shorten it?", zh: 这条消息有点长，可以简短一些吗？}
failed: {en: "Sorry, I couldn't answer that. Please try again.", zh: 抱歉，这次没能回答，请再试一次。}
expired: {en: Your sign-in has expired. Reload the page or sign in again to see your orders., zh: 登录已过期。如需查看订单，请刷新页面或重新登录。}
