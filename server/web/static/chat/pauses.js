// The cards on which a person answers a question, or approves, edits or rejects a plan or an action.
import { $, fill, h } from "../shared/dom.js";
import { named, t } from "../shared/i18n.js";
import { icon } from "../shared/icons.js";
import { asFields, inFull, parsed, textBox } from "./arguments.js";

const ICONS = { clarify: "chat", plan: "trace", action: "shield" };

/** `decide(decision, said)` rejects if the server refuses, and the card then stays open and says why. */
export function pauseCard(pause, decide) {
  const fault = h("p.fault", { role: "alert" });
  const controls = h("fieldset");

  async function send(decision, said, read) {
    fill(fault);
    const focused = document.activeElement;
    try {
      const value = read?.();
      controls.disabled = true;
      await decide({ decision, value }, said);
      if (matchMedia("(pointer: fine)").matches && document.activeElement === document.body) $(".composer textarea").focus();
    } catch (error) {
      controls.disabled = false;
      fill(fault, error.message);
      focused.focus();
    }
  }

  (pause.kind === "clarify" ? ask : offer)(pause, controls, send);
  const title = t(`pause_${pause.kind}`);
  return h(`section.pause.pause-${pause.kind}`, { "aria-label": title }, h("h2", icon(ICONS[pause.kind]), title), pause.kind !== "plan" && h("p.asked", pause.question), controls, fault);
}

const button = (kind, key, onclick) => h(`button.button${kind}`, { type: "button", onclick }, t(key));

function ask({ question, options }, controls, send) {
  const field = h("input", { required: true, "aria-label": question, placeholder: t("your_answer"), enterkeyhint: "send" });
  const choice = ({ value, label }) => h("button.button.choice", { onclick: () => send("answer", label, () => value) }, label);
  const onsubmit = (event) => {
    event.preventDefault();
    send("answer", field.value, () => field.value.trim());
  };
  fill(
    controls,
    options.length > 0 && h(".buttons", options.map(choice)),
    h("form.buttons", { onsubmit }, field, h("button.button.primary", t("answer")), button(".quiet", "cancel", () => send("reject", t("not_answered")))),
  );
}

function offer(pause, controls, send) {
  const isPlan = pause.kind === "plan";
  const said = (decision) => t(`${pause.kind}_${decision}`, { tool: pause.tool });

  function view() {
    fill(
      controls,
      isPlan ? taskList(pause.plan.tasks, (task) => [h("p", heading(task, pause.plan)), inFull(task.args)]) : inFull(pause.args ?? {}),
      h(
        ".buttons",
        button(".primary", "approve", () => send("approve", said("approved"))),
        button(".edit", "edit", () => edit(isPlan ? planFields(pause.plan) : asFields(pause.args ?? {}))),
        button("", "reject", () => send("reject", said("rejected"))),
      ),
    );
  }

  function edit(editor) {
    const back = () => (view(), $(".edit", controls).focus());
    fill(
      controls,
      editor.element,
      h(
        ".buttons",
        button(".primary", "approve_edited", () => send("edit", said("edited"), editor.read)),
        !editor.isJson && button("", "edit_json", () => edit(asJson(readOr(editor, pause.plan ?? pause.args)))),
        button(".quiet", "discard_edits", back),
      ),
    );
    $("textarea, input, button", controls).focus();
  }

  view();
}

const taskList = (tasks, draw) => h("ol.plan", tasks.map((task, index) => h("li", draw(task, index))));

const heading = ({ id, tool, deps }, { tasks }) => [
  h("strong", named("tool", tool)),
  tasks.some((task) => task.deps.includes(id)) && h("code", id),
  deps.length > 0 && h("span.muted", t("after_tasks", { tasks: deps.join(", ") })),
];

function planFields(plan) {
  const rows = plan.tasks.map((task) => ({ kept: h("input", { type: "checkbox", checked: true }), fields: asFields(task.args) }));
  const element = taskList(plan.tasks, (task, index) => [h("label.kept", rows[index].kept, heading(task, plan)), rows[index].fields.element]);
  const tasks = () => plan.tasks.flatMap((task, index) => (rows[index].kept.checked ? [{ ...task, args: rows[index].fields.read() }] : []));
  return { element, read: () => ({ ...plan, tasks: tasks() }) };
}

function asJson(value) {
  const element = textBox(JSON.stringify(value, null, 2), { class: "json", "aria-label": "JSON" });
  return { element, isJson: true, read: () => parsed(element.value, "JSON") };
}

function readOr(editor, original) {
  try {
    return editor.read();
  } catch {
    return original;
  }
}
