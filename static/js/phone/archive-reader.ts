// Reads an archive on the static site. What a field may hold is declared once, in Python, and
// comes with the page (scorekeeper/web/site.py).

import { type Entry, type HouseRules, type RoundRules, replay } from "../rules/index.ts";
import type { Choice, Copy } from "./types.ts";

interface Shape {
  type: "number" | "string" | "boolean" | "list" | "object";
  nullable: boolean;
  choices: string[];
  /** One for a list, and two for a pair or a mapping. */
  items: Shape[];
  fields?: Shapes;
  /** Bounds of a number, or of a length. */
  low?: number;
  high?: number;
  regex?: string;
  /** The value of a field that is left out. Without one, the field is required. */
  usual?: unknown;
}
type Shapes = Record<string, Shape>;
type Data = Record<string, unknown>;

export interface Site {
  choices: Choice[];
  archive: { version: number; most_bytes: number; game: Shapes; entries: Record<string, Shapes> };
}

export class FileError extends Error {}

const damaged = (place: string) => new FileError(`The archive cannot be used: ${place} is missing or damaged.`);

/** The games in the file, but for those in the bin. Throws a FileError. */
export async function readArchive(file: File, site: Site): Promise<Copy[]> {
  const { version, most_bytes } = site.archive;
  if (file.size > most_bytes) throw new FileError(`This file is too large. An archive may be ${most_bytes >> 20} MB.`);
  const archive = await new Response(file).json().catch(() => null);
  if (archive?.format !== "scorekeeper-archive") throw new FileError("This is not a whole Scorekeeper archive.");
  if (archive.version > version) throw new FileError("This archive is from a newer Scorekeeper than this site.");
  if (!Array.isArray(archive.games)) throw damaged("games");
  return archive.games.flatMap((game: Data, index: number) =>
    game?.binned_at ? [] : readGame(game, site, `games[${index}]`),
  );
}

function readGame(data: Data, { archive, choices }: Site, place: string): Copy {
  const fields = readFields(data, archive.game, place) as unknown as Copy;
  const log = (fields.log as unknown as Data[]).map(({ kind, ...given }, index) => {
    const at = `${place}.log[${index}]`;
    if (!Object.hasOwn(archive.entries, String(kind))) throw damaged(`${at}.kind`);
    const { rules } = readFields(given, archive.entries[String(kind)], at);
    const seats = [given.seat, given.caller, given.dealer, given.order].flat();
    if (seats.some((seat) => Number(seat) >= fields.names.length)) throw damaged(`${at}.seat`);
    return { kind, ...given, ...(rules ? { rules: withWords(rules as HouseRules, choices) } : {}) } as Entry;
  });
  const rules = withWords(fields.rules, choices);
  const players = fields.names.map(() => null);
  const copy: Copy = { ...fields, rules, log, players, standing: "new", role: "household" };
  if (Number.isNaN(Date.parse(copy.started_at))) throw damaged(`${place}.started_at`);
  if (Number.isNaN(Date.parse(`${copy.played_on}T12:00`))) throw damaged(`${place}.played_on`);
  if (!addsUp(copy)) throw damaged(`${place}.log`);
  return copy;
}

function addsUp(copy: Copy): boolean {
  try {
    return copy.first_dealer < copy.names.length && replay(copy).totals.every(Number.isFinite);
  } catch {
    return false;
  }
}

/** With the usual value for each field that is left out. */
function readFields(data: Data, shapes: Shapes, place: string): Data {
  const unknown = Object.keys(data ?? {}).find((name) => !Object.hasOwn(shapes, name));
  if (unknown || !data) throw damaged(place);
  const fields = Object.entries(shapes).map(([name, shape]) => [
    name,
    name in data || !("usual" in shape) ? read(data[name], shape, `${place}.${name}`) : shape.usual,
  ]);
  return Object.fromEntries(fields);
}

function read(value: unknown, shape: Shape, place: string): unknown {
  const { type, nullable, choices, items, fields, low = -Infinity, high = Infinity, regex } = shape;
  if ((value === null && nullable) || choices.includes(value as string)) return value;
  const hasType = value !== null && type === (Array.isArray(value) ? "list" : typeof value);
  if (!hasType || (type === "string" && choices.length)) throw damaged(place);
  const size = type === "number" ? Number(value) : Object.keys(Object(value)).length;
  const fitsPattern = !regex || new RegExp(`^(${regex})$`).test(String(value));
  if (!Number.isInteger(size) || size < low || size > high || !fitsPattern) throw damaged(place);
  if (fields) return readFields(value as Data, fields, place);
  if (Array.isArray(value)) return value.map((item, n) => read(item, items[n % items.length], `${place}[${n}]`));
  if (items.length) for (const item of Object.values(value as Data)) read(item, items[1], place);
  return value;
}

/** An archive has no words for its rules and contracts, so they are borrowed from the site's own. */
function withWords(rules: HouseRules, choices: Choice[]): HouseRules {
  const known = choices.map((choice) => choice.rules);
  const knownRounds = known.flatMap((each) => each.rounds);
  const rounds = rules.rounds.map((round) => ({ ...round, said: alike(round, knownRounds, meldsOf)?.said }));
  return { ...rules, rounds, said: alike(rules, known, wordedPart)?.said };
}

function alike<T>(one: T, others: T[], part: (each: T) => unknown): T | undefined {
  const wanted = JSON.stringify(part(one));
  return others.find((each) => JSON.stringify(part(each)) === wanted);
}

const meldsOf = (round: RoundRules & { contract?: unknown }) => [round.contract, round.alternatives];

/** Without what New game lets a table set, on which the words do not depend. */
const wordedPart = ({ said, rounds, penalty_cards, values, ...rest }: HouseRules) => [
  rest,
  { ...values, A: 0, Joker: 0 },
];
