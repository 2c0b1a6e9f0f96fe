// What the inspector says of a node, a span or an event, in one shape.
import { duration } from "../shared/format.js";
import { locale, named, t } from "../shared/i18n.js";
import { eventKind, eventName, spanName, tokens, verdict } from "./labels.js";
import { roleOf, roleOfEvent } from "./roles.js";
import { callsOf, timeOf } from "./run.js";

const when = (time) => new Date(time).toLocaleString(locale, { dateStyle: "medium", timeStyle: "medium" });

/** With nothing selected, it is the run. Has a `title`, `kind`, `status`, `facts`, `steps` (spans), `input`, `output`, `evidence`, `errors` and `events`. */
export function subjectOf(selected, view) {
  if (selected === null) return ofRun(view);
  if (typeof selected === "string") return ofNode(selected, view);
  return selected.event_id ? ofEvent(selected, view) : ofSpan(selected, view);
}

function ofNode(key, view) {
  const node = view.nodes.get(key);
  if (node?.kind === "task") return ofTask(node, view);
  if (node?.kind !== "stage") return ofEnd(key === "input" ? key : "output", view);
  const passes = { steps: node.spans.length > 1 ? node.spans : (node.spans[0]?.children ?? []) };
  const tasks = node.spans.flatMap((pass) => pass.children).filter((child) => child.kind === "task");
  return { ...ofSpans(node.spans, node, view), ...passes, ...(tasks.length && { steps: tasks }) };
}

function ofSpan(span, view) {
  const task = span.kind === "task" && [...view.nodes.values()].find((node) => node.task?.id === span.name);
  const own = { title: spanName(span), kind: span.kind, status: view.run.statusOf(span), role: roleOf(span, view.run) };
  return task ? ofTask({ ...task, ...own, spans: [span] }, view) : ofSpans([span], own, view);
}

function ofTask(node, view) {
  const { tool, args, deps, error } = node.task;
  const [subject, [span]] = [ofSpans(node.spans, node, view), node.spans];
  const evidence = [...new Set(span?.children.flatMap((call) => call.output?.evidence ?? []))];
  return {
    ...subject,
    facts: { tool, needs: deps.join(", "), reused_from: span?.output?.reused?.run_id, ...subject.facts },
    steps: span ? callsOf(span) : [],
    input: { tool, args, deps },
    output: span?.output ?? (evidence.length ? { evidence } : null),
    evidence: evidenceOf(evidence, view.run),
    errors: error ? [error] : subject.errors,
  };
}

function ofSpans(spans, { title, kind, status, role }, { run, clock, summary }) {
  const [last, inside] = [spans.at(-1), spans.flatMap((span) => [span, ...span.children])];
  const events = spans.flatMap((span) => span.events);
  const detail = kind === "model" ? Object.assign({}, ...events.map((event) => event.detail)) : {};
  const stage = kind === "stage" && last && !last.parent;
  return {
    title,
    kind: named("kind", kind),
    status,
    facts: {
      role: named("role", role),
      started: last && when(spans[0].start),
      took: last && duration(clock.took(spans)),
      model: kind === "model" && last.input?.model,
      tokens: tokens(spent(inside)),
      part_of: last?.parent && spanName(last.parent),
    },
    steps: last?.children ?? [],
    input: stage ? handedTo(last, run, summary) : merged(last?.input, { prompt: detail.prompt }),
    output: stage ? madeBy(last, run) : merged({ reply: detail.reply }, last?.output),
    evidence: evidenceOf(last?.output?.evidence, run),
    errors: inside.filter((span) => span.error).map((span) => ({ ...span.error, span: spans.includes(span) ? null : span })),
    events,
  };
}

function ofEvent(event, { run }) {
  const [span, parent] = [run.spans.get(event.span_id), run.spans.get(event.parent_id)];
  return {
    title: eventName(event),
    kind: `${eventKind(event)} · #${event.sequence}`,
    status: event.status,
    facts: {
      role: named("role", roleOfEvent(event, run)),
      time: when(timeOf(event)),
      event: event.event,
      part_of: parent && spanName(parent),
      event_id: event.event_id,
    },
    steps: [span ?? parent].filter(Boolean),
    input: merged(event.input, { prompt: event.detail?.prompt }),
    output: merged({ reply: event.detail?.reply }, event.output),
    evidence: event.event === "tool" ? evidenceOf(event.output?.evidence, run) : [],
    errors: [event.error].filter(Boolean),
    events: [event],
  };
}

function ofRun({ run, summary, files, clock }) {
  const { result } = run;
  const failed = [...run.tasks.values()].filter((span) => span.status === "failed" && span.error);
  const kept = result?.review.attempts[result.review.kept];
  return {
    title: t("whole_run"),
    kind: t("inspector"),
    status: run.status,
    facts: {
      intent: run.passes[0]?.output?.goal?.intent ?? result?.intent,
      started: when(summary.created_at),
      took: duration(clock.worked),
      tokens: tokens(spent([...run.spans.values()])),
      review: kept && verdict(kept),
      thread_id: summary.thread_id,
      run_id: summary.run_id,
    },
    steps: run.passes,
    input: { question: summary.request, files: files.attached.length ? files.attached.map((file) => file.name) : null },
    output: run.ended ? { answer: result?.answer } : null,
    evidence: result?.evidence ?? [],
    errors: [result?.error, ...failed.map((span) => ({ ...span.error, span }))].filter(Boolean),
    events: run.events.filter((event) => event.node_type === "run"),
  };
}

/** The flow's two ends are each a side of the whole run. */
function ofEnd(key, view) {
  const whole = ofRun(view);
  const end = { ...whole, title: t(key), kind: t("kind_run"), status: view.nodes.get(key).status, steps: [] };
  if (key === "output") return end;
  const { started, thread_id, run_id } = whole.facts;
  const facts = { question: view.summary.request, started, thread_id, run_id };
  return { ...end, facts, output: null, evidence: [], errors: [], events: view.run.events.slice(0, 1) };
}

/** A stage logs no input of its own. It works on the question, and on what the stages before it gave. */
function handedTo(pass, run, summary) {
  const earlier = run.passes.slice(0, run.passes.indexOf(pass));
  return Object.assign({ question: summary.request }, ...earlier.map((each) => each.output));
}

function madeBy(pass, run) {
  const logged = pass.children.filter((child) => child.kind === "stage").map((child) => [child.name, child.output]);
  // A review's findings are not in its event: they come with the result.
  const reviews = [...run.spans.values()].filter((span) => span.name === "quality_review");
  const findings = run.result?.review.attempts[reviews.findIndex((review) => review.parent === pass)]?.findings;
  return merged(pass.output, { ...Object.fromEntries(logged), findings: findings?.join("\n") || undefined, draft: pass.draft });
}

function spent(spans) {
  const calls = spans.filter((span) => span.kind === "model" && span.end !== null);
  const sum = (field) => calls.reduce((total, call) => total + (call.output?.[field] ?? 0), 0);
  return calls.length ? { input_tokens: sum("input_tokens"), output_tokens: sum("output_tokens") } : null;
}

const evidenceOf = (ids, run) => (ids?.length && run.result?.evidence.filter((item) => ids.includes(item.id))) || [];

function merged(...objects) {
  const fields = objects.flatMap((object) => Object.entries(object ?? {})).filter(([, value]) => value !== undefined);
  return fields.length ? Object.fromEntries(fields) : null;
}
