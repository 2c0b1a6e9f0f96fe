// The shop's own cart, in the shopper's browser. An adapter can `read` it, `find` an item's id and `add` the item.

const CART_SECONDS = 15;

// The shop said no. After any other error, it may have added the item all the same.
class Refused extends Error {}

async function askShop(url, body, headers) {
  const response = await fetch(url, {
    cache: "no-store",
    headers: { Accept: "application/json", ...(body && { "Content-Type": "application/json" }), ...headers },
    signal: AbortSignal.timeout(CART_SECONDS * 1000),
    ...(body && { method: "POST", body: JSON.stringify(body) }),
  });
  const data = await response.json().catch(() => null);
  if (response.ok && data) return { data, headers: response.headers };
  const Kind = response.status >= 400 && response.status < 500 ? Refused : Error;
  const words = [data?.description, data?.message].find(text => typeof text === "string");
  throw Object.assign(new Kind(plain(words || "")), { code: data?.code });
}

const ENTITIES = { amp: "&", lt: "<", gt: ">", quot: '"', apos: "'", nbsp: " ", mdash: "—", ndash: "–", ldquo: "“", rdquo: "”", rsquo: "’" };

function plain(html) {
  const decode = (all, hex, number, name) =>
    name ? ENTITIES[name] || all : attempt(() => String.fromCodePoint(parseInt(number, hex ? 16 : 10)), all);
  return html.replace(/<\/?[a-z][^>]*>/gi, "").replace(/&(?:#(x)?([\da-f]+)|([a-z]+));/gi, decode);
}

const folded = values => values.map(value => String(value).trim().toLowerCase()).join("\n");

function shopify() {
  const root = (options.cartUrl || window.Shopify?.routes?.root || "/").replace(/\/?$/, "/");
  return {
    async read() {
      const { data } = await askShop(`${root}cart.js`);
      const items = data.items.map(line => ({
        id: line.variant_id ?? line.id,
        title: line.title || line.product_title,
        quantity: line.quantity,
        price: (line.final_price ?? line.price) / 100,
      }));
      return { items, total: data.total_price / 100, currency: data.currency };
    },
    // Shopify's export has no variant ids. A translated storefront has other option values, but the same SKUs.
    async find(item) {
      const { variants, options: named = [] } = (await askShop(`${root}products/${encodeURIComponent(item.handle)}.js`)).data;
      const chosen = item.options || {};
      const inOrder = named.map(option => chosen[option.name ?? option]);
      const wanted = folded(inOrder.length && inOrder.every(Boolean) ? inOrder : Object.values(chosen));
      const valuesOf = variant => variant.options || [variant.option1, variant.option2, variant.option3].filter(Boolean);
      const found = [
        variants.filter(variant => !wanted || folded(valuesOf(variant)) === wanted),
        variants.filter(variant => item.sku && variant.sku === item.sku),
      ].find(matches => matches.length === 1);
      if (!found) throw new Refused(say("no_variant"));
      return found[0].id;
    },
    add: ({ quantity }, id) => askShop(`${root}cart/add.js`, { items: [{ id, quantity }] }),
  };
}

function woocommerce() {
  const api = document.querySelector('link[rel="https://api.w.org/"]')?.href || "/wp-json/";
  const root = (options.cartUrl || `${api}wc/store/v1`).replace(/\/?$/, "/");
  // A Cart-Token would choose a cart of its own. The nonce goes with the session's cookie, and so with the shopper's cart.
  let nonce;
  async function call(path, body) {
    const { data, headers } = await askShop(root + path, body, nonce && { Nonce: nonce });
    nonce = headers.get("Nonce") || nonce;
    return data;
  }
  const major = (amount, { currency_minor_unit: digits }) => amount / 10 ** digits;
  return {
    async read() {
      const { items, totals } = await call("cart");
      return {
        items: items.map(({ id, name, variation, quantity, prices }) => ({
          id,
          title: plain([name, ...(variation || []).map(({ value }) => value)].join(" / ")),
          quantity,
          price: major(prices.price, prices),
        })),
        total: major(totals.total_price, totals),
        currency: totals.currency_code,
      };
    },
    find(item) {
      if (!/^\d+$/.test(item.variant_id)) throw new Refused(say("no_variant"));
      return Number(item.variant_id);
    },
    async add({ quantity, options: chosen }, id) {
      const variation = Object.entries(chosen || {}).map(([attribute, value]) => ({ attribute, value }));
      try {
        await call("cart/add-item", { id, quantity, variation });
      } catch (error) {
        // The export has a term's name, which need not be its slug. Nothing was added, and the id alone may do.
        if (error.code !== "woocommerce_rest_invalid_variation_data") throw error;
        await call("cart/add-item", { id, quantity, variation: [] });
      }
    },
  };
}

function inTime(work) {
  const late = sleep(CART_SECONDS * 1000).then(() => Promise.reject(new DOMException("", "TimeoutError")));
  return Promise.race([work, late]);
}

// The page's own functions. They have no ids to count by, so what `addToCart` says is believed.
const callbacks = {
  read: () => inTime(hooks.readCart()),
  find() {},
  async add(item) {
    try {
      const added = await inTime(hooks.addToCart(item));
      return (added?.ok ?? added) === false ? 0 : added; // `ok` is a Response's
    } catch (error) {
      // These two are how `fetch` fails, perhaps after the shop has acted.
      throw error instanceof TypeError || error instanceof DOMException ? new Error() : new Refused(error?.message ?? error);
    }
  },
};

function shopCart() {
  const isWoo = window.woocommerce_params || document.querySelector(".woocommerce-js,.woocommerce-no-js");
  const kind = options.cart || (hooks.addToCart ? "" : window.Shopify ? "shopify" : isWoo && "woocommerce");
  return kind === "shopify" ? shopify() : kind === "woocommerce" ? woocommerce() : hooks.addToCart && callbacks;
}
