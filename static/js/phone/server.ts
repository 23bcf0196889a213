// One exchange with the server. Nothing here touches a game.

import { getState, update } from "./state.ts";
import type { ServerInfo, Trouble } from "./types.ts";

const PATIENCE_MS = 5000;
/** Browsers let only small requests outlive their page. */
const KEEPALIVE_CHARACTERS = 10_000;

export interface Options {
  /** Sent as JSON, in a POST. */
  body?: object;
  patience?: number;
  signal?: AbortSignal;
}

export class ServerError extends Error {
  constructor(readonly trouble: Trouble) {
    super(trouble.error);
  }
}

const NO_CONNECTION: Trouble = { error: "No connection.", offline: true };

/** Throws a ServerError unless the server answers. A `problem` with what was sent is an answer. */
export async function call<Reply>(path: string, { body, patience, signal }: Options = {}): Promise<Reply> {
  const json = body && JSON.stringify(body);
  const giveUp = new AbortController();
  const abort = () => giveUp.abort();
  const timer = setTimeout(abort, patience ?? PATIENCE_MS);
  signal?.addEventListener("abort", abort);
  const reply: Partial<ServerInfo & Trouble> = await fetch(path, {
    method: json ? "POST" : "GET",
    body: json,
    headers: {
      Accept: "application/json",
      "X-CSRFToken": getState().server?.csrf ?? "",
      ...(json && { "Content-Type": "application/json" }),
    },
    signal: giveUp.signal,
    keepalive: json !== undefined && json.length < KEEPALIVE_CHARACTERS,
  })
    .then((response) => response.json())
    .catch(() => NO_CONNECTION);
  clearTimeout(timer);
  signal?.removeEventListener("abort", abort);
  noteServer(reply);
  if (reply.error) throw new ServerError({ ...reply, error: reply.error });
  if (json) update({ offline: false });
  return reply as Reply;
}

export function noteServer({ csrf, release = "", demo = false }: Partial<ServerInfo>): void {
  if (csrf) update({ server: { csrf, release, demo } });
}

/** Resolves to the trouble that this work met, if any. Other errors are faults, and are thrown. */
export async function troubleWith(work: () => Promise<unknown>): Promise<Trouble | undefined> {
  try {
    await work();
  } catch (error) {
    if (!(error instanceof ServerError)) throw error;
    if (error.trouble.offline) update({ offline: true });
    return error.trouble;
  }
}

/** Does some work with the server, and notes its trouble under this key. Resolves to whether the server answered. */
export async function attempt(key: string, work: () => Promise<unknown>): Promise<boolean> {
  const trouble = await troubleWith(work);
  if (!trouble?.offline) noteTrouble(key, trouble);
  return !trouble?.offline;
}

export function noteTrouble(key: string, trouble?: Trouble): void {
  update({ troubles: { ...getState().troubles, [key]: trouble } });
}
