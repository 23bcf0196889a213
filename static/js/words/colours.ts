// Each player's colour, as scorekeeper/web/history/colours.py chooses and explains it.

const COLOURS = 12;
const STEP = 5;
const BASE = 139;
const PRIME = 65521;

const hash = (name: string) => new TextEncoder().encode(name).reduce((value, byte) => (value * BASE + byte) % PRIME, 0);

/** The CSS class that sets `--seat` to the colour of the player in this seat. */
export function colourClass(names: string[], seat: number): string {
  const inTurn = names.filter(Boolean).map((name) => ({ name, own: hash(name) }));
  inTurn.sort((one, other) => one.own - other.own);
  const owners: string[] = [];
  for (const { name, own } of inTurn) owners[own % COLOURS] ??= name;
  for (const { name, own } of inTurn) {
    for (let step = 0; step < COLOURS && !owners.includes(name); step++) owners[(own + step * STEP) % COLOURS] ??= name;
  }
  return `colour-${owners.indexOf(names[seat])}`;
}
