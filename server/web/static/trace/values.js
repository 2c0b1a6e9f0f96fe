// Shows logged values. Whatever they hold is text.
import { h } from "../shared/dom.js";
import { t } from "../shared/i18n.js";
import { blank, joined } from "./parts.js";

const [CHARACTERS, ROWS] = [20_000, 20];

export const asJson = (value) => JSON.stringify(value, null, 2);

/** A very long text takes long to lay out, so the rest of it waits to be asked for. */
export function block(text) {
  const pre = h("pre.logged", text.slice(0, CHARACTERS));
  if (text.length <= CHARACTERS) return pre;
  const onclick = () => {
    pre.textContent = text;
    more.remove();
  };
  const more = h("button.button", { type: "button", onclick }, t("show_all", { count: text.length }));
  return [pre, more];
}

/** An object's fields one under another, so that a prompt or a query reads with its own line breaks. */
export function fields(value, more = []) {
  const shown = Object.entries(value ?? {}).filter(([, field]) => field !== null && field !== "");
  const all = [...shown.map(([name, field]) => h("div.logged-field", h("h3", name), content(field))), ...more];
  return all.length ? all : blank("nothing_here");
}

function content(value) {
  const isPrompt = Array.isArray(value) && value.length && value.every((message) => message?.role && typeof message.text === "string");
  if (!isPrompt) return block(typeof value === "string" ? value : asJson(value));
  return value.map(({ role, text, ...rest }) => [h("h4", role), block(Object.keys(rest).length ? `${text}\n${asJson(rest)}` : text)]);
}

export function evidence(item) {
  const body = item.kind === "table" ? [table(item), item.query ? block(item.query) : null] : block(item.text ?? item.prompt);
  return h("div.logged-field", h("h3", joined(item.id, item.title)), h("p.muted", joined(item.source, item.url, item.scope)), body);
}

function table({ columns, rows }) {
  const line = (tag, cells) => h("tr", cells.map((cell) => h(tag, String(cell ?? ""))));
  const head = line("th", columns.map((column) => column.label || column.name));
  return [
    h("div.logged-table", { tabindex: 0 }, h("table", head, rows.slice(0, ROWS).map((row) => line("td", row)))),
    rows.length > ROWS && h("p.muted", t("first_rows", { shown: ROWS, count: rows.length })),
  ];
}
