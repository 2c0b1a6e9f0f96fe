// The form that starts a question, or reruns one, with files.
import { traceAddress } from "../shared/address.js";
import { api, newId, path, upload } from "../shared/api.js";
import { composing, fill, h } from "../shared/dom.js";
import { bytes } from "../shared/format.js";
import { t } from "../shared/i18n.js";
import { icon, iconButton } from "../shared/icons.js";

/** With a `question` it is a rerun in that thread, whose files stay attached, and it may keep the `plan`. */
export function askForm({ threadId, question = "", plan } = {}) {
  const thread = threadId || newId();
  const files = new Map();
  // A second try after a lost reply is the same run, unless the question has changed.
  const keys = new Map();

  const text = h("textarea", { rows: 3, value: question, placeholder: t("ask_placeholder"), "aria-label": t("fact_question"), autofocus: true, onkeydown });
  const picker = h("input", { type: "file", multiple: true, hidden: true, onchange: () => attach(picker.files) });
  const samePlan = h("input", { type: "checkbox", checked: plan?.origin === "user" });
  const [list, state, fault] = [h("ul.attached"), h("span.muted", { role: "status" }), h("p.fault", { role: "alert" })];
  const send = h("button.button.primary", icon("play"), t("run"));
  const form = h(
    "form.ask",
    { onsubmit },
    text,
    list,
    h(
      "div.ask-actions",
      h("button.button.quiet", { type: "button", onclick: () => picker.click() }, icon("attach"), t("attach")),
      plan?.tasks.length > 0 && h("label", samePlan, t("same_plan")),
      state,
      send,
    ),
    picker,
    fault,
  );

  function attach(added) {
    for (const file of added) files.set(file.name, file);
    picker.value = "";
    const remove = (file) => {
      files.delete(file.name);
      attach([]);
      text.focus();
    };
    const chip = (file) =>
      h("li", h("span.clipped", file.name), h("span.muted", bytes(file.size)), iconButton("close", t("remove_file", { name: file.name }), () => remove(file)));
    fill(list, [...files.values()].map(chip));
  }

  /** Anywhere on the page: a file that missed the form would replace the page, and the question with it. */
  function ondrag(event) {
    if (!form.isConnected || !event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    if (event.type === "drop") attach(event.dataTransfer.files);
  }

  function onkeydown(event) {
    if (event.key !== "Enter" || event.shiftKey || composing(event)) return;
    event.preventDefault();
    form.requestSubmit();
  }

  async function onsubmit(event) {
    event.preventDefault();
    if (send.disabled) return;
    fill(fault, text.value.trim() ? null : t("ask_first"));
    if (!text.value.trim()) return text.focus();
    send.disabled = true;
    try {
      location.assign(traceAddress(await start()));
    } catch (error) {
      fill(fault, error.message);
      fill(state);
      send.disabled = false;
    }
  }

  async function start() {
    const onProgress = (share) => fill(state, share < 1 ? t("uploading", { percent: Math.round(share * 100) }) : t("reading"));
    if (files.size) await upload("/api/upload", [...files.values()], { thread_id: thread }, { onProgress });
    if (question) await stopWaiting(thread);
    const body = { query: text.value.trim(), thread_id: thread, plan: samePlan.checked ? plan : null };
    const asked = JSON.stringify(body);
    if (!keys.has(asked)) keys.set(asked, newId());
    return api("/api/task", { body, headers: { "Idempotency-Key": keys.get(asked) } });
  }

  for (const name of ["dragover", "drop"]) addEventListener(name, ondrag);
  // Going back can restore the page as it was left, with its request sent.
  addEventListener("pageshow", (event) => event.persisted && send.disabled && location.reload());
  return form;
}

/** A thread that has asked something would take the rerun for its answer. */
async function stopWaiting(thread) {
  const waiting = (await api(path`/api/threads/${thread}/runs`)).filter((run) => run.status === "waiting");
  for (const run of waiting) await api(path`/api/runs/${run.run_id}/cancel`, { method: "POST" });
}

export function askDialog(title, asked) {
  const header = h("header", h("h2", { id: "ask-title" }, t(title)), iconButton("close", t("close"), () => dialog.close()));
  const dialog = h(
    "dialog.modal.ask-dialog",
    { "aria-labelledby": "ask-title", onclose: () => dialog.remove() },
    header,
    h("p.muted", t(`${title}_hint`)),
    askForm(asked),
  );
  document.body.append(dialog);
  dialog.showModal();
}
