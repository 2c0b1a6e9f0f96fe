// The knowledge base: adding, searching and removing documents.
import { api, path, upload } from "../shared/api.js";
import { fill, h } from "../shared/dom.js";
import { moment } from "../shared/format.js";
import { language, t } from "../shared/i18n.js";
import { icon, iconButton } from "../shared/icons.js";
import { confirmed } from "./dialogs.js";
import { documentInBrief } from "./reading.js";

export function knowledge() {
  const [list, hits, outcome] = [h("ul.rows"), h("div"), h(".outcome", { role: "status" })];
  const shared = h("input", { type: "checkbox" });
  const picker = h("input", { type: "file", multiple: true, hidden: true, onchange: () => add([...picker.files]) });
  const query = h("input", { type: "search", maxlength: 2000, "aria-label": t("try_search"), placeholder: t("try_search") });
  const failed = (error) => fill(outcome, h("p.fault", error.message));

  async function refresh() {
    const documents = await api("/api/knowledge");
    finder.hidden = !documents.length;
    fill(list, documents.map(row), !documents.length && h("li.nothing", t("no_documents")));
  }

  async function add(files) {
    if (!files.length) return;
    const bar = h("progress", { value: 0, "aria-label": t("uploading") });
    const onProgress = (sent) => (sent < 1 ? (bar.value = sent) : fill(outcome, t("reading")));
    fill(outcome, bar);
    try {
      const { added, skipped } = await upload("/api/knowledge", files, { public: shared.checked }, { onProgress });
      fill(outcome, added.map(({ status, document: { name } }) => h("p", t(`document_${status}`, { name }))), skipped.map(({ reason }) => h("p.fault", reason)));
      await refresh();
    } catch (error) {
      failed(error);
    }
    picker.value = "";
  }

  async function remove({ id, name }) {
    if (!(await confirmed(t("remove_document"), t("remove_document_hint", { name }), t("remove")))) return;
    fill(outcome);
    fill(hits);
    await api(path`/api/knowledge/${id}`, { method: "DELETE" }).then(refresh).catch(failed);
    adder.focus();
  }

  async function search(event) {
    event.preventDefault();
    if (!query.value.trim()) return fill(hits);
    fill(hits, h("p.muted", { role: "status" }, t("searching")));
    const found = await api("/api/knowledge/search", { body: { query: query.value } }).catch((error) => void fill(hits, h("p.fault", error.message)));
    const hit = ({ source, heading, text }) => h("li", h("div", h("small.muted", [source, heading].filter(Boolean).join(" · ")), h("p", text)));
    if (found) fill(hits, h("ul.rows.hits", found.hits.map(hit), !found.hits.length && h("li.nothing", t("no_hits"))));
  }

  const row = (one) =>
    h(
      "li",
      icon("file"),
      h(
        "div",
        h("p", h("strong", one.name), one.public && h("span.badge", t("public"))),
        h("small.muted", `${documentInBrief(one)} · ${moment(one.created_at)}`),
        one.notes.map((note) => h("small.muted", note[language])),
      ),
      iconButton("trash", t("remove_file", one), () => remove(one)),
    );

  const adder = h("button.button.primary", { onclick: () => picker.click() }, icon("plus"), t("add_documents"));
  const finder = h("form.buttons", { onsubmit: search, hidden: true }, query, h("button.button", t("search")));
  refresh().catch(failed);
  const controls = h(".buttons", adder, picker, h("label.kept", shared, t("for_shoppers")));
  return { add, element: h(".stack", h("p.muted", t("knowledge_hint")), controls, outcome, finder, hits, list) };
}
