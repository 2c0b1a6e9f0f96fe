// Zoom and pan, by buttons, dragging, pinching, Ctrl and the wheel, or keys. It keeps fitting until the reader moves it.

const [LEAST, MOST, MARGIN, STEP, SLOP] = [0.15, 2.5, 20, 1.25, 5];
const ARROWS = { ArrowLeft: [1, 0], ArrowRight: [-1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };

export class Viewport {
  #at = { x: 0, y: 0, scale: 1 };
  #size = { width: 1, height: 1 };
  #pointers = new Map();
  #fits = true;

  /** `world` moves inside `frame`. `moved` hears the scale. */
  constructor(frame, world, moved) {
    Object.assign(this, { frame, world, moved });
    new ResizeObserver(() => this.#fits && this.fit()).observe(frame);
    frame.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
    frame.addEventListener("keydown", (event) => this.#key(event));
    frame.addEventListener("pointerdown", (event) => event.button || this.#pointers.set(event.pointerId, event));
    frame.addEventListener("pointermove", (event) => this.#drag(event));
    frame.addEventListener("focusin", ({ target }) => target.matches(":focus-visible") && this.#reveal(target));
    for (const end of ["pointerup", "pointercancel"]) addEventListener(end, (event) => this.#pointers.delete(event.pointerId));
  }

  resize(size) {
    this.#size = size;
    if (this.#fits) this.fit();
  }

  fit() {
    const [{ width, height }, { clientWidth, clientHeight }] = [this.#size, this.frame];
    const scale = Math.max(0.01, Math.min(1, (clientWidth - 2 * MARGIN) / width, (clientHeight - 2 * MARGIN) / height));
    this.#move((clientWidth - width * scale) / 2, (clientHeight - height * scale) / 2, scale, true);
  }

  zoomIn = () => this.#zoom(STEP);
  zoomOut = () => this.#zoom(1 / STEP);

  /** The point under the pointer, or else the middle, stays where it is. */
  #zoom(factor, pointer) {
    const [box, { x, y, scale }] = [this.frame.getBoundingClientRect(), this.#at];
    const [aboutX, aboutY] = pointer ? [pointer.clientX - box.x, pointer.clientY - box.y] : [box.width / 2, box.height / 2];
    const by = Math.max(Math.min(LEAST, scale), Math.min(MOST, scale * factor)) / scale;
    this.#move(aboutX - (aboutX - x) * by, aboutY - (aboutY - y) * by, scale * by);
  }

  #pan(right, down) {
    this.#move(this.#at.x + right, this.#at.y + down, this.#at.scale);
  }

  #move(x, y, scale, fits = false) {
    [this.#at, this.#fits] = [{ x, y, scale }, fits];
    this.world.style.transform = `translate(${x}px, ${y}px) scale(${scale})`;
    // While all of it shows, a finger scrolls the page.
    this.frame.classList.toggle("fitted", fits);
    this.moved(scale);
  }

  #wheel(event) {
    if (!event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    this.#zoom(Math.exp(-Math.max(-30, Math.min(30, event.deltaY)) / 120), event);
  }

  #key(event) {
    const arrow = ARROWS[event.key];
    const act = { "+": this.zoomIn, "=": this.zoomIn, "-": this.zoomOut, 0: () => this.fit() }[event.key];
    if (event.ctrlKey || event.metaKey || event.altKey || !(arrow || act)) return;
    event.preventDefault();
    if (arrow) this.#pan(arrow[0] * 48, arrow[1] * 48);
    else act();
  }

  #drag(event) {
    const last = this.#pointers.get(event.pointerId);
    const other = [...this.#pointers.values()].find((pointer) => pointer !== last);
    if (!last || (this.#fits && event.pointerType === "touch" && !other)) return;
    const apart = (a, b) => Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
    if (!this.frame.hasPointerCapture(event.pointerId) && apart(event, last) < SLOP) return;
    // Capturing also keeps the drag's end from being a click on the node where it began.
    this.frame.setPointerCapture(event.pointerId);
    this.#pointers.set(event.pointerId, event);
    if (other) this.#zoom(apart(event, other) / (apart(last, other) || 1), other);
    else this.#pan(event.clientX - last.clientX, event.clientY - last.clientY);
  }

  #reveal(element) {
    const [inner, outer] = [element.getBoundingClientRect(), this.frame.getBoundingClientRect()];
    const shift = (low, high) => Math.max(0, outer[low] - inner[low]) || Math.min(0, outer[high] - inner[high]);
    const [right, down] = [shift("left", "right"), shift("top", "bottom")];
    if (right || down) this.#pan(right + Math.sign(right) * MARGIN, down + Math.sign(down) * MARGIN);
  }
}
