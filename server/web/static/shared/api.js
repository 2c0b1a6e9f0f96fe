// Calls to the server. One that needs a login waits for it and is then sent again.
import { h } from "./dom.js";
import { language, t } from "./i18n.js";
import { logIn } from "./login.js";

/** Its message is for the reader. Status 0 means that the server was not reached. */
class ApiError extends Error {
  constructor(status, body) {
    const detail = body?.detail;
    const faults = Array.isArray(detail) && detail.map((fault) => `${fault.loc.slice(1).join(".")}: ${fault.msg}`);
    super(faults ? faults.join("; ") : detail || t(status ? "server_error" : "unreachable", { status }));
    this.status = status;
  }
}

/** path`/api/runs/${id}` escapes what is put in. */
export const path = (parts, ...values) => String.raw(parts, ...values.map(encodeURIComponent));

/** `crypto.randomUUID` is missing on plain HTTP. */
export function newId() {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export async function request(url, { method, body, headers, signal } = {}) {
  const options = {
    method: method ?? (body ? "POST" : "GET"),
    body: body && JSON.stringify(body),
    headers: { "Accept-Language": language, ...(body && { "Content-Type": "application/json" }), ...headers },
    signal,
  };
  for (;;) {
    const response = await fetch(url, options).catch((error) => {
      throw signal?.aborted ? error : new ApiError(0);
    });
    if (response.ok) return response;
    if (response.status !== 401) throw new ApiError(response.status, await response.json().catch(() => null));
    await logIn();
  }
}

export async function api(url, options) {
  const response = await request(url, options);
  return response.status === 204 ? null : response.json();
}

/** Posts `files` and `fields` as a form. `onProgress` gets the share that is sent, which `fetch` can't tell. */
export async function upload(url, files, fields = {}, { onProgress, signal } = {}) {
  const form = new FormData();
  for (const [name, value] of Object.entries(fields)) form.append(name, value);
  for (const file of files) form.append("files", file);
  for (;;) {
    signal?.throwIfAborted();
    const call = new XMLHttpRequest();
    call.open("POST", url);
    call.responseType = "json";
    call.setRequestHeader("Accept-Language", language);
    call.upload.onprogress = (event) => onProgress?.(event.loaded / event.total);
    signal?.addEventListener("abort", () => call.abort());
    await new Promise((resolve) => {
      call.onloadend = resolve;
      call.send(form);
    });
    signal?.throwIfAborted();
    if (call.status === 200) return call.response;
    if (call.status !== 401) throw new ApiError(call.status, call.response);
    await logIn();
  }
}

/** Fetches first, so that a refusal is an error to show and not a broken file. */
export async function download(url) {
  const response = await request(url);
  const disposition = response.headers.get("Content-Disposition") ?? "";
  const encoded = disposition.match(/filename\*=utf-8''([^;]+)/i)?.[1];
  const name = encoded ? decodeURIComponent(encoded) : (disposition.match(/filename="([^"]+)"/)?.[1] ?? "");
  // With no type of its own, the blob can't be opened as a page of this site.
  const href = URL.createObjectURL(new Blob([await response.blob()], { type: "application/octet-stream" }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
