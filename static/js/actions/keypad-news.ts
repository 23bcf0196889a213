// What the keypad does when the game changes under it, as by an Undo or another phone's tap.

import { historyAtRest } from "../phone/address.ts";
import { send } from "../phone/outbox.ts";
import { ownSeat } from "../phone/people.ts";
import { getState, type OpenGame, type State, update, updateGame } from "../phone/state.ts";
import type { Pad } from "../phone/types.ts";
import { cardPoints, type Game } from "../rules/index.ts";
import { handOf } from "./draft.ts";
import { queueTap } from "./enter.ts";
import { CORRECTING, closeKeypad, OWN_HAND, openKeypad } from "./keypad.ts";

/** Drop the parked hands that can no longer be, and close a keypad that has nothing left to do. */
export function tidyKeypad({ key, copy, game, keypad }: OpenGame): void {
  let { pad, parked } = keypad;
  if (pad && !isStillNeeded(game, pad)) {
    const isUnsaved = pad.draft.touched && !pad.draft.replaces;
    if (isUnsaved) parked = [...parked, { round: pad.round, seat: pad.seat, draft: pad.draft }];
    pad = null;
  }
  // A parked hand outlasts its round's ending and its player's leaving, since Undo takes those back.
  const latest = game.inForce.at(-1);
  parked = parked.filter(({ round: number, seat, draft }) => {
    const round = game.rounds[number - 1];
    if (!round?.lineup.chairs.includes(seat) || (latest?.kind === "redeal" && latest.round === number)) return false;
    const theirs = round.hands[seat];
    const ours = handOf(draft, round, seat);
    if (theirs && ours && cardPoints(round, ours) !== cardPoints(round, theirs)) {
      // Another phone has entered this hand, so the server will ask which is right.
      queueTap(key, { kind: "hand", round: number, seat, replaces: "", ...ours }, copy.log.length);
    }
    return !theirs;
  });
  if (pad !== keypad.pad || parked.length !== keypad.parked.length) updateGame(key, { keypad: { pad, parked } });
}

function isStillNeeded(game: Game, { round: number, seat, mode, draft }: Pad): boolean {
  const round = game.counted[number - 1];
  if (!round?.seats.includes(seat)) return false;
  if (mode.name !== "counting" && mode.name !== "own hand") return true;
  if (!round.ending || (mode.name === "own hand" && round.out === seat)) return false;
  const isDone = mode.name === "own hand" ? !round.missing.includes(seat) : round.closed;
  return !isDone || draft.touched || Boolean(draft.replaces);
}

let linkedScore: "unopened" | "open" | "closed" = "unopened";

/** The address of a score's plain forms opens the keypad. Closing it leads back to the recap, if it came from there. */
export async function followScoreLink({ route }: State, { key, copy, game, keypad }: OpenGame): Promise<void> {
  if (route.screen !== "game" || route.view !== "sheet" || copy.role === "reader") return;
  const round = game.counted[Number(route.query.get("round")) - 1];
  const seat = round?.seats.find((each) => String(each) === route.query.get("seat"));
  if (seat === undefined || round.carried) return;
  if (linkedScore === "unopened") {
    linkedScore = "open";
    const isOnShow = keypad.pad?.round === round.number && keypad.pad.seat === seat; // after a reload
    if (!isOnShow && (await closeKeypad())) openKeypad(round.number, seat, CORRECTING);
  } else if (linkedScore === "open" && !keypad.pad && route.query.get("view") === "recap") {
    linkedScore = "closed";
    await send();
    await historyAtRest();
    if (!getState().offline) location.replace(`/games/${key}/recap`);
  }
}

/** When someone goes out, bring up the keypad of this phone's owner, once. */
export function offerOwnHand(state: State, open: OpenGame): void {
  const { offeredRound, question, route } = state;
  const { game, keypad } = open;
  const round = game.current;
  if (!round?.ending) {
    if (offeredRound) update({ offeredRound: 0 });
    return;
  }
  const isBusy = question || (keypad.pad && keypad.pad.round !== round.number);
  if (offeredRound === round.number || isBusy || (route.screen === "game" && route.view === "scoreboard")) return;
  update({ offeredRound: round.number });
  const mine = ownSeat(state, open);
  if (!keypad.pad && round.missing.includes(mine)) openKeypad(round.number, mine, OWN_HAND);
}
