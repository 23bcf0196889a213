// What the server says (scorekeeper/web/game/state.py), and what the phone stores.
// The stored ones must keep opening: a new field is optional, or `upgrade.ts` fills it in.

import type { Entry, HouseRules, Stored, WentOut } from "../rules/index.ts";

export interface ServerInfo {
  csrf: string;
  release: string;
  demo: boolean;
}

/** Why a request failed, in words for the player. */
export interface Trouble {
  error: string;
  offline?: boolean;
  shut_out?: "code" | "link" | "household" | "stranger";
  gone?: "binned" | "deleted" | "unknown";
}

/** The server's question or refusal. A yes sends the same again, with the fields of `amend`. */
export interface Problem {
  text: string;
  yes?: string;
  no?: string;
  amend?: Record<string, unknown>;
}

export interface Choice {
  ref: string;
  rules: HouseRules;
  /** What New game says of them. */
  about: string[];
  /** One line that tells a preset from the others. */
  summary?: string;
}

/** The household's players and house rules. */
export interface Pack {
  players: string[];
  by_typed_name: Record<string, [id: number, name: string]>;
  last_table: string[];
  /** The first is the last that was played. */
  choices: Choice[];
  /** The keys of the games to keep. */
  latest: string[];
  former_address?: string | null;
  /** HTML, for the computer's own browser until a phone has come. */
  welcome?: string;
}

/** What the server last said of a game. One that only this phone has, has no `tag` and no log. */
export interface Copy extends Stored {
  key: string;
  tag?: string;
  role: "household" | "guest" | "reader";
  link?: string | null;
  started_at: string;
  played_on: string;
  /** Their identities, by seat. Null is a name that was new to the phone. */
  players: (number | null)[];
  next_rules?: HouseRules | null;
  imported?: boolean;
  /** False if it is kept out of the statistics. */
  counts?: boolean;
  rematch?: string | null;
  rematch_of?: string | null;
  demo?: boolean;
  /** The server had this game, and has been put back to a backup from before it. */
  lost?: boolean;
  /** What the server asked when the game was handed in. */
  problem?: Problem;
  /** The server is to date it by its own clock. */
  now?: boolean;
}

/** The entries `from` that position on. The rules come only with a whole log. */
export type GameNews = Omit<Copy, "rules"> & { rules?: HouseRules; from: number };

/** An entry that waits for the server. */
export type Tap = Entry & {
  /** How much of the server's log was on show when the player decided. */
  seen?: number;
  sent?: boolean;
  /** It waits for its owner's word, after a restore or a change of guest link. */
  held?: "restore" | "link";
  problem?: Problem;
  /** The tap in words, if its player has no seat in the game that it must go to. */
  seatless?: string;
  /** Whom a joining seats. */
  person?: Person;
};

export interface Person {
  name: string;
  id: number | null;
}

/** A hand while it is entered. Its cards and its typed sum add up. */
export interface Draft {
  /** Noted at the start, so that the server can ask if another phone changes the hand meanwhile. */
  replaces: string;
  cards: string[];
  digits: string;
  /** Null until someone says. */
  down: boolean | null;
  typing: boolean;
  /** The next digit replaces what is there. */
  fresh: boolean;
  touched: boolean;
}

export type Mode =
  /** One missing hand after another. */
  | { name: "counting" }
  /** Only the hand of this phone's owner. */
  | { name: "own hand" }
  /** A score that was tapped on the sheet. */
  | { name: "correcting" }
  /** The hand of a player who was wrongly said to be out. It is saved together with the `ending`. */
  | { name: "former winner"; ending: WentOut }
  /** A round with no hands to count. The `ending` is not saved yet. */
  | { name: "chips"; ending: WentOut };

export interface Pad {
  round: number;
  seat: number;
  mode: Mode;
  draft: Draft;
}

export interface Keypad {
  pad: Pad | null;
  /** New hands that were left unfinished. */
  parked: { round: number; seat: number; draft: Draft }[];
}

export interface Story {
  lines: string[];
  tonight: { games: number; players: { name: string; wins: number; total: number | null }[] } | null;
}
