// The flow's nodes: the input, each stage with all its passes, each task, and the output.
import { STAGES } from "../shared/events.js";
import { named, t } from "../shared/i18n.js";
import { taskKey } from "./layout.js";
import { roleOfStage, roleOfTool } from "./roles.js";
import { tasksOf } from "./run.js";

/** By key. Each has a `kind`, `title`, `note`, `status`, `role` and `spans`; a task also has its `task`. */
export function nodesOf({ run, summary }) {
  const tasks = tasksOf(run);
  const unreached = run.ended ? "skipped" : "pending";
  const stage = (name) => {
    const spans = run.passes.filter((pass) => pass.name === name);
    const status = spans.length ? run.statusOf(spans.at(-1)) : unreached;
    const note = stageNote(name, spans, run, tasks);
    return [name, { kind: "stage", title: named("event", name), note, status, role: roleOfStage(name), spans }];
  };
  const task = ({ span, ...task }) => {
    const { id, tool, status } = task;
    const node = { kind: "task", title: id, note: tool, status, role: roleOfTool(tool), spans: span ? [span] : [], task };
    return [taskKey(id), node];
  };
  const end = (key, note, status) => [key, { kind: "run", title: t(key), note, status, role: "main", spans: [] }];
  const answer = run.ended && (run.result?.report?.title || run.result?.answer.slice(0, 80));
  return new Map([
    end("input", summary.request.slice(0, 80), "completed"),
    ...STAGES.slice(0, 4).map(stage),
    ...tasks.map(task),
    ...STAGES.slice(4).map(stage),
    end("output", answer || "", run.ended ? run.status : "pending"),
  ]);
}

/** The stage that the run went back to, each time that review sent it back. */
export function loopsOf(run) {
  const next = run.passes.filter((_, at) => run.passes[at - 1]?.name === "reflect").map((pass) => pass.name);
  return next.filter((name) => name === "report" || name === "decompose");
}

function stageNote(name, spans, run, tasks) {
  if (!spans.length) return "";
  if (name === "intent") return spans.at(-1).output?.goal?.intent ?? "";
  if (name === "decompose") return run.plan ? named("origin", run.plan.origin) : "";
  if (name === "report") return spans.length > 1 ? t("drafts", { count: spans.length }) : "";
  if (name === "execute") {
    const done = tasks.filter((task) => task.status === "completed").length;
    return tasks.length ? `${done}/${tasks.length}` : "";
  }
  const review = spans.flatMap((pass) => pass.children).findLast((child) => child.name === "quality_review");
  return review?.output ? named("verdict", review.output.verdict) : "";
}
