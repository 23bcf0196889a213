// Small pieces of English.

export const counted = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;
export const signed = (points) => (points < 0 ? `−${-points}` : `+${points}`);
export const listed = (items) => [items.slice(0, -1).join(", "), items.at(-1)].filter(Boolean).join(" and ");
export const named = (game, seats) => listed(seats.map((seat) => game.names[seat]));
