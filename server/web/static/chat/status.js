// The status bar: the model, and the sources that are live. It opens the whole list.
import { api } from "../shared/api.js";
import { fill, h } from "../shared/dom.js";
import { named, t } from "../shared/i18n.js";
import { panel } from "./dialogs.js";

const RETRY = 10_000;

const services = (tools) => tools.filter(({ name }) => ["web_search", "make_image"].includes(name));
// Every built-in tool has words of its own.
const connected = (tools) => tools.filter(({ name, lacks }) => !lacks && named("tool", name) === name);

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
    const added = connected(tools);
    fill(
      this.#button,
      light(model ? "completed" : "pending", model ?? t("no_model")),
      databases.map(({ name, tables }) => (tables === null ? light("failed", t("database_down", { name })) : light("completed", name))),
      documents > 0 && light("completed", t("document_count", { count: documents })),
      services(tools).map(({ name, lacks }) => !lacks && light("completed", t(`source_${name}`))),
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
    const service = ({ name, lacks }) => row(lacks ? "pending" : "completed", t(`source_${name}`), lacks);
    const tool = ({ name, asks_first }) => row("completed", name, null, asks_first && h("span.badge", t("asks_first")));
    const added = connected(tools);
    panel(
      t("status_title"),
      h(
        ".stack",
        h(
          "ul.rows",
          notes.map((note) => row("waiting", note)),
          model ? row("completed", model, t("model_hint")) : row("pending", t("no_model"), t("no_model_hint")),
          databases.length ? databases.map(database) : row("pending", t("no_databases"), t("no_databases_hint")),
          row(documents ? "completed" : "pending", t("knowledge"), t("document_count", { count: documents })),
          services(tools).map(service),
        ),
        added.length > 0 && h("div", h("h3", t("connected_tools")), h("ul.rows", added.map(tool))),
      ),
    );
  }
}

const light = (status, text) => h("span", h("i.dot", { "data-status": status }), text);
