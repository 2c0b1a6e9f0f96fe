// Elements, words and colour. Nothing here parses HTML, so text stays text and Trusted Types has nothing to refuse.

const script = document.currentScript;
const options = script.dataset;
// The page may fill this in before or after the script has loaded.
const hooks = (window.Tallyloom ||= {});
const asked = options.language || options.lang || document.documentElement.lang || navigator.language;
const language = /^zh/i.test(asked) ? "zh" : "en";

const say = (key, values = {}) => WORDS[key][language === "zh" ? 1 : 0].replace(/\$(\w+)/g, (_, name) => values[name]);
const sleep = ms => new Promise(wake => setTimeout(wake, ms));
const newId = () => Array.from(crypto.getRandomValues(new Uint32Array(4)), n => n.toString(16).padStart(8, 0)).join("");

function attempt(risky, otherwise) {
  try {
    return risky();
  } catch {
    return otherwise;
  }
}

// h("a.card", {href}, "text"). Attributes and children that are false or missing are left out.
function h(name, attributes, ...children) {
  const [tag, ...classes] = name.split(".");
  const element = document.createElement(tag || "div");
  element.classList.add(...classes);
  for (const [key, value] of Object.entries(attributes || {})) {
    if (typeof value === "function") element.addEventListener(key, value);
    else if (value) element.setAttribute(key, value);
  }
  element.append(...children.flat().filter(Boolean));
  return element;
}

const ICONS = {
  chat: "M21 12a8 8 0 0 1-11.7 7.1L4 20.5l1.4-5A8 8 0 1 1 21 12z",
  close: "M6 6l12 12M18 6 6 18",
  send: "M12 19V5M6 11l6-6 6 6",
  again: "M4 12a8 8 0 1 0 2.5-5.8L4 8.5M4 4v4.5h4.5",
};

function icon(name) {
  const [svg, path] = ["svg", "path"].map(tag => document.createElementNS("http://www.w3.org/2000/svg", tag));
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("aria-hidden", true);
  path.setAttribute("d", ICONS[name]);
  svg.append(path);
  return svg;
}

function webAddress(text) {
  const url = text && attempt(() => new URL(text, location.href));
  return /^https?:$/.test(url?.protocol) && url.href;
}

// Any CSS colour, made opaque on white, with whichever of black and white reads better on it: 4.5 to 1 at worst.
function palette(colour) {
  const canvas = h("canvas").getContext("2d");
  canvas.fillStyle = "#2f5d50";
  canvas.fillStyle = /^[\da-f]{6}$/i.test(colour) ? `#${colour}` : colour;
  const hex = /^#(..)(..)(..)$/.exec(canvas.fillStyle);
  let rgb = hex?.slice(1).map(pair => parseInt(pair, 16));
  if (!rgb) {
    // Pixels are read only when needed, since some browsers scramble them against fingerprinting.
    canvas.fillRect(0, 0, 1, 1);
    const [r, g, b, alpha] = canvas.getImageData(0, 0, 1, 1).data;
    rgb = [r, g, b].map(part => Math.round(255 - ((255 - part) * alpha) / 255));
  }
  const [r, g, b] = rgb.map(part => (part <= 10 ? part / 3294.6 : ((part / 255 + 0.055) / 1.055) ** 2.4));
  return `--brand:rgb(${rgb});--on-brand:${0.2126 * r + 0.7152 * g + 0.0722 * b > 0.179 ? "#000" : "#fff"}`;
}
