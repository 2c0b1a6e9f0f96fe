# The made-up shop's storefront. Prices are in dollars, and colours and categories are in `names`.
# `out` lists the colours and sizes that are sold out.

sizes:
  shoes: ["38", "39", "40", "41", "42", "43", "44"]
  clothes: [S, M, L, XL]
  none: [""]

names:
  black: {en: Black, zh: 黑色}
  white: {en: White, zh: 白色}
  grey: {en: Grey, zh: 灰色}
  blue: {en: Blue, zh: 蓝色}
  navy: {en: Navy, zh: 藏青色}
  red: {en: Red, zh: 红色}
  green: {en: Green, zh: 绿色}
  brown: {en: Brown, zh: 棕色}
  beige: {en: Beige, zh: 米色}
  yellow: {en: Yellow, zh: 黄色}
  shoes: {en: Shoes, zh: 鞋靴}
  outerwear: {en: Outerwear, zh: 外套}
  tops: {en: Tops, zh: 上衣}
  bottoms: {en: Bottoms, zh: 下装}
  dresses: {en: Dresses, zh: 连衣裙}
  accessories: {en: Accessories, zh: 配件}

goods:
  stormline-runner:
    en: [Stormline Waterproof Running Shoes, A sealed waterproof membrane and a grippy sole for road runs in the rain. 285 g.]
    zh: [Stormline 防水跑鞋, 全密封防水膜，湿地防滑大底，适合雨天路跑。单只 285 克。]
    is: {category: shoes, dollars: 129, colours: [black, blue, red], sizes: shoes, out: [[blue, "44"]]}
  ridge-trail:
    en: [Ridge Waterproof Trail Running Shoes, "Deep lugs, a rock plate and a waterproof upper for muddy trails. 320 g."]
    zh: [Ridge 防水越野跑鞋, 深齿大底配防石板，防水鞋面，泥泞山路也能跑。单只 320 克。]
    is: {category: shoes, dollars: 149, colours: [green, blue, grey], sizes: shoes}
  drizzle-runner:
    en: [Drizzle Waterproof Running Shoes, An everyday trainer with a waterproof lining and reflective details. 295 g.]
    zh: [Drizzle 防水跑步鞋, 日常训练鞋，防水内衬，带反光条。单只 295 克。]
    is: {category: shoes, dollars: 89, was: 109, colours: [grey, blue, black], sizes: shoes, out: [[grey, "42"]]}
  puddle-jogger:
    en: [Puddle Waterproof Running Shoes, A simple waterproof shoe for short jogs on wet streets. 305 g.]
    zh: [Puddle 入门防水跑鞋, 简单耐穿的防水鞋，适合湿滑路面短距离慢跑。单只 305 克。]
    is: {category: shoes, dollars: 69, colours: [black, blue], sizes: shoes}
  breeze-runner:
    en: [Breeze Mesh Running Shoes, "Light, breathable mesh for hot days. Not waterproof. 215 g."]
    zh: [Breeze 网面跑鞋, 轻便透气的网面，适合炎热天气。不防水。单只 215 克。]
    is: {category: shoes, dollars: 59, colours: [white, blue], sizes: shoes}
  cloud-marathon:
    en: [Cloud Cushioned Running Shoes, Thick foam that absorbs shock over long distances. 260 g.]
    zh: [Cloud 缓震跑鞋, 厚底泡棉吸收冲击，适合长距离。单只 260 克。]
    is: {category: shoes, dollars: 139, colours: [white, red], sizes: shoes}
  summit-boots:
    en: [Summit Hiking Boots, Waterproof leather with ankle support for rough ground.]
    zh: [Summit 登山靴, 防水皮面，高帮护踝，适合崎岖地形。]
    is: {category: shoes, dollars: 169, colours: [brown, black], sizes: shoes}
  court-sneakers:
    en: [Court Canvas Sneakers, Low canvas shoes for every day.]
    zh: [Court 帆布鞋, 低帮百搭，日常休闲。]
    is: {category: shoes, dollars: 49, colours: [white, navy], sizes: shoes}
  desk-loafers:
    en: [Desk Leather Loafers, Soft leather and a padded insole for long days at the office.]
    zh: [Desk 真皮乐福鞋, 软皮配加厚鞋垫，通勤久站也舒适。]
    is: {category: shoes, dollars: 119, colours: [black, brown], sizes: shoes}
  shore-sandals:
    en: [Shore Sandals, Quick-dry straps and a non-slip sole for the beach.]
    zh: [Shore 沙滩凉鞋, 速干织带，防滑鞋底。]
    is: {category: shoes, dollars: 35, colours: [black, beige], sizes: shoes}
  squall-jacket:
    en: [Squall Rain Jacket, "Waterproof, with taped seams and a hood. Packs into its own pocket."]
    zh: [Squall 防水冲锋衣, 全压胶连帽，可收进自带口袋。]
    is: {category: outerwear, dollars: 119, colours: [yellow, navy], sizes: clothes}
  frost-down:
    en: [Frost Down Jacket, Filled with duck down for deep winter.]
    zh: [Frost 羽绒服, 鸭绒填充，严冬保暖。]
    is: {category: outerwear, dollars: 199, colours: [black, red], sizes: clothes, out: [[red, S], [red, M]]}
  harbour-coat:
    en: [Harbour Wool Coat, A warm double-breasted coat for the office.]
    zh: [Harbour 羊毛大衣, 双排扣，保暖，适合通勤。]
    is: {category: outerwear, dollars: 229, was: 279, colours: [beige, grey], sizes: clothes}
  noon-hoodie:
    en: [Noon Sun Jacket, A thin hooded layer with UPF 50 sun protection.]
    zh: [Noon 防晒衣, 轻薄连帽，UPF 50 防紫外线。]
    is: {category: outerwear, dollars: 45, colours: [white, blue], sizes: clothes}
  pace-tee:
    en: [Pace Running T-shirt, Quick-dry fabric that wicks sweat.]
    zh: [Pace 跑步T恤, 速干面料，吸湿排汗。]
    is: {category: tops, dollars: 25, colours: [blue, black, white], sizes: clothes}
  daily-tee:
    en: [Daily Cotton T-shirt, A relaxed crew neck in organic cotton.]
    zh: [Daily 纯棉T恤, 有机棉，宽松圆领。]
    is: {category: tops, dollars: 19, colours: [white, black, green], sizes: clothes}
  coast-shirt:
    en: [Coast Linen Shirt, Breathable linen for summer.]
    zh: [Coast 亚麻衬衫, 亚麻透气，适合夏天。]
    is: {category: tops, dollars: 55, colours: [white, blue], sizes: clothes}
  hearth-sweater:
    en: [Hearth Merino Sweater, Warm merino wool that doesn't itch.]
    zh: [Hearth 美利奴羊毛衫, 保暖，贴身不扎。]
    is: {category: tops, dollars: 89, colours: [grey, green], sizes: clothes}
  flow-leggings:
    en: [Flow Yoga Leggings, "High-waisted and stretchy, with a phone pocket."]
    zh: [Flow 瑜伽裤, 高腰高弹，带手机口袋。]
    is: {category: bottoms, dollars: 49, colours: [black, navy], sizes: clothes}
  pace-shorts:
    en: [Pace Running Shorts, Light shorts with a liner and a zip pocket.]
    zh: [Pace 跑步短裤, 轻便带内衬，有拉链口袋。]
    is: {category: bottoms, dollars: 29, colours: [black, blue], sizes: clothes}
  mill-jeans:
    en: [Mill Straight Jeans, Mid-rise denim with a little stretch.]
    zh: [Mill 直筒牛仔裤, 中腰微弹。]
    is: {category: bottoms, dollars: 69, colours: [blue, black], sizes: clothes}
  meadow-dress:
    en: [Meadow Linen Dress, A sleeveless midi dress for hot days.]
    zh: [Meadow 亚麻连衣裙, 无袖中长款，夏天穿很凉快。]
    is: {category: dresses, dollars: 79, colours: [green, white], sizes: clothes}
  dusk-dress:
    en: [Dusk Satin Evening Dress, A long dress for weddings and parties.]
    zh: [Dusk 缎面晚礼服, 长款，适合婚礼和宴会。]
    is: {category: dresses, dollars: 139, colours: [red, navy], sizes: clothes}
  pace-socks:
    en: [Pace Running Socks, Padded heels and toes against blisters. Three pairs.]
    zh: [Pace 跑步袜, 脚跟脚尖加厚，防磨脚起泡。三双装。]
    is: {category: accessories, dollars: 15, colours: [white, black], sizes: none}
  transit-backpack:
    en: [Transit Backpack, "Holds 22 litres, with a padded sleeve for a 15-inch laptop."]
    zh: [Transit 双肩包, 容量 22 升，带 15 英寸电脑隔层。]
    is: {category: accessories, dollars: 79, colours: [black, green], sizes: none}
  gale-umbrella:
    en: [Gale Folding Umbrella, A windproof frame that fits in a bag.]
    zh: [Gale 折叠雨伞, 抗风伞骨，可放进包里。]
    is: {category: accessories, dollars: 25, colours: [navy, yellow], sizes: none}
  ember-flask:
    en: [Ember Insulated Bottle, Stainless steel. Keeps drinks hot for 12 hours.]
    zh: [Ember 保温杯, 不锈钢，保温 12 小时。]
    is: {category: accessories, dollars: 29, colours: [white, green], sizes: none}
  hearth-scarf:
    en: [Hearth Cashmere Scarf, Soft and warm. Comes in a gift box.]
    zh: [Hearth 羊绒围巾, 柔软保暖，礼盒装。]
    is: {category: accessories, dollars: 69, colours: [beige, red], sizes: none, out: [[beige, ""], [red, ""]]}

# Lines are a handle, a colour, a size and a quantity.
orders:
  - {id: "1001", customer: c1001, days_ago: 40, status: delivered, tracking: FL48210377, lines: [[coast-shirt, white, M, 1]]}
  - {id: "1002", customer: c1002, days_ago: 12, status: delivered, tracking: FL48211905, lines: [[meadow-dress, green, S, 1]]}
  - id: "1003"
    customer: c1001
    days_ago: 4
    status: shipped
    tracking: FL48213562
    lines: [[breeze-runner, white, "42", 1], [pace-socks, black, "", 2]]
  - {id: "1004", customer: c1001, days_ago: 1, status: paid, tracking: "", lines: [[squall-jacket, navy, L, 1]]}

statuses:
  paid: {en: Paid, zh: 待发货}
  shipped: {en: Shipped, zh: 已发货}
  delivered: {en: Delivered, zh: 已签收}
carrier: {en: Fernloom Post, zh: 蕨语速递}

headers:
  products:
    en: [Handle, Title, Body (HTML), Vendor, Type, Published, Option1 Name, Option1 Value, Option2 Name, Option2 Value,
      Variant SKU, Variant Inventory Tracker, Variant Inventory Qty, Variant Inventory Policy, Variant Price,
      Variant Compare At Price, Cost per item, Image Src, Status]
    zh: [款号, 商品名称, 商品描述, 品牌, 类目, 颜色, 尺码, 商家编码, 库存, 售价, 原价, 成本价, 商品链接, 主图]
  orders:
    en: [Order ID, Customer ID, Order date, Status, Product, SKU, Colour, Size, Quantity, Unit price, Currency, Carrier,
      Tracking number]
    zh: [订单编号, 客户ID, 下单日期, 订单状态, 商品名称, 商家编码, 颜色, 尺码, 数量, 单价, 币种, 物流公司, 物流单号]
