// Links to the two pages. A language that the address forces goes along.

function address(page, fields) {
  const all = { ...fields, lang: new URLSearchParams(location.search).get("lang") };
  const query = String(new URLSearchParams(Object.entries(all).filter(([, value]) => value)));
  return query ? `${page}?${query}` : page;
}

export const traceAddress = ({ thread_id, run_id } = {}) => address("/trace", { thread_id, run_id });
export const chatAddress = (thread_id) => address("/", { thread_id });
