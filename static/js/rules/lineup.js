// Who is dealt in, where they sit, and who deals. A lineup is { chairs, dealer, away }.

export const seatsOf = ({ chairs, away }) => chairs.filter((seat) => !away.includes(seat));

/** The nearest player to the left (1) or right (-1) of this chair. */
export function beside({ chairs, away }, seat, side) {
  const at = chairs.indexOf(seat);
  const round = [...chairs.slice(at + 1), ...chairs.slice(0, at)];
  return (side > 0 ? round : round.reverse()).find((other) => !away.includes(other));
}

export function moved(lineup, { kind, seat, after, dealt, order, dealer }, side) {
  let { chairs, away } = lineup;
  if (kind === "seating") {
    const empty = chairs.filter((each) => away.includes(each));
    chairs = order.flatMap((player) => [
      player,
      ...empty.filter((each) => beside(lineup, each, -1) === player),
    ]);
    return { chairs, dealer, away };
  }
  if (kind === "leave") {
    const passes = seat === lineup.dealer && !dealt;
    return { chairs, dealer: passes ? beside(lineup, seat, side) : lineup.dealer, away: [...away, seat] };
  }
  if (!chairs.includes(seat) || beside(lineup, seat, -1) !== after) {
    chairs = chairs.filter((each) => each !== seat);
    chairs.splice(chairs.indexOf(after) + 1, 0, seat);
  }
  return { chairs, dealer: lineup.dealer, away: away.filter((each) => each !== seat) };
}
