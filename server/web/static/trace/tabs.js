// Tabs. Only the open pane is drawn.
import { h } from "../shared/dom.js";
import { t } from "../shared/i18n.js";

/** `panes` has an `element` and a `draw` for each name. `changed` hears that another is open. */
export function tabs(id, panes, changed) {
  const names = Object.keys(panes);
  const buttons = names.map((name) =>
    h("button", { type: "button", role: "tab", id: `${id}-${name}`, "aria-controls": `${id}-${name}-pane`, onclick: () => show(name) }, t(`tab_${name}`)),
  );
  const panels = names.map((name) =>
    h("div.pane", { role: "tabpanel", id: `${id}-${name}-pane`, "aria-labelledby": `${id}-${name}` }, panes[name].element),
  );
  let open;

  function show(name) {
    open = name;
    names.forEach((each, at) => {
      Object.assign(buttons[at], { ariaSelected: each === name, tabIndex: each === name ? 0 : -1 });
      panels[at].hidden = each !== name;
    });
    changed();
  }

  function onkeydown(event) {
    const at = names.indexOf(open);
    const next = { ArrowRight: (at + 1) % names.length, ArrowLeft: at - 1, Home: 0, End: -1 }[event.key];
    if (next === undefined) return;
    event.preventDefault();
    show(names.at(next));
    buttons.at(next).focus();
  }

  show(names[0]);
  const element = h("div.tabs", h("div", { role: "tablist", onkeydown }, buttons), panels);
  const button = (name) => buttons[names.indexOf(name)];
  return { element, show, button, focus: () => button(open).focus({ preventScroll: true }), draw: (view) => panes[open].draw(view) };
}
