// Values that outlive the page. Where storage is blocked or full, they last as long as it does.
// Treat them as frozen: `get` gives the same object until the stored text changes.

import { hasScorebook, storagePrefix } from "./phone/address.ts";

export interface Memory<T> {
  get(): T;
  set(value: T | null): void;
}

/** In characters, with room to spare for a long game. */
const ONE_GAME = 30_000;
const ONE_EVENING = 6 * ONE_GAME;

const memories = new Map<string, Memory<unknown>>();
const unstored = new Set<Memory<unknown>>();

export function memory<T>(key: string, initial = null as T, area = "localStorage"): Memory<T> {
  if (memories.has(key)) return memories.get(key) as Memory<T>;
  const storage = () => (area === "localStorage" ? localStorage : sessionStorage);
  const storedAs = storagePrefix + key;
  let value = initial;
  let text: string | null = null;
  const self: Memory<T> = {
    get() {
      try {
        // Another tab may have changed it.
        const now = unstored.has(self) ? text : storage().getItem(storedAs);
        if (now !== text) [text, value] = [now, JSON.parse(now ?? "null") ?? initial];
      } catch {}
      return value;
    },
    set(next) {
      value = next ?? initial;
      try {
        text = write(storage(), storedAs, next);
        unstored.delete(self);
      } catch {
        if (area === "localStorage") unstored.add(self);
      }
    },
  };
  memories.set(key, self);
  return self;
}

/** Returns the stored text. An empty value takes no room, and has none. */
function write(storage: Storage, key: string, value: unknown): string | null {
  const text = value === null || Object(value).length === 0 ? null : JSON.stringify(value);
  if (text === null) storage.removeItem(key);
  else storage.setItem(key, text);
  return text;
}

/** What follows this prefix, for each key that has held a value. */
export function keysAfter(prefix: string): string[] {
  const keys = [...memories.keys()].map((key) => storagePrefix + key);
  try {
    keys.push(...Object.keys(localStorage));
  } catch {}
  const start = storagePrefix + prefix;
  return [...new Set(keys)].filter((key) => key.startsWith(start)).map((key) => key.slice(start.length));
}

/** Call it rarely: Chromium saves storage to disk only 60 times an hour, and this uses up one. */
function hasRoomFor(characters: number): boolean {
  try {
    localStorage.setItem(`${storagePrefix}room`, " ".repeat(characters));
    localStorage.removeItem(`${storagePrefix}room`);
    return true;
  } catch {
    return false;
  }
}

export const hasRoomForAnEvening = () => hasRoomFor(ONE_EVENING);

let hasRoom = false;
export const storageWorks = () => hasRoom && !unstored.size;

/** Stores what there was no room for, and looks for room until it has once found some. */
export function checkStorage(): void {
  for (const each of [...unstored]) each.set(each.get());
  // The site warns of little room before a game, and during one only if a score cannot be stored.
  hasRoom ||= hasRoomFor(hasScorebook ? ONE_GAME : 1);
}
