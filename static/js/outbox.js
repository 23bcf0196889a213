// Entries wait here, in the phone's storage, until the server has answered for them. They go
// one at a time and in order. Each has an id, so sending one again is harmless.

import { memory } from "./memory.js";

const PATIENCE_MS = 5000;
const RETRY_MS = 2000;
const OFFLINE = "No connection.";

// crypto.randomUUID does not exist on plain http.
const newId = () =>
  Array.from(crypto.getRandomValues(new Uint32Array(2)), (n) => n.toString(36)).join("-");

/**
 * `token()` gives the CSRF token. `received(reply)` takes the server's fresh page and data.
 * `decide(problem, entry)` resolves to the entry to send instead, or to null to drop it.
 */
export function openOutbox(url, { token, received, decide, changed }) {
  const queue = memory(`outbox:${url}`, []);
  let busy = false;
  let stale = false;
  let inQuestion = null;
  let retry;

  const outbox = {
    trouble: "",
    waiting: () => queue.get().filter((entry) => entry.id !== inQuestion),
    send(entry) {
      queue.set([...queue.get(), { id: newId(), ...entry }]);
      changed();
      outbox.flush();
    },
    refresh() {
      stale = true;
      outbox.flush();
    },
    async flush() {
      if (busy) return;
      busy = true;
      clearTimeout(retry);
      try {
        while (stale || queue.get().length) await (stale ? catchUp() : deliver(queue.get()[0]));
      } catch (error) {
        outbox.trouble = error.message;
        stale = true; // a fresh token may be all that is needed
        retry = setTimeout(outbox.flush, RETRY_MS);
        changed();
      }
      busy = false;
    },
  };

  async function catchUp() {
    stale = false;
    received(await request(url));
    // While taps wait, only saving one shows that the trouble is over.
    if (!queue.get().length) outbox.trouble = "";
    changed();
  }

  async function deliver(entry) {
    const body = new URLSearchParams({ ...entry, csrf_token: token() });
    // keepalive: a tap made just before leaving the page still arrives.
    const reply = await request(`${url}/entries`, { method: "POST", body, keepalive: true });
    outbox.trouble = "";
    received(reply);
    let instead = null;
    if (reply.problem) {
      inQuestion = entry.id;
      changed();
      instead = await decide(reply.problem, entry);
      inQuestion = null;
    }
    queue.set(queue.get().flatMap((each) => (each.id === entry.id ? (instead ?? []) : each)));
    changed();
  }

  return outbox;
}

/** Resolves only to an answer about the game. On anything else, the entry must keep waiting. */
async function request(url, options) {
  const timeout = new AbortController();
  const timer = setTimeout(() => timeout.abort(), PATIENCE_MS);
  const headers = { Accept: "application/json" };
  const reply = await fetch(url, { ...options, headers, signal: timeout.signal })
    .then((response) => response.json())
    .catch(() => ({}));
  clearTimeout(timer);
  if (!reply?.data) throw new Error(reply?.error ?? OFFLINE);
  return reply;
}
