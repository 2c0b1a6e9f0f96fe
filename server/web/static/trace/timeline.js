// A bar for each pass of a stage and for each task, on one axis, so that what ran in parallel lines up.
import { h, svg } from "../shared/dom.js";
import { duration } from "../shared/format.js";
import { t } from "../shared/i18n.js";
import { ticks } from "./clock.js";
import { spanName, timeTaken } from "./labels.js";
import { blank, keyed, refill, setText, statusMark } from "./parts.js";
import { roleOf } from "./roles.js";
import { callsOf } from "./run.js";

const KINDS = ["model", "tool"];

export function timeline(select) {
  const [axis, rows, marks, most] = [h("div.axis"), h("div.bars"), h("div.pauses"), h("span.muted")];
  const empty = blank("nothing_yet");
  const key = h("div.bar-key", KINDS.map((kind) => h("span", { "data-kind": kind }, t(`kind_${kind}_call`))));
  const chart = h("div.gantt", h("div.rules", { "aria-hidden": "true" }, axis, marks), rows);
  const element = h("section.sheet.timeline", h("header", h("h2", t("timeline")), most, key), empty, chart);
  rows.addEventListener("keydown", moveFocus);

  const create = (span) =>
    h(
      "button.bar-row",
      { type: "button", "data-kind": span.kind, "data-name": span.name, onclick: () => select(span) },
      h("span.bar-name", h("span"), h("span.clipped", spanName(span))),
      h(
        "span.track",
        h("span.bar"),
        // However many calls there are, each kind is one path.
        svg("svg", { viewBox: "0 0 100 1", preserveAspectRatio: "none", "aria-hidden": "true" }, KINDS.map((kind) => svg("path", { "data-kind": kind }))),
      ),
      h("span.bar-time"),
    );

  function draw({ run, clock, selected }) {
    const spans = run.passes.flatMap((pass) => [pass, ...pass.children.filter((child) => child.kind === "task")]);
    const total = Math.max(clock.worked, 1);
    const share = (time) => (100 * time) / total;
    const at = (element, time) => (element.style.left = `${share(time)}%`);
    [empty.hidden, chart.hidden] = [spans.length > 0, !spans.length];
    const atOnce = clock.mostAtOnce([...run.tasks.values()]);
    setText(most, atOnce > 1 ? t("at_once", { count: atOnce }) : "");

    const times = (values) => new Map(values.map((time) => [time, time]));
    keyed(axis, times(ticks(total, innerWidth < 700 ? 3 : 7)), (time) => h("span", time ? duration(time) : "0"), at);
    keyed(marks, times(run.pauses.map((pause) => clock.at(pause.start))), () => h("span", { title: t("paused_here") }), at);
    const focused = spans.includes(selected) ? selected : spans[0];
    keyed(rows, new Map(spans.map((span) => [span.id, span])), create, (row, span) => {
      const [[name, track, time], [from, to], status] = [row.children, clock.interval(span), run.statusOf(span)];
      Object.assign(row.dataset, { status, role: roleOf(span, run) });
      row.ariaPressed = span === selected;
      row.tabIndex = span === focused ? 0 : -1;
      refill(name.firstChild, [status], () => statusMark(status));
      Object.assign(track.firstChild.style, { left: `${share(from)}%`, width: `${share(to - from)}%` });
      setText(time, timeTaken([span], clock));
      const calls = callsOf(span);
      for (const path of track.lastChild.children) {
        const intervals = calls.filter((call) => call.kind === path.dataset.kind).map((call) => clock.interval(call).map(share));
        path.setAttribute("d", blocks(intervals));
      }
    });
  }
  return { element, draw };
}

/** Calls that nearly touch are drawn as one, so the path stays short. They come in the order they began. */
function blocks(intervals) {
  const merged = [];
  for (const [from, to] of intervals) {
    const last = merged.at(-1);
    if (last && from - last[1] < 0.1) last[1] = Math.max(last[1], to);
    else merged.push([from, to]);
  }
  return merged.map(([from, to]) => `M${from.toFixed(2)} 0H${to.toFixed(2)}V1H${from.toFixed(2)}z`).join("");
}

function moveFocus(event) {
  const next = { ArrowDown: event.target.nextSibling, ArrowUp: event.target.previousSibling }[event.key];
  if (!next) return;
  event.preventDefault();
  next.focus();
}
