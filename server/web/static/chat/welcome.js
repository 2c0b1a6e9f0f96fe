// What an empty thread shows: a greeting, and questions that the example shop or the attached files can answer.
import { fill, h } from "../shared/dom.js";
import { t } from "../shared/i18n.js";
import { icon } from "../shared/icons.js";

const ORDERS = ["order_lines", "orders"];
const LISTINGS = ["listings", "snapshots"];
const OF_EXAMPLE = [["sales", "chart"], ["selection", "search"], ["reorder", "shop"], ["policy", "book"]];
// Each with the kinds of file that can answer it.
const OF_FILES = [
  ["overview", "chart", ORDERS],
  ["stock", "shop", ["variants"]],
  ["market", "search", LISTINGS],
  ["summary", "book", ["document"]],
  ["best", "table", ["order_lines"]],
];

export class Welcome {
  #caption = h("h2");
  #list = h("div");
  #shown;
  #example;
  #onQuestion;
  greeting = h(".greeting", h("h2", t("greeting")), h("p", t("promise")));

  constructor({ onExample, onQuestion }) {
    this.#onQuestion = onQuestion;
    this.#example = h("button.button.quiet", { onclick: onExample }, icon("attach"), t("attach_example"));
    this.samples = h("section.samples", h("header", this.#caption, this.#example), this.#list);
  }

  show({ any, isExample, kinds }) {
    const own = any && !isExample;
    const samples = own ? OF_FILES.filter(([, , needs]) => needs.some((kind) => kinds.includes(kind))).slice(0, 4) : OF_EXAMPLE;
    this.#caption.textContent = t(own ? "samples_of_files" : "samples_of_example");
    this.#caption.hidden = !samples.length;
    this.#example.hidden = any;
    if (this.#shown === String(samples)) return;
    this.#shown = String(samples);
    fill(this.#list, samples.map(([key, picture]) => this.#sample(t(`sample_${key}`), t(`sample_${key}_hint`), picture)));
  }

  #sample(question, hint, picture) {
    return h("button.sample", { onclick: () => this.#onQuestion(question) }, icon(picture), h("span", h("strong", question), h("small", hint)));
  }
}
