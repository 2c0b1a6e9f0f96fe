// Who did each piece of a run. A task belongs to the role of its tool, and a call to the role of its stage or task.

import { callsOf } from "./run.js";

const TOOLS = {
  web: "web web_search read_page web_listings marketplace_listings",
  database: "database sql_query describe_data",
  knowledge: "knowledge search_documents read_document",
  analytics: `totals ranking time_series compare_groups sales_funnel sales_change sales_margin sales_checks assortment
    reorder stock_check price_advice launch_window compare_brands price_bands opportunities title_attributes
    attribute_trends shopper_searches`,
  copy: "write_copy",
  image: "make_image",
  errand: "errand",
};
const ROLES = new Map(Object.entries(TOOLS).flatMap(([role, tools]) => tools.split(/\s+/).map((tool) => [tool, role])));
const ALWAYS = ["main", "web", "database", "knowledge", "report"];

/** MCP tools and the user's own are `tools`. */
export const roleOfTool = (tool) => ROLES.get(tool) ?? "tools";
export const roleOfStage = (stage) => (stage === "report" || stage === "reflect" ? "report" : "main");

export function roleOf(span, run) {
  if (span?.kind === "task") {
    return roleOfTool(span.input?.tool ?? run.plan?.tasks.find((task) => task.id === span.name)?.tool);
  }
  return span?.parent ? roleOf(span.parent, run) : roleOfStage(span?.name);
}

export const roleOfEvent = (event, run) => roleOf(run.spans.get(event.span_id) ?? run.spans.get(event.parent_id), run);

/** The standing roles, and then any other that ran. */
export function summarise(run, clock) {
  const work = new Map(ALWAYS.map((role) => [role, []]));
  // While tasks run, the time is theirs and not the main role's.
  for (const span of [...run.passes.filter((pass) => pass.name !== "execute"), ...run.tasks.values()]) {
    const role = roleOf(span, run);
    work.set(role, [...(work.get(role) ?? []), span]);
  }
  return [...work].map(([role, spans]) => {
    const [calls, statuses] = [spans.flatMap(callsOf), spans.map((span) => run.statusOf(span))];
    const first = ["running", "waiting", "failed", "cancelled", "completed", "rejected", "skipped"];
    return {
      role,
      status: first.find((status) => statuses.includes(status)) ?? "idle",
      tools: calls.filter((call) => call.kind === "tool").length,
      models: calls.filter((call) => call.kind === "model").length,
      failedTools: calls.filter((call) => call.kind === "tool" && call.status === "failed").length,
      took: clock.took(spans),
    };
  });
}
