// Text that outlives a reload but not the tab, since it is the reader's own and the computer may be shared.

export function kept(name) {
  try {
    return sessionStorage.getItem(`tallyloom.${name}`) ?? "";
  } catch {
    return "";
  }
}

export function keep(name, text) {
  try {
    if (text) sessionStorage.setItem(`tallyloom.${name}`, text);
    else sessionStorage.removeItem(`tallyloom.${name}`);
  } catch {
    // Storage is turned off or full.
  }
}
