// The page's language and its words. Each folder keeps its own in words.yaml, which the server gives as JSON.
import { save, saved } from "./saved.js";

const asked = new URLSearchParams(location.search).get("lang") || saved("language") || navigator.language;
export const language = asked.toLowerCase().startsWith("zh") ? "zh" : "en";
export const locale = language === "zh" ? "zh-CN" : navigator.language.startsWith("en") ? navigator.language : "en";

const words = new Map();

export async function loadWords(folder) {
  const files = ["shared", folder].map(async (name) => (await fetch(`/static/${name}/words.json`)).json());
  for (const file of await Promise.all(files)) {
    for (const [key, entry] of Object.entries(file)) words.set(key, entry[language]);
  }
  document.documentElement.lang = language === "zh" ? "zh-CN" : "en";
}

/** Fills `$name` and `${name}`. With a `count` of 1, `<key>_one` is used if there is one. */
export function t(key, values = {}) {
  const text = (values.count === 1 && words.get(`${key}_one`)) || (words.get(key) ?? key);
  if (typeof text !== "string") return text;
  return text.replace(/\$\{(\w+)\}|\$(\w+)/g, (whole, braced, bare) => {
    const value = values[braced ?? bare] ?? whole;
    return typeof value === "number" ? value.toLocaleString(locale) : value;
  });
}

/** The words for a name that the server gave, such as a status, or the name itself if there are none. */
export const named = (kind, name) => words.get(`${kind}_${name}`) ?? name;

export function switchLanguage() {
  const next = language === "zh" ? "en" : "zh";
  const address = new URL(location);
  save("language", next);
  if (saved("language") === next) address.searchParams.delete("lang");
  else address.searchParams.set("lang", next);
  history.replaceState(null, "", address);
  location.reload();
}
