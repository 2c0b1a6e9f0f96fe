// How an answer was checked: each draft's scores and findings, and the sentences that were kept from the report.
import { h } from "../shared/dom.js";
import { t } from "../shared/i18n.js";

const PASS_MARK = 7;

/** A button's label and the panel that it opens, or null if there is nothing to tell. */
export function reviewOf({ review, report }) {
  const withheld = report?.withheld ?? [];
  if (review.attempts.every(({ writer, findings }) => writer === "rules" && !findings.length) && !withheld.length) return null;
  const scores = Object.values(review.attempts[review.kept]?.scores ?? {});
  const label = [t("review"), scores.length && `${Math.min(...scores)}/10`, withheld.length && t("withheld_count", { count: withheld.length })];
  const element = h(
    "section.review",
    { hidden: true, "aria-label": t("review") },
    review.attempts.map((one, index) => attempt(one, index, review)),
    withheld.length > 0 &&
      h(
        "div",
        h("h3", t("withheld")),
        h("p.muted", t("withheld_hint")),
        h("ul", withheld.map(({ text, reason }) => h("li", h("del", text), h("p.muted", reason)))),
      ),
  );
  return { label: label.filter(Boolean).join(" · "), element };
}

function attempt({ writer, verdict, scores, findings }, index, { attempts, kept }) {
  const score = ([name, mark]) =>
    h(
      "div",
      { "data-status": mark < PASS_MARK ? "waiting" : "completed" },
      h("dt", t(`score_${name}`)),
      h("dd", { style: { "--share": mark / 10 } }, `${mark}/10`),
    );
  const shown = attempts.length > 1 && index === kept && h("span.badge", { "data-status": "completed" }, t("kept"));
  return h(
    "div",
    h("h3", t("draft_number", { number: index + 1 }), shown),
    h("p.muted", t(writer === "rules" ? "verdict_rules" : `verdict_${verdict}`)),
    scores && h("dl.scores", Object.entries(scores).map(score)),
    findings.length > 0 && h("ul", findings.map((finding) => h("li", finding))),
  );
}
