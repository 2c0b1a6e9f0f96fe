// The run's question and status, what can be done with it, and why it waits or failed.
import { chatAddress, traceAddress } from "../shared/address.js";
import { api, path } from "../shared/api.js";
import { h } from "../shared/dom.js";
import { moment } from "../shared/format.js";
import { t } from "../shared/i18n.js";
import { icon } from "../shared/icons.js";
import { toast } from "../shared/toast.js";
import { askDialog } from "./ask.js";
import { badge, problem, refill } from "./parts.js";

export function heading({ summary, run }, runs) {
  const button = (name, key, onclick) => h("button.button", { type: "button", onclick }, icon(name), t(key));
  const stop = button("stop", "stop", async () => {
    stop.disabled = true;
    await api(path`/api/runs/${summary.run_id}/cancel`, { method: "POST" }).catch((error) => toast(error.message));
    stop.disabled = false;
  });
  const rerun = () => askDialog("rerun", { threadId: summary.thread_id, question: summary.request, plan: run.plan });
  const [status, notice] = [h("span", { role: "status" }), h("div.notices", { "aria-live": "polite" })];
  const element = h(
    "section.run-heading",
    h(
      "div.run-title",
      h("h1", { title: summary.request.slice(0, 600) }, summary.request.slice(0, 600) || t("no_question")),
      h("p.run-facts", status, moment(summary.created_at), h("code", summary.run_id), runs.length > 1 && picker(summary, runs)),
    ),
    h("div.run-actions", stop, button("refresh", "rerun", rerun), button("plus", "new_question", () => askDialog("new_question"))),
    notice,
  );

  function draw({ feed }) {
    const lost = feed.state === "lost";
    const shown = run.events.length ? run.status : feed.state === "live" ? "queued" : null;
    stop.hidden = run.ended || lost || !shown;
    refill(status, [shown], () => shown && badge(shown));
    refill(notice, [run.status, run.result, lost], () =>
      lost ? noticeOf("idle", problem({ cause: t("no_such_run") })) : why(run, summary),
    );
  }
  return { element, draw };
}

function picker(shown, runs) {
  const links = runs.map((run, index) =>
    h(
      "a",
      { href: traceAddress(run), "aria-current": run === shown && "page" },
      h("span.muted", String(index + 1)),
      h("span.clipped", run.request.slice(0, 200)),
    ),
  );
  const label = t("run_of", { number: runs.indexOf(shown) + 1, count: runs.length });
  const menu = h("details.run-picker", h("summary", label, icon("chevron")), h("nav", { "aria-label": label }, links));
  addEventListener("click", (event) => menu.contains(event.target) || (menu.open = false));
  menu.addEventListener("keydown", (event) => event.key === "Escape" && (menu.open = false));
  return menu;
}

const noticeOf = (status, ...content) =>
  h("div.notice", { "data-status": status }, icon(status === "waiting" ? "pause" : "alert"), content);

function why({ status, result }, summary) {
  if (status === "waiting" && result?.pending.length) {
    const questions = h("div.problem", result.pending.map(({ question }) => h("p", question)));
    return noticeOf(status, questions, h("a.button.primary", { href: chatAddress(summary.thread_id) }, t("answer_in_chat")));
  }
  return status !== "running" && result?.error ? noticeOf(status, problem(result.error)) : null;
}
