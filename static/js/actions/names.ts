// Mends a misspelt name, or gives a seat to the person who really sits there.

import { mendName } from "../phone/names.ts";
import { nameKey, ownSeat, tidyName } from "../phone/people.ts";
import { getState, isUnsent, type OpenGame, peopleOf, type State, update } from "../phone/state.ts";
import { sendNow } from "../phone/sync.ts";
import { sittingOf } from "../phone/tonight.ts";
import { tell } from "./ask.ts";
import { clearForm } from "./forms.ts";
import { show } from "./navigate.ts";
import { seatCalled, typedPerson } from "./seats.ts";

/** The other games with this name: tonight's, and any in which it is still new to the scorebook. */
export function otherGamesWith(state: State, open: OpenGame, name: string): OpenGame[] {
  const tonight = sittingOf(state, open).map(({ key }) => key);
  return state.games.filter((held): held is OpenGame => {
    const { key, copy } = held;
    const isCandidate = key !== open.key && (tonight.includes(key) || isUnsent(held));
    const seat = isCandidate && held.game && copy?.role === "household" ? seatCalled(held.game, name) : -1;
    return seat >= 0 && (tonight.includes(key) || !peopleOf(held)[seat].id);
  });
}

/** Until the server next lists the household's players, keep a wrong name from being offered again. */
function stopOffering(wrong: string, right: string): void {
  const { pack, games } = getState();
  const hasWrong = games.map(({ game }) => game?.names.includes(wrong));
  if (!pack || hasWrong.at(-1)) return;
  const players = hasWrong.includes(true) ? pack.players : pack.players.filter((name) => name !== wrong);
  update({ pack: { ...pack, players, last_table: pack.last_table.map((name) => (name === wrong ? right : name)) } });
}

/** `others` are the games in which the same name is mended too. */
export async function mend(open: OpenGame, seat: number, typed: string, others: OpenGame[]): Promise<void> {
  const wrong = peopleOf(open)[seat];
  const meant = typedPerson(typed);
  if (!meant) return;
  const changesOnlyCapitals = nameKey(typed) === nameKey(wrong.name);
  const person = changesOnlyCapitals ? { ...wrong, name: tidyName(typed) } : meant;
  const seats = [open, ...others].map(({ key, game }) => ({ key, game, seat: seatCalled(game, wrong.name) }));
  const clash = seats.find(({ game, seat }) => ![-1, seat].includes(seatCalled(game, person.name)));
  if (clash) return tell(`${person.name} already has a seat in ${clash.key === open.key ? "this" : "another"} game.`);
  if (ownSeat(getState(), open) === seat) update({ me: person });
  if (person.name !== wrong.name) for (const each of seats) mendName(each.key, each.seat, person);
  stopOffering(wrong.name, person.name);
  sendNow();
  clearForm();
  await show("table");
}
