// Hears of other phones' changes. While the page is on show, one request waits at the server.

import { RETRY_MS, request } from "./request.js";

const HELD_MS = 25000; // the server answers within 20 seconds

/** `known()` gives the data on hand. `received(reply, data)` is told what that was when asking. */
export function listen(url, { known, received, changed }) {
  let running;
  const live = {
    trouble: "",
    /** Start again. Unless the page is `fresh`, ask for the game as it is now. */
    restart(fresh) {
      running?.abort();
      running = new AbortController();
      if (!document.hidden) poll(running.signal, fresh === true);
    },
  };

  async function poll(signal, fresh) {
    while (!signal.aborted) {
      const [data, before] = [known(), live.trouble];
      let reply;
      try {
        reply = await (fresh ? request(`${url}?since=${data.tag}`, { signal }, HELD_MS) : request(url, { signal }));
        live.trouble = "";
      } catch (error) {
        if (signal.aborted) return;
        // A held request may just have been dropped on the way, so the next one decides.
        if (!fresh) live.trouble = error.message;
        reply = { retry: fresh ? 0 : RETRY_MS, failed: true };
      }
      fresh = !reply.failed;
      if (reply.data) received(reply, data);
      if (reply.data || live.trouble !== before) changed();
      if (reply.retry) await new Promise((resolve) => setTimeout(resolve, reply.retry));
    }
  }

  addEventListener("online", live.restart);
  addEventListener("offline", live.restart);
  addEventListener("pageshow", (event) => event.persisted && live.restart());
  document.addEventListener("visibilitychange", live.restart);
  return live;
}
