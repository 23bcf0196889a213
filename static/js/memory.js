// Values that outlive the page. Where storage is blocked or full, they last as long as it does.
// Treat them as frozen: `get` gives the same object until the stored text changes.

const memories = new Map();
const unstored = new Set();
const ROOM = 30000; // characters, which is more than a long game takes

export function memory(key, initial = null, area = "localStorage") {
  if (memories.has(key)) return memories.get(key);
  let [value, text] = [initial, null];
  const self = {
    get() {
      try {
        const now = unstored.has(self) ? text : window[area].getItem(key); // another tab may have changed it
        if (now !== text) [text, value] = [now, JSON.parse(now) ?? initial];
      } catch {}
      return value;
    },
    set(next) {
      value = next ?? initial;
      try {
        const wanted = next === null || next.length === 0 ? null : JSON.stringify(next);
        if (wanted === null) window[area].removeItem(key);
        else window[area].setItem(key, wanted);
        text = wanted;
        unstored.delete(self);
      } catch {
        if (area === "localStorage") unstored.add(self);
      }
    },
  };
  memories.set(key, self);
  return self;
}

/** What follows this prefix, for each key that has held a value. */
export function keysAfter(prefix) {
  const keys = [...memories.keys()];
  try {
    keys.push(...Object.keys(localStorage));
  } catch {}
  return [...new Set(keys)].filter((key) => key.startsWith(prefix)).map((key) => key.slice(prefix.length));
}

let hasRoom = true;
export const storageWorks = () => hasRoom && !unstored.size;

/** Find out before a score needs the room, and store what there was none for. */
export function checkStorage() {
  for (const each of [...unstored]) each.set(each.get());
  try {
    localStorage.setItem("room", " ".repeat(ROOM));
    localStorage.removeItem("room");
    hasRoom = true;
  } catch {
    hasRoom = false;
  }
}
