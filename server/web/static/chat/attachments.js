// The files that wait for a thread's next question. Each is sent on its own, so that one bad file fails alone.
import { api, path, upload } from "../shared/api.js";
import { fill, h } from "../shared/dom.js";
import { t } from "../shared/i18n.js";
import { icon, iconButton } from "../shared/icons.js";
import { toast } from "../shared/toast.js";
import { readAs, showFiles } from "./reading.js";

export class Attachments {
  element = h("ul.attachments", { "aria-label": t("attachments"), "aria-live": "polite" });
  #items = [];
  #threadId;
  #tell;

  constructor(threadId, tell) {
    [this.#threadId, this.#tell] = [threadId, tell];
  }

  get any() {
    return this.#items.some((item) => !item.error);
  }

  get isExample() {
    return this.any && this.#items.every((item) => item.example || item.error);
  }

  /** The grains of the tables that have been read, and "document". */
  get kinds() {
    return this.#items.flatMap(({ summary }) => (summary ? [...summary.tables.map(({ grain }) => grain), ...(summary.document ? ["document"] : [])] : []));
  }

  add(files) {
    const names = new Set();
    for (const given of files) {
      // A later upload replaces one of its name, which can't be meant for two that are chosen together.
      let name = given.name;
      for (let n = 2; names.has(name); n++) name = given.name.replace(/(\.[^.]*)?$/, ` (${n})$1`);
      names.add(name);
      const item = { name, sent: 0, sending: new AbortController() };
      const onProgress = (sent) => this.#draw(Object.assign(item, { sent }));
      const options = { onProgress, signal: item.sending.signal };
      this.#receive(item, upload("/api/upload", [new File([given], name)], { thread_id: this.#threadId }, options));
    }
  }

  addExample() {
    this.#receive({ name: t("example_shop"), sent: 1, example: true }, api(path`/api/console/threads/${this.#threadId}/example`, { method: "POST" }));
  }

  /** Those that were uploaded before a reload. */
  async restore(names) {
    if (!names.length) return;
    const items = names.map((name) => this.#draw({ name, stored: true }));
    this.#set([...this.#items, ...items]);
    const summaries = await api(path`/api/threads/${this.#threadId}/files`).catch(() => []);
    for (const item of items) this.#draw(Object.assign(item, { summary: summaries.find(({ name }) => name === item.name) }));
    this.#tell.onChange();
  }

  /** Shows how the thread's files were read. A corrected role can change what kind of table one is. */
  explain(first) {
    showFiles(this.#threadId, first, (summary) => {
      for (const item of this.#items) if (item.stored && item.name === summary.name) this.#draw(Object.assign(item, { summary }));
      this.#tell.onChange();
    });
  }

  /** Waits for the uploads. If one of them then fails, the question must not go without it. */
  async ready() {
    for (let waited; (waited = this.#items.filter((item) => item.arriving)).length; ) {
      await Promise.all(waited.map((item) => item.arriving));
      if (waited.some((item) => item.error)) throw new Error(t("upload_failed"));
    }
  }

  /** A run has taken them. Gives their names. */
  take() {
    const names = this.#items.filter((item) => item.stored).map((item) => item.name);
    this.#set(this.#items.filter((item) => item.arriving));
    return names;
  }

  #receive(item, reply) {
    item.arriving = reply
      .then(({ files }) => {
        const added = files.map((summary) => this.#draw({ name: summary.name, summary, stored: true, example: item.example }));
        const replaced = (other) => other.stored && added.some(({ name }) => name === other.name);
        this.#set(this.#items.flatMap((other) => (other === item ? added : replaced(other) ? [] : [other])));
        this.#tell.onStored();
        return added;
      })
      .catch((error) => {
        if (!item.sending?.signal.aborted) item.error = error.message;
        return [];
      })
      .finally(() => {
        item.arriving = null;
        this.#draw(item);
        this.#tell.onChange();
      });
    this.#set([...this.#items.filter((other) => !(other.error && other.name === item.name)), this.#draw(item)]);
  }

  async #remove(item) {
    // Once all of it is sent the server will keep it, so it has to be taken back.
    if (item.sent < 1) item.sending.abort();
    else if (item.arriving) return (await item.arriving).forEach((added) => this.#remove(added));
    try {
      if (item.stored) await api(path`/api/threads/${this.#threadId}/files/${item.name}`, { method: "DELETE" });
    } catch (error) {
      if (error.status !== 404) toast(error.message);
      if (error.status !== 404 && error.status !== 409) return;
    }
    if (item.element.contains(document.activeElement)) this.element.closest(".composer")?.querySelector("textarea").focus();
    this.#set(this.#items.filter((other) => other !== item));
  }

  #set(items) {
    this.#items = items;
    fill(this.element, items.map((item) => item.element));
    this.#tell.onChange();
  }

  #draw(item) {
    const { name, summary, error, stored, sent } = item;
    item.opener ??= h("button.opener", { type: "button", onclick: () => this.explain(name) });
    item.element ??= h("li.attachment", item.opener, iconButton("close", t("remove_file", { name }), () => this.#remove(item)));
    const state = sent < 1 ? h("progress", { value: sent, "aria-label": t("uploading") }) : t("reading");
    const picture = error ? "alert" : !stored ? "spinner" : summary?.tables.length ? "table" : "file";
    item.opener.disabled = !stored;
    item.opener.title = summary ? `${name}\n${readAs(summary)}` : name;
    item.element.classList.toggle("refused", Boolean(error));
    fill(item.opener, icon(picture), h("span", h("strong", name), h("small", error ?? (summary ? readAs(summary) : state))));
    return item;
  }
}
