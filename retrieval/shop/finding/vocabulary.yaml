# The words of shops in general, beside the clothing of core/lexicon.yaml. A line's first spelling, with underscores,
# is its key, and a key of the lexicon gets the line's spellings too. English plurals are added by code.
#   < key     the broader kind        + keys    what comes with it        > keys    what a need points to

kinds:
  - running shoes, running shoe, running trainer, running sneaker, runner, trail runner, trail shoe, jogging shoe, 跑鞋, 跑步鞋, 慢跑鞋, 越野鞋, 越野跑鞋 < sneakers + running
  - hiking boots, hiking boot, hiking shoe, walking boot, trekking shoe, 登山鞋, 登山靴, 徒步鞋, 徒步靴 < boots + hiking
  - rain boots, rain boot, wellies, wellington, rubber boot, 雨靴, 雨鞋 < boots + waterproof
  - basketball shoes, basketball shoe, 篮球鞋 < sneakers + basketball
  - sneakers, sports shoe, athletic shoe, 帆布鞋, 休闲鞋, 训练鞋
  - raincoat, rain coat, rain jacket, rain shell, 雨披 + waterproof
  - leather jacket, 皮夹克, 皮外套
  - hat, cap, 帽
  - bag, pack, daypack, duffel, 包, 袋子
  - luggage, carry-on, 登机箱, 箱子
  - wristwatch, watch
  - insoles, insole, 鞋垫
  - shoelaces, shoelace, shoe lace, 鞋带
  - shoe care, shoe polish, shoe cleaner, shoe spray, waterproofing spray, 鞋油, 防水喷雾
  - glasses, eyeglasses, spectacles, 眼镜
  - umbrella, parasol, 雨伞, 遮阳伞, 伞 + waterproof
  - phone, smartphone, mobile phone, cell phone, iphone, 手机
  - phone case, phone cover, iphone case, 手机壳, 手机套, 保护壳
  - screen protector, 钢化膜, 手机膜, 贴膜
  - computer, pc, desktop, 电脑, 台式机
  - laptop, notebook computer, macbook, 笔记本电脑, 手提电脑 < computer
  - tablet, ipad, 平板电脑, 平板
  - headphones, headphone, earphone, earbud, headset, 耳机, 耳麦
  - speaker, loudspeaker, soundbar, 音箱, 音响
  - microphone, 麦克风, 话筒
  - charger, 充电器, 充电头
  - power bank, portable charger, 充电宝, 移动电源
  - charging cable, usb cable, 数据线, 充电线
  - adapter, adaptor, 转换插头, 转换器, 转接头
  - keyboard, 键盘
  - mouse, mice, 鼠标
  - computer monitor, 显示器
  - television, tv, 电视, 电视机
  - camera, webcam, 相机, 照相机, 摄像头
  - tripod, 三脚架
  - printer, 打印机
  - router, 路由器
  - smartwatch, smart watch, 智能手表 < wristwatch
  - fitness tracker, fitness band, 手环, 运动手环
  - stand, holder, mount, 支架
  - rack, shelf, shelves, 置物架, 鞋架, 书架, 架子
  - hanger, 衣架
  - storage box, organiser, organizer, 收纳箱, 收纳盒
  - lamp, night light, 灯, 灯具, 夜灯
  - desk lamp, table lamp, reading lamp, 台灯 < lamp
  - headlamp, head torch, 头灯 < lamp
  - torch, flashlight, 手电筒, 手电
  - candle, 蜡烛
  - curtains, curtain, 窗帘, 纱帘
  - rug, carpet, 地毯
  - pillow, 枕头, 枕
  - cushion, 靠垫, 抱枕, 坐垫
  - duvet, quilt, comforter, 被子, 棉被, 羽绒被, 鹅绒被, 蚕丝被
  - blanket, 毯子, 毛毯
  - bed sheet, bedding, bed linen, 床单, 床品, 四件套
  - mattress, 床垫
  - towel, 毛巾, 浴巾
  - eye mask, sleep mask, 眼罩
  - earplugs, earplug, 耳塞
  - chair, stool, 椅子, 椅, 凳子
  - table, desk, 桌子, 书桌, 餐桌, 办公桌
  - sofa, couch, 沙发
  - mirror, 镜子
  - vase, 花瓶
  - clock, 闹钟, 挂钟
  - fan, 风扇, 电扇, 塔扇 + cool
  - heater, 取暖器, 暖风机 + warm
  - air conditioner, 空调 + cool
  - humidifier, 加湿器
  - dehumidifier, 除湿机, 除湿器
  - air purifier, 空气净化器, 净化器
  - vacuum cleaner, vacuum, hoover, 吸尘器, 扫地机器人, 扫地机
  - mop, 拖把
  - garment steamer, steam iron, 挂烫机, 熨斗
  - washing machine, 洗衣机
  - fridge, refrigerator, 冰箱
  - microwave oven, 微波炉
  - oven, 烤箱
  - air fryer, 空气炸锅
  - rice cooker, 电饭煲, 电饭锅
  - kettle, 电水壶, 烧水壶, 热水壶
  - blender, juicer, 榨汁机, 搅拌机, 破壁机
  - toaster, 多士炉, 烤面包机
  - coffee maker, coffee machine, espresso machine, french press, 咖啡机, 咖啡壶, 法压壶
  - grinder, 磨豆机, 研磨机
  - pan, frying pan, skillet, wok, saucepan, cookware, 锅, 煎锅, 炒锅, 平底锅
  - knife, knives, 菜刀, 刀具, 厨刀, 刀
  - sharpener, 磨刀器, 磨刀石
  - chopping board, cutting board, 砧板, 菜板
  - cup, mug, tumbler, 杯子, 杯, 马克杯, 水杯
  - bottle, water bottle, flask, 水壶, 水瓶 < cup
  - thermos, vacuum flask, insulated bottle, 保温杯, 保温壶, 保温瓶 < bottle + insulated
  - teapot, 茶壶
  - bowl, 碗
  - dinner plate, 盘子, 餐盘
  - lunch box, bento, 饭盒, 便当盒
  - apron, 围裙
  - coffee, coffee bean, 咖啡, 咖啡豆
  - tea, green tea, black tea, 茶, 茶叶, 绿茶, 红茶
  - wine, red wine, white wine, 葡萄酒, 红酒
  - chocolate, 巧克力
  - honey, 蜂蜜
  - snack, biscuit, cookie, 零食, 饼干
  - pet food, dog food, cat food, 宠物粮, 狗粮, 猫粮
  - leash, dog lead, harness, 牵引绳, 狗绳, 胸背带
  - cat litter, 猫砂
  - skincare, skin care, 护肤品
  - moisturiser, moisturizer, face cream, lotion, 面霜, 乳液, 保湿霜 < skincare + moisturising
  - hand cream, 护手霜 < skincare
  - cleanser, face wash, 洗面奶, 洁面乳, 洁面 < skincare
  - serum, 精华液, 精华 < skincare
  - face mask, sheet mask, 面膜 < skincare
  - sunscreen, sun cream, sunblock, 防晒霜, 防晒乳 < skincare + sun_protective
  - lip balm, 润唇膏, 唇膏
  - lipstick, 口红
  - mascara, 睫毛膏
  - perfume, cologne, 香水
  - shampoo, 洗发水, 洗发露
  - conditioner, 护发素
  - soap, body wash, shower gel, 香皂, 肥皂, 沐浴露
  - toothbrush, 牙刷
  - toothpaste, 牙膏
  - hair dryer, 吹风机, 电吹风
  - razor, shaver, 剃须刀
  - insect repellent, bug spray, 驱蚊液, 驱蚊水
  - tent, 帐篷 + camping
  - sleeping bag, 睡袋 + camping
  - yoga mat, exercise mat, 瑜伽垫 + yoga
  - dumbbells, dumbbell, kettlebell, 哑铃, 壶铃 + gym
  - resistance band, 弹力带, 阻力带 + gym
  - skipping rope, jump rope, 跳绳
  - foam roller, 泡沫轴
  - knee support, knee brace, knee pad, 护膝
  - goggles, 泳镜, 护目镜
  - helmet, 头盔
  - bicycle, bike, 自行车, 单车
  - racket, racquet, 球拍
  - trekking pole, hiking pole, walking pole, 登山杖 + hiking
  - toy, 玩具
  - building blocks, 积木 < toy
  - puzzle, jigsaw, 拼图 < toy
  - doll, plush toy, 玩偶, 毛绒玩具 < toy
  - stroller, pushchair, pram, 婴儿车, 推车
  - nappy, nappies, diaper, 纸尿裤, 尿不湿
  - pen, pencil, 钢笔, 铅笔, 圆珠笔
  - notebook, journal, 记事本, 笔记本
  - gift card, voucher, 礼品卡

# What a product must have if it is asked for, as must its fabric.
properties:
  - waterproof, water proof, rainproof, watertight, gore-tex, gtx, 防雨, 不进水
  - wireless, bluetooth, cordless, 无线, 蓝牙
  - noise cancelling, noise canceling, noise cancellation, anc, 降噪
  - vegan, 纯素
  - gluten free, 无麸质
  - sugar free, 无糖
  - decaf, decaffeinated, 低因
  - stainless steel, 不锈钢

# Whom or what it is for. It narrows a kind of goods if the shop has any such.
uses:
  - running, run, jog, jogging, marathon, 跑步, 慢跑, 晨跑, 夜跑, 长跑, 路跑, 越野跑, 马拉松
  - hiking, hike, trekking, mountaineering, mountain, 徒步, 登山, 爬山
  - camping, 露营, 野营
  - cycling, 骑行, 骑车
  - swimming, swim, 游泳
  - skiing, ski, 滑雪
  - yoga, pilates, 瑜伽, 普拉提
  - basketball, 篮球
  - football, soccer, 足球
  - tennis, 网球
  - gaming, 游戏, 电竞
  - kids, kid, child, children, toddler, 儿童, 小孩, 孩子, 童装
  - baby, babies, infant, newborn, 婴儿, 宝宝
  - dog, puppy, 狗, 狗狗, 犬 + pet
  - cat, kitten, 猫, 猫咪 + pet
  - pet, 宠物

features:
  - men, mens, man, male, 男, 男士, 男款, 男式, 男生
  - women, womens, woman, ladies, female, 女, 女士, 女款, 女式, 女生
  - unisex, 男女同款, 男女通用 + men women
  - water resistant, showerproof, splashproof
  - gym, workout, fitness, exercise, training, sport, 健身, 锻炼, 训练, 运动
  - warm, warmth, thermal, cosy, 保暖, 暖和, 御寒
  - cool, cooling, 凉快, 凉爽, 清凉
  - breathable, ventilated, airy, 通风
  - lightweight, light, ultralight, 轻便, 轻量, 超轻, 轻
  - quick dry, quick drying, moisture wicking, wicking, 快干, 排汗
  - sun protective, sun protection, upf, spf, uv, 防紫外线
  - non slip, anti slip, slip resistant, grip, grippy, traction, 防滑, 抓地
  - cushioned, cushioning, shock absorbing, 缓震, 减震
  - comfortable, comfort, comfy, 舒适, 舒服
  - soft, 柔软
  - durable, sturdy, rugged, 耐用, 耐磨, 结实
  - portable, compact, 便携
  - foldable, folding, packable, 折叠
  - adjustable, 可调节
  - rechargeable, 可充电
  - reflective, 反光
  - insulated, 保温
  - leak proof, 防漏, 不漏
  - non stick, 不粘
  - quiet, silent, 静音, 安静
  - ergonomic, 人体工学
  - blackout, 遮光
  - moisturising, moisturizing, hydrating, 保湿, 补水
  - sensitive skin, 敏感肌
  - acne, spot prone, pimple, 痘, 痘痘, 祛痘
  - dandruff, 头屑, 头皮屑, 去屑
  - wide fit, wide feet, 宽楦, 脚宽
  - wooden, wood, bamboo, 木质, 实木
  - ceramic, porcelain, 陶瓷
  - office, work, commute, commuting, business, 上班, 办公, 办公室, 商务
  - travel, travelling, traveling, flight, plane, 旅行, 旅游, 出差, 飞机
  - beach, seaside, 沙滩, 海边
  - wedding, 婚礼
  - party, 派对, 聚会, 宴会
  - gift, 礼物, 礼盒, 送礼
  - sleep, sleeping, 睡觉, 睡眠, 助眠
  - summer, 夏天, 夏季, 夏
  - winter, 冬天, 冬季, 冬 + warm
  - down + warm
  - wool + warm
  - cashmere + warm
  - fleece + warm
  - fleece lined + warm
  - linen + breathable
  - mesh, 网面 + breathable

# A shopper's trouble, and what helps. These are read only in queries.
needs:
  - rain, rainy, raining, wet, soaked, puddle, downpour, drizzle, stay dry, feet dry, keep me dry, 下雨, 雨天, 雨, 湿, 淋湿, 进水, 积水 > waterproof
  - cold, freezing, chilly, snow, snowy, 冷, 寒冷, 冻, 下雪, 雪天 > warm
  - hot weather, hot day, too hot, heat, stuffy, 炎热, 天热, 太热, 怕热, 闷热, 闷 > breathable cool
  - sweat, sweaty, sweating, 出汗, 汗 > quick_dry breathable
  - sun, sunny, sunburn, 晒, 晒伤, 晒黑, 太阳 > sun_protective
  - wind, windy, 风大, 刮风, 大风 > windproof
  - slippery, slipping, icy, 打滑, 路滑, 湿滑 > non_slip
  - noisy, noise, loud, 吵, 噪音 > noise_cancelling earplugs quiet
  - dry skin, 皮肤干, 干皮 > moisturising
  - sore feet, feet hurt, 脚疼, 脚痛 > cushioned comfortable insoles

# With no goods named, a part of the body says which are meant.
parts:
  - feet, foot, toe, 脚 > shoes socks insoles
  - hands, 手冷, 冻手 > gloves

# A shopper who asks for the first is as well served by a product that is all the rest.
loosely:
  running_shoes: [shoes, running]
  hiking_boots: [shoes, hiking]
  basketball_shoes: [shoes, basketball]
  coat: [outerwear]
  jacket: [outerwear]
  raincoat: [outerwear, waterproof]
  shell_jacket: [outerwear, waterproof]
  thermos: [cup, insulated]
  bottle: [cup]
  trousers: [bottoms]
  yoga_pants: [leggings]
  sweater: [knitwear]
  wool_sweater: [knitwear, wool]
  water_resistant: [waterproof]
opposites: {men: women, women: men}

# These hide a shorter spelling inside them.
decoys: >-
  包邮, 包装, 包括, 包含, 包裹, 包容, 包边, 包臀, 面包, 红包, 打包, 吸湿, 除湿, 加湿, 湿巾, 潮湿, 冷水, 冷萃, 冷藏, 冷冻, 年轻, 减轻, 轻松, 脚本,
  脚踏, 连帽衫帽, 世界杯, 罩杯, 剪刀, 火锅, 子女, 女儿, 女朋友, 男朋友, 天猫, 熊猫, 灯芯, 灯效, 茶几, 茶色, 运动员, runs small, runs large, run small,
  run large, runs true, table runner, battery pack, pack of, two pack, i stand, to stand, to watch, does it work, will it work,
  down to, sit down, white noise, blue light, orange juice, light up

# Words that only make it a request.
filler: >-
  recommend, recommendation, suggest, suggestion, looking for, buy, purchase, sell, shop for, search for, got any, good, best, nice,
  suitable, pair, pair of, one, product, item, stuff, gear, option, hi, hello, thanks, really, very, always, keep, help, wear, new,
  cheap, affordable, in stock, available, everything, all, just, i'm, i'd, 推荐, 想买, 想要, 要买, 购买, 买, 卖, 找, 看看, 有没有, 有什么,
  一双, 一件, 一条, 一个, 一款, 一些, 一点, 双, 件, 款, 东西, 商品, 产品, 适合, 合适, 好用, 比较, 特别, 很, 太, 总是, 老是, 经常, 遇到, 穿, 帮我,
  你好, 谢谢, 便宜, 有货, 现货, 装备

patterns:
  # Before a word, it says that the product is not that.
  denied: '(?:\b(?:not|non|no|without|isn.t|aren.t|never)(?: (?:a|an|for|fully|made of|made from|suitable for|meant for))?[ -]|\b(?:(?:don.?t|do not) (?:want|like)(?: any| an?)?|anything but) |(?:不是?|非|无|不要|不想要|不喜欢|不适合|不含|别要))$'
  # Before goods, it says that they are not the ones wanted.
  aside: '(?:\b(?:for|with|my|our|match|matches|fits?|holds?|carry|the \w+ of)(?: (?:a|an|the|my|your|new|\d+|inch))*[ -]|(?:配|搭配|我的|送|赠|装|放|给|适用|适合|玩|摔))$'
  # Before a feature, it says that any goods with that feature will do.
  whatever: '(?:\b(?:some|any)thing(?: really| very)? |有没有|有什么|来点|想?要点?)$'
  story: '\b(?:my|i(?:.m| am| get| keep| hate| always))\b|了|总是|老是|太|怕|不想'
  either: ' ?(?:or|and|&|/|,|，|、|或者?|和|跟|还是) ?(?:an? )?'
  amount: '(?:[$¥€£]|usd|rmb|cny|eur|gbp)? ?(?:\d+(?:[.,]\d+)*(?:[k千万])?|[一二两三四五六七八九十百千万零]{2,8}|(?:a|one|two|three|four|five) hundred|(?:twen|thir|for|fif|six|seven|eigh|nine)ty)(?![\d.,]\d|\d| ?(?:k?g|grams?|lbs?|oz|[cm]m|ml|l|litres?|liters?|inch(?:es)?|hours?|h|mah|w|gb|years?|months?|days?|km|miles?|degrees?)\b| ?[%克斤岁码寸升天号度人厘毫小公])(?: ?(?:元|块钱|块|美元|美金|刀|欧元|dollars?|bucks|euros?|pounds?|quid|yuan|usd|rmb|[$€£]))?'
  # Before a bound, it makes it the other one: "I can't spend more than 100" is a most.
  unwilling: '(?:\b(?:not|never|nothing|cannot|(?:do|ca|wo|should|must)n.?t)(?: (?:really|want|wanna|willing|looking|like|to|for|go|spend|pay|cost|be|afford|show|me|it|them|anything|any|much))* *|[不别](?:想|要|能|可以|愿意|打算|希望|得|花|买)* *)$'
  prices:
    - '\bno (?:less|lower|cheaper) than ?(?P<min_price><amount>)'
    - '(?:\bbetween |\bfrom |价格|预算|在)* ?(?P<min_price><amount>) ?(?:-|–|~|to|and|到|至) ?(?P<max_price><amount>)(?:之间|的)?'
    - '(?:\bcheaper than|比) ?(?P<below><amount>)(?:更?便宜)?'
    - '(?:\b(?:under|below|less than|up to|at most|no more than|not more than|not over|nothing (?:over|above)|max(?:imum)?|within|budget(?: is| of)?(?: about| around)?)\b:?|<=?|不超过|别超过|不要超过|不高于|低于|少于|最多|预算(?:是|在|只有|大概)?) ?(?P<max_price><amount>)(?:以内|以下|之内|左右)?'
    - '(?P<max_price><amount>) ?(?:以内|以下|之内|内|or less\b|or under\b|and under\b|max\b|budget\b)'
    - '(?:\b(?:over|above|more than|at least|min(?:imum)?)\b|>=?|不低于|高于|超过|至少) ?(?P<min_price><amount>)'
    - '(?P<min_price><amount>) ?(?:以上|or more\b|and up\b)'
  # "38-40" is no price, so a range needs one of these.
  money: '[$¥€£元块刀]|价格|预算|between|dollar|buck|euro|pound|yuan|usd|rmb|之间'
  size: '(?:(?:eur?|uk|us) ?)?\d{1,3}(?:\.5| 1/2)?|[2-5]?x{0,4}[sl]|m|(?:extra[ -]|x-)?(?:small|large)|medium'
  sizes:
    - '(?:\bin )?(?:\ba )?(?:\bsizes?|尺码|鞋码|码数) ?[:是为]? ?(?P<size><size>(?:(?: or | ?或者? ?)<size>)*)(?![a-z\d])码?'
    - '(?<![a-z\d.])(?P<size><size>(?:码? ?或者? ?<size>)*|加大|[大中小](?=号)|均) ?[码号]'
    - '\b(?P<size>(?:eur?|uk|us) ?\d{1,2}(?:\.5)?|[2-5]?x{1,4}[sl])\b'
    - '\b(?:in|wear)(?: an?)? (?P<size>[sml]|small|medium|large|[34]\d(?:\.5)?)(?=\s*(?:$|[?,.!]|please|and|under))'
  size_name: '\bsizes?\b|尺码|尺寸|鞋码|码数|号型|größe|grösse|groesse|taille|talla|taglia|maat|tamanho|pointure|サイズ'
  colour_name: '\bcolou?rs?\b|colou?rway|颜色|顏色|色号|花色|farbe|couleur|colore|kleur|\bcor\b|カラー'

# Single characters, which count only in a colour's name, and other languages' colours.
colours:
  black: 黑, schwarz, noir, noire, negro, nero, zwart, preto
  white: 白, weiß, weiss, blanc, blanche, blanco, bianco, wit, branco
  grey: 灰, grau, gris, grigio, grijs, cinza, slate, graphite
  brown: 棕, 咖, 褐, braun, marron, marrón, marrone, bruin
  red: 红, 紅, rot, rouge, rojo, rosso, rood, vermelho, crimson
  pink: 粉, rosa, rose, roze
  orange: 橙, 橘, naranja, arancione, oranje
  yellow: 黄, 黃, gelb, jaune, amarillo, giallo, geel
  green: 绿, 綠, grün, vert, verde, groen, mint, forest
  blue: 蓝, 藍, blau, bleu, azul, blu, blauw
  purple: 紫, lila, morado, viola, paars
  gold: 金
  silver: 银, silber
