// Lays a DAG out in columns. An edge that skips a column gets a lane through it, so that it passes behind no task.

export const SOURCE = Symbol("before the first tasks");
export const SINK = Symbol("after the last tasks");

const LANE = 4;
const SWEEPS = 4;

const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

/** Each task's column, from 0. Tasks come after those that they depend on, as in any plan. */
function depths(tasks) {
  const depth = new Map();
  for (const { id, deps } of tasks) depth.set(id, Math.max(-1, ...deps.map((dep) => depth.get(dep) ?? -1)) + 1);
  return depth;
}

/** Gives `slots` (column and middle, by task), `routes` (the lanes of each edge), and the `columns` and `height` used. */
export function layered(tasks, size, gap) {
  const depth = depths(tasks);
  const columns = Array.from({ length: Math.max(-1, ...depth.values()) + 1 }, () => []);
  const place = (column, height) => {
    columns[column].push({ column, height, y: 0, before: [], after: [] });
    return columns[column].at(-1);
  };
  const slots = new Map(tasks.map(({ id }) => [id, place(depth.get(id), size)]));

  const needs = tasks.flatMap(({ id, deps }) =>
    [...new Set(deps)].filter((dep) => depth.get(dep) < depth.get(id)).map((dep) => [dep, id]),
  );
  const firsts = tasks.filter(({ id }) => depth.get(id) === 0).map(({ id }) => [SOURCE, id]);
  const lasts = tasks.filter(({ id }) => !needs.some(([from]) => from === id)).map(({ id }) => [id, SINK]);
  // Edges that leave one task share their lanes, which keeps a dense plan low.
  const shared = new Map(tasks.map(({ id }) => [id, []]));
  const routes = [...firsts, ...needs, ...lasts].map(([from, to]) => {
    const [first, end] = [(depth.get(from) ?? -1) + 1, depth.get(to) ?? columns.length];
    const lanes = Array.from({ length: end - first }, (_, at) => (shared.get(from)[at] ??= place(first + at, LANE)));
    const chain = [slots.get(from), ...lanes, slots.get(to)].filter(Boolean);
    chain.slice(1).forEach((slot, at) => {
      slot.before.push(chain[at]);
      chain[at].after.push(slot);
    });
    return { from, to, lanes };
  });

  for (const column of columns) settle(column, "before", gap);
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    for (const column of columns.slice(0, -1).reverse()) settle(column, "after", gap);
    for (const column of columns.slice(1)) settle(column, "before", gap);
  }
  const all = columns.flat();
  const top = Math.min(...all.map(({ y, height }) => y - height / 2));
  for (const slot of all) slot.y -= top;
  return { slots, routes, columns: columns.length, height: Math.max(0, ...all.map(({ y, height }) => y + height / 2)) };
}

/** Stacks a column in the order of its neighbours on one side, and as near to level with them as it can be. */
function settle(column, side, gap) {
  for (const slot of column) slot.wish = slot[side].length ? mean(slot[side].map(({ y }) => y)) : slot.y;
  column.sort((a, b) => a.wish - b.wish);
  let edge = 0;
  for (const slot of column) {
    slot.y = edge + slot.height / 2;
    edge += slot.height + gap;
  }
  const shift = mean(column.map(({ wish, y }) => wish - y));
  for (const slot of column) slot.y += shift;
}
