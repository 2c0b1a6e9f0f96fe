// What an empty thread shows: a greeting, and questions that the example shop can answer.
import { h } from "../shared/dom.js";
import { t } from "../shared/i18n.js";
import { icon } from "../shared/icons.js";

const SAMPLES = { sales: "chart", selection: "search", reorder: "shop", policy: "book" };

export class Welcome {
  #caption = h("h2");
  #example;
  greeting = h(".greeting", h("h2", t("greeting")), h("p", t("promise")));

  constructor({ onExample, onQuestion }) {
    const sample = ([key, picture]) =>
      h("button.sample", { onclick: () => onQuestion(t(`sample_${key}`)) }, icon(picture), h("span", h("strong", t(`sample_${key}`)), h("small", t(`sample_${key}_hint`))));
    this.#example = h("button.button.quiet", { onclick: onExample }, icon("attach"), t("attach_example"));
    this.samples = h("section.samples", h("header", this.#caption, this.#example), h("div", Object.entries(SAMPLES).map(sample)));
  }

  /** With files attached, the questions are asked of those. */
  show(hasFiles) {
    this.#caption.textContent = t(hasFiles ? "samples_of_files" : "samples_of_example");
    this.#example.hidden = hasFiles;
  }
}
