// Opens a figure's source in a panel, by copying it from the appendix. Without this script the links jump there.
// The listeners are on the document, so they also serve reports that are added to a page later.
(() => {
  "use strict";

  function copyOf(original, marks) {
    const copy = original.cloneNode(true);
    for (const element of copy.querySelectorAll("td[id], [data-quotes]")) {
      const names = (element.id || element.dataset.quotes).split(" ");
      element.classList.toggle("marked", names.some((name) => marks.includes(name)));
    }
    for (const element of [copy, ...copy.querySelectorAll("[id]")]) element.removeAttribute("id");
    if (copy.matches("details")) copy.open = true;
    return copy;
  }

  function reveal(box) {
    const marked = box.querySelector(".marked");
    if (!marked) return;
    const outer = box.getBoundingClientRect();
    const inner = marked.getBoundingClientRect();
    box.scrollTop = inner.top - outer.top - Math.max(outer.height - inner.height, 0) / 2;
    box.scrollLeft = inner.right - outer.right + 8;
  }

  function openSource(link) {
    const report = link.closest(".tallyloom");
    const dialog = report.querySelector("dialog");
    const marks = link.dataset.marks.split(" ");
    const originals = new Set(marks.map((id) => report.querySelector(`#${id}`).closest(".working, .source")));
    const subject = dialog.querySelector(".subject");
    subject.textContent = link.matches(".figure") ? link.textContent : subject.dataset.default;
    dialog.querySelector(".found").replaceChildren(...[...originals].map((original) => copyOf(original, marks)));
    report.querySelector(".tip").hidden = true;
    if (!dialog.open) dialog.showModal();
    dialog.querySelector("button").focus();
    dialog.scrollTop = 0;
    dialog.querySelectorAll(".scroll").forEach(reveal);
  }

  document.addEventListener("click", (event) => {
    const link = event.target.closest(".tallyloom a[data-marks]");
    if (link) {
      event.preventDefault();
      openSource(link);
    } else if (event.target.matches(".tallyloom dialog, .tallyloom .top button")) {
      event.target.closest("dialog").close();
    }
  });

  addEventListener("beforeprint", () => document.querySelectorAll(".tallyloom .fold").forEach((fold) => (fold.open = true)));

  document.addEventListener("pointermove", (event) => {
    const area = event.target.closest?.(".tallyloom svg a");
    if (!area || event.pointerType === "touch") return;
    // The browser's own tooltip, which is slow, would show on top of this one.
    const title = area.querySelector("title");
    if (title) {
      area.dataset.tip = title.textContent;
      title.remove();
    }
    const tip = area.closest(".tallyloom").querySelector(".tip");
    tip.textContent = area.dataset.tip;
    tip.hidden = false;
    tip.style.left = "0";
    tip.style.left = `${Math.max(4, Math.min(event.clientX + 14, innerWidth - tip.offsetWidth - 20))}px`;
    tip.style.top = `${Math.max(4, event.clientY - tip.offsetHeight - 10)}px`;
    area.addEventListener("pointerleave", () => (tip.hidden = true), { once: true });
  });
})();
