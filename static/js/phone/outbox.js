// Taps go to the server one at a time and in order. Each has an id, so sending one again is
// harmless. One that raises a `problem` stays at the head, and the rest wait for the answer.

import { archiveOf } from "./archive.js";
import { call, callAbout, heard } from "./server.js";
import { changeTaps, changed, copyOf, isLocal, isUnsent, tapsOf } from "./store.js";

const deliveries = new Map();
/** The last tap that another phone had made already. */
export const repeated = { at: 0 };

/** Resolves when nothing more can be sent. Throws as `call` does. */
export function deliver(key) {
  if (!deliveries.has(key))
    deliveries.set(
      key,
      sendAll(key).finally(() => deliveries.delete(key)),
    );
  return deliveries.get(key);
}

export const amendTap = (key, id, fields) =>
  changeTaps(key, (taps) => taps.map((tap) => (tap.id === id ? { ...tap, ...fields } : tap)));

/** A tap that did not go into the log needs no undoing, and leaves nothing to replace. */
export function dropTap(key, { id, replaces = "" }) {
  const stays = (tap) => tap.id !== id && !(tap.kind === "undo" && tap.target === id);
  changeTaps(key, (taps) =>
    taps.filter(stays).map((tap) => (tap.replaces === id ? { ...tap, replaces } : tap)),
  );
}

async function sendAll(key) {
  if (isLocal(key)) await handIn(key);
  const isUndone = ({ id }) =>
    tapsOf(key)
      .get()
      .some((tap) => tap.kind === "undo" && tap.target === id);
  const isCorrected = ({ id }) =>
    tapsOf(key)
      .get()
      .some((tap) => tap.kind === "hand" && tap.replaces === id && !isUndone(tap));
  for (let tap; (tap = tapsOf(key).get()[0]) && !tap.problem && !tap.held; changed()) {
    if (!heard.csrf || !copyOf(key).get()) await callAbout(key);
    else if (isUndone(tap) && !tap.sent) dropTap(key, tap);
    else {
      amendTap(key, tap.id, { sent: true });
      // keepalive: a tap made just before leaving the page still arrives.
      const reply = await callAbout(key, { path: "/entries", body: formOf(tap), keepalive: true });
      if (reply.new) changeTaps(key, (taps) => taps.filter(({ id }) => id !== tap.id));
      else if (reply.problem && !isUndone(tap) && !isCorrected(tap))
        amendTap(key, tap.id, { problem: reply.problem });
      else {
        dropTap(key, tap);
        if (!reply.problem) repeated.at = Date.now();
      }
    }
  }
}

/** The server takes a key once. Whatever it then lacks follows as ordinary taps. */
async function handIn(key) {
  const before = copyOf(key).get().rematch_of;
  if (before && isUnsent(before)) await deliver(before).catch(() => {});
  if (!heard.csrf) await call("/app/pack");
  await call("/app/games", { body: archiveOf([key]), patience: 20000 });
  await callAbout(key);
}

function formOf({ at, sent, held, problem, named, ...fields }) {
  const pairs = Object.entries({ ...fields, named: named ? fields.name : null });
  return new URLSearchParams(
    pairs.flatMap(([name, value]) => [value ?? []].flat().map((each) => [name, each])),
  );
}
