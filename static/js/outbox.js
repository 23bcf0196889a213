// Entries wait here, in the phone's storage, until the server has answered for them. They go
// one at a time and in order. Each has an id, so sending one again is harmless.

import { memory } from "./memory.js";
import { RETRY_MS, request } from "./request.js";

const NOTE_MS = 6000;

// crypto.randomUUID does not exist on plain http.
const newId = () =>
  Array.from(crypto.getRandomValues(new Uint32Array(2)), (n) => n.toString(36)).join("-");

/**
 * `known` and `received` are as for `listen`. `refused(entry, problem)` takes over an entry that
 * the rules said no to, and `failed()` hears of one that could not be delivered.
 */
export function openOutbox(url, { known, received, refused, failed, changed }) {
  const queue = memory(`outbox:${url}`, []);
  let busy = false;
  let retry;

  const outbox = {
    trouble: "",
    repeated: false, // for a moment after a tap that another phone had made already
    waiting: queue.get,
    send(entry) {
      outbox.repeated = false;
      queue.set([...queue.get(), { id: newId(), ...entry }]);
      changed();
      // Draw the tap first: on a good network the answer would get in before the frame.
      requestAnimationFrame(() => setTimeout(outbox.flush));
    },
    async flush() {
      if (busy) return;
      busy = true;
      clearTimeout(retry);
      try {
        while (queue.get().length) await deliver(queue.get()[0]);
        outbox.trouble = "";
      } catch (error) {
        outbox.trouble = error.message;
        retry = setTimeout(outbox.flush, RETRY_MS);
        failed();
        changed();
      }
      busy = false;
    },
  };

  async function deliver(entry) {
    const data = known();
    const body = new URLSearchParams({ ...entry, csrf_token: data.csrf });
    // keepalive: a tap made just before leaving the page still arrives.
    const reply = await request(`${url}/entries`, { method: "POST", body, keepalive: true });
    outbox.trouble = "";
    received(reply, data);
    // An entry that did not go into the log needs no undoing, and no asking about if it was undone.
    const undoes = (each) => !reply.new && each.kind === "undo" && each.target === entry.id;
    if (!reply.new && !queue.get().some(undoes)) {
      if (reply.problem) refused(entry, reply.problem);
      else noteRepeat();
    }
    queue.set(queue.get().filter((each) => each.id !== entry.id && !undoes(each)));
    changed();
  }

  function noteRepeat() {
    outbox.repeated = true;
    setTimeout(() => {
      outbox.repeated = false;
      changed();
    }, NOTE_MS);
  }

  addEventListener("online", outbox.flush);
  document.addEventListener("visibilitychange", outbox.flush);
  return outbox;
}
