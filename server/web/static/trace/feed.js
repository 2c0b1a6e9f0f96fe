// Keeps a run up to date until it ends: stored events a page at a time, then the live stream, both from its cursor.
import { api, path, request } from "../shared/api.js";
import { follow } from "../shared/events.js";

const POLL = 1500;

export class Feed {
  /** "connecting", "live", "reconnecting", "paused", "closed", or "lost" if the run is gone. */
  state = "connecting";
  #skew = 0;
  #asked = new Set();

  constructor(runId, run, changed) {
    Object.assign(this, { runId, run, changed });
  }

  /** The time on the server, whose clock stamped the events. */
  get now() {
    return Date.now() + this.#skew;
  }

  async start() {
    for (;;) {
      try {
        await this.#catchUp();
        if (this.run.status === "running") await this.#stream();
        if (this.run.ended) return this.#tell("closed");
        // A paused run has no stream, and may be answered from anywhere.
        if (this.run.status === "waiting") this.#tell("paused");
      } catch (error) {
        if ([403, 404, 422].includes(error.status)) return this.#tell("lost");
        this.#tell("reconnecting");
      }
      await new Promise((resolve) => setTimeout(resolve, POLL));
    }
  }

  /** The stream leaves out prompts and replies, so they are fetched for the events that are looked at. */
  fetchDetails(events) {
    for (const event of events.filter((each) => each.detail === undefined && !this.#asked.has(each))) {
      this.#asked.add(event);
      api(path`/api/runs/${this.runId}/trace?after_sequence=${event.sequence - 1}&limit=1`).then(
        (page) => {
          event.detail = page.events[0].detail;
          this.changed();
        },
        () => setTimeout(() => this.#asked.delete(event), POLL),
      );
    }
  }

  async #catchUp() {
    for (let more = true; more; ) {
      const response = await request(path`/api/runs/${this.runId}/trace?after_sequence=${this.run.cursor}&limit=1000`);
      const skew = Date.parse(response.headers.get("Date")) - Date.now();
      // The header has whole seconds, so it only tells of a clock that is well out.
      this.#skew = Math.abs(skew) > 5000 ? skew : 0;
      const page = await response.json();
      this.#take(page.events);
      more = page.has_more;
    }
  }

  async #stream() {
    await follow(this.runId, {
      after: this.run.cursor,
      onEvents: (events) => this.#take(events.map(({ detail, ...event }) => event)),
      onState: (state) => state === "closed" || this.#tell(state),
    });
    if (this.run.status !== "running") return;
    // The stream ended and no event said why. The log is read once more, so that the result is not ahead of it.
    const result = await api(path`/api/runs/${this.runId}`);
    await this.#catchUp();
    if (this.run.status === "running") this.run.learn(result);
  }

  #take(events) {
    for (const event of events) this.run.add(event);
    if (events.length) this.changed();
  }

  #tell(state) {
    this.state = state;
    this.changed();
  }
}
