// The open thread: its turns, its waiting files, and asking the next question.
import { api, newId, path } from "../shared/api.js";
import { h } from "../shared/dom.js";
import { t } from "../shared/i18n.js";
import { toast } from "../shared/toast.js";
import { Attachments } from "./attachments.js";
import { Turn, trouble } from "./turn.js";

const TURNS_AT_ONCE = 6;

export class Thread {
  title = "";
  #turns = [];
  #earlier = [];
  #files = {};
  #lastTry = {};
  #sending = false;
  #closing = new AbortController();
  #list = h(".turns");
  #more = h("button.button.quiet.earlier", { hidden: true, onclick: () => this.#showEarlier() }, t("show_earlier"));
  #loading;
  #loaded;
  #scroller;
  #tell;

  constructor(id, scroller, tell) {
    this.id = id ?? newId();
    this.stored = this.#loading = Boolean(id);
    this.#scroller = scroller;
    this.#tell = tell;
    this.attachments = new Attachments(this.id, { onChange: tell.onChange, onStored: () => this.#wasStored() });
    scroller.show(this.#more, this.#list);
  }

  get empty() {
    return !this.#loading && !this.#turns.length;
  }

  get hasFiles() {
    return Object.values(this.#files).some((names) => names.length);
  }

  /** What the composer should offer. */
  get state() {
    if (this.#sending) return "sending";
    return this.#running.length ? "running" : (this.#turns.at(-1)?.waitsFor ?? "idle");
  }

  get #running() {
    return this.#turns.filter((turn) => turn.status === "running");
  }

  async load() {
    if (!this.stored) return;
    try {
      this.#loaded = this.#fetch();
      const { title, runs, files, staged } = await this.#loaded;
      [this.title, this.#earlier, this.#files] = [title, runs, files];
      this.attachments.restore(staged);
      const shown = this.#showEarlier();
      this.#loading = false;
      this.#tell.onChange();
      await shown;
      const last = this.#turns.at(-1);
      if (last?.status === "completed" && !this.#closing.signal.aborted) this.#scroller.beginAt(last.element);
    } catch (error) {
      if (this.#closing.signal.aborted) return;
      if (error.status === 404 || error.status === 422) return this.#gone();
      this.#list.replaceChildren(trouble(error.message, () => (this.#list.replaceChildren(), this.load())));
    }
  }

  /** Another tab may have asked or answered meanwhile. */
  async catchUp() {
    if (!this.stored || this.#loading || this.#sending) return;
    const known = await this.#fetch().catch((error) => void (error.status === 404 && this.#gone()));
    if (!known || this.#sending) return;
    this.#files = known.files;
    for (const run of known.runs) {
      const turn = this.#turns.find(({ id }) => id === run.run_id);
      if (turn?.status === "waiting") turn.watch();
      else if (!turn && !this.#earlier.some(({ run_id }) => run_id === run.run_id)) this.#append(run);
    }
  }

  /** Throws if the question was not taken. Sending the same again can't start a second run. */
  async ask(query) {
    this.#sending = true;
    this.#tell.onChange();
    try {
      await this.#loaded;
      await this.attachments.ready();
      const body = { query, thread_id: this.id, ...this.#tell.options() };
      if (this.#lastTry.body !== JSON.stringify(body)) this.#lastTry = { body: JSON.stringify(body), key: newId() };
      const { run_id } = await api("/api/task", { body, headers: { "Idempotency-Key": this.#lastTry.key } });
      this.#lastTry = {};
      this.title ||= query.replace(/\s+/g, " ").slice(0, 80);
      this.#files[run_id] = [...new Set([...(this.#files[run_id] ?? []), ...this.attachments.take()])];
      this.#wasStored();
      if (this.#closing.signal.aborted) return;
      const asking = this.#turns.find((turn) => turn.id === run_id);
      // The run is known if the message answered its question, or if only the reply to an earlier try was lost.
      if (asking?.waitsFor === "clarify") asking.answered(query);
      else if (asking) asking.watch();
      else this.#append({ run_id, request: query, status: "running" });
      this.#scroller.toEnd();
    } finally {
      this.#sending = false;
      this.#tell.onChange();
    }
  }

  stop() {
    return Promise.all(this.#running.map((turn) => turn.stop()));
  }

  rename(title) {
    this.title = title;
    this.#tell.onChange();
  }

  close() {
    this.#closing.abort();
  }

  #fetch() {
    return api(path`/api/console/threads/${this.id}`, { signal: this.#closing.signal });
  }

  #wasStored() {
    this.stored = true;
    this.#tell.onStored();
    this.#tell.onChange();
  }

  #gone() {
    if (this.#closing.signal.aborted) return;
    toast(t("thread_gone"));
    this.#tell.onGone();
  }

  #turn(run) {
    return new Turn({ ...run, thread_id: this.id, files: this.#files[run.run_id] ?? [] }, this.#closing.signal, {
      onStatus: (changed) => {
        if (changed) this.#tell.onStored();
        this.#tell.onChange();
      },
      // A new question ends a pause that it doesn't answer.
      onBegun: (begun) => this.#turns.forEach((turn) => turn !== begun && turn.status === "waiting" && turn.watch()),
      onWhole: (turn) => turn === this.#turns.at(-1) && this.#scroller.beginAt(turn.element),
      onRetry: (query) => this.#sending || this.ask(query).catch((error) => toast(error.message)),
      onFile: (name) => this.attachments.explain(name),
      onGone: () => this.#gone(),
    });
  }

  #append(run) {
    const turn = this.#turn(run);
    this.#turns.push(turn);
    this.#list.append(turn.element);
    turn.watch();
    this.#tell.onChange();
  }

  /** Resolves when those that have ended are drawn. */
  #showEarlier() {
    const turns = this.#earlier.splice(-TURNS_AT_ONCE).map((run) => this.#turn(run));
    this.#turns.unshift(...turns);
    this.#list.prepend(...turns.map((turn) => turn.element));
    this.#more.hidden = !this.#earlier.length;
    const shown = [...turns].reverse().map((turn) => [turn.ended, turn.watch()]);
    return Promise.all(shown.filter(([ended]) => ended).map(([, drawn]) => drawn));
  }
}
