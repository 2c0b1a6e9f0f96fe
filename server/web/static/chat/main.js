// The chat page: puts its parts together, and keeps the address in step with the open thread.
import { h } from "../shared/dom.js";
import { loadWords, t } from "../shared/i18n.js";
import { iconButton } from "../shared/icons.js";
import { Composer } from "./composer.js";
import { acceptDrops } from "./drop.js";
import { Scroller } from "./scroller.js";
import { Sidebar } from "./sidebar.js";
import { StatusBar } from "./status.js";
import { Thread } from "./thread.js";
import { Welcome } from "./welcome.js";

await loadWords("chat");

let thread = null;

const status = new StatusBar();
const scroller = new Scroller();
const composer = new Composer({
  onSend: (text) => thread.ask(text),
  onStop: () => thread.stop(),
  onFiles: (files) => thread.attachments.add(files),
});
const welcome = new Welcome({
  onExample() {
    thread.attachments.addExample();
    composer.invite();
  },
  onQuestion(text) {
    if (!thread.attachments.any) thread.attachments.addExample();
    composer.send(text);
  },
});
const sidebar = new Sidebar({ onOpen: go, onRenamed: (id, title) => id === thread.id && thread.rename(title), onLibrary: () => status.refresh() });
const heading = h("h1");
const filesButton = iconButton("table", t("thread_files"), () => thread.attachments.explain());
const main = h(
  "main.chat",
  h("header.bar", sidebar.toggle, heading, filesButton, iconButton("edit", t("new_thread"), () => go(null))),
  welcome.greeting,
  scroller.element,
  h(".dock", scroller.wayBack, composer.element),
  welcome.samples,
  status.element,
);
const skip = h("button.skip.button", { onclick: () => composer.focus() }, t("skip"));
document.body.append(h(".app", skip, sidebar.element, sidebar.scrim, main));

acceptDrops((files) => thread.attachments.add(files));
addEventListener("popstate", () => inAddress() !== thread.id && open(inAddress()));
document.addEventListener("visibilitychange", () => {
  if (document.hidden) return;
  sidebar.refresh();
  thread.catchUp();
});
open(inAddress());
status.refresh();

function inAddress() {
  return new URLSearchParams(location.search).get("thread_id");
}

function address(id) {
  const url = new URL(location);
  if (id) url.searchParams.set("thread_id", id);
  else url.searchParams.delete("thread_id");
  url.hash = "";
  return url;
}

function go(id) {
  if (id !== inAddress()) history.pushState(null, "", address(id));
  if (id !== thread.id) open(id);
}

function open(id) {
  thread?.close();
  const opened = new Thread(id, scroller, {
    onChange: () => opened === thread && draw(),
    onStored: () => sidebar.refresh(),
    options: () => composer.options,
    onGone() {
      history.replaceState(null, "", address(null));
      open(null);
    },
  });
  thread = opened;
  composer.open(thread.attachments.element, id);
  draw();
  thread.load();
  sidebar.refresh();
}

function draw() {
  // A new thread gets its address with its first file or question, so that a reload finds them.
  if (thread.stored && !inAddress()) history.replaceState(null, "", address(thread.id));
  heading.textContent = thread.title || "Tallyloom";
  document.title = thread.title ? `${thread.title} · Tallyloom` : "Tallyloom";
  main.classList.toggle("fresh", thread.empty);
  filesButton.hidden = !thread.hasFiles;
  welcome.show(thread.attachments);
  composer.show(thread.state, thread.stored ? thread.id : null);
  sidebar.mark(thread.id);
}
