# Headers by field, the surest first. Case, spaces, punctuation and a unit in brackets don't matter.

shopify:
  key: handle, url handle
  title: title
  description: body html, description
  brand: vendor
  category: type, product type, custom product type
  taxonomy: product category, standardized product type
  tags: tags
  published: published, published on online store
  status: status
  sku: variant sku, sku
  variant_id: variant id
  price: variant price, price
  list_price: variant compare at price, compare at price
  cost: cost per item, variant cost
  tracker: variant inventory tracker, inventory tracker
  stock: variant inventory qty, inventory quantity
  backorder: variant inventory policy, continue selling when out of stock, inventory policy
  image: image src, product image url
  variant_image: variant image, variant image url

# WooCommerce translates its headers. In another language, its default columns are found by their places.
woocommerce:
  id: id, 编号, identifiant, identificador
  sku: sku, 货号, 貨號, artikelnummer, ugs, cod, ref
  title: name, 名称, 名稱, 名字, 商品名称, 产品名称, nom, nombre, nome, naam, 名前
  published: published, 已发布, 发布, 已發佈, 已發布, veröffentlicht, publié, publicado, pubblicato, gepubliceerd, 公開済み
  visibility: visibility in catalog, visibility in catalogue, 在列表页可见, 目录可见性, 在目录中可见, 目錄的可見度
  summary: short description, 简短描述, 简短说明, 短描述, 簡短內容說明, kurzbeschreibung, description courte, descripción corta,
    breve descrizione, descrição curta, korte beschrijving, 簡単な説明
  description: description, 描述, 说明, beschreibung, descripción, descrizione, descrição, beschrijving, 説明
  sale_start: date sale price starts, 促销开始日期, 促销价格开始日期, 折扣價開始日期, datum an dem angebotspreis beginnt,
    date de début de promo, día en que empieza el precio rebajado
  sale_end: date sale price ends, 促销截止日期, 促销结束日期, 促销价格结束日期, 折扣價結束日期, datum an dem angebotspreis endet,
    date de fin de promo, día en que termina el precio rebajado
  in_stock: in stock, 有货, 是否有货, 有库存, 有庫存, vorrätig, auf lager, en stock, en inventario, en existencias, em estoque,
    op voorraad, 在庫あり
  stock: stock, 库存, 库存数量, 庫存, lager, bestand, lagerbestand, inventario, existencias, magazzino, estoque, voorraad, 在庫
  backorder: backorders allowed, 允许缺货下单, 允许延期交货, 允许缺货订购, 允許無庫存下單嗎, lieferrückstände erlaubt,
    autoriser les commandes de produits en rupture, permitir reservas de productos agotados, nabestellingen toestaan
  price: sale price, 促销价格, 促销价, 促销售价, 特价, 特價, angebotspreis, tarif promo, prix promo, precio rebajado, prezzo in offerta,
    preço promocional, actieprijs, セール価格
  list_price: regular price, 常规售价, 常规价格, 正常价格, 原价, 原價, regulärer preis, normaler preis, tarif régulier, prix régulier,
    precio normal, prezzo di listino, preço, reguliere prijs, 標準価格
  cost: cost of goods, 商品成本, 成本, warenkosten
  category: categories, 分类, 类别, 分類, kategorien, catégories, categorías, categorie, categorias, categorieën, カテゴリー
  tags: tags, 标签, 標籤, schlagwörter, schlagworte, étiquettes, etiquetas, tag, タグ
  brand: brands, brand, 品牌, marken, marques, marcas
  image: images, 图片, 图像, 圖片, bilder, imágenes, immagine, immagini, imagens, afbeeldingen, 画像
  parent: parent, 父级, 上级, 父产品, 上層, übergeordnetes produkt, übergeordnet, superior, genitore, ascendente, hoofd, 親
  url: external url, 外部链接, 外部网址, 外部url, 外部網址, externe url, url externe, url externa
woocommerce_plainly: {title: 'title, 标题', list_price: 'price, 价格, 售价, preis'}
woocommerce_places:  # from the column of visibility
  {title: -3, published: -2, summary: 1, description: 2, sale_start: 3, sale_end: 4, in_stock: 7, stock: 8, backorder: 10,
   price: 18, list_price: 19, category: 20, tags: 21, image: 23, parent: 26, url: 30}

# What a plain table may have besides the columns that the reader of tables knows.
plain:
  variant_id: variant id, variation id, sku id, 规格id, 变体id
  group: item group id, group id, parent id, 父商品id
  tags: tags, keywords, labels, 标签, 关键词, 商品标签
  summary: short description, summary, features, selling points, highlights, 卖点, 商品卖点, 简介, 特点, 简短描述, 副标题
  description: desc, about, 商品介绍, 介绍, 产品介绍, 商品说明, 说明, 详情描述, 商品详情描述
  in_stock: availability, in stock, stock status, available, 库存状态, 是否有货, 有货, 有无库存
  backorder: backorder, backorders, backorders allowed, allow backorder, preorder, 预售, 是否预售, 允许缺货下单
  status: status, product status, state, visibility, 状态, 商品状态, 销售状态, 上下架, 上下架状态, 发布状态
  hidden: hidden, draft, archived, discontinued, is draft, is hidden, unpublished, 下架, 是否下架, 已下架, 草稿, 停售
  sale: sale price, special price, 促销价, 促销价格, 特价, 活动价
  image: image link, picture url, photo url, picture link, img, 图片url, 图片网址, 商品图, 商品图片链接
  url: page, product page, page url, href, 购买链接, 商品地址, 商品url, 产品链接, 详情页, 详情页链接
  options: variant, variant title, variant name, variation, option, options, 规格, 规格名称, 商品规格, 销售属性, 商品属性, sku名称
  stock: qty, quantity, 数量
# Other columns are never shown, since any of them may hold a cost or a supplier. These may also tell variants apart.
attributes: material, materials, fabric, composition, gender, season, style, fit, pattern, weight, capacity, volume,
  dimensions, length, width, flavour, flavor, scent, model, age, origin, care, warranty, waterproof, use, occasion, 材质, 面料, 成分,
  性别, 适用性别, 适用人群, 季节, 适用季节, 风格, 版型, 图案, 重量, 容量, 净含量, 口味, 香型, 型号, 款式, 适用年龄, 产地, 洗涤说明, 保修, 功能, 防水,
  是否防水, 用途, 适用场景, 场景

orders:
  customer: customer id, customer user id, customer user, user id, customer no, customer number, buyer id, client id,
    member id, shopper id, account id, 客户id, 顾客id, 用户id, 会员id, 买家id, 客户编号, 顾客编号, 会员编号, 用户编号, 买家编号, 客户编码,
    会员号, 客户号, kundennummer, customer, buyer, client, user, username, buyer username, 买家会员名, 买家账号, 下单账号, 下单帐号,
    用户名, 客户, 顾客, 买家, 会员, 用户
  email: customer email, email, email address, buyer email, billing email, email billing, 邮箱, 电子邮箱, 客户邮箱, 电子邮件
  fulfilment: fulfillment status, fulfilment status, shipping status, delivery status, shipment status, 发货状态, 物流状态, 配送状态
  state: order status, status, 订单状态, 状态
  cancelled: cancelled at, canceled at, 取消时间
  carrier: carrier, courier, tracking company, shipping carrier, tracking provider, shipping provider, shipping company,
    fulfillment tracking company, 物流公司, 快递公司, 承运商, 快递
  tracking: tracking number, tracking no, tracking, tracking code, tracking id, tracking numbers, waybill,
    fulfillment tracking number, 物流单号, 快递单号, 运单号, 运单编号, 物流编号, sendungsnummer
  tracking_url: tracking url, tracking link, fulfillment tracking url, 物流链接, 查询链接
  variant: variant, variant title, variation, product variation, options, 规格, 商品规格, 商品属性
  items: items, products, line items, order items, 商品明细, 商品列表

# Values, besides the reader's own words for true and false.
values:
  shown: available, on sale, for sale, enabled, online, public, listed, new, normal, selling, 正常, 启用, 销售中, 售卖中, 上架中,
    热销, 新品, 发布, 公开
  in_stock: in stock, instock, available, low stock, limited, few left, unlimited, plenty, 有货, 现货, 有, 充足, 库存充足, 少量, 紧张,
    库存紧张, 不限, 无限
  sold_out: out of stock, sold out, unavailable, not available, none, 缺货, 无货, 售罄, 已售罄, 无, 没货, 断货, 售完, 已售完, 暂时缺货
  backorder: backorder, backordered, on backorder, preorder, continue, notify, made to order, 预售, 预订, 可预订

patterns:
  woocommerce_type: '(simple|variable|variation|grouped|external)\b.*'
  woocommerce_visibility: 'visible|catalog|search|hidden'
  woocommerce_tax: 'taxable|shipping|none'
  woocommerce_attribute: '(?!meta).*?(?:att?ribut|eigenscha|属性|屬性|атрибут)\D*(\d+).*'
  attribute_name: 'name|名|nom|naam'
  attribute_value: 'val|值|値|wert|waarde'
  wide_item: '(?:product |line |order )?item[ _#]*(\d+)(?:[ _:]+(name|sku|quantity|qty|total))?|line_item_(\d+)'

# Currencies whose sign is that of another.
shared_signs: {USD: [CAD, AUD, NZD, SGD, HKD, TWD, MXN], CNY: [JPY]}

# For the analyst's tables: headers that the reader of tables takes for these roles.
analyst:
  {order_id: order id, date: order date, paid_date: paid date, customer: customer id, region: region, channel: channel,
   status: status, product: product name, product_id: product id, sku: sku, brand: brand, category: category, size: size,
   colour: colour, price: unit price, list_price: list price, cost: unit cost, quantity: quantity, amount: line amount,
   order_total: order total, paid: amount paid, refund: refund amount, discount: discount amount, shipping: shipping fee,
   stock: stock, currency: currency, description: long description, image: image url, url: product url}
