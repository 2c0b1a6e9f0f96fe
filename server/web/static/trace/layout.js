// Where the flow's boxes go, and the curves between them: across a wide screen, or down a narrow one.

import { SINK, SOURCE, layered } from "./layers.js";

const BEFORE = ["input", "intent", "precheck", "decompose"];
const AFTER = ["report", "reflect", "output"];

/** A task may be named like a stage, so its box has a prefix. */
export const taskKey = (id) => `task:${id}`;

const HEIGHT = 52;
const [STAGE, TASK, NARROW] = [144, 156, 216];
const [STEP, GAP, ACROSS, PAD, TITLE, BOW] = [28, 12, 44, 16, 38, 36];

const side = {
  left: (box) => [box.x, box.y + box.height / 2],
  right: (box) => [box.x + box.width, box.y + box.height / 2],
  top: (box) => [box.x + box.width / 2, box.y],
  bottom: (box) => [box.x + box.width / 2, box.y + box.height],
};

/** Gives `boxes` by key, `edges` with their SVG paths, the `loops` that review can take, and the whole size. */
export const layout = (tasks, narrow) => (narrow ? down(tasks) : across(tasks));

function across(tasks) {
  const dag = layered(tasks, HEIGHT, GAP);
  const left = (column) => STAGE + ACROSS + PAD + column * (TASK + ACROSS);
  const frame = { x: STAGE + ACROSS, width: Math.max(1, dag.columns) * (TASK + ACROSS) - ACROSS + 2 * PAD };
  frame.height = TITLE + Math.max(dag.height, HEIGHT) + PAD;
  const height = Math.max(frame.height, tall(BEFORE));
  frame.y = (height - frame.height) / 2;

  const boxes = new Map([
    ...stack(BEFORE, 0, (height - tall(BEFORE)) / 2, STAGE),
    ["execute", frame],
    ...tasks.map(({ id }) => {
      const { column, y } = dag.slots.get(id);
      return [taskKey(id), { x: left(column), y: frame.y + TITLE + y - HEIGHT / 2, width: TASK, height: HEIGHT }];
    }),
    ...stack(AFTER, frame.x + frame.width + ACROSS, (height - tall(AFTER)) / 2, STAGE),
  ]);
  const key = (id) => (id === SOURCE ? "decompose" : id === SINK ? "report" : taskKey(id));
  const edge = (from, to, lanes = []) => {
    const through = lanes.flatMap(({ column, y }) => [0, TASK].map((x) => [left(column) + x, frame.y + TITLE + y]));
    return { from, to, path: curve([side.right(boxes.get(from)), ...through, side.left(boxes.get(to))]) };
  };
  const middle = tasks.length
    ? dag.routes.map(({ from, to, lanes }) => edge(key(from), key(to), lanes))
    : [edge("decompose", "execute"), edge("execute", "report")];

  const [[x1, y1], [x2, y2]] = [side.right(boxes.get("reflect")), side.bottom(boxes.get("decompose"))];
  const [far, low] = [x1 + BOW * 0.7, height + 20];
  const under = `M${x1},${y1 + 10} Q${far},${y1 + 10} ${far},${y1 + 34} V${low - 20} Q${far},${low} ${far - 20},${low}`;
  return {
    boxes,
    edges: [...chain(BEFORE, boxes), ...middle, ...chain(AFTER, boxes)],
    loops: {
      report: bow(boxes.get("reflect"), boxes.get("report"), "right", BOW),
      decompose: `${under} H${x2 + 20} Q${x2},${low} ${x2},${low - 20} V${y2}`,
    },
    width: x1 + BOW,
    height: low + 2,
  };
}

/** One column, so that names stay readable. What a task needs bows out to the right of it. */
function down(tasks) {
  const keys = tasks.map(({ id }) => taskKey(id));
  const frame = { x: BOW - PAD / 2, y: tall(BEFORE) + STEP, width: NARROW + PAD + 2 * BOW };
  frame.height = TITLE + Math.max(HEIGHT, tall(keys, GAP)) + PAD;
  const after = frame.y + frame.height + STEP;
  const boxes = new Map([
    ...stack(BEFORE, BOW, 0, NARROW),
    ["execute", frame],
    ...stack(keys, BOW, frame.y + TITLE, NARROW, GAP),
    ...stack(AFTER, BOW, after, NARROW),
  ]);
  const needs = tasks.flatMap(({ id, deps }) =>
    [...new Set(deps)].filter((dep) => boxes.has(taskKey(dep))).map((dep) => [taskKey(dep), taskKey(id)]),
  );
  const reach = (from, to) => 2.5 * BOW * (1 - 0.66 ** Math.abs(keys.indexOf(to) - keys.indexOf(from)));
  const x = BOW + NARROW / 2;
  return {
    boxes,
    edges: [
      ...chain(BEFORE, boxes),
      { from: "decompose", to: "execute", path: `M${x},${frame.y - STEP} V${frame.y}` },
      ...needs.map(([from, to]) => ({ from, to, path: bow(boxes.get(from), boxes.get(to), "right", reach(from, to)) })),
      { from: "execute", to: "report", path: `M${x},${after - STEP} V${after}` },
      ...chain(AFTER, boxes),
    ],
    loops: {
      report: bow(boxes.get("reflect"), boxes.get("report"), "right", BOW),
      decompose: bow(boxes.get("reflect"), boxes.get("decompose"), "left", -BOW * 1.3),
    },
    width: frame.x + frame.width,
    height: after + tall(AFTER),
  };
}

const tall = (keys, gap = STEP) => keys.length * (HEIGHT + gap) - gap;

const stack = (keys, x, y, width, gap = STEP) =>
  keys.map((key, index) => [key, { x, y: y + index * (HEIGHT + gap), width, height: HEIGHT }]);

const chain = (keys, boxes) =>
  keys.slice(1).map((to, index) => ({
    from: keys[index],
    to,
    path: `M${side.bottom(boxes.get(keys[index]))} L${side.top(boxes.get(to))}`,
  }));

function curve(points) {
  const bends = points.slice(1).map(([x, y], index) => {
    const [lastX, lastY] = points[index];
    return `C${(lastX + x) / 2},${lastY} ${(lastX + x) / 2},${y} ${x},${y}`;
  });
  return `M${points[0]} ${bends.join(" ")}`;
}

function bow(from, to, at, reach) {
  const [[x, y1], [, y2]] = [side[at](from), side[at](to)];
  return `M${x},${y1} C${x + reach},${y1} ${x + reach},${y2} ${x},${y2}`;
}
