// Shows what the server's HTML renderer drew. This is the only place where a string becomes markup.
import { api, path } from "./api.js";

const asIs = { createHTML: (html) => html };
const policy = window.trustedTypes?.createPolicy("report", asIs) ?? asIs;

/** A run's report as an element, or null while it has none. The page includes /static/report.css and report.js. */
export const drawnReport = async (runId, options) => element(await api(path`/api/console/runs/${runId}/report`, options));

export const drawnMarkdown = async (text, options) => element(await api("/api/console/markdown", { body: { text }, ...options }));

function element({ html }) {
  if (!html) return null;
  const template = document.createElement("template");
  template.innerHTML = policy.createHTML(html);
  return document.adoptNode(template.content.firstElementChild);
}
