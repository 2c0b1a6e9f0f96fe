banner: {en: A made-up shop that shows Tallyloom's shopping assistant. Nothing here is for sale., zh: 这是一家虚构的店铺，用来演示 Tallyloom 购物助手，商品均不出售。}
headline: {en: Made for the weather you actually get., zh: 晴天雨天，都好出门。}
lead: {en: "Shoes, layers and small things that last. Not sure what you need? Ask in your own words.", zh: 耐穿的鞋、外套和随身小物。不知道选哪件？用你自己的话问问看。}
ask: {en: Ask the assistant, zh: 问问购物助手}
example: {en: "Try: “My feet get wet when I run in the rain”", zh: 试试：“我跑步时遇到下雨，脚会湿”}
all: {en: Everything, zh: 全部}
shop: {en: Shop, zh: 商品}
help: {en: Help, zh: 帮助}
cart: {en: Cart, zh: 购物车}
empty: {en: Your cart is empty., zh: 购物车是空的。}
total: {en: Total, zh: 合计}
remove: {en: Remove, zh: 移除}
add: {en: Add to cart, zh: 加入购物车}
variant: {en: Colour and size, zh: 颜色和尺码}
sold_out: {en: Sold out, zh: 已售罄}
no_stock: {en: There is no more of this in stock., zh: 库存不足。}
account: {en: Account, zh: 账户}
sign_in: {en: Sign in, zh: 登录}
sign_out: {en: Sign out, zh: 退出登录}
sign_in_as: {en: Sign in as, zh: 登录为}
demo_sign_in: {en: "This is a demo, so there is no password. Choose a customer, then ask the assistant about your orders.", zh: 演示店铺无需密码。选一位顾客登录，然后向购物助手询问订单。}
requests: {en: Requests that the shop has received, zh: 店铺收到的申请}
no_requests: {en: "None yet. Ask the assistant to cancel or return an order, and it will show here.", zh: 暂无。让购物助手取消订单或退货，申请就会显示在这里。}
cancel: {en: Cancel order, zh: 取消订单}
return: {en: Return order, zh: 退货}
c1001: {en: Ada, zh: 林安}
c1002: {en: Ben, zh: 周本}
symbol: {en: $$, zh: ¥}
