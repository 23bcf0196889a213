// The draft outlives the page, so that Back, a reload or a closed tab loses nothing.

import { addRow, all, type Box, renumber, rowsOf } from "./rows.ts";

interface Draft {
  rows: number[]; // in each list
  values: Record<string, string | boolean>; // by the field's name
  sentAt?: string; // the form's stamp when it was sent. Another stamp means that it was saved.
}

const KEY = `rules-draft ${location.pathname}${location.search}`;

const boxes = (form: HTMLElement) =>
  all<Box>(':is(input, select, textarea)[name]:not([name="csrf_token"], [name="played"])', form);
const isTick = (box: Box): box is HTMLInputElement => box.type === "checkbox";

export function keep(form: HTMLElement, sentAt?: string): void {
  const draft: Draft = {
    rows: all("[data-list]", form).map((list) => rowsOf(list).length),
    values: Object.fromEntries(boxes(form).map((box) => [box.name, isTick(box) ? box.checked : box.value])),
    sentAt,
  };
  withStorage((storage) => storage.setItem(KEY, JSON.stringify(draft)));
}

const read = (): Draft | undefined => withStorage((storage) => JSON.parse(storage.getItem(KEY) ?? "null"));

export const exists = () => Boolean(read());
export const wasSaved = ({ dataset: { stamp } }: HTMLElement) => (read()?.sentAt ?? stamp) !== stamp;
export const forget = () => withStorage((storage) => storage.removeItem(KEY));

/** Puts an unsaved draft back, and says whether there was one. */
export function restore(form: HTMLElement): boolean {
  const draft = read();
  if (!draft || wasSaved(form)) {
    forget();
    return false;
  }
  all("[data-list]", form).forEach((list, index) => {
    const wanted = draft.rows[index] ?? 0;
    while (rowsOf(list).length < wanted) addRow(list);
    for (const row of rowsOf(list).slice(wanted)) if (!row.matches(".played")) row.remove();
    renumber(list);
  });
  for (const box of boxes(form).filter(({ name }) => name in draft.values)) {
    const value = draft.values[box.name];
    if (isTick(box)) box.checked = value === true;
    else box.value = String(value);
  }
  return true;
}

/** Storage may be blocked or full. The form then works without a draft. */
function withStorage<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}
