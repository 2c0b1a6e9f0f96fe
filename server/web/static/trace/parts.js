// Small pieces that several parts of the page draw.
import { fill, h } from "../shared/dom.js";
import { named, t } from "../shared/i18n.js";
import { icon } from "../shared/icons.js";

const MARKS = {
  running: "spinner",
  completed: "check",
  waiting: "pause",
  failed: "alert",
  cancelled: "stop",
  rejected: "close",
  skipped: "minus",
};

export const badge = (status) => h("span.badge", { "data-status": status }, named("status", status));

/** A status as a shape, so that it doesn't rest on colour. */
export const statusMark = (status) =>
  h("span.status-mark", { "data-status": status }, icon(MARKS[status] ?? "ring"), h("span.unseen", named("status", status)));

export const blank = (key) => h("p.blank", t(key));

export const problem = ({ cause, remedy }) => h("div.problem", h("p", cause), remedy ? h("p.muted", remedy) : null);

export const joined = (...parts) => parts.filter(Boolean).join(" · ");

export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

const drawnFrom = new WeakMap();

/** Fills an element again only if one of `inputs` has changed, so that focus, selected text and spinners are kept. */
export function refill(element, inputs, content) {
  const before = drawnFrom.get(element);
  if (before?.length === inputs.length && inputs.every((input, at) => input === before[at])) return;
  drawnFrom.set(element, inputs);
  fill(element, content());
}

const childrenOf = new WeakMap();

/** Makes a parent's children match a map, in its order, keeping the element that each key already has. */
export function keyed(parent, items, create, update) {
  const before = childrenOf.get(parent) ?? new Map();
  const after = new Map([...items].map(([key, item]) => [key, before.get(key) ?? create(item, key)]));
  childrenOf.set(parent, after);
  for (const [key, child] of before) if (!after.has(key)) child.remove();
  let next = parent.firstChild;
  for (const [key, child] of after) {
    if (child === next) next = next.nextSibling;
    else parent.insertBefore(child, next);
    update(child, items.get(key), key);
  }
}
