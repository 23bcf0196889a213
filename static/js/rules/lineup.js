// Who is dealt in, where they sit, and who deals. A lineup is { chairs, dealer, away }.

export const seatsOf = ({ chairs, away }) => chairs.filter((seat) => !away.includes(seat));

/** The nearest player to the left (1) or right (-1) of this chair. */
export function beside({ chairs, away }, seat, side) {
  const at = chairs.indexOf(seat);
  const round = [...chairs.slice(at + 1), ...chairs.slice(0, at)];
  return (side > 0 ? round : round.reverse()).find((other) => !away.includes(other)) ?? seat;
}

/** As one round's entries leave it. A dealer who comes back before the cards are dealt deals again. */
export function lineupAfter(lineup, log, side) {
  let passedOn = [];
  for (const entry of log) {
    const { kind, seat } = entry;
    const { dealer } = lineup;
    if (["join", "comeback", "leave", "seating"].includes(kind)) lineup = moved(lineup, entry, side);
    if (kind === "leave" && lineup.dealer !== dealer) passedOn.push(seat);
    else if (["join", "comeback"].includes(kind) && passedOn.includes(seat)) {
      passedOn = passedOn.slice(0, passedOn.indexOf(seat));
      lineup = { ...lineup, dealer: seat };
    } else if (["buy", "call", "redeal", "went_out", "seating"].includes(kind)) passedOn = [];
  }
  return lineup;
}

export function moved(lineup, { kind, seat, after, dealt, order, dealer }, side) {
  let { chairs, away } = lineup;
  if (kind === "seating") {
    const empty = chairs.filter((each) => away.includes(each) && !order.includes(each));
    chairs = order.flatMap((player) => [
      player,
      ...empty.filter((each) => beside(lineup, each, -1) === player),
    ]);
    const hadLeft = order.includes(dealer) && away.includes(dealer);
    return { chairs, dealer: hadLeft ? beside({ chairs, away }, dealer, side) : dealer, away };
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
