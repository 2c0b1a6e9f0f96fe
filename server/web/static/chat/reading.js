// How a thread's files were read, and correcting a column's role.
import { api, path } from "../shared/api.js";
import { $, fill, h } from "../shared/dom.js";
import { locale, named, t } from "../shared/i18n.js";
import { icon } from "../shared/icons.js";
import { panel } from "./dialogs.js";

export function readAs({ tables, document: text }) {
  if (tables.length === 1) return tableInBrief(tables[0]);
  if (tables.length) return `${t("table_count", { count: tables.length })} · ${t("row_count", { count: tables.reduce((sum, { rows }) => sum + rows, 0) })}`;
  return text ? documentInBrief(text) : "";
}

export const documentInBrief = ({ pages, passages }) =>
  [t("document"), pages && t("page_count", { count: pages }), t("passage_count", { count: passages })].filter(Boolean).join(" · ");

const tableInBrief = ({ grain, rows }) => `${named("grain", grain)} · ${t("row_count", { count: rows })}`;

/** `onCorrected` gets a file's new summary. */
export async function showFiles(threadId, first, onCorrected) {
  const body = h(".readings", h("p.muted", t("reading")));
  panel(t("how_read"), body);
  try {
    const files = await api(path`/api/threads/${threadId}/files`);
    const open = first ?? files[0]?.name;
    fill(body, files.map((file) => fileReading(threadId, file, file.name === open, onCorrected)));
    $("details[open]", body)?.scrollIntoView({ block: "nearest" });
  } catch (error) {
    fill(body, h("p.fault", { role: "alert" }, error.message));
  }
}

function fileReading(threadId, file, open, onCorrected) {
  const [brief, content, outcome] = [h("span.muted"), h("div"), h("p.outcome", { role: "status" })];
  let corrections = Promise.resolve();

  // One after another, so that the last reply is the newest.
  const correct = (column, role) =>
    (corrections = corrections.then(async () => {
      try {
        file = await api(path`/api/threads/${threadId}/files/${file.name}`, { method: "PATCH", body: { roles: { [column]: role || null } } });
        fill(outcome, t("role_saved"));
        onCorrected(file);
      } catch (error) {
        fill(outcome, h("span.fault", error.message));
      }
      const place = [...content.querySelectorAll("select")].indexOf(document.activeElement);
      draw();
      content.querySelectorAll("select")[place]?.focus();
    }));

  function draw() {
    const table = (one) => [file.tables.length > 1 && h("h3", `${one.name} · ${tableInBrief(one)}`), notes(one.notes), columns(one, correct)];
    fill(brief, readAs(file));
    fill(content, file.tables.length > 0 && h("p.muted", t("roles_hint")), file.tables.map(table), file.document && [h("p.muted", t("document_hint")), notes(file.document.notes)]);
  }

  draw();
  return h("details.reading", { open }, h("summary", icon("chevron"), h("strong", file.name), brief), content, outcome);
}

const notes = (lines) => lines.length > 0 && h("ul.file-notes", lines.map((line) => h("li", line)));

function columns(table, correct) {
  const roles = t("roles");
  const row = ({ name, type, role, guessed, total, currency, at_least }) => {
    const option = (value) => h("option", { value, selected: value === (role ?? "") }, value ? (roles[value] ?? value) : t("no_role"));
    const choices = new Set(["", ...Object.keys(roles), role ?? ""]);
    const select = h("select", { "aria-label": t("role_of", { name }), onchange: () => correct(name, select.value) }, [...choices].map(option));
    const sum = total !== null && [at_least && "≥", total.toLocaleString(locale, { minimumFractionDigits: currency ? 2 : 0, maximumFractionDigits: 2 }), currency].filter(Boolean).join(" ");
    return h(
      "tr",
      h("th", { scope: "row" }, name, h("small.muted", named("type", type))),
      h("td", select, guessed && role && h("span.badge", { "data-status": "waiting" }, t("guessed"))),
      h("td.sum", sum),
    );
  };
  const head = ["column", "role", "total"].map((key) => h("th", { scope: "col" }, t(key)));
  return h("table.columns", h("thead", h("tr", head)), h("tbody", table.columns.map(row)));
}
