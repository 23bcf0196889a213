// Names with an underscore are the stored format, as scorekeeper/rules/ declares it.
// Rounds count from 1, and seats from 0.

export interface RoundRules {
  name?: string;
  deal: number;
  /** 0 is no buying, and null is no limit. */
  buy_limit: number | null;
  no_discard?: boolean;
  wild?: string | null;
  alternatives?: unknown[];
  /** The contract in the server's words. Each card of the example is like "10♥". */
  said?: { words: string; brief: string; example: string[][] };
}

export interface Way {
  name: string;
  multiplier: number;
  points: number;
  repeats: boolean;
}

/** The house rules that the screens read. The replay reads more. */
export interface HouseRules {
  name: string;
  rounds: RoundRules[];
  values: Record<string, number>;
  penalty_cards: number;
  adjustments: [name: string, points: number][];
  ways: Way[];
  notes: string;
  shanghai_call: boolean;
  shanghai_points: number;
  latecomer: "worst total" | "worst rounds" | "zero" | "typed";
  last_turn: boolean;
  game_buys: number | null;
  carry_buys: boolean;
  scoring: "own hands" | "winner collects" | "chips";
  end: "last round" | "target" | "table says";
  target: number | null;
  own_contracts: boolean;
  placed_by_contracts: boolean;
  deal_passes: "left" | "right" | "winner";
  deal_by_players: [players: number, cards: number][];
  /** The fingerprint of the rules whose records these stay in, though they differ. */
  counts_as?: string;
  /** From the server: the values below the ace, the decks for so many players, and how to play. */
  said?: { bands: [ranks: string, value: number | string][]; decks: number[]; prose: string };
}

/** What a player was left with: the cards, or else a total. */
export interface Held {
  cards?: string[];
  total?: number | null;
  down?: boolean;
}

type At = { round: number; seat: number };
export type WentOut = Held & {
  kind: "went_out";
  round: number;
  seat: number | "nobody" | "unknown";
  ways?: string[];
  replaces?: string;
};
export type Carried = {
  kind: "carried";
  round: number;
  totals: number[];
  made?: number[];
  buys_left?: number[];
  replaces?: string;
};
type Extra =
  | (At & { kind: "adjustment"; name?: string; points: number; named?: boolean })
  | (At & { kind: "call"; caller: number })
  | (At & { kind: "join" | "comeback"; after: number; points?: number; by_rules?: boolean; made?: number | null });

/** One thing that a person did. */
export type Action = { confirmed?: boolean } & (
  | (At & { kind: "buy"; number: number; redeals?: number })
  | (At & { kind: "buy_removed"; number: number })
  | (At & Held & { kind: "hand"; replaces?: string })
  | (At & { kind: "start"; points: number; made?: number })
  | (At & { kind: "leave"; dealt?: boolean })
  | { kind: "seating"; round: number; order: number[]; dealer: number }
  | { kind: "redeal"; round: number; redeals: number; buys: number }
  | { kind: "removal"; round: number; target: string }
  | { kind: "rule_change"; rules: HouseRules; from_round?: number }
  | { kind: "early_end"; after?: number }
  | { kind: "undo"; target: string }
  | WentOut
  | Carried
  | Extra
);

export type Entry = Action & { id: string; at?: string; mine?: boolean };

export interface Stored {
  names: string[];
  first_dealer: number;
  buys_known: boolean;
  rules: HouseRules;
  log: Entry[];
}

/** A list with a name in the plural has an item for every seat, unless it is a list of seats. */
export interface Round {
  house: HouseRules;
  number: number;
  rules: RoundRules;
  /** Those dealt in, going left. */
  seats: number[];
  /** `chairs` has those of the players who are `away` too. */
  lineup: { chairs: number[]; away: number[]; dealer: number };
  dealer: number;
  /** Whether the cards are known to have been dealt. */
  dealt: boolean;
  firstToPlay: number;
  deal: number;
  redeals: number;
  buys: number[];
  buyLimits: (number | null)[];
  handSizes: number[];
  madeBefore: number[];
  made: number[];
  ending: (WentOut & { id: string }) | null;
  out: number | null;
  hands: (Required<Held & { id: string }> | null)[];
  /** The seats that have no score yet. */
  missing: number[];
  extras: (Extra & { id: string; worth: number })[];
  ways: Way[];
  multiplier: number;
  payment: number;
  takings: number[];
  adjustments: number[][];
  points: number[];
  scores: (number | null)[];
  totals: number[];
  begun: boolean;
  closed: boolean;
  countsHands: boolean;
  asWritten: boolean;
  carried: boolean;
}

export interface Standing {
  place: number;
  behind: number;
  contractsBehind: number;
}

export interface Game {
  stored: Stored;
  names: string[];
  log: Entry[];
  inForce: Entry[];
  /** The newest. A round that was played under others has those as its `house`. */
  rules: HouseRules;
  buysKnown: boolean;
  /** How many rounds, if that is fixed. */
  length: number | null;
  rounds: Round[];
  past: Round[];
  current: Round | null;
  counted: Round[];
  /** Past rounds that lack a score. */
  gaps: Round[];
  over: boolean;
  earlyEnd: Entry | null;
  endedEarly: boolean;
  /** The first round that should have ended the game, if play went on after it. */
  overshot: number | null;
  carried: (Carried & { id: string }) | null;
  atTable: number[];
  players: number[];
  totals: number[];
  standings: Record<number, Standing | undefined>;
  /** Whether the totals say who leads. */
  comparable: boolean;
  nextLineup: { seats: number[]; dealer: number };
}

/** A question, whose yes means `confirmed`, or without a yes, a refusal. */
export interface Doubt {
  text: string;
  yes?: string;
}
