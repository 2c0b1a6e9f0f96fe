// Files dropped anywhere on the page. An open panel gets them as a `files` event, in place of the thread.
import { $, h } from "../shared/dom.js";
import { t } from "../shared/i18n.js";
import { icon } from "../shared/icons.js";

export function acceptDrops(onFiles) {
  const cover = h(".drop", { hidden: true }, icon("attach"), t("drop_here"));
  document.body.append(cover);
  let depth = 0;
  const on = (name, change, then) =>
    addEventListener(name, (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      depth = Math.max(0, depth + change);
      cover.hidden = !depth || Boolean($("dialog[open]"));
      then?.([...event.dataTransfer.files]);
    });
  on("dragenter", 1);
  on("dragleave", -1);
  on("dragover", 0);
  on("drop", -Infinity, (files) => {
    const dialog = $("dialog[open]");
    if (dialog) dialog.dispatchEvent(new CustomEvent("files", { detail: files }));
    else onFiles(files);
  });
}
