// What follows an answer: its files, its review, and ways to hand it on.
import { api, download, path } from "../shared/api.js";
import { fill, h } from "../shared/dom.js";
import { bytes } from "../shared/format.js";
import { t } from "../shared/i18n.js";
import { icon } from "../shared/icons.js";
import { toast } from "../shared/toast.js";
import { menu } from "./dialogs.js";
import { reviewOf } from "./review.js";

const FORMATS = ["pdf", "docx", "xlsx", "html", "md", "plan"];

/** `fault` is where a refusal is said. */
export function exportButton(result, fault) {
  const formats = FORMATS.filter((format) => format !== "plan" || result.plan?.tasks.length).map((format) => ({
    label: t(`format_${format}`),
    hint: t(`format_${format}_hint`),
    run: () => save(opener, path`/api/runs/${result.run_id}/export?format=${format}`, fault),
  }));
  const opener = button("download", t("export"), () => menu(opener, formats), { "aria-haspopup": "menu" });
  return opener;
}

export function actions(result, onRetry) {
  const fault = h("p.fault", { role: "alert" });
  const review = reviewOf(result);
  const reviewer = review && button("shield", review.label, toggleReview, { "aria-expanded": "false" });

  function toggleReview() {
    review.element.hidden = !review.element.hidden;
    reviewer.setAttribute("aria-expanded", !review.element.hidden);
    review.element.scrollIntoView({ block: "nearest" });
  }

  const row = h(
    ".actions",
    result.report && exportButton(result, fault),
    result.status === "completed" && result.answer && button("copy", t("copy"), () => copy(result.answer)),
    reviewer,
    result.status !== "completed" && button("refresh", t("ask_again"), onRetry),
  );
  return [madeFiles(result, fault), row, fault, review?.element];
}

const button = (name, label, onclick, more) => h("button.button.quiet", { onclick, ...more }, icon(name), label);

async function save(button, url, fault) {
  if (button.hasAttribute("aria-busy")) return;
  const before = button.firstChild;
  fill(fault);
  button.setAttribute("aria-busy", "true");
  before.replaceWith(icon("spinner"));
  await download(url).catch((error) => fill(fault, error.message));
  button.firstChild.replaceWith(before);
  button.removeAttribute("aria-busy");
}

function madeFiles(result, fault) {
  const list = h(".made-files");
  const entry = ({ name, bytes: size, url }) =>
    h("button.made-file", { onclick: (event) => save(event.currentTarget, url, fault) }, icon("download"), h("span", name), h("small.muted", bytes(size)));
  if (result.evidence.some((item) => item.path) || result.status !== "completed") {
    api(path`/api/runs/${result.run_id}/files`).then(
      (files) => fill(list, files.map(entry)),
      (error) => fill(list, h("p.fault", error.message)),
    );
  }
  return list;
}

async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    // On plain HTTP there is only the old way.
    const field = h("textarea.unseen", { value: text });
    const focused = document.activeElement;
    document.body.append(field);
    field.select();
    const done = document.execCommand("copy");
    field.remove();
    focused.focus();
    if (!done) return toast(t("not_copied"));
  }
  toast(t("copied"));
}
