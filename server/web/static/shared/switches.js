// The buttons for language and theme.
import { h } from "./dom.js";
import { switchLanguage, t } from "./i18n.js";
import { icon, iconButton } from "./icons.js";
import { save } from "./saved.js";

export const languageButton = () =>
  h("button.icon-button.language", { type: "button", title: t("switch_language"), onclick: switchLanguage }, t("other_language"));

export function themeButton() {
  const page = document.documentElement.dataset;
  const button = iconButton("moon", t("switch_theme"), () => {
    page.theme = page.theme === "dark" ? "light" : "dark";
    save("theme", page.theme);
  });
  button.classList.add("theme");
  button.append(icon("sun"));
  return button;
}
