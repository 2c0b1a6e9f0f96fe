// The launcher and the panel, and what the page can call.

const MAX_MESSAGE = 1000;
const isPhone = matchMedia("(max-width: 520px), (max-height: 480px)");
const title = options.title || say("title");
const iconButton = (kind, name, label, click) =>
  h(`button.${kind}`, { type: click && "button", "aria-label": say(label), title: say(label), click }, icon(name));

const log = h("", { role: "log", "aria-label": say("log") });
const status = h(".status", { role: "status" });
const starters = h(".row", {}, ["ask_shipping", "ask_returns", "ask_orders"].map(key => button("chip", say(key), () => ask(say(key)))));
const scroller = h(".scroller", { tabindex: "-1" }, h(".turn", {}, bubble("theirs", say("greeting")), starters), log, status);
const input = h("textarea", { rows: 1, maxlength: MAX_MESSAGE, "aria-label": say("message"), placeholder: say("placeholder"), enterkeyhint: "send", keydown: onKey, input: fit });
const restarter = iconButton("plain", "again", "restart", () => (restart(), settleFocus()));
const launcher = iconButton("launcher", "chat", "open", () => show(true, true));
const panel = h("dialog", { "aria-label": title, cancel: () => show(false, true) },
  h("header", {}, h("h2", {}, title), restarter, iconButton("plain", "close", "close", () => show(false, true))),
  scroller,
  h("form.compose", { submit }, input, iconButton("send", "send", "send")),
);
const frame = h(".frame", { lang: language === "zh" ? "zh-Hans" : "en" }, launcher, panel);

// Safari ends the composition before the key's event, and then only the key code tells.
const composing = event => event.isComposing || event.keyCode === 229;

function onKey(event) {
  if (event.key === "Enter" && !event.shiftKey && !composing(event)) submit(event);
}

function submit(event) {
  event.preventDefault();
  const message = input.value.trim();
  if (!message) return;
  input.value = "";
  fit();
  send(message);
}

function fit() {
  input.style.height = "auto";
  input.style.height = `${input.scrollHeight}px`;
}

function giveBack(message = "") {
  input.value ||= message;
  fit();
}

// The button that had the focus is about to go. On a phone, the text box would bring up the keyboard.
const settleFocus = () => (isPhone.matches ? scroller : input).focus({ preventScroll: true });

function ask(message) {
  if (outbox().some(({ body }) => body.message === message) && talk.busy) return; // a double click
  settleFocus();
  send(message);
}

function show(open, focus) {
  attempt(() => (sessionStorage[`${prefix}open`] = open ? "yes" : ""));
  launcher.hidden = open;
  if (!open) panel.close();
  else if (isPhone.matches && !panel.open) panel.showModal();
  else panel.open = true; // `show` would take the focus from a page that has just loaded
  if (focus) open ? settleFocus() : launcher.focus();
  if (open) catchUp();
}

function catchUp() {
  talk.stale = true;
  if (!talk.busy && (panel.open || outbox().length)) work();
}

// Another tab has been busy, or this page has come back from the browser's cache.
function lookAround() {
  if (who && who !== kept("customer", "")) {
    token = who = "";
    forget();
  }
  if (!kept("thread")) talk.turns = [];
  if (!document.hidden) catchUp();
}

function start() {
  const host = h("tallyloom-chat");
  const root = host.attachShadow({ mode: "open" });
  const css = `${STYLE}.frame{${palette(options.color || options.colour)}}`;
  try {
    // A policy's style-src doesn't apply to a constructed sheet.
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(css);
    root.adoptedStyleSheets = [sheet];
  } catch {
    root.append(h("style", { nonce: script.nonce }, css));
  }
  root.append(frame);
  document.body.append(host);
  // The page's shortcuts must not hear what is typed here.
  for (const type of ["keydown", "keyup", "keypress"]) frame.addEventListener(type, event => event.stopPropagation());
  frame.addEventListener("keydown", event => event.key === "Escape" && panel.open && !composing(event) && show(false, true));
  // A phone's keyboard covers the page without resizing it.
  for (const type of ["resize", "scroll"]) {
    visualViewport.addEventListener(type, () => (frame.style.cssText = `--top:${visualViewport.offsetTop}px;--height:${visualViewport.height}px`));
  }
  addEventListener("storage", ({ key, newValue }) => key?.startsWith(prefix) && (newValue === "[]" || !key.endsWith("outbox")) && lookAround());
  addEventListener("pageshow", ({ persisted }) => persisted && lookAround());
  document.addEventListener("visibilitychange", lookAround);
  new MutationObserver(() => hooks.setToken(options.token)).observe(script, { attributeFilter: ["data-token"] });
  // With only `getToken`, the shop is asked at once just when there is a customer's conversation to forget.
  if (options.token || !hooks.getToken) become(token || options.token);
  else if (kept("customer", "")) queue = refreshToken();
  if (attempt(() => sessionStorage[`${prefix}open`])) show(true);
  else catchUp();
}

if (!hooks.open) {
  Object.assign(hooks, {
    open: () => show(true, true),
    close: () => show(false),
    setToken: given => (identify(given), catchUp()),
  });
  if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", start);
  else start();
}
