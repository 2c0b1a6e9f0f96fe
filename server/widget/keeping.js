// Who the shopper is, and the little that outlives a page. The messages themselves stay on the server.

const server = new URL(".", script.src).href;
const prefix = `tallyloom ${server} ${options.shop || ""} `;
const unsaved = new Map(); // for a browser that refuses storage
let token = "";
let who = "";

// Each customer has keys of their own, so that a tab left open can't read or spoil the next one's.
function kept(name, owner = who) {
  const key = `${prefix}${owner} ${name}`;
  return unsaved.has(key) ? unsaved.get(key) : attempt(() => JSON.parse(localStorage[key]));
}

function keep(name, value, owner = who) {
  const key = `${prefix}${owner} ${name}`;
  try {
    if (value) localStorage[key] = JSON.stringify(value);
    else localStorage.removeItem(key);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
  }
}

// Signing in carries a visitor's conversation over. Signing out, or in as another, forgets it.
function become(given) {
  token = typeof given === "string" ? given.trim() : "";
  const claims = attempt(() => JSON.parse(atob(token.split(".")[1].replace(/-/g, "+").replace(/_/g, "/"))));
  who = token && `@${claims?.sub}`;
  const before = kept("customer", "") || "";
  if (before === who) return;
  for (const name of ["thread", "outbox", "adding"]) {
    if (!before) keep(name, kept(name, ""));
    keep(name, null, before);
  }
  keep("customer", who, "");
}

// True for one caller only, whichever tab it is in. localStorage can't promise that: two tabs may both find it empty.
function claim(name) {
  return new Promise(settle => {
    const opening = indexedDB.open("tallyloom");
    opening.onupgradeneeded = () => opening.result.createObjectStore("claims");
    opening.onerror = () => settle(true);
    opening.onsuccess = () => {
      const writing = opening.result.transaction("claims", "readwrite");
      writing.objectStore("claims").add(1, name);
      writing.oncomplete = () => settle(true);
      writing.onabort = () => settle(writing.error?.name !== "ConstraintError");
      opening.result.close();
    };
  }).catch(() => true);
}
