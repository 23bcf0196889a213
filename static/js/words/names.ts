// Names that fit their place, and still differ from one another.

/** At the end of a long name, a difference in the last few letters is easily missed. */
const LONG_NAME = 10;
const EASILY_MISSED = 3;

type Fits = (text: string) => boolean;

/** For a label whose width is not measured. */
export const shortNames = (names: string[]) => shorten(names, (text) => [...text].length < LONG_NAME);

/**
 * Each name keeps as much of its beginning as fits. Where that would not tell two apart, Christopher
 * Anderson becomes C. Anderson, and Alexandra becomes Alex…ra.
 */
export function shorten(names: string[], fits: Fits): string[] {
  const others = (name: string) => names.filter((other) => other !== name);
  const short = names.map((name) => {
    if (fits(name)) return name;
    const plain = cut(name, "", fits);
    const beginning = plain.slice(0, plain.length > LONG_NAME ? -1 - EASILY_MISSED : -1);
    if (!others(name).some((other) => other.startsWith(beginning))) return plain;
    const [first, ...rest] = name.split(" ");
    const own = rest.find((word) => !others(name).some((other) => other.split(" ").includes(word)));
    const sharesFirst = others(name).some((other) => other.split(" ")[0] === first);
    if (!own || !sharesFirst) return withEnding(name, others(name), fits);
    return (
      [`${first} ${[...own][0]}.`, `${[...first][0]}. ${own}`, own]
        .slice(others(name).some((other) => other.startsWith(`${first} ${[...own][0]}`)) ? 1 : 0)
        .find(fits) ?? cut(own, "", fits)
    );
  });
  const clashes = (list: string[], seat: number) =>
    list[seat] !== names[seat] && list.indexOf(list[seat]) !== list.lastIndexOf(list[seat]);
  const apart = short.map((each, seat) =>
    clashes(short, seat) ? withEnding(names[seat], others(names[seat]), fits) : each,
  );
  return apart.map((each, seat) => (clashes(apart, seat) ? cut(names[seat], String(seat + 1), fits) : each));
}

/** The longest beginning that fits, with an ellipsis and this ending. */
function cut(name: string, ending: string, fits: Fits): string {
  const letters = [...name].slice(0, -1 - [...ending].length);
  const form = () => `${letters.join("").trimEnd()}…${ending}`;
  while (letters.length > 1 && !fits(form())) letters.pop();
  return form();
}

/** A cut name that keeps enough of its ending to differ from the others with its initial. */
function withEnding(name: string, others: string[], fits: Fits): string {
  const letters = [...name];
  const rivals = others.filter((other) => other.startsWith(letters[0]));
  const endings = [2, 3, 4].map((count) => letters.slice(-count).join(""));
  return cut(name, endings.find((end) => !rivals.some((other) => other.endsWith(end))) ?? endings[0], fits);
}
