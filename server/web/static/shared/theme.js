// A plain script in <head>, so that the theme is set before the first paint. It follows the system until one is chosen.
(() => {
  const system = matchMedia("(prefers-color-scheme: dark)");
  const chosen = () => {
    try {
      return localStorage.getItem("tallyloom.theme");
    } catch {
      return null;
    }
  };
  const apply = () => (document.documentElement.dataset.theme = chosen() || (system.matches ? "dark" : "light"));
  system.addEventListener("change", apply);
  addEventListener("storage", apply);
  apply();
})();
