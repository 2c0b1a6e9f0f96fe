// What a shop that is neither Shopify nor WooCommerce gives the widget: its cart, and the customer's token.

async function call(path, body) {
  const sending = body && { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  const response = await fetch(path, sending);
  const reply = await response.json();
  if (!response.ok) throw new Error(reply.detail);
  return reply;
}

window.Tallyloom = Object.assign(window.Tallyloom || {}, {
  getToken: () => call("/api/token"),
  readCart: () => call("/api/cart"),
  addToCart: async ({ sku, quantity }) => (await call("/api/cart", { sku, quantity })).added,
});

document.addEventListener("tallyloom:cart", async () => {
  const { items } = await Tallyloom.readCart();
  document.querySelector("#count").textContent = items.reduce((sum, item) => sum + item.quantity, 0);
  if (location.pathname === "/cart") location.reload();
});

document.querySelector("#ask")?.addEventListener("click", () => Tallyloom.open());

document.querySelector("#buy")?.addEventListener("submit", (event) => {
  event.preventDefault();
  Tallyloom.addToCart({ sku: event.target.sku.value, quantity: 1 }).then(
    () => location.assign("/cart"),
    (error) => (event.target.querySelector("output").value = error.message),
  );
});
