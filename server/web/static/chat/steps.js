// A run's stages and tasks, as they happen.
import { batched, fill, h } from "../shared/dom.js";
import { STAGES } from "../shared/events.js";
import { duration } from "../shared/format.js";
import { named, t } from "../shared/i18n.js";
import { icon } from "../shared/icons.js";
import { inBrief } from "./arguments.js";

const MARKS = { running: "spinner", completed: "check", failed: "alert", waiting: "pause", pending: "ring" };

export class Steps {
  #stages = new Map();
  #tasks = new Map();
  #spans = new Map();
  #result = {};
  #current = null;
  #drafts = 0;
  #online = true;
  #chosen = false;
  #line = h("span", { role: "status" });
  #mark = h("span.mark");
  #list = h("ol.stages");
  #redraw = batched(() => this.#draw());
  element = h("details.steps", h("summary", { onclick: () => (this.#chosen = true) }, this.#mark, this.#line, icon("chevron")), this.#list);

  hear({ event, status, name, output, error, timestamp, span_id, parent_id }) {
    if (STAGES.includes(event) && status !== "progress") {
      this.#stages.set(event, status);
      this.#current = event;
      if (event === "report" && status === "running") this.#drafts++;
      if (output?.plan) this.#plan(output.plan);
    } else if (event === "task" && this.#tasks.has(name)) {
      const task = Object.assign(this.#tasks.get(name), { status, error, share: null });
      if (status === "running") task.since = new Date(timestamp);
      else if (task.since) task.took = new Date(timestamp) - task.since;
      this.#spans.set(span_id, task);
    } else if (event === "tool" && status === "progress" && this.#spans.has(parent_id)) {
      this.#spans.get(parent_id).share = `${output.done}/${output.total}`;
    } else return;
    this.#redraw();
  }

  show(result) {
    this.#result = result;
    if (result.plan) this.#plan(result.plan);
    if (!this.#chosen) this.element.open = result.status === "running" && !this.#drafts;
    this.#draw();
  }

  connected(online) {
    this.#online = online;
    this.#redraw();
  }

  /** Makes room for the answer, unless the reader has opened the list. */
  fold() {
    if (!this.#chosen) this.element.open = false;
  }

  #plan({ tasks }) {
    this.#tasks = new Map(tasks.map((task) => [task.id, Object.assign(this.#tasks.get(task.id) ?? {}, task)]));
  }

  #draw() {
    const { status } = this.#result;
    const [line, mark] = [this.#summary(), MARKS[status] ?? "minus"];
    if (this.#line.textContent !== line) this.#line.textContent = line;
    if (!this.#mark.querySelector(`.icon-${mark}`)) fill(this.#mark, icon(mark));
    this.#mark.dataset.status = status;
    const tasks = [...this.#tasks.values()].map((task) => {
      const aside = task.share ?? (task.took === undefined ? null : duration(task.took));
      const fault = task.error && h("p.step-error", task.error.cause);
      return row(task.status, named("tool", task.tool), h("span.brief", inBrief(task.args)), h("span.took", aside), fault);
    });
    const stages = [...this.#stages].map(([name, state]) =>
      row(state === "running" && status !== "running" ? status : state, t(`stage_${name}`), name === "execute" && h("ol.tasks", tasks)),
    );
    fill(this.#list, status === "running" || status === "waiting" || !tasks.length ? stages : tasks);
    this.element.classList.toggle("bare", !this.#list.children.length);
  }

  #summary() {
    const { status, usage } = this.#result;
    if (status === "waiting") return t("waiting_for_you");
    if (status !== "running") {
      const parts = [named("status", status), this.#tasks.size && t("task_count", { count: this.#tasks.size })];
      return [...parts, usage?.seconds && duration(usage.seconds * 1000)].filter(Boolean).join(" · ");
    }
    if (!this.#online) return t("reconnecting");
    if (this.#current === "report" && this.#drafts > 1) return t("rewriting");
    return this.#current ? `${t(`stage_${this.#current}`)}…` : t("starting");
  }
}

function row(status, label, ...more) {
  const mark = h("span.mark", { "data-status": status, role: "img", "aria-label": named("status", status) }, icon(MARKS[status] ?? "minus"));
  return h("li", mark, h("span.step-name", label), more);
}
