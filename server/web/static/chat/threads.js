// The list of threads, to search, open, rename and delete.
import { chatAddress } from "../shared/address.js";
import { api, path } from "../shared/api.js";
import { $, fill, h } from "../shared/dom.js";
import { locale, named, t } from "../shared/i18n.js";
import { icon, iconButton } from "../shared/icons.js";
import { toast } from "../shared/toast.js";
import { confirmed, menu } from "./dialogs.js";

const PAGE = 50;
const DAY = 86_400_000;
const WHILE_RUNNING = 5000;

export class ThreadList {
  element = h("nav.threads", { "aria-label": t("threads") });
  #field = h("input", { type: "search", maxlength: 200, placeholder: t("search"), "aria-label": t("search_threads"), oninput: () => this.#refreshIn(180) });
  search = h("label.search", icon("search"), this.#field);
  #threads = [];
  #pages = 1;
  #asked = 0;
  #drawn = "";
  #renaming = false;
  #current;
  #timer;
  #tell;

  constructor(tell) {
    this.#tell = tell;
  }

  async refresh() {
    const [asked, search] = [++this.#asked, this.#field.value.trim()];
    const page = (_, index) => api(path`/api/threads?limit=${PAGE}&offset=${index * PAGE}&search=${search}`);
    try {
      const threads = (await Promise.all(Array.from({ length: this.#pages }, page))).flat();
      if (asked !== this.#asked) return;
      this.#threads = threads;
      this.#draw();
    } catch (error) {
      if (!this.#drawn) fill(this.element, h("p.fault", error.message));
    }
    // Only the open thread's run is followed. Others show their end here.
    if (!document.hidden && this.#threads.some(({ status }) => status === "running")) this.#refreshIn(WHILE_RUNNING);
  }

  mark(threadId) {
    this.#current = threadId;
    for (const link of this.element.querySelectorAll("a")) link.setAttribute("aria-current", link.dataset.id === threadId && "page");
  }

  #refreshIn(milliseconds) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.refresh(), milliseconds);
  }

  #draw() {
    const threads = this.#threads;
    const drawn = JSON.stringify([this.#field.value, this.#pages, threads.map((one) => [one.thread_id, one.title, one.status, period(one)])]);
    if (this.#renaming || drawn === this.#drawn) return;
    this.#drawn = drawn;
    const focused = this.element.contains(document.activeElement) && document.activeElement.closest("li")?.firstChild.dataset.id;
    const more = () => (this.#pages++, this.refresh());
    fill(
      this.element,
      [...new Set(threads.map(period))].map((name) => [h("h2", name), h("ul", threads.filter((one) => period(one) === name).map((one) => this.#row(one)))]),
      !threads.length && h("p.muted", { role: "status" }, t(this.#field.value ? "no_threads_found" : "no_threads")),
      threads.length === this.#pages * PAGE && h("button.button.quiet", { onclick: more }, t("show_more")),
    );
    this.mark(this.#current);
    if (focused) $(`a[data-id="${CSS.escape(focused)}"]`, this.element)?.focus();
  }

  #row(thread) {
    const { thread_id: id, status } = thread;
    const title = thread.title || t("untitled");
    const onclick = (event) => {
      if (event.metaKey || event.ctrlKey || event.shiftKey) return;
      event.preventDefault();
      this.#tell.onOpen(id);
    };
    const dot = ["running", "waiting"].includes(status) && h("i.dot", { "data-status": status, role: "img", "aria-label": named("status", status) });
    const items = () => [
      { label: t("rename"), picture: icon("edit"), run: () => this.#rename(thread) },
      { label: t("delete"), picture: icon("trash"), run: () => this.#delete(id, title) },
    ];
    const more = iconButton("more", t("thread_menu", { title }), () => menu(more, items()), { "aria-haspopup": "menu" });
    return h("li", h("a", { href: chatAddress(id), "data-id": id, title, onclick }, h("span", title), dot), more);
  }

  #rename({ thread_id: id, title: before }) {
    const link = $(`a[data-id="${CSS.escape(id)}"]`, this.element);
    const field = h("input", { value: before, maxlength: 200, "aria-label": t("thread_title"), "data-id": id });
    const end = async (title) => {
      field.onblur = field.onkeydown = null;
      try {
        if (title && title !== before) this.#tell.onRenamed(id, (await api(path`/api/threads/${id}`, { method: "PATCH", body: { title } })).title);
      } catch (error) {
        toast(error.message);
      }
      [this.#renaming, this.#drawn] = [false, "stale"];
      this.#draw();
      this.refresh();
    };
    field.onblur = () => end(field.value.trim());
    field.onkeydown = (event) => {
      event.stopPropagation();
      if (event.key !== "Enter" && event.key !== "Escape") return;
      event.preventDefault();
      end(event.key === "Enter" && field.value.trim());
    };
    if (!link) return;
    this.#renaming = true;
    fill(link.parentNode, field);
    field.focus();
    field.select();
  }

  async #delete(id, title) {
    if (!(await confirmed(t("delete_thread"), t("delete_thread_hint", { title }), t("delete")))) return;
    // Leaving first keeps its run's end from being told as news.
    if (id === this.#current) this.#tell.onCurrentDeleted();
    await api(path`/api/threads/${id}`, { method: "DELETE" }).catch((error) => error.status === 404 || toast(error.message));
    await this.refresh();
  }
}

function period({ updated_at }) {
  const time = new Date(updated_at);
  const days = Math.round((new Date().setHours(0, 0, 0, 0) - new Date(time).setHours(0, 0, 0, 0)) / DAY);
  if (days <= 7) return t(days <= 0 ? "today" : days === 1 ? "yesterday" : "last_week");
  return time.toLocaleDateString(locale, { year: "numeric", month: "long" });
}
