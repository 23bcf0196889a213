// Scores that the server lacks: the questions that they raise, and the ways to rescue them.

import { archiveOf } from "../phone/archive.ts";
import { forget } from "../phone/copies.ts";
import { amendTap, dropTap } from "../phone/outbox.ts";
import { copyText, sendFile } from "../phone/sending.ts";
import { call, noteTrouble, troubleWith } from "../phone/server.ts";
import {
  type Answer,
  getState,
  type HeldGame,
  openGame,
  type Question,
  type State,
  standing,
  update,
} from "../phone/state.ts";
import { sync } from "../phone/sync.ts";
import type { Problem, Tap, VersionChoice } from "../phone/types.ts";
import { datedByServer } from "../phone/whole.ts";
import { named } from "../rules/index.ts";
import { dated, roundOfEntry, told } from "../words/sentences.ts";
import { choose, tell } from "./ask.ts";
import { reopenHand } from "./keypad.ts";

/** The first question in the phone's queue, whichever screen is on show. */
export function waitingQuestion(state: State): Question | null {
  if (state.versionChoice) return aboutVersions(state.versionChoice);
  if (!Object.values(state.troubles).some((trouble) => trouble?.problem)) return null;
  for (const held of state.games) {
    const now = standing(state, held);
    if (now.kind === "asked" && !state.postponed.includes(held.key)) return aboutProblem(held, now.problem, now.tap);
  }
  return null;
}

function aboutVersions({ about, lines, answers, byGuest }: VersionChoice): Question {
  const dismiss = () => update({ versionChoice: null });
  const text = [
    ...lines,
    byGuest ? "The host chooses which one counts." : "The one that you do not count goes to the bin.",
  ];
  const picks = answers.map(({ label, address }) => ({
    label,
    async choose() {
      dismiss();
      const trouble = await troubleWith(() => call(address, { body: {} }));
      if (trouble) tell(`${trouble.error} Both versions are still kept.`);
      sync();
    },
  }));
  const putOff = { label: byGuest ? "OK" : "Not now", choose: dismiss };
  return { about, text: text.join("\n"), answers: byGuest ? [putOff] : [putOff, ...picks], dismiss };
}

/** The server asks about a tap, or else about the date of a new game. */
function aboutProblem(held: HeldGame, { text, yes = "", no, amend }: Problem, tap?: Tap): Question {
  const { key } = held;
  const dismiss = () => update({ postponed: [...getState().postponed, key] });
  const answer = (label: string, act: () => void): Answer => ({
    label,
    choose() {
      act();
      noteTrouble(key);
      sync();
    },
  });
  const putOff = { label: "Not now", choose: dismiss };
  if (!tap)
    return { about: whichGame(held), text, answers: [putOff, answer(yes, () => datedByServer.add(key))], dismiss };

  const mayChange = tap.kind === "hand" && amend?.confirmed && openGame()?.key === key;
  const refuse = answer(no || (mayChange ? "Change it" : "Cancel"), () => {
    // Later taps may build on this one. It then stays in the phone's game until they have gone in.
    const isBuiltOn = tap.kind !== "hand" && held.taps.at(-1)?.id !== tap.id;
    if (isBuiltOn) amendTap(key, tap, { status: "twin" });
    else dropTap(key, tap);
    if (mayChange) reopenHand(tap);
  });
  const agree = answer(yes, () => amendTap(key, tap, { ...amend }));
  return {
    about: `${whichGame(held)}. Not recorded yet. ${tapInWords(held, tap)}`,
    text,
    answers: [putOff, { ...refuse, note: "Discards this phone’s tap" }, agree],
    dismiss,
  };
}

export function whichGame({ copy, game }: HeldGame): string {
  return copy && game ? `${named(game, game.players)}, ${dated(copy.played_on)}` : "A game on the computer";
}

function tapInWords({ game }: HeldGame, tap: Tap): string {
  const round = roundOfEntry(tap) ? `Round ${roundOfEntry(tap)}: ` : "";
  const cards = "cards" in tap && tap.cards?.length ? ` (${tap.cards.join(" ")})` : "";
  return round + (game ? told(game, tap) : "A tap") + cards;
}

export function askAgain(key: string): void {
  update({ postponed: getState().postponed.filter((each) => each !== key) });
}

async function mayDiscard(about: string): Promise<boolean> {
  const text = "The computer lacks some of these scores, and they would be gone for good.";
  return (await choose(text, ["Discard for good", "Keep them"], about)) === "Discard for good";
}

export async function discard(held: HeldGame): Promise<void> {
  if (!(await mayDiscard(whichGame(held)))) return;
  forget(held.key);
  sync();
}

export async function discardUnplaced(): Promise<void> {
  if (await mayDiscard(getState().unplaced.join(". "))) update({ unplaced: [] });
}

export function saveAsFile(games: HeldGame[]): void {
  const name = `scorekeeper-${games.at(-1)?.copy?.played_on}.json`;
  sendFile(new File([archiveOf(games)], name, { type: "application/json" }));
}

/** For where a download fails. */
export function copyAsText(games: HeldGame[]): void {
  const isCopied = copyText(archiveOf(games));
  tell(isCopied ? "Copied. Paste it into Import, or into a message to yourself." : "This browser would not copy it.");
}
