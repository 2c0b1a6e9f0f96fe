// The status bar: the model, and the sources that are live. It opens the whole list.
import { api } from "../shared/api.js";
import { fill, h } from "../shared/dom.js";
import { named, t } from "../shared/i18n.js";
import { panel } from "./dialogs.js";

const RETRY = 10_000;

export class StatusBar {
  #status = null;
  #timer;
  #button = h("button", { "aria-haspopup": "dialog", title: t("status_title"), hidden: true, onclick: () => this.#open() });
  element = h("footer.status", this.#button);

  async refresh() {
    clearTimeout(this.#timer);
    this.#status = await api("/api/status").catch(() => null);
    this.#button.hidden = false;
    if (!this.#status) {
      this.#timer = setTimeout(() => this.refresh(), RETRY);
      return fill(this.#button, light("failed", t("offline")));
    }
    const { model, databases, documents, tools, notes } = this.#status;
    const live = (name) => tools.some((tool) => tool.name === name && !tool.lacks);
    // Every built-in tool has words of its own.
    const added = tools.filter(({ name, lacks }) => !lacks && named("tool", name) === name);
    fill(
      this.#button,
      light(model ? "completed" : "pending", model ?? t("no_model")),
      databases.map(({ name, tables }) => (tables === null ? light("failed", t("database_down", { name })) : light("completed", name))),
      documents > 0 && light("completed", t("document_count", { count: documents })),
      ["web_search", "make_image"].filter(live).map((name) => light("completed", t(`source_${name}`))),
      added.length > 0 && light("completed", t("added_tools", { count: added.length })),
      notes.length > 0 && light("waiting", t("notice_count", { count: notes.length })),
    );
  }

  #open() {
    this.refresh();
    if (!this.#status) return;
    const { model, databases, documents, tools, notes } = this.#status;
    const row = (status, title, text, badge) => h("li", h("i.dot", { "data-status": status }), h("div", h("p", title, badge), text && h("small.muted", text)));
    const database = ({ name, dialect, tables }) =>
      tables === null ? row("failed", t("database_down", { name }), dialect) : row("completed", name, `${dialect} · ${t("table_count", { count: tables })}`);
    const tool = ({ name, lacks, asks_first }) => row(lacks ? "pending" : "completed", named("tool", name), lacks, asks_first && h("span.badge", t("asks_first")));
    const ready = tools.filter(({ lacks }) => !lacks);
    const others = tools.filter(({ lacks }) => lacks);
    panel(
      t("status_title"),
      h(
        ".stack",
        h(
          "ul.rows",
          notes.map((note) => row("waiting", note)),
          model ? row("completed", model, t("model_hint")) : row("pending", t("no_model"), t("no_model_hint")),
          databases.map(database),
          row(documents ? "completed" : "pending", t("knowledge"), t("document_count", { count: documents })),
          ready.map(tool),
        ),
        others.length > 0 && h("details", h("summary.muted", t("other_tools", { count: others.length })), h("ul.rows", others.map(tool))),
      ),
    );
  }
}

const light = (status, text) => h("span", h("i.dot", { "data-status": status }), text);
