// The conversation. What is to be sent waits in a stored outbox with its idempotency key, so any page can finish the job.

const talk = { turns: [], stale: true, busy: false, notice: null };
let queue = Promise.resolve();

const outbox = () => kept("outbox") || [];
const lastResult = () => talk.turns.at(-1)?.result;
const waiting = () => lastResult()?.status === "waiting" && lastResult().pending[0];
const nameOf = pause => `${lastResult().run_id} ${pause.id}`;
const dequeue = key => keep("outbox", outbox().filter(entry => entry.key !== key));

// It goes before any message, which would cancel the question.
function answer(pause, decision, value) {
  keep("outbox", [{ key: newId(), body: { answers: { [pause.id]: { decision, value } } } }, ...outbox()]);
}

function forget() {
  Object.assign(talk, { turns: [], stale: true, notice: null });
  draw();
}

function identify(given) {
  const before = who;
  become(given);
  if (who !== before) forget();
}

async function refreshToken() {
  try {
    if (hooks.getToken) identify(await inTime(hooks.getToken()));
  } catch {
    // The shop's own outage is no sign-out.
  }
}

// One job at a time. Each ends when nothing is left to do but wait for the shopper.
function work(job) {
  queue = queue.then(async () => {
    Object.assign(talk, { busy: true, notice: null });
    draw();
    await refreshToken();
    for (let failures = 0, owner = who; ; ) {
      try {
        if (talk.stale) await load();
        const doing = job;
        job = null;
        if (who === owner) await doing?.();
        if (!(await step())) break;
      } catch (error) {
        talk.stale = true;
        if (!(await mend(error, ++failures))) break;
      }
    }
    talk.busy = false;
    draw();
  }).catch(reportError);
}

// Runs `then` only if the conversation is still the same customer's.
function ifStill(then, owner = who) {
  return value => who === owner && then(value);
}

async function load() {
  const thread_id = kept("thread");
  const show = ifStill(history => {
    keep("thread", history.thread_id);
    talk.turns = history.turns;
    draw();
  });
  talk.stale = false;
  show(thread_id ? JSON.parse(await post("history", { thread_id })) : { turns: [] });
}

async function step() {
  const [next] = outbox();
  const pause = waiting();
  const approve = ifStill(value => answer(pause, "approve", value));
  if (next?.body.answers) await follow(next);
  else if (lastResult()?.status === "running") await follow({ body: { run_id: lastResult().run_id } });
  else if (pause?.tool === "cart_read") approve(await readCart());
  else if (pause && kept("adding")?.pause === nameOf(pause)) approve(await findOutcome(nameOf(pause)));
  else if (next) await follow(next);
  else return talk.stale;
  return true;
}

async function follow({ key, body }) {
  let turn = {};
  draw();
  const begun = ifStill(headers => {
    const run_id = headers.get("X-Run-Id");
    keep("thread", decodeURIComponent(headers.get("X-Thread-Id")));
    dequeue(key);
    turn = talk.turns.find(({ result }) => result.run_id === run_id);
    if (!turn) talk.turns.push((turn = { message: body.message }));
    turn.result = { run_id, status: "running" };
    draw();
  });
  const result = resultIn(await post("chat", { thread_id: kept("thread") || undefined, ...body }, key, begun));
  turn.result = result;
  draw();
}

// Says whether to go on.
async function mend({ status, wait }, failures) {
  const [next] = outbox();
  const passing = !status || status >= 500 || status === 408;
  if (failures < 3) {
    if (passing) return sleep(failures * 1000).then(() => true);
    if (status === 401 && failures < 2 && hooks.getToken) return refreshToken().then(() => true);
    if (next?.body.answers && [409, 413, 422].includes(status)) {
      dequeue(next.key);
      // Another tab has answered first, or else the shop's cart is more than the server takes.
      if (status !== 409 && waiting()) answer(waiting(), "approve");
      return true;
    }
    if (status === 404 && kept("thread")) {
      keep("thread");
      keep("outbox", outbox().filter(({ body }) => body.message));
      return true;
    }
  }
  if (next && !passing && (next.body.message || ![401, 429].includes(status))) {
    dequeue(next.key);
    giveBack(next.body.message);
  }
  if (status === 401) {
    // Go on as a visitor. The customer's conversation is kept for when they have a good token.
    token = who = "";
    forget();
  }
  const [unit, seconds] = wait > 5400 ? ["hour", 3600] : wait > 90 ? ["minute", 60] : ["second", 1];
  const when = new Intl.RelativeTimeFormat(language).format(Math.ceil((wait || 60) / seconds), unit);
  const words = { 401: "expired", 403: "unavailable", 404: "unavailable", 413: "too_long", 429: "limited" }[status];
  talk.notice = { text: say(words || (passing ? "offline" : "failed"), { when }), retry: passing || (status === 429 && !next?.body.message) };
  return false;
}

function send(message) {
  const owner = who;
  // A message that couldn't be sent gives way to the new one, which is often the same again.
  keep("outbox", [...outbox().filter(({ body }) => body.answers || !talk.notice), { key: newId(), body: { message } }]);
  draw();
  work();
  queue.then(() => owner && who !== owner && giveBack(message));
}

function decide(pause, yes) {
  // This tab may be behind, and the cart must not change for a question that has been withdrawn.
  talk.stale = true;
  work(async () => {
    if (waiting()?.id !== pause.id || outbox().length || kept("adding")?.pause === nameOf(pause)) return;
    const reply = ifStill(value => answer(pause, yes ? "approve" : "reject", value));
    reply(yes && pause.tool === "cart_add" ? await addOnce(nameOf(pause), pause.args) : undefined);
  });
}

function restart() {
  keep("thread");
  keep("outbox");
  forget();
}
