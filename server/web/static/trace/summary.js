// The six metrics, and a card for each role.
import { h } from "../shared/dom.js";
import { duration } from "../shared/format.js";
import { locale, named, t } from "../shared/i18n.js";
import { joined, keyed, refill, setText, statusMark } from "./parts.js";

const sum = (roles, field) => roles.reduce((total, role) => total + role[field], 0);
const fileCounts = ({ attached, made }) => t("file_counts", { attached: attached.length, made: made.length });

/** Each gives its value, and a line under it. */
const METRICS = {
  time({ clock, run }) {
    if (run.pauses.length) return [duration(clock.worked), t("waited", { time: duration(clock.waited) })];
    const calls = [...run.spans.values()].filter((span) => span.kind === "model");
    return [duration(clock.worked), calls.length ? t("model_time", { time: duration(clock.took(calls)) }) : t("no_model_time")];
  },
  events: ({ run }) => [run.events.length, t("cursor", { sequence: run.cursor })],
  role({ roles, run, nodes }) {
    const active = roles.filter(({ status }) => status === "running" || status === "waiting");
    const stage = nodes.get(run.passes.at(-1)?.name)?.title;
    if (run.ended || !stage) return [t("none"), run.ended ? named("status", run.status) : ""];
    const [first = t("role_main"), ...others] = active.map(({ role }) => named("role", role));
    return others.length ? [`${first} +${others.length}`, t("beside", { roles: others.join(t("comma")) })] : [first, stage];
  },
  tools({ roles }) {
    const failed = sum(roles, "failedTools");
    return [sum(roles, "tools"), joined(failed && t("failed_count", { count: failed }), t("models", { count: sum(roles, "models") }))];
  },
  files: ({ files }) => [files.attached.length + files.made.length, fileCounts(files)],
  connection: ({ feed }) => [named("connection", feed.state), named("connection_note", feed.state)],
};

export function metrics() {
  const cells = Object.keys(METRICS).map((name) => ({ name, value: h("dd.reading"), note: h("dd.muted") }));
  const cell = ({ name, value, note }) => h("div", { "data-metric": name }, h("dt", t(`metric_${name}`)), value, note);
  const element = h("dl.sheet.readings", cells.map(cell));

  function draw(view) {
    element.dataset.connection = view.feed.state;
    for (const cell of cells) {
      const [value, note = ""] = METRICS[cell.name](view);
      setText(cell.value, value.toLocaleString(locale));
      setText(cell.note, note);
      cell.note.title = note;
    }
  }
  return { element, draw };
}

export function roles(pick) {
  const element = h("div.roles", { role: "group", "aria-label": t("roles") });
  const create = (_, role) =>
    h("button.role", { type: "button", "data-role": role, onclick: () => pick(role) }, h("span.role-name"), h("span.role-work"));

  function draw(view) {
    const cards = view.roles.map(({ role, status, tools, models, took }) => {
      const calls = joined(tools && t("tools", { count: tools }), models && t("models", { count: models }));
      const idle = t(view.run.ended ? "unused" : "status_idle");
      return [role, { status, time: took ? duration(took) : "", work: status === "idle" ? idle : calls || t("no_calls") }];
    });
    const { attached, made } = view.files;
    const files = { status: attached.length + made.length ? "completed" : "idle", time: "", work: fileCounts(view.files) };
    keyed(element, new Map(cards.toSpliced(5, 0, ["files", files])), create, (card, { status, time, work }, role) => {
      const [name, line] = card.children;
      card.dataset.status = status;
      card.title = work;
      if (role !== "files") card.ariaPressed = view.role === role;
      refill(name, [status], () => [h("b", named("role", role)), h("span.muted"), status !== "idle" && statusMark(status)]);
      setText(name.children[1], time);
      setText(line, work);
    });
  }
  return { element, draw };
}
