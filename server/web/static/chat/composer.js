// The message box and its controls.
import { composing, fill, h } from "../shared/dom.js";
import { t } from "../shared/i18n.js";
import { icon, iconButton } from "../shared/icons.js";
import { save, saved } from "../shared/saved.js";

const PLACEHOLDERS = { clarify: "placeholder_answer", plan: "placeholder_paused", action: "placeholder_paused" };

export class Composer {
  #state = "idle";
  #threadId = null;
  #files = h("div");
  #fault = h("p.fault", { role: "alert" });
  #button = h("button.send", { type: "button", onclick: () => (this.#state === "running" ? this.#stop() : this.#submit()) });
  #review = h("input", { type: "checkbox", role: "switch", checked: Boolean(saved("review_plan")) });
  #box = h("textarea", { rows: 1, "aria-label": t("message"), enterkeyhint: "send" });
  #tell;

  constructor(tell) {
    this.#tell = tell;
    const picker = h("input", { type: "file", multiple: true, hidden: true });
    picker.onchange = () => {
      tell.onFiles([...picker.files]);
      picker.value = "";
    };
    this.#review.onchange = () => save("review_plan", this.#review.checked && "yes");
    this.#box.oninput = () => this.#edited();
    this.#box.onkeydown = (event) => {
      if (event.key !== "Enter" || event.shiftKey || composing(event)) return;
      event.preventDefault();
      this.#submit();
    };
    this.#box.onpaste = ({ clipboardData }) => {
      // Cells copied from a spreadsheet come with a picture of themselves.
      if (!clipboardData.getData("text")) tell.onFiles([...clipboardData.files]);
    };
    const controls = [iconButton("attach", t("attach"), () => picker.click()), h("label.switch", this.#review, t("review_plan")), this.#button];
    this.element = h("div", this.#fault, h(".composer", this.#files, this.#box, h(".controls", picker, controls)));
  }

  get options() {
    return { review_plan: this.#review.checked };
  }

  /** Turns to another thread, with what was typed there and not sent. */
  open(attachments, threadId) {
    this.#threadId = threadId;
    fill(this.#files, attachments);
    fill(this.#fault);
    this.#box.value = unsent(threadId);
    this.#edited();
    // On a phone, the keyboard would cover the page.
    if (matchMedia("(pointer: fine)").matches) this.focus();
  }

  show(state, threadId) {
    if (threadId !== this.#threadId) {
      unsent(this.#threadId, "");
      this.#threadId = threadId;
    }
    this.#state = state;
    this.#box.placeholder = t(PLACEHOLDERS[state] ?? "placeholder");
    this.#box.readOnly = state === "sending";
    const [picture, label] = { running: ["stop", "stop"], sending: ["spinner", "sending"] }[state] ?? ["send", "send"];
    if (!this.#button.querySelector(`.icon-${picture}`)) fill(this.#button, icon(picture));
    this.#button.title = t(label);
    this.#button.setAttribute("aria-label", t(label));
    this.#edited();
  }

  focus() {
    this.#box.focus({ preventScroll: true });
  }

  send(text) {
    if (this.#state === "sending") return;
    this.#box.value = text;
    this.#submit();
  }

  /** The text stays until the server has it. */
  async #submit() {
    const [text, files] = [this.#box.value.trim(), this.#files.firstChild];
    if (!text || this.#state === "running" || this.#state === "sending") return;
    fill(this.#fault);
    const stillHere = () => files === this.#files.firstChild;
    const sent = this.#tell.onSend(text);
    const from = this.#threadId;
    try {
      await sent;
      unsent(from, "");
      if (stillHere()) this.#box.value = "";
      this.#edited();
    } catch (error) {
      if (stillHere()) fill(this.#fault, error.message);
    }
  }

  async #stop() {
    fill(this.#button, icon("spinner"));
    await this.#tell.onStop();
    this.show(this.#state, this.#threadId);
  }

  #edited() {
    const box = this.#box;
    unsent(this.#threadId, box.value);
    // Not `disabled`, which would drop the keyboard's focus.
    this.#button.setAttribute("aria-disabled", this.#state === "sending" || (this.#state !== "running" && !box.value.trim()));
    box.style.height = "auto";
    if (box.value) box.style.height = `${box.scrollHeight}px`;
  }
}

/** Reads or sets a thread's unsent text, which outlives a reload but not the tab. */
function unsent(threadId, text) {
  const key = `tallyloom.unsent.${threadId ?? ""}`;
  try {
    if (text === undefined) return sessionStorage.getItem(key) ?? "";
    if (text) sessionStorage.setItem(key, text);
    else sessionStorage.removeItem(key);
  } catch {
    // Storage is turned off or full.
  }
  return "";
}
