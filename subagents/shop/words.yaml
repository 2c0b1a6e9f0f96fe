"off": {en: This shop has no catalogue., zh: 该店铺还没有商品目录。}
greet:
  en: Hello! I can find products, compare them, answer questions on shipping and returns, and help with your cart and orders.
  zh: 您好！我可以帮您找商品、做比较，解答配送和退换货问题，也能协助处理购物车和订单。
thank: {en: You're welcome. Just ask if you need anything else., zh: 不客气，有需要随时找我。}
decline:
  en: Sorry, I can only help with this shop's products, policies, cart and orders.
  zh: 抱歉，我只能解答本店的商品、政策、购物车和订单问题。
trouble: {en: "Sorry, I can't do that just now. Please try again later.", zh: 抱歉，暂时无法处理，请稍后再试。}

found: {en: "Here is what I found${terms}.", zh: "为您找到这些商品${terms}。"}
near: {en: "I found no exact match. These are the nearest${terms}.", zh: "没有完全符合的商品，这些比较接近${terms}。"}
none: {en: "Sorry, I couldn't find anything like that in this shop${terms}.", zh: "抱歉，本店没有找到合适的商品${terms}。"}
none_pass: {en: "Sorry, nothing like that is in stock${terms}.", zh: "抱歉，这类商品目前没有符合条件的现货${terms}。"}
none_cheaper: {en: "Sorry, there is nothing cheaper of this kind in stock${terms}.", zh: "抱歉，这类商品没有更便宜的现货了${terms}。"}
none_else: {en: That is all that I can find of this kind., zh: 这类商品没有其他的了。}
cheapest: {en: "This is the cheapest of its kind in stock${terms}.", zh: "这是同类现货中最便宜的一款${terms}。"}
terms: {en: " ($terms)", zh: "（$terms）"}
min_price: {en: from $price, zh: $price 起}
max_price: {en: up to $price, zh: 不超过 $price}
below: {en: under $price, zh: 低于 $price}
size: {en: size $value, zh: 尺码 $value}
colour: {en: $value, zh: $value}
has_at: {en: "$title$terms is in stock, at $price.", zh: "${title}${terms}有货，售价 $price。"}
has_from: {en: "$title$terms is in stock, from $price.", zh: "${title}${terms}有货，$price 起。"}
lacks: {en: "$title is not available like that$terms. In stock: $options.", zh: "$title 没有这个规格${terms}。有货的是：$options。"}
lacks_plain: {en: "$title has one version only, and its listing doesn't say that$terms.", zh: "$title 只有一种规格，商品信息中没有注明这一点${terms}。"}
option_sold_out: {en: "That version of $title$terms is out of stock. In stock: $options.", zh: "$title 的这个规格${terms}没有货。有货的是：$options。"}
sold_out: {en: $title is sold out., zh: $title 已售罄。}
no_such: {en: "Sorry, I couldn't find “$name” in this shop.", zh: 抱歉，本店没有找到“$name”。}
gone: {en: "I can't tell which product you mean. Tell me its name, or what you are looking for.", zh: 我不确定您指的是哪件商品，请告诉我名称或您的需求。}

quote: {en: "From the shop's own information:\n$text", zh: "店铺的说明如下：\n$text"}
nearest: {en: "The nearest that the shop's information has:\n$text", zh: "店铺说明中最相关的内容如下：\n$text"}
no_policy: {en: "Sorry, I couldn't find that in the shop's information. Please ask the shop.", zh: 抱歉，店铺的说明中没有找到相关内容，请联系店铺。}

which_product: {en: "Which one shall I add to your cart?", zh: 您想把哪一件加入购物车？}
which_option: {en: "Which would you like for $title? $options.", zh: $title 请选择规格：$options。}
external: {en: "This one is sold at its own link, and can't go in the cart.", zh: 这件商品需通过它的链接购买，无法加入购物车。}
too_many: {en: "I can add at most $most of $title. Ask me for that many or fewer.", zh: $title 最多只能添加 $most 件，请减少数量。}
ask_add: {en: "Add $quantity × $name to your cart, at $price each?", zh: 将 $quantity 件 $name 加入购物车（单价 $price）？}
added: {en: Added $quantity × $name to your cart., zh: 已将 $quantity 件 $name 加入购物车。}
added_other: {en: "Added $quantity × $name to your cart, not the $asked that you asked for.", zh: 已将 $quantity 件 $name 加入购物车，而不是您要的 $asked 件。}
add_failed: {en: $name could not be added to your cart., zh: 未能将 $name 加入购物车。}
add_unknown: {en: "I can't tell whether $name was added. Please look at your cart before you try again.", zh: 无法确认 $name 是否已加入，请先查看购物车再重试。}
shop_says: {en: "The shop says: $message", zh: 店铺提示：$message}
ask_read: {en: "May I look at your cart?", zh: 可以查看您的购物车吗？}
cart: {en: "In your cart:", zh: 您的购物车：}
cart_empty: {en: Your cart is empty., zh: 您的购物车是空的。}
cart_unknown: {en: I can't read your cart from here., zh: 我无法读取您的购物车。}
total: {en: "Total: $total", zh: 合计：$total}
rejected: {en: "All right, I haven't changed anything.", zh: 好的，没有做任何更改。}
cut_off: {en: "That was cut off, and I can't tell whether it went through. Please check before you try again.", zh: 操作被中断，无法确认是否已生效，请先核实再重试。}

sign_in: {en: "Please sign in to the shop first, so that I can see your orders.", zh: 请先登录店铺账号，我才能查看您的订单。}
no_orders: {en: I found no orders in your account., zh: 您的账号下没有找到订单。}
no_order: {en: I found no order with that number in your account., zh: 您的账号下没有找到这个订单。}
order: {en: Order $order, zh: 订单 $order}
tracking: {en: "Tracking: $tracking", zh: 物流：$tracking}
older_orders: {en: "For an older order, tell me its number.", zh: 如需查看更早的订单，请告诉我订单号。}
which_order: {en: "Which order do you mean? Tell me its number.\n\n$orders", zh: "您指的是哪个订单？请告诉我订单号。\n\n$orders"}
cancel: {en: cancel, zh: 取消}
return: {en: return, zh: 退货}
no_webhook: {en: "I can't cancel or return orders for this shop. Please contact the shop.", zh: 我无法为本店办理取消或退货，请直接联系店铺。}
ask_request: {en: "Ask the shop to $action order $order?", zh: "向店铺提交订单 $order 的${action}申请？"}
request_received: {en: "The shop has received your request to $action order $order, and will decide on it.", zh: "店铺已收到订单 $order 的${action}申请，结果以店铺处理为准。"}
request_refused: {en: The shop did not accept your request to $action order $order. Please contact the shop., zh: "店铺未接受订单 $order 的${action}申请，请联系店铺。"}
request_unsent: {en: "I couldn't reach the shop, so your request to $action order $order was not sent. Please try again later.", zh: "无法连接店铺，订单 $order 的${action}申请未发出，请稍后再试。"}
request_unknown: {en: "I can't tell whether the shop got your request to $action order $order. Please check with the shop.", zh: "无法确认店铺是否收到订单 $order 的${action}申请，请向店铺核实。"}
