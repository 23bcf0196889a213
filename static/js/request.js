// One exchange with the server.

export const OFFLINE = "No connection.";
export const RETRY_MS = 2000;

/** Resolves only to an answer about the game. Anything else throws, with words for the player. */
export async function request(url, options = {}, patience = 5000) {
  const giveUp = new AbortController();
  const abort = () => giveUp.abort();
  const timer = setTimeout(abort, patience);
  options.signal?.addEventListener("abort", abort);
  const headers = { Accept: "application/json", "X-Script": import.meta.url };
  const reply = await fetch(url, { ...options, headers, signal: giveUp.signal })
    .then((response) => response.json())
    .catch(() => ({}));
  clearTimeout(timer);
  options.signal?.removeEventListener("abort", abort);
  if (!reply?.data && !reply?.retry) throw new Error(reply?.error ?? OFFLINE);
  return reply;
}
