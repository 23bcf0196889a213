// The phone's one queue. Games go to the server oldest first, and each game's taps one at a time.
// A tap has an id, so sending it again is harmless. One that raises a question holds up the rest,
// and one that is refused, or several that clash, send the game in whole.

import type { Entry } from "../rules/index.ts";
import { forTheServer } from "./archive.ts";
import { callAbout, changeCopy, fetchNews, isAnswered, receive } from "./copies.ts";
import { sendName } from "./names.ts";
import { attempt, ServerError, troubleWith } from "./server.ts";
import { getState, type HeldGame, heldGame, isUnsent, update, updateGame } from "./state.ts";
import type { Copy, Tap } from "./types.ts";
import { begin, handInWhole } from "./whole.ts";

/** These take something back or stop the game, so no score goes with them. */
const HOLD_NO_SCORE = ["undo", "redeal", "early_end", "removal", "buy_removed", "seating"];

let queue: Promise<unknown> = Promise.resolve();

/** Resolves when nothing more can be sent, to whether the server answered. */
export function send(): Promise<boolean> {
  const turn = queue.then(sendAll, sendAll);
  queue = turn;
  return turn;
}

async function sendAll(): Promise<boolean> {
  for (const { key } of getState().games.filter(isUnsent)) {
    if (belongsHere(heldGame(key)) && !(await attempt(key, () => sendGame(key)))) return false;
  }
  return true;
}

/** The demo has the real scorebook's address, and neither may get the other's games. */
export function belongsHere({ copy }: HeldGame): boolean {
  const { server } = getState();
  return server !== null && (!copy || Boolean(copy.demo) === server.demo);
}

async function sendGame(begunAs: string): Promise<void> {
  let key = begunAs;
  for (let held = heldGame(key); isUnsent(held); held = heldGame(key)) {
    const { copy, taps } = held;
    const tap = taps.find((each) => !isAnswered(each));
    const [seat, person] = Object.entries(copy?.mended ?? {})[0] ?? [];
    if (copy?.standing === "new") {
      if (await waitsForGameBefore(copy)) return;
      key = await begin(held);
    } else if (copy?.standing === "diverged") {
      key = await handInWhole(held);
    } else {
      const trouble = await troubleWith(async () => {
        if (copy && tap) await sendTap(copy, tap);
        else if (person && !taps.length) await sendName(key, Number(seat), person);
        else await fetchNews(key);
      });
      if (trouble && heldGame(key).copy?.standing !== "diverged") throw new ServerError(trouble);
    }
  }
}

/** A rematch goes in after the game before it, which a restore may have taken unnoticed. */
async function waitsForGameBefore({ rematch_of: before }: Copy): Promise<boolean> {
  if (!before || !heldGame(before).copy) return false;
  if (heldGame(before).copy?.standing === "in step") await troubleWith(() => fetchNews(before));
  const isAnswering = await attempt(before, () => sendGame(before));
  const trouble = getState().troubles[before];
  const canNeverGoIn = trouble && !trouble.problem;
  return !isAnswering || (isUnsent(heldGame(before)) && !canNeverGoIn);
}

async function sendTap({ key, tag, log, started_at }: Copy, tap: Tap): Promise<void> {
  if (!tap.status && isUndone(key, tap)) return dropTap(key, tap);
  const { taps } = heldGame(key);
  const { at, ...entry } = JSON.parse(forTheServer(tap));
  const twin = taps.find(({ id, status }) => status === "twin" && [entry.replaces, entry.target].includes(id));
  // Where another phone had made the same entry first, this one's was never in the log.
  if (twin && tap.kind === "undo") return amendTap(key, tap, { status: "twin" });
  if (twin) entry.replaces = ("replaces" in twin && twin.replaces) || "";

  if (!tap.status) amendTap(key, tap, { status: "sent" });
  const after = [...log, ...taps.filter(({ status }) => status === "logged")].at(-1)?.id;
  const body = { entry, at, after, began: started_at, seen: tap.seen, name: tap.person?.name, player: tap.person?.id };
  const { game, problem, new: isLogged } = await callAbout(key, `/entries?since=${tag ?? ""}`, { body });

  if (!problem) {
    amendTap(key, tap, { status: isLogged ? "logged" : "twin" });
    if (!isLogged) update({ notice: "That was already recorded." });
  } else if (isUndone(key, tap) || isCorrected(key, tap)) {
    dropTap(key, tap);
  } else if (problem.yes && clashes(heldGame(key), game?.log ?? []) < 2) {
    throw new ServerError({ error: "A question needs your answer.", problem, tap });
  } else if (HOLD_NO_SCORE.includes(tap.kind) && heldGame(key).taps.at(-1)?.id === tap.id && !problem.diverged) {
    dropTap(key, tap);
    update({ notice: problem.text });
  } else {
    changeCopy(key, { standing: "diverged" });
  }
  if (game) receive(game, tag);
}

/** How many waiting taps another phone has entered otherwise. Several are one trouble, and get one question. */
function clashes({ copy, taps }: HeldGame, news: Entry[]): number {
  const subject = (entry: Entry) => JSON.stringify(entry, ["kind", "round", "seat"]);
  const score = (entry: Entry) => JSON.stringify(entry, ["cards", "total"]);
  const unseen = news.filter(({ id, mine }) => !mine && !copy?.log.some((known) => known.id === id));
  const isTwin = (tap: Tap, entry: Entry) => ["hand", "went_out"].includes(tap.kind) && score(tap) === score(entry);
  const isClash = (tap: Tap) => unseen.some((entry) => subject(entry) === subject(tap) && !isTwin(tap, entry));
  return taps.filter((tap) => !isAnswered(tap) && isClash(tap)).length;
}

const isUndone = (key: string, { id }: Tap) =>
  heldGame(key).taps.some((tap) => tap.kind === "undo" && tap.target === id);

const isCorrected = (key: string, { id }: Tap) =>
  heldGame(key).taps.some((tap) => tap.kind === "hand" && tap.replaces === id && !isUndone(key, tap));

export function amendTap(key: string, { id }: Tap, fields: object): void {
  updateGame(key, { taps: heldGame(key).taps.map((tap) => (tap.id === id ? { ...tap, ...fields } : tap)) });
}

/** A tap that did not go into the log needs no undoing, and leaves nothing to replace. */
export function dropTap(key: string, dropped: Tap): void {
  const replaces = ("replaces" in dropped && dropped.replaces) || "";
  const taps = heldGame(key)
    .taps.filter((tap) => tap.id !== dropped.id && !(tap.kind === "undo" && tap.target === dropped.id))
    .map((tap) => ("replaces" in tap && tap.replaces === dropped.id ? { ...tap, replaces } : tap));
  updateGame(key, { taps });
}
