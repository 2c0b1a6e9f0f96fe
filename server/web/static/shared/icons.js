// Line icons on a 24-unit grid. They are decoration: the control that holds one has the name.
import { h, svg } from "./dom.js";

const RING = "M21 12a9 9 0 1 1-18 0 9 9 0 0 1 18 0";
const PAGE = "M14 3H7a2 2 0 0 0-2 2v14a2 2 0 0 0 2 2h10a2 2 0 0 0 2-2V8zM14 3v5h5";
const BOX = "M5 4h14a2 2 0 0 1 2 2v12a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2V6a2 2 0 0 1 2-2";
const PATHS = {
  alert: `${RING}M12 7.5v5.5M12 16.5v.01`,
  attach: "M20 11.5l-8 8a5 5 0 0 1-7-7l8.5-8.5a3.3 3.3 0 0 1 4.7 4.7L9.8 17a1.6 1.6 0 0 1-2.3-2.3L15 7.3",
  book: "M5 19V5a2 2 0 0 1 2-2h12v14H7a2 2 0 0 0 0 4h12M9 7h6",
  chart: "M4 4v16h16M9 16v-4M13.5 16V8M18 16v-6",
  chat: "M6 4h12a3 3 0 0 1 3 3v7a3 3 0 0 1-3 3h-6l-5 4v-4H6a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3",
  check: "M5 12.5l4.5 4.5L19 7.5",
  chevron: "M9 6l6 6-6 6",
  close: "M6 6l12 12M18 6L6 18",
  copy: "M11 9h7a2 2 0 0 1 2 2v7a2 2 0 0 1-2 2h-7a2 2 0 0 1-2-2v-7a2 2 0 0 1 2-2M5 15a2 2 0 0 1-1-2V6a2 2 0 0 1 2-2h7a2 2 0 0 1 2 1",
  database: "M20 6c0 4-16 4-16 0s16-4 16 0v12c0 4-16 4-16 0V6M4 12c0 4 16 4 16 0",
  down: "M12 5v14M6 13l6 6 6-6",
  download: "M12 4v11M7.5 10.5L12 15l4.5-4.5M5 20h14",
  edit: "M4 20l1-4.5L16 4.5a2.4 2.4 0 0 1 3.5 3.5L8.5 19zM14 6.5l3.5 3.5",
  file: `${PAGE}M9 13h6M9 17h4`,
  fit: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  logout: "M10 4H6a2 2 0 0 0-2 2v12a2 2 0 0 0 2 2h4M10 12h10M16 8l4 4-4 4",
  minus: "M5 12h14",
  moon: "M20 14.5A8.5 8.5 0 1 1 9.5 4 7 7 0 0 0 20 14.5",
  more: "M5 12a.6.6 0 1 0 0 .01M12.5 12a.6.6 0 1 0 0 .01M20 12a.6.6 0 1 0 0 .01",
  pause: "M9 6v12M15 6v12",
  play: "M7 5l12 7-12 7z",
  plus: "M12 5v14M5 12h14",
  refresh: "M20 12a8 8 0 1 1-2.6-5.9L20 8.5M20 4v4.5h-4.5",
  ring: "M17 12a5 5 0 1 1-10 0 5 5 0 0 1 10 0",
  search: "M18 11a7 7 0 1 1-14 0 7 7 0 0 1 14 0M16 16l4.5 4.5",
  send: "M12 19V5M6 11l6-6 6 6",
  shield: "M12 3l8 3v6c0 4.5-3.5 7.5-8 9-4.5-1.5-8-4.5-8-9V6zM8.5 12l2.5 2.5 4.5-5",
  shop: "M5 8h14l1 12H4zM9 11V7a3 3 0 0 1 6 0v4",
  sidebar: `${BOX}M9.5 4v16`,
  spinner: "M20 12a8 8 0 1 1-8-8",
  stop: "M7.5 7.5h9v9h-9z",
  sun: "M16 12a4 4 0 1 1-8 0 4 4 0 0 1 8 0M12 3v1.5M12 19.5V21M3 12h1.5M19.5 12H21M5.6 5.6l1.1 1.1M17.3 17.3l1.1 1.1M5.6 18.4l1.1-1.1M17.3 6.7l1.1-1.1",
  table: `${BOX}M3 10h18M3 15h18M10 10v10`,
  trace: "M3 10h5v4H3zM16 4h5v4h-5zM16 16h5v4h-5zM8 12c5 0 3-6 8-6M8 12c5 0 3 6 8 6",
  trash: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5",
};

export const icon = (name) =>
  svg(`svg.icon.icon-${name}`, { viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d: PATHS[name] }));

export const iconButton = (name, label, onclick, more) =>
  h("button.icon-button", { type: "button", "aria-label": label, title: label, onclick, ...more }, icon(name));
