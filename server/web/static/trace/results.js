// The tabs for what a run gave: its report, its files and its raw data.
import { download, path } from "../shared/api.js";
import { fill, h } from "../shared/dom.js";
import { bytes } from "../shared/format.js";
import { t } from "../shared/i18n.js";
import { icon } from "../shared/icons.js";
import { drawnMarkdown, drawnReport } from "../shared/report.js";
import { toast } from "../shared/toast.js";
import { blank, joined, refill } from "./parts.js";
import { asJson, block } from "./values.js";

const FORMATS = { md: "Markdown", html: "HTML", pdf: "PDF", docx: "Word", xlsx: "Excel" };

function downloadButton(label, url) {
  const onclick = async ({ currentTarget: button }) => {
    button.ariaBusy = true;
    await download(url).catch((error) => toast(error.message));
    button.ariaBusy = false;
  };
  return h("button.button", { type: "button", onclick }, icon("download"), label);
}

export function reportTab() {
  const [element, draft] = [h("div.padded"), h("div.drawn")];
  let [drafted, drawing] = ["", false];

  function finished({ run_id: id, answer, report }) {
    if (!report && !answer) return blank("no_report");
    // A draft stays in sight until the report has been drawn.
    const [plain, holder] = [h("p.plain", answer), h("div.drawn", draft.firstChild ?? blank("loading"))];
    (report ? drawnReport(id) : drawnMarkdown(answer)).then(
      (drawn) => fill(holder, drawn ?? plain),
      (error) => fill(holder, h("p.fault", error.message), plain),
    );
    const exports = Object.entries(FORMATS).map(([format, label]) => downloadButton(label, path`/api/runs/${id}/export?format=${format}`));
    return [report && h("div.downloads", exports), holder];
  }

  /** One drawing at a time. Text that comes meanwhile waits for a later frame. */
  async function drawDraft(text) {
    [drafted, drawing] = [text, true];
    fill(draft, await drawnMarkdown(text).catch(() => h("p.plain", text)));
    drawing = false;
  }

  function draw({ run }) {
    const soFar = () => (run.draft ? [h("p.muted", t("draft")), draft] : blank("no_report_yet"));
    refill(element, [run.ended, !run.draft], () => (run.ended ? finished(run.result) : soFar()));
    if (!run.ended && !drawing && run.draft !== drafted) drawDraft(run.draft);
  }
  return { element, draw };
}

export function filesTab() {
  const element = h("div.padded");
  const file = (name, kind, about, action) => h("li", icon(kind), h("div", h("b", name), h("p.muted", about)), action);
  const group = (key, rows) => [h("h3", t(key)), rows.length ? h("ul.files", rows) : h("p.muted", t("none"))];
  const read = ({ tables, document }) =>
    joined(
      ...tables.map((table) => t("table_size", { name: table.name, count: table.rows, columns: table.columns.length })),
      document && t("passages", { count: document.passages }),
    );
  const draw = ({ files }) =>
    refill(element, [files], () => [
      h("p.fault", files.fault),
      group("files_made", files.made.map(({ name, url, bytes: size }) => file(name, "file", bytes(size), downloadButton(t("download"), url)))),
      group("files_attached", files.attached.map((each) => file(each.name, each.tables.length ? "table" : "book", read(each)))),
    ]);
  return { element, draw };
}

export function rawTab() {
  const element = h("div.padded");
  const draw = ({ run, summary: { run_id: id } }) =>
    refill(element, [run.result, run.plan], () => [
      h(
        "div.downloads",
        downloadButton(t("trace_json"), path`/api/runs/${id}/trace/export?format=json`),
        downloadButton(t("trace_markdown"), path`/api/runs/${id}/trace/export?format=md`),
        downloadButton(t("result_json"), path`/api/runs/${id}/export?format=json`),
        run.plan?.tasks.length > 0 && downloadButton(t("plan_json"), path`/api/runs/${id}/export?format=plan`),
      ),
      block(asJson({ run_id: id, ...run.result, plan: run.plan })),
    ]);
  return { element, draw };
}
