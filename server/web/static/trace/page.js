// One run's page. Events only change the model; the parts are drawn from it, once a frame at most.
import { api, path } from "../shared/api.js";
import { batched, fill, h } from "../shared/dom.js";
import { t } from "../shared/i18n.js";
import { Clock } from "./clock.js";
import { eventsTab } from "./events.js";
import { Feed } from "./feed.js";
import { flow } from "./flow.js";
import { heading } from "./heading.js";
import { inspector } from "./inspector.js";
import { nodesOf } from "./nodes.js";
import { filesTab, rawTab, reportTab } from "./results.js";
import { summarise } from "./roles.js";
import { Run } from "./run.js";
import { metrics, roles } from "./summary.js";
import { tabs } from "./tabs.js";
import { timeline } from "./timeline.js";

const [TICK, SLOW_TICK] = [200, 1000];

export function showRun(main, summary, runs) {
  const [run, changed] = [new Run(), batched(draw)];
  const feed = new Feed(summary.run_id, run, changed);
  /** What each part is drawn from. `selected` is a node's key, a span or an event. */
  const view = { summary, run, feed, selected: null, role: null, files: { attached: [], made: [] } };
  const set = (fields) => {
    Object.assign(view, fields);
    changed();
  };
  // Choosing again what is chosen takes the keyboard to the inspector, which is many stops of Tab away.
  const select = (selected) => (selected && selected === view.selected ? aside.enter() : set({ selected }));
  const panes = { events: eventsTab(view, set, select), report: reportTab(), files: filesTab(), data: rawTab() };
  const below = tabs("run", panes, changed);
  const pick = (role) => {
    if (role !== "files") set({ role: role === view.role ? null : role });
    below.show(role === "files" ? "files" : "events");
    if (role === "files" || view.role) below.element.scrollIntoView({ block: "nearest", behavior: "smooth" });
  };

  const above = [heading(view, runs), metrics(), roles(pick)];
  const diagrams = [flow(select), timeline(select)];
  const aside = inspector((selected) => set({ selected }));
  const elements = (parts) => parts.map((part) => part.element);
  const tabbed = h("section.sheet.tabbed", { "aria-label": t("run_data") }, below.element);
  // On a small screen the inspector opens over the page, and must not cover what was chosen.
  const onclick = ({ target }) => requestAnimationFrame(() => target.closest(".node, .bar-row, [role=option]")?.scrollIntoView({ block: "nearest" }));
  fill(main, elements(above), h("div.columns", h("div.stacked", { onclick }, elements(diagrams), tabbed), aside.element));

  let filesAt;
  feed.start();
  tick();
  addEventListener("resize", changed);

  /** Times grow between events. While the run waits, only the wait does. */
  function tick() {
    changed();
    if (!run.ended && feed.state !== "lost") setTimeout(tick, run.status === "waiting" ? SLOW_TICK : TICK);
  }

  function draw() {
    view.clock = new Clock(run, feed.now);
    view.nodes = nodesOf(view);
    view.roles = summarise(run, view.clock);
    for (const part of [...above, ...diagrams, below, aside]) part.draw(view);

    const milestone = `${run.status} ${run.passes.length}`;
    if (feed.state !== "connecting" && milestone !== filesAt) listFiles((filesAt = milestone));
  }

  async function listFiles(milestone) {
    const lists = [path`/api/threads/${summary.thread_id}/files`, path`/api/runs/${summary.run_id}/files`];
    // Uploads are read to be described, and are all there when the run starts.
    const known = view.files.listed && view.files.attached;
    try {
      const [attached, made] = await Promise.all([known || api(lists[0]), api(lists[1])]);
      if (milestone === filesAt) set({ files: { attached, made, listed: true } });
    } catch (error) {
      set({ files: { ...view.files, fault: error.message } });
    }
  }
}
