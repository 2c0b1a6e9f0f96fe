// The conversation. What is to be sent waits in a stored outbox with its idempotency key, so any page can finish the job.

const talk = { turns: [], stale: true, busy: false, notice: null };
let queue = Promise.resolve();

const outbox = () => kept("outbox") || [];
const lastResult = () => talk.turns.at(-1)?.result;
const waiting = () => lastResult()?.status === "waiting" && lastResult().pending[0];
const nameOf = pause => `${lastResult().run_id} ${pause.id}`;
const enqueue = body => keep("outbox", [...outbox().filter(entry => entry.body.answers), { key: newId(), body }]);
const answer = (pause, decision, value) => enqueue({ answers: { [pause.id]: { decision, value } } });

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
    Object.assign(talk, { turns: history.turns, stale: false });
    draw();
  });
  show(thread_id ? JSON.parse(await post("history", { thread_id })) : { turns: [] });
}

async function step() {
  const [next] = outbox();
  const pause = waiting();
  const approve = ifStill(value => answer(pause, "approve", value));
  if (next) await follow(next);
  else if (lastResult()?.status === "running") await follow({ body: { run_id: lastResult().run_id } });
  else if (pause?.tool === "cart_read") approve(await readCart());
  else if (pause && kept("adding")?.pause === nameOf(pause)) approve(await findOutcome(nameOf(pause)));
  else return talk.stale;
  return true;
}

const dequeue = key => keep("outbox", outbox().filter(entry => entry.key !== key));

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
    if (status === 409) dequeue(next?.key); // another tab has answered
    if (status === 409) return true;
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
  enqueue({ message });
  work();
}

function decide(pause, yes) {
  // This tab may be behind, and the cart must not change for a question that has been withdrawn.
  talk.stale = true;
  work(async () => {
    if (waiting()?.id !== pause.id || outbox().length) return;
    if (kept("adding")?.pause === nameOf(pause)) return;
    const reply = ifStill(value => answer(pause, yes ? "approve" : "reject", value));
    reply(yes && pause.tool === "cart_add" ? await addOnce(nameOf(pause), pause.args) : undefined);
  });
}

function restart() {
  keep("thread");
  keep("outbox");
  forget();
}
