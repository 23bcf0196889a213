// Names that fit their place, and still differ from one another.

const LEAST_EM = 2.8; // less would say nothing
const letters = (text) => [...text];
const widths = new Map();
let ruler;

/** In em, in bold. */
export function widthOf(text) {
  ruler ??= Object.assign(document.createElement("canvas").getContext("2d"), {
    font: `700 16px ${getComputedStyle(document.body).fontFamily}`,
  });
  if (!widths.has(text)) widths.set(text, ruler.measureText(text).width / 16);
  return widths.get(text);
}

/** The width of the screen's column, in rem. */
export function room() {
  room.width ??= Math.min(innerWidth / parseFloat(getComputedStyle(document.documentElement).fontSize), 40);
  return room.width;
}

/** For a place of this width, in type of this size, both in rem. */
export const fitNames = (names, width, size) =>
  shorten(names, (text) => widthOf(text) <= Math.max(width / size, LEAST_EM));

/** For a sentence. */
export const shortNames = (names, most) => shorten(names, (text) => letters(text).length <= most);

/** Christopher Anderson and Christopher Andrews become C. Anderson and C. Andrews, or Anderson and Andrews. */
function shorten(names, fits) {
  /** The longest that fits, of the forms with so many of the text's letters. */
  function longest(text, form) {
    const all = letters(text);
    let count = all.length - 1;
    while (count > 1 && !fits(form(all, count))) count--;
    return form(all, count);
  }
  const cut = (text, mark = "") => longest(text, (all, count) => `${all.slice(0, count).join("")}…${mark}`);
  const byEnding = (text) => longest(text, (all, count) => `${all[0]}…${all.slice(-count).join("").trim()}`);
  const short = names.map((name) => {
    if (fits(name)) return name;
    const isOwn = (word) => !names.some((other) => other !== name && other.split(" ").includes(word));
    const own = name.split(" ").find(isOwn) ?? name;
    const withInitial = `${letters(name)[0]}. ${own}`;
    if (!name.startsWith(own) && fits(withInitial)) return withInitial;
    return fits(own) ? own : cut(own);
  });
  const unlike = (list, other) =>
    list.map((each, seat) =>
      each !== names[seat] && list.indexOf(each) !== list.lastIndexOf(each)
        ? other(names[seat], seat + 1)
        : each,
    );
  return unlike(unlike(short, byEnding), cut);
}
