// One question and all that its run shows: progress, pauses, the answer and what can be done with it.
import { traceAddress } from "../shared/address.js";
import { api, path, request } from "../shared/api.js";
import { fill, h } from "../shared/dom.js";
import { FINAL, follow } from "../shared/events.js";
import { t } from "../shared/i18n.js";
import { icon } from "../shared/icons.js";
import { keep, kept } from "../shared/saved.js";
import { toast } from "../shared/toast.js";
import { actions, exportButton } from "./actions.js";
import { Answer } from "./answer.js";
import { pauseCard } from "./pauses.js";
import { Steps } from "./steps.js";

const LONG = 3; // sections

export class Turn {
  #cursor = 0;
  #watching = null;
  #pending = [];
  #cards = new Map();
  #steps = new Steps();
  #exporter = h("span");
  #exportFault = h("p.fault", { role: "alert" });
  #decided = h(".decided");
  #pauses = h("fieldset.pauses");
  #end = h(".ending");
  #answer;
  #run;
  #signal;
  #tell;

  constructor(run, signal, tell) {
    [this.id, this.status, this.#run, this.#signal, this.#tell] = [run.run_id, run.status, run, signal, tell];
    this.#answer = new Answer(this.id, signal, () => this.#steps.fold());
    const file = (name) => h("button.sent-file", { onclick: () => tell.onFile(name) }, icon("file"), h("span", name));
    this.element = h(
      "article.turn",
      { "aria-label": run.request.slice(0, 80) },
      h(".question", h(".sent-files", run.files.map(file)), h("p.bubble", run.request)),
      h(".progress", this.#steps.element, h(".shortcuts", this.#exporter, h("a.button.quiet", { href: traceAddress(run) }, icon("trace"), t("trace")))),
      this.#exportFault,
      this.#decided,
      this.#answer.element,
      this.#pauses,
      this.#end,
    );
    this.#steps.show({ status: this.status });
    this.#showDecided();
  }

  get ended() {
    return FINAL.includes(this.status);
  }

  get waitsFor() {
    return this.status === "waiting" ? this.#pending[0]?.kind : undefined;
  }

  /** Brings the turn up to date, and resolves once its run has paused or ended. */
  watch() {
    this.#watching ??= this.#watch()
      .catch((error) => this.#failed(error))
      .finally(() => (this.#watching = null));
    return this.#watching;
  }

  /** The run has taken an answer, and goes on. A message in the composer answers the first pause. */
  async answered(said, pause = this.#pending[0], rejected = false) {
    await this.#watching;
    this.#showDecided({ question: pause?.kind === "clarify" && pause.question, said, rejected });
    this.#pending = this.#pending.filter(({ id }) => id !== pause?.id);
    this.#showPauses();
    this.#become({ status: "running" });
    this.watch();
  }

  async stop() {
    // A 409 means that it has just ended by itself.
    await api(path`/api/runs/${this.id}/cancel`, { method: "POST" }).catch((error) => error.status === 409 || toast(error.message));
  }

  async #watch() {
    const [signal, live] = [this.#signal, !this.ended];
    let result;
    do {
      const onState = (state) => this.#steps.connected(state !== "reconnecting");
      const onEvents = (events) => events.forEach((event) => this.#hear(event));
      if (live) await follow(this.id, { after: this.#cursor, onEvents, onState, signal });
      result = await api(path`/api/runs/${this.id}`, { signal });
      if (result.status === "running") this.#become(result);
    } while (result.status === "running");

    this.#pending = result.pending;
    this.#showPauses();
    if (result.status === "waiting") return this.#become(result);
    const whole = live && !this.#answer.begun;
    try {
      await this.#answer.finish(result);
    } finally {
      this.#become(result);
    }
    fill(this.#end, actions(result, () => this.#tell.onRetry(this.#run.request)));
    // A long report's own row of buttons is far away.
    fill(this.#exporter, result.report?.sections.length > LONG && exportButton(result, this.#exportFault));
    if (whole) this.#tell.onWhole(this);
  }

  #hear(event) {
    this.#cursor = event.sequence;
    if (event.sequence === 1) this.#tell.onBegun(this);
    this.#steps.hear(event);
    this.#answer.hear(event);
  }

  #become(result) {
    const changed = this.status !== result.status;
    this.status = result.status;
    this.#pauses.disabled = this.status !== "waiting";
    this.#steps.show(result);
    // A run whose program was stopped waits with no card, and only its error says how to go on.
    const parked = this.status === "waiting" && !this.#pending.length && result.error;
    fill(this.#end, parked && trouble(`${parked.cause} ${parked.remedy}`));
    this.#tell.onStatus(changed);
  }

  #showDecided(...more) {
    const decisions = [...JSON.parse(kept(`decided.${this.id}`) || "[]"), ...more];
    if (more.length) keep(`decided.${this.id}`, JSON.stringify(decisions));
    const line = ({ question, said, rejected }) => h("p", icon(rejected ? "close" : "check"), h("span", question && h("span.muted", `${question} `), said));
    fill(this.#decided, decisions.map(line));
  }

  /** A card that is still open stays as it is, with any edits. */
  #showPauses() {
    const card = (pause) => this.#cards.get(pause.id) ?? pauseCard(pause, (decision, said) => this.#decide(pause, decision, said));
    this.#cards = new Map(this.#pending.map((pause) => [pause.id, card(pause)]));
    const cards = [...this.#cards.values()];
    for (const old of [...this.#pauses.children]) if (!cards.includes(old)) old.remove();
    this.#pauses.append(...cards.filter((one) => !one.parentNode));
  }

  async #decide(pause, decision, said) {
    try {
      const response = await request(path`/api/runs/${this.id}/resume`, { body: { answers: { [pause.id]: decision } } });
      // The events come from the cursor, as after a reload.
      response.body.cancel();
    } catch (error) {
      if (error.status !== 409 && error.status !== 404) throw error;
      if (error.status === 409) toast(t("pause_gone"));
      return void this.watch();
    }
    await this.answered(said, pause, decision.decision === "reject");
  }

  #failed(error) {
    if (this.#signal.aborted) return;
    if (error.status === undefined) throw error;
    if (error.status === 404) return this.#tell.onGone();
    fill(this.#end, trouble(error.message, () => (fill(this.#end), this.watch())));
  }
}

export const trouble = (text, onRetry) =>
  h(".trouble", { role: "alert" }, h("p", text), onRetry && h("button.button", { onclick: onRetry }, t("retry")));
