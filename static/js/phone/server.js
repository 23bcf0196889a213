// One exchange with the server.

import { copyOf, forgetCopy, forgetGuestGames, forgetHousehold, isUnsent, keepCopy } from "./store.js";

export const RETRY_MS = 2000;
/** From the server's last answer. Neither is ever stored. */
export const heard = { csrf: "", release: "" };

/**
 * Resolves to the answer, which may be a `problem` with an entry. Anything else throws an error
 * with words for the player. It is `offline`, or has the server's facts, such as `shut_out`.
 */
export async function call(path, { patience = 5000, signal, ...options } = {}) {
  const giveUp = new AbortController();
  const abort = () => giveUp.abort();
  const timer = setTimeout(abort, patience);
  signal?.addEventListener("abort", abort);
  const headers = { Accept: "application/json", "X-CSRFToken": heard.csrf };
  const reply = await fetch(path, {
    method: options.body ? "POST" : "GET",
    headers,
    signal: giveUp.signal,
    ...options,
  })
    .then((response) => response.json())
    .catch(() => ({ error: "No connection.", offline: true }));
  clearTimeout(timer);
  signal?.removeEventListener("abort", abort);
  if (reply.csrf) Object.assign(heard, { csrf: reply.csrf, release: reply.release });
  if (!reply.error) return reply;
  if (reply.stale_token) heard.csrf = "";
  // A stranger has only lost the cookie, and was not put out.
  if (reply.shut_out && reply.shut_out !== "stranger") forgetHousehold();
  if (reply.shut_out === "link" || reply.shut_out === "code") forgetGuestGames();
  throw Object.assign(new Error(reply.error), reply);
}

/** The same for one of a game's addresses. The copy is brought up to date. */
export async function callAbout(key, { path = "", wait, ...options } = {}) {
  const since = copyOf(key).get()?.tag ?? "";
  try {
    const reply = await call(`/games/${key}${path}?since=${since}${wait ? "&wait" : ""}`, options);
    if (reply.game) keepCopy(reply.game, since);
    return reply;
  } catch (error) {
    if (error.gone && !isUnsent(key)) forgetCopy(key);
    throw error;
  }
}
