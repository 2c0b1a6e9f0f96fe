// What spans and events are called, in the reader's language.
import { duration } from "../shared/format.js";
import { named, t } from "../shared/i18n.js";
import { joined } from "./parts.js";

const LONGEST = 160;

export function spanName(span) {
  if (span.kind === "stage") return named("event", span.name);
  return span.kind === "model" ? `${t("kind_model")} ${span.name}` : span.name;
}

export function timeTaken(spans, clock) {
  const took = clock.took(spans);
  return spans[0]?.output?.reused ? t("reused") : took ? duration(took) : "";
}

export const eventKind = (event) => named("kind", event.event === "token" ? "token" : event.node_type);

export const eventName = (event) => (event.name === event.event ? named("event", event.name) : event.name);

/** The one thing worth seeing of an event without opening it. */
export function gist({ event, status, input, output, error }) {
  const text = () => {
    if (error) return error.cause;
    if (status === "progress") return event === "tool" ? `${output.done} / ${output.total || "?"}` : t("first_draft");
    if (event === "token") return output.text;
    if (event === "model") return output?.note ?? (status === "running" ? input?.model : tokens(output));
    if (event === "task") return output?.reused ? t("reused") : input?.tool;
    if (event === "tool") return output?.evidence?.join(", ") ?? Object.values(input ?? {}).map(plain).join(", ");
    if (event === "quality_review") return verdict(output);
    if (event === "interrupt") return output?.pending?.[0]?.question;
    if (event === "result") return output?.report?.title || output?.answer;
    return output?.plan ? t("tasks", { count: output.plan.tasks.length }) : output?.goal?.intent;
  };
  return (text() ?? "").slice(0, LONGEST);
}

export const tokens = (used) => (used ? t("tokens", { read: used.input_tokens, written: used.output_tokens }) : "");

export const verdict = (review) => joined(named("verdict", review.verdict), Object.values(review.scores ?? {}).join("/"));

const plain = (value) => (typeof value === "string" ? value : JSON.stringify(value));
