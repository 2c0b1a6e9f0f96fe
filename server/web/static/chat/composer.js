// The message box and its controls.
import { composing, fill, h } from "../shared/dom.js";
import { t } from "../shared/i18n.js";
import { icon, iconButton } from "../shared/icons.js";
import { keep, kept, save, saved } from "../shared/saved.js";
import { toast } from "../shared/toast.js";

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
      this.invite();
    };
    this.#review.onchange = () => save("review_plan", this.#review.checked && "yes");
    this.#box.oninput = () => this.#edited();
    addEventListener("resize", () => this.#edited());
    this.#box.onkeydown = (event) => {
      if (event.key !== "Enter" || event.shiftKey || composing(event)) return;
      event.preventDefault();
      this.#submit();
    };
    this.#box.onpaste = (event) => {
      // Cells copied from a spreadsheet come with a picture of themselves, and a copied file with its name.
      const [text, files] = [event.clipboardData.getData("text"), [...event.clipboardData.files]];
      if (!files.length || (text && files.every(({ type }) => type.startsWith("image/")))) return;
      event.preventDefault();
      tell.onFiles(files);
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
    this.#box.value = kept(unsent(threadId));
    this.#edited();
    this.invite();
  }

  show(state, threadId) {
    if (threadId !== this.#threadId) {
      keep(unsent(this.#threadId), "");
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

  /** Not on a phone, where the keyboard would cover the page. */
  invite() {
    if (matchMedia("(pointer: fine)").matches) this.focus();
  }

  send(text) {
    if (this.#state === "sending") return;
    this.invite();
    this.#box.value = text;
    this.#submit();
  }

  /** The text stays until the server has it. */
  async #submit() {
    const [text, files] = [this.#box.value.trim(), this.#files.firstChild];
    if (!text || this.#state === "sending") return;
    if (this.#state === "running") return toast(t("still_running"));
    fill(this.#fault);
    const stillHere = () => files === this.#files.firstChild;
    const sent = this.#tell.onSend(text);
    const from = this.#threadId;
    try {
      await sent;
      keep(unsent(from), "");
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
    keep(unsent(this.#threadId), box.value);
    // Not `disabled`, which would drop the keyboard's focus.
    this.#button.setAttribute("aria-disabled", this.#state === "sending" || (this.#state !== "running" && !box.value.trim()));
    box.style.height = "auto";
    if (box.value) box.style.height = `${box.scrollHeight}px`;
  }
}

const unsent = (threadId) => `unsent.${threadId ?? ""}`;
