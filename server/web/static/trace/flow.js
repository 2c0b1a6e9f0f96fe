// The flow from input to output, with the run's own plan in the middle.
import { h, svg } from "../shared/dom.js";
import { t } from "../shared/i18n.js";
import { iconButton } from "../shared/icons.js";
import { timeTaken } from "./labels.js";
import { layout } from "./layout.js";
import { loopsOf } from "./nodes.js";
import { joined, keyed, refill, setText, statusMark } from "./parts.js";
import { Viewport } from "./viewport.js";

const narrow = matchMedia("(max-width: 700px)");
const UNREACHED = ["pending", "skipped"];

export function flow(select) {
  const [edges, boxes, scale] = [svg("g"), h("div"), h("span.zoom-level")];
  const world = h("div.world", svg("svg.edges", { "aria-hidden": "true" }, arrowhead(), edges), boxes);
  const frame = h("div.canvas", { tabindex: 0, role: "group", "aria-label": t("flow_help") }, world);
  const viewport = new Viewport(frame, world, (value) => setText(scale, `${Math.round(value * 100)}%`));
  const controls = h(
    "div.controls",
    iconButton("minus", t("zoom_out"), viewport.zoomOut),
    scale,
    iconButton("plus", t("zoom_in"), viewport.zoomIn),
    iconButton("fit", t("fit"), () => viewport.fit()),
  );
  const returns = h("span.loop-key.clipped");
  const element = h("section.sheet.flow", h("header", h("h2", t("flow")), returns, controls), frame);
  let shape, placed;

  function place(nodes) {
    const tasks = [...nodes.values()].flatMap(({ task }) => (task ? [{ id: task.id, deps: task.deps }] : []));
    const next = JSON.stringify([tasks, narrow.matches]);
    if (next === shape) return;
    [shape, placed] = [next, layout(tasks, narrow.matches)];
    frame.style.setProperty("--height", placed.height);
    frame.style.setProperty("--width", placed.width);
    viewport.resize(placed);
  }

  function draw({ nodes, run, clock, selected }) {
    place(nodes);
    const create = (node, key) =>
      h("button.node", { type: "button", "data-node": key, onclick: () => select(key) }, h("span"), h("b.clipped", node.title), h("span.clipped"));
    const chosen = keyOf(selected, nodes);
    keyed(boxes, nodes, create, (button, node, key) => {
      const [{ x, y, width, height }, [mark, , note]] = [placed.boxes.get(key), button.children];
      Object.assign(button.style, { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` });
      Object.assign(button.dataset, { status: node.status, role: node.role, kind: node.kind });
      button.ariaPressed = key === chosen;
      button.title = joined(node.title, node.note);
      refill(mark, [node.status], () => statusMark(node.status));
      setText(note, noteOf(node, clock));
    });

    const lines = placed.edges.map(({ from, to, path }) => {
      const [before, after] = [nodes.get(from).status, nodes.get(to).status];
      const state = after === "running" ? "active" : [before, after].some((s) => UNREACHED.includes(s)) ? "unreached" : "taken";
      return { from, to, path, state };
    });
    const loops = loopsOf(run);
    for (const to of new Set(loops)) lines.push({ from: "reflect", to, path: placed.loops[to], state: "loop" });
    setText(returns, loops.length ? t("went_back", { count: loops.length }) : "");
    const byEnds = new Map(lines.map((line) => [`${line.from} ${line.to}`, line]));
    keyed(edges, byEnds, (_, ends) => svg("path", { "data-edge": ends }), (path, line) => {
      if (path.getAttribute("d") !== line.path) path.setAttribute("d", line.path);
      path.setAttribute("class", `${line.state} ${[line.from, line.to].includes(chosen) ? "chosen" : ""}`);
    });
  }
  return { element, draw };
}

function noteOf({ note, spans, status }, clock) {
  const progress = status === "running" && spans[0]?.progress;
  if (progress?.total) return joined(`${Math.floor((100 * progress.done) / progress.total)}%`, note);
  return joined(timeTaken(spans, clock), note);
}

/** The node that is selected, or that holds the selected span. */
function keyOf(selected, nodes) {
  if (typeof selected === "string") return selected;
  return [...nodes].findLast(([, { spans }]) => spans.some((span) => span === selected || span === selected?.parent))?.[0];
}

function arrowhead() {
  const size = { viewBox: "0 0 8 8", markerWidth: 8, markerHeight: 8, markerUnits: "userSpaceOnUse" };
  return svg("marker", { id: "arrowhead", refX: 7, refY: 4, orient: "auto", ...size }, svg("path", { d: "M2 1l5 3-5 3z" }));
}
