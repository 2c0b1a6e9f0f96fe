// Follows a run's events. After a break it resumes from its cursor, so none is lost or given twice.
import { path, request } from "./api.js";

export const STAGES = ["intent", "precheck", "decompose", "execute", "report", "reflect"];
export const FINAL = ["completed", "failed", "cancelled"];

const SILENCE = 45_000; // three missed heartbeats

/**
 * Resolves with the last sequence number once the run has ended or paused, or `signal` has aborted. Rejects if the run
 * is gone. `onEvents` gets each batch in order; `onState` gets "connecting", "live", "reconnecting" and "closed".
 */
export async function follow(runId, { after = 0, onEvents, onState, signal }) {
  onState?.("connecting");
  for (let failures = 0; !signal?.aborted; failures++) {
    let last = null;
    try {
      for await (const batch of batches(path`/api/runs/${runId}/events?after_sequence=${after}`, signal)) {
        failures = 0;
        onState?.("live");
        const fresh = batch.filter((event) => event.sequence > after);
        if (!fresh.length) continue;
        last = fresh.at(-1);
        after = last.sequence;
        onEvents(fresh);
      }
      if (last?.event === "done" || last?.event === "interrupt") break;
      if (!last && (await (await request(path`/api/runs/${runId}`, { signal })).json()).status !== "running") break;
    } catch (error) {
      if ([403, 404, 422].includes(error.status)) throw error;
    }
    if (signal?.aborted) break;
    onState?.("reconnecting");
    await new Promise((resolve) => setTimeout(resolve, Math.min(500 * 2 ** failures, 8000)));
  }
  onState?.("closed");
  return after;
}

// EventSource is not used because it hides the status, and a lost login must be told from a lost connection.
async function* batches(url, signal) {
  const reader = (await request(url, { signal })).body.pipeThrough(new TextDecoderStream()).getReader();
  yield [];
  for (let rest = ""; ; ) {
    const watch = setTimeout(() => reader.cancel(), SILENCE);
    const { value, done } = await reader.read().finally(() => clearTimeout(watch));
    if (done) return;
    const lines = (rest + value).split("\n");
    rest = lines.pop();
    yield lines.filter((line) => line.startsWith("data:")).map((line) => JSON.parse(line.slice(5)));
  }
}
