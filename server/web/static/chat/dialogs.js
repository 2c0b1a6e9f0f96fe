// Panels, questions and menus. Each is a modal <dialog>, so the browser holds the focus in it and gives it back.
import { h } from "../shared/dom.js";
import { t } from "../shared/i18n.js";
import { iconButton } from "../shared/icons.js";

function open(kind, attributes, ...children) {
  const dialog = h(`dialog.${kind}`, attributes, children);
  let outside = false;
  // A selection that is dragged out of the dialog also ends in a click on it.
  dialog.onpointerdown = ({ clientX: x, clientY: y, target }) => {
    const box = dialog.getBoundingClientRect();
    outside = target === dialog && (x < box.left || x > box.right || y < box.top || y > box.bottom);
  };
  dialog.addEventListener("click", ({ target }) => outside && target === dialog && dialog.close());
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

export function panel(title, ...children) {
  const head = h("header", h("h2", title), iconButton("close", t("close"), () => dialog.close()));
  const dialog = open("modal.sheet", { "aria-label": title }, head, h(".sheet-body", children));
  return dialog;
}

/** Resolves with whether the reader agreed to something that can't be undone. */
export function confirmed(title, text, action) {
  const button = (kind, label, answer) => h(`button.button${kind}`, { onclick: () => dialog.close(answer) }, label);
  const buttons = h(".buttons", button("", t("cancel"), ""), button(".danger", action, "yes"));
  const dialog = open("modal.confirm", { role: "alertdialog", "aria-label": title }, h("h2", title), h("p.muted", text), buttons);
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes")));
}

/** Items have a `label`, a `run`, and perhaps a `hint` or a `picture`. */
export function menu(opener, items) {
  const buttons = items.map(({ label, hint, picture, run }) =>
    h("button", { role: "menuitem", onclick: () => (dialog.close(), run()) }, picture, h("span", label), hint && h("small.muted", hint)),
  );
  const onkeydown = (event) => {
    const now = buttons.indexOf(document.activeElement);
    const next = { ArrowDown: (now + 1) % buttons.length, ArrowUp: now - 1, Home: 0, End: -1 }[event.key];
    if (next === undefined) return;
    event.preventDefault();
    buttons.at(next).focus();
  };
  const from = opener.getBoundingClientRect();
  const label = opener.getAttribute("aria-label") ?? opener.textContent;
  const dialog = open("menu", { onkeydown, "aria-label": label }, h("div", { role: "menu" }, buttons));
  const { offsetWidth: width, offsetHeight: height } = dialog;
  dialog.style.left = `${Math.max(8, Math.min(from.left, innerWidth - width - 8))}px`;
  dialog.style.top = `${Math.max(8, from.bottom + height + 12 > innerHeight ? from.top - height - 4 : from.bottom + 4)}px`;
}
