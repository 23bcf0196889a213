// Names that fit their place, and still differ from one another.

const letters = (text) => [...text];
const cutTo = (text, most) =>
  letters(text).length > most
    ? `${letters(text)
        .slice(0, most - 1)
        .join("")}…`
    : text;

/** How many letters fit across this share of the screen, less so many rem, at this size in rem. */
export function room(share, less, size) {
  const rem = (room.rem ??= parseFloat(getComputedStyle(document.documentElement).fontSize));
  room.width ??= Math.min(innerWidth, 40 * rem);
  return Math.max(4, Math.floor((room.width * share - less * rem) / (0.6 * size * rem)));
}

/** Christopher Anderson and Christopher Andrews become C. Anderson and C. Andrews, or Anderson and Andrews. */
export function shortNames(names, most) {
  const short = names.map((name) => {
    if (letters(name).length <= most) return name;
    const words = name.split(" ");
    const isOwn = (word) => !names.some((other) => other !== name && other.split(" ").includes(word));
    const own = words.find(isOwn) ?? name;
    const withInitial = `${letters(name)[0]}. ${own}`;
    return !name.startsWith(own) && letters(withInitial).length <= most ? withInitial : cutTo(own, most);
  });
  const unlike = (list, other) =>
    list.map((each, seat) =>
      each !== names[seat] && list.indexOf(each) !== list.lastIndexOf(each) ? other(seat) : each,
    );
  const byEnding = (seat) =>
    `${letters(names[seat])[0]}…${letters(names[seat])
      .slice(2 - most)
      .join("")
      .trim()}`;
  return unlike(unlike(short, byEnding), (seat) => cutTo(names[seat], most - 1) + (seat + 1));
}
