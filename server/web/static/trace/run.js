// What a run's events add up to: its spans, plan, pauses and result. Adding an event costs the same however many came before.
import { FINAL } from "../shared/events.js";

const SUB_AGENTS = ["web", "database", "knowledge", "errand"];

export const timeOf = (event) => Date.parse(event.timestamp);

/** Streamed text, progress and the run's own events mark a moment. The rest start or end a span. */
const isMoment = (event) => !event.span_id || event.event === "token" || event.status === "progress";

export class Run {
  events = [];
  /** By id, in the order they began. A span is one pass of a stage, a task, or a call of a model or tool. */
  spans = new Map();
  passes = [];
  /** The latest span of each task, by the task's id. */
  tasks = new Map();
  /** The times between an interrupt and the next event. An open one has no `end`. */
  pauses = [];
  plan = null;
  result = null;
  /** The newest. Each pass of the report stage also keeps its own. */
  draft = "";
  status = "running";
  cursor = 0;
  #seen = new Set();

  get ended() {
    return FINAL.includes(this.status);
  }

  add(event) {
    this.cursor = Math.max(this.cursor, event.sequence);
    if (this.#seen.has(event.event_id)) return;
    this.#seen.add(event.event_id);
    this.events.push(event);

    const pause = this.pauses.at(-1);
    if (pause) pause.end ??= timeOf(event);
    if (!this.ended) this.status = "running";
    if (isMoment(event)) this.#mark(event);
    else this.#extend(event);
  }

  /** The server's word, for what no event says: a run whose process was stopped waits too. */
  learn(result) {
    if (this.ended) return;
    this.result = result;
    if (result.status === "waiting") this.#pause();
    if (FINAL.includes(result.status)) this.status = result.status;
  }

  /** As it stands now: the log leaves a span `running` through a pause, and a pass `waiting` after its answer came. */
  statusOf(span) {
    if (span.end === null) return this.status === "running" ? span.status : this.status;
    if (span.status !== "waiting") return span.status;
    if (span !== this.passes.at(-1)) return "completed";
    return this.ended ? this.status : "waiting";
  }

  #pause() {
    if (this.status !== "waiting" && this.events.length) this.pauses.push({ start: timeOf(this.events.at(-1)) });
    this.status = "waiting";
  }

  #mark(event) {
    const { output } = event;
    if (event.event === "interrupt" || event.event === "result") {
      this.result = output;
      this.plan = output?.plan ?? this.plan;
    }
    if (event.event === "interrupt") this.#pause();
    if (event.event === "done") this.status = event.status;
    const parent = this.spans.get(event.parent_id);
    if (parent && event.status === "progress") parent.progress = output;
    if (parent && event.event === "token" && event.node_type === "stage") {
      // The offset counts characters, and a string's index counts UTF-16 units.
      this.draft = parent.draft = [...(parent.draft ?? "")].slice(0, output.offset).join("") + output.text;
    }
  }

  #extend(event) {
    const span = this.spans.get(event.span_id) ?? this.#begin(event);
    const goesOn = event.status === "running" || (event.status === "waiting" && span.kind !== "stage");
    span.events.push(event);
    span.status = event.status;
    span.end = goesOn ? null : timeOf(event);
    for (const field of ["input", "output", "error"]) span[field] = event[field] ?? span[field];
    if (span.kind === "stage") this.plan = event.output?.plan ?? this.plan;
  }

  #begin(event) {
    const parent = this.spans.get(event.parent_id);
    const span = { id: event.span_id, kind: event.node_type, name: event.name, start: timeOf(event), parent };
    this.spans.set(span.id, Object.assign(span, { events: [], children: [] }));
    parent?.children.push(span);
    if (span.kind === "stage" && !event.parent_id) this.passes.push(span);
    if (span.kind === "task") this.tasks.set(span.name, span);
    return span;
  }
}

/** A task's calls. A sub-agent is itself logged as a tool call around its own, and that one is left out. */
export function callsOf(span) {
  const calls = span.children.filter((child) => child.kind === "model" || child.kind === "tool");
  const [first, ...rest] = calls;
  if (span.kind !== "task" || !first) return calls;
  const wraps = SUB_AGENTS.includes(first.name) || rest.some((call) => call.kind === "tool" && call.name !== first.name);
  return wraps ? rest : calls;
}

/** The plan's tasks, each with its span if it has begun, and its status now. */
export function tasksOf(run) {
  const planned = new Map((run.plan?.tasks ?? []).map((task) => [task.id, task]));
  for (const [id, span] of run.tasks) {
    if (!planned.has(id)) planned.set(id, { id, tool: "", args: {}, deps: [], ...span.input });
  }
  return [...planned.values()].map((task) => {
    const span = run.tasks.get(task.id);
    const unbegun = run.ended && (task.status ?? "pending") === "pending" ? "skipped" : (task.status ?? "pending");
    return { ...task, span, status: span ? run.statusOf(span) : unbegun, error: span?.error ?? task.error };
  });
}
