// Requests to Tallyloom.

const SILENCE_SECONDS = 45; // three of the server's heartbeats

// Gives the whole reply as text. `begun` hears of the headers first. An error with no `status` is the network's.
async function post(route, body, key, begun) {
  const stop = new AbortController();
  let timer;
  const alive = () => {
    clearTimeout(timer);
    timer = setTimeout(() => stop.abort(), SILENCE_SECONDS * 1000);
  };
  alive();
  const response = await fetch(`${server}api/shop/${route}`, {
    method: "POST",
    credentials: "omit",
    signal: stop.signal,
    headers: {
      "Content-Type": "application/json",
      ...(token && { Authorization: `Bearer ${token}` }),
      ...(key && { "Idempotency-Key": key }),
    },
    body: JSON.stringify({ shop: options.shop || undefined, language, ...body }),
  });
  if (!response.ok) throw { status: response.status, wait: Number(response.headers.get("Retry-After")) };
  begun?.(response.headers);
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let text = "";
  for (let part; !(part = await reader.read()).done; alive()) text += part.value;
  clearTimeout(timer);
  return text;
}

// A turn that is read again repeats its earlier pauses, so the last word counts.
function resultIn(stream) {
  const events = stream.split(/\r?\n/).filter(line => line.startsWith("data:")).map(line => JSON.parse(line.slice(5)));
  const last = events.filter(({ event }) => event !== "done").pop();
  if (!["result", "interrupt"].includes(last?.event)) throw new Error("cut short");
  return last.output;
}
