// The trace page. Its address names a run, a thread, whose newest run is shown, or neither.
import { chatAddress, traceAddress } from "../shared/address.js";
import { api, path } from "../shared/api.js";
import { fill, h } from "../shared/dom.js";
import { loadWords, t } from "../shared/i18n.js";
import { icon } from "../shared/icons.js";
import { languageButton, themeButton } from "../shared/switches.js";
import { showRun } from "./page.js";
import { startPage } from "./start.js";

await loadWords("trace");
document.title = `${t("trace")} · Tallyloom`;

const asked = new URLSearchParams(location.search);
const [threadId, runId] = [asked.get("thread_id") || asked.get("session_id"), asked.get("run_id")].map((id) => id?.trim());
const chat = h("a.button.quiet", { href: chatAddress() }, icon("chat"), t("chat"));
const main = h("main.trace", h("p.blank", t("loading")));
const logo = h("img", { src: "/static/shared/favicon.svg", alt: "", width: 24, height: 24 });
document.body.append(
  h(
    "header.masthead",
    h("a.brand", { href: traceAddress() }, logo, "Tallyloom", h("span.muted", t("trace"))),
    chat,
    languageButton(),
    themeButton(),
  ),
  main,
);

try {
  await open();
} catch (error) {
  if (error.status === undefined) throw error;
  fill(main, startPage({ fault: error.status === 404 ? t("no_such_run") : error.message }));
}

async function open() {
  if (!runId && threadId && !/^[\p{L}\p{N}_.:@-]{1,128}$/u.test(threadId)) return fill(main, startPage({ fault: t("no_such_thread") }));
  // A run knows its thread, whatever the address says.
  const thread = runId ? (await api(path`/api/runs/${runId}`)).thread_id : threadId;
  const runs = thread ? await api(path`/api/threads/${thread}/runs`).catch(noneYet) : [];
  const shown = runs.find((run) => run.run_id === runId) ?? runs.at(-1);
  if (!shown) return fill(main, startPage({ threadId: thread }));
  history.replaceState(null, "", traceAddress(shown));
  document.title = `${shown.request.slice(0, 60)} · ${document.title}`;
  chat.href = chatAddress(thread);
  showRun(main, shown, runs);
}

function noneYet(error) {
  if (error.status === 404) return [];
  throw error;
}
