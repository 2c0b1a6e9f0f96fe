// The inspector: overview, input, output, raw and error, for whatever is selected. On a small screen it is a sheet.
import { h } from "../shared/dom.js";
import { t } from "../shared/i18n.js";
import { iconButton } from "../shared/icons.js";
import { spanName, timeTaken } from "./labels.js";
import { badge, blank, keyed, problem, refill, setText, statusMark } from "./parts.js";
import { subjectOf } from "./subject.js";
import { tabs } from "./tabs.js";
import { asJson, block, evidence, fields } from "./values.js";

const MOST_STEPS = 100;

export function inspector(select) {
  let subject, shown, drawn;
  /** A pane that is filled again only when what it `shows` has changed. */
  const pane = (shows, content) => {
    const element = h("div");
    return { element, draw: () => refill(element, [shown, JSON.stringify(shows())], content) };
  };
  const errors = () => subject.errors.slice(0, MOST_STEPS);
  const panes = {
    overview: overview(() => subject, select),
    input: pane(() => subject.input, () => fields(subject.input)),
    output: pane(
      () => [subject.output, subject.evidence.length],
      // Evidence that is shown needs no list of its ids.
      () => (subject.evidence.length ? fields({ ...subject.output, evidence: null }, subject.evidence.map(evidence)) : fields(subject.output)),
    ),
    raw: pane(
      () => subject.events.map((event) => event.detail === undefined),
      () => (subject.events.length ? block(asJson(shown?.event_id ? shown : subject.events)) : blank("no_events")),
    ),
    error: pane(
      () => errors().map((error) => error.cause),
      () => (errors().length ? errors().map(errorOf) : blank("no_error")),
    ),
  };
  const inner = tabs("inspector", panes, () => drawn && inner.draw(drawn));
  let opener;
  const enter = () => {
    opener = document.activeElement;
    inner.focus();
  };
  const leave = () => {
    if (element.contains(document.activeElement)) opener?.focus({ preventScroll: true });
    select(null);
  };
  const [kind, title, status] = [h("p.muted"), h("h2.clipped"), h("span")];
  const close = iconButton("close", t("close"), leave);
  const element = h("aside.sheet.inspector", { "aria-label": t("inspector") }, h("header", h("div", kind, title), status, close), inner.element);
  addEventListener("keydown", ({ key, target }) => key === "Escape" && !target.closest("dialog, details, input, select") && leave());

  function draw(view) {
    [drawn, shown] = [view, view.selected];
    subject = subjectOf(shown, view);
    view.feed.fetchDetails(subject.events.filter((event) => event.event === "model" || event === shown));
    element.classList.toggle("open", view.selected !== null);
    close.hidden = view.selected === null;
    setText(kind, subject.kind);
    setText(title, subject.title);
    refill(status, [subject.status], () => badge(subject.status));
    inner.button("error").classList.toggle("has-error", subject.errors.length > 0);
    inner.draw(view);
  }
  return { element, draw, enter };
}

const errorOf = (error) => h("div.logged-field", error.span && h("h3", spanName(error.span)), problem(error));

function overview(current, select) {
  const [fault, facts, heading, steps, hint] = [h("div"), h("dl.facts"), h("h3"), h("div.steps"), h("p.muted.inspect-hint", t("inspect_hint"))];
  const fact = (_, name) => h("div", h("dt", t(`fact_${name}`)), h("dd"));
  const step = (span) => {
    const onclick = () => {
      // This button is about to go, and the keyboard's place would go with it.
      document.getElementById("inspector-overview").focus();
      select(span);
    };
    return h("button", { type: "button", onclick }, h("span"), h("span.clipped", spanName(span)), h("span.muted"));
  };

  function draw({ run, clock, selected }) {
    const subject = current();
    const error = subject.errors.find((each) => !each.span);
    refill(fault, [error?.cause], () => error && problem(error));
    const known = new Map(Object.entries(subject.facts).filter(([, value]) => value));
    keyed(facts, known, fact, (row, value) => setText(row.lastChild, value));
    const [all, listed] = [subject.steps.length, subject.steps.slice(0, MOST_STEPS)];
    setText(heading, all ? t(selected?.event_id ? "belongs_to" : all > MOST_STEPS ? "first_steps" : "steps", { shown: MOST_STEPS, count: all }) : "");
    keyed(steps, new Map(listed.map((span) => [span.id, span])), step, (button, span) => {
      refill(button.firstChild, [run.statusOf(span)], () => statusMark(run.statusOf(span)));
      setText(button.lastChild, timeTaken([span], clock));
    });
    hint.hidden = selected !== null;
  }
  return { element: h("div.overview", fault, facts, heading, steps, hint), draw };
}
