// With no run to show: ask a question, or pick a recent one.
import { traceAddress } from "../shared/address.js";
import { api, path } from "../shared/api.js";
import { fill, h } from "../shared/dom.js";
import { moment } from "../shared/format.js";
import { t } from "../shared/i18n.js";
import { askForm } from "./ask.js";
import { badge } from "./parts.js";

const RETRY = 5000;

export function startPage({ threadId, fault }) {
  const recent = h("nav.recent", { "aria-label": t("recent") });
  api("/api/threads?limit=12").then(
    (threads) => {
      const links = threads.filter((thread) => thread.status).map(link);
      fill(recent, links.length > 0 && [h("h2", t("recent")), h("div.sheet", links)]);
    },
    (error) => fill(recent, !fault && h("p.fault", error.message)),
  );
  if (threadId) awaitFirstRun(threadId);
  return h(
    "div.start",
    fault && h("p.notice", { role: "status", "data-status": "idle" }, fault),
    h("h1", t("start_title")),
    h("p.muted", threadId ? t("start_thread", { thread: threadId }) : t("start_hint")),
    askForm({ threadId }),
    recent,
  );
}

const link = (thread) =>
  h("a", { href: traceAddress(thread) }, h("span.clipped", thread.title), h("time.muted", moment(thread.updated_at)), badge(thread.status));

/** The run may be started from elsewhere, such as a script. The socket of a thread with no run waits for its first. */
function awaitFirstRun(threadId) {
  const socket = new WebSocket(location.origin.replace("http", "ws") + path`/ws/${threadId}`);
  socket.onclose = () => setTimeout(awaitFirstRun, RETRY, threadId);
  socket.onmessage = ({ data }) => {
    socket.onclose = null;
    socket.close();
    location.replace(traceAddress(JSON.parse(data)));
  };
}
