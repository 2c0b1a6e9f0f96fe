// Adding to the cart once only. Both shops add again on a retry, so nothing is retried: the cart is counted before and after.

async function countIn(cart, id) {
  const { items } = await cart.read();
  return items.reduce((sum, line) => sum + (String(line.id) === String(id) ? line.quantity : 0), 0);
}

const outcome = (quantity, message) => ({ status: quantity > 0 ? "added" : "failed", quantity: Math.max(quantity, 0), message: String(message || "").slice(0, 300) });
const UNKNOWN = { status: "unknown" };

// How many more the cart holds now, or NaN if there is no telling.
const growth = async (cart, { id, before }) => (id ? (await countIn(cart, id).catch(() => NaN)) - before : NaN);

async function addOnce(pause, item) {
  const cart = shopCart();
  const owner = who;
  const adding = { pause, at: Date.now() };
  let value;
  try {
    adding.id = await cart.find(item);
    if (adding.id) adding.before = await countIn(cart, adding.id);
  } catch (error) {
    value = outcome(0, (error instanceof Refused && error.message) || say("no_cart"));
  }
  if (kept("adding")?.pause === pause || !(await claim(pause))) return findOutcome(pause);
  adding.at = Date.now();
  keep("adding", adding, owner);
  value ||= await addAndCount(cart, item, adding);
  keep("adding", { ...adding, value }, owner);
  if (value.status !== "failed") document.dispatchEvent(new CustomEvent("tallyloom:cart", { detail: { item, ...value } }));
  return value;
}

async function addAndCount(cart, item, adding) {
  let said, failure;
  try {
    said = await cart.add(item, adding.id);
  } catch (error) {
    failure = error;
  }
  const grew = await growth(cart, adding);
  if (!adding.id) return failure && !(failure instanceof Refused) ? UNKNOWN : outcome(failure ? 0 : Number.isInteger(said) ? said : item.quantity, failure?.message);
  // Shopify's 422 may have added what was left, and WooCommerce may move a quantity to its minimum or step.
  if (grew > 0 || (failure instanceof Refused && grew <= 0)) return outcome(grew, failure instanceof Refused && failure.message);
  return !failure && grew <= 0 ? outcome(0) : UNKNOWN;
}

// Another tab, or this one before a reload, has sent the request. It may still be on its way.
async function findOutcome(pause) {
  for (const since = Date.now(); ; await sleep(1000)) {
    const adding = kept("adding")?.pause === pause ? kept("adding") : { at: since };
    const grew = adding.value ? 0 : await growth(shopCart(), adding);
    if (adding.value || grew > 0) return adding.value || outcome(grew);
    if (Date.now() > Math.min(adding.at, since) + (CART_SECONDS + 2) * 1000) return UNKNOWN;
  }
}

async function readCart() {
  try {
    const { items, total, currency } = await shopCart().read();
    return { items: items.map(({ title, options, quantity, price }) => ({ title, options, quantity, price })), total, currency };
  } catch {
    return undefined; // the assistant then says that it can't see the cart
  }
}
