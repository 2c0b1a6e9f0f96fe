// The panel for the knowledge base and memory.
import { fill, h } from "../shared/dom.js";
import { t } from "../shared/i18n.js";
import { panel } from "./dialogs.js";
import { knowledge } from "./knowledge.js";
import { memory } from "./memory.js";

export function showLibrary() {
  const documents = knowledge();
  const views = [documents.element, memory()];
  const body = h("div", { role: "tabpanel" });
  const tabs = ["knowledge", "memory"].map((key, index) => {
    const onkeydown = ({ key: pressed }) => ["ArrowLeft", "ArrowRight"].includes(pressed) && choose(1 - index).focus();
    return h("button", { role: "tab", id: `tab-${key}`, onclick: () => choose(index), onkeydown }, t(key));
  });

  function choose(chosen) {
    tabs.forEach((tab, index) => {
      tab.setAttribute("aria-selected", index === chosen);
      tab.tabIndex = index === chosen ? 0 : -1;
    });
    fill(body, views[chosen]).setAttribute("aria-labelledby", tabs[chosen].id);
    return tabs[chosen];
  }

  choose(0);
  const dialog = panel(t("library"), h(".tabs", { role: "tablist" }, tabs), body);
  dialog.classList.add("tall");
  dialog.addEventListener("files", ({ detail }) => (choose(0), documents.add(detail)));
  return dialog;
}
