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
  /** The game ended too long ago for a guest to change it. */
  too_late?: boolean;
  /** The server's question about this `tap`, or else about the date of a new game. */
  problem?: Problem;
  tap?: Tap;
}

/** The server's question or refusal. A yes sends the same again, with the fields of `amend`. */
export interface Problem {
  text: string;
  yes?: string;
  no?: string;
  amend?: Record<string, unknown>;
  /** The server's game is not the one that the tap was made in. */
  diverged?: boolean;
}

/** The server's question about two versions of a game. A POST to an answer's address picks one. */
export interface VersionChoice {
  about: string;
  lines: string[];
  answers: { label: string; address: string }[];
  /** A guest is only told. */
  byGuest?: boolean;
}

/** A whole game, as it is handed in. */
export interface Parcel {
  key: string;
  rematch_of?: string | null;
  byGuest: boolean;
  archive: string;
  players: (number | null)[];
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
  /** The first choice is the default for the next game. */
  choices: Choice[];
  /** The keys of the games to keep. */
  latest: string[];
  /** How many games have a second version. */
  in_doubt?: number;
  /** Who leads the year, in words. */
  lead?: { headline: string; detail: string } | null;
  former_address?: string | null;
  /** HTML, for the computer's own browser until a phone has come. */
  welcome?: string;
}

/** A game without its waiting taps: what the server last said of it, or the start of a new one. */
export interface Copy extends Stored {
  key: string;
  /** The server has not begun a new game. One in step goes in tap by tap, and one that has diverged goes in whole. */
  standing: "new" | "in step" | "diverged";
  /** Names what the server said, so that it need only send what is newer. */
  tag?: string;
  role: "household" | "guest" | "reader";
  started_at: string;
  played_on: string;
  /** The players' identities, by seat. Null is a name that was new to the phone. */
  players: (number | null)[];
  next_rules?: HouseRules | null;
  imported?: boolean;
  /** False if it is kept out of the statistics. */
  counts?: boolean;
  rematch?: string | null;
  rematch_of?: string | null;
  demo?: boolean;
  /** Whether it has a second version. */
  in_doubt?: boolean;
  /** Names that were mended here, and that the server lacks, by seat. */
  mended?: Record<number, Person>;
}

/** The entries `from` that position on. The rules come only with a whole log. */
export type GameNews = Omit<Copy, "rules" | "standing"> & { rules?: HouseRules; from: number };

/** An entry that waits for the server. */
export type Tap = Entry & {
  /** How much of the server's log was on show when the player decided. */
  seen?: number;
  /** A twin gave way to an entry that the server had already. Taps stay until the server has answered for them all. */
  status?: "sent" | "logged" | "twin";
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
}
