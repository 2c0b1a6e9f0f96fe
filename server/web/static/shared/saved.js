// Small preferences, kept in the browser. Where storage is turned off, they last as long as the page.

export function saved(name) {
  try {
    return localStorage.getItem(`tallyloom.${name}`);
  } catch {
    return null;
  }
}

export function save(name, value) {
  try {
    if (value) localStorage.setItem(`tallyloom.${name}`, value);
    else localStorage.removeItem(`tallyloom.${name}`);
  } catch {
    // Nothing depends on it.
  }
}
