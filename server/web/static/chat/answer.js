// A run's answer: first the text as it is written, then the first draft drawn, then the version that was kept.
import { $, fill, h } from "../shared/dom.js";
import { t } from "../shared/i18n.js";
import { icon } from "../shared/icons.js";
import { drawnMarkdown, drawnReport } from "../shared/report.js";

const BETWEEN_DRAWINGS = 120; // ms

export class Answer {
  begun = false;
  #text = "";
  #writer = null;
  #drafted = false;
  #finished = false;
  #wanted = null;
  #drawing = false;
  #body = h(".answer-body");
  #note = h("p.draft-note");
  element = h(".answer", this.#body, this.#note);
  #runId;
  #options;
  #onBegun;

  constructor(runId, signal, onBegun) {
    [this.#runId, this.#options, this.#onBegun] = [runId, { signal }, onBegun];
  }

  hear({ event, status, node_type, parent_id, output }) {
    if (event === "token" && !this.#drafted) this.#write(parent_id, node_type === "stage", output);
    if (event === "report" && status === "progress") this.#want(() => drawnReport(this.#runId, this.#options));
    // A rewrite may turn out worse, so the first draft stays until the review has chosen.
    if (event === "report" && status === "completed" && this.#writer?.isReport) {
      this.#drafted = true;
      this.#say("draft_reviewing");
    }
    if (event === "quality_review" && this.#drafted && ["sent_back", "unusable"].includes(output.verdict)) this.#say("draft_rewriting");
  }

  async finish(result) {
    this.#finished = true;
    const answer = result.report ? drawnReport(this.#runId, this.#options) : result.answer && drawnMarkdown(result.answer, this.#options);
    const drawn = await answer;
    this.#show(drawn || null);
    this.element.classList.toggle("failed", result.status === "failed");
    fill(this.#note, this.#drafted && result.review.kept > 0 && [icon("check"), t("draft_replaced")]);
  }

  /** Tasks that speak at once would interleave, so the first has the floor until the report takes it. */
  #write(id, isReport, { text, offset }) {
    if (!this.#writer || (isReport && this.#writer.id !== id)) [this.#writer, this.#text] = [{ id, isReport }, ""];
    if (this.#writer.id !== id) return;
    // An offset counts characters, and a JavaScript string counts halves of some.
    this.#text = (offset === undefined ? this.#text : [...this.#text].slice(0, offset).join("")) + text;
    this.#say("draft_writing");
    this.#want(() => drawnMarkdown(this.#text, this.#options));
  }

  #say(key) {
    fill(this.#note, icon("spinner"), t(key));
  }

  /** One drawing at a time, and only the newest, however fast the text comes. */
  async #want(draw) {
    this.#wanted = draw;
    if (this.#drawing) return;
    this.#drawing = true;
    while (this.#wanted && !this.#finished) {
      // A hidden tab gets no frames, and so draws nothing until it is shown.
      await new Promise((resolve) => setTimeout(() => requestAnimationFrame(resolve), this.begun ? BETWEEN_DRAWINGS : 0));
      if (this.#finished) break;
      const next = this.#wanted;
      this.#wanted = null;
      // A draft that can't be fetched is no loss: the result follows.
      const drawn = await next().catch(() => null);
      if (!drawn || this.#finished) continue;
      this.begun = true;
      this.#onBegun();
      this.#show(drawn);
    }
    this.#drawing = false;
  }

  #show(drawn) {
    const source = this.#body.querySelector("dialog[open]");
    // The reader is looking at a figure's source, which would vanish with the draft.
    if (source) source.onclose = () => this.#show(drawn);
    else fill(this.#body, drawn && withSourcesFolded(drawn));
  }
}

/** Each figure opens its own source, so in a conversation the list of them all waits behind one line. */
function withSourcesFolded(report) {
  const list = $(".appendix", report);
  if (!list) return report;
  const label = t("sources_count", { count: list.querySelectorAll(".source").length });
  $("h2", list).remove();
  list.append(h("details.fold", h("summary", label), [...list.children]));
  return report;
}
