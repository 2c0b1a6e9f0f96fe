// What the browser keeps. Its storage may be turned off or full, and nothing depends on it.

function attempt(action) {
  try {
    return action();
  } catch {
    return null;
  }
}

const read = (storage) => (name) => attempt(() => window[storage].getItem(`tallyloom.${name}`)) ?? "";

const write = (storage) => (name, text) =>
  attempt(() => (text ? window[storage].setItem(`tallyloom.${name}`, text) : window[storage].removeItem(`tallyloom.${name}`)));

/** Small preferences. */
export const saved = read("localStorage");
export const save = write("localStorage");

/** The reader's own text. It outlives a reload but not the tab or the login, since the computer may be shared. */
export const kept = read("sessionStorage");
export const keep = write("sessionStorage");
export const dropKept = () => attempt(() => sessionStorage.clear());
