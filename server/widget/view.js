// What the shopper sees of a turn.

const button = (kind, label, click) => h(`button.${kind}`, { type: "button", click }, label);
const bubble = (kind, text) => text && h(`p.${kind}`, { dir: "auto" }, text);
// On a phone the panel would cover the page that a link leads to.
const leave = () => isPhone.matches && show(false);

// A card has "Colour: Blue; Size: 40, 41", and a cart's line an object.
const choicesOf = ({ options }) =>
  (typeof options === "string" ? options.split("; ").map(part => part.split(/: (.*)/)) : Object.entries(options || {}))
    .map(([name, values = ""]) => [name, values.split(", ")]);

function card(item, more) {
  const [href, src] = [item.url, item.image].map(webAddress);
  const price = h("span", {}, h("b", {}, item.price_label?.text), h("s", {}, item.compare_at_label?.text));
  return h("li.card", {},
    h(".picture", {}, src && h("img", { src, role: "none", loading: "lazy", error: ({ target }) => target.remove() })),
    h(".about", {},
      h(href ? "a.name" : ".name", { href, click: href && leave }, item.title),
      h(".options", {}, choicesOf(item).map(([, values]) => values.join(", ")).join(" · ")),
      h(".buy", {}, price, item.in_stock === false ? h("span.options", {}, say("sold_out")) : more),
    ),
  );
}

// The button only words the request. The assistant checks the stock, and asks before anything is added.
function offer(item) {
  const open = choicesOf(item).filter(([, values]) => values.length > 1 && !values.at(-1).endsWith("…"));
  const lists = open.map(([, values]) =>
    h("select", { required: true }, new Option(say("choose"), ""), values.map(value => new Option(value, value))),
  );
  const submit = event => {
    event.preventDefault();
    const chosen = lists.map((list, index) => `${open[index][0]} ${list.value}`).join(", ");
    form.remove();
    ask(say("ask_add", { item: `“${item.title}”` + (chosen && ` (${chosen})`) }));
  };
  const form = h("form.choices", { submit }, lists.map((list, index) => h("label", {}, open[index][0], list)), h("button.main", {}, say("next")));
  const choose = () => {
    shown.append(form);
    lists[0].focus();
  };
  const add = button("chip", say("add"), lists.length ? choose : submit);
  add.setAttribute("aria-label", `${say("add")}: ${item.title}`);
  const shown = card(item, shopCart() && add);
  return shown;
}

function confirmation(pause, state) {
  const reply = yes => () => {
    settleFocus();
    decide(pause, yes);
  };
  return h(".confirm", { role: "group", "aria-label": pause.question },
    h("p", {}, pause.question),
    pause.tool === "cart_add" && h("ul", {}, card(pause.args)),
    state === "open" && h(".row", {}, button("main", say("confirm"), reply(true)), button("chip", say("reject"), reply(false))),
    state === "added" && h("p", {}, say("added")),
  );
}

// `state` is how things stand with the last turn: its confirmation, or whether the shopper has signed in since.
function turnView({ message, result = {} }, state) {
  const sections = (result.report?.sections || []).map(({ type, data }) =>
    type === "products" ? h("ol", {}, data.items.map(offer)) : bubble("theirs", data.text),
  );
  const pause = result.status === "waiting" && result.pending[0];
  const signIn = webAddress(options.signIn);
  return h(".turn", {},
    bubble("mine", message),
    sections,
    state && pause && pause.confirm !== false && confirmation(pause, state),
    !sections.length && result.status === "failed" && bubble("notice", say("failed")),
    !sections.length && (result.status === "cancelled" || (pause && !state)) && bubble("notice", say("cancelled")),
    state && result.sign_in && (who ? button("chip", message, () => ask(message)) : signIn && h("a.main", { href: signIn, click: leave }, say("sign_in"))),
  );
}

// Only what has changed is redrawn, so that a screen reader hears it once and the focus stays put.
function draw() {
  const unsent = outbox().filter(({ body }) => body.message).map(({ body }) => body);
  const answered = outbox().map(({ body }) => body.answers?.[waiting()?.id]).find(Boolean);
  const state = answered ? answered.value?.status || "sent" : talk.busy && waiting() ? "busy" : "open";
  const turns = [...talk.turns, ...unsent];
  let changed;
  turns.forEach((turn, index) => {
    const isLive = index === talk.turns.length - 1 && (waiting() || turn.result.sign_in);
    const given = [turn, isLive ? state : ""];
    const mark = JSON.stringify(given);
    const old = log.children[index];
    if (old?.mark === mark) return;
    changed = Object.assign(turnView(...given), { mark });
    if (old) old.replaceWith(changed);
    else log.append(changed);
  });
  while (log.children.length > turns.length) log.lastChild.remove();
  starters.hidden = turns.length > 0 || Boolean(kept("thread"));
  restarter.disabled = talk.busy;
  const { text, retry } = talk.notice || {};
  status.replaceChildren(h("", {},
    talk.busy && h(".dots", { role: "img", "aria-label": say("working") }, h("i"), h("i"), h("i")),
    bubble("notice", text),
    retry && button("chip", say("retry"), () => (settleFocus(), work())),
  ));
  // A long answer is read from its top.
  if (text || changed) scroller.scrollTop = text ? scroller.scrollHeight : log.lastChild.offsetTop - 12;
}
