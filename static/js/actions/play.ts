// What the buttons of a game do. The keypad's are in keypad.ts.

import { gamePath } from "../phone/address.ts";
import { beginGame } from "../phone/copies.ts";
import { copyText } from "../phone/sending.ts";
import { call } from "../phone/server.ts";
import { getState, isLocal, type OpenGame, openGame, peopleOf, type State, update } from "../phone/state.ts";
import type { Person, Story } from "../phone/types.ts";
import { type Entry, type Game, NOBODY, plus, type Round, replay, sum } from "../rules/index.ts";
import { toldInFull } from "../words/sentences.ts";
import { ask, choose } from "./ask.ts";
import { enter } from "./enter.ts";
import { wentOut } from "./keypad.ts";
import { go, show } from "./navigate.ts";
import { openBegunGame } from "./new-game.ts";
import { mayBegin } from "./site.ts";

/** The round on the table, or the next if this phone has moved on while others still count. */
export function roundOnShow({ movedOnTo }: State, { current, rounds }: Game): Round | null {
  return current?.ending && movedOnTo === current.number + 1 ? rounds[current.number] : current;
}

export function moveOn(round: Round): void {
  update({ movedOnTo: round.number + 1 });
}

export function buyIn(round: Round, seat: number): Promise<boolean> {
  return enter({ kind: "buy", round: round.number, seat, number: round.buys[seat] + 1, redeals: round.redeals });
}

/** Once someone is out, a tap may be meant for this round or for the next. Null if the player cancels. */
async function whichRound(game: Game, round: Round, text: string, labels: string[]): Promise<Round | null> {
  const offered = labels.slice(0, game.rounds[round.number] ? 2 : 1);
  const answer = await choose(text, ["Cancel", ...offered]);
  const index = offered.indexOf(answer ?? "");
  return index < 0 ? null : (openGame()?.game.rounds[round.number - 1 + index] ?? null);
}

export async function buy(game: Game, round: Round, seat: number): Promise<void> {
  const { number } = round;
  const text = `Someone has gone out of round ${number}. Which round is this buy in?`;
  const isOpen = round.ending && game.rounds[number];
  const meant = isOpen ? await whichRound(game, round, text, [`Round ${number}`, `Round ${number + 1}`]) : round;
  if (meant) await buyIn(meant, seat);
}

export async function out(game: Game, round: Round, seat: number | typeof NOBODY): Promise<void> {
  if (!round.ending || seat === NOBODY || seat === round.out) return wentOut(round.number, seat);
  const { number } = round;
  const first = round.out === null ? "nobody" : game.names[round.out];
  const text = `Round ${number} is still being counted, and ${first} went out of it. Which round did ${game.names[seat]} go out of?`;
  const meant = await whichRound(game, round, text, [`Round ${number}, not ${first}`, `Round ${number + 1}`]);
  if (meant) await wentOut(meant.number, seat);
}

export function redeal(round: Round): void {
  enter({ kind: "redeal", round: round.number, redeals: round.redeals, buys: sum(round.buys) });
}

/** End the game now, or as it stood `after` an earlier round. */
export async function endGame(after?: number): Promise<void> {
  if (await enter({ kind: "early_end", after })) await show("table");
}

export async function undo(game: Game, entry: Entry): Promise<void> {
  const action = { kind: "undo", target: entry.id } as const;
  const about = toldInFull(game, entry);
  if (game.over && !plus(game, action).over) {
    if (!(await ask("Undoing this reopens the game.", "Undo it", "Keep the result", about))) return;
  } else if (entry.kind === "carried" && !entry.replaces) {
    if (!(await ask("Undoing this starts the game again at round 1.", "Undo it", "Keep them", about))) return;
  }
  await enter(action);
}

export function toggleRunningTotals(): void {
  update({ runningTotals: !getState().runningTotals });
}

export function copyResult(text: string): void {
  update({ notice: copyText(text) ? "Copied. You can paste it into a chat." : "This browser would not copy it." });
}

export async function beMe(me: Person | null): Promise<void> {
  update({ me });
  await show("table");
}

/** The key of a game's rematch, on the server or on this phone. */
export function rematchOf({ games }: State, { key, copy }: OpenGame): string | undefined {
  return games.find((next) => next.copy?.rematch_of === key && isLocal(next))?.key ?? copy.rematch ?? undefined;
}

export async function rematch(open: OpenGame): Promise<void> {
  const { copy, game } = open;
  const begun = rematchOf(getState(), open);
  update({ following: false });
  if (begun) return go(gamePath(begun));
  if (!(await mayBegin())) return;
  const { seats, dealer } = game.nextLineup;
  const people = seats.map((seat) => peopleOf(open)[seat]);
  // The server's `next_rules` is stale if a change of rules has since been undone on this phone.
  const rules = replay(copy).rules === game.rules ? (copy.next_rules ?? game.rules) : game.rules;
  await openBegunGame(beginGame(people, seats.indexOf(dealer), rules, copy));
}

/** Open a rematch that began while this game was on show, once nothing here is unfinished. */
export async function followRematch(state: State, { copy, game, taps, keypad }: OpenGame): Promise<void> {
  if (!state.following || !copy.rematch || !game.over || taps.length || keypad.pad || state.question) return;
  const onScoreboard = state.route.screen === "game" && state.route.view === "scoreboard";
  update({ following: false });
  await go(gamePath(copy.rematch, onScoreboard ? "scoreboard" : undefined));
  update({ following: true });
}

/** Fetch the winner's story. It is not stored, since it depends on other games. */
export async function fetchStory({ story, offline }: State, { key, copy, game, taps }: OpenGame): Promise<void> {
  const { tag } = copy;
  if (!game.over || copy.role !== "household" || taps.length || offline || !tag || story?.tag === tag) return;
  update({ story: { tag, lines: [] } });
  const told = await call<Story>(`/games/${key}/extras`).catch(() => null);
  if (told && getState().story?.tag === tag) update({ story: { ...told, tag } });
}
