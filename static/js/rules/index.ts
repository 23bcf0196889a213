// The phone's copy of the rules, with the types of what it takes and gives.

import * as cards from "./cards.js";
import * as doubts from "./doubts.js";
import * as lineups from "./lineup.js";
import * as games from "./replay.js";
import * as rounds from "./round.js";
import * as scoring from "./scoring.js";
import type { Action, Doubt, Entry, Game, Held, HouseRules, Round, RoundRules, Stored } from "./types.ts";
import * as words from "./words.js";

export type * from "./types.ts";
export const { LIMITS } = games;
export const NOBODY = "nobody";

/** Throws for an entry from a newer release. */
export const replay = games.replay as (stored: Stored) => Game;
/** Latecomers' starts that the rules gave, and would now give otherwise. */
export const staleStarts = games.staleStarts as (
  game: Game,
) => { round: number; seat: number; points: number; byTheRules: number }[];
export const doubt = doubts.doubt as (game: Game, action: Action) => Doubt | null;
export const filledIn = doubts.filledIn as <A extends Action>(game: Game, action: A) => A;
export const hasPlay = doubts.hasPlay as (game: Game) => boolean;
export const roundToJoin = doubts.roundToJoin as (game: Game) => Round | null;
export const beside = lineups.beside as (lineup: Round["lineup"], seat: number, side: 1 | -1) => number;
export const overshootText = doubts.overshootText as (game: Game) => string;

export const cardKeys = cards.cardKeys as (house: HouseRules) => string[];
export const cardValue = cards.cardValue as (house: HouseRules, card: string, wild?: string | null) => number;
export const cardPoints = cards.cardPoints as (round: Round, hand: Held) => number;
export const rankAndColour = cards.rankAndColour as (card: string) => [string, "r" | "b" | ""];
export const sum = cards.sum as (numbers: number[]) => number;

export const isArrival = rounds.isArrival as (entry: Entry) => boolean;
export const pastLimit = rounds.pastLimit as (round: Round, seat: number) => number;
export const rulesFor = rounds.rulesFor as (round: Round, seat: number) => RoundRules;
export const direction = scoring.direction as (house: HouseRules) => 1 | -1;

export const counted = words.counted as (count: number, noun: string) => string;
export const listed = words.listed as (items: string[]) => string;
export const named = words.named as (game: { names: string[] }, seats: number[]) => string;
export const signed = words.signed as (points: number) => string;

/** The game as it would be after one more action. */
export const plus = (game: Game, action: Action) => games.plus(game, { id: "", ...action }) as Game;

/** A round for chips is only who went out, and how. */
export const hasNoHands = (round: Round) => round.house.scoring === "chips" && !round.asWritten;

/** A round's score without a latecomer's start, which stands for other rounds. */
export function ownScore(round: Round, seat: number): number | null {
  const starts = round.extras.filter((extra) => isArrival(extra) && extra.seat === seat);
  const score = round.scores[seat];
  return score === null ? null : score - sum(starts.map((start) => start.worth));
}

/** The seats, best first, and then those who left. */
export function byPlace(game: Game): number[] {
  const place = (seat: number) => game.standings[seat]?.place ?? LIMITS.players + 1;
  return [...game.players].sort((a, b) => place(a) - place(b));
}
