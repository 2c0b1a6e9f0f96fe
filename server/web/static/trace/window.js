// A list that holds elements only for the rows in sight. It is one stop for Tab, and the arrow keys choose a row.
import { batched, h } from "../shared/dom.js";
import { keyed } from "./parts.js";

const SPARE = 6;

/**
 * `row(item)` gives a row's content, and `choose(item)` hears of a click or a key. Rows are `height` pixels high.
 * With `follows` it begins at its end, and a reader who is at the end stays there as rows are added.
 */
export function windowedList({ label, height, row, choose, follows }) {
  const rows = h("div.window-rows");
  const element = h("div.window", { role: "listbox", tabindex: 0, "aria-label": label, onkeydown, onscroll: batched(paint) }, rows);
  element.style.setProperty("--row", `${height}px`);
  let [items, chosen, length] = [[], null, 0];

  function show(next, selected) {
    const atEnd = element.scrollTop + element.clientHeight >= length * height - height / 2;
    const [same, grew] = [next === items, next.length > length];
    [items, chosen, length] = [next, selected, next.length];
    rows.style.height = `${length * height}px`;
    if (!same || (grew && atEnd && follows)) element.scrollTop = follows ? length * height : 0;
    paint();
  }

  function paint() {
    const first = Math.max(0, Math.floor(element.scrollTop / height) - SPARE);
    const visible = items.slice(first, Math.min(length, first + Math.ceil(element.clientHeight / height) + 2 * SPARE));
    const create = (_, item) => h("div", { role: "option", id: `row-${item.sequence}`, onclick: () => choose(item) }, row(item));
    element.removeAttribute("aria-activedescendant");
    keyed(rows, new Map(visible.map((item, at) => [item, first + at])), create, (option, index, item) => {
      option.style.top = `${index * height}px`;
      Object.assign(option, { ariaSelected: item === chosen, ariaPosInSet: index + 1, ariaSetSize: length });
      if (item === chosen) element.setAttribute("aria-activedescendant", option.id);
    });
  }

  function onkeydown(event) {
    const [at, page] = [items.indexOf(chosen), Math.floor(element.clientHeight / height)];
    const step = { ArrowDown: 1, ArrowUp: -1, PageDown: page, PageUp: -page, Home: -length, End: length }[event.key];
    if (event.key === "Enter" && at >= 0) {
      event.preventDefault();
      return choose(chosen);
    }
    if (!step || !length) return;
    event.preventDefault();
    const from = at >= 0 ? at : Math.ceil(element.scrollTop / height) - Math.sign(step);
    const index = Math.max(0, Math.min(length - 1, from + step));
    element.scrollTop = Math.max((index + 1) * height - element.clientHeight, Math.min(element.scrollTop, index * height));
    if (items[index] !== chosen) choose((chosen = items[index]));
  }

  return { element, show };
}
