// The static site's older games, in IndexedDB. Ten years of them would not fit in localStorage,
// and would slow every drawing there. Each is a copy with its whole log.

import { storagePrefix } from "./address.ts";
import type { Copy } from "./types.ts";

const GAMES = "games";

/** Resolves once the work is on the disk, all of it or none. */
async function withShelf<T>(mode: IDBTransactionMode, work: (games: IDBObjectStore) => T): Promise<T> {
  const database = await new Promise<IDBDatabase>((resolve, reject) => {
    const opening = indexedDB.open(`${storagePrefix}shelf`);
    opening.onupgradeneeded = () => opening.result.createObjectStore(GAMES, { keyPath: "key" });
    opening.onsuccess = () => resolve(opening.result);
    opening.onerror = () => reject(opening.error);
  });
  const transaction = database.transaction(GAMES, mode, { durability: "strict" });
  const result = work(transaction.objectStore(GAMES));
  database.close(); // which waits for the transaction
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve(result);
    transaction.onabort = () => reject(transaction.error);
  });
}

export const readShelf = async (): Promise<Copy[]> => (await withShelf("readonly", (games) => games.getAll())).result;

export const putOnShelf = (copies: Copy[]) => withShelf("readwrite", (games) => copies.map((copy) => games.put(copy)));

export const removeFromShelf = (key: string) => withShelf("readwrite", (games) => games.delete(key));
