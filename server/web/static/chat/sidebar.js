// The sidebar: beside the chat on a wide screen, and a drawer over it on a narrow one.
import { $, h } from "../shared/dom.js";
import { t } from "../shared/i18n.js";
import { icon, iconButton } from "../shared/icons.js";
import { logOut } from "../shared/login.js";
import { save, saved } from "../shared/saved.js";
import { languageButton, themeButton } from "../shared/switches.js";
import { showLibrary } from "./library.js";
import { ThreadList } from "./threads.js";

const narrow = matchMedia("(max-width: 860px)");

export class Sidebar {
  toggle = iconButton("sidebar", t("show_sidebar"), () => this.#choose(true), { class: "icon-button show-sidebar" });
  scrim = h(".scrim", { onclick: () => this.#choose(false) });
  #hide = iconButton("sidebar", t("hide_sidebar"), () => this.#choose(false));
  #logOut = iconButton("logout", t("logout"), logOut, { hidden: true });
  #list;

  constructor({ onOpen, onRenamed, onLibrary }) {
    const open = (id) => {
      if (narrow.matches) this.#choose(false);
      onOpen(id);
    };
    this.#list = new ThreadList({ onOpen: open, onRenamed, onCurrentDeleted: () => onOpen(null) });
    const entry = (name, key, onclick) => h("button.entry", { onclick }, icon(name), t(key));
    this.element = h(
      "aside.sidebar",
      { onkeydown: (event) => event.key === "Escape" && narrow.matches && this.#choose(false) },
      h(".brand", h("img", { src: "/static/shared/favicon.svg", alt: "", width: 24, height: 24 }), h("strong", "Tallyloom"), this.#hide),
      entry("edit", "new_thread", () => open(null)),
      entry("book", "library", () => showLibrary().addEventListener("close", onLibrary)),
      this.#list.search,
      this.#list.element,
      h(".settings", languageButton(), themeButton(), this.#logOut),
    );
    narrow.addEventListener("change", () => this.#reset());
    this.#reset();
  }

  async refresh() {
    await this.#list.refresh();
    this.#logOut.hidden = !saved("user");
  }

  mark(threadId) {
    this.#list.mark(threadId);
  }

  #reset() {
    this.#show(!narrow.matches && !saved("sidebar_hidden"));
  }

  #choose(shown) {
    if (!narrow.matches) save("sidebar_hidden", !shown && "yes");
    this.#show(shown);
    (shown ? this.#hide : this.toggle).focus();
  }

  #show(shown) {
    this.element.classList.toggle("shown", shown);
    $("main")?.toggleAttribute("inert", shown && narrow.matches);
  }
}
