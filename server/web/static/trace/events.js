// The events tab: every event, to search and to filter by status or role.
import { h } from "../shared/dom.js";
import { FINAL } from "../shared/events.js";
import { locale, named, t } from "../shared/i18n.js";
import { icon } from "../shared/icons.js";
import { eventKind, eventName, gist } from "./labels.js";
import { badge, blank, keyed, refill, setText } from "./parts.js";
import { roleOfEvent } from "./roles.js";
import { timeOf } from "./run.js";
import { windowedList } from "./window.js";

const STATUSES = ["running", "completed", "waiting", "failed"];
const timeOfDay = new Intl.DateTimeFormat(locale, { hour: "2-digit", minute: "2-digit", second: "2-digit", fractionalSecondDigits: 3, hourCycle: "h23" });

export function eventsTab({ run, summary }, set, select) {
  const search = h("input", { type: "search", placeholder: t("search_events"), "aria-label": t("search_events"), oninput: () => set({}) });
  const status = h("select", { "aria-label": t("filter_status"), onchange: () => set({}) });
  const [role, count, none] = [h("span"), h("span.muted.event-count"), blank("no_match")];
  const follows = !FINAL.includes(summary.status);
  const list = windowedList({ label: t("tab_events"), height: 36, row, choose: select, follows });
  const element = h("div.events", h("div.filters", search, status, role, count), list.element, none);
  const statuses = new Set(["", ...STATUSES]);
  let [filter, matches, checked] = ["", [], 0];

  function row(event) {
    return [
      h("span.sequence", String(event.sequence)),
      h("time", { datetime: event.timestamp }, timeOfDay.format(timeOf(event))),
      h("span.event-kind", { "data-role": roleOfEvent(event, run) }, eventKind(event)),
      h("span.clipped", h("b", eventName(event)), h("span.muted", gist(event))),
      badge(event.status),
    ];
  }

  function draw(view) {
    const words = search.value.toLowerCase().split(/\s+/).filter(Boolean);
    const next = JSON.stringify([words, status.value, view.role]);
    if (next !== filter) [filter, matches, checked] = [next, [], 0];
    // Only what has come since the last frame is checked.
    for (const event of run.events.slice(checked)) {
      statuses.add(event.status);
      if (status.value && event.status !== status.value) continue;
      if (view.role && roleOfEvent(event, run) !== view.role) continue;
      if (words.every((word) => textOf(event).includes(word))) matches.push(event);
    }
    checked = run.events.length;

    const option = (value) => h("option", { value }, value ? named("status", value) : t("any_status"));
    keyed(status, new Map([...statuses].map((value) => [value, value])), option, () => {});
    refill(role, [view.role], () => view.role && roleChip(view.role, () => set({ role: null })));
    setText(count, t(matches.length < checked ? "events_of" : "events", { shown: matches.length, count: checked }));
    none.hidden = matches.length > 0 || !checked;
    list.show(matches, view.selected);
  }
  return { element, draw };
}

const roleChip = (role, onclick) =>
  h("button.button", { type: "button", title: t("all_roles"), onclick }, named("role", role), icon("close"));

const texts = new WeakMap();

/** The event's values and what its row says. Fields' names are left out: "error" would match every event. */
function textOf(event) {
  if (!texts.has(event)) {
    const { event_id, name, status, input, output, error } = event;
    const shown = [eventKind(event), eventName(event), gist(event), named("status", status)];
    texts.set(event, values([shown, event_id, event.event, name, status, input, output, error]).toLowerCase());
  }
  return texts.get(event);
}

const values = (value) => (value && typeof value === "object" ? Object.values(value).map(values).join("\n") : String(value ?? ""));
