// One quiet line at a time. Saying the same again only keeps it up longer.
import { h } from "./dom.js";

const line = h("p.toast", { role: "status" });
document.body.append(line);
let timer;

export function toast(text) {
  // An open dialog covers the rest of the page.
  const parent = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  if (line.parentNode !== parent) parent.append(line);
  if (line.textContent !== text) line.textContent = text;
  clearTimeout(timer);
  timer = setTimeout(() => line.replaceChildren(), 4000 + 50 * text.length);
}
