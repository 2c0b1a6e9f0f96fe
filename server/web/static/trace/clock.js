// A run's working time. A pause can last for days, so it is left out of every duration and of the timeline.

import { timeOf } from "./run.js";

export class Clock {
  #run;
  #now;

  /** `now` is on the server's clock. */
  constructor(run, now) {
    const last = run.events.length ? timeOf(run.events.at(-1)) : now;
    this.#run = run;
    this.#now = run.ended ? last : Math.max(last, now);
    this.start = run.events.length ? timeOf(run.events[0]) : now;
    this.worked = this.at(this.#now);
    this.waited = this.#now - this.start - this.worked;
  }

  /** The milliseconds of work done by this time. */
  at(time) {
    const paused = ({ start, end = this.#now }) => Math.max(0, Math.min(time, end) - start);
    return Math.max(0, time - this.start - this.#run.pauses.reduce((sum, pause) => sum + paused(pause), 0));
  }

  interval(span) {
    return [this.at(span.start), this.at(span.end ?? this.#now)];
  }

  /** How long at least one of these spans was under way. */
  took(spans) {
    let [total, reached] = [0, 0];
    for (const [from, to] of spans.map((span) => this.interval(span)).sort((a, b) => a[0] - b[0])) {
      total += Math.max(0, to - Math.max(from, reached));
      reached = Math.max(reached, to);
    }
    return total;
  }

  /** The most of these spans that were under way at once. */
  mostAtOnce(spans) {
    const lasting = spans.map((span) => this.interval(span)).filter(([from, to]) => to > from);
    return Math.max(0, ...lasting.map(([start]) => lasting.filter(([from, to]) => from <= start && start < to).length));
  }
}

const STEPS = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1e3, 2e3, 5e3, 1e4, 15e3, 3e4, 6e4, 12e4, 3e5, 6e5, 18e5, 36e5];

/** Round times from zero up to `total`, at most `most` steps of them. */
export function ticks(total, most) {
  const step = STEPS.find((size) => total / size <= most) ?? Math.ceil(total / most / 36e5) * 36e5;
  return Array.from({ length: Math.floor(total / step) + 1 }, (_, index) => index * step);
}
