// Keeps the newest text in view until the reader scrolls up, and then offers a way back.
import { fill, h } from "../shared/dom.js";
import { t } from "../shared/i18n.js";
import { iconButton } from "../shared/icons.js";

const NEAR = 40;

export class Scroller {
  #following = true;
  #top = 0;
  #content = h(".column");
  element = h(".transcript", { role: "region", "aria-label": t("conversation"), tabindex: 0 }, this.#content);
  wayBack = iconButton("down", t("to_newest"), () => (this.toEnd(), this.element.focus()), { hidden: true, class: "icon-button way-back" });

  constructor() {
    const watcher = new ResizeObserver(() => this.#settle());
    watcher.observe(this.#content);
    watcher.observe(this.element);
    this.element.addEventListener("scroll", () => this.#scrolled(), { passive: true });
    // What the reader opens must stay where it is, and not be pushed up by its own height.
    this.#content.addEventListener("click", ({ target }) => target.closest(".tallyloom summary, [aria-expanded=true]") && (this.#following = false));
  }

  show(...children) {
    fill(this.#content, children);
    this.toEnd();
  }

  toEnd() {
    this.#following = true;
    this.#move(this.element.scrollHeight);
  }

  /** A long report that comes all at once is read from its beginning. A reader who has scrolled is left alone. */
  beginAt(element) {
    if (!this.#following) return;
    this.#move(this.element.scrollTop + element.getBoundingClientRect().top - this.element.getBoundingClientRect().top);
    this.#following = this.#atEnd;
    this.#settle();
  }

  get #atEnd() {
    return this.element.scrollHeight - this.element.clientHeight - this.element.scrollTop < NEAR;
  }

  #move(top) {
    this.element.scrollTop = top;
    this.#scrolled(true);
  }

  #scrolled(byUs = false) {
    const [top, end] = [this.element.scrollTop, this.element.scrollHeight - this.element.clientHeight];
    // Content that shrinks also moves the view up, but leaves it at the very end.
    if (!byUs && top < this.#top - 1 && top < end - 1) this.#following = false;
    else if (!byUs && top > this.#top && this.#atEnd) this.#following = true;
    this.#top = top;
    this.wayBack.hidden = this.#following || this.#atEnd;
    this.element.classList.toggle("following", this.#following);
  }

  #settle() {
    this.#scrolled();
    if (this.#following) this.#move(this.element.scrollHeight);
  }
}
