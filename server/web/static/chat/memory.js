// What is remembered, by layer, and forgetting it.
import { api, path } from "../shared/api.js";
import { fill, h } from "../shared/dom.js";
import { moment } from "../shared/format.js";
import { t } from "../shared/i18n.js";
import { iconButton } from "../shared/icons.js";
import { confirmed } from "./dialogs.js";

const LAYERS = ["long_term", "analysis", "topic", "short_term", "working"];

export function memory() {
  const [list, fault] = [h("ul.rows"), h("p.fault", { role: "alert" })];
  const layer = h("select", { "aria-label": t("layer"), onchange: () => refresh() }, LAYERS.map((value) => h("option", { value }, t(`layer_${value}`))));
  const clear = h("button.button", { onclick: forgetAll }, t("forget_all"));

  async function refresh(first) {
    fill(fault);
    try {
      await first;
      const asked = layer.value;
      const entries = await api(path`/api/memory?layer=${asked}`);
      if (asked !== layer.value) return;
      clear.hidden = !entries.length;
      fill(list, entries.map(row), !entries.length && h("li.nothing", t(asked === "long_term" ? "no_preferences" : "no_memories")));
    } catch (error) {
      fill(fault, error.message);
    }
  }

  const forget = (url) => refresh(api(url, { method: "DELETE" })).then(() => layer.focus());

  async function forgetAll() {
    const hint = t("forget_all_hint", { layer: t(`layer_${layer.value}`) });
    if (await confirmed(t("forget_all"), hint, t("forget"))) forget(path`/api/memory?layer=${layer.value}`);
  }

  const row = ({ id, text, updated_at }) =>
    h("li", h("div", h("p", text), h("small.muted", moment(updated_at))), iconButton("trash", t("forget"), () => forget(path`/api/memory/${id}`)));

  refresh();
  return h(".stack", h("p.muted", t("memory_hint")), h(".buttons", layer, clear), fault, list);
}
