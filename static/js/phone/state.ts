// The app's one state. Views only read it. Actions change it, with `update` and `updateGame`.

import { keysAfter, type Memory, memory, storageWorks } from "../memory.ts";
import { type Game, replay } from "../rules/index.ts";
import { currentRoute, hasScorebook, type Route } from "./address.ts";
import type {
  Copy,
  Keypad,
  Pack,
  Parcel,
  Person,
  Problem,
  ServerInfo,
  Story,
  Tap,
  Trouble,
  VersionChoice,
} from "./types.ts";

/** What is typed into a form, by the name of each field. */
export type Fields = Record<string, string | undefined>;

export interface Answer {
  label: string;
  note?: string;
  choose: () => void;
}

export interface Question {
  about?: string;
  text: string;
  /** The last answer is the main one, if there are several. */
  answers: Answer[];
  /** For Escape and Back. */
  dismiss: () => void;
}

export interface HeldGame {
  key: string;
  copy: Copy | null;
  taps: Tap[];
  keypad: Keypad;
  /** Replayed with its taps. Null without a copy, or if only a newer app can replay it. */
  game: Game | null;
}

export type OpenGame = HeldGame & { copy: Copy; game: Game };

/** What outlives the page. */
interface Remembered {
  pack: Pack | null;
  /** This phone's owner, if they have said. */
  me: Person | null;
  prefersTyping: boolean;
  runningTotals: boolean;
  largeText: boolean;
  awakeBySound: boolean;
  /** The key of each rematch that was joined to another phone's, and the key that it has now. */
  moved: Record<string, string>;
  newGame: Fields;
  /** The fields of a bonus, a call, a latecomer's start or the totals from paper. */
  form: Fields;
  /** The keys of the games whose question was put off. */
  postponed: string[];
  /** Games that the phone no longer shows, kept in case a restore takes them from the scorebook. */
  spares: Parcel[];
  /** In words, taps that release 0.2.0 could give to no seat. */
  unplaced: string[];
}

interface Passing {
  server: ServerInfo | null;
  offline: boolean;
  /** What went wrong last, by the game's key or under "pack". */
  troubles: Record<string, Trouble | undefined>;
  /** Whether the app would open with the server off. Null until that is known. */
  shellKept: boolean | null;
  handedIn: number;
  question: Question | null;
  versionChoice: VersionChoice | null;
  /** A line that passes with the next tap. */
  notice: string;
  /** Whether the game on show takes this phone along into its rematch. */
  following: boolean;
  /** The round that this phone has moved on to, while others still count the one before. */
  movedOnTo: number;
  /** The round for which the owner's keypad has come up. */
  offeredRound: number;
  starting: boolean;
  story: (Story & { tag?: string }) | null;
  cameFromRecap: boolean;
  /** On the static site: the older games, once they have been read from the shelf. */
  shelved: OpenGame[] | null;
  nearlyFull: boolean;
}

export type State = Readonly<Remembered & Passing & { route: Route; games: HeldGame[]; storageWorks: boolean }>;

// These are read afresh each time, since another tab may have changed them.
const remembered: { [Name in keyof Remembered]: Memory<Remembered[Name]> } = {
  pack: memory("pack"),
  me: memory("me"),
  prefersTyping: memory("typing", false),
  runningTotals: memory("running totals", false),
  largeText: memory("large text", false),
  awakeBySound: memory("awake by sound", false),
  moved: memory("moved", {}),
  newGame: memory("new game", {}, "sessionStorage"),
  form: memory("form", {}, "sessionStorage"),
  postponed: memory("postponed", [], "sessionStorage"),
  spares: memory("spares", []),
  unplaced: memory("unplaced", []),
};

const partsOf = (key: string) => ({
  copy: memory<Copy | null>(`game:${key}`),
  taps: memory<Tap[]>(`outbox:/games/${key}`, []),
  keypad: memory<Keypad>(`keypad:${key}`, { pad: null, parked: [] }),
});

const passing: Passing = {
  server: null,
  offline: false,
  troubles: {},
  shellKept: null,
  handedIn: 0,
  question: null,
  versionChoice: null,
  notice: "",
  following: false,
  movedOnTo: 0,
  offeredRound: 0,
  starting: false,
  story: null,
  cameFromRecap: false,
  shelved: null,
  nearlyFull: false,
};

let listener = () => {};

export function onChange(call: () => void): void {
  listener = call;
}

export function getState(): State {
  const values = Object.entries(remembered).map(([name, each]) => [name, each.get()]);
  const kept = Object.fromEntries(values) as Remembered;
  return {
    ...kept,
    ...passing,
    route: currentRoute(kept.moved),
    storageWorks: storageWorks(),
    get games() {
      return heldGames();
    },
  };
}

export function update(changes: Partial<Remembered & Passing>): void {
  for (const [name, value] of Object.entries(changes)) {
    if (name in remembered) (remembered[name as keyof Remembered] as Memory<unknown>).set(value);
    else Object.assign(passing, { [name]: value });
  }
  listener();
}

/** Taps are stored first, so that a full phone keeps what the server does not have. */
export function updateGame(key: string, changes: { copy?: Copy | null; taps?: Tap[]; keypad?: Keypad | null }) {
  const parts = partsOf(key);
  if (changes.taps) parts.taps.set(changes.taps);
  if (changes.copy !== undefined) parts.copy.set(changes.copy);
  if (changes.keypad !== undefined) parts.keypad.set(changes.keypad);
  listener();
}

export function heldGame(key: string): HeldGame {
  const parts = partsOf(key);
  const copy = parts.copy.get();
  const taps = parts.taps.get();
  return {
    key,
    copy,
    taps,
    keypad: parts.keypad.get(),
    get game() {
      return copy && replayed(copy, taps);
    },
  };
}

/** Every game that the phone has anything of, oldest first. */
function heldGames(): HeldGame[] {
  const keys = new Set<string>([...keysAfter("game:"), ...keysAfter("outbox:/games/")]);
  const started = ({ copy }: HeldGame) => (copy ? Date.parse(copy.started_at) : 0);
  return [...keys]
    .map(heldGame)
    .filter(({ copy, taps }) => copy || taps.length)
    .sort((a, b) => started(a) - started(b));
}

/** The game that the address names, if the phone can show it. */
export function openGame({ route }: State = getState()): OpenGame | null {
  const held = route.screen === "game" ? heldGame(route.key) : null;
  return held?.game ? (held as OpenGame) : null;
}

export const isLocal = ({ copy }: HeldGame) => copy?.standing === "new";

/** Whether this phone has any of the game that the server lacks. */
export function isUnsent({ copy, taps }: HeldGame): boolean {
  const isAhead = copy?.standing === "new" || copy?.standing === "diverged";
  return hasScorebook && (isAhead || taps.length > 0 || Object.keys(copy?.mended ?? {}).length > 0);
}

/** Where a game's scores are, on their way to the scorebook. */
export type Standing =
  | { kind: "in" | "on its way" | "out of reach" }
  | { kind: "asked"; problem: Problem; tap?: Tap }
  | { kind: "stuck"; trouble: Trouble };

export function standing({ offline, troubles }: State, held: HeldGame): Standing {
  const trouble = troubles[held.key] ?? (held.copy?.role === "household" ? troubles.pack : undefined);
  if (!isUnsent(held)) return { kind: "in" };
  if (trouble?.problem) return { kind: "asked", problem: trouble.problem, tap: trouble.tap };
  if (offline) return { kind: "out of reach" };
  return trouble ? { kind: "stuck", trouble } : { kind: "on its way" };
}

/** By seat, with the latecomers whose joining still waits. */
export function peopleOf({ copy, taps }: Pick<HeldGame, "copy" | "taps">): Person[] {
  const people = copy?.names.map((_, seat) => personAt(copy, seat)) ?? [];
  for (const tap of taps) {
    if (tap.kind === "join" && tap.person) people[tap.seat] = tap.person;
  }
  return people;
}

export function personAt(copy: Copy, seat: number): Person {
  return { name: copy.names[seat], id: copy.players[seat] ?? null };
}

/** The person's seat in this game, or -1. */
export function seatOf(copy: Copy, person: Person | null): number {
  const byIdentity = person?.id ? copy.players.indexOf(person.id) : -1;
  return byIdentity < 0 && person?.name ? copy.names.indexOf(person.name) : byIdentity;
}

const replays = new WeakMap<Copy, { taps: Tap[]; game: Game | null }>();

function replayed(copy: Copy, taps: Tap[]): Game | null {
  const last = replays.get(copy);
  if (last?.taps === taps) return last.game;
  const game = withTaps(copy, taps) ?? withTaps(copy, []);
  replays.set(copy, { taps, game });
  return game;
}

/** The game as one copy, with its taps in its log. */
export function withWholeLog(copy: Copy, taps: Tap[]): Copy {
  const names = peopleOf({ copy, taps }).map(({ name }) => name);
  return { ...copy, names, log: [...copy.log, ...taps.map((tap) => ({ mine: true, ...tap }))] };
}

/** Replay a copy with taps. Null for an entry from a newer release, or for an older release's taps that do not fit the game. */
function withTaps(copy: Copy, taps: Tap[]): Game | null {
  const whole = withWholeLog(copy, taps);
  try {
    return replay(whole);
  } catch {
    return null;
  }
}
