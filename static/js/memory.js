// Values that outlive a reload. Where storage is blocked or full, they last as long as the page.

export function memory(key, initial, storage = "localStorage") {
  let value = initial;
  let stored = true;
  return {
    get() {
      try {
        // Read it every time, since another tab may have changed it.
        if (stored) value = JSON.parse(window[storage].getItem(key)) ?? structuredClone(initial);
      } catch {
        stored = false;
      }
      return value;
    },
    set(next) {
      value = next;
      try {
        if (JSON.stringify(next) === JSON.stringify(initial)) window[storage].removeItem(key);
        else window[storage].setItem(key, JSON.stringify(next));
      } catch {
        stored = false;
      }
    },
  };
}
