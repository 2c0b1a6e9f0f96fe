// Trades a token for the session's cookie. The token itself is not kept.
import { chatAddress } from "./address.js";
import { h } from "./dom.js";
import { language, t } from "./i18n.js";
import { dropKept, save, saved } from "./saved.js";

let asking = null;

/** Resolves once the reader has logged in. All the calls that were refused share one dialog. */
export function logIn() {
  asking ??= new Promise(ask).finally(() => (asking = null));
  return asking;
}

export async function logOut() {
  await fetch("/api/logout", { method: "POST" });
  save("user", null);
  startAfresh(chatAddress());
}

function startAfresh(address) {
  dropKept();
  location.assign(address);
}

function ask(resolve) {
  const token = h("input", { type: "password", required: true, autocomplete: "current-password", autofocus: true });
  const fault = h("p.fault", { role: "alert" });
  const form = h(
    "form",
    { onsubmit: submit },
    h("img", { src: "/static/shared/favicon.svg", alt: "", width: 40, height: 40 }),
    h("h2", { id: "login-title" }, t("login_title")),
    h("p.muted", t(saved("user") ? "login_expired" : "login_hint")),
    h("label.field", t("login_token"), token),
    fault,
    h("button.button.primary", t("login")),
  );
  const dialog = h("dialog.modal.login", { "aria-labelledby": "login-title", onclose: () => dialog.showModal() }, form);
  document.body.append(dialog);
  dialog.showModal();

  async function submit(event) {
    event.preventDefault();
    const given = token.value.trim().replace(/^Bearer\s+/i, "");
    if (/[^ -~]/.test(given)) return fault.replaceChildren(t("login_refused"));
    const headers = { Authorization: `Bearer ${given}`, "Accept-Language": language };
    const response = await fetch("/api/login", { method: "POST", headers }).catch(() => null);
    const body = await response?.json().catch(() => null);
    if (!response?.ok) {
      return fault.replaceChildren(response?.status === 401 ? t("login_refused") : (body?.detail ?? t("unreachable")));
    }
    const [before, user] = [saved("user"), `${body.tenant}/${body.sub}`];
    save("user", user);
    // What the page shows, and the calls that wait, were another person's.
    if (before && before !== user) return startAfresh(location.pathname);
    dialog.remove();
    resolve();
  }
}
