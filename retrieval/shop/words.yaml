no_catalogue:
  en: "$file has no column of product names with one of prices. Its headers are $headers."
  zh: $file 里没有同时找到商品名称和价格两列。它的表头是 $headers。
no_catalogue_remedy:
  en: Export the products from Shopify or WooCommerce, or head two columns Title and Price.
  zh: 请使用 Shopify 或 WooCommerce 的商品导出文件，或把两列的表头改为“商品名称”和“价格”。
no_woocommerce: {en: "This WooCommerce export has no names or no prices. Its headers are $headers.", zh: 这份 WooCommerce 导出文件缺少名称或价格列。它的表头是 $headers。}
no_woocommerce_remedy: {en: "Export all columns, or head two of them Name and Regular price.", zh: 请导出全部列，或把两列的表头改为 Name 和 Regular price。}
is_orders: {en: "This is a file of orders: it has the column “$column”.", zh: 这是订单文件：它有“$column”列。}
is_orders_remedy: {en: Load it with `tallyloom shop orders`., zh: 请用 `tallyloom shop orders` 导入。}
no_orders:
  en: "$file has no column of order numbers with one of customers' ids or e-mail addresses. Its headers are $headers."
  zh: $file 里没有同时找到订单编号和客户 ID（或邮箱）两列。它的表头是 $headers。
no_orders_remedy:
  en: Head two columns Order ID and Customer ID. The customer's id is the `sub` of their token.
  zh: 请把两列的表头改为“订单编号”和“客户ID”。客户 ID 即令牌中的 `sub`。
nothing_to_sell: {en: "$file has no product that can be sold ($why).", zh: $file 里没有可售的商品（$why）。}
nothing_to_sell_remedy:
  en: The catalogue is as it was. Publish and price some products, or close the shop with `tallyloom shop remove`.
  zh: 原有商品未作改动。请先上架商品并填写价格，或用 `tallyloom shop remove` 关闭店铺。
left_out_line: {en: "$why: $count", zh: $why：$count}
which_mark: {en: "In “$column”, $example may have a decimal mark or a thousands separator.", zh: “$column”列中的 $example 无法确定是小数还是千位分隔。}
which_mark_remedy: {en: Say which is the decimal mark with --decimal point or --decimal comma., zh: 请用 --decimal point 或 --decimal comma 指明小数点。}
which_order: {en: "In “$column”, dates such as $example can be read in more than one way.", zh: “$column”列中的日期（如 $example）有不止一种读法。}
which_order_remedy: {en: "Give their order with --dates dmy, mdy or ymd.", zh: 请用 --dates dmy、mdy 或 ymd 指明顺序。}
odd_sale_date: {en: "The sale of “$product” has the date “$date”, which is not year first.", zh: “$product”的促销日期“$date”不是年在前的格式。}
odd_sale_date_remedy: {en: "Write it as 2026-03-31, or import the export as WooCommerce wrote it.", zh: 请写成 2026-03-31，或直接导入 WooCommerce 导出的原文件。}
no_parent_column: {en: "The file has variations, but no column that names their parents.", zh: 文件里有变体，但没有指明父级商品的列。}
no_parent_column_remedy: {en: "Export all columns, or head that one Parent.", zh: 请导出全部列，或把该列表头改为 Parent。}
too_many_rows: {en: The file has more than $limit rows., zh: 文件超过 $limit 行。}
too_many_rows_remedy: {en: Leave out what is old or not for sale., zh: 请去掉过旧或不再销售的记录。}
too_many_products: {en: The file has more than $limit products., zh: 文件中的商品超过 $limit 个。}
too_many_products_remedy: {en: Leave out what is not for sale., zh: 请去掉不再销售的商品。}
mixed_currencies: {en: "The prices are in several currencies: $currencies.", zh: 价格使用了多种货币：$currencies。}
mixed_currencies_remedy: {en: A shop has one. Import each currency as its own shop with --shop., zh: 一家店铺只用一种货币。请用 --shop 把每种货币导入为单独的店铺。}
other_currency: {en: "The file's prices are in $stated, not $given.", zh: 文件中的价格是 $stated，而不是 $given。}
other_currency_remedy: {en: "Prices are not converted. Leave out --currency, or correct the file.", zh: 价格不会被换算。请去掉 --currency，或修改文件。}
bad_currency: {en: “$currency” is not a currency., zh: “$currency”不是货币代码。}
bad_currency_remedy: {en: "Give its three letters, such as USD or CNY.", zh: 请填写三位字母代码，如 USD 或 CNY。}
bad_url: {en: The shop's address can't be used., zh: 店铺地址无法使用。}
bad_url_remedy: {en: "Give it as https://shop.example, with no password or query.", zh: 请写成 https://shop.example，不带密码和查询参数。}

left_unpublished: {en: not published, zh: 未上架}
left_draft: {en: drafts, zh: 草稿}
left_archived: {en: archived, zh: 已归档}
left_hidden: {en: hidden from the catalogue, zh: 在目录中隐藏}
left_disabled: {en: variations that are not enabled, zh: 未启用的变体}
left_grouped: {en: "groups, whose members are listed by themselves", zh: 组合商品（其成员单独列出）}
left_no_title: {en: no title, zh: 没有名称}
left_no_handle: {en: rows with no handle, zh: 没有 handle 的行}
left_no_parent: {en: variations whose parent is not in the file, zh: 父级商品不在文件中的变体}
left_no_variants: {en: products with no variant to sell, zh: 没有可售规格的商品}
left_no_price: {en: variants with no price that can be read, zh: 价格缺失或无法读取的规格}
left_odd_stock: {en: variants whose stock can't be read, zh: 库存无法读取的规格}
left_repeated: {en: repeats of an earlier row, zh: 与前面的行重复}
left_too_many_variants: {en: variants past the limit for one product, zh: 超出单个商品上限的规格}
left_unsafe_link: {en: links or pictures that are not web addresses (the products are kept), zh: 不是网址的链接或图片（商品保留）}
left_no_number: {en: rows with no order number, zh: 没有订单编号的行}
left_two_customers: {en: orders whose rows name different customers, zh: 各行客户不一致的订单}

sheet_skipped: {en: "The table $sheet was not used.", zh: 未使用表 $sheet。}
no_stock_column: {en: "The file gives no stock, so everything counts as available.", zh: 文件没有库存列，所有商品均视为有货。}
no_published_column: {en: "The file doesn't say what is published, so everything is.", zh: 文件没有上架状态列，所有商品均视为已上架。}
no_id_column: {en: "The file has no ID column, so its products have no links and can't go in the cart.", zh: 文件没有 ID 列，商品没有链接，也无法加入购物车。}
dated_sales:
  en: "Sales that start or end later: $count. Prices are today's, so import again when they change."
  zh: 有 $count 项促销将在以后开始或结束。价格按今天计算，变动后请重新导入。
no_currency: {en: "No currency is known, so prices are shown bare. Give it with --currency.", zh: 货币未知，价格将不带单位。请用 --currency 指定。}
no_url:
  en: The shop's address is not known, so links are paths on the page that shows the widget. Give it with --url.
  zh: 店铺地址未知，链接将相对于嵌入挂件的页面。请用 --url 指定。
no_customer: {en: "Orders with no customer, which only the analyst sees: $count.", zh: 有 $count 个订单没有客户，只有分析助手能看到。}
by_email:
  en: The file has no customer ids, so a token's `sub` must be the customer's e-mail address.
  zh: 文件没有客户 ID，令牌中的 `sub` 须为客户的邮箱。
embedder_down:
  en: "The products were not embedded ($reason), so they are found by keywords until the embedder can be used."
  zh: 商品未能生成向量（$reason），在向量模型可用之前只按关键词搜索。
not_embedded: {en: "Products that are not embedded yet, and are found only by keywords: $count.", zh: 有 $count 个商品尚未生成向量，只能按关键词找到。}
from_catalogue: {en: "This is the shop's imported catalogue, which holds only published products.", zh: 这是店铺导入的商品表，只含已上架的商品。}
from_orders: {en: These are the shop's imported orders., zh: 这是店铺导入的订单。}
