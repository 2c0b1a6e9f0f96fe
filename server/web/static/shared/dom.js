// Builds elements. A string is always text, never markup.

const PROPERTIES = new Set(["value", "checked", "selected"]);

/** h("a.quiet", {href, onclick}, "text", node, [more]). Attributes and children that are null or false are left out. */
export function h(name, attributes, ...children) {
  const [tag, ...classes] = name.split(".");
  return build(document.createElement(tag || "div"), classes, attributes, children);
}

export function svg(name, attributes, ...children) {
  const [tag, ...classes] = name.split(".");
  return build(document.createElementNS("http://www.w3.org/2000/svg", tag), classes, attributes, children);
}

/** Replaces an element's children. */
export function fill(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter(present));
  return element;
}

export const $ = (selector, root = document) => root.querySelector(selector);

/** Safari ends a composition before the key's event, and then only the key code tells. */
export const composing = (event) => event.isComposing || event.keyCode === 229;

/** Runs `draw` once in the next frame, however often it is asked for. */
export function batched(draw) {
  let asked = false;
  return () => {
    if (asked) return;
    asked = true;
    requestAnimationFrame(() => {
      asked = false;
      draw();
    });
  };
}

const present = (value) => value !== null && value !== undefined && value !== false;

function build(element, classes, attributes, children) {
  const given = attributes?.constructor === Object;
  fill(element, given ? null : attributes, children);
  for (const [name, value] of Object.entries(given ? attributes : {})) {
    if (!present(value)) continue;
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (name === "style") for (const entry of Object.entries(value)) element.style.setProperty(...entry);
    else if (PROPERTIES.has(name)) element[name] = value;
    else element.setAttribute(name, value === true ? "" : value);
  }
  if (classes.length) element.classList.add(...classes);
  return element;
}

// An input method's Enter and Escape belong to it, in every field: they neither submit a form nor close a dialog.
addEventListener(
  "keydown",
  (event) => {
    if (!composing(event)) return;
    event.stopPropagation();
    if (!event.isComposing && event.key === "Enter") event.preventDefault();
  },
  true,
);
