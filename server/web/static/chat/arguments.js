// A tool's arguments: in a line, in full, and as fields to edit.
import { h } from "../shared/dom.js";
import { t } from "../shared/i18n.js";

const isText = (value) => typeof value === "string";
const written = (value) => (isText(value) ? value : JSON.stringify(value));

export const inBrief = (args) =>
  Object.values(args ?? {})
    .flat()
    .filter((value) => value && isText(value))
    .join(" · ")
    .slice(0, 160);

export const inFull = (args) => h("dl.arguments", Object.entries(args).map(([name, value]) => [h("dt", name), h("dd", { tabindex: written(value).length > 400 ? 0 : null }, written(value))]));

export function parsed(text, name) {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new Error(t("bad_json", { name, reason: error.message }));
  }
}

export const textBox = (value, more) =>
  h("textarea", { value, spellcheck: "false", rows: Math.min(14, value.split("\n").length + Math.floor(value.length / 90)), ...more });

/** Text is edited as text and any other value as JSON, so that each keeps its type. `read` throws if one is not JSON. */
export function asFields(args) {
  const fields = Object.entries(args).map(([name, value]) => {
    const box = textBox(written(value));
    const shown = box.value; // a text box changes line endings, which must not reach a value that nobody touched
    return { name, box, read: () => (box.value === shown ? value : isText(value) ? box.value : parsed(box.value, name)) };
  });
  return {
    element: h(".fields", fields.map(({ name, box }) => h("label", h("span", name), box))),
    read: () => Object.fromEntries(fields.map(({ name, read }) => [name, read()])),
  };
}
